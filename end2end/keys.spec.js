// Keys and taps go where the player means, on any keyboard.

import { button, expect, finish, fromMenu, gridproof, readout, test } from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";
import { ChainPage } from "./pages/chain.js";
import { CircuitPage, levelCodes } from "./pages/circuit.js";
import { CrosswordPage } from "./pages/crossword.js";
import { MatchPage } from "./pages/match.js";

/** Presses a key as another layout or system reports it. */
const type = (page, init) =>
  page.evaluate((init) => {
    const event = new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...init });
    document.activeElement.dispatchEvent(event);
  }, init);

test.describe("Enter and Space do not press the button last clicked", () => {
  test("in Number Crossword", async ({ page }) => {
    const game = await CrosswordPage.open(page);
    const clue = page.locator(".current-clue .name");
    const first = await clue.textContent();
    await button(page, game.answers[0][0]).click();
    await game.press("Enter");
    await expect(clue).not.toHaveText(first);
    await expect(page.locator(".cell .digit")).toHaveCount(1);
  });

  test("in Chain Reaction", async ({ page }) => {
    const game = await ChainPage.open(page);
    await game.tap(...game.route.slice(0, 2));
    await button(page, "Take back").click();
    await game.press("Space");
    await game.expectLeft(game.route.length, 1);
    await fromMenu(page, "Reset");
    await page.getByRole("dialog").getByRole("button", { name: "Reset" }).click();
    await expect(page.locator("[data-cell]:focus")).toHaveCount(1);
    await game.press("Enter");
    await game.expectLeft(game.route.length + 1, 2);
  });

  test.describe(() => {
    test.use({ settings: { practice: true } });
    test("in Circuit", async ({ page }) => {
      const circuit = await CircuitPage.open(page, levelCodes()[0]);
      await button(page, "Longer delay").click();
      await circuit.press("Space");
      await expect(readout(page, "Ticks")).toHaveText("1");
      await expect(page.locator(".delay-tool b")).toContainText("1");
    });
  });
});

test("Shift makes a note on the numpad and on AZERTY", async ({ page }) => {
  const game = await CagesPage.open(page);
  await game.cell(5).click();
  await type(page, { key: "End", code: "Numpad1", modifierNumLock: true });
  await type(page, { key: "ArrowDown", code: "Numpad2", shiftKey: true });
  await type(page, { key: "3", code: "Digit3", shiftKey: true });
  await expect(game.cell(5)).toHaveAccessibleName(/empty, notes 1 2 3\./);
  await type(page, { key: "'", code: "Digit4" });
  await expect(game.digit(5)).toHaveText("4");
  await type(page, { key: "End", code: "Numpad1" });
  await expect(game.cell(7)).toBeFocused();
});

test("shortcuts work on a Cyrillic layout", async ({ page }) => {
  const game = await CagesPage.open(page);
  await game.tap(0);
  await type(page, { key: "я", code: "KeyZ", ctrlKey: true });
  await expect(game.digit(0)).toHaveCount(0);
  await type(page, { key: "з", code: "KeyP" });
  await expect(button(page, "Pencil")).toHaveAttribute("aria-pressed", "true");
});

test("WASD is four places, whatever their letters", async ({ page }) => {
  const board = { mode: "circuit", cols: 3, rows: 3, pairs: JSON.parse("[[[2,2],[0,0]]]") };
  await CircuitPage.open(page, gridproof("convert --to code", JSON.stringify(board)));
  await type(page, { key: "z", code: "KeyW" });
  await type(page, { key: "q", code: "KeyA" });
  await type(page, { key: "w", code: "KeyZ" });
  await expect(page.locator(".head > g")).toHaveAttribute("transform", "translate(150 150)");
});

test("single-key shortcuts can be switched off", async ({ page }) => {
  await page.goto("settings/");
  await page.getByRole("switch", { name: "Single-key shortcuts" }).uncheck();
  const game = await CagesPage.open(page);
  for (const key of ["p", "f", "1"]) await page.keyboard.press(key);
  await game.cell(1).click();
  for (const key of ["p", "2"]) await page.keyboard.press(key);
  await expect(page.locator(".cell :is(.digit, .notes)")).toHaveText(["2"]);
});

test("every grid takes Ctrl+Home and Ctrl+End", async ({ page }) => {
  const expectEnds = async () => {
    const cells = page.locator("[data-cell]");
    await page.keyboard.press("Control+End");
    await expect(cells.last()).toBeFocused();
    await page.keyboard.press("Control+Home");
    await expect(cells.first()).toBeFocused();
  };
  for (const Page of [CagesPage, MatchPage, CrosswordPage, ChainPage]) {
    await Page.open(page);
    await expectEnds();
  }
  for (const mode of ["cages", "chain"]) {
    await page.goto(`editor/#${gridproof(`generate ${mode} --seed 1`)}`);
    await expect(page.locator(`.drafted.${mode}`)).toBeVisible();
    await expectEnds();
  }
  await page.goto(`editor/#${levelCodes()[0]}`);
  await page.getByRole("application").press("Control+End");
  await expect(page.locator(".cursor")).toHaveAttribute("transform", "translate(450 450)");
  await page.clock.setFixedTime("2027-02-18T12:00");
  await page.goto("daily/");
  const chosen = page.locator(".calendar [aria-pressed=true]");
  await chosen.press("Home");
  await expect(chosen).toHaveText("15");
  await chosen.press("Control+Home");
  await expect(chosen).toHaveText("1");
});

test.describe("in a hurry", () => {
  test.use({ hurried: true });

  test("one tap too many after a hint presses nothing", async ({ page }) => {
    await page.clock.install();
    await CagesPage.open(page);
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.press("h");
    const next = page.locator(".hint-panel .primary");
    await expect(next).toHaveText("Why?");
    const { x, y, width, height } = await next.boundingBox();
    const tap = () => page.mouse.click(x + width - 20, y + height / 2);
    while (await next.isVisible()) await tap();
    await expect(page.locator(".cell .digit")).toHaveCount(1);
    await tap();
    await expect(button(page, "Tools")).toHaveAttribute("aria-pressed", "false");
    await page.clock.runFor(1000);
    await tap();
    await expect(button(page, "Tools")).toHaveAttribute("aria-pressed", "true");
  });

  test("quick taps on a control that stays put all count", async ({ page }) => {
    const chain = await ChainPage.open(page);
    const left = Number(await readout(page, "Taps left").textContent());
    await chain.cell(0).click({ clickCount: 3 });
    await expect(readout(page, "Taps left")).toHaveText(String(left - 3));

    const cages = await CagesPage.open(page);
    for (const cell of [0, 1, 2]) await cages.tap(cell);
    await button(page, "Undo").click({ clickCount: 3 });
    await expect(page.locator(".cell .digit")).toHaveCount(0);
  });
});

test("one Enter too many does not skip the finish screen", async ({ page }) => {
  await page.clock.install();
  const game = await CagesPage.open(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.winByKeyboard();
  await page.clock.runFor(100);
  await expect(button(page, "Play again")).toBeFocused();
  await page.evaluate(() => addEventListener("click", () => (window.clicks = 1)));
  await page.keyboard.press("Enter");
  expect(await page.evaluate(() => window.clicks)).toBeUndefined();
  await page.clock.resume();
  await page.clock.fastForward(1000);
  await page.keyboard.press("Enter");
  await expect(finish(page)).toHaveCount(0);
});

test("an editor keeps its tool after Verify, and its size after Clear", async ({ page }) => {
  await page.goto(`editor/#${gridproof("generate chain --size 5 --seed 1")}`);
  await button(page, "Tap").click();
  await button(page, "Verify").click();
  await expect(page.locator(".verdict")).toBeVisible();
  await expect(button(page, "Tap")).toHaveAttribute("aria-pressed", "true");
  for (const mode of ["chain", "cages", "circuit"]) {
    await page.goto(`editor/#${gridproof(`generate ${mode} --size 7 --seed 1`)}`);
    await expect(page.getByRole("combobox")).toHaveValue(mode);
    await button(page, "Clear").click();
    await expect(page.locator(".stepper b").first()).toHaveText("7");
  }
});

test("the Print form keeps what was chosen, and its sheets until others are made", async ({
  page,
}) => {
  await page.goto("print/");
  const choose = (name) => page.getByRole("radio", { name }).check();
  await choose("4×4");
  await button(page, "−").click();
  await button(page, "Make worksheets").click();
  await expect(page.locator(".sheet")).toHaveCount(2);
  await choose("Hard");
  await choose("Equation Match");
  await choose("Cage Puzzle");
  await expect(page.locator(".sheet")).toHaveCount(2);
  await expect(page.getByRole("radio", { name: "4×4" })).toBeChecked();
  await expect(page.getByRole("button", { pressed: true })).toHaveText(["+"]);
});
