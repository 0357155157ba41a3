import { SIZES, button, expect, finish, gridproof, readout, test, useTool } from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";
import { ChainPage } from "./pages/chain.js";

const panel = (page) => page.getByRole("region", { name: "Hint" });
const entered = (page) => page.locator(".cell:not(.given) .digit");
const hard = () => gridproof("generate cages --difficulty hard --seed 1");

test("three presses: where to look, why, then the move", async ({ page }) => {
  const cages = await CagesPage.open(page);
  await button(page, "Hint").click();
  await expect(panel(page)).toContainText("Look at the");
  await expect(page.locator("#speech")).toContainText("Look at the");
  await expect(page.locator('[data-hint="evidence"]').first()).toBeVisible();
  await expect(page.locator(".notes")).toHaveCount(0);

  await button(page, "Why?").click();
  await expect(page.locator("#speech")).toContainText("can only be");
  const target = page.locator('[data-hint="target"]');
  await expect(target.locator("s").first()).toBeVisible();
  const index = Number(await target.getAttribute("data-cell"));
  await expect(target).toHaveAccessibleName(
    new RegExp(`hint candidates ${cages.solution[index]}, ruled out`),
  );
  await expect(entered(page)).toHaveCount(0);

  await panel(page).locator(".primary").click();
  await expect(cages.digit(index)).toHaveText(String(cages.solution[index]));
  await expect(panel(page)).toBeHidden();
  await expect(page.locator("[data-hint], .notes")).toHaveCount(0);
  await expect(cages.cell(index)).toHaveAttribute("aria-selected", "true");
  await expect(page.locator("button:focus")).toHaveCount(0);
});

test("a board is solved by keyboard, in a hurry or step by step", async ({ page }) => {
  const cages = await CagesPage.open(page);
  await button(page, "Hint").focus();
  await page.keyboard.press("Enter");
  await expect(button(page, "Why?")).toBeFocused();
  await page.keyboard.press("h");
  await expect(panel(page)).toContainText("can only be");
  await page.keyboard.press("Enter");
  await expect(button(page, "Hint")).toBeFocused();
  for (let count = 1; count < cages.open.length; count++) {
    await expect(entered(page)).toHaveCount(count);
    await page.keyboard.press("Shift+H");
  }
  await expect(finish(page)).toContainText("Solved");
});

test("a hint shows its own candidates, and gives the player's notes back", async ({ page }) => {
  await CagesPage.open(page);
  await useTool(page, "Fill notes");
  const notes = () => page.locator(".notes").allTextContents();
  const before = await notes();
  await button(page, "Hint").click();
  await button(page, "Why?").click();
  await expect(page.locator(".notes s").first()).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.locator(".notes s")).toHaveCount(0);
  expect(await notes()).toEqual(before);
});

test("a move of the player's own closes the hint", async ({ page }) => {
  const cages = await CagesPage.open(page);
  await button(page, "Hint").click();
  await expect(panel(page)).toBeVisible();
  await page.keyboard.press(String(cages.solution[0]));
  await expect(panel(page)).toBeHidden();
  await expect(page.locator("[data-hint]")).toHaveCount(0);
});

test("a mistake comes first: go back to before it, or erase it alone", async ({ page }) => {
  const cages = await CagesPage.open(page);
  await cages.tap(0);
  await cages.tap(9, cages.wrongDigit(9));
  await cages.tap(15);
  await button(page, "Hint").click();
  await expect(panel(page)).toContainText("row 3, column 2 is wrong");
  await expect(cages.cell(9)).toHaveAttribute("data-hint", "target");
  await button(page, "Go back").click();
  await expect(entered(page)).toHaveCount(1);

  await useTool(page, "Redo");
  await useTool(page, "Redo");
  await button(page, "Hint").click();
  await button(page, "Why?").click();
  while (await button(page, "Next").isVisible()) await button(page, "Next").click();
  await button(page, "Erase it").click();
  await expect(cages.digit(9)).toHaveCount(0);
  await expect(entered(page)).toHaveCount(2);
  await expect(readout(page, "Mistakes")).toHaveText("1");
});

test("the limit counts hints from their first press, and a second look is free", async ({
  page,
  host,
}) => {
  host.files["config.json"] = '{"maxHintsPerGame":2}';
  await CagesPage.open(page);
  await button(page, "Hint (2)").click();
  await button(page, "Close hint").click();
  await button(page, "Hint (1)").click();
  await button(page, "Make the move").click();
  await button(page, "Hint (1)").click();
  await button(page, "Close hint").click();
  await button(page, "Hint (0)").click();
  await button(page, "Make the move").click();
  await expect(entered(page)).toHaveCount(2);
  await page.reload();
  await button(page, "Hint (0)").click();
  await expect(page.locator(".message")).toContainText("No hints are left");
  await expect(panel(page)).toBeHidden();
});

test("Chain Reaction's hints take a shortest route", async ({ page }) => {
  const chain = await ChainPage.open(page);
  await button(page, "Hint").click();
  await button(page, "Why?").click();
  await expect(panel(page)).toContainText("it has to burst");
  for (let left = chain.proof.taps + 2; left > 2; left--) {
    await chain.expectLeft(left, 2);
    await chain.press("Shift+H");
  }
  await chain.expectSolved();
});

test("on a dead board, a hint takes back as far as it must, and Escape only closes it", async ({
  page,
}) => {
  const start = Array(9).fill(0);
  const chain = await ChainPage.open(page, { cols: 3, rows: 3, start, target: start.with(4, 2) });
  await chain.tap(4, 0, 4);
  await button(page, "Hint").click();
  await expect(panel(page)).toContainText("went wrong with the tap at row 1, column 1");
  await chain.press("Escape");
  await expect(panel(page)).toBeHidden();
  await chain.expectLeft(1, 2);
  await button(page, "Hint").click();
  await button(page, "Go back").click();
  await chain.expectLeft(3, 0);
});

for (const size of SIZES) {
  test(`a long hint leaves the board whole at ${size.width}×${size.height}`, async ({ page }) => {
    await page.setViewportSize(size);
    await CagesPage.open(page, hard());
    const board = page.locator("[data-board]");
    const before = await board.boundingBox();
    for (let count = 0; ; count++) {
      await expect(entered(page)).toHaveCount(count);
      await page.keyboard.press("h");
      if (/first of \d+ steps/.test(await panel(page).innerText())) break;
      await page.keyboard.press("Shift+H");
    }
    await button(page, "Why?").click();
    await button(page, "Next").click();
    await expect(panel(page)).toContainText("Step 2 of");
    await button(page, "Previous step").click();
    await expect(panel(page)).toContainText("Step 1 of");
    // It gives up only the room that the numbers of its rows and columns take.
    expect((await board.boundingBox()).width).toBeGreaterThanOrEqual(before.width - 24);
    for (const part of [board, panel(page)]) await expect(part).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(size.height);
    await button(page, "Close hint").click();
    expect(await board.boundingBox()).toEqual(before);
  });
}
