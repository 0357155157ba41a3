import { button, codeOf, expect, finish, gridproof, MODES, solve, test } from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";
import { CircuitPage, codeFor } from "./pages/circuit.js";
import { CrosswordPage } from "./pages/crossword.js";

const message = (page) => page.locator(".message");
const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

/** Shift+H makes a hint's move. */
async function winByHints(page) {
  await expect(async () => {
    for (let times = 0; times < 12; times++) await page.keyboard.press("Shift+H", { delay: 15 });
    await expect(finish(page)).toBeVisible({ timeout: 1 });
  }).toPass({ intervals: [0], timeout: 90_000 });
}

test.describe("an Expert board", () => {
  test.use({ settings: { practice: true, "cages-size": 6, "circuit-size": 8 } });
  for (const mode of MODES) {
    test(`of ${mode} is dealt, and the next is ready before it is asked for`, async ({ page }) => {
      await page.addInitScript(() => {
        const post = Worker.prototype.postMessage;
        window.deals = [];
        Worker.prototype.postMessage = function (message) {
          if (message.job === "generate") window.deals.push(JSON.parse(message.request));
          post.call(this, message);
        };
      });
      await page.goto(`${mode}/`);
      await page.getByRole("radio", { name: "Expert" }).check();
      await button(page, "Start").click();
      await expect(page.locator(".play-name .badge")).toHaveText("Expert");
      const deals = () =>
        page.evaluate(() => window.deals.filter((it) => it.recipe.difficulty === "expert"));
      await expect.poll(async () => (await deals()).length).toBe(2);
      const boards = (await deals()).map(({ recipe, seed }) =>
        gridproof(`generate ${mode} --difficulty expert --size ${recipe.size} --seed ${seed}`),
      );
      expect(await codeOf(page)).toBe(boards[0]);
      await winByHints(page);
      if (mode !== "circuit")
        await expect(finish(page)).toContainText(mode === "cages" ? "178" : "400");
      await button(page, "Play again").click();
      await expect.poll(() => codeOf(page)).toBe(boards[1]);
    });
  }
});

test("a size that Expert lacks gives way to its usual one, and comes back", async ({ page }) => {
  await page.goto("cages/");
  const radio = (name) => page.getByRole("radio", { name });
  await radio("4×4").check();
  await radio("5×5").check();
  await radio("Expert").check();
  await expect(radio("5×5")).toHaveCount(0);
  await expect(radio("9×9")).toBeChecked();
  await radio("Easy").check();
  await expect(radio("5×5")).toBeChecked();
});

test("hidden operators show a target alone, and stay for the next board", async ({ page }) => {
  await page.goto("cages/");
  await page.getByRole("switch", { name: "Hidden operators" }).check();
  const cages = await CagesPage.pick(page, 4);
  for (const clue of await page.locator(".cages .clue").allTextContents())
    expect(clue).toMatch(/^\d+$/);
  await expect(cages.cell(cages.open[0])).toHaveAccessibleName(/operator hidden, target \d/);
  await cages.winByPointer();
  await button(page, "Play again").click();
  await expect(finish(page)).toBeHidden();
  expect(gridproof("convert --to json", await codeOf(page))).toContain('"op":"?"');
});

test.describe("the solver's tools", () => {
  test.use({ settings: { "fill-by-cages": true } });
  const notes = (cages, index) => cages.cell(index).locator(".notes");
  const noted = async (cages, index) =>
    (await notes(cages, index).textContent()).replace(/\D/g, "");

  test("a struck combination stays out of filled notes, and survives a reload", async ({
    page,
  }) => {
    const cages = await CagesPage.open(page);
    await button(page, "Combos").click();
    await cages.cell(0).click();
    await expect(page.locator(".combination")).toHaveText(["1+4", "2+3"]);
    await button(page, "1+4").click();
    await page.reload();
    await expect(button(page, "1+4")).toHaveAttribute("aria-pressed", "true");
    await press(page, "f");
    await expect(message(page)).toContainText("row, column and cage");
    expect(await noted(cages, 0)).toBe("23");
    await press(page, "Control+z", "Control+z");
    await expect(button(page, "1+4")).toHaveAttribute("aria-pressed", "false");
  });

  test("cells are selected by keys, by dragging and by taps, noted together and added up", async ({
    page,
  }) => {
    const cages = await CagesPage.open(page);
    const chosen = page.locator(".chosen");
    await cages.cell(0).click();
    await press(page, "Shift+ArrowRight");
    await expect(message(page)).toHaveText("2 cells: sum 2 to 8.");
    await press(page, "2", "3");
    await expect(message(page)).toHaveText("2 cells: sum 4 to 6.");
    expect([await noted(cages, 0), await noted(cages, 1)]).toEqual(["23", "23"]);
    await press(page, "Shift+ArrowRight", "Shift+ArrowRight");
    await expect(message(page)).toHaveText("4 cells: sum 10.");
    await press(page, "Backspace", "Escape");
    await expect(page.locator(".notes, .chosen")).toHaveCount(0);

    await cages.cell(4).hover();
    await page.mouse.down();
    for (const cell of [5, 9]) await cages.cell(cell).hover();
    await page.mouse.up();
    await expect(chosen).toHaveCount(3);
    await cages.cell(15).click();
    await expect(chosen).toHaveCount(0);

    await button(page, "Tools").click();
    await button(page, "Select").click();
    for (const cell of [3, 12, 7, 12]) await cages.cell(cell).click();
    await button(page, "4").click();
    await expect(page.locator(".chosen .notes")).toHaveCount(2);
    await button(page, "Select").click();
    await cages.winByPointer();
  });

  test("a checkpoint is returned to, after a reload too, and Redo goes on from it", async ({
    page,
  }) => {
    const cages = await CagesPage.open(page);
    await press(page, "Shift+K");
    await expect(message(page)).toHaveText("No checkpoint is set.");
    await cages.tap(0);
    await press(page, "k", "t");
    for (const cell of [1, 2]) await cages.tap(cell);
    await page.reload();
    await button(page, "Return").click();
    await expect(message(page)).toHaveText("Back at the checkpoint, 2 moves undone.");
    await expect(page.locator(".cages .digit")).toHaveCount(1);
    await button(page, "Redo").click();
    await expect(page.locator(".cages .digit")).toHaveCount(2);
  });
});

test("a crossnumber is dealt from the picker, noted, hinted and won", async ({ page }) => {
  await page.goto("crossword/");
  await page.getByLabel("Style").selectOption({ index: 1 });
  await expect(page.getByLabel("Topic")).toHaveCount(0);
  await page.getByRole("radio", { name: "Medium" }).check();
  await button(page, "Start").click();
  const board = await new CrosswordPage(page).ready();
  expect(board.board.size).toBe(6);
  const firstClue = gridproof("solve", board.code).match(/Across at \S+: (.*)/)[1];
  await expect(page.locator(".current-clue .sum")).toHaveText(firstClue.replace(/[[\]]/g, ""));
  const first = board.proof.solution.findIndex((digit) => digit !== null);
  await board.cell(first).click();
  await press(page, "Shift+Digit0", "p", "7", "p");
  await page.reload();
  await expect(board.cell(first)).toHaveAccessibleName(/notes 0 7/);
  await expect(board.cell(first).locator(".notes")).toHaveText("07");
  await press(page, "h");
  await expect(page.locator(".hint-panel")).toContainText("Which numbers can it be?");
  await press(page, "h");
  await expect(page.locator(".hint-panel")).toContainText("that leaves");
  await press(page, "Escape");
  await board.winByPointer();
  await button(page, "Play again").click();
  await expect(finish(page)).toBeHidden();
  expect(gridproof("convert --to json", await codeOf(page))).toContain('"clues"');
});

test("crossnumbers and Expert boards go on worksheets and into packs", async ({ page }) => {
  await page.goto("print/");
  await page.getByRole("radio", { name: "Number Crossword" }).check();
  await page.getByRole("radio", { name: "Expert" }).check();
  await page.getByLabel("Style").selectOption({ index: 1 });
  await page.getByLabel("How many").fill("2");
  await page.locator(".print-form > .button").click();
  await expect(page.locator(".for-pupil").first()).toContainText("every answer meets its clue");
  const boards = gridproof("convert --to json", page.url().split("#")[1].split("&")[0]).split("\n");
  expect(boards.map((board) => [JSON.parse(board).size, solve(board).verdict])).toEqual(
    Array(2).fill([9, "solved"]),
  );
  await button(page, "Open as a pack").click();
  await expect(page).toHaveURL(/packs/);
  await page.goto(`${page.url()}/1`);
  await expect(page.locator("[data-board]")).toBeVisible();
  await winByHints(page);
});

test.describe("Circuit's timeline", () => {
  test.use({ settings: { "plan-ahead": true } });

  test("shows what the plan would come to, and changes nothing", async ({ page }) => {
    const gates = [{ cell: [2, 0], period: 8, on: 4, phase: 0 }];
    const code = codeFor({
      mode: "circuit",
      cols: 5,
      rows: 3,
      pairs: [
        [
          [0, 0],
          [4, 0],
        ],
      ],
      gates,
    });
    const circuit = await CircuitPage.open(page, code);
    const slider = page.getByRole("slider", { name: "Timeline" });
    await circuit.press(...Array(4).fill("ArrowRight"), "]");
    await expect(slider).toHaveAttribute("aria-valuetext", /has reached row 1, column 2/);
    await circuit.press("]");
    await expect(slider).toHaveAttribute("aria-valuetext", /has shorted at row 1, column 3/);
    await expect(page.locator(".short")).toHaveCount(1);
    await circuit.press("+", "+");
    await expect(page.locator(".short")).toHaveCount(0);
    await slider.fill("6");
    await expect(slider).toHaveAttribute("aria-valuetext", /has locked/);
    await expect(page.locator(".gate.is-on")).toHaveCount(0);
    await expect(finish(page)).toBeHidden();
    await button(page, "Start").click();
    await expect(slider).toBeDisabled();
    await expect(page.locator(".gate.is-on")).toHaveCount(1);
    await page.clock.runFor(2100);
    await expect(finish(page)).toContainText("Gold");
  });
});

test("the second campaign follows the first", async ({ page }) => {
  await page.goto("levels/");
  await expect(page.getByRole("heading", { name: "Second campaign: Expert" })).toBeVisible();
  await page.getByRole("button", { name: /31\. Fork in the Road/ }).click();
  expect(await codeOf(page)).toBe(gridproof("levels --campaign 2").split("\n")[0]);
});
