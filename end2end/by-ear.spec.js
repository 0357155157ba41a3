// Each game is won from what a screen reader is given: names, descriptions and live regions. The
// command line does the player's thinking, and is told only what was heard.

import { expect, gridproof, solve, test } from "./fixtures.js";
import { codeFor } from "./pages/circuit.js";

const PLACE = "[Rr]ow (\\d+), column (\\d+)";
const cellOf = (row, col) => [col - 1, row - 1];
const places = (text) =>
  [...text.matchAll(new RegExp(PLACE, "g"))].map(([, row, col]) => cellOf(row, col));

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The names of the cells, from the browser's own accessibility tree. */
async function cellNames(page) {
  await expect(page.getByRole("grid")).toBeVisible();
  const devtools = await page.context().newCDPSession(page);
  const { nodes } = await devtools.send("Accessibility.getFullAXTree");
  const cells = nodes.filter((node) => !node.ignored && node.role.value === "gridcell");
  return cells.map((cell) => cell.name.value);
}

/** Presses a key, and returns what is then said. */
async function hear(page, key, expected) {
  await press(page, key);
  const said = page.getByRole("status").filter({ hasText: expected }).first();
  return (await said.textContent()).trim();
}

const walkTo = (page, [col, row]) =>
  press(page, "Control+Home", ...Array(row).fill("ArrowDown"), ...Array(col).fill("ArrowRight"));
const open = (page, recipe) => page.goto(`./#${gridproof(`generate ${recipe} --seed 3`)}`);
const expectWin = (page, name = "Solved") =>
  expect(page.getByRole("dialog", { name })).toBeVisible();

test("Cage Puzzle", async ({ page }) => {
  await open(page, "cages --size 4 --difficulty hard");
  const cages = new Map();
  for (const name of await cellNames(page)) {
    const [here, , ...others] = places(name);
    const [, kind, target] =
      name.match(/(sum|difference|product|quotient) (\d+)/) ?? name.match(/(): (\d)/);
    const op = { sum: "+", difference: "-", product: "*", quotient: "/" }[kind] ?? "=";
    const cells = [here, ...others].sort();
    cages.set(String(cells), { op, target: Number(target), cells });
  }
  const { solution } = solve(
    JSON.stringify({ mode: "cages", size: 4, cages: [...cages.values()] }),
  );
  const cursor = page.getByRole("gridcell", { selected: true });
  for (
    let left = [...cages.values()].flatMap((it) => (it.op === "=" ? [] : it.cells)).length;
    left;
    left--
  ) {
    await press(page, "n");
    await expect(cursor).toHaveAccessibleName(/: empty/);
    const [[col, row]] = places(await cursor.getAttribute("aria-label"));
    await press(page, String(solution[row * 4 + col]));
  }
  await expectWin(page);
});

test("keys read a row, a column and a cage", async ({ page }) => {
  await page.goto(`./#${gridproof("convert --to code", "4:_a_7a5ba,a5a6d2m3s1m32s2")}`);
  await expect(page.getByRole("grid")).toBeVisible();
  await press(page, "1", "n", "2", "Shift+N", "n");
  expect(await hear(page, "r", "Row 1:")).toBe("Row 1: 1, 2, empty, empty. Missing 3 and 4.");
  expect(await hear(page, "l", "Column")).toBe(
    "Column 3: empty, empty, empty, empty. Missing 1, 2, 3 and 4.",
  );
  expect(await hear(page, "g", "Cage")).toBe(
    "Cage of 3 cells from row 1, column 2, sum 6. Row 1, column 2 is 2. Row 1, column 3 is empty. Row 2, column 3 is empty.",
  );
});

/** `ax + b = c`, from its words. */
function equation(words) {
  const signed = words.replaceAll("negative ", "-").replace("minus ", "plus -");
  const [, a, b, c] = signed.match(/(-?\d*) ?\b[xn] (?:plus (\S+) )?equals (-?\d+)/);
  return { a: Number({ "": 1, "-": -1 }[a] ?? a), b: Number(b ?? 0), c: Number(c) };
}

test("Equation Match", async ({ page }) => {
  await open(page, "match --difficulty easy");
  const edge = (words) => {
    if (!words.includes("equals")) return null;
    return words.startsWith("x equals") ? { x: equation(words).c } : equation(words);
  };
  const tiles = (await cellNames(page)).map((name) => {
    const [up, right, down, left] = name
      .split(/\. \w+: /)
      .slice(1)
      .map(edge);
    return { up, right, down, left };
  });
  const { solution } = solve(JSON.stringify({ mode: "match", size: 3, tiles }));
  expect(await hear(page, "r", "Top:")).toContain("does not fit");
  const order = [...solution.keys()];
  const cell = (index) => [index % 3, Math.floor(index / 3)];
  for (const [home, tile] of solution.entries()) {
    const from = order.indexOf(tile);
    if (from === home) continue;
    [order[from], order[home]] = [order[home], tile];
    for (const index of [from, home]) {
      await walkTo(page, cell(index));
      await press(page, "Enter");
    }
    if (home !== 3) continue;
    await walkTo(page, [0, 0]);
    expect(await hear(page, "r", "Top:")).toMatch(
      /^Tile \w\. Top: [^.]*, fits the rim\. Right: [^.]*, fits [^.]*\. Bottom: [^.]*, fits [^.]*\. Left: [^.]*, fits the rim\.$/,
    );
  }
  await expectWin(page);
});

test("Number Crossword", async ({ page }) => {
  await open(page, "crossword --difficulty easy");
  const cursor = page.getByRole("gridcell", { selected: true });
  const entries = (await cellNames(page)).flatMap((name) => name.match(/\d+ (Across|Down)/g) ?? []);
  for (
    let left = new Set(entries).size;
    left && (await page.getByRole("dialog").isHidden());
    left--
  ) {
    const name = await cursor.getAttribute("aria-label");
    const { a, b, c } = equation(name.split(". ")[1]);
    await press(page, "Home", ...String((c - b) / a));
    if (await page.getByRole("dialog").isHidden()) await press(page, "Enter");
  }
  await expectWin(page);
});

test("Chain Reaction", async ({ page }) => {
  await open(page, "chain --difficulty medium");
  const names = await cellNames(page);
  const [start, target] = [/(\d) grain/, /target (\d)/].map((it) =>
    names.map((name) => Number(name.match(it)[1])),
  );
  const { tally } = solve(JSON.stringify({ mode: "chain", cols: 4, rows: 4, start, target }));
  const differing = start.flatMap((count, at) => (count === target[at] ? [] : [[at % 4, at >> 2]]));
  expect(places(await hear(page, "d", "differ"))).toEqual(differing);
  for (const [at, taps] of tally.entries())
    for (let tap = 0; tap < taps; tap++) {
      await walkTo(page, [at % 4, at >> 2]);
      await hear(
        page,
        "Enter",
        new RegExp(`Row ${(at >> 2) + 1}, column ${(at % 4) + 1} has|cells have changed`),
      );
    }
  await expectWin(page);
});

const BOARD = {
  mode: "circuit",
  cols: 5,
  rows: 4,
  pairs: [
    [
      [0, 0],
      [4, 0],
    ],
    [
      [0, 3],
      [4, 2],
    ],
  ],
  components: [[2, 1]],
  gates: [{ cell: [2, 0], period: 6, on: 2, phase: 3 }],
};

test.describe("planning ahead", () => {
  test.use({ settings: { "plan-ahead": true } });

  test("Circuit", async ({ page }) => {
    await page.goto(`./#${codeFor(BOARD)}`);
    const board = page.getByRole("application");
    await expect(board).toBeFocused();
    await expect(board).toHaveAccessibleDescription(/^(\S+\s+){1,70}\S+$/);
    await expect(board).toHaveAccessibleDescription(/5 columns and 4 rows\. 2 pairs, 0 sparks/);
    const ends = places(await hear(page, "1", "joins"));
    const gate = await hear(page, "3", "A gate");
    const [on, period, wait] = gate
      .match(/for (\d+) of every (\d+) ticks; it turns on in (\d+)/)
      .slice(1)
      .map(Number);
    const heard = {
      mode: "circuit",
      cols: 5,
      rows: 4,
      pairs: [ends.slice(0, 2), ends.slice(2)],
      components: places(await hear(page, "4", "Components")),
      gates: [{ cell: places(gate)[0], on, period, phase: period - wait }],
    };
    const ARROWS = { "0,-1": "Up", "1,0": "Right", "0,1": "Down", "-1,0": "Left" };
    let [picked, head] = [0, undefined];
    for (const [action, ...rest] of solve(JSON.stringify(heard)).witness) {
      if (action === "hold") await press(page, "+");
      else if (action === "go")
        await press(page, `Arrow${ARROWS[rest[0].map((to, axis) => to - head[axis])]}`);
      else {
        if (rest[0] !== picked) await press(page, "Tab");
        picked = rest[0];
        if (String(rest[1]) !== String(heard.pairs[picked][0])) await press(page, "x");
      }
      head = rest.at(-1) ?? head;
    }
    await press(page, "Enter");
    await expectWin(page, "Gold");
  });
});

test("exploring stops Circuit's clock, and draws nothing", async ({ page }) => {
  await page.clock.install();
  await page.goto(`./#${codeFor(BOARD)}`);
  await expect(page.getByRole("application")).toBeFocused();
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, "ArrowRight", "e");
  await page.clock.runFor(5000);
  expect(await hear(page, "ArrowRight", "A gate")).toMatch(
    /^row 1, column 3\. .* turns on in 3 ticks\.$/i,
  );
  await hear(page, "ArrowDown", "row 2, column 3. Component.");
  await press(page, "Control+Home");
  await hear(page, "ArrowRight", "Circle's wire is planned here.");
  await hear(page, "2", "There are no sparks.");
  await hear(page, "Escape", "Circle, row 1, column 2");
  await page.clock.runFor(700);
  await hear(page, "i", "Tick 2.");
});
