// A host that serves files by name alone, as itch.io does.

import { button, codeOf, expect, fromMenu, shared, test, throughDoor } from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";
import { scan } from "./pages/print.js";

test.use({ hasIndex: false, deviceScaleFactor: 3 });

async function start(page) {
  await page.goto("index.html");
  await page.getByRole("link", { name: "Difficulty of Cage Puzzle" }).click();
  return CagesPage.pick(page, 4);
}

test("every screen survives a reload", async ({ page, request }) => {
  expect((await request.get("play/")).status()).toBe(403);
  const game = await start(page);
  await page.reload();
  expect(await codeOf(page)).toBe(game.code);
  for (const name of ["Levels", "Editor", "Leaderboard", "Settings", "Worksheets", "Archive"]) {
    await game.toLobby();
    await throughDoor(page, name);
    await expect(page).toHaveURL(/\w+\/index\.html$/);
    await expect(page.locator(".lobby")).toBeHidden();
    const title = await page.title();
    expect((await page.reload()).status()).toBe(200);
    await expect(page).toHaveTitle(title);
  }
});

test("a shared link and a QR code open their board", async ({ page, freshPage }) => {
  const { code } = await start(page);
  const links = [await shared(page)];
  await page.setViewportSize({ width: 800, height: 900 });
  await fromMenu(page, "Print");
  links.push(await scan(page, 0));
  for (const url of links) {
    const friend = await freshPage();
    await friend.goto(url);
    expect(await codeOf(friend)).toBe(code);
  }
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("it installs, and the app works offline", async ({ page, host }) => {
    await page.goto("index.html");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.stop();
    await (await start(page)).winByPointer();
    await page.reload();
    await expect(button(page, "Play again")).toBeVisible();
  });
});
