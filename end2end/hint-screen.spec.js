// What a player needs on the screen to check a hint, a lesson or the trainer.

import {
  MODES,
  SIZES,
  button,
  expect,
  fromMenu,
  gridproof,
  link,
  stored,
  test,
} from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";

const BOARD = "GP1KdXdSLoeUsziVTjydN0npLoJIL4r71htedh2";
const panel = (page) => page.getByRole("region", { name: "Hint" });
const cell = (page, index) => page.locator(`[data-cell="${index}"]`);
const dealt = (mode) => gridproof(`generate ${mode} --difficulty easy --seed 1`);
const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** Goes through a hint's steps, and returns their words. */
async function steps(page, check = async () => {}) {
  const said = [];
  await button(page, "Why?").click();
  for (;;) {
    await expect(panel(page)).toContainText(`Step ${said.length + 1} of`);
    said.push((await page.locator(".hint-words").innerText()).replaceAll("\u00a0", " "));
    await check(said.at(-1));
    if (!(await button(page, "Next").isVisible())) return said;
    await button(page, "Next").click();
  }
}

test("a mistake is followed to its dead end, with cages named and candidates drawn", async ({
  page,
}) => {
  const cages = await CagesPage.open(page, BOARD);
  for (const [row, column, digit] of "235 331 345 353 444 455 543 554 422".split(" "))
    await cages.tap((row - 1) * 6 + (column - 1), digit);
  await button(page, "Hint").click();
  await expect(panel(page)).toContainText("row 4, column 2 is wrong");
  const said = await steps(page, async (words) => {
    if (words.includes(" cage at ")) await expect(page.locator(".notes").first()).toBeVisible();
  });
  expect(said[0]).toMatch(/If the 2 were right: .* cage at row/);
  expect(said.at(-1)).toContain("the 2 at row 4, column 2 can't be right");
  await button(page, "Erase it").click();
  await expect(cages.digit(19)).toHaveCount(0);
});

test("a far dead end gives way to the steps that settle the cell, which leave no trace", async ({
  page,
}) => {
  const cages = await CagesPage.open(page, BOARD);
  await cages.tap(28, 2);
  await cages.tap(30, cages.wrongDigit(30));
  await page.keyboard.press("h");
  await expect(panel(page)).toContainText("Leave it out for now");
  await expect(panel(page)).toContainText("Any other wrong digit is hidden");
  const said = await steps(page, () => expect(cages.digit(30)).toHaveCount(0));
  expect(said.at(-1)).toContain("So row 5, column 5 can only be 4, not 2.");
  await expect(cages.cell(28)).toHaveAccessibleName(/4, put in by the hint/);
  await page.keyboard.press("Escape");
  await expect(page.locator(".cell:not(.given) .digit")).toHaveText([
    "2",
    String(cages.wrongDigit(30)),
  ]);
});

for (const mode of MODES) {
  for (const locale of ["en", "ar"]) {
    test.describe(locale, () => {
      test.use({ locale, settings: { practice: true } });
      test(`${mode} numbers its rows and columns while a hint shows`, async ({ page }) => {
        await page.goto(`./#${dealt(mode)}`);
        await expect(page.locator("[data-board]")).toBeVisible();
        const [columns, rows] = [".of-columns span", ".of-rows span"].map((it) => page.locator(it));
        await expect(columns.first()).toBeHidden();
        await page.keyboard.press("h");
        await expect(columns.first()).toHaveText("1");
        for (const size of SIZES) {
          await page.setViewportSize(size);
          for (const number of [columns.first(), columns.last(), rows.first(), rows.last()])
            await expect(number).toBeInViewport({ ratio: 0.95 });
          await expect(async () => {
            const [first, last, top] = await Promise.all(
              [columns.first(), columns.last(), rows.first()].map(async (it) =>
                middle(await it.boundingBox()),
              ),
            );
            expect(first.x).toBeLessThan(last.x);
            if (mode === "circuit") return;
            const corner = middle(await page.getByRole("gridcell").first().boundingBox());
            expect(Math.hypot(first.x - corner.x, top.y - corner.y)).toBeLessThan(2);
          }).toPass();
        }
      });
    });
  }
}

test("the trainer keeps its question after a wrong answer, and says when a chain is too long", async ({
  page,
}) => {
  test.slow();
  await page.goto("learn/#short-chain");
  await button(page, "Practise").click();
  const remark = page.locator(".remark");
  // Each answer that is right ends its position, so this goes on through the next.
  for (let tries = 0, said = ""; !said.includes("too long"); tries++) {
    expect(tries).toBeLessThan(200);
    await expect(button(page, "Show me")).toBeVisible();
    const pairs = await page.getByRole("gridcell", { name: /notes \d \d\./ }).all();
    const chosen = pairs[(tries >> 1) % pairs.length];
    const notes = (await chosen.getAttribute("aria-label")).match(/notes (\d) (\d)/);
    await chosen.click();
    await button(page, notes[1 + (tries % 2)]).click();
    if (await button(page, "Next position").isVisible()) {
      await button(page, "Next position").click();
      continue;
    }
    await expect(page.locator(".rule")).toContainText("choose a cell, then enter a note");
    await expect(remark).toBeVisible();
    said = await remark.innerText();
  }
});

for (const [step, index, digit, why] of [
  ["cages", 2, 1, "This 1 repeats the one at row 1, column 1"],
  ["cages/4", 5, 3, "With this 3, no digit is left for row 1, column 3"],
  ["crossword", 0, 7, "the answer to n + 5 = 17 is 12"],
]) {
  test(`the ${step} lesson shows why a digit is wrong`, async ({ page }) => {
    await page.goto(`learn/#${step}`);
    const rule = await page.locator(".rule").innerText();
    await cell(page, index).click();
    await button(page, String(digit)).click();
    await expect(page.locator(".rule")).toContainText(why);
    await cell(page, index === 0 ? 1 : 0).click();
    await expect(cell(page, index)).toHaveAttribute("data-next");
    await cell(page, index).click();
    await page.keyboard.press("Delete");
    await expect(page.locator(".rule")).toHaveText(rule);
  });
}

for (const [step, other, clue] of [
  ["cages/2", 8, ".clue"],
  ["crossword", 1, "small"],
]) {
  test(`the ${step} lesson's marker covers no clue`, async ({ page }) => {
    await page.goto(`learn/#${step}`);
    await cell(page, other).click();
    for (const size of SIZES) {
      await page.setViewportSize(size);
      const gap = () =>
        page.locator(".cell[data-next]").evaluate((marked, clue) => {
          const top = parseFloat(getComputedStyle(marked, "::after").top);
          const bottom = marked.querySelector(clue).getBoundingClientRect().bottom;
          return marked.getBoundingClientRect().top + top - bottom;
        }, clue);
      await expect.poll(gap).toBeGreaterThanOrEqual(2);
    }
  });
}

test.describe("a newcomer on a friend's link", () => {
  test.use({ newcomer: true });
  const games = async (page) => Object.keys(await stored(page)).filter((it) => /^game/.test(it));

  for (const mode of MODES) {
    test(`comes back to the ${mode} board from its lesson`, async ({ page }) => {
      await page.goto(`./#${dealt(mode)}`);
      await expect(page.locator("[data-board]")).toBeVisible();
      const [address, before] = [page.url(), await games(page)];
      await page.locator(".lesson-offer").click();
      await expect(button(page, "Skip")).toBeVisible();
      await page.reload();
      await button(page, "Skip").click();
      await expect(page).toHaveURL(address);
      await expect(button(page, "Pause")).toBeVisible();
      expect(before).toHaveLength(1);
      expect(await games(page)).toEqual(before);
    });
  }

  test("comes back at the lesson's end, to a pack's board too", async ({ page }) => {
    await page.goto(`./#${gridproof("pack --title Homework", BOARD)}/1`);
    await expect(page.locator("[data-board]")).toBeVisible();
    const address = page.url();
    await fromMenu(page, "How to play");
    await link(page, "Take the lesson").click();
    const back = button(page, "Back to your game");
    await expect(async () => {
      if (!(await back.isVisible())) await page.locator("[data-next]").click({ timeout: 1000 });
      await expect(back).toBeVisible({ timeout: 50 });
    }).toPass({ intervals: [50] });
    await back.click();
    await expect(page).toHaveURL(address);
    await expect(page.getByRole("heading", { name: "Homework" })).toBeVisible();
  });
});
