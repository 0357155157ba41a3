import { SIZES, button, codeOf, expect, finish, fromMenu, gridproof, test } from "./fixtures.js";
import { ChainPage } from "./pages/chain.js";

const board = (start, target) => ({ cols: 3, rows: 3, start, target });
/** Five taps with no burst, so that any tap outside the top row is fatal. */
const TOP_ROW = board([0, 0, 0, 0, 0, 0, 0, 0, 0], [2, 1, 2, 0, 0, 0, 0, 0, 0]);
/** A tap on cell 0 runs along the top row in three waves. Cells 7 and 8 then need one each. */
const FUSE = board([3, 3, 3, 0, 0, 0, 0, 0, 0], [1, 1, 0, 1, 1, 1, 0, 1, 1]);
/** A tap on cell 0 wins. Three on cell 8 spend the budget. */
const ONE_TAP = board([0, 0, 0, 0, 0, 0, 0, 0, 0], [1, 0, 0, 0, 0, 0, 0, 0, 0]);
/** The budget is four taps. After the first two of these the target is still two away. */
const DETOUR = board([2, 1, 2, 3, 3, 1, 0, 3, 2], [3, 2, 2, 1, 1, 2, 2, 1, 3]);
const DETOUR_TAPS = [6, 6, 0, 0];

const message = (page) => page.locator(".message");

/** Opens a board with time stopped, so that a slow machine changes nothing. */
async function openPaused(page, json) {
  await page.clock.install();
  const game = await ChainPage.open(page, json);
  await page.clock.pauseAt(Date.now() + 60_000);
  return game;
}

test("is won by pointer, scores the unused taps, and deals again", async ({ page }) => {
  const game = await ChainPage.start(page, "Hard");
  await game.expectLeft(game.proof.taps + 2, 2);
  await game.winByPointer();
  await game.expectGrains(game.board.target);
  await expect(finish(page).locator(".figures > div").first()).toHaveText("Score2");
  await button(page, "Play again").click();
  await expect(finish(page)).toBeHidden();
  expect(await codeOf(page)).not.toBe(game.code);
});

test("is won by keyboard", async ({ page }) => {
  await (await ChainPage.start(page, "Medium")).winByKeyboard();
});

test("hammering Enter or Space does not skip the finish screen", async ({ page }) => {
  const game = await openPaused(page, ONE_TAP);
  await game.walkTo(0);
  for (const key of ["Enter", "Enter", "Space", "ArrowLeft", "Enter", "Space"]) {
    await game.press(key);
    await page.clock.runFor(300);
    await expect(button(page, "Play again")).toBeFocused();
  }
  await page.clock.runFor(1500);
  await page.clock.resume();
  await game.expectSolved();
  await game.press("Enter");
  await expect(finish(page)).toBeHidden();
});

test("a cell shows and speaks its state, and arrows stop at the rim", async ({ page }) => {
  const game = await ChainPage.open(page, FUSE);
  await game.expectGrains(FUSE.start);
  for (const [index, mark, name] of [
    [0, "3▼1", "row 1, column 1: 3 grains, target 1, over. One more bursts it"],
    [3, "0▲1", "row 2, column 1: 0 grains, target 1, short"],
    [6, "0✓", "row 3, column 1: 0 grains, target 0, matched"],
  ]) {
    await expect(game.cell(index)).toHaveText(mark);
    await expect(game.cell(index)).toHaveAccessibleName(name);
  }
  await game.press("ArrowLeft", "ArrowUp");
  await expect(game.cell(0)).toBeFocused();
  await game.press(...Array(4).fill("ArrowRight"), ...Array(4).fill("ArrowDown"));
  await expect(game.cell(8)).toBeFocused();
});

test("the target is a picture, which the won board matches", async ({ page }) => {
  const game = await ChainPage.open(page, FUSE);
  const colours = (orbs) =>
    orbs.evaluateAll((all) => all.map((it) => getComputedStyle(it).getPropertyValue("--orb")));
  const target = await colours(page.getByRole("figure", { name: "Target" }).locator("i"));
  expect(await colours(page.locator("[data-cell] .count"))).not.toEqual(target);
  await game.winByPointer();
  expect(await colours(page.locator("[data-cell] .count"))).toEqual(target);
});

test("is lost with taps left, once no take-back can save it", async ({ page }) => {
  const game = await ChainPage.open(page, TOP_ROW);
  await game.tap(8, 7);
  await game.expectLeft(5, 2);
  await expect(finish(page)).toBeHidden();
  await game.tap(6);
  await expect(finish(page)).toContainText(
    "No number of taps can reach the target from here. From the start, the shortest route takes 5 taps.",
  );
  await game.expectGrains(TOP_ROW.start);
  await expect(page.locator(".route")).toHaveText(["1–2", "3", "4–5"]);

  await button(page, "Retry").click();
  await game.expectLeft(7, 2);
  await expect(page.locator(".route")).toHaveCount(0);
  await game.winByPointer();
});

test("is lost with no taps left", async ({ page }) => {
  const game = await ChainPage.open(page, ONE_TAP);
  await game.tap(8, 8, 8);
  await expect(finish(page)).toContainText("Out of taps");
  await expect(game.cell(0).locator(".route")).toHaveText("1");
});

test("when the taps run out it offers a rescue, and declining loses", async ({ page }) => {
  const game = await ChainPage.open(page, DETOUR);
  await game.tap(...DETOUR_TAPS);
  await expect(message(page)).toContainText("Take back 2 taps to save the round");
  await button(page, "Take back 2").click();
  await game.expectLeft(2, 0);

  await fromMenu(page, "Reset");
  await button(page.getByRole("dialog"), "Reset").click();
  await game.tap(...DETOUR_TAPS);
  await page.reload();
  await expect(message(page)).toContainText("No taps are left");
  await button(page, "Give up").click();
  await expect(finish(page)).toContainText("Out of taps");
  await expect(finish(page)).toContainText(/from here.* From the start, .* takes 2 taps/i);
});

test("a reload keeps the position, and restores no take-back", async ({ page }) => {
  const game = await ChainPage.open(page, TOP_ROW);
  await game.tap(0, 8);
  await game.press("Escape");
  await game.expectLeft(6, 1);
  await page.reload();
  await game.expectLeft(6, 1);
  await game.expectGrains([1, 0, 0, 0, 0, 0, 0, 0, 0]);
  await button(page, "Take back").click();
  await game.tap(1);
  await page.reload();
  await game.expectLeft(6, 0);
  await expect(button(page, "Take back")).toBeDisabled();
  await game.press("Escape");
  await expect(message(page)).toHaveText("No take-backs are left.");
  await game.expectGrains([0, 1, 0, 0, 0, 0, 0, 0, 0]);
});

test("a board that starts on its target is already solved", async ({ page }) => {
  const game = await ChainPage.open(page, board(FUSE.start, FUSE.start));
  await game.expectSolved();
  await game.tap(0);
  await game.expectGrains(FUSE.start);
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference", settings: { particles: false } });

  test("a cascade plays wave by wave, and input during it counts", async ({ page }) => {
    const game = await openPaused(page, FUSE);
    await game.tap(0);
    await expect(game.cell(0).locator(".flying i")).toHaveCount(4);
    await expect(game.cell(0).locator(".spilt")).toHaveCount(2);
    await page.clock.runFor(330);
    await expect(page.locator(".bursting")).toHaveAttribute("data-cell", "1");
    await game.tap(7);
    await game.expectLeft(3, 2);
    await game.expectGrains([1, 1, 0, 1, 1, 1, 0, 1, 0]);
    await game.tap(8);
    await game.expectSolved();
  });

  test("a loss plays the shortest route to the target", async ({ page }) => {
    const game = await openPaused(page, TOP_ROW);
    await game.tap(8, 7, 6);
    await game.expectGrains([0, 0, 0, 0, 0, 0, 1, 1, 1]);
    await page.clock.runFor(2000);
    await game.expectGrains([1, 0, 0, 0, 0, 0, 0, 0, 0]);
    await page.clock.runFor(3000);
    await game.expectGrains(TOP_ROW.target);
  });
});

test("the largest board is whole at every size", async ({ page }) => {
  const json = JSON.parse(gridproof("generate chain --size 8 --seed 1 --format json"));
  const game = await ChainPage.open(page, json);
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await game.expectWhole();
  }
});
