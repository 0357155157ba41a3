// Topics, and the editors of a teacher's own equations.

import { button, codeOf, expect, gridproof, link, shared, solve, test } from "./fixtures.js";
import { CrosswordPage } from "./pages/crossword.js";
import { MatchPage } from "./pages/match.js";

const OWN = "3(x-2)=12\n2y + 1 = y + 7\nx/4 − 1 = 2";
const equationsOf = (code) => gridproof("convert --to json", code).match(/(?<="equation":")[^"]+/g);
const box = (page) => page.getByLabel("Your equations");

async function openEditor(page, mode) {
  await page.goto("editor/");
  await page.getByLabel("Mode").selectOption(mode);
}

test("a topic is chosen in the picker, and Play again keeps to it", async ({ page }) => {
  await page.goto("match/");
  await page.getByLabel("Topic").selectOption("Brackets");
  await expect(page.getByRole("switch", { name: "Negative numbers" })).not.toBeChecked();
  await page.getByRole("radio", { name: "Hard" }).check();
  await expect(page.getByRole("switch", { name: "Negative numbers" })).toBeChecked();
  const game = await MatchPage.start(page);
  expect(equationsOf(game.code)).toEqual(Array(12).fill(expect.stringMatching(/^\d\(x /)));
  await expect(game.page.locator(".answer", { hasText: "−" })).toHaveCount(0);
  await game.winByPointer();
  await button(page, "Play again").click();
  await expect(page).not.toHaveURL(new RegExp(game.code));
  expect(equationsOf(await codeOf(page))).toHaveLength(12);
});

test("a fraction is stacked in the clue, the hint and the print, and is read aloud", async ({
  page,
}) => {
  const entry = { cell: [0, 0], direction: "across", length: 2, equation: "2(y+1)/3 = y − 3" };
  const game = await CrosswordPage.open(page, { size: 2, entries: [entry] });
  const [over, under] = await page.locator(".current-clue .fraction span").all();
  await expect(over).toHaveText("2(n + 1)");
  expect((await under.boundingBox()).y).toBeGreaterThan((await over.boundingBox()).y + 8);
  await expect(game.cell(0)).toHaveAccessibleName(/close bracket, over 3, end fraction equals n/);
  await button(page, "Hint").click();
  await expect(page.locator(".hint-panel .fraction")).toBeVisible();
  await button(page, "Why?").click();
  const lines = (await page.locator(".hint-words").innerText()).replaceAll("\u00a0", " ");
  expect(lines.split("\n").slice(-5)).toEqual([
    "Multiply both sides by 3: 2(n + 1) = 3n − 9.",
    "Expand the brackets: 2n + 2 = 3n − 9.",
    "Swap the sides: 3n − 9 = 2n + 2.",
    "Subtract 2n from both sides: n − 9 = 2.",
    "Add 9 to both sides: n = 11.",
  ]);
  await expect(page.locator("#speech")).toContainText(/2 open bracket n\s+plus\s+1 close bracket/);
  await page.goto(`print/#${game.code}`);
  await expect(page.locator(".formula text")).toHaveText(["2(n + 1)", "3", "= n − 3"]);
});

test("a teacher's equations become tiles, which can be played, shared and cut out", async ({
  page,
}) => {
  await openEditor(page, "Match");
  await box(page).fill(`Week 3\n${OWN}\nx*x = 4\n2x = 7`);
  await expect(page.locator(".listing b")).toHaveText(["x = 6", "x = 6", "x = 12"]);
  await expect(page.locator(".listing .error")).toHaveText([
    /^Line 5, “x\*x = 4”: the equation is not linear/,
    /^Line 6, “2x = 7”: the equation has no whole answer/,
  ]);
  // A few seeds do find a layout of these that has just one solution.
  await box(page).fill("x = 1\n".repeat(40));
  await button(page, "Verify").click();
  await expect(page.locator(".report")).toContainText("Line 40 makes the board ambiguous");

  await box(page).fill(OWN);
  await expect(page.locator(".report")).toContainText("the board needs 9 more");
  await page.getByLabel("Topic").selectOption("Fractions");
  await button(page, "Fill the rest").click();
  await expect(page.locator(".verdict")).toContainText("3×3");
  expect((await box(page).inputValue()).split("\n")).toHaveLength(12);
  const url = await shared(page);
  expect(solve(url).verdict).toBe("solved");
  expect(equationsOf(url)).toEqual(
    expect.arrayContaining(["3(x - 2) = 12", "2x + 1 = x + 7", "x/4 - 1 = 2"]),
  );
  await page.reload();
  await button(page, "Test play").click();
  const game = await new MatchPage(page).ready();
  expect(url).toContain(game.code);
  await game.winByKeyboard();
  await link(page, "Editor").click();
  await button(page, "Print").click();
  await expect(page.locator(".sheet").first()).toContainText("Cut out the tiles");
  await expect(page.locator(".sheet")).toHaveCount(2);
  await page.goBack();
  await button(page, "Undo").click();
  await expect(box(page)).toHaveValue(OWN);
});

test("a spreadsheet's column becomes a crossword as soon as it is pasted", async ({ page }) => {
  await openEditor(page, "Crossword");
  await box(page).fill("Question\tAnswer\r\n2n = 246\t123\r\n\r\nn/5 = 69\t345\r\n7 × 8\t56\r\n");
  await expect(page.locator(".preview .square")).toHaveCount(6);
  await box(page).pressSequentially("n + 9 = 2");
  await expect(page.locator(".report")).toContainText("Line 6: its answer is −7");
  await box(page).pressSequentially("0");
  await button(page, "Test play").click();
  const game = await new CrosswordPage(page).ready();
  expect(game.board.entries).toHaveLength(4);
  await game.winByPointer();
});

for (const mode of ["cages", "match", "crossword", "chain", "circuit"]) {
  test(`the ${mode} editor keeps a library of titled drafts`, async ({ page }) => {
    const boards = gridproof(`generate ${mode} --difficulty easy --seed 1 --count 2`).split("\n");
    for (const [index, board] of boards.entries()) {
      await page.goto(`editor/#${board}`);
      await button(page, "Drafts").click();
      await page.getByLabel("Title of this draft").pressSequentially(`Set <${index}>`);
      await button(page, "New draft").click();
      await expect(button(page, "Undo")).toBeDisabled();
    }
    await page.reload();
    for (const [index, board] of boards.entries()) {
      await button(page, "Drafts").click();
      await button(page, `Set <${index}>`).click();
      await button(page, "Verify").click();
      await expect(page.locator(".verdict .code")).toHaveText(board);
    }
    await button(page, "Drafts").click();
    await button(page, "Delete Set <1>").click();
    await button(page, "Delete").click();
    await expect(page.getByLabel("Title of this draft")).toHaveValue("Set <0>");
    await expect(page.locator(".rows li")).toHaveCount(1);
  });
}
