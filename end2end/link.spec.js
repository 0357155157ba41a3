// A link on a first visit: what it fetches, and the picture that stands in for its board.

import { readFileSync, readdirSync } from "node:fs";
import {
  DIST,
  MODES,
  SIZES,
  button,
  codeOf,
  expect,
  fromMenu,
  gridproof,
  link,
  test,
} from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";
import { MOVES } from "./pages/moves.js";
import { hold } from "./pages/network.js";

const still = (page) => page.locator("#still .board");
const open = (page, code) => page.goto(`./#${code}`, { waitUntil: "commit" });
const BOARDS = [...MODES, "crossword --difficulty expert", "crossword --style crossnumber"];

for (const board of BOARDS) {
  test(`${board} is drawn before the app comes, and goes live in the same place`, async ({
    freshPage,
  }) => {
    const code = gridproof(`generate ${board} --seed 1`);
    for (const [index, viewport] of SIZES.entries()) {
      const page = await freshPage({ viewport, locale: ["de", "ar", "en"][index] });
      const release = await hold(page, "app_bg.wasm");
      await open(page, code);
      await expect(still(page).locator("svg")).toBeVisible();
      const before = await still(page).boundingBox();
      release();
      await expect(page.locator("[data-board]")).toBeVisible();
      await expect(still(page)).toHaveCount(0);
      const after = await page.locator("#app .board").boundingBox();
      for (const side of ["x", "y", "width", "height"])
        expect(Math.abs(after[side] - before[side]), `${side} at ${viewport.width}`).toBeLessThan(
          1,
        );
      await page.context().close();
    }
  });
}

test.describe("for a newcomer", () => {
  test.use({ newcomer: true });

  test("the offer of a lesson moves nothing, and the progress is real", async ({ page }) => {
    const release = await hold(page, "app_bg.wasm");
    await open(page, gridproof("generate cages --seed 1"));
    const progress = page.locator("#still progress");
    await expect(progress).toHaveAccessibleName("Loading");
    // All but the main wasm, which is about two fifths of it.
    await expect.poll(() => progress.evaluate((it) => it.value)).toBeGreaterThan(0.5);
    expect(await progress.evaluate((it) => it.value)).toBeLessThan(0.7);
    const before = await still(page).boundingBox();
    release();
    await expect(page.locator(".lesson-offer")).toBeVisible();
    expect(await page.locator("#app .board").boundingBox()).toEqual(before);
  });
});

for (const mode of MODES) {
  test(`a link to ${mode} is played with its own worker, chunks and words`, async ({
    page,
    host,
  }) => {
    const asked = new Set();
    host.files["*"] = (body, file) => (asked.add(file.replace(/^release-\w+\//, "")), body);
    await hold(page, "release-*/en.txt");
    await page.setViewportSize(SIZES[2]);
    await open(page, gridproof(`generate ${mode} --seed 1`));
    await codeOf(page);
    for (const key of MOVES[mode]) await page.keyboard.press(key);
    await expectNoIds(page);
    for (const name of mode === "circuit" ? ["Pause", "Menu"] : ["How to play", "Pause", "New"]) {
      if (["Pause", "Menu"].includes(name)) await button(page, name).click();
      else await fromMenu(page, name);
      await expect(page.getByRole("dialog")).toBeVisible();
      await expectNoIds(page);
      await page.keyboard.press("Escape");
    }
    const named = (start) => [...asked].filter((file) => file.startsWith(start)).sort();
    expect(named("worker-")).toEqual([`worker-${mode}.wasm`, "worker-hints.wasm"].sort());
    expect(named("split_")).toEqual([expect.stringContaining(mode), "split_play.wasm"]);
  });
}

/** A message that the app lacks is shown as its id. */
async function expectNoIds(page) {
  const release = readdirSync(DIST).find((name) => name.startsWith("release-"));
  const ids = readFileSync(`${DIST}/${release}/en.txt`, "utf8").match(/^\w+-[\w-]+(?= =)/gm);
  const words = new Set((await page.locator("body").ariaSnapshot()).match(/[\w-]+/g));
  expect(ids.filter((id) => words.has(id))).toEqual([]);
}

test("a hint and another screen wait for their words", async ({ page, host }) => {
  let isCut = true;
  host.files["*"] = (body, file) => (isCut && /^release-\w+\/en/.test(file) ? undefined : body);
  await open(page, gridproof("generate cages --seed 1"));
  await codeOf(page);
  await page.keyboard.press("h");
  await expect(page.getByText("The solver could not run")).toBeVisible();
  await link(page, "Lobby").click();
  await expect(page.getByRole("alert")).toContainText("could not load");
  isCut = false;
  await button(page, "Retry").click();
  await button(page, "Continue").click();
  await codeOf(page);
  await page.keyboard.press("h");
  await expect(page.locator(".hint-words")).toContainText(/Look/);
  await expectNoIds(page);
});

/** Notes in `window.wasDrawn` whether a still has ever been on the page. */
function watchForStill() {
  const note = () => (window.wasDrawn ||= Boolean(document.getElementById("still")));
  new MutationObserver(note).observe(document, { childList: true, subtree: true });
}

test("a board with two solutions is never drawn", async ({ page }) => {
  await page.addInitScript(watchForStill);
  await open(page, gridproof("convert --to code", "3:f_6,a6a6a6"));
  await expect(page.locator(".error")).toContainText("more than one solution");
  expect(await page.evaluate(() => window.wasDrawn)).toBe(false);
});

test("a saved game is not shown as a new board", async ({ page }) => {
  const game = await CagesPage.open(page);
  await game.tap(game.open[0]);
  await page.goto("about:blank");
  await page.addInitScript(watchForStill);
  await open(page, game.code);
  await expect(game.digit(game.open[0])).toBeVisible();
  expect(await page.evaluate(() => window.wasDrawn)).toBe(false);
});

test("a host may give the wasm no type", async ({ page, host }) => {
  host.files["*"] = (body, file, response) => {
    if (!file.endsWith(".wasm")) return body;
    response.writeHead(200, { "content-type": "application/octet-stream" }).end(body);
  };
  await (await CagesPage.open(page)).winByKeyboard();
});
