// The ten-minute daily, from the lobby to the friend who gets its link.

import {
  MODES,
  button,
  codeOf,
  expect,
  finish,
  gridproof,
  link,
  paste,
  saved,
  test,
} from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";
import { ChainPage } from "./pages/chain.js";
import { win, withPastSets } from "./pages/dailies.js";
import { audit } from "./pages/looks.js";

const MONDAY = "2027-02-01";
const quick = (mode, day = MONDAY) => gridproof(`generate ${mode} --daily ${day} --quick`);
const next = (page) => finish(page).locator(".primary");

test.use({ timezoneId: "UTC" });
test.beforeEach(({ page }) => page.clock.install({ time: new Date(`${MONDAY}T08:30Z`) }));

test.describe("a newcomer", () => {
  test.use({ newcomer: true });

  test("is led through the set, and shares the day with no spoiler", async ({
    page,
    host,
    context,
  }) => {
    await page.goto("./");
    await expect(page.locator(".lobby .primary")).toHaveText(["Play the quick set"]);
    await expect(page.locator(".quick-set")).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".quick-set header")).toHaveText("Today's quick set#397");
    await button(page, "Play the quick set").click();
    for (const mode of MODES) {
      await expect(page.locator(`[data-board=${mode}]`)).toBeVisible();
      expect(await codeOf(page)).toBe(quick(mode));
      await expect(page.locator(".play-name .badge")).toHaveText("Quick set #397");
      if (mode === "cages") {
        const game = await new CagesPage(page).ready();
        await game.tap(game.open[0], game.wrongDigit(game.open[0]));
      }
      await win(page, mode);
      await expect(next(page)).toBeFocused();
      await expect(next(page)).toBeInViewport({ ratio: 1 });
      if (mode !== "circuit") await next(page).click();
    }
    await expect(finish(page).locator("h3")).toHaveText(/^Quick set #397 in \d:\d\d$/);
    await expect(finish(page).locator(".daily.done")).toHaveCount(5);
    await expect(finish(page)).toContainText("1-day streak");
    await expect(finish(page)).toContainText(/New boards in 15 h \d+ min\./);
    await page.clock.fastForward("15:00:00");
    await expect(finish(page)).toContainText(/New boards in \d+ min\./);
    await expect(button(page, "Share")).toBeHidden();
    await audit(page, "the finish of a set");

    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await button(page, "Share your day").click();
    await button(page, "Share as text").click();
    await expect(page.getByText("Your day is copied")).toBeVisible();
    const text = await page.evaluate(() => navigator.clipboard.readText());
    expect(text.replace(/\b\d:\d\d\b/g, "T").split("\n")).toEqual([
      "Gridproof · Quick set #397 · T",
      "🟧🟧⬜ Cage T",
      "🟦🟦🟦 Match T",
      "🟪🟪🟪 Crossword T",
      "🟥🟥🟥 Chain T",
      "🟩🟩🟩 Circuit T",
      "🔥 1-day streak",
      `${host.url}#397`,
    ]);
    const { name, buffer } = await saved(page, () => button(page, "Share as a picture").click());
    expect(name).toBe("gridproof-Quick-set-397.png");
    expect([buffer.toString("latin1", 1, 4), buffer.readUInt32BE(16)]).toEqual(["PNG", 1080]);

    await page.goto("./");
    await expect(page.locator(".quick-set .daily.done")).toHaveCount(5);
    await expect(button(page, "Share your day")).toBeVisible();
    await expect(button(page, "Cage Puzzle daily")).toBeVisible();
  });
});

test("a short link opens its own day, followed or pasted, and none that is still to come", async ({
  page,
  host,
}) => {
  const heading = page.locator(".quick-set header");
  await page.goto("./#395");
  await expect(heading).toHaveText("Quick set of 30 Jan 2027#395");
  await button(page, "Quick Chain Reaction").click();
  expect(await codeOf(page)).toBe(quick("chain", "2027-01-30"));
  await page.goto("./#500");
  await expect(heading).toHaveText("Today's quick set#397");
  await paste(page, `Gridproof · Quick set #396\n${host.url}#396\n`);
  await expect(heading).toHaveText("Quick set of 31 Jan 2027#396");
  await expect(page.locator("dialog")).toHaveCount(0);
  await link(page, "Today's quick set").click();
  await expect(heading).toHaveText("Today's quick set#397");
});

test("the set is the same on every host, and in a frame", async ({ page, host }) => {
  host.files["config.json"] = '{"dailyDifficulty":"expert"}';
  await page.goto("embed/#crossword&quick");
  await expect(page.locator(".play-name .badge")).toHaveText("Quick set #397");
  await page.goto(`./#${quick("crossword")}&day=${MONDAY}`);
  await expect(page.locator(".play-name .badge")).toHaveText("Quick set #397");
  await page.goto("./");
  await expect(page.locator(".saved")).toHaveCount(1);
});

test("a board that was won by a plain link can still be won as the daily", async ({ page }) => {
  await page.goto(`./#${quick("chain")}`);
  await win(page, "chain");
  await page.goto("./");
  await button(page, "Quick Chain Reaction").click();
  await win(page, "chain");
  await expect(finish(page)).toContainText("1-day streak");
});

test("a lost daily leads on to the next", async ({ page }) => {
  await page.goto("./");
  await button(page, "Quick Chain Reaction").click();
  const chain = await new ChainPage(page).ready();
  await chain.tap(...Array(chain.route.length + 2).fill(chain.proof.tally.indexOf(0)));
  await expect(finish(page).or(button(page, "Give up"))).toBeVisible();
  if (!(await finish(page).isVisible())) await button(page, "Give up").click();
  await expect(button(page, "Quick Chain Reaction, lost")).toBeVisible();
  await expect(next(page)).toHaveText("Next: Circuit");
  await next(page).click();
  await expect(page.locator("[data-board=circuit]")).toBeVisible();
  expect(await codeOf(page)).toBe(quick("circuit"));
});

test("a past day leads through its own boards, and then on to today", async ({ page, host }) => {
  host.files["config.json"] = '{"modes":["cages","chain"]}';
  await page.goto("./#390");
  await button(page, "Play the quick set").click();
  await win(page, "cages");
  await expect(finish(page)).toContainText("Win one to start a streak");
  await button(page, "Next: Chain Reaction").click();
  await win(page, "chain");
  expect(await codeOf(page)).toBe(quick("chain", "2027-01-25"));
  await expect(button(page, "Share your day")).toBeVisible();
  await button(page, "On to today: Cage Puzzle").click();
  await expect(page.locator("[data-board=cages]")).toBeVisible();
  expect(await codeOf(page)).toBe(quick("cages"));
});

test("the main button goes on with a game in hand, and never with an old daily", async ({
  page,
}) => {
  const main = page.locator(".lobby .primary");
  await page.goto("./");
  await button(page, "Cage Puzzle daily").click();
  const game = await new CagesPage(page).ready();
  await game.tap(game.open[0]);
  await game.toLobby();
  await expect(main).toHaveText(["Continue"]);
  await page.clock.setSystemTime(new Date("2027-02-07T08:00Z"));
  await page.reload();
  await expect(page.locator(".saved")).toContainText("Daily 1 Feb 2027");
  await expect(main).toHaveText(["Play the quick set"]);
  await expect(button(page, "Continue")).toHaveCount(0);
});

test("a week's streak is marked, and each weekday is set against the last weeks", async ({
  page,
}) => {
  const week = Object.fromEntries([26, 27, 28, 29, 30, 31].map((day) => [`2027-01-${day}`, 90]));
  await withPastSets(page, {
    "2027-01-04": 100,
    "2027-01-11": 80,
    "2027-01-18": 70,
    ...week,
    [MONDAY]: 60,
  });
  await page.goto("./");
  await expect(page.locator(".streak.whole-week p")).toHaveText("A whole week!");
  await expect(page.locator(".streak .won")).toHaveCount(7);
  await audit(page, "a week's streak");
  await link(page, "Archive").click();
  await expect(page.getByText("This week you took 25% less time than usual.")).toBeVisible();
  const monday = page.locator(".by-weekday tbody tr").first().locator("th, td");
  await expect(monday).toHaveText(["Mon", "5:00", "6:40"]);
  await expect(page.locator(".by-week .faster")).toHaveText(["5:00", "5:50", "6:40"]);
  await audit(page, "the dailies' statistics");
  await page.getByRole("combobox").selectOption("chain");
  await expect(monday).toHaveText(["Mon", "1:00", "1:20"]);
  await page.getByRole("radio", { name: "Full-size set" }).check();
  await expect(page.getByText("Your times will be here")).toBeVisible();
});
