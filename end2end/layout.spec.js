// What has the room on a play screen, on a phone and on a desktop.

import { SIZES, button, codeOf, expect, fromMenu, gridproof, readout, test } from "./fixtures.js";
import { CircuitPage } from "./pages/circuit.js";

const [PHONE, SIDEWAYS, DESKTOP] = SIZES;
const boardBox = (page) => page.locator("[data-board]").boundingBox();
const overflow = (box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight];
const SPARE = ["Redo", "Fill notes", "Select", "Checkpoint", "Return", "Check"];

async function open(page, board) {
  await page.goto(`./#${gridproof(`generate ${board}`)}`);
  await codeOf(page);
}

for (const viewport of [PHONE, SIDEWAYS]) {
  test(`Cage Puzzle shows five tools at ${viewport.width} px, and its drawer leaves the board alone`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await open(page, "cages --difficulty hard --size 9 --seed 3");
    await expect(page.locator(".tool:visible")).toHaveCount(5);
    const before = await boardBox(page);
    expect(before.width).toBeGreaterThanOrEqual(348);

    await button(page, "Tools").click();
    for (const name of SPARE) await expect(button(page, name)).toBeInViewport({ ratio: 0.99 });
    expect(await boardBox(page)).toEqual(before);

    await button(page, "Combos").click();
    await expect(button(page, "Check")).toBeHidden();
    const [list, ways] = [page.locator(".combinations"), page.locator(".combination")];
    await page
      .getByRole("gridcell", { name: /Cage of 4 cells.*sum/ })
      .first()
      .click();
    await expect.poll(() => ways.count()).toBeGreaterThan(5);
    const count = await ways.count();
    await expect(list).toContainText(`${count} ways`);
    expect((await list.evaluate(overflow))[0]).toBe(0);
    await ways.last().click();
    await expect(list).toContainText(`${count - 1} ways`);
    expect(await boardBox(page)).toEqual(before);
    expect(await page.locator("html").evaluate(overflow)).toEqual([0, 0]);
  });
}

test("a desktop shows all of Cage Puzzle's tools and combinations", async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await open(page, "cages --difficulty hard --size 9 --seed 3");
  for (const name of SPARE) await expect(button(page, name)).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator(".combination").last()).toBeInViewport({ ratio: 0.99 });
  await expect(button(page, "Tools")).toBeHidden();
});

test("a desktop shows every clue of the largest crosswords", async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  for (const style of ["", " --style crossnumber"]) {
    for (const seed of [1, 2, 3]) {
      await page.goto("about:blank");
      await open(page, `crossword --difficulty expert${style} --seed ${seed}`);
      await expect(page.locator(".clue-lists")).toBeInViewport({ ratio: 0.99 });
      expect(await page.locator(".clue-lists").evaluate(overflow)).toEqual([0, 0]);
    }
  }
});

test("an entry that a clue names is one thing, on screen and on paper", async ({ page }) => {
  await open(page, "crossword --style crossnumber --difficulty medium --seed 3");
  await button(page, "Clues").click();
  await page.locator(".clue-lists button", { hasText: "A factor of 4 Across" }).click();
  const reference = page.locator(".current-clue .reference");
  await expect(reference).toHaveText("4 Across");
  await expect(reference).toHaveCSS("white-space", "nowrap");
  await fromMenu(page, "Print");
  await expect(page.locator(".sheet").first()).toContainText("A factor of [4 Across]");
});

test("Plan ahead is chosen on the play screen, moves nothing, and is kept", async ({ page }) => {
  const code = gridproof("generate circuit --difficulty easy --seed 1");
  const circuit = await CircuitPage.open(page, code);
  const planAhead = page.getByRole("switch", { name: /^Plan ahead Draw first/ });
  const before = await boardBox(page);
  await planAhead.check();
  await expect(circuit.message).toContainText("The clock waits for Start");
  expect(await boardBox(page)).toEqual(before);
  await circuit.press(...circuit.keys());
  await circuit.ticks(9);
  await expect(readout(page, "Time")).toHaveText("0.00");
  await button(page, "Start").click();
  await circuit.ticks(circuit.par + 1);
  await expect(page.locator(".finish")).toContainText("Gold");
  await button(page, "Retry").click();
  await expect(planAhead).toBeChecked();
  await fromMenu(page, "How to play");
  await expect(page.locator(".rules")).toContainText("1.67 s is added to your time");
});

test("a wider frame never has a smaller Cage Puzzle", async ({ page }) => {
  await page.setViewportSize({ width: 420, height: 760 });
  await page.goto("embed/#cages");
  const narrow = (await boardBox(page)).width;
  for (const height of [576, 760]) {
    await page.setViewportSize({ width: 800, height });
    await expect.poll(async () => (await boardBox(page)).width).toBeGreaterThan(narrow);
  }
});
