import { button, codeOf, expect, gridproof, link, stored, test } from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";
import { TAGS, clipped, wordsIn } from "./pages/languages.js";
import { TOUR } from "./pages/tour.js";

const WORDS = Object.fromEntries(TAGS.map((tag) => [tag, wordsIn(tag)]));
const html = (page) => page.locator("html");
const menu = (page) => page.locator(".language select");

async function expectLobbyIn(page, tag) {
  await expect(link(page, WORDS[tag].settings)).toBeVisible();
  await expect(html(page)).toHaveAttribute("lang", tag);
  await expect(html(page)).toHaveAttribute("dir", tag === "ar" ? "rtl" : "ltr");
}

/** The languages whose messages the host is asked for. */
function watchLanguages(host) {
  const asked = new Set();
  host.files["*"] = (body, file) => {
    if (file.endsWith(".txt")) asked.add(file.replace(/.*\/|\.txt/g, ""));
    return body;
  };
  return asked;
}

/** Whether any frame has shown the prerendered English. */
async function watchForEnglish(page) {
  await page.addInitScript((tagline) => {
    const check = () => {
      const shown = document.querySelector(".masthead p");
      window.sawEnglish ||=
        shown?.textContent === tagline && shown.checkVisibility({ visibilityProperty: true });
      requestAnimationFrame(check);
    };
    check();
  }, WORDS.en["app-tagline"]);
  return () => page.evaluate(() => window.sawEnglish);
}

test("the app follows the browser, fetches that language alone, and never shows English first", async ({
  freshPage,
  host,
}) => {
  const asked = watchLanguages(host);
  for (const [locale, tag] of Object.entries({
    "pt-PT": "pt-BR",
    "zh-CN": "zh-Hans",
    "ar-EG": "ar",
    "nl-NL": "en",
  })) {
    asked.clear();
    const page = await freshPage({ locale });
    const sawEnglish = await watchForEnglish(page);
    await page.goto("./");
    await expectLobbyIn(page, tag);
    expect([...asked]).toEqual([tag]);
    await expect.poll(sawEnglish).toBe(tag === "en");
    await expect(page.locator("meta[name=description]")).toHaveAttribute(
      "content",
      WORDS[tag]["app-tagline"],
    );
  }
});

test("the first of the browser's languages that the app has is used", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "languages", { value: ["nl", "fr-CA", "en"] }),
  );
  await page.goto("./");
  await expectLobbyIn(page, "fr");
});

test("a host's default comes before the browser's, and a setting before both", async ({
  page,
  host,
}) => {
  host.files["config.json"] = JSON.stringify({ defaultLanguage: "es" });
  const [asked, sawEnglish] = [watchLanguages(host), await watchForEnglish(page)];
  for (let visit = 0; visit < 2; visit++) {
    await page.goto("./");
    await expectLobbyIn(page, "es");
    expect([await sawEnglish(), ...asked]).toEqual([false, "es"]);
  }
  await link(page, WORDS.es.settings).click();
  await menu(page).selectOption("ja");
  await expect(page.locator("#app h1")).toHaveText(WORDS.ja.settings);
  await page.goto("./");
  await expectLobbyIn(page, "ja");
  await link(page, WORDS.ja.settings).click();
  await menu(page).selectOption("");
  await expect(page.locator("#app h1")).toHaveText(WORDS.es.settings);
});

test("the setting changes every tab with no reload, and keeps the focus and the game", async ({
  page,
  context,
  host,
}) => {
  host.files["config.json"] = JSON.stringify({ colour: 1 });
  const game = await CagesPage.open(page);
  await game.tap(0);
  const other = await context.newPage();
  await other.goto("settings/");
  for (const tab of [page, other]) await tab.evaluate(() => (window.isSamePage = true));
  const warning = await other.locator(".banner p").textContent();

  await menu(other).focus();
  for (const tag of ["en", "es", "de"]) {
    await other.keyboard.press("ArrowDown");
    await expect.poll(async () => (await stored(other))["setting:language"]).toBe(tag);
    await expect(other).toHaveTitle(`${WORDS[tag].settings} · Gridproof`);
    await expect(menu(other)).toBeFocused();
    await expect(menu(other)).toHaveValue(tag);
  }
  await expect(other.locator(".banner p")).not.toHaveText(warning);
  await expect(button(page, WORDS.de.undo)).toBeVisible();
  await expect(game.digit(0)).toBeVisible();
  for (const tab of [page, other]) {
    await expect(html(tab)).toHaveAttribute("lang", "de");
    expect(await tab.evaluate(() => window.isSamePage)).toBe(true);
  }
  await button(page, WORDS.de.undo).click();
  await expect(game.digit(0)).toBeHidden();
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow", locale: "ja" });

  test("the chosen language works, and one that was never fetched says so", async ({
    page,
    host,
  }) => {
    const asked = watchLanguages(host);
    await page.goto("settings/");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await menu(page).selectOption("fr");
    await expect(page.locator("#app h1")).toHaveText(WORDS.fr.settings);
    expect([...asked]).toEqual(["ja", "fr"]);
    host.stop();

    await page.reload();
    await menu(page).selectOption("de");
    await expect(page.locator(".toast")).toHaveText(WORDS.fr["language-not-loaded"]);
    await expect(menu(page)).toHaveValue("fr");
    await page.evaluate(() => localStorage.setItem("gridproof:setting:language", "de"));
    await page.goto("./");
    await expectLobbyIn(page, "fr");
  });
});

test.describe("in German", () => {
  test.use({ locale: "de-AT" });

  test("a page that can't start, or is missing, says so in German", async ({ page, host }) => {
    await page.goto("no/such/page");
    await expect(page.locator("h1:visible")).toHaveText(WORDS.de["not-found"]);
    await expect(link(page, WORDS.de["go-to-lobby"])).toBeVisible();
    host.files["*"] = (body, file) => (file.endsWith("app_bg.wasm") ? undefined : body);
    await page.goto("./");
    await expect(page.locator("h1:visible")).toHaveText(WORDS.de["boot-not-loaded"]);
  });

  test("clues and equations have the signs of its schools", async ({ page }) => {
    await page.goto(`./#${gridproof("generate cages --difficulty hard --seed 1")}`);
    await codeOf(page);
    const signs = (await page.locator(".clue").allTextContents()).map((clue) => clue.at(-1));
    expect([...new Set(signs)].sort()).toEqual(["+", ":", "·", "−"]);
    await page.goto(`./#${gridproof("generate match --topic tables --seed 1")}`);
    await expect(page.locator(".board.match")).toContainText("·");
    await expect(page.locator(".board.match")).not.toContainText("×");
  });

  test("a worksheet has its own language, which outlasts a reload", async ({ page }) => {
    await page.goto(`print/#${gridproof("generate cages --difficulty hard --seed 1")}`);
    const sheet = page.locator(".sheet").first();
    await expect(sheet).toContainText("·");
    await page.getByLabel(WORDS.de["print-language"]).selectOption("ar");
    for (let visit = 0; visit < 2; visit++) {
      await expect(sheet.locator("h2")).toHaveText(WORDS.ar["cages-title"]);
      await expect(sheet).toContainText("×");
      await expect(sheet).toHaveCSS("direction", "rtl");
      await expect(page.locator("#app h1")).toHaveText(WORDS.de.print);
      await page.reload();
    }
  });
});

test.describe("in Arabic", () => {
  test.use({ locale: "ar" });
  const left = async (locator) => (await locator.boundingBox()).x;

  test("the layout is mirrored, but not the board, its pad or the arrow keys", async ({ page }) => {
    await page.goto(`./#${gridproof("generate cages --size 4 --seed 1")}`);
    const cells = page.getByRole("gridcell");
    expect(await left(cells.nth(0))).toBeLessThan(await left(cells.nth(1)));
    expect(await left(button(page, "1"))).toBeLessThan(await left(button(page, "2")));
    expect(await left(link(page, WORDS.ar.lobby))).toBeGreaterThan(180);
    await cells.nth(0).click();
    await page.keyboard.press("ArrowRight");
    await expect(cells.nth(1)).toBeFocused();
  });

  test("notation in a hint runs left to right", async ({ page }) => {
    await page.goto("learn/#cage-combinations");
    const words = page.locator(".trainer .controls p").first();
    await expect(words).toContainText(/\d[+−×÷]/);
    const backwards = await words.evaluate(({ firstChild: text }) => {
      const left = (index) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + 1);
        return range.getBoundingClientRect().left;
      };
      const signs = [...text.data.matchAll(/\d\p{Cf}*[+−×÷]/gu)];
      return signs.filter(({ 0: run, index }) => left(index) > left(index + run.length - 1));
    });
    expect(backwards).toEqual([]);
  });

  test("the calendar's week starts on Sunday, and an arrow goes where it points", async ({
    page,
  }) => {
    // A Wednesday, in a month that starts on a Tuesday.
    await page.clock.setFixedTime("2026-12-16T12:00");
    await page.goto("daily/");
    await expect(page.locator(".calendar:not(.weekdays) > div")).toHaveCount(2);
    const chosen = page.locator(".calendar [aria-pressed=true]");
    const before = await left(chosen);
    await chosen.press("ArrowRight");
    await expect(chosen).toHaveText("15");
    expect(await left(chosen)).toBeGreaterThan(before);
    await page.keyboard.press("Home");
    await expect(chosen).toHaveText("13");
  });
});

test("Arabic, Persian and full-width digits can be typed on a board and in a field", async ({
  page,
}) => {
  const game = await CagesPage.open(page);
  await page.getByRole("gridcell").first().click();
  for (const [key, digit] of Object.entries({ "٢": "2", "۳": "3", "１": "1" })) {
    await page.locator(":focus").dispatchEvent("keydown", { key });
    await expect(game.digit(0)).toHaveText(digit);
  }
  await page.goto("print/");
  await page.getByLabel("How many").fill("٣");
  await button(page, "Make worksheets").click();
  await expect(page.getByText("3 boards, then the answers")).toBeVisible();
});

test.describe("at 320 px", () => {
  test.use({ viewport: { width: 320, height: 568 }, settings: { practice: true } });

  test("the check finds text that is cut, and a word that is broken", async ({ page }) => {
    await page.goto("./");
    await page.locator("#app h1").evaluate((it) => (it.textContent = "W".repeat(30)));
    await page
      .locator(".places .label")
      .first()
      .evaluate((it) => {
        Object.assign(it.style, { whiteSpace: "nowrap", position: "absolute" });
        it.textContent = "far too long ".repeat(4);
      });
    expect((await clipped(page)).join()).toMatch(/broken: WWW.*cut: far too long/);
  });

  for (const tag of TAGS) {
    test(`nothing is clipped in ${tag}`, async ({ freshPage }) => {
      test.slow();
      const page = await freshPage({ locale: tag, viewport: { width: 320, height: 568 } });
      const look = async (name) => expect.soft(await clipped(page), name).toEqual([]);
      for (const part of Object.values(TOUR)) await part(page, WORDS[tag], look);
    });
  }
});
