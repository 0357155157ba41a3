// The ways of playing that a player can ask for.

import { button, expect, finish, readout, test } from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";

/** Presses until the press has had its effect. */
async function hold(page, control, effect) {
  await control.hover();
  await page.mouse.down();
  await effect();
  await page.mouse.up();
}

test("holding a key of the pad makes a note, and nothing more", async ({ page }) => {
  const game = await CagesPage.open(page);
  const noted = () => expect(game.cell(0)).toHaveAccessibleName(/: empty, notes 3\./);
  await hold(page, button(page, "3"), noted);
  await noted();
  await button(page, "3").click();
  await expect(game.digit(0)).toHaveText("3");
});

test.describe("digit first", () => {
  test.use({ settings: { "digit-first": true }, hasTouch: true });

  test("a board is won a digit at a time", async ({ page }) => {
    const game = await CagesPage.open(page);
    for (const digit of [1, 2, 3, 4]) {
      await button(page, String(digit)).tap();
      await expect(page.locator(".pad [aria-pressed=true]")).toHaveText(String(digit));
      for (const cell of game.open) if (game.solution[cell] === digit) await game.cell(cell).tap();
    }
    await expect(finish(page).locator("dd")).toHaveText(["16", "0", "0"]);
  });

  test("a cell takes a note, gives its digit back, and is left alone with none in hand", async ({
    page,
  }) => {
    const game = await CagesPage.open(page);
    await button(page, "2").click();
    await hold(page, game.cell(5), () => expect(game.cell(5)).toHaveAccessibleName(/notes 2\./));
    await game.cell(1).click();
    await expect(page.locator(".digit")).toHaveText(["2"]);
    await page.keyboard.press("Enter");
    await expect(page.locator(".digit")).toHaveCount(0);
    await button(page, "Erase").click();
    await game.cell(5).click();
    await expect(page.locator(".notes")).toHaveCount(0);
    await button(page, "Erase").click();
    await game.cell(2).click();
    await page.keyboard.press("3");
    await game.cell(2).click();
    await expect(page.locator(".digit")).toHaveText(["3"]);
  });
});

test.describe("with the timer hidden", () => {
  test.use({ settings: { "hide-timer": true } });

  test("the time shows only at the end", async ({ page }) => {
    const game = await CagesPage.open(page);
    await expect(readout(page, "Time")).toHaveCount(0);
    await game.winByKeyboard();
    await expect(page.locator("#finish-time")).toHaveText(/^\d:\d\d$/);
  });
});

test("the screen is kept awake on request, and only while a game runs", async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    WakeLock.prototype.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  const expectLocks = (count) => expect.poll(() => page.evaluate(() => window.locks)).toBe(count);
  await (await CagesPage.open(page)).tap(0);
  await expectLocks(0);
  await page.goto("settings/");
  await page.getByRole("switch", { name: "Keep the screen awake" }).click();
  const game = await CagesPage.open(page);
  await expectLocks(1);
  await button(page, "Pause").click();
  await expectLocks(0);
  await button(page, "Resume").click();
  await expectLocks(1);
  await game.toLobby();
  await expectLocks(0);
});

test("a mistake vibrates for longer than a move, until that is switched off", async ({ page }) => {
  const pulses = [];
  await page.exposeFunction("pulse", (ms) => pulses.push(ms));
  await page.addInitScript(() => (navigator.vibrate = (ms) => window.pulse(ms)));
  const game = await CagesPage.open(page);
  await game.tap(0);
  await game.tap(1, game.wrongDigit(1));
  await expect.poll(() => pulses.length).toBe(2);
  expect(pulses[1]).toBeGreaterThan(pulses[0]);
  await page.goto("settings/");
  await page.getByRole("switch", { name: "Vibration" }).click();
  await (await CagesPage.open(page)).winByKeyboard();
  expect(pulses).toHaveLength(2);
});

test.describe("on a dark system", () => {
  test.use({ colorScheme: "dark" });
  const expectTheme = (page, id) => expect(page.locator("html")).toHaveAttribute("data-theme", id);

  test("the theme follows it until the player or the host chooses", async ({ page, host }) => {
    await page.goto("settings/");
    await expectTheme(page, "midnight-ink");
    await page.emulateMedia({ colorScheme: "light" });
    await expectTheme(page, "warm-paper");
    await page.emulateMedia({ colorScheme: "dark" });
    await page.getByRole("radio", { name: "Warm Paper" }).check();
    await page.reload();
    await expectTheme(page, "warm-paper");
    await page.getByRole("radio", { name: "Automatic" }).check();
    await expectTheme(page, "midnight-ink");
    host.files["config.json"] = '{"defaultTheme":"rose-gold"}';
    await page.reload();
    await expectTheme(page, "rose-gold");
  });

  test("it is dark before the wasm arrives", async ({ page, host }) => {
    host.files["*"] = (body, file) => (file.endsWith(".wasm") ? undefined : body);
    await page.goto("./");
    await expectTheme(page, "midnight-ink");
  });
});
