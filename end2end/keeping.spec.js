// Nobody's work is lost, and nothing is said to be kept that is not.

import { readFileSync } from "node:fs";
import { button, expect, finish, fromMenu, gridproof, link, stored, test } from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";
import { ChainPage } from "./pages/chain.js";
import { fillStorage, importFile, send } from "./pages/storage.js";

const digits = (page) => page.locator(".cell .digit");
const sample = (name) => readFileSync(new URL(`../tests/released/2/${name}`, import.meta.url));

test("a board played two ways is two games, and each opens and outlasts a reload", async ({
  page,
  freshPage,
}) => {
  const other = await freshPage();
  const there = await CagesPage.open(other);
  for (let cell = 0; cell < 9; cell++) await there.tap(cell);
  const here = await CagesPage.open(page);
  for (const cell of [14, 15]) await here.tap(cell);
  await expect(await send(page, other)).toContainText("Both are kept");

  await CagesPage.open(other);
  await expect(digits(other)).toHaveCount(9);
  await expect(other.locator(".toast")).toContainText("another game of this board");
  await there.toLobby();
  await expect(other.locator(".saved")).toHaveText([/9 moves/, /2 moves/]);
  await other.getByRole("link", { name: /2 moves/ }).click();
  await there.tap(13);
  await other.reload();
  await expect(digits(other)).toHaveCount(3);

  await there.toLobby();
  await other.getByRole("button", { name: /^Give up.*3 moves/ }).click();
  await button(other, "Give it up").click();
  await expect(other.locator(".saved")).toHaveCount(1);
  expect(Object.keys(await stored(other)).filter((key) => /^results/.test(key))).toEqual([]);
});

test("a board lost here and won elsewhere opens as the win", async ({ page, freshPage, host }) => {
  const other = await freshPage();
  await (await CagesPage.open(other)).winByPointer();
  // Only its result is left, as after three more games.
  await other.goto("./");
  await other.evaluate(() => {
    for (const key of Object.keys(localStorage))
      if (/:game:/.test(key)) localStorage.removeItem(key);
  });
  host.files["config.json"] = JSON.stringify({ timeAttackSeconds: 60 });
  await page.clock.install();
  const game = await CagesPage.open(page);
  await game.tap(0);
  await page.clock.fastForward("02:00");
  await expect(finish(page)).toBeVisible();
  await send(other, page);
  await page.goto(`./#${game.code}`);
  await expect(page.getByText("You solved this board on")).toBeVisible();
  await button(page, "Retry").click();
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await expect(finish(page)).toHaveCount(0);
});

test("a board opened in the editor leaves the titled draft as it was", async ({ page }) => {
  const board = (size) => gridproof(`generate cages --size ${size} --seed 1`);
  await page.goto(`editor/#${board(3)}`);
  await button(page, "Drafts").click();
  await page.getByLabel("Title of this draft").fill("Mine");
  await page.goto(`editor/#${board(4)}`);
  await page.reload();
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await button(page, "Drafts").click();
  await button(page, "Mine").click();
  await expect(page.getByRole("gridcell")).toHaveCount(9);
});

test("giving up refills no hints", async ({ page, host }) => {
  host.files["config.json"] = JSON.stringify({ maxHintsPerGame: 2 });
  const game = await CagesPage.open(page);
  await button(page, "Hint (2)").click();
  await expect(button(page, "Why?")).toBeVisible();
  await game.toLobby();
  await page.getByRole("button", { name: /^Give up/ }).click();
  await button(page, "Give it up").click();
  await CagesPage.open(page);
  await expect(button(page, "Hint (1)")).toBeVisible();
});

test("last night's daily, reset and won after midnight, counts for its own day", async ({
  page,
}) => {
  await page.clock.setFixedTime("2027-02-03T23:55");
  await page.goto("./");
  await button(page, "Chain Reaction daily").click();
  const game = await new ChainPage(page).ready();
  await page.getByRole("gridcell").first().click();
  await page.clock.setFixedTime("2027-02-04T08:00");
  await fromMenu(page, "Reset");
  await page.getByRole("dialog").getByRole("button", { name: "Reset" }).click();
  await game.winByPointer();
  await page.goto("./");
  await expect(page.getByText("1-day streak")).toBeVisible();
  await page.goto("daily/");
  await expect(page.locator(".calendar [data-result=won]")).toHaveText("3");
});

test("the lobby shows a time only where the game does", async ({ page }) => {
  await page.goto(`./#${gridproof("generate circuit --seed 1")}`);
  await expect(page.locator("[data-board]")).toBeAttached();
  await (await CagesPage.open(page)).toLobby();
  await expect(page.locator(".saved", { hasText: /\d:\d\d/ })).toHaveText([/Cage Puzzle/]);
  await expect(page.locator(".saved")).toHaveCount(2);
  await link(page, "Settings").click();
  await page.getByLabel("Hide the timer").check();
  await link(page, "Lobby").click();
  await expect(page.locator(".saved")).toHaveCount(2);
  await expect(page.locator(".saved", { hasText: /\d:\d\d/ })).toHaveCount(0);
});

test("with storage full, neither Pause nor a crash says that the game is saved", async ({
  page,
}) => {
  const game = await CagesPage.open(page);
  await fillStorage(page);
  await game.tap(0);
  await button(page, "Pause").click();
  await expect(page.getByRole("dialog")).toContainText("could not save your latest work");
  await page.evaluate(() =>
    dispatchEvent(new ErrorEvent("error", { error: new WebAssembly.RuntimeError("trap") })),
  );
  await expect(page.locator("#boot-words")).toContainText("could not save your latest work");
});

test("clearing an exported class makes room, which saves the game that had none", async ({
  page,
}) => {
  await page.goto("settings/");
  await importFile(page, sample("progress.json"));
  const handIns = async () =>
    Object.entries(await stored(page))
      .filter(([key]) => key.startsWith("hand-in:"))
      .sort();
  const before = await handIns();
  const game = await CagesPage.open(page);
  await fillStorage(page);
  await game.tap(0);
  await expect(page.locator(".banners")).toContainText("storage is full");
  await game.toLobby();
  await link(page, "Settings").click();
  await expect(page.getByText("100% of that is in use")).toBeVisible();
  await expect(page.getByText("2 hand-ins")).toBeVisible();

  await page.getByRole("button", { name: /^Export or clear/ }).click();
  const download = page.waitForEvent("download");
  await button(page, "Export the class").click();
  const file = readFileSync(await (await download).path());
  await button(page, "Clear the class").click();
  await expect(page.locator(".banner")).toHaveCount(0);
  expect(await handIns()).toEqual([]);
  await CagesPage.open(page);
  await page.reload();
  await expect(game.digit(0)).toBeVisible();

  await page.evaluate(() => localStorage.removeItem("filler"));
  await page.goto("settings/");
  await importFile(page, file);
  expect(await handIns()).toEqual(before);
});

for (const route of ["./", "packs/"]) {
  test(`a teacher with no games is told at ${route} that the browser may clear their packs`, async ({
    page,
  }) => {
    await page.addInitScript(() => (navigator.storage.persisted = async () => false));
    await page.goto("settings/");
    const file = JSON.parse(sample("progress.json"));
    const items = file.items.filter(([key]) => /^(pack|hand-in):/.test(key));
    await importFile(page, Buffer.from(JSON.stringify({ ...file, results: [], items })));
    await page.goto(route);
    await expect(page.locator(".eviction")).toContainText("packs and classes");
  });
}

test("the warning counts as read only once it has been on screen", async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persisted = async () => false));
  await page.clock.install();
  await page.goto("settings/");
  await importFile(page, Buffer.from(sample("progress.json")));
  await page.setViewportSize({ width: 360, height: 240 });
  const warning = page.locator(".eviction");
  await page.goto("packs/");
  await expect(warning).toBeVisible();
  await expect(warning).not.toBeInViewport();
  await page.clock.runFor(60_000);
  await page.reload();
  await warning.evaluate((it) => it.scrollIntoView({ block: "center" }));
  await page.clock.runFor(10_000);
  expect(await stored(page)).toHaveProperty("eviction-noted");
});

test("play that storage refused never goes over another tab's", async ({ page, context }) => {
  const game = await CagesPage.open(page);
  for (const cell of [0, 1]) await game.tap(cell);
  await fillStorage(page);
  for (const cell of [2, 3, 4]) await game.tap(cell);
  const other = await context.newPage();
  const second = await CagesPage.open(other);
  await expect(digits(other)).toHaveCount(2);
  await other.evaluate(() => localStorage.removeItem("filler"));
  await second.tap(15);
  await page.bringToFront();
  await game.tap(5);
  await expect(digits(page)).toHaveCount(6);
  await expect(digits(other)).toHaveCount(3);
  await expect(page.getByText("storage is full")).toBeHidden();
  await page.goto("./");
  await expect(page.locator(".saved")).toHaveCount(2);
});

test("a win that storage has no room to record can be won again", async ({ page }) => {
  const game = await CagesPage.open(page);
  for (const cell of game.open.slice(1)) await game.tap(cell);
  // Enough for the last move, and not for the result.
  await fillStorage(page, 50);
  await game.tap(game.open[0]);
  await expect(finish(page)).toContainText("Solved");
  await page.reload();
  await page.evaluate(() => localStorage.removeItem("filler"));
  await game.tap(game.open[0]);
  await expect(finish(page)).toContainText("Solved");
  expect(Object.keys(await stored(page)).filter((key) => /^results/.test(key))).toHaveLength(1);
});

test("Settings names a class as soon as its pack is imported", async ({ page }) => {
  const file = JSON.parse(sample("progress.json"));
  const only = (kind) => {
    const items = file.items.filter(([key]) => key.startsWith(kind));
    return Buffer.from(JSON.stringify({ ...file, results: [], items }));
  };
  await page.goto("settings/");
  await importFile(page, only("hand-in:"));
  const row = page.locator(".room ~ .rows li").first();
  await expect(row).toContainText("A pack that is not on this device");
  await importFile(page, only("pack:"));
  await expect(row).not.toContainText("A pack that is not on this device");
});
