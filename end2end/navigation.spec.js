// The router's history, and what a screen leaves behind.

import { codeOf, expect, gridproof, link, test, throughDoor } from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";

const heading = (page) => page.getByRole("heading", { level: 1 });

test("reload, Back and Forward keep their places", async ({ page, host }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Difficulty of Cage Puzzle" }).click();
  await expect(page).toHaveURL(`${host.url}cages/`);
  await expect(heading(page)).toBeFocused();
  const { code } = await CagesPage.pick(page, 4);
  await page.reload();
  expect(await codeOf(page)).toBe(code);
  await page.goBack();
  await expect(page).toHaveTitle("Cage Puzzle · Gridproof");
  await page.goBack();
  await expect(page).toHaveTitle("Gridproof");
  await page.goForward();
  await page.goForward();
  expect(await codeOf(page)).toBe(code);
  await page.goto("play/");
  expect(await codeOf(page)).toBe(code);
});

test("the address follows a link to a screen that Back has just left", async ({ page }) => {
  await page.goto("./");
  // The editor takes the code out of its address, in place.
  await page.evaluate(
    (href) =>
      document.body.appendChild(Object.assign(document.createElement("a"), { href })).click(),
    `editor/#${gridproof("generate chain --seed 1")}`,
  );
  await expect(page).toHaveURL(/editor\/$/);
  await page.goBack();
  await throughDoor(page, "Editor");
  await expect(page).toHaveURL(/editor\/$/);
});

test("after Forward, a link adds one entry to the history", async ({ page, host }) => {
  await page.goto("./");
  await link(page, "Settings").click();
  await expect(heading(page)).toHaveText("Settings");
  await page.goBack();
  await expect(heading(page)).toHaveText("Gridproof");
  await page.goForward();
  await link(page, "Lobby").click();
  await expect(page).toHaveURL(host.url);
  await page.goBack();
  await expect(heading(page)).toHaveText("Settings");
});

test("a new fragment is a new screen, and Back brings the old one", async ({ page }) => {
  const first = await CagesPage.open(page);
  await first.tap(first.open[0]);
  const other = gridproof("generate cages --size 5 --seed 1");
  await page.evaluate((code) => (location.hash = code), other);
  await expect(page.getByRole("gridcell")).toHaveCount(25);
  expect(await codeOf(page)).toBe(other);
  await page.goBack();
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await expect(first.digit(first.open[0])).toBeVisible();
});

test("a screen that has been left is no longer subscribed to anything", async ({ page }) => {
  // The worst case, and the only steady one: JavaScript's collector never frees anything of the wasm's.
  await page.addInitScript(() => delete window.FinalizationRegistry);
  await CagesPage.open(page, gridproof("generate cages --size 9 --seed 1"));
  await link(page, "Lobby").click();
  /** Goes between the lobby and the board, and returns the size of the wasm's memory. */
  const memoryAfter = (visits) =>
    page.evaluate(async (visits) => {
      const press = async (selector) => {
        while (!document.querySelector(selector)) await new Promise((go) => setTimeout(go));
        document.querySelector(selector).click();
      };
      for (let visit = 0; visit < visits; visit++) {
        await press(".saved-link");
        await press(".play-head a");
      }
      const app = await import(window.gridproof.assetUrl("app.js"));
      return (await app.default()).memory.buffer.byteLength;
    }, visits);
  const settled = await memoryAfter(20);
  // Each clue follows a setting, so a visit that stayed on its list would keep some 10 KB.
  // The router's history and the listeners' empty shells keep about 1 KB.
  expect((await memoryAfter(120)) - settled).toBeLessThanOrEqual(256 * 1024);
});

test("a move changes only its own cell, and what its cage's others say of it", async ({ page }) => {
  const game = await CagesPage.open(page, gridproof("generate cages --size 9 --seed 1"));
  const cell = game.open[0];
  await game.cell(cell).click();
  await page.evaluate(() => {
    window.changed = { drawn: new Set(), spoken: new Set() };
    const note = ({ target, attributeName }) =>
      window.changed[attributeName === "aria-label" ? "spoken" : "drawn"].add(
        Number(target.closest("[data-cell]")?.dataset.cell),
      );
    new MutationObserver((records) => records.forEach(note)).observe(
      document.querySelector("[data-board]"),
      { subtree: true, childList: true, attributes: true },
    );
  });
  await page.keyboard.press(String(game.solution[cell]));
  await expect(game.digit(cell)).toBeVisible();
  const changed = (kind) => page.evaluate((kind) => [...window.changed[kind]].sort(), kind);
  const cage = JSON.parse(gridproof("convert --to json", game.code))
    .cages.map(({ cells }) => cells.map(([col, row]) => row * 9 + col))
    .find((cells) => cells.includes(cell));
  expect(await changed("drawn")).toEqual([cell]);
  expect(await changed("spoken")).toEqual(cage.sort());
});
