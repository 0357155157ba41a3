import { button, expect, fromMenu, gridproof, link, test } from "./fixtures.js";
import {
  boardsOf,
  handIn,
  inPlay,
  packOf,
  pasteHandIns,
  standings,
  toPack,
} from "./pages/packs.js";
import { scan } from "./pages/print.js";

test.use({ deviceScaleFactor: 3, viewport: { width: 800, height: 900 } });

const figures = (page) => page.locator(".sheet figure");
const answerPages = (page) => page.locator(".sheet h2", { hasText: ": answers" });
const confirm = (page, name) => page.locator("dialog").getByRole("button", { name }).click();

async function make(page, count, game = "Cage Puzzle") {
  await page.goto("print/");
  await page.getByRole("radio", { name: game }).check();
  if (game === "Equation Match") await page.getByLabel("Topic").selectOption("Brackets");
  await page.getByLabel("How many").fill(String(count));
  await button(page, "Make worksheets").click();
  await expect(figures(page)).toHaveCount(2 * count);
}

async function expectNoAnswers(page, count) {
  await expect(figures(page)).toHaveCount(count);
  await expect(answerPages(page)).toHaveCount(0);
}

for (const [game, count] of [
  ["Cage Puzzle", 24],
  ["Equation Match", 8],
]) {
  test(`every sheet of ${count} × ${game} leads to the worksheet's class`, async ({
    page,
    freshPage,
  }) => {
    test.slow();
    await make(page, count, game);
    await page.pdf();
    const pack = new URL(page.url()).hash.slice(1);
    const sheets = page.locator(".sheet:has(.for-pupil)");
    await expect(page.locator(".qr")).toHaveCount(await sheets.count());

    const pupil = await freshPage();
    let won = 0;
    for (let index = (await sheets.count()) - 1; index >= 0; index--) {
      const url = await scan(page, index);
      const numbers = (await sheets.nth(index).locator("figcaption").allTextContents()).map(Number);
      expect(boardsOf(url)).toEqual(numbers.map((number) => boardsOf(pack)[number - 1]));
      await pupil.goto(url);
      const tile = pupil.getByRole("link", { name: `Board ${numbers[0]},` });
      await expect(tile).toBeVisible();
      if (won === 2) continue;
      await tile.click();
      await (await inPlay(pupil, numbers[0])).winByPointer();
      await toPack(pupil);
      won++;
    }
    await expect(pupil.getByText(`2 of ${count} solved`)).toBeVisible();
    await page.goto(await handIn(pupil, "Sam"));
    await expect(page).toHaveURL(new RegExp(`class/#${pack}$`));
    await expect(standings(page, "Sam").filter({ hasText: "Solved" })).toHaveCount(2);
  });
}

test("a new title keeps the boards, the focus and the answers", async ({ page }) => {
  await make(page, 2);
  const boards = boardsOf(page.url());
  await page.getByLabel("Title").press("A");
  await expect(page.locator(".sheet h2")).toHaveText(["A", "A: answers"]);
  await page.keyboard.type("b");
  await page.keyboard.press("Enter");
  await expect(page.locator(".sheet h2")).toHaveText(["Ab", "Ab: answers"]);
  await page.getByRole("radio", { name: "4×4" }).check();
  await page.reload();
  await expect(page.locator(".sheet h2")).toHaveText(["Ab", "Ab: answers"]);
  expect(boardsOf(page.url())).toEqual(boards);
});

test("a worksheet's address, old or new, shows a pupil no answers", async ({ page, freshPage }) => {
  await make(page, 2);
  const [url, pupil] = [page.url(), await freshPage()];
  await pupil.goto(url);
  await expectNoAnswers(pupil, 2);
  await expect(pupil.getByText("Add the answers")).toHaveCount(0);

  const colleague = await freshPage();
  await colleague.goto(`${url}&answers`);
  await expectNoAnswers(colleague, 2);
  await expect(colleague).toHaveURL(url);
  await colleague.getByText("Add the answers").click();
  await expect(figures(colleague)).toHaveCount(4);
});

test("a pupil's copy of a pack, or of its board in an editor, has no answers", async ({ page }) => {
  const pack = packOf(["cages --size 4 --count 2"]);
  for (const title of ["Week", "Mine"]) {
    await page.goto(`packs/#${pack}`);
    await button(page, "Edit a copy").click();
    await page.getByLabel("Title").fill(title);
    await button(page, "Prove and finish").click();
    await link(page, "Print").click();
    await expectNoAnswers(page, 2);
  }
  await page.goto(`editor/#${boardsOf(pack)[0]}`);
  await button(page, "Print").click();
  await expectNoAnswers(page, 1);

  await page.goto(`editor/#${gridproof("generate cages --size 4 --seed 9")}`);
  await button(page, "Print").click();
  await expect(answerPages(page)).toHaveCount(1);
  expect(page.url()).not.toContain("answers");
});

test("after Start afresh on the teacher's device, Print shows no answers", async ({ page }) => {
  await make(page, 1);
  await button(page, "Open as a pack").click();
  await link(page, "Start").click();
  await (await inPlay(page, 1)).winByPointer();
  await link(page, "Finish the pack").click();
  await button(page, "Start afresh").click();
  await confirm(page, "Start afresh");
  await link(page, "Print").click();
  await expectNoAnswers(page, 1);
  await page.getByText("Add the answers").click();
  await expect(answerPages(page)).toHaveCount(1);
  await page.goBack();
  await link(page, "Start").click();
  await inPlay(page, 1);
  await fromMenu(page, "Print");
  await expectNoAnswers(page, 1);
});

test("a worksheet that is sent and never printed gets its hand-ins", async ({
  page,
  freshPage,
}) => {
  await page.addInitScript(() => (navigator.storage.persisted = async () => false));
  await make(page, 1);
  await expect(page.locator(".eviction")).toBeInViewport();
  await page.getByLabel("Title").fill("Sent");
  await expect(page.locator(".sheet h2").first()).toHaveText("Sent");
  const sent = page.url();
  for (const title of ["Later", "Last"]) {
    await page.getByLabel("Title").fill(title);
    await expect(page.locator(".sheet h2").first()).toHaveText(title);
  }
  const pupil = await freshPage();
  await pupil.goto(sent);
  await button(pupil, "Open as a pack").click();
  await page.goto(await handIn(pupil, "Sam"));
  await expect(page.getByRole("rowheader")).toHaveText(["Sam"]);
  await page.goto("class/");
  await expect(page.locator(".card")).toHaveCount(1);

  await pupil.goto("packs/#new");
  await pupil.getByLabel("Title").fill("Mine");
  await button(pupil, "Add boards").click();
  await pupil.getByRole("radio", { name: "Text" }).check();
  await pupil.locator("dialog").getByRole("textbox").fill(sent);
  await button(pupil, "Add").click();
  await button(pupil, "Prove and finish").click();
  await link(pupil, "Print").click();
  await expectNoAnswers(pupil, 1);
});

test("a worksheet's sheets open its class on another device", async ({ page, freshPage }) => {
  test.slow();
  await make(page, 24);
  const urls = [];
  while (urls.length < (await page.locator(".qr").count()))
    urls.push(await scan(page, urls.length));
  const other = await freshPage();
  await other.goto(urls[0]);
  const handedIn = await handIn(other, "Sam");
  const teacher = await freshPage();
  await teacher.goto(handedIn);
  for (const url of urls) {
    await pasteHandIns(teacher, url);
    if (url !== urls.at(-1)) await expect(teacher.getByText("of the worksheet's 24")).toBeVisible();
  }
  await expect(teacher.getByRole("rowheader")).toHaveText(["Sam"]);
});
