// The paste box reads as the command line does.

import { codeOf, expect, gridproof, paste, test } from "./fixtures.js";

test("a spreadsheet's empty rows are part of its board", async ({ page }) => {
  for (const separator of [",", "\t"]) {
    await page.goto("./");
    await paste(page, "A,,B\n,,\n,C,\nA,C,B\n".replaceAll(",", separator));
    const board = JSON.parse(gridproof("convert --to json", await codeOf(page)));
    expect(board).toMatchObject({ cols: 3, rows: 4 });
  }
});

test("a refusal quotes only a little of a long text", async ({ page }) => {
  await page.goto("./");
  await paste(page, `{"mode":"${"m".repeat(50_000)}"}`);
  await expect(page.locator(".error")).toContainText("mmm…mmm");
  expect((await page.locator(".error").textContent()).length).toBeLessThan(300);
});
