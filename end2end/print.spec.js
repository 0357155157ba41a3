import { button, expect, fromMenu, gridproof, link, solve, test, throughDoor } from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";
import { CrosswordPage } from "./pages/crossword.js";
import { MatchPage } from "./pages/match.js";
import { boardsOf, packOf } from "./pages/packs.js";
import { makeTwoSheets, PAPERS, papersOf } from "./pages/paper.js";
import { scan } from "./pages/print.js";

test.use({
  deviceScaleFactor: 3,
  viewport: { width: 800, height: 900 },
  settings: { theme: "neon-city" },
});

const choose = (page, group, name) =>
  page.getByRole("group", { name: group }).getByRole("radio", { name, exact: true }).check();

async function make(page, game, size, count) {
  await choose(page, "Game", game);
  await choose(page, "Size", `${size}×${size}`);
  await page.getByLabel("How many").fill(String(count));
  await button(page, "Make worksheets").click();
  await expect(page.locator(".sheet figure")).toHaveCount(2 * count);
}

const printedPages = async (page) => papersOf(await page.pdf({ preferCSSPageSize: true }));

test("Enter in a field makes the worksheets", async ({ page }) => {
  await page.goto("print/");
  await page.getByLabel("Title").fill("Monday");
  await page.keyboard.press("Enter");
  await expect(page.locator(".sheet h2").first()).toHaveText("Monday");
  await page.getByLabel("How many").fill("1");
  await page.keyboard.press("Enter");
  await expect(page.locator(".sheet figure")).toHaveCount(2);
});

test("an addition-only set prints with its answers apart, and its link and QR code open its pack", async ({
  page,
}) => {
  await page.goto("./");
  await throughDoor(page, "Worksheets");
  await button(page, "−").click();
  await page.getByLabel("Title").fill("Sums <1>");
  await make(page, "Cage Puzzle", 5, 7);
  await expect(page.locator(".sheet h2")).toHaveText(["Sums <1>", "Sums <1>", "Sums <1>: answers"]);
  await expect(page.locator(".sheet").first()).toContainText("NameDate");
  await expect(page.locator(".sheet").first()).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(page.locator(".sheet text").first()).toHaveCSS("fill", "rgb(0, 0, 0)");
  await expect(page.locator(".sheet text", { hasText: /[−×÷]/ })).toHaveCount(0);
  expect(await printedPages(page)).toEqual(Array(3).fill("A4"));
  await choose(page, "Boards to a page", "2");
  await choose(page, "Paper", "Letter");
  expect(await printedPages(page)).toEqual(Array(5).fill("Letter"));

  const sheets = await page.locator(".sheets").innerHTML();
  await page.reload();
  await expect.poll(() => page.locator(".sheets").innerHTML()).toBe(sheets);

  const url = await scan(page, 3);
  const answer = await page
    .locator(".sheet figure")
    .last()
    .locator("text.middle")
    .allTextContents();
  expect(answer.map(Number)).toEqual(solve(boardsOf(url)[6]).solution);
  await page.goto(url);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Sums <1>");
  await expect(page.getByText("0 of 7 solved")).toBeVisible();
});

test("a pack prints its boards for paper, with a code for each sheet if it is long", async ({
  page,
}) => {
  const pack = packOf(["chain", "cages --size 9 --count 12", "match"]);
  await page.goto(`./#${pack}`);
  await link(page, "Print").click();
  await expect(page.locator(".sheet figcaption")).toHaveText(
    Array.from({ length: 14 }, (_, index) => String(index + 1)),
  );
  expect(boardsOf(await scan(page, 1))).toEqual(boardsOf(pack).slice(4, 8));
});

test("four small boards of four games share a sheet, under their tasks and the pack's note", async ({
  page,
}) => {
  const parts = [
    "cages --size 4",
    "match --difficulty easy",
    "crossword --difficulty easy",
    "chain",
  ];
  const pack = packOf(parts, "--title Week --note <b>Due_Friday</b>");
  await page.goto(`print/#${pack}&answers`);
  await page.getByLabel("Add the answers").check();
  const [puzzles, answers] = [0, 1].map((index) => page.locator(".sheet").nth(index));
  await expect(puzzles.locator(".tasks p")).toHaveText([
    /^1: Put/,
    /^2: Cut/,
    /^3: Solve/,
    /^4: Each/,
  ]);
  await expect(puzzles).toContainText("<b>Due_Friday</b>");
  await expect(puzzles.locator("text.set")).toHaveText(Array(9).fill("2"));
  const { taps, tally } = solve(boardsOf(pack)[3]);
  await expect(puzzles).toContainText(`Taps: ${taps}`);
  await expect(puzzles.locator(".taps")).toHaveCount(0);
  await expect(answers.locator(".taps")).toHaveText(tally.filter(Boolean).map(String));
  expect(await printedPages(page)).toEqual(["A4", "A4"]);
});

test("Circuits are made and printed, and their answers are packed", async ({ page }) => {
  await page.goto("print/");
  await make(page, "Circuit", 6, 16);
  await expect(page.locator(".sheet:has(.answers)")).toHaveCount(1);
  await expect(page.locator(".boards:not(.answers) .wire")).toHaveCount(0);
  await expect(page.locator(".answers .wire")).toHaveCount(16 * 3);
});

test("nothing on a page is under 9 pt, at the most boards that it is offered", async ({ page }) => {
  const parts = [
    ...[4, 6, 7, 9].map((size) => `cages --difficulty hard --size ${size}`),
    ...["easy", "hard", "expert"].flatMap((tier) =>
      ["chain", "circuit"].map((mode) => `${mode} --difficulty ${tier}`),
    ),
    ...["easy", "medium", "hard"].flatMap((tier) =>
      ["match", "crossword"].flatMap((mode) =>
        ["", " --topic mixed"].map((topic) => `${mode} --difficulty ${tier}${topic}`),
      ),
    ),
  ];
  await page.setViewportSize({ width: 820, height: 1200 });
  for (const paper of PAPERS) {
    await page.goto(`print/#${packOf(parts.map((part) => `${part} --count 3`))}&answers`);
    await choose(page, "Paper", paper);
    await page.getByLabel("Add the answers").check();
    await page.getByRole("group", { name: "Boards to a page" }).getByRole("radio").last().check();
    await page.emulateMedia({ media: "print" });
    const points = await page.locator(".sheet text").evaluateAll((all) =>
      all.map((text) => {
        const { a, b } = text.getScreenCTM();
        return parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b) * 0.75;
      }),
    );
    expect(Math.min(...points)).toBeGreaterThanOrEqual(9);
    await page.emulateMedia({ media: "screen" });
  }
});

test("tiles are offered only as many to a page as stay legible", async ({ page }) => {
  await page.goto("print/");
  for (const [game, mode, size, offered] of [
    ["Equation Match", "match", 5, "1"],
    ["Equation Match", "match", 4, "12"],
  ]) {
    await make(page, game, size, 2);
    await expect(page.getByRole("group", { name: "Boards to a page" }).locator("div")).toHaveText(
      offered,
    );
    expect(
      JSON.parse(gridproof("convert --to json", boardsOf(await scan(page, 0))[0])),
    ).toMatchObject({
      mode,
      size,
    });
  }
  await page.getByLabel("How many").fill("101");
  await button(page, "Make worksheets").click();
  await expect(page.getByText("a whole number from 1 to 100")).toBeVisible();
});

test("a sheet takes one page, whichever paper the printer has", async ({ page }) => {
  for (const chosen of PAPERS) {
    await page.goto("print/");
    await page.evaluate(makeTwoSheets, chosen);
    for (const format of PAPERS) {
      const pages = papersOf(await page.pdf({ format }));
      expect.soft(pages, `${chosen} sheets on ${format}`).toEqual([format, format]);
    }
  }
});

test("a phone previews the page in miniature, and prints it at full size", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto("print/");
  await page.evaluate(makeTwoSheets, "A4");
  const widthOf = async (selector) => (await page.locator(selector).first().boundingBox()).width;
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect((await widthOf(".qr")) / (await widthOf(".sheet"))).toBeCloseTo(31.5 / 210);
  await page.emulateMedia({ media: "print" });
  expect(((await widthOf(".qr")) / 96) * 25.4).toBeCloseTo(31.5, 1);
});

test("the board in play can be printed", async ({ page, host }) => {
  const { code } = await CagesPage.open(page);
  await fromMenu(page, "Print");
  await expect(page.locator(".sheet")).toHaveCount(1);
  expect(await scan(page, 0)).toBe(`${host.url}#${code}`);
});

/** Wins a fixed board, so that it prints with its answer. */
async function printBoard(page, Page, board) {
  const game = await Page.open(page, board);
  await game.winByKeyboard();
  const { code } = game;
  await page.goto(`print/#${code}`);
  const figures = page.locator(".sheet figure");
  await expect(figures).toHaveCount(2);
  return {
    board: JSON.parse(gridproof("convert --to json", code)),
    solution: solve(code).solution,
    puzzle: figures.first().locator(".drawing"),
    answer: figures.last().locator(".drawing"),
  };
}

test.describe("a printed puzzle shows no answer", () => {
  test("a Cage Puzzle has one clue to a cage, and nothing else", async ({ page }) => {
    const hard = gridproof("generate cages --difficulty hard --seed 1");
    const { board, solution, puzzle, answer } = await printBoard(page, CagesPage, hard);
    await expect(puzzle.locator("text")).toHaveCount(board.cages.length);
    await expect(puzzle.locator("text.middle:not(.bold)")).toHaveCount(0);
    await expect(answer.locator("text.middle")).toHaveText(solution.map(String));
  });

  test("a Number Crossword has empty cells", async ({ page }) => {
    const { board, solution, puzzle, answer } = await printBoard(page, CrosswordPage);
    const digits = solution.filter((digit) => digit !== null).map(String);
    await expect(puzzle.locator(".square")).toHaveCount(digits.length);
    await expect(puzzle.locator("text.middle")).toHaveCount(0);
    await expect(puzzle.locator("text:not(.bold)")).toHaveText(board.entries.map(() => /n.* = /));
    await expect(answer.locator("text.middle")).toHaveText(digits);
  });

  test("Equation Match has its tiles as they were dealt", async ({ page }) => {
    const { solution, puzzle, answer } = await printBoard(page, MatchPage);
    const letters = (order) => order.map((tile) => String.fromCharCode(65 + tile));
    const dealt = [...solution.keys()];
    expect(solution).not.toEqual(dealt);
    await expect(puzzle.locator("text.bold")).toHaveText(letters(dealt));
    await expect(answer.locator("text.bold")).toHaveText(letters(solution));
  });
});

test.describe("before any script has run", () => {
  test.use({ javaScriptEnabled: false });

  test("the form is on the page", async ({ page }) => {
    await page.goto("print/", { waitUntil: "load" });
    await expect(page.getByRole("radio", { name: "6×6" })).toBeChecked();
    await expect(page.getByLabel("How many")).toHaveValue("6");
  });
});
