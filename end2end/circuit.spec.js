import {
  SIZES,
  button,
  expect,
  finish,
  gridproof,
  link,
  readout,
  setHidden,
  stored,
  test,
} from "./fixtures.js";
import { CircuitPage, codeFor, freeze, levelCodes, seconds } from "./pages/circuit.js";

/** Circle and Triangle run straight across. A gate on Circle's way is on at ticks 2 and 3 of 6. */
const GATED = () =>
  codeFor({
    mode: "circuit",
    cols: 5,
    rows: 4,
    pairs: [
      [
        [0, 0],
        [4, 0],
      ],
      [
        [0, 2],
        [4, 2],
      ],
    ],
    gates: [{ cell: [1, 0], period: 6, on: 2, phase: 4 }],
  });
/** Circle can wall Triangle in by running from the top edge to the bottom. */
const TRAP = () => gridproof("convert --to code", ".....\n..A..\nB...B\n.....\n..A..\n.....\n");

/** The last level whose witness has to hold. */
function levelWithHolds() {
  const proofs = gridproof("solve --json", levelCodes().join("\n")).split("\n");
  return levelCodes()[proofs.findLastIndex((proof) => proof.includes("hold"))];
}

const records = async (page) =>
  Object.keys(await stored(page)).filter((key) => /^(results|ghost):/.test(key));

test("dragging earns gold on a level with holds", async ({ page }) => {
  const circuit = await CircuitPage.open(page, levelWithHolds());
  await circuit.ticks(9);
  await expect(readout(page, "Time")).toHaveText("0.00");
  await expect(page.locator(".target.gold dd")).toHaveText(seconds(circuit.par));
  await circuit.winByDragging();
  await expect(finish(page).getByRole("heading")).toHaveText("Gold");
  await expect(readout(page, "Time")).toHaveText(seconds(circuit.par));
  expect(await records(page)).toHaveLength(2);
});

test.describe("with Plan ahead", () => {
  test.use({ settings: { "plan-ahead": true } });

  test("the keyboard earns gold at two inputs a second", async ({ page }) => {
    const circuit = await CircuitPage.open(page, levelWithHolds());
    for (const key of circuit.keys()) {
      await circuit.press(key);
      await page.clock.runFor(500);
    }
    await expect(readout(page, "Time")).toHaveText("0.00");
    await circuit.press("Enter");
    await circuit.ticks(circuit.par + 1);
    await expect(finish(page).getByRole("heading")).toHaveText("Gold");
    await expect(readout(page, "Time")).toHaveText(seconds(circuit.par));
  });

  test("a screen reader hears the board and the head of the wire", async ({ page }) => {
    const circuit = await CircuitPage.open(page, GATED());
    await expect(circuit.board).toHaveAccessibleDescription(/waits for Start.*1 gate/);
    await circuit.press("1");
    await expect(circuit.speech).toContainText("Circle joins row 1, column 1 to row 1, column 5");
    await circuit.press("3");
    await expect(circuit.speech).toContainText("on for 2 of every 6 ticks");
    await circuit.press("d");
    await expect(circuit.speech).toContainText(
      /Circle, row 1, column 2.*turns on in 2 ticks.*Open: right, down/,
    );
    await circuit.press("Backspace", "x", "+", "+", "-");
    await expect(circuit.speech).toContainText("Circle, row 1, column 5, delay 1");
    await circuit.press("Tab");
    await expect(circuit.speech).toContainText("Triangle, row 3, column 1");
    await circuit.press("Escape");
    await expect(button(page, "Restart")).toBeFocused();
    await circuit.press("Tab");
    await expect(button(page, "Menu")).toBeFocused();
  });

  for (const pointer of ["touch", "pen"]) {
    test(`a ${pointer} flick fills in, shortens, and never scrolls the page`, async ({ page }) => {
      await page.setViewportSize({ width: 360, height: 300 });
      const circuit = await CircuitPage.open(page, GATED());
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeGreaterThan(300);
      await circuit.stroke(pointer, [0, 2], [0, 1], [4, 1], [2, 1]);
      await expect(circuit.speech).toContainText("Triangle, row 2, column 3, reached in 3 ticks");
      expect(await page.evaluate(() => scrollY)).toBe(0);
    });
  }
});

test("a short costs five ticks, a lock is announced, and Restart is instant", async ({ page }) => {
  const circuit = await CircuitPage.open(page, GATED());
  await circuit.drag([0, 0], [4, 0]);
  await circuit.ticks(2);
  await expect(circuit.message).toContainText("Circle shorted at row 1, column 2: +1.67 s");
  await expect(page.locator(".short text")).toHaveText("+1.67");
  await expect(readout(page, "Time")).toHaveText(seconds(7));
  await circuit.drag([0, 2], [4, 2]);
  await circuit.ticks(5);
  await expect(circuit.message).toContainText("Triangle locked");
  await button(page, "Restart").click();
  await circuit.ticks(3);
  await expect(readout(page, "Time")).toHaveText("0.00");
});

test("a hidden tab, Pause and a reload spend no ticks, and a stall is not made up", async ({
  page,
}) => {
  const circuit = await CircuitPage.open(page, GATED());
  await circuit.drag([0, 2], [1, 2]);
  await circuit.ticks(3);
  let ticks = 3;
  for (const leave of [
    () => setHidden(page, true),
    () => button(page, "Pause").click(),
    async () => {
      await page.reload({ waitUntil: "load" });
      // The app needs its timers to start, and the test has stopped the clock.
      await expect(async () => {
        await page.clock.runFor(100);
        await expect(button(page, "Resume")).toBeVisible({ timeout: 200 });
      }).toPass();
    },
  ]) {
    await leave();
    await page.clock.runFor(60_000);
    await setHidden(page, false);
    await expect(button(page, "Resume")).toBeVisible();
    await expect(page.locator("[data-board]")).toBeHidden();
    await expect(readout(page, "Time")).toHaveText(seconds(ticks));
    await button(page, "Resume").click();
    await circuit.ticks(1);
    await expect(readout(page, "Time")).toHaveText(seconds(++ticks));
  }
  await page.clock.fastForward(10_000);
  await page.clock.runFor(300);
  await expect(readout(page, "Time")).toHaveText(seconds(ticks + 1));
});

test("a lock that seals the board names the pair that is cut off", async ({ page }) => {
  const circuit = await CircuitPage.open(page, TRAP());
  await circuit.drag([2, 1], [2, 0], [1, 0], [1, 5], [2, 5], [2, 4]);
  await circuit.ticks(9);
  await expect(circuit.message).toContainText("You can't finish from here: Triangle is cut off");
});

test("Levels shows bests and medals, and Continue points at the first level with none", async ({
  page,
}) => {
  const circuit = await CircuitPage.open(page, levelCodes()[0]);
  await circuit.winByDragging();
  // Enter is heard after a moment's look at the finish screen.
  await page.clock.runFor(1000);
  await page.clock.resume();
  await expect(button(page, "Next")).toBeFocused();
  await circuit.press("Enter");
  await expect(page.getByText("Level 2", { exact: true })).toBeVisible();
  await page.goto("levels/");
  await expect(page.locator(".level svg")).toHaveCount(50);
  await expect(page.locator(".level").first()).toHaveAccessibleName(
    new RegExp(`Best ${seconds(circuit.par)} s Gold`),
  );
  await page.getByRole("button", { name: /^Continue: 2\./ }).click();
  expect((await circuit.ready()).code).toBe(levelCodes()[1]);
});

test("the picker deals an endless board that can be won", async ({ page }) => {
  await page.clock.install();
  await page.goto("circuit/");
  await page.getByRole("radio", { name: "Hard" }).check();
  await button(page, "Start").click();
  const circuit = await new CircuitPage(page).ready();
  await freeze(page);
  await circuit.winByDragging();
  await expect(finish(page).getByRole("heading")).toHaveText("Gold");
  await expect(page.locator(".badge")).toHaveText("Hard");
});

test.describe("in practice", () => {
  test.use({ settings: { practice: true } });

  test("there is no clock, and the records stay untouched", async ({ page }) => {
    const circuit = await CircuitPage.open(page, levelWithHolds());
    await expect(circuit.message).toContainText("Practice");
    await expect(circuit.board).toHaveAccessibleDescription(/Practice: no clock/);
    await button(page, "Wait").click();
    await circuit.press(".", "Space");
    await circuit.ticks(9);
    await expect(readout(page, "Ticks")).toHaveText("3");
    await button(page, "Restart").click();
    await circuit.winByDragging();
    await expect(readout(page, "Ticks")).toHaveText(String(circuit.par));
    expect(await records(page)).toEqual([]);
  });

  test("Watch par plays the witness and keeps the player's wires", async ({ page }) => {
    const circuit = await CircuitPage.open(page, GATED());
    await circuit.drag([0, 2], [2, 2]);
    await button(page, "Watch par").click();
    await circuit.ticks(circuit.par + 5);
    await expect(readout(page, "Ticks")).toHaveText(String(circuit.par));
    await expect(page.locator(".wire.is-locked")).toHaveCount(2);
    await button(page, "Watch par").click();
    await expect(readout(page, "Ticks")).toHaveText("2");
  });

  test("Watch par counts as a hint, which a timed run does not give back", async ({
    page,
    host,
  }) => {
    host.files["config.json"] = '{"maxHintsPerGame":2}';
    const circuit = await CircuitPage.open(page, levelCodes()[0]);
    for (let press = 0; press < 4; press++) await button(page, "Watch par").click();
    await expect(page.getByRole("button", { name: /^Hint/ })).toContainText("1");
    await button(page, "Menu").click();
    await page.getByRole("switch", { name: /^Practice/ }).uncheck();
    await button(page, "Resume").click();
    await circuit.winByDragging();
    await expect(finish(page)).toContainText("no short");
    await button(page, "Retry").click();
    await button(page, "Menu").click();
    await page.getByRole("switch", { name: /^Practice/ }).check();
    await button(page, "Resume").click();
    await expect(page.getByRole("button", { name: /^Hint/ })).toContainText("1");

    await page.clock.resume();
    await page.goto("leaderboard/");
    await expect(page.locator(".figures > div", { hasText: "Flawless" })).toContainText("0");
  });

  test("hints take back a sealing wire, teach the way, and keep to the host's limit", async ({
    page,
    host,
  }) => {
    host.files["config.json"] = '{"maxHintsPerGame":1}';
    const circuit = await CircuitPage.open(page, TRAP());
    await circuit.drag([2, 1], [2, 0], [1, 0], [1, 5], [2, 5], [2, 4]);
    await button(page, "Hint (1)").click();
    await button(page, "Take back").click();
    await expect(page.locator(".wire.is-locked")).toHaveCount(0);
    await button(page, "Hint (1)").click();
    await expect(circuit.message).toContainText(/Route \w+ next/);
    await button(page, "Why?").click();
    await expect(circuit.message).toContainText("can still be finished");
    await button(page, "Lay it").click();
    await expect(page.locator(".wire.is-locked")).toHaveCount(1);
    await button(page, "Next wire").click();
    await expect(circuit.message).toContainText("No hints are left");
  });

  test("switching it off restarts the run", async ({ page }) => {
    const circuit = await CircuitPage.open(page, GATED());
    await circuit.drag([0, 2], [4, 2]);
    await button(page, "Menu").click();
    await page.getByRole("switch", { name: /^Practice/ }).uncheck();
    await button(page, "Resume").click();
    await expect(readout(page, "Time")).toHaveText("0.00");
    await expect(page.locator(".wire.is-locked")).toHaveCount(0);
    await expect(circuit.message).toContainText("The clock starts");
  });

  test("the board and Wait are in view at every size", async ({ page }) => {
    const circuit = await CircuitPage.open(page, levelCodes().at(-1));
    for (const size of SIZES) {
      await page.setViewportSize(size);
      for (const part of [
        circuit.board,
        button(page, "Wait"),
        button(page, "Menu"),
        link(page, "Lobby"),
      ]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
    }
  });
});
