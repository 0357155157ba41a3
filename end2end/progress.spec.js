import { readFileSync } from "node:fs";
import {
  MODES,
  button,
  codeOf,
  expect,
  finish,
  gridproof,
  link,
  shared,
  stored,
  test,
} from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";
import { ChainPage } from "./pages/chain.js";

const figure = (page, label) => page.locator(".figures div", { hasText: label }).locator("dd");
const daily = (page, name = "Chain Reaction") =>
  page.getByRole("button", { name: `${name} daily` });

async function winChain(page) {
  await (await new ChainPage(page).ready()).winByPointer();
}

async function winDaily(page) {
  await daily(page).click();
  await winChain(page);
}

const toLobby = (page) => link(page, "Lobby").first().click();

test("a first win brings XP, badges, a place and a way to go on", async ({ page }) => {
  await page.goto("./");
  await expect(page.locator(".modes")).toBeVisible();
  await expect(page.getByText(/XP|Played/)).toHaveCount(0);
  const game = await CagesPage.start(page, 6);
  await game.winByKeyboard();
  await expect(finish(page)).toContainText("+69 XP");
  await expect(finish(page).locator(".chip")).toHaveText([
    "First Win",
    "Perfect Solve",
    "Speed Demon",
  ]);

  await toLobby(page);
  for (const label of ["Played", "Streak"]) await expect(figure(page, label)).toHaveText("1");
  await expect(page.locator(".rank")).toHaveText("Apprentice69 XP · 231 to Solver");
  await link(page, "Leaderboard").click();
  await expect(page.getByRole("radio", { name: "Easy 6×6" })).toBeChecked();
  await expect(page.locator("tbody tr")).toHaveCount(1);
  await expect(page.getByRole("img", { name: /^Easy 6×6: \d:\d\d in the week of/ })).toBeVisible();
  await button(page, "Clear the leaderboard").click();
  await button(page, "Clear").click();
  await expect(page.getByText("No places yet")).toBeVisible();

  await toLobby(page);
  await expect(page.locator(".rank")).toContainText("69 XP");
  await button(page, "Continue").click();
  expect(await codeOf(page)).not.toBe(game.code);
  await expect(page).toHaveTitle(/Cage Puzzle, Easy 6×6/);
});

test("each daily is the command line's board for that date", async ({ page }) => {
  await page.clock.setFixedTime("2027-02-03T12:00:00");
  for (const [index, mode] of MODES.entries()) {
    await page.goto("./");
    await page.locator(".section .daily").nth(index).click();
    expect(await codeOf(page)).toBe(gridproof(`generate ${mode} --daily 2027-02-03`));
  }
});

for (const { timezoneId, days, offsets } of [
  // Summer time starts on the 14th in one and ends on the 4th in the other.
  {
    timezoneId: "America/New_York",
    days: "2027-03-",
    offsets: { 11: -5, 12: -5, 13: -5, 14: -4, 15: -4, 16: -4, 17: -4 },
  },
  {
    timezoneId: "Australia/Sydney",
    days: "2027-04-",
    offsets: { 1: 11, 2: 11, 3: 11, 4: 10, 5: 10, 6: 10, 7: 10 },
  },
]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test("a week of dailies, over midnight and a change of the clocks", async ({ page }) => {
      const week = Object.entries(offsets).map(([day, hours]) => {
        const date = days + day.padStart(2, "0");
        return { date, lateEvening: Date.parse(`${date}T23:50:00Z`) - hours * 3_600_000 };
      });
      const streak = page.locator(".quick-set .streak p");
      await page.clock.install({ time: week[0].lateEvening - 60_000 });
      await page.goto("./");
      for (const [index, { date, lateEvening }] of week.entries()) {
        await page.clock.setSystemTime(lateEvening);
        await expect(daily(page)).toHaveAccessibleName("Chain Reaction daily");
        await daily(page).click();
        expect(await codeOf(page)).toBe(gridproof(`generate chain --daily ${date}`));
        // The third is finished after midnight.
        if (index === 2) await page.clock.fastForward("15:00");
        await winChain(page);
        if (index === 2) await expect(finish(page)).toContainText("3-Day Streak");
        if (index === 6) await expect(finish(page)).toContainText("7-Day Streak");
        await toLobby(page);
        if (index !== 2) {
          await expect(daily(page)).toHaveAccessibleName(/done/);
          await page.clock.fastForward("15:00");
        }
        const tomorrow = (Date.parse(date) - Date.parse("2026-01-01")) / 86_400_000 + 2;
        await expect(page.locator(".quick-set header b")).toHaveText(`#${tomorrow}`);
        await expect(streak).toHaveText(index === 6 ? "A whole week!" : `${index + 1}-day streak`);
      }

      const xp = await page.locator(".rank").textContent();
      await page.clock.setSystemTime(week[3].lateEvening - 3_600_000);
      await page.clock.fastForward("01:00");
      await expect(daily(page)).toHaveAccessibleName(/done/);
      await daily(page).click();
      await button(page, "Retry").click();
      await winChain(page);
      await expect(finish(page)).toContainText("No new XP");
      await toLobby(page);
      await expect(streak).toHaveText("A whole week!");
      await expect(page.locator(".rank")).toHaveText(xp);

      await page.clock.setSystemTime(week[6].lateEvening + 25 * 3_600_000);
      await page.clock.fastForward("01:00");
      await expect(streak).toHaveText("Win one to start a streak");
    });
  });
}

test("the archive opens and marks a past day, which extends no streak and shares with its date", async ({
  page,
  freshPage,
}) => {
  await page.clock.setFixedTime("2027-02-03T12:00:00");
  await page.goto("daily/");
  await expect(page.getByRole("button", { name: /^4 Feb 2027/ })).toBeDisabled();
  await page.getByRole("button", { name: /^3 Feb 2027/ }).press("ArrowUp");
  await expect(page.getByRole("button", { name: /^27 Jan 2027/ })).toBeFocused();
  await winDaily(page);
  const code = gridproof("generate chain --daily 2027-01-27");
  const [words, url] = (await shared(page)).split("\n");
  expect(words).toMatch(/^Gridproof daily 2027-01-27 · Chain Reaction: /);
  expect(url).toContain(`#${code}&day=2027-01-27`);

  await toLobby(page);
  await expect(page.locator(".streak p")).toHaveText("Win one to start a streak");
  await link(page, "Archive").click();
  await button(page, "Previous month").click();
  await expect(button(page, "27 Jan 2027, 1 of 5 done")).toBeVisible();

  const friend = await freshPage();
  await friend.goto(url.replace("01-27", "01-28"));
  await expect(friend.locator(".play-name .badge")).toHaveText("Custom");
  await friend.goto(url);
  await expect(friend.locator(".play-name .badge")).toHaveText("Daily 27 Jan 2027");
});

test("wins in two tabs at once both count", async ({ page, context }) => {
  const games = [await CagesPage.start(page, 3), await CagesPage.start(await context.newPage(), 4)];
  for (const game of games) {
    await game.page.bringToFront();
    for (const index of game.open.slice(1)) await game.tap(index);
  }
  await Promise.all(games.map((game) => game.tap(game.open[0])));
  for (const game of games) {
    await toLobby(game.page);
    await expect(figure(game.page, "Played")).toHaveText("2");
  }
});

test("progress survives export, wipe and import, and a second import changes nothing", async ({
  page,
}) => {
  await (await CagesPage.start(page, 3)).winByPointer();
  const unfinished = await CagesPage.open(page);
  await unfinished.tap(0);
  await page.goto("settings/");
  await page.getByRole("radio", { name: "Jungle" }).check();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export progress").click(),
  ]);
  const buffer = readFileSync(await download.path());
  const upload = (buffer) =>
    page
      .getByLabel("Import progress")
      .setInputFiles({ name: "progress.json", mimeType: "application/json", buffer });

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await upload(buffer.subarray(0, -20));
  await expect(page.locator(".error")).toHaveText(
    "The file's end is missing. Nothing was changed.",
  );
  await upload(buffer);
  await expect(page.getByText("Imported 1 new result and 1 unfinished game.")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "jungle");
  const once = await stored(page);
  await upload(buffer);
  await expect(page.getByText("Imported 0 new results")).toBeVisible();
  expect(await stored(page)).toEqual(once);

  await toLobby(page);
  await expect(figure(page, "Played")).toHaveText("1");
  await button(page, "Continue").click();
  await expect(unfinished.digit(0)).toBeVisible();
});
