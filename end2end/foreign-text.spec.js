// Files and pasted text that other programs wrote.

import { codeOf, expect, gridproof, paste, test } from "./fixtures.js";
import { KEEN_ID } from "./pages/cages.js";

const file = (text, encoding) => ({
  name: "a.json",
  mimeType: "",
  buffer: Buffer.from(text, encoding),
});

test("a pack file opens as UTF-8, and is refused as Latin-1", async ({ page }) => {
  const pack = gridproof("pack --title Rätsel --format json", KEEN_ID);
  await page.goto("packs/");
  await page.getByLabel("Open a file").setInputFiles(file(pack, "latin1"));
  await expect(page.getByText("The file is not UTF-8 text")).toBeVisible();
  await expect(page).toHaveURL(/packs\/$/);
  await page.getByLabel("Open a file").setInputFiles(file(`\ufeff${pack}`, "utf8"));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Rätsel");
});

test("a progress file that is not UTF-8 is refused", async ({ page }) => {
  await page.goto("settings/");
  await page.getByLabel("Import progress").setInputFiles(file('{"name":"Zoë"}', "latin1"));
  await expect(page.locator(".error")).toContainText("The file is not UTF-8 text");
});

test("a label in a Latin-1 config.json is named, and not shown", async ({ page, host }) => {
  host.files["config.json"] = Buffer.from('{"difficulty":{"easy":{"label":"Fácil"}}}', "latin1");
  await page.goto("cages/");
  await expect(page.getByRole("alert")).toContainText("difficulty.easy.label is not UTF-8");
  await expect(page.getByText("Easy", { exact: true })).toBeVisible();
});

const CAGES = "+ 3 0,0 0,1\n/ 3 0,2 1,2\nx 3 1,0 2,0\n+ 5 2,1 2,2\n";

for (const [name, text, plain] of [
  [
    "a square sheet with empty edges",
    "\t\t\t\n\tA\tB\t\n\tA\tB\t\n\t\t\t\n",
    "....\n.AB.\n.AB.\n....",
  ],
  [
    "a cage list above its solution",
    `${CAGES}constant 2 1,1\n2 1 3\n3 2 1\n1 3 2`,
    `${CAGES}2 1,1`,
  ],
  [
    "a puzz.link address for playing",
    "https://puzz.link/p?numlin_play/v:/3/3/1g1i2g2",
    "1.1\n...\n2.2",
  ],
]) {
  test(`${name} opens as its board`, async ({ page }) => {
    await page.goto("./");
    await paste(page, text);
    expect(await codeOf(page)).toBe(gridproof("convert --to code", plain));
  });
}

test("a puzzle with its solution on one line is told that its form is unknown", async ({
  page,
}) => {
  await page.goto("./");
  await paste(page, "1..4.1..3..2..2.:1:1234214334124321");
  await expect(page.locator(".error")).toContainText("in a form that Gridproof knows");
});
