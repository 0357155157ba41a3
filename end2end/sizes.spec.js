// A crossword is told by the size that it is drawn at, not by the grid that it was laid out in.

import { button, codeOf, expect, link, stored, test } from "./fixtures.js";
import { CrosswordPage } from "./pages/crossword.js";

test("from its header to its result", async ({ page }) => {
  const game = await CrosswordPage.start(page, "Medium");
  const name = await page.getByRole("grid").getAttribute("aria-label");
  const size = name.match(/\d+/g).join("×");
  expect(size).not.toBe("13×13");
  await expect(page.locator(".play-name p")).toHaveText(`Medium ${size}`);
  expect(await page.title()).toContain(size);

  const code = await codeOf(page);
  await game.press(game.answers[0][0]);
  await link(page, "Lobby").click();
  await expect(page.getByRole("main")).toContainText(size);
  await page.goto(`play/#${code}`);
  await (await game.ready()).winByPointer();

  await page.goto("leaderboard/");
  await expect(page.getByRole("radio", { name: "Medium", exact: true })).toBeChecked();
  await expect(page.getByRole("main")).not.toContainText("13×13");
  await page.goto("./");
  await expect(page.getByRole("main")).toContainText("Number Crossword, Medium.");

  for (const key of Object.keys(await stored(page)).filter((key) => key.startsWith("game:")))
    await page.evaluate((key) => localStorage.removeItem(`gridproof:${key}`), key);
  await page.goto(`play/#${code}`);
  await expect(page.getByText("You solved this board")).toContainText(size);
});

test("a teacher chooses it by its clues", async ({ page }) => {
  await page.goto("print/");
  await page.getByRole("radio", { name: "Number Crossword" }).check();
  const sizes = page.getByRole("group", { name: "Size" }).locator("label");
  await expect(sizes).toHaveText(["6 clues", "8 clues", "10 clues"]);
  await page.getByRole("radio", { name: "10 clues" }).check();
  await button(page, "Make worksheets").click();
  await expect(page.locator(".sheet").first()).toBeVisible();
  await page.getByRole("radio", { name: "Expert" }).check();
  await expect(sizes).toHaveText(["Up to 11×11"]);
});
