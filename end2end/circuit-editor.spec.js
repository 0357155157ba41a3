import {
  SIZES,
  button,
  expect,
  finish,
  gridproof,
  link,
  shared,
  stored,
  test,
} from "./fixtures.js";
import { CircuitPage, Surface, freeze, levelCodes } from "./pages/circuit.js";

const report = (page) => page.locator(".report");

async function open(page) {
  await page.goto("editor/");
  await expect(page.getByRole("application")).toBeVisible();
  return new Surface(page);
}

async function load(page, text) {
  await button(page, "Load").click();
  await page.getByRole("textbox").fill(text);
  await page.getByRole("dialog").getByRole("button", { name: "Load" }).click();
}

async function verified(page) {
  await button(page, "Verify").click();
  return JSON.parse(gridproof("convert --to json", await page.locator(".code").textContent()));
}

const DRAWN = {
  mode: "circuit",
  cols: 5,
  rows: 6,
  pairs: [
    [
      [0, 0],
      [4, 0],
    ],
    [
      [0, 3],
      [4, 3],
    ],
  ],
  components: [[2, 1]],
  sparks: [
    {
      waypoints: [
        [2, 2],
        [2, 4],
        [3, 4],
      ],
      phase: 1,
    },
  ],
  gates: [{ cell: [1, 0], period: 7, on: 4, phase: 6 }],
};

test("a board drawn by pointer is shared, and won in a fresh profile", async ({
  page,
  freshPage,
}) => {
  const editor = await open(page);
  const press = async (...names) => {
    for (const name of names) await button(page, name).click();
  };
  await press("Columns: less");
  await editor.tap([0, 0], [4, 0]);
  await editor.drag([0, 3], [2, 3], [4, 3]);
  await press("Chip");
  await editor.drag([2, 1], [3, 1]);
  await press("Erase");
  await editor.tap([3, 1]);
  await press("Spark");
  await editor.drag([2, 2], [2, 4], [4, 4], [3, 4]);
  await press("Gate");
  await editor.tap([1, 0]);
  await press("Period: less", "On for: more", "Phase: less", "Timing");
  await editor.tap([2, 3]);
  await press("Phase: more");
  expect(await verified(page)).toEqual(DRAWN);
  const { par, detour, holds, routes } = JSON.parse(
    gridproof("grade --json", JSON.stringify(DRAWN)),
  );
  const figures = [`${par} ticks`, `${detour}`, `${holds}`, new RegExp(`% of ${routes}$`)];
  await expect(report(page).locator("dd")).toHaveText(figures);

  const other = await freshPage();
  await (await CircuitPage.open(other, await shared(page))).winByDragging();
  await expect(finish(other).getByRole("heading")).toHaveText("Gold");
});

test("the keyboard alone draws the same board", async ({ page }) => {
  const editor = await open(page);
  const activate = (name) => button(page, name).press("Enter");
  const names = {
    u: "ArrowUp",
    r: "ArrowRight",
    d: "ArrowDown",
    l: "ArrowLeft",
    ".": "Enter",
    x: "Delete",
    e: "Escape",
  };
  const type = async (keys) => {
    await editor.board.focus();
    await editor.press(...[...keys.replaceAll(" ", "")].map((key) => names[key] ?? key));
  };
  await activate("Columns: less");
  await type(".rrrr. lllldddd u.rrrr. 2 uul.x l. 3 d.dd.r.e");
  await expect(page.locator("#speech")).toContainText("row 5, column 4. A spark patrols");
  await activate("Phase: more");
  await type("4 lluuuu.");
  for (const name of ["Period: less", "On for: more", "Phase: less"]) await activate(name);
  expect(await verified(page)).toEqual(DRAWN);
});

test("the draft and its undo outlast a test play and a reload", async ({ page }) => {
  const editor = await open(page);
  await editor.drag([0, 0], [5, 0]);
  await button(page, "Chip").click();
  await editor.drag([1, 1], [2, 1], [3, 1]);
  await button(page, "Test play").click();
  const circuit = await new CircuitPage(page).ready();
  await circuit.drag([0, 0], [5, 0]);
  await link(page, "Editor").click();
  await page.reload();
  expect((await verified(page)).components).toHaveLength(3);
  await button(page, "Undo").click();
  await expect(page.locator(".code")).toHaveCount(0);
  expect((await verified(page)).components).toHaveLength(0);
  await editor.press("Control+y");
  expect((await verified(page)).components).toHaveLength(3);
});

test("a refusal gives its cause, and no code", async ({ page }) => {
  const editor = await open(page);
  const corridor = {
    mode: "circuit",
    cols: 4,
    rows: 3,
    pairs: [
      [
        [0, 0],
        [3, 0],
      ],
    ],
    components: [
      [0, 1],
      [1, 1],
      [2, 1],
      [3, 1],
    ],
  };
  const gates = [1, 2].map((col) => ({ cell: [col, 0], period: 2, on: 1, phase: 0 }));
  for (const [board, cause] of [
    [null, "pairs must be 1 to 12, not 0"],
    ["A.B\n...\nB.A", "no way to join"],
    [JSON.stringify({ ...corridor, gates }), "no timing is safe"],
  ]) {
    if (board) await load(page, board);
    await button(page, "Share").click();
    await expect(report(page).getByText(cause)).toBeVisible();
    await expect(page.locator(".code")).toHaveCount(0);
  }
  await editor.tap([1, 1]);
  await expect(report(page).getByText("A component is in the way")).toBeVisible();
  await load(page, "4:_a_7a5ba,a5a6d2m3s1m32s2");
  await expect(page.getByRole("dialog")).toContainText("for Cage Puzzle, not Circuit");
});

test("Preview sets the hazards in motion", async ({ page }) => {
  await page.clock.install();
  await open(page);
  await load(page, JSON.stringify(DRAWN));
  const count = page.locator(".gate-count");
  await expect(count).toHaveText("1");
  await freeze(page);
  await button(page, "Preview").click();
  await page.clock.runFor(700);
  await expect(count).toHaveText("3");
  await button(page, "Preview").click();
  await expect(count).toHaveText("1");
});

test("a damaged draft is kept aside", async ({ page }) => {
  const editor = await open(page);
  await page.evaluate(() => localStorage.setItem("gridproof:draft:circuit", '{"steps":[{"co'));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("kept aside");
  await editor.drag([0, 0], [5, 0]);
  expect((await stored(page))["draft:circuit:unreadable"]).toBe('{"steps":[{"co');
});

test("a level opens in the editor, with everything in view at every size", async ({ page }) => {
  await page.goto(`editor/#${levelCodes().at(-1)}`);
  await button(page, "Verify").click();
  await expect(page.locator(".code")).toHaveText(levelCodes().at(-1));
  for (const size of SIZES) {
    await page.setViewportSize(size);
    for (const part of [
      page.getByRole("application"),
      button(page, "Undo"),
      button(page, "Share"),
    ]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test("a patrol dragged across a corner keeps to rows and columns", async ({ page }) => {
  const editor = await open(page);
  await editor.drag([0, 0], [5, 0]);
  await button(page, "Spark").click();
  await editor.stroke("touch", [1, 2], [2, 2], [3, 3], [3, 4]);
  expect(JSON.stringify((await verified(page)).sparks[0].waypoints)).toBe("[[1,2],[3,2],[3,4]]");
});
