import {
  SIZES,
  button,
  codeOf,
  expect,
  gridproof,
  paste,
  shared,
  solve,
  stored,
  test,
} from "./fixtures.js";

const report = (page) => page.locator(".report");
const cell = (page, index) => page.locator(`[data-cell="${index}"]`);
const mode = (page) => page.getByRole("combobox", { name: "Mode" });
const asJson = (text) => JSON.parse(gridproof("convert --to json", text));
const asCode = (text) => gridproof("convert --to code", text);

const KEEN = "4:_a_7a5ba,a5a6d2m3s1m32s2";

async function open(page, name) {
  await page.goto("editor/");
  await mode(page).selectOption({ label: name.split(" ")[0] });
  await expect(page.getByRole("grid", { name })).toBeVisible();
}

async function load(page, text) {
  await button(page, "Load").click();
  await page.getByRole("textbox").fill(text);
  await page.getByRole("dialog").getByRole("button", { name: "Load" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

async function drag(page, indices) {
  for (const [step, index] of indices.entries()) {
    const box = await cell(page, index).boundingBox();
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
    if (step === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** A walk over a cage's cells that never leaves it, going back on itself at dead ends. */
function walk(cells) {
  const left = new Set(cells);
  const visit = (here) => {
    left.delete(here);
    const touches = ([col, row]) => Math.abs(col - here[0]) + Math.abs(row - here[1]) === 1;
    const onward = (next) => (left.has(next) && touches(next) ? [...visit(next), here] : []);
    return [here, ...cells.flatMap(onward)];
  };
  return visit(cells[0]);
}

const clueOf = ({ target, op }) => `${target}${op === "=" ? "" : op}`;

async function expectShared(page, freshPage, board) {
  const url = await shared(page);
  expect(asJson(url)).toEqual(board);
  const friend = await freshPage();
  await friend.goto(url);
  expect(asJson(await codeOf(friend))).toEqual(board);
}

test.describe("Cage Puzzle", () => {
  test("a 6×6 is copied by dragging and typing, graded and shared", async ({ page, freshPage }) => {
    const code = gridproof("generate cages --size 6 --difficulty hard --seed 3");
    const board = asJson(code);
    await open(page, "Cage Puzzle");
    for (const cage of board.cages) {
      await drag(
        page,
        walk(cage.cells).map(([col, row]) => 6 * row + col),
      );
      await page.keyboard.type(clueOf(cage).replace("*", "x"));
    }
    await button(page, "Verify").click();
    await expect(report(page)).toContainText(/Grade\s*Hard/);
    await expectShared(page, freshPage, board);
    await button(page, "Test play").click();
    expect(await codeOf(page)).toBe(code);
    await page.goBack();
    await expect(cell(page, 0)).toHaveAccessibleName(/row 1, column 1: (cage of|given)/);
  });

  test("a puzzle is copied by keyboard alone", async ({ page }) => {
    const board = asJson(KEEN);
    await open(page, "Cage Puzzle");
    await button(page, "Size: less").focus();
    await press(page, "Enter", "Enter", "Home");
    const arrows = { "1,0": "Right", "-1,0": "Left", "0,1": "Down", "0,-1": "Up" };
    for (const cage of board.cages) {
      const path = walk(cage.cells);
      await page.keyboard.press("Enter");
      await expect(cell(page, 4 * path[0][1] + path[0][0])).toBeFocused();
      for (const [step, [col, row]] of path.slice(1).entries())
        await press(page, `Shift+Arrow${arrows[[col - path[step][0], row - path[step][1]]]}`);
      await page.keyboard.type(clueOf(cage));
    }
    await button(page, "Verify").press("Enter");
    await expect(page.locator(".code")).toHaveText(asCode(KEEN));
  });

  test("taps and the pad build a cage, and Verify names what is missing", async ({ page }) => {
    const tap = async (...names) => {
      for (const name of names) await button(page, name).click();
    };
    await open(page, "Cage Puzzle");
    await tap("Grow");
    await cell(page, 3).click();
    await expect(report(page)).toContainText("touches the cage");
    await cell(page, 1).click();
    await cell(page, 6).click();
    await tap("Verify");
    await expect(report(page)).toContainText("the cage at row 1, column 1 has no clue");
    await tap("1", "3", "Erase", "2", "Verify");
    await expect(report(page)).toContainText("has no sign");
    await tap("÷");
    await expect(report(page)).toContainText("take two cells");
    await tap("×", "Share");
    await expect(report(page)).toContainText("the cell at row 1, column 3 is in no cage");
    await expect(cell(page, 6)).toHaveAccessibleName(
      "row 2, column 1: cage of 3 cells from row 1, column 1, product 12",
    );
    await cell(page, 2).click();
    await tap("7");
    await expect(report(page)).toContainText("A given must be 1 to 6, not 7");
    await tap("4");
    await expect(cell(page, 2)).toHaveAccessibleName(/given 4/);
  });

  test("a drag that cuts a cage splits it, and one Undo mends it", async ({ page }) => {
    await open(page, "Cage Puzzle");
    await drag(page, [6, 8]);
    await page.keyboard.type("11+");
    await drag(page, [1, 13]);
    await expect(cell(page, 7)).toHaveAccessibleName(/3 cells from row 1, column 2, no clue/);
    await expect(cell(page, 8)).toHaveAccessibleName(/1 cell from row 2, column 3, no clue/);
    await page.reload();
    await button(page, "Undo").click();
    await expect(cell(page, 8)).toHaveAccessibleName(/3 cells from row 2, column 1, sum 11/);
    await button(page, "Undo").click();
    await expect(cell(page, 8)).toHaveAccessibleName(/3 cells from row 2, column 1, no clue/);
  });

  test("an ambiguous puzzle shows two solutions, and neither it nor an impossible one gets a code", async ({
    page,
  }) => {
    await open(page, "Cage Puzzle");
    await load(page, "3:f_6,a6a6a6");
    await button(page, "Share").click();
    await expect(report(page)).toContainText("ambiguous");
    const [first, second] = solve("3:f_6,a6a6a6").solutions;
    for (const [index, digit] of first.entries())
      await expect(cell(page, index)).toHaveAccessibleName(
        digit === second[index]
          ? RegExp(`${digit} in both`)
          : RegExp(`Differs: ${digit} in one solution, ${second[index]} in the other`),
      );
    await cell(page, 0).click();
    await page.keyboard.type("7");
    await expect(page.locator(".differs")).toHaveCount(0);
    await button(page, "Share").click();
    await expect(report(page)).toContainText("impossible");
    await expect(page.locator(".code")).toHaveCount(0);
  });
});

test.describe("Chain Reaction", () => {
  test("a start is painted, the target tapped, and the board shared", async ({
    page,
    freshPage,
  }) => {
    await open(page, "Chain Reaction");
    await button(page, "Rows: less").click();
    await drag(page, [4, 6]);
    await button(page, "1 grain").click();
    await cell(page, 0).click();
    await button(page, "Verify").click();
    await expect(report(page)).toContainText("the target is the same as the start");
    await button(page, "Tap").click();
    await cell(page, 5).click();
    await cell(page, 11).click();
    await button(page, "Verify").click();
    await expect(report(page)).toContainText(/Shortest route\s*2 taps/);
    await expect(page.locator(".route")).toHaveText(["1", "2"]);
    await expect(cell(page, 5)).toHaveAccessibleName(
      "row 2, column 2: start 3, target 2. Route tap 1",
    );
    await expectShared(page, freshPage, {
      mode: "chain",
      cols: 4,
      rows: 3,
      start: [1, 0, 0, 0, 3, 3, 3, 0, 0, 0, 0, 0],
      target: [2, 1, 1, 0, 0, 2, 0, 1, 1, 1, 1, 1],
    });
  });

  test("both layers are typed, and a target out of reach gets no code", async ({ page }) => {
    await open(page, "Chain Reaction");
    await cell(page, 0).focus();
    await page.keyboard.type(`${"3".repeat(16)}t${"0".repeat(16)}`);
    await expect(cell(page, 15)).toHaveAccessibleName("row 4, column 4: start 3, target 0");
    await button(page, "Share").press("Enter");
    await expect(report(page)).toContainText("No number of taps can reach the target");
    await expect(page.locator(".code")).toHaveCount(0);
  });
});

test("a code picks its editor, which is remembered, and each mode keeps its draft", async ({
  page,
}) => {
  await page.goto(`editor/#${asCode(KEEN)}`);
  await expect(mode(page)).toHaveValue("cages");
  await mode(page).selectOption("chain");
  await expect(mode(page)).toBeFocused();
  await page.reload();
  await expect(mode(page)).toHaveValue("chain");
  await mode(page).selectOption("cages");
  await button(page, "Verify").click();
  await expect(page.locator(".code")).toHaveText(asCode(KEEN));
});

test("drafts that can't be read are each kept aside", async ({ page }) => {
  await open(page, "Cage Puzzle");
  await cell(page, 0).press("4");
  const draft = (await stored(page))["draft:cages"];
  const bad = [draft.replace('"version":1', '"version":2'), draft.replace('"4"', '"<img>"')];
  for (const text of bad) {
    await page.evaluate((text) => localStorage.setItem("gridproof:draft:cages", text), text);
    await page.reload();
    await expect(page.getByText("It is kept aside")).toBeVisible();
  }
  expect(await stored(page)).toMatchObject({
    "draft:cages:unreadable": bad[0],
    "draft:cages:unreadable-2": bad[1],
  });
});

test("each editor fits the screen, with controls of 44 px", async ({ page }) => {
  for (const name of ["Cage Puzzle", "Chain Reaction"]) {
    await open(page, name);
    for (const size of SIZES) {
      await page.setViewportSize(size);
      for (const control of await page.locator(".editor :is(button, select, .board)").all()) {
        const { x, y, width, height } = await control.boundingBox();
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
        expect(x + width).toBeLessThanOrEqual(size.width);
        expect(y + height).toBeLessThanOrEqual(size.height);
      }
    }
  }
});

test("one 81-cell cage is refused or left unverified, in the editor and when pasted", async ({
  page,
}) => {
  const cells = Array.from({ length: 81 }, (_, index) => [index % 9, Math.floor(index / 9)]);
  const board = (target) =>
    JSON.stringify({ mode: "cages", size: 9, cages: [{ op: "+", target, cells }] });
  const slowly = { timeout: 60_000 };
  await open(page, "Cage Puzzle");
  await load(page, board(405));
  await button(page, "Verify").click();
  await expect(report(page)).toContainText("ambiguous");
  // Every Latin square adds up to 405, but the search can't see that.
  await load(page, board(406));
  await button(page, "Verify").click();
  await expect(report(page)).toContainText("too hard to check", slowly);
  await expect(page.locator(".verdict")).toHaveCount(0);
  await page.goto("./");
  await paste(page, board(406));
  await expect(page.locator(".error")).toContainText("too hard to check", slowly);
});
