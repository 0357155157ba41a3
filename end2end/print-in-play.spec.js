import { expect, gridproof, test } from "./fixtures.js";
import { papersOf } from "./pages/paper.js";

test.use({ viewport: { width: 1440, height: 900 }, settings: { theme: "neon-city" } });

// What A4 and Letter both leave inside a browser's usual margins, upright and on its side.
const PAGES = [
  { width: 718, height: 980 },
  { width: 980, height: 718 },
];

for (const mode of ["cages", "match", "crossword", "chain", "circuit"]) {
  test(`the browser's Print gives a whole ${mode} board and no controls`, async ({ page }) => {
    await page.goto(`play/#${gridproof(`generate ${mode} --difficulty hard --seed 1`)}`);
    const board = page.locator("[data-board]");
    await expect(board).toBeVisible();
    expect(papersOf(await page.pdf({ format: "A4" }))).toEqual(["A4"]);
    await page.emulateMedia({ media: "print" });
    for (const size of PAGES) {
      await page.setViewportSize(size);
      await expect(board).toBeInViewport({ ratio: 1 });
      expect((await board.boundingBox()).width).toBeGreaterThan(400);
      await expect(page.locator("button:visible:not([data-board] *, .clue-lists *)")).toHaveCount(
        0,
      );
    }
    const shades = await board
      .locator(".cell")
      .evaluateAll((all) => all.map((it) => getComputedStyle(it).backgroundColor));
    if (["cages", "crossword"].includes(mode)) expect(new Set(shades).size).toBe(1);
    if (mode === "crossword") await expect(page.locator(".clue-lists button").last()).toBeVisible();
  });
}
