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
  await expect(other.getByRole("switch", { name: "Race the ghost" })).toHaveCount(0);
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

test("a challenge joins a run that is under way, and is kept through the lobby", async ({
  page,
  freshPage,
}) => {
  const { url } = await challenge(page);
  const other = await freshPage();
  const circuit = await CircuitPage.open(other, levelCodes()[1]);
  await circuit.dragWire(circuit.wires[0]);
  await circuit.ticks(3);
  await button(other, "Pause").click();
  await other.clock.resume();
  await other.goto(url);
  await expect(other.locator(".rival [role=switch]")).toBeChecked();
  await expect(readout(other, "Time")).toHaveText("1.00");
  await link(other, "Quit").click();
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

test.describe("with a plan that is not yet started", () => {
  test.use({ settings: { name: NAME, "plan-ahead": true } });

  async function plan(page) {
    const circuit = await CircuitPage.open(page, levelCodes()[1]);
    await circuit.press(...circuit.keys());
    return circuit;
  }

  async function run(circuit) {
    await button(circuit.page, "Start").click();
    await circuit.ticks(circuit.par + 1);
    await expect(finish(circuit.page)).toBeVisible();
  }

  async function reopen(page, url) {
    await page.clock.resume();
    await page.goto(new URL("../settings/", page.url()).href);
    await page.goto(url);
  }

  test("a challenge keeps the plan, which then races it", async ({ page, freshPage }) => {
    await run(await plan(page));
    const other = await freshPage();
    const circuit = await plan(other);
    await reopen(other, await shared(page));
    await expect(other.locator(".rival")).toContainText(NAME);
    await run(circuit);
    await expect(finish(other)).toContainText("a dead heat");
  });

  test("a pace chosen in Settings keeps the plan until Restart", async ({ page }) => {
    const circuit = await plan(page);
    const [url, wire] = [page.url(), page.locator(".wire-0 .plan")];
    const drawn = await wire.getAttribute("d");
    await page.clock.resume();
    await page.goto("settings/");
    await page.getByRole("switch", { name: /^Practice/ }).check();
    await page.goto(url);
    await expect(circuit.message).toContainText("Restart to use your new setting");
    await expect(wire).toHaveAttribute("d", drawn);
    await button(page, "Restart").click();
    await expect(circuit.message).toContainText("Practice");
  });

  test("a friend's reply with the player's own moves is a challenge", async ({ page }) => {
    await run(await plan(page));
    await reopen(page, (await shared(page)).replace(/name=[^&]*/, "name=Bob"));
    await expect(page.locator(".rival")).toContainText(/Bob.* finished in 3.00/);
  });

  test.describe("where neither has a name", () => {
    test.use({ settings: { "plan-ahead": true } });

    test("such a reply is the player's own link, and is told as a tie", async ({ page }) => {
      await run(await plan(page));
      await expect(finish(page)).not.toContainText("you tied");
      await reopen(page, await shared(page));
      await expect(finish(page)).toContainText("If a friend sent it, you tied.");
    });
  });
});
