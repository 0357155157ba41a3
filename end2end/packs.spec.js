import { readFile } from "node:fs/promises";
import {
  button,
  expect,
  finish,
  gridproof,
  link,
  paste,
  readout,
  test,
  throughDoor,
} from "./fixtures.js";
import { KEEN_ID } from "./pages/cages.js";
import { boardsOf, inPlay, packOf, toPack } from "./pages/packs.js";
import { scan } from "./pages/print.js";

test.use({ deviceScaleFactor: 2 });

const heading = (page) => page.getByRole("heading", { level: 1 });
const rows = (page) => page.locator(".maker .row-name");
const codes = async (page) =>
  (await rows(page).evaluateAll((all) => all.map((it) => it.hash))).map((hash) => hash.slice(1));
const AMBIGUOUS = gridproof("convert --to code", "6+ 1,2,3\n6+ 4,5,6\n6+ 7,8,9");

test("a refusal comes into view, however far it is from the field", async ({ page }) => {
  await page.goto("./");
  await throughDoor(page, "My packs");
  await link(page, "Make a pack").click();
  await button(page, "Add boards").click();
  await button(page, "Another row").click();
  await page.getByLabel("How many").first().fill("x");
  await page.keyboard.press("Enter");
  await expect(page.getByText("How many must be a whole number")).toBeInViewport({ ratio: 0.95 });
});

test("Enter in a recipe's count adds its boards", async ({ page }) => {
  await page.goto("./");
  await throughDoor(page, "My packs");
  await link(page, "Make a pack").click();
  await button(page, "Add boards").click();
  await page.getByLabel("How many").fill("3");
  await page.keyboard.press("Enter");
  await expect(rows(page)).toHaveCount(3);
});

test("a teacher makes a pack from recipes, text and a draft, and shares it three ways", async ({
  page,
  freshPage,
}) => {
  const [title, drawn] = ["<img src=x> =1+1", gridproof("generate chain --seed 1")];
  await page.goto(`editor/#${drawn}`);
  await expect(button(page, "Verify")).toBeVisible();
  await page.goto("./");
  await throughDoor(page, "My packs");
  await link(page, "Make a pack").click();
  await button(page, "Add boards").click();
  const row = (number) => page.getByRole("group", { name: `Row ${number}`, exact: true });
  await row(1).getByLabel("Size").selectOption("4×4");
  await row(1).getByLabel("How many").fill("2");
  await button(page, "Another row").click();
  await row(2).getByLabel("Game").selectOption("Equation Match");
  await row(2).getByLabel("Topic").selectOption("Brackets");
  await row(2).getByLabel("How many").fill("99");
  await button(page, "Add").click();
  await expect(page.locator("dialog .error")).toHaveText("A pack holds 1 to 100 boards, not 101.");
  await row(2).getByLabel("How many").fill("1");
  await button(page, "Add").click();
  await expect(rows(page)).toHaveText([/4×4, Easy$/, /4×4/, "Equation Match, 3×3, Easy, Brackets"]);

  await button(page, "Add boards").click();
  await page.getByRole("radio", { name: "Text" }).check();
  await page.getByRole("textbox", { name: /^Any number/ }).fill(`${KEEN_ID}\n${AMBIGUOUS}`);
  await button(page, "Add").click();
  await expect(page.locator("dialog .error")).toContainText("the board on line 2");
  await page.getByRole("textbox", { name: /^Any number/ }).fill(`Extras\n${KEEN_ID}`);
  await button(page, "Add").click();
  await button(page, "Add boards").click();
  await page.getByRole("radio", { name: "Drafts" }).check();
  await button(page, "Draft 1 · Chain Reaction").click();
  await expect(rows(page)).toHaveCount(5);

  const [one, two, three, four] = await codes(page);
  await button(page, "Move board 5 up").focus();
  for (const number of [4, 3]) {
    await page.keyboard.press("Enter");
    await expect(button(page, `Move board ${number} up`)).toBeFocused();
  }
  await button(page, "Remove board 1").click();
  await button(page, "Replace board 3").click();
  await button(page, "Replace").click();
  await expect(page.locator("dialog")).toBeHidden();
  await expect(rows(page).nth(2)).toContainText("Brackets");
  const boards = await codes(page);
  expect(boards).toEqual([two, drawn, expect.not.stringContaining(three), four]);
  expect(boards).not.toContain(one);

  await button(page, "Prove and finish").click();
  await expect(page.locator(".error")).toHaveText("A pack needs a title.");
  await page.getByLabel("Title").fill(title);
  await page.getByLabel("Hints on each board").selectOption("None");
  await page.reload();
  await button(page, "Prove and finish").click();
  await expect(heading(page)).toHaveText(title);
  await button(page, "Share").click();
  const url = await page.getByLabel("Link", { exact: true }).inputValue();
  expect(await scan(page, 0)).toBe(url);
  const saving = page.waitForEvent("download");
  await button(page, "Save as a file").click();
  const file = await (await saving).path();
  expect(JSON.parse(await readFile(file))).toMatchObject({ title, hints: 0, boards });
  expect(boardsOf(url)).toEqual(boards);

  const pupil = await freshPage();
  await pupil.goto(new URL("packs/", url).href);
  await pupil.getByLabel("Open a file").setInputFiles(file);
  await expect(heading(pupil)).toHaveText(title);
  await expect(pupil.locator("#app img")).toHaveCount(0);
});

test("each win leads to the next board, under the pack's rules, and its progress is kept", async ({
  page,
  context,
}) => {
  const parts = ["cages --size 3", "match --size 3", "chain --difficulty easy"];
  const pack = packOf(parts, "--title Week --author Room --hints 1 --hide-timer");
  await page.goto(`./#${pack}`);
  await expect(page.getByText("By Room")).toBeVisible();
  const other = await context.newPage();
  await other.goto(page.url());
  await page.bringToFront();
  await link(page, "Start").click();
  const cages = await inPlay(page, 1);
  await expect(readout(page, "Time")).toHaveCount(0);
  await button(page, "Menu").click();
  await expect(button(page, "Reset")).toBeVisible();
  await expect(button(page, "New")).toHaveCount(0);
  await button(page, "Resume").click();
  await page.keyboard.press("h");
  await expect(button(page, "Why?")).toBeVisible();
  await page.keyboard.press("Escape");
  await cages.tap(cages.open.shift());
  await page.reload();
  await expect(page.getByRole("button", { name: /^Hint.*0/ })).toBeVisible();
  await cages.winByPointer();
  await expect(other.getByText("1 of 3 solved")).toBeVisible();
  await expect(link(page, "Next board")).toBeFocused();
  await link(page, "Next board").click();
  await inPlay(page, 2);
  await toPack(page);
  await link(page, "Board 3, Chain Reaction, not opened").click();
  await (await inPlay(page, 3)).winByKeyboard();
  await link(page, "Next board").click();
  await (await inPlay(page, 2)).winByPointer();
  await link(page, "Finish the pack").click();
  await link(page, "Board 1, Cage Puzzle, solved").click();
  await expect(finish(page).locator(".button")).toHaveText(["Finish the pack", "Review the game"]);
  await page.goto("packs/");
  await expect(page.locator(".card")).toHaveText("WeekRoom · 3 of 3 solved");
});

test("a pack is part of Export and Import, and can be removed", async ({ page, freshPage }) => {
  await page.goto(`packs/#${packOf(["cages --size 3 --count 2"])}/1`);
  await (await inPlay(page, 1)).winByPointer();
  await page.goto("settings/");
  const saving = page.waitForEvent("download");
  await button(page, "Export progress").click();
  const other = await freshPage();
  await other.goto(page.url());
  await other.getByLabel("Import progress").setInputFiles(await (await saving).path());
  await expect(other.getByText("2 packs, games in packs")).toBeVisible();
  await other.goto(new URL("../packs/", page.url()).href);
  await other.getByRole("link", { name: "1 of 2 solved" }).click();
  await button(other, "Remove").click();
  await other.locator("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(other.getByText("Packs that you make or open")).toBeVisible();
});

test("a damaged pack, or one with an unfit board, is refused whole", async ({ page }) => {
  const pack = packOf(["cages --size 4 --count 3"]);
  await page.goto(`./#${pack.slice(0, -8)}`);
  await expect(page.locator(".error")).toContainText("a part is missing or mistyped");
  const file = JSON.parse(gridproof("pack --title T --format json", pack));
  file.boards[1] = AMBIGUOUS;
  await paste(page, JSON.stringify(file));
  await expect(page.locator(".error")).toContainText("Board 2 of the pack is refused");
  await page.goto("packs/");
  await expect(page.locator(".card")).toHaveCount(0);
});

test("many pasted boards begin a pack", async ({ page }) => {
  await page.goto("./");
  const boards = gridproof("generate cages --size 4 --seed 1 --count 3");
  await paste(page, `${boards}\nGP1Kabcdefghijk`);
  await expect(heading(page)).toHaveText("Make a pack");
  expect(await codes(page)).toEqual(boards.split("\n"));
  await expect(page.locator(".banner")).toContainText("Line 4 was left out");
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a pack is played offline", async ({ page, host }) => {
    await page.goto(`./#${packOf(["crossword --difficulty easy"])}`);
    await expect(heading(page)).toHaveText("Week");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.stop();
    await page.goto("packs/");
    await page.locator(".card").click();
    await link(page, "Start").click();
    await (await inPlay(page, 1)).winByPointer();
  });
});
