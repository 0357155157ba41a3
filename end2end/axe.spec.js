import { ROUTES } from "../scripts/lib/routes.mjs";
import { MODES, button, expect, finish, gridproof, paste, test } from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";
import { ChainPage } from "./pages/chain.js";
import { handIn, inPlay, packOf, toPack } from "./pages/packs.js";
import { audit, largest, openLargest } from "./pages/looks.js";

/** Opens a dialog, audits it, and checks that Esc hands the focus back. `item` is in its menu. */
async function auditDialog(page, opener, item) {
  await opener.focus();
  await page.keyboard.press("Enter");
  if (item) {
    await button(page, item).press("Enter");
    await expect(page.locator(".game-menu")).toHaveCount(0);
  }
  await expect(page.locator("dialog")).toBeVisible();
  await audit(page, await page.locator("dialog h2").textContent());
  await page.keyboard.press("Escape");
  await expect(opener).toBeFocused();
}

test.describe("axe finds no violation", () => {
  test.slow();

  test("on any route", async ({ page }) => {
    for (const route of ["", "missing/", ...ROUTES.map((name) => `${name}/`)]) {
      await page.goto(`./${route}`);
      await expect(
        page.locator(route === "missing/" ? "h1:visible" : "html[data-ready] #app h1"),
      ).toBeVisible();
      await audit(page, route);
    }
  });

  for (const mode of MODES) {
    test(`in ${mode} and its rules`, async ({ page }) => {
      await openLargest(page, mode);
      await audit(page, mode);
      await auditDialog(page, button(page, "Menu"), "How to play");
      await page.goto(`${mode}/`);
      await page.getByText("How to play").click();
      await expect(page.locator(".rules li").first()).toBeVisible();
      await audit(page, `the rules of ${mode}`);
    });
  }

  test("in the lessons, the trainer and a review", async ({ page }) => {
    for (const name of [...MODES, "naked-pair"]) {
      await page.goto(`learn/#${name}`);
      await expect(
        page.locator(`.play-${MODES.includes(name) ? name : "cages"} .board`),
      ).toBeVisible();
      await audit(page, name);
    }
    await button(page, "Practise").click();
    await expect(button(page, "Show me")).toBeVisible();
    await audit(page, "a drill");
    await (await CagesPage.open(page)).winByPointer();
    await page.keyboard.press("Tab");
    await auditDialog(page, button(page, "Review the game"));
  });

  test("in the dialogs, a hint and a board with errors", async ({ page }) => {
    await page.goto("./");
    await auditDialog(page, button(page, "Paste a board"));
    await paste(page, "nonsense");
    await expect(page.locator(".error")).toBeVisible();
    await audit(page, "a refusal");
    const game = await CagesPage.open(page);
    await page.keyboard.press("f");
    for (const index of [0, 4, 9]) await game.tap(index, game.wrongDigit(index));
    await audit(page, "errors");
    for (const name of ["Pause", "Menu"]) await auditDialog(page, button(page, name));
    for (const name of ["Reset", "New"]) await auditDialog(page, button(page, "Menu"), name);
    await button(page, "Hint").click();
    await audit(page, "a hint");
  });

  test("in each editor, its verdict and its Load dialog", async ({ page }) => {
    for (const mode of ["cages", "chain", "circuit"]) {
      await page.goto(`editor/#${largest(mode)}`);
      await expect(page.getByRole("combobox")).toHaveValue(mode);
      await button(page, "Verify").click();
      await expect(page.locator(".verdict")).toBeVisible();
      await audit(page, `the ${mode} editor`);
    }
    await auditDialog(page, button(page, "Load"));
  });

  test("in Circuit's menu, practice and finish", async ({ page }) => {
    await page.goto("levels/");
    await page.locator(".level").first().click();
    await auditDialog(page, button(page, "Menu"));
    await page.locator("[data-board]").focus();
    for (const key of "ddss") await page.keyboard.press(key);
    await expect(finish(page)).toBeVisible();
    await audit(page, "a medal");
    await page.evaluate(() => localStorage.setItem("gridproof:setting:practice", "true"));
    await openLargest(page, "circuit");
    await button(page, "Hint").click();
    await expect(button(page, "Why?")).toBeVisible();
    await audit(page, "practice");
  });

  test("in the sponsor slot, a banner and the link to copy by hand", async ({ page, host }) => {
    host.files["config.json"] = JSON.stringify({
      ads: { enabled: true, preGame: { countdown: 0 } },
      colour: 1,
    });
    await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", {}));
    await page.goto(`./#${largest("cages")}`);
    await expect(page.locator(".banner")).toContainText("colour");
    await expect(button(page, "Skip")).toBeVisible();
    await audit(page, "the sponsor slot");
    await button(page, "Skip").click();
    await auditDialog(page, button(page, "Menu"), "Share");
  });

  test("on the screens that a win fills", async ({ page }) => {
    await (await ChainPage.start(page)).winByPointer();
    await audit(page, "the finish screen");
    await CagesPage.open(page);
    await page.goto("./");
    await page.getByText("Badges to earn").click();
    await audit(page, "the lobby");
    await auditDialog(page, page.getByRole("button", { name: /^Give up/ }));
    await page.goto("leaderboard/");
    await expect(page.locator("table")).toBeVisible();
    await audit(page, "the leaderboard");
    await auditDialog(page, button(page, "Clear the leaderboard"));
    await page.goto("print/");
    await page.getByLabel("How many").fill("1");
    await button(page, "Make worksheets").click();
    await expect(page.locator(".sheet")).toHaveCount(2);
    await audit(page, "worksheets");
  });

  test("in a pack, its maker and its class", async ({ page }) => {
    await page.goto(`packs/#${packOf(["cages --size 3 --count 2"], "--title T --note N")}/1`);
    const cages = await inPlay(page, 1);
    await cages.tap(cages.open[0], cages.wrongDigit(cages.open[0]));
    await cages.winByPointer();
    await audit(page, "a pack's finish");
    await toPack(page);
    await auditDialog(page, button(page, "Share"));
    await auditDialog(page, button(page, "Hand in"));
    await audit(page, "a pack");
    await button(page, "Edit a copy").click();
    await auditDialog(page, button(page, "Add boards"));
    await audit(page, "the maker");
    await page.goBack();
    await page.goto(await handIn(page, "Sam"));
    await auditDialog(page, button(page, "Sam"));
    await audit(page, "a class");
    await page.locator("[data-replay]").first().click();
    await expect(page.getByRole("slider")).toBeVisible();
    await audit(page, "a replay");
  });

  test("among the tools for experts, and in a crossnumber", async ({ page }) => {
    await page.goto(`./#${gridproof("generate cages --difficulty expert --size 6 --seed 1")}`);
    for (const name of ["Tools", "Select"]) await button(page, name).click();
    await audit(page, "the tools");
    await button(page, "Combos").click();
    await page.locator(".combination").first().click();
    await audit(page, "the combinations");
    const crossnumber = gridproof("generate crossword --style crossnumber --seed 1");
    await page.goto(`./#${crossnumber}`);
    await button(page, "Clues").click();
    await audit(page, "a crossnumber");
    await page.goto(`print/#${crossnumber}`);
    await page.getByLabel("Language on the paper").selectOption("ar");
    await expect(page.locator(".sheets[lang=ar] .sheet")).toBeVisible();
    await audit(page, "a worksheet");
  });

  test("in the editor of equations, and its library", async ({ page }) => {
    await page.goto(`editor/#${gridproof("generate crossword --topic fractions --seed 1")}`);
    await auditDialog(page, button(page, "Drafts"));
    await audit(page, "a laid-out draft");
    await page.getByLabel("Your equations").fill("x/2 = 6\n2x = 7");
    await audit(page, "a list with a fault");
  });
});
