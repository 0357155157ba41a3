// Continue on another device.

import {
  button,
  codeOf,
  expect,
  finish,
  fromMenu,
  gridproof,
  paste,
  readout,
  stored,
  test,
} from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";
import { ChainPage } from "./pages/chain.js";
import { audit } from "./pages/looks.js";
import { scan } from "./pages/print.js";
import { fillStorage } from "./pages/storage.js";

async function offer(page) {
  await fromMenu(page, "Share");
  await button(page, "Continue on another device").click();
  await expect(page.getByText("Scan the code or open the link")).toBeVisible();
  return page.getByRole("textbox", { name: "Link" }).inputValue();
}

const cells = (page) =>
  page.getByRole("gridcell").evaluateAll((all) => all.map((it) => it.ariaLabel));
const games = async (page) =>
  Object.keys(await stored(page)).filter((key) => key.startsWith("game:"));

test("a daily goes from a phone to a laptop with its entries, notes, clock and hints", async ({
  page,
  freshPage,
}) => {
  await page.clock.install({ time: new Date("2027-02-03T23:50") });
  await page.goto("./");
  await button(page, "Quick Cage Puzzle").click();
  const game = await new CagesPage(page).ready();
  await game.tap(game.open[0]);
  await page.keyboard.press("f");
  await page.keyboard.press("h");
  await button(page, "Close hint").click();
  await page.clock.fastForward("02:00");
  const before = await cells(page);
  const url = await offer(page);
  expect(await scan(page, 0)).toBe(url);
  await audit(page, "a game's link");

  const laptop = await freshPage({ viewport: { width: 1440, height: 900 } });
  await laptop.clock.install({ time: new Date("2027-02-04T09:00") });
  await laptop.goto(url);
  const there = await new CagesPage(laptop).ready();
  expect(await cells(laptop)).toEqual(before);
  await expect(readout(laptop, "Time")).toHaveText(/^2:[012]\d$/);
  await expect(button(laptop, "Undo")).toBeEnabled();
  for (const index of there.open.slice(1)) await there.tap(index);
  await expect(finish(laptop)).toContainText("1-day streak");
  await expect(button(laptop, "Quick Cage Puzzle, done")).toHaveAttribute(
    "title",
    /^Solved in 2:\d\d, no mistakes$/,
  );

  // The old link must not bring back the game as it was.
  await laptop.goto(url);
  await expect(finish(laptop)).toContainText("Solved");
  expect(await games(laptop)).toHaveLength(1);
});

test("it stands beside other work on its board, and gives way to its own continuation", async ({
  page,
  freshPage,
}) => {
  const phone = await CagesPage.open(page);
  await phone.tap(0);
  const url = await offer(page);

  const laptop = await CagesPage.open(await freshPage());
  for (const index of [5, 6, 7]) await laptop.tap(index);
  await laptop.page.goto(url);
  await expect(laptop.page.getByText("You have another game of this board")).toBeVisible();
  await expect(laptop.digit(0)).toHaveText(String(phone.solution[0]));
  await laptop.tap(1);
  await laptop.toLobby();
  await expect(laptop.page.locator(".saved")).toHaveText([/2 moves/, /3 moves/]);
  await paste(laptop.page, url);
  await expect(laptop.digit(1)).toHaveText(String(phone.solution[1]));
  expect(await games(laptop.page)).toHaveLength(2);

  await page.goto(await offer(laptop.page));
  await expect(phone.digit(1)).toHaveText(String(phone.solution[1]));
  expect(await games(page)).toHaveLength(1);
});

test("a link that is cut says so, and a full browser plays on", async ({ page, freshPage }) => {
  const chain = await ChainPage.open(page);
  await chain.tap(chain.route[0]);
  const [left, url] = [await readout(page, "Taps left").textContent(), await offer(page)];
  const laptop = await freshPage();
  await laptop.goto(url.slice(0, -20));
  await expect(laptop.getByText("The link's game is damaged")).toBeVisible();
  expect(await games(laptop)).toEqual([]);
  await fillStorage(laptop);
  await laptop.goto(url);
  expect(await codeOf(laptop)).toBe(chain.code);
  await expect(readout(laptop, "Taps left")).toHaveText(left);
  await expect(laptop.locator(".banner")).toContainText("full");
});

test("a pack's game stays with its pack", async ({ page }) => {
  const pack = gridproof("pack --title Week", gridproof("generate cages --size 4 --seed 1"));
  await page.goto(`packs/#${pack}/1`);
  await fromMenu(page, "Share");
  await expect(button(page, "Share the link")).toBeVisible();
  await expect(button(page, "Continue on another device")).toHaveCount(0);
});
