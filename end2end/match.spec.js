import { SIZES, button, expect, gridproof, readout, test } from "./fixtures.js";
import { MatchPage } from "./pages/match.js";

const marks = (page) => page.locator("[data-board] :is(.correct, .wrong)");

test("a 5×5 is won by pointer on a phone", async ({ page }) => {
  const game = await MatchPage.start(page, "Hard");
  await expect(page.getByRole("gridcell")).toHaveCount(25);
  await game.winByPointer();
});

test("is won by keyboard", async ({ page }) => {
  const game = await MatchPage.start(page);
  await game.winByKeyboard();
});

test("the first pick is enlarged, and can be put down", async ({ page }) => {
  const game = await MatchPage.open(page);
  const picked = page.locator("[aria-selected]");
  await game.cell(1).click();
  await expect(page.locator(".edges button > span")).toHaveText([
    "x = −8",
    "x = −9",
    "3x − 4 = 20",
    "8x − 3 = 37",
  ]);
  await expect(game.cell(1)).toHaveAccessibleName(/tile B. top: x equals negative 8. right: /);
  await expect(picked).toHaveCount(1);
  await game.press("Escape");
  await expect(picked).toHaveCount(0);
  await game.swap(2, 2);
  await expect(picked).toHaveCount(0);
  await expect(button(page, "Undo")).toBeDisabled();
});

test("a tile is dragged with a mouse, and one let go off the board stays", async ({ page }) => {
  const game = await MatchPage.open(page);
  await game.cell(0).dragTo(game.cell(12));
  await game.expectTile(12, 0);
  await game.expectTile(0, 12);
  await game.cell(1).dragTo(page.locator(".message"));
  await game.expectTile(1, 1);
  await expect(page.locator("[aria-selected], .carried")).toHaveCount(0);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  async function finger(page) {
    const session = await page.context().newCDPSession(page);
    return (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  test("a tile is dragged on the whole board, and taps still pick", async ({ page }) => {
    const [game, touch] = [await MatchPage.open(page), await finger(page)];
    await button(page, "Overview").tap();
    await expect(game.cell(24)).toBeInViewport({ ratio: 0.99 });
    await touch("touchStart", await game.centre(0));
    for (const index of [5, 10]) await touch("touchMove", await game.centre(index));
    await expect(game.cell(10)).toHaveClass(/landing/);
    await touch("touchEnd");
    await game.expectTile(10, 0);
    await game.cell(1).tap();
    await game.cell(2).tap();
    await game.expectTile(2, 1);
  });

  test("a slide pans a large board, and swaps nothing", async ({ page }) => {
    const [game, touch] = [await MatchPage.open(page), await finger(page)];
    await expect(game.cell(24)).not.toBeInViewport();
    const { x, y } = await game.centre(18);
    const steps = [30, 60, 120, 180, 240].map((by) =>
      touch.bind(null, "touchMove", { x: x - by, y: y - by }),
    );
    await Promise.all([touch("touchStart", { x, y }), steps.shift()()]);
    for (const step of steps) await step();
    await touch("touchEnd");
    await expect(game.cell(24)).toBeInViewport({ ratio: 0.99 });
    await expect(page.locator(".beyond")).toHaveClass("beyond up left");
    await expect(button(page, "Undo")).toBeDisabled();
  });

  test("a held tile is dragged, and pans the board at its edge", async ({ page }) => {
    const [game, touch] = [await MatchPage.open(page), await finger(page)];
    const { y } = await game.centre(0);
    await touch("touchStart", await game.centre(0));
    await expect(game.cell(0)).toHaveClass(/carried/);
    for (let step = 0; step < 16; step++) await touch("touchMove", { x: 345 + (step % 2), y });
    await expect(game.cell(4)).toHaveClass(/landing/);
    await touch("touchEnd");
    await game.expectTile(4, 0);
  });

  test("a jot takes its equation's place, goes with its tile, and is not judged", async ({
    page,
  }) => {
    const game = await MatchPage.open(page);
    await game.cell(1).tap();
    await button(page, "Jot the answer to 3 x minus 4 equals 20").tap();
    for (const key of ["−", "1", "7", "Erase", "2"]) await button(page, key).tap();
    await expect(page.locator(".pad [role=status]")).toHaveText("x = −12");
    await button(page, "Done").tap();
    await expect(game.jots(1)).toHaveText(["−12"]);
    await expect(game.cell(1)).not.toContainText("3x − 4");
    await expect(game.cell(1)).toHaveAccessibleName(
      /bottom: 3 x minus 4 equals 20, jotted negative 12/,
    );
    // The tile was put down, so this tap picks another.
    await game.cell(0).tap();
    await game.expectTile(0, 0);
    await game.cell(1).tap();
    await expect(game.jots(0)).toHaveText(["−12"]);
    await expect(readout(page, "Mistakes")).toHaveText("0");
  });
});

test("jots and a pin are typed, undone, and kept by a reload and a second tab", async ({
  page,
}) => {
  const game = await MatchPage.open(page);
  await game.press("ArrowRight", "j", "8", "j", "-", "5", "Enter", "p");
  await expect(page.locator("#speech")).toContainText("Tile B is pinned.");
  await game.press("j", "9", "Escape");
  await page.reload();
  await expect(game.jots(1)).toHaveText(["8", "−5"]);
  await expect(game.cell(1)).toHaveAccessibleName(/tile B, pinned\. /);

  const second = new MatchPage(await page.context().newPage());
  await second.page.goto(page.url());
  await expect(second.jots(1)).toHaveText(["8", "−5"]);
  await second.press("Control+z", "Control+z");
  await expect(second.jots(1)).toHaveText(["8"]);
  await page.bringToFront();
  await expect(game.jots(1)).toHaveText(["8"]);
  await expect(page.locator(".pinned")).toHaveCount(0);
  await game.walkTo(1);
  await game.press("j", "Backspace", "Enter");
  await expect(game.jots(1)).toHaveCount(0);
});

test("a pinned tile stays put, until it is unpinned or a hint moves it", async ({ page }) => {
  const game = await MatchPage.open(page);
  await game.cell(0).click();
  await button(page, "Pin").click();
  await expect(button(page, "Pin")).toHaveAttribute("aria-pressed", "true");
  await game.swap(1, 0);
  await expect(page.locator(".message")).toContainText("Tile A is pinned.");
  await game.cell(0).dragTo(game.cell(1));
  await game.cell(1).dragTo(game.cell(0));
  await game.expectTile(0, 0);
  await game.press("Shift+H");
  await game.expectTile(0, game.proof.solution[0]);
  await expect(page.locator(".pinned")).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(game.cell(0)).toHaveClass(/pinned/);
  await button(page, "Pin").click();
  await game.swap(0, 1);
  await game.expectTile(1, 0);
});

test("the keyboard's cursor stays in view on a board that pans", async ({ page }) => {
  const game = await MatchPage.open(page);
  for (const index of [3, 24, 20, 0, 18]) {
    await game.walkTo(index);
    await expect(game.cell(index)).toBeInViewport({ ratio: 0.99 });
  }
  await game.press("z");
  await expect(game.cell(0)).toBeInViewport({ ratio: 0.99 });
  await game.press("Control+End", "z");
  await expect(game.cell(0)).not.toBeInViewport();
  await expect(game.cell(24)).toBeInViewport({ ratio: 0.99 });
});

test("only Check marks edges, and a failed one is one mistake", async ({ page }) => {
  const game = await MatchPage.open(page);
  for (const [from, to] of game.swaps.slice(0, 2)) await game.swap(from, to);
  await expect(marks(page)).toHaveCount(0);
  await expect(readout(page, "Mistakes")).toHaveText("0");
  await button(page, "Check").click();
  await expect(readout(page, "Mistakes")).toHaveText("1");
  await expect(marks(page)).toHaveCount(80);
  await expect(game.cell(0)).toHaveAccessibleName(/right: [^.]*, correct/);
  await expect(page.getByRole("gridcell", { name: ", wrong" }).first()).toBeVisible();
  // Two corners have two seams each, and a seam is marked on both its sides.
  await game.swap(0, 24);
  await expect(marks(page)).toHaveCount(72);
});

test("a hint swaps a tile home, and Undo and Redo outlast a reload", async ({ page }) => {
  const game = await MatchPage.open(page);
  await game.cell(7).click();
  await button(page, "Hint").click();
  await button(page, "Why?").click();
  const home = Number(await page.locator('[data-hint="target"]').getAttribute("data-cell"));
  const tile = game.proof.solution[home];
  await expect(page.locator(".hint-panel")).toContainText(
    `tile ${String.fromCharCode(65 + tile)},`,
  );
  await game.press("h");
  await game.expectTile(home, tile);
  await expect(page.locator("[aria-selected]")).toHaveCount(0);
  await page.reload();
  await game.expectTile(home, tile);
  await button(page, "Undo").click();
  await game.expectTile(home, home);
  await game.press("Control+y");
  await game.expectTile(home, tile);
});

test("the largest board is whole at every size, with a tile picked", async ({ page }) => {
  const game = await MatchPage.open(page);
  await game.cell(0).click();
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await game.expectWhole();
  }
});

/** The labels that are under 11 px, squeezed, out of their wedge, or on other lettering. */
const faults = (page) =>
  page.locator("[data-cell] svg").evaluateAll((tiles) =>
    tiles.flatMap((tile) => {
      const texts = [...tile.querySelectorAll("text")].map((text) => {
        const [size, y] = ["font-size", "y"].map((name) => Number(text.getAttribute(name)));
        const [matrix, { x, width }] = [text.getScreenCTM(), text.getBBox()];
        // The corners of its digits, which leave out the line's leading.
        const corners = [x, x + width].flatMap((x) =>
          [y, y - 0.72 * size].map((y) => new DOMPoint(x, y).matrixTransform(matrix)),
        );
        const free = text.cloneNode(true);
        free.removeAttribute("textLength");
        text.after(free);
        const squeeze = width / free.getBBox().width;
        free.remove();
        return { text, corners, squeeze, pixels: size * Math.hypot(matrix.a, matrix.b) };
      });
      const overlap = (a, b) =>
        ["x", "y"].every((axis) => {
          const [one, other] = [a, b].map(({ corners }) => corners.map((it) => it[axis]));
          return Math.min(...one) < Math.max(...other) && Math.min(...other) < Math.max(...one);
        });
      return texts.flatMap((it) => {
        const wedge = it.text.closest(".equation, .answer")?.querySelector(".wedge");
        const isIn = (point) =>
          wedge.isPointInFill(point.matrixTransform(wedge.getScreenCTM().inverse()));
        const found = {
          small: it.pixels < 10.995,
          squeezed: it.squeeze < 0.97,
          outside: wedge && !it.corners.every(isIn),
          overlapping: texts.some((other) => other !== it && overlap(it, other)),
        };
        return Object.keys(found).flatMap((fault) =>
          found[fault] ? `${it.text.textContent}: ${fault}` : [],
        );
      });
    }),
  );

test("no label is small, squeezed or overlapping, on the largest boards at any size", async ({
  page,
}) => {
  const boards = [
    "hard",
    "expert",
    ...["fractions", "brackets", "both-sides", "tables"].map((it) => `expert --topic ${it}`),
  ].map((kind) =>
    JSON.parse(gridproof(`generate match --difficulty ${kind} --seed 1 --format json`)),
  );
  const long = structuredClone(boards[0]);
  long.tiles[1].down = { equation: "1000003x − 4000 + 17(x + 100) − 250 = 7997610" };
  long.tiles[1].left = { a: 123456789012, b: 1, c: 617283945061 };
  for (const board of [...boards, long]) {
    await page.goto("about:blank");
    await MatchPage.open(page, board);
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await expect.poll(() => faults(page)).toEqual([]);
    }
  }
});

test("a phone holds a Medium board whole, and a desktop has every label level", async ({
  page,
}) => {
  const medium = await MatchPage.start(page, "Medium");
  await expect(medium.cell(15)).toBeInViewport({ ratio: 0.99 });
  await expect(button(page, "Overview")).toBeHidden();
  expect(await faults(page)).toEqual([]);
  await page.setViewportSize(SIZES[2]);
  await MatchPage.start(page, "Hard");
  const tilts = (all) => all.filter((text) => text.getScreenCTM().b !== 0).length;
  await expect.poll(() => page.locator("[data-board] text").evaluateAll(tilts)).toBe(0);
});
