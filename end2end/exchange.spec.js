// Two browsers that exchange their progress files.

import { button, expect, finish, gridproof, link, stored, test, throughDoor } from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";
import { ChainPage } from "./pages/chain.js";
import { fillStorage, send } from "./pages/storage.js";

test("a game goes there and back, and ends where it was finished", async ({ page, freshPage }) => {
  const other = await freshPage();
  const here = await CagesPage.open(page);
  for (const cell of [0, 1, 2]) await here.tap(cell);
  await send(page, other);
  const there = await CagesPage.open(other);
  for (let cell = 3; cell < 13; cell++) await there.tap(cell);
  await expect(await send(page, other)).toContainText("1 game is further on here, and was kept.");
  await expect(await send(other, page)).toContainText("1 unfinished game");
  await CagesPage.open(page);
  await expect(page.locator(".cell .digit")).toHaveCount(13);

  await CagesPage.open(other);
  for (const cell of [13, 14, 15]) await there.tap(cell);
  await expect(await send(other, page)).toContainText("has been ended in the other browser");
  await page.goto("./");
  await expect(page.locator(".lead .note")).toHaveText("More Cage Puzzle");
  await expect(page.locator(".saved")).toHaveCount(0);
  await page.goto(`./#${here.code}`);
  await expect(finish(page)).toContainText("Solved");
  await button(page, "Retry").click();
  await expect(page.getByRole("gridcell")).toHaveCount(16);
});

test("a hinted win elsewhere takes no XP and no badge", async ({ page, freshPage }) => {
  const other = await freshPage();
  for (const [player, time] of [
    [page, "2027-02-03T12:00"],
    [other, "2027-02-03T13:00"],
  ]) {
    await player.clock.setFixedTime(time);
    await player.goto("./");
    await button(player, "Chain Reaction daily").click();
    const game = await new ChainPage(player).ready();
    if (player === page) {
      await game.press("h");
      await button(page, "Close hint").click();
    }
    await game.winByPointer();
  }
  const standing = async () => {
    await other.goto("./");
    await expect(other.locator(".rank")).toContainText("200 XP");
    return other.locator(".achievement.earned .name").allTextContents();
  };
  const badges = await standing();
  await send(page, other);
  expect(await standing()).toEqual(badges);
});

test("a full browser says what it could not store", async ({ page, freshPage }) => {
  const other = await freshPage();
  await (await CagesPage.start(page, 3)).winByPointer();
  const report = await send(page, other, () => fillStorage(other));
  await expect(report).toContainText(/no room, so \d items were not stored. It took 0 new results/);
});

test("settings and drafts that differ are kept, and the file's are offered", async ({
  page,
  freshPage,
}) => {
  const other = await freshPage();
  for (const [player, theme, size] of [
    [page, "Jungle", 3],
    [other, "Neon City", 4],
  ]) {
    await player.goto(`editor/#${gridproof(`generate cages --size ${size} --seed 1`)}`);
    await expect(player.getByRole("gridcell")).toHaveCount(size * size);
    await player.goto("settings/");
    await player.getByRole("radio", { name: theme }).check();
  }
  const report = await send(page, other);
  await expect(report).toContainText("1 draft was added. 1 setting differs in the file");
  expect((await stored(other))["setting:theme"]).toBe("neon-city");
  await button(other, "Use the file's settings").click();
  await expect(other.locator("html")).toHaveAttribute("data-theme", "jungle");
  await link(other, "Lobby").click();
  await throughDoor(other, "Editor");
  await expect(other.getByRole("gridcell")).toHaveCount(16);
  await button(other, "Drafts").click();
  await button(other, "Draft 2").click();
  await expect(other.getByRole("gridcell")).toHaveCount(9);
});

for (const isPersisted of [true, false]) {
  test(`the warning of storage that may be cleared, if persisted is ${isPersisted}`, async ({
    page,
  }) => {
    await page.addInitScript(
      (answer) => (navigator.storage.persisted = async () => answer),
      isPersisted,
    );
    const game = await CagesPage.open(page);
    await game.toLobby();
    await expect(button(page, "Continue")).toBeVisible();
    await expect(button(page, "Install")).toHaveCount(0);
    await button(page, "Continue").click();
    await game.tap(0);
    await game.toLobby();
    await expect(button(page, "Continue")).toBeVisible();
    await expect(button(page, "Export progress")).toHaveCount(isPersisted ? 0 : 1);
    if (!isPersisted) {
      await button(page, "Install").click();
      await expect(page.getByRole("dialog")).toContainText("Add to Home Screen");
    }
    await page.reload();
    await expect(button(page, "Continue")).toBeVisible();
    await expect(button(page, "Install")).toHaveCount(0);
  });
}
