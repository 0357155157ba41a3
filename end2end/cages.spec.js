import {
  SIZES,
  button,
  codeOf,
  expect,
  finish,
  fromMenu,
  gridproof,
  link,
  paste,
  readout,
  setHidden,
  shared,
  test,
  useTool,
} from "./fixtures.js";
import { CagesPage, KEEN_ID } from "./pages/cages.js";

test.describe("on a first visit", () => {
  test.use({ newcomer: true, hasTouch: true });

  test("a newcomer skips the lesson and wins by pointer", async ({ page }) => {
    await page.goto("./");
    await page.locator(".modes .card").first().tap();
    await button(page, "Skip").tap();
    await expect(page).toHaveURL(/play\/#GP/);
    const game = await new CagesPage(page).ready();

    await game.tap(game.open[0], game.wrongDigit(game.open[0]));
    await game.winByPointer();
    await expect(page.locator("#finish-time")).toHaveText(/^\d+:\d\d$/);
    await expect(finish(page).locator("dd")).toHaveText([String(game.open.length + 1), "1", "0"]);
    await expect(button(page, "Play again")).toBeFocused();
    await button(page, "Play again").tap();
    await expect(finish(page)).toBeHidden();
    expect(await codeOf(page)).not.toBe(game.code);
    await expect(page.getByRole("gridcell")).toHaveCount(16);
    await expect(page.getByRole("dialog")).toBeHidden();
  });
});

test("a game is started and won by keyboard alone", async ({ page }) => {
  const tabTo = async (target) => {
    for (let presses = 0; presses < 30; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
  };
  await page.goto("./");
  await tabTo(page.getByRole("link", { name: "Difficulty of Cage Puzzle" }));
  await page.keyboard.press("Enter");
  await tabTo(page.getByRole("radio", { name: "4×4" }));
  for (const key of ["ArrowRight", "Tab", "Enter"]) await page.keyboard.press(key);
  const game = await new CagesPage(page).ready();
  expect(game.size).toBe(5);
  await tabTo(game.cell(game.open[0]));
  await page.keyboard.press("Tab");
  await expect(button(page, "1")).toBeFocused();
  await game.winByKeyboard();
});

test("a pasted Keen ID is played to the end as a Custom puzzle", async ({ page }) => {
  await page.goto("./");
  await paste(page, `https://example.org/keen.html#${KEEN_ID}`);
  const game = await new CagesPage(page).ready();
  expect(gridproof("convert --to keen", game.code)).toBe(KEEN_ID);
  await expect(page.locator(".badge")).toHaveText("Custom");
  await game.winByPointer();
});

test("a pasted solved grid becomes a puzzle with that solution", async ({ page }) => {
  const rows = ["1,2,3,4,5", "2,4,1,5,3", "3,5,4,2,1", "4,1,5,3,2", "5,3,2,1,4"];
  await page.goto("./");
  await paste(page, `Friday\n${rows.join("\n")}`);
  const game = await new CagesPage(page).ready();
  expect(game.solution.join()).toBe(rows.join());
  await expect(page.locator(".badge")).toHaveText("Custom");
});

test("a refused paste gives its reason and keeps the text", async ({ page }) => {
  await page.goto("./");
  await button(page, "Paste a board").click();
  for (const [text, reason] of [
    ["3:f_6,a6a6a6", "ambiguous"],
    ["3:f_6,a6a6a7", "impossible"],
    ["6dn#123", "game ID"],
    ["123\n231\n321", "Column 2 repeats"],
    ["<img src=x>", "“<img src=x>” is not a board"],
  ]) {
    await page.getByRole("textbox").fill(text);
    await button(page, "Open").click();
    await expect(page.locator(".error")).toContainText(reason);
    await expect(page.getByRole("textbox")).toHaveValue(text);
  }
});

test("notes keep their places, and undo brings back those that a digit cleared", async ({
  page,
}) => {
  const game = await CagesPage.open(page);
  await game.cell(1).click();
  for (const key of ["p", "4"]) await page.keyboard.press(key);
  await expect(button(page, "Pencil")).toHaveAttribute("aria-pressed", "true");
  const placeOfFour = () =>
    game
      .cell(1)
      .locator(".notes")
      .evaluate((notes) => {
        const line = [...notes.childNodes].find((node) => node.textContent.includes("4"));
        const [at, range] = [line.textContent.indexOf("4"), new Range()];
        range.setStart(line, at);
        range.setEnd(line, at + 1);
        return range.getBoundingClientRect().toJSON();
      });
  const alone = await placeOfFour();
  for (const key of ["1", "2", "2", "p", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(game.cell(1)).toHaveAccessibleName(
    "row 1, column 2: empty, notes 1 4. Cage of 3 cells from row 1, column 2, sum 6. " +
      "Also in it: Row 1, column 3 is empty. Row 2, column 3 is empty.",
  );
  expect(await placeOfFour()).toEqual(alone);

  await useTool(page, "Fill notes");
  await game.tap(0, 4);
  const notes = (index) => game.cell(index).locator(".notes");
  for (const [index, text] of [
    [1, "1"],
    [12, "123"],
    [5, "1234"],
  ])
    await expect(notes(index)).toHaveText(text);
  await page.keyboard.press("Control+z");
  for (const index of [0, 12]) await expect(notes(index)).toHaveText("1234");
  await expect(game.cell(1)).toHaveAccessibleName(/empty, notes 1 4\./);
  await useTool(page, "Redo");
  await expect(game.digit(0)).toHaveText("4");
  await page.keyboard.press("Delete");
  await expect(game.cell(0)).toHaveAccessibleName(/: empty, notes 1 2 3 4\./);
  await page.keyboard.press("Delete");
  await expect(game.cell(0)).toHaveAccessibleName(/: empty\./);
});

test("a broken rule looks different from a digit that is merely wrong", async ({ page }) => {
  const game = await CagesPage.open(page);
  const wrong = game.wrongDigit(0);
  await game.tap(0, wrong);
  await expect(game.cell(0)).toHaveAccessibleName(/\d, wrong\./);
  await expect(game.digit(0)).toHaveCSS("outline-style", "none");
  await game.tap(3, wrong);
  await expect(game.cell(0)).toHaveAccessibleName(/repeated in its row or column/);
  await expect(game.digit(0)).toHaveCSS("outline-style", "solid");
  await expect(page.locator(".message")).toHaveText(`This row already has its ${wrong}.`);
  await button(page, "Undo").click();
  await expect(readout(page, "Mistakes")).toHaveText(game.solution[3] === wrong ? "1" : "2");
});

test.describe("with errors hidden", () => {
  test.use({ settings: { "show-errors": false } });

  test("only Check flags a wrong digit, and the count waits for the end", async ({ page }) => {
    const game = await CagesPage.open(page);
    await game.tap(0, game.wrongDigit(0));
    await game.tap(5);
    await expect(page.locator(".cell.wrong")).toHaveCount(0);
    await expect(readout(page, "Mistakes")).toHaveText("?");
    await useTool(page, "Check");
    await expect(page.locator(".message")).toHaveText("Check found 1 wrong digit.");
    await expect(page.locator(".cell.wrong")).toHaveAttribute("data-cell", "0");
    await game.winByPointer();
    await expect(readout(page, "Mistakes")).toHaveText("1");
  });
});

test("the clock stops while paused or hidden, and Reset clears it after asking", async ({
  page,
}) => {
  await page.clock.install({ time: 0 });
  const game = await CagesPage.open(page);
  await page.clock.pauseAt(3_600_000);
  const reset = async (answer) => {
    await fromMenu(page, "Reset");
    await page.getByRole("dialog").getByRole("button", { name: answer }).click();
  };
  await game.tap(0);
  await reset("Cancel");
  await expect(game.digit(0)).toBeVisible();
  await reset("Reset");
  await expect(game.digit(0)).toBeHidden();
  await expect(readout(page, "Time")).toHaveText("0:00");

  await page.clock.runFor(3000);
  await button(page, "Pause").press("Enter");
  await expect(page.locator("[data-board]")).toBeHidden();
  await expect(page.getByRole("dialog").locator(".actions")).toHaveText("ResumeNew gameQuit");
  await page.keyboard.press("1");
  await page.clock.runFor(60_000);
  await button(page, "Resume").click();
  await setHidden(page, true);
  await page.clock.runFor(60_000);
  await setHidden(page, false);
  await page.clock.runFor(2000);
  await expect(readout(page, "Time")).toHaveText("0:05");
  await expect(button(page, "Pause")).toBeFocused();
  await expect(page.locator(".digit")).toHaveCount(0);
});

test("New asks first, and either keeps the game or gives it up", async ({ page }) => {
  const game = await CagesPage.open(page);
  await game.tap(0);
  await fromMenu(page, "New");
  await link(page, "Keep it for later").click();
  await button(page, "Continue").click();
  await expect(game.digit(0)).toBeVisible();
  await button(page, "Pause").click();
  await button(page, "New game").click();
  await button(page, "Give it up").click();
  await expect(page).toHaveTitle("Gridproof");
  await expect(page.getByText("Unfinished games")).toBeHidden();
});

test("a share link opens the same board in a fresh profile", async ({ page, host, freshPage }) => {
  const game = await CagesPage.start(page, 9, "Hard");
  await game.tap(game.open[0]);
  const url = await shared(page);
  expect(url).toBe(`${host.url}#${game.code}`);
  const friend = await freshPage();
  await friend.goto(url);
  expect(await codeOf(friend)).toBe(game.code);
  await expect(new CagesPage(friend).digit(game.open[0])).toBeHidden();
});

test("clues, digits and notes never overlap on a 9×9 at any size", async ({ page }) => {
  const game = await CagesPage.open(page, gridproof("generate cages --difficulty hard --seed 3"));
  for (const index of game.open.filter((index) => index % 4 === 0)) await game.tap(index);
  await page.keyboard.press("f");
  for (const size of SIZES) {
    await page.setViewportSize(size);
    const clashes = await page.locator(".cell:has(.clue)").evaluateAll(
      (cells) =>
        cells.filter((cell) => {
          const [clue, entry] = [...cell.children].map((part) => part.getBoundingClientRect());
          return clue.bottom > entry.top + 0.5 || clue.right > cell.getBoundingClientRect().right;
        }).length,
    );
    expect(clashes).toBe(0);
  }
});
