import { button, expect, finish, link, readout, shared, test } from "./fixtures.js";
import { CircuitPage, levelCodes, seconds } from "./pages/circuit.js";

const NAME = "<img src=x> & Zoë";
test.use({ settings: { name: NAME } });

/** Wins the second level three ticks over par, and shares the run. */
async function challenge(page) {
  const circuit = await CircuitPage.open(page, levelCodes()[1]);
  circuit.wires[0].delay += 3;
  await circuit.winByDragging(3);
  return { url: await shared(page), ticks: circuit.par + 3 };
}

test("a link carries a name and moves, and the receiver races them", async ({
  page,
  freshPage,
}) => {
  const { url, ticks } = await challenge(page);
  expect(new URL(url).hash).toMatch(/^#\w+&name=[\w%]+&run=[A-Za-z0-9]+$/);

  const other = await freshPage();
  const circuit = await CircuitPage.open(other, url);
  const banner = other.locator(".rival");
  await expect(banner).toContainText(NAME);
  await expect(banner).toContainText(`finished in ${seconds(ticks)} s`);
  await expect(banner.locator("img")).toHaveCount(0);
  for (const wire of circuit.wires) await circuit.dragWire(wire);
  await circuit.ticks(3);
  await expect(other.locator(".ghost path")).toHaveCount(0);
  await circuit.ticks(1);
  await expect(other.locator(".ghost path")).toHaveCount(1);
  await circuit.ticks(circuit.par);
  await expect(finish(other)).toContainText("1.00 s slower");
});

test("moves that do not replay are refused", async ({ page, freshPage }) => {
  const { url } = await challenge(page);
  const other = await freshPage();
  await CircuitPage.open(other, url.replace(levelCodes()[1], levelCodes()[2]));
  await expect(other.locator(".rival")).toContainText("refused: the run does not replay");
  await expect(other.getByRole("switch")).toHaveCount(0);
});

test("a player races their own best, and beats it", async ({ page }) => {
  const { ticks } = await challenge(page);
  await button(page, "Retry").click();
  await expect(page.locator(".rival")).toContainText(`Your best is ${seconds(ticks)} s`);
  await page.getByRole("switch", { name: "Race the ghost" }).check();
  const circuit = await new CircuitPage(page).ready();
  await circuit.winByDragging();
  await expect(page.locator(".ghost path")).toHaveCount(2);
  await expect(readout(page, "Time")).toHaveText(seconds(circuit.par));
  await expect(finish(page)).toContainText("New best");
});

test("a challenge starts its own run, and is kept through the lobby", async ({
  page,
  freshPage,
}) => {
  const { url } = await challenge(page);
  const other = await freshPage();
  const circuit = await CircuitPage.open(other, levelCodes()[1]);
  await circuit.dragWire(circuit.wires[0]);
  await circuit.ticks(3);
  await other.clock.resume();
  await other.goto(url);
  await expect(other.getByRole("switch", { name: "Race the ghost" })).toBeChecked();
  await expect(readout(other, "Time")).toHaveText("0.00");
  await link(other, "Lobby").click();
  await button(other, "Continue").click();
  await expect(other.locator(".rival")).toContainText(NAME);
});

test("a challenge typed over a finished run is a new race, and one's own is the result", async ({
  page,
  freshPage,
}) => {
  const { url } = await challenge(page);
  await page.clock.resume();
  await page.goto(url);
  await expect(finish(page)).toContainText("over par");

  const other = await freshPage();
  await (await CircuitPage.open(other, levelCodes()[1])).winByDragging();
  await other.clock.resume();
  await other.evaluate((hash) => (location.hash = hash), new URL(url).hash);
  await expect(other.locator(".rival")).toContainText(NAME);
  await expect(finish(other)).toHaveCount(0);
});
