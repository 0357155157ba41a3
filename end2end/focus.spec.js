import { button, expect, finish, gridproof, test } from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";

async function press(page, control) {
  await control.focus();
  await page.keyboard.press("Enter");
}

test("a dialog that replaced another hands the focus to the first one's opener", async ({
  page,
}) => {
  await CagesPage.open(page);
  await press(page, button(page, "Pause"));
  await press(page, button(page, "New game"));
  await press(page, button(page, "Cancel"));
  await expect(button(page, "Pause")).toBeFocused();
});

test("a dialog whose opener has gone hands the focus to the heading", async ({ page }) => {
  await (await CagesPage.open(page)).toLobby();
  await press(page, page.getByRole("button", { name: /^Give up/ }));
  await press(page, button(page, "Give it up"));
  await expect(page.locator("#app h1")).toBeFocused();
});

test("the lobby keeps its focus while another tab plays", async ({ page, context }) => {
  const game = await CagesPage.open(page);
  const lobby = await context.newPage();
  await lobby.goto("./");
  for (const [index, control] of [button(lobby, "Continue"), lobby.locator(".saved a")].entries()) {
    await control.focus();
    const heard = lobby.evaluate(
      () => new Promise((resolve) => addEventListener("storage", () => setTimeout(resolve, 50))),
    );
    await game.tap(game.open[index]);
    await heard;
    await expect(control).toBeFocused();
  }
});

test("a paused game that another tab wins shows its finish", async ({ page, context }) => {
  await CagesPage.open(page);
  await press(page, button(page, "Pause"));
  await (await CagesPage.open(await context.newPage())).winByPointer();
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(finish(page).locator(".primary")).toBeFocused();
});

test("undoing a resize keeps the focus on the editor's board", async ({ page }) => {
  await page.goto(`editor/#${gridproof("generate chain --size 4 --seed 1")}`);
  await button(page, "Rows: more").click();
  await page.locator('[data-cell="19"]').focus();
  await page.keyboard.press("Control+z");
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await expect(page.locator('[data-cell="15"]')).toBeFocused();
});
