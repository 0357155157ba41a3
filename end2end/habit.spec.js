// What brings a player back: the day's dailies, the calendar, the charts and the badges.

import {
  MODES,
  button,
  codeOf,
  expect,
  finish,
  fromMenu,
  gridproof,
  link,
  shared,
  test,
} from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";
import { CrosswordPage } from "./pages/crossword.js";
import { MatchPage } from "./pages/match.js";

test("one daily leads to the next, and Share tells the whole day", async ({ page }) => {
  await page.clock.install({ time: new Date("2027-02-03T18:30:00") });
  await page.goto("./");
  await button(page, "Equation Match daily").click();
  await (await new MatchPage(page).ready()).winByPointer();
  await expect(finish(page)).toContainText("1-day streak");
  await expect(finish(page).locator(".primary")).toBeFocused();
  await button(page, "Next: Number Crossword").click();
  await expect(page.locator("[data-board=crossword]")).toBeVisible();
  expect(await codeOf(page)).toBe(gridproof("generate crossword --daily 2027-02-03"));
  await (await new CrosswordPage(page).ready()).winByKeyboard();
  await expect(finish(page).locator(".daily")).toHaveCount(MODES.length);
  await expect(finish(page).getByRole("button", { name: "done" }).locator(".name")).toHaveText([
    "Match",
    "Crossword",
  ]);
  expect((await shared(page)).split("\n")).toEqual([
    expect.stringMatching(
      /^Gridproof daily 2027-02-03 · Number Crossword: solved in 0:\d\d, 0 mistakes$/,
    ),
    expect.stringMatching(/^Equation Match: solved in 0:\d\d$/),
    expect.stringContaining("&day=2027-02-03"),
  ]);
});

test("a player who comes back sees the quick set first, where it stays", async ({ page }) => {
  const daily = button(page, "Play the quick set");
  await (await CagesPage.open(page)).winByKeyboard();
  await page.goto("./");
  await expect(daily).toBeInViewport({ ratio: 1 });
  await expect(page.getByText("may clear your progress")).toBeInViewport({ ratio: 1 });
  const shift = await page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((sum, entry) => sum + entry.value, 0);
  });
  expect(shift).toBeLessThan(0.005);

  await page.route("**/app_bg.wasm", () => {});
  await page.reload({ waitUntil: "domcontentloaded" });
  await expect(daily).toBeInViewport({ ratio: 1 });
  await expect(page.locator("html")).not.toHaveAttribute("data-ready");
});

test("the calendar and the charts show what was played", async ({ page }) => {
  await page.clock.install();
  for (const [day, seconds, remark] of [
    ["01", 50, "Your first win at Easy 4×4."],
    ["09", 30, /^Your best at Easy 4×4, by 0:[12]\d!$/],
    ["10", 40, /^Your usual at Easy 4×4 is 0:3\d\.$/],
  ]) {
    await page.clock.setSystemTime(new Date(`2027-02-${day}T12:00:00`));
    const game = await CagesPage.start(page, 4);
    await page.clock.fastForward(seconds * 1000);
    await game.winByKeyboard();
    await expect(page.locator("#finish-remark")).toHaveText(remark);
  }
  await page.goto("leaderboard/");
  await expect(
    page.getByText(/^Today's 0:4\d at Easy 4×4 beats 1 of the 2 wins before it\.$/),
  ).toBeVisible();
  await expect(page.locator(".chart [role=img]")).toHaveAccessibleName(
    /^Easy 4×4: 0:5\d in the week of 1 Feb 2027, 0:3\d in the week of 8 Feb 2027\.$/,
  );

  await page.clock.setSystemTime(new Date("2027-02-11T12:00:00"));
  await (await CagesPage.open(page)).tap(0);
  await fromMenu(page, "New");
  await button(page, "Give it up").click();
  await link(page, "Archive").click();
  await expect(page.getByRole("button", { name: "a day with a win" })).toHaveText(["1", "9", "10"]);
  await expect(page.getByRole("button", { name: "a day played" })).toHaveText(["11"]);
});

test("new badges take one line, and the others show how near they are", async ({ page }) => {
  await page.clock.install();
  const game = await CagesPage.start(page, 4);
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.tap(game.open[0], game.wrongDigit(game.open[0]));
  await game.winByKeyboard();
  await expect(page.locator(".award summary")).toHaveText(/^\+\d+ XP First Win\s*$/);
  await expect(page.getByRole("main")).toHaveClass(/celebrating/);
  await page.clock.resume();
  await page.reload();
  await expect(finish(page)).toContainText("First Win");
  await expect(page.getByRole("main")).not.toHaveClass(/celebrating/);

  await page.goto("./");
  await page.getByText("Badges to earn").click();
  const badge = (name) => page.locator(".achievement", { hasText: name });
  await expect(badge("10 Puzzles")).toContainText("1 of 10");
  await expect(badge("Perfect Solve")).toContainText("Closest: 1 mistake");
  await expect(badge("Avalanche")).toContainText("No such win yet");
  const drawings = await page
    .locator(".achievement path")
    .evaluateAll((all) => all.map((path) => path.getAttribute("d")));
  expect(new Set(drawings).size).toBe(16);
});

test("on a phone on its side, a daily's finish leaves the board whole", async ({ page }) => {
  // Ten hours and ten minutes or more to go make the longest countdown.
  await page.clock.setFixedTime("2027-02-03T09:20");
  await page.setViewportSize({ width: 844, height: 390 });
  await page.goto("./");
  await button(page, "Equation Match daily").click();
  await (await new MatchPage(page).ready()).winByPointer();
  for (const part of [page.locator("[data-board]"), finish(page), button(page, "Share")])
    await expect(part).toBeInViewport({ ratio: 0.999 });
  await expect(finish(page).locator(".primary")).toBeInViewport({ ratio: 0.999 });
});
