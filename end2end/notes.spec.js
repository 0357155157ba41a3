// Notes are the player's.

import { button, expect, finish, test, useTool } from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";

test("a replaced digit gives its notes back, and Fill notes keeps narrowed ones", async ({
  page,
}) => {
  const game = await CagesPage.open(page);
  await game.cell(15).click();
  await page.keyboard.press("Shift+Digit4");
  await useTool(page, "Fill notes");
  await game.tap(0, 2);
  await game.tap(0, 1);
  await page.reload();
  await expect(game.cell(1)).toHaveAccessibleName(/empty, notes 2 3 4\./);
  await expect(game.cell(15)).toHaveAccessibleName(/empty, notes 4\./);
});

test("a board solved in pencil is offered ink", async ({ page }) => {
  const game = await CagesPage.open(page);
  await button(page, "Pencil").click();
  for (const cell of game.open) await game.tap(cell);
  await expect(page.locator(".message")).toContainText("Every empty cell has one note");
  await button(page, "Ink notes").click();
  await expect(finish(page)).toContainText("Solved");
});

test("duplicates have a switch of their own", async ({ page }) => {
  await page.goto("settings/");
  await page.getByRole("switch", { name: "Show errors" }).uncheck();
  await page.getByRole("switch", { name: "Mark duplicates" }).uncheck();
  const game = await CagesPage.open(page);
  for (const cell of [0, 1, 2, 3]) await game.tap(cell, 1);
  await expect(page.locator(".cell .digit")).toHaveCount(4);
  await expect(page.locator(".repeated, .missed, .wrong")).toHaveCount(0);
  await expect(page.locator(".message")).toBeEmpty();
});
