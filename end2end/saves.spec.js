import { readFileSync } from "node:fs";
import {
  button,
  codeOf,
  expect,
  finish,
  gridproof,
  readout,
  stored,
  test,
  useTool,
} from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";
import { ChainPage } from "./pages/chain.js";
import { fillStorage } from "./pages/storage.js";

const OTHER = "3:_abb__a,a8s1m3";

test("a reload brings back the notes, the undo history and the clock", async ({ page }) => {
  await page.clock.install();
  const game = await CagesPage.open(page);
  await game.tap(0);
  for (const key of ["ArrowRight", "p", "2", "3", "Control+z"]) await page.keyboard.press(key);
  await page.clock.fastForward("10:00");
  await page.reload();
  await expect(game.cell(1).locator(".notes")).toHaveText("2");
  await expect(readout(page, "Time")).toHaveText(/^10:\d\d$/);
  await useTool(page, "Redo");
  await expect(game.cell(1).locator(".notes")).toHaveText("23");
  for (let undone = 0; undone < 3; undone++) await button(page, "Undo").click();
  await expect(page.locator(".digit, .notes")).toHaveCount(0);
});

test.describe("in a hurry", () => {
  test.use({ hurried: true });

  test("a paused game is still paused after a reload, and a double click on Resume makes no move", async ({
    page,
  }) => {
    const chain = await ChainPage.open(page);
    await button(page, "Pause").click();
    await page.reload();
    await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
    await button(page, "Resume").dblclick({ delay: 60 });
    await expect(page.locator("[data-board]")).toBeVisible();
    await chain.expectLeft(chain.proof.taps + 2, 2);
  });
});

test("Back from the next game shows the last one as it ended", async ({ page }) => {
  const game = await CagesPage.start(page, 4);
  await game.winByKeyboard();
  await button(page, "Play again").click();
  await expect(finish(page)).toBeHidden();
  await page.goBack();
  await expect(finish(page)).toContainText("Solved");
});

test("neither a link nor a new game destroys the game under way", async ({ page }) => {
  const first = await CagesPage.open(page);
  await first.tap(0);
  await page.goto("about:blank");
  const second = await CagesPage.open(page, OTHER);
  await second.tap(0);
  await CagesPage.start(page, 5);
  await second.toLobby();
  await expect(page.locator(".saved")).toHaveCount(3);
  await page.getByRole("link", { name: /Custom · 4×4/ }).click();
  expect(await codeOf(page)).toBe(first.code);
  await expect(first.digit(0)).toBeVisible();
});

test("two tabs on one game keep each other's moves", async ({ page, context }) => {
  const here = await CagesPage.open(page);
  const there = await CagesPage.open(await context.newPage());
  await here.tap(0);
  await expect(there.digit(0)).toBeVisible();
  await there.tap(1);
  await expect(here.digit(1)).toBeVisible();
  await here.tap(2);
  await expect(there.digit(2)).toBeVisible();
  await there.page.close({ runBeforeUnload: true });
  await page.reload();
  await expect(page.locator(".digit")).toHaveCount(3);
});

for (const [kind, spoil, cause] of [
  ["truncated", (text) => text.slice(0, 60), "its end is missing"],
  ["corrupt", (text) => text.replace('"place":[0', '"place":[99'), "its moves do not replay"],
  ["newer", (text) => text.replace('"version":1', '"version":9'), "a newer Gridproof saved it"],
]) {
  test(`a ${kind} save is reported and kept aside`, async ({ page }) => {
    const game = await CagesPage.open(page);
    await game.tap(0);
    await game.toLobby();
    await expect(button(page, "Continue")).toBeVisible();
    const key = `game:${game.code}`;
    const spoilt = spoil((await stored(page))[key]);
    await page.evaluate(
      ([key, text]) => localStorage.setItem(`gridproof:${key}`, text),
      [key, spoilt],
    );
    await page.reload();
    // The lobby replays no moves, so it learns of bad ones when their game is opened.
    if (kind !== "corrupt") await expect(page.locator(".unreadable")).toContainText(cause);

    await page.goto(`play/#${game.code}`);
    await expect(page.locator(".banners")).toContainText(cause);
    await game.toLobby();
    await expect(page.locator(".unreadable")).toContainText(cause);
    await page.goBack();
    await game.tap(1);
    await page.reload();
    await expect(game.digit(1)).toBeVisible();
    expect((await stored(page))[key]).toBe(spoilt);
  });
}

test("with storage blocked, play goes on and a notice says so", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  const game = await CagesPage.open(page);
  await expect(page.locator(".banners")).toContainText("blocking storage");
  await game.tap(0);
  await game.toLobby();
  await button(page, "Continue").click();
  await expect(game.digit(0)).toBeVisible();
  await game.winByPointer();
});

test("with storage full, play goes on and a notice says so", async ({ page }) => {
  const game = await CagesPage.open(page, gridproof("generate cages --size 4 --seed 1"));
  await fillStorage(page);
  await game.winByPointer();
  await expect(page.locator(".banners")).toContainText("storage is full");
});

test("what the first release stored opens whole", async ({ page }) => {
  const items = JSON.parse(
    readFileSync(new URL("../tests/released/1/storage.json", import.meta.url), "utf8"),
  );
  await page.goto("./");
  await page.evaluate(
    (items) =>
      Object.entries(items).forEach(([key, value]) =>
        localStorage.setItem(`gridproof:${key}`, value),
      ),
    items,
  );
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "jungle");
  await expect(page.locator(".rank")).toContainText("368 XP");
  await expect(page.locator(".saved")).toHaveCount(5);
  await page.goto("editor/");
  for (const label of ["Circuit", "Cage", "Chain"]) {
    await page.getByRole("combobox", { name: "Mode" }).selectOption({ label });
    await button(page, "Verify").click();
    await expect(page.locator(".code")).toContainText("GP1");
  }
  await expect(page.locator(".banner")).toHaveCount(0);
});
