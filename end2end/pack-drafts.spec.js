import { button, expect, gridproof, link, paste, test } from "./fixtures.js";
import { packOf } from "./pages/packs.js";
import { fillStorage } from "./pages/storage.js";

const rows = (page) => page.locator(".maker .row-name");
const codes = (page) => rows(page).evaluateAll((all) => all.map((it) => it.hash.slice(1)));
const boards = (count) => gridproof(`generate cages --size 4 --seed 7 --count ${count}`);

async function begin(page, text, title) {
  await page.goto("./");
  await paste(page, text);
  await page.getByLabel("Title").fill(title);
}

test("Edit a copy, a paste and Make a pack each begin another pack", async ({ page }) => {
  await begin(page, boards(2), "First");
  await page.goto(`packs/#${packOf(["cages --size 3 --count 3"])}`);
  await button(page, "Edit a copy").click();
  await expect(rows(page)).toHaveCount(3);
  await begin(page, boards(4), "");
  await link(page, "My packs").click();
  await link(page, "Make a pack").click();
  await page.getByLabel("Title").fill("Empty");
  await page.goto("packs/");
  await expect(page.locator(".section .card")).toHaveText([
    /First.*2 boards/,
    /Week.*3 boards/,
    /Draft 3.*4 boards/,
    /Empty.*0 boards/,
  ]);
  await page.getByRole("link", { name: "First" }).click();
  await expect(rows(page)).toHaveCount(2);
  expect(await codes(page)).toEqual(boards(2).split("\n"));
});

test("an unreadable pack in the making stays until it is deleted", async ({ page }) => {
  const stored = () => page.evaluate(() => localStorage["gridproof:pack-draft"]);
  await page.goto("./");
  await page.evaluate(() => (localStorage["gridproof:pack-draft"] = '{"cover":'));
  await begin(page, boards(2), "New");
  await page.goto("packs/");
  await page.getByRole("link", { name: "can't be read" }).click();
  expect(await stored()).toBe('{"cover":');
  await button(page, "Delete").click();
  await page.locator("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByLabel("Title")).toHaveValue("");
});

test("the recipe outlasts a look at the other sources", async ({ page }) => {
  await page.goto("packs/#new");
  await button(page, "Add boards").click();
  await page.getByLabel("Size").selectOption("4×4");
  await page.getByLabel("How many").fill("1");
  await button(page, "Another row").click();
  for (const name of ["Text", "Drafts", "A recipe"])
    await page.getByRole("radio", { name }).check();
  await button(page, "Add").click();
  await expect(rows(page)).toHaveText(Array(5).fill(/4×4/));
});

test("Replace hits its own board after another tab has removed one", async ({ page, context }) => {
  const [, two, three] = boards(3).split("\n");
  await begin(page, boards(3), "Two tabs");
  await button(page, "Replace board 2").click();
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, "Remove board 1").click();
  await page.bringToFront();
  await button(page, "Replace").click();
  await expect(page.locator("dialog")).toBeHidden();
  expect(await codes(page)).toEqual([expect.not.stringContaining(two), three]);
});

test("boards chosen for a pack that another tab has finished join no other", async ({
  page,
  context,
}) => {
  await begin(page, boards(3), "Two tabs");
  await button(page, "Replace board 2").click();
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, "Prove and finish").click();
  await expect(page.locator("dialog")).toBeHidden();
});

test("with storage full, Prove and finish keeps the draft and says so", async ({ page }) => {
  await begin(page, boards(3), "No room");
  await fillStorage(page, 0);
  await button(page, "Prove and finish").click();
  await expect(page.locator(".error")).toContainText(/storage is full.*not finished/);
  await expect(button(page, "Save as a file")).toBeVisible();
  await page.reload();
  await expect(rows(page)).toHaveCount(3);
  await page.getByLabel("Title").fill("No room for a much longer title than that one");
  await expect(page.locator(".maker .error")).toContainText("it was not saved");
});

test("the maker says that a pack is too large as soon as it is", async ({ page }) => {
  // Long equations make long codes.
  const made = gridproof("generate match --size 5 --difficulty expert --topic brackets --seed 1");
  const json = gridproof("convert --to json", made).replaceAll(
    / = (-?\d+)"/g,
    ' + 100 = $1 + 100"',
  );
  const code = gridproof("convert --to code", json);
  // In a pack, a code loses its prefix and checksum, and gains its length.
  const spare = 60_000 - gridproof("pack --title T", code).length;
  const fit = 1 + Math.floor(spare / (code.length - 7));
  const draft = {
    cover: { title: "T", author: "", note: "", hints: null, hide_timer: false },
    boards: Array(fit).fill({ code, order: null }),
  };
  await page.goto("./");
  await page.evaluate((it) => (localStorage["gridproof:pack-draft"] = JSON.stringify(it)), draft);
  await page.goto("packs/#new");
  await expect(rows(page)).toHaveCount(fit);
  const error = page.locator(".maker .error");
  await expect(error).toHaveCount(0);
  await button(page, "Add boards").click();
  await page.getByRole("radio", { name: "Text" }).check();
  await page.getByRole("textbox", { name: /^Any number/ }).fill(code);
  await button(page, "Add").click();
  await expect(error).toContainText(`no room for board ${fit + 1} `);
  await expect(error).toBeInViewport();
  await button(page, "Remove board 1").click();
  await expect(error).toHaveCount(0);
});

test("the maker says when a pack's link has grown too long to send", async ({ page }) => {
  const warning = page.getByText("some apps would cut it off");
  await begin(page, boards(2), "Long");
  await expect(warning).toHaveCount(0);
  await begin(page, gridproof("generate match --size 5 --topic brackets --seed 1 --count 8"), "");
  await expect(warning).toBeVisible();
});
