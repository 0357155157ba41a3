// Coming back to a board finds it as it was left.

import {
  button,
  expect,
  finish,
  fromMenu,
  link,
  readout,
  shared,
  stored,
  test,
} from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";
import { ChainPage } from "./pages/chain.js";
import { CrosswordPage } from "./pages/crossword.js";
import { MatchPage } from "./pages/match.js";

test("a finished daily and its own link show the result, and Retry plays it", async ({ page }) => {
  await page.clock.setFixedTime("2027-02-03T12:00");
  await page.goto("./");
  await button(page, "Chain Reaction daily").click();
  const game = await new ChainPage(page).ready();
  await game.winByPointer();
  const words = await shared(page);
  await link(page, "Lobby").first().click();
  await button(page, "Chain Reaction daily, done").click();
  await expect(button(page, "Next: Circuit")).toBeVisible();
  expect(await shared(page)).toBe(words);
  await page.goto("./");
  await expect(page.locator(".lead .note")).toHaveText("More Chain Reaction");
  await page.goto(words.split("\n")[1]);
  await expect(finish(page)).toContainText("Solved");
  await button(page, "Retry").click();
  await game.expectGrains(game.board.start);
});

test("the pencil and the selected cell outlast a reload", async ({ page }) => {
  const game = await CagesPage.open(page);
  await game.cell(6).click();
  await button(page, "Pencil").click();
  await page.reload();
  await expect(game.cell(6)).toHaveAttribute("aria-selected", "true");
  await page.keyboard.press("3");
  await expect(game.cell(6)).toHaveAccessibleName(/empty, notes 3\./);
});

test("so does the clue, and the cursor of the other boards", async ({ page }) => {
  const crossword = await CrosswordPage.open(page);
  await crossword.press("Shift+Enter");
  const clue = page.locator(".current-clue .name");
  await expect(clue).toContainText("Down");
  const name = await clue.textContent();
  await page.reload();
  await expect(clue).toHaveText(name);
  for (const Page of [MatchPage, ChainPage]) {
    const game = await Page.open(page);
    await game.walkTo(7);
    await page.reload();
    await expect(game.cell(7)).toHaveAttribute("tabindex", "0");
  }
});

test("a hint that was paid for is free after a reload", async ({ page, host }) => {
  host.files["config.json"] = JSON.stringify({ maxHintsPerGame: 1 });
  await CagesPage.open(page);
  await button(page, "Hint (1)").click();
  await expect(button(page, "Why?")).toBeVisible();
  const words = await page.locator(".hint-words").textContent();
  await page.reload();
  await button(page, "Hint (0)").click();
  await expect(page.locator(".hint-words")).toHaveText(words);
});

test("the Give up dialog stays open while another tab plays", async ({ page, context }) => {
  // The tabs share one clock, and the lobby lists the latest save first.
  await context.clock.setFixedTime("2027-02-03T12:00");
  const game = await CagesPage.open(await context.newPage());
  await game.tap(0);
  await context.clock.setFixedTime("2027-02-03T12:01");
  await page.bringToFront();
  await (await CagesPage.start(page, 5)).toLobby();
  await expect(page.locator(".saved")).toHaveText([/5×5/, /4×4/]);
  await page.getByRole("button", { name: /^Give up.*4×4/ }).click();
  await context.clock.setFixedTime("2027-02-03T12:02");
  await game.tap(1);
  await expect(page.locator(".saved")).toHaveText([/4×4/, /5×5/]);
  await expect(page.locator("dialog:modal")).toBeVisible();
  await button(page, "Give it up").click();
  await expect(page.locator(".saved")).toHaveText([/5×5/]);
});

test("a game keeps the time limit that it began with, and is told of it", async ({
  page,
  host,
}) => {
  await page.clock.install();
  await (await CagesPage.open(page)).tap(0);
  await page.clock.fastForward("10:00");
  host.files["config.json"] = JSON.stringify({ timeAttackSeconds: 120 });
  await page.reload();
  await expect(readout(page, "Time")).toHaveText(/^10:/);
  await expect(finish(page)).toHaveCount(0);

  await page.goto("cages/");
  await expect(page.getByText("you have 2:00 to finish")).toBeVisible();
  await CagesPage.pick(page, 4);
  await expect(page.locator(".message")).toHaveText("Time Attack: 2:00 left.");
  host.files["config.json"] = "{}";
  await page.reload();
  await expect(page.getByRole("progressbar", { name: "Time left" })).toBeVisible();
});

test("a board prints with its answer only once it is won", async ({ page }) => {
  const game = await CagesPage.open(page);
  await fromMenu(page, "Print");
  await expect(page.getByText("Its answer is left out")).toBeVisible();
  await expect(page.locator(".sheet")).toHaveCount(1);
  await page.goBack();
  await game.winByPointer();
  await page.goto(`print/#${game.code}`);
  await expect(page.locator(".sheet")).toHaveCount(2);
});

test("the winning move made in three tabs at once is one result", async ({ page, context }) => {
  const game = await CagesPage.open(page);
  for (const cell of game.open.slice(0, -1)) await game.tap(cell);
  await game.cell(15).click();
  await button(page, "Pause").click();
  const save = Object.entries(await stored(page)).find(([key]) => key.startsWith("game:"));
  const tabs = [];
  for (let tab = 0; tab < 3; tab++) {
    tabs.push(await context.newPage());
    await tabs[tab].clock.setFixedTime("2027-02-03T12:00");
    // A tab's view of storage can lag behind another's write; this holds it at its worst.
    await tabs[tab].addInitScript(([key, text]) => {
      const read = Storage.prototype.getItem;
      Storage.prototype.getItem = function (name) {
        return name === `gridproof:${key}` && !window.hasWon ? text : read.call(this, name);
      };
    }, save);
    await CagesPage.open(tabs[tab]);
  }
  for (const tab of tabs) {
    await tab.evaluate((key) => {
      const write = Storage.prototype.setItem;
      Storage.prototype.setItem = function (name, text) {
        window.hasWon ||= name === `gridproof:${key}`;
        write.call(this, name, text);
      };
    }, save[0]);
    await tab.keyboard.press(String(game.solution[15]));
    await expect(finish(tab)).toContainText("Solved");
  }
  expect(Object.keys(await stored(page)).filter((key) => /^results/.test(key))).toHaveLength(3);
  await page.goto("./");
  await expect(page.locator(".figures div", { hasText: "Played" }).locator("dd")).toHaveText("1");
});
