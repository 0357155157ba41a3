// Playwright needs its own build of Firefox, so Puppeteer drives the stock one.

import { stat } from "node:fs/promises";
import puppeteer from "puppeteer-core";
import { DIST, expect, gridproof, ONE_FILE, test as base } from "./fixtures.js";
import { walkMainPaths } from "./pages/main-paths.js";
import { MOVES } from "./pages/moves.js";
import { makeTwoSheets, PAPERS, papersOf } from "./pages/paper.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  page: async ({}, use) => {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: process.env.FIREFOX,
    });
    await use(await browser.newPage());
    await browser.close();
  },
});

test.skip(!process.env.FIREFOX, "Firefox is not installed");

for (const place of ["a host", "the one file"]) {
  test(`every mode is dealt, played and saved in Firefox, from ${place}`, async ({
    page,
    host,
  }) => {
    test.slow();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    for (const [index, [mode, keys]] of Object.entries(MOVES).entries()) {
      await page.goto(place === "a host" ? host.url : ONE_FILE);
      await page.waitForSelector("[data-ready]");
      const today = await page.evaluate(() => new Date().toLocaleDateString("sv"));
      await page.locator(`.section .daily:nth-child(${index + 1})`).click();
      const board = await (await page.waitForSelector(`[data-board=${mode}]`)).boundingBox();
      expect(Math.min(board.width, board.height)).toBeGreaterThan(150);

      await page.focus(`[data-board][tabindex], [data-board] [tabindex="0"]`);
      for (const key of keys) await page.keyboard.press(key);
      const key = `gridproof:game:${gridproof(`generate ${mode} --daily ${today}`)}`;
      await expect
        .poll(() => page.evaluate((key) => JSON.parse(localStorage.getItem(key)).played, key))
        .toBeGreaterThan(0);
    }
    expect(errors).toEqual([]);
  });
}

test("the one file's main paths work in Firefox", async ({ page }) => {
  await page.goto(ONE_FILE);
  const copy = await walkMainPaths({
    run: (script, argument) => page.evaluate(script, argument),
    reload: () => page.reload(),
  });
  expect(copy).toBe((await stat(`${DIST}/gridproof.html`)).size);
});

test("Firefox prints a sheet to a page, whichever paper the printer has", async ({
  page,
  host,
}) => {
  for (const chosen of PAPERS) {
    await page.goto(`${host.url}print/`);
    await page.evaluate(makeTwoSheets, chosen);
    for (const format of PAPERS) {
      const pages = papersOf(await page.pdf({ format }));
      expect.soft(pages, `${chosen} sheets on ${format}`).toEqual([format, format]);
    }
  }
});
