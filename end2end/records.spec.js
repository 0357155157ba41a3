// What counts for a streak, a best time and a badge.

import { button, expect, finish, gridproof, link, paste, test } from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";
import { ChainPage } from "./pages/chain.js";

const streak = (page) => page.locator(".streak p");

async function winChain(page) {
  await (await new ChainPage(page).ready()).winByPointer();
  await link(page, "Lobby").first().click();
}

test("tomorrow's daily, opened this evening and won tomorrow, counts", async ({ page }) => {
  await page.clock.setFixedTime("2027-02-03T21:00");
  await page.goto(`./#${gridproof("generate chain --daily 2027-02-04")}&day=2027-02-04`);
  await new ChainPage(page).ready();
  await page.clock.setFixedTime("2027-02-04T09:00");
  await page.reload();
  await winChain(page);
  await expect(streak(page)).toHaveText("1-day streak");
});

test("a daily that was only glanced at on its day does not count later", async ({ page }) => {
  await page.clock.setFixedTime("2027-02-03T12:00");
  await page.goto("./");
  await button(page, "Chain Reaction daily").click();
  await new ChainPage(page).ready();
  await page.clock.setFixedTime("2027-02-04T12:00");
  await page.reload();
  await winChain(page);
  await expect(page.locator(".rank")).toContainText("200 XP");
  await expect(streak(page)).toHaveText("Win one to start a streak");
});

test("a pasted grid sets no best time and earns no Speed Demon", async ({ page }) => {
  await page.goto("./");
  await paste(page, "123456\n234561\n345612\n456123\n561234\n612345");
  const game = await new CagesPage(page).ready();
  await game.winByKeyboard();
  await expect(finish(page).locator(".chip")).toHaveText(["First Win", "Perfect Solve"]);
  await game.toLobby();
  await expect(page.locator(".figures div", { hasText: "Best time" })).toContainText("–");
});
