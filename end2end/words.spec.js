// In a pseudo-locale with no Latin letters, a word that is still English did not come from locales/.

import { FluentParser, FluentSerializer, Transformer } from "@fluent/syntax";
import { ROUTES } from "../scripts/lib/routes.mjs";
import { MODES, codeOf, expect, finish, gridproof, test } from "./fixtures.js";
import { packOf } from "./pages/packs.js";

const CYRILLIC_A = 0x430;

/** Tags and the start-up script's marks stay as they are. */
const disguise = (text) =>
  text.replace(/<\/?\w+>|%\w+%|[a-z]/gi, (part) =>
    part.length > 1 ? part : String.fromCharCode(CYRILLIC_A + parseInt(part, 36) - 10),
  );

class Disguiser extends Transformer {
  visitTextElement(element) {
    return Object.assign(element, { value: disguise(element.value) });
  }
}

test.use({ newcomer: true, settings: { practice: true } });

test.beforeEach(({ host }) => {
  host.files["*"] = (body, file) => {
    if (file.endsWith(".txt")) {
      const messages = new FluentParser().parse(String(body));
      return new FluentSerializer().serialize(new Disguiser().visit(messages));
    }
    // The prerendered English makes way, and the app then draws the page itself.
    if (file.endsWith("index.html"))
      return String(body).replace(/(<div id="app">).*(<\/div><div id="boot-bar")/s, "$1$2");
    return body;
  };
});

/** One letter alone is notation: an unknown, a tile's name or a key. A language keeps its own name. */
const english = (page) =>
  page.evaluate(() => {
    const said = [document.title];
    for (const element of document.querySelectorAll("#app *:not(.code, option[lang])")) {
      said.push(
        ...["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name)),
      );
      for (const node of element.childNodes) if (node instanceof Text) said.push(node.data);
    }
    return said.filter((words) => /[a-z]{2}/i.test(words?.replace(/: English$/, "") ?? ""));
  });

async function expectNoEnglish(page, heading = /[а-я]/) {
  await expect(page.locator("#app h1")).toHaveText(heading);
  expect(await english(page)).toEqual([]);
}

const named = (page, name) => page.getByRole("button", { name: disguise(name), exact: true });

test("the check finds a word that was left in English", async ({ page }) => {
  await page.goto("./");
  await page
    .locator("#app a")
    .first()
    .evaluate((link) => (link.ariaLabel = "Left over"));
  expect(await english(page)).toEqual(["Left over"]);
});

test("every route", async ({ page }) => {
  for (const route of ["./", ...ROUTES.map((name) => `${name}/`)]) {
    await page.goto(route);
    await expectNoEnglish(page);
  }
});

for (const mode of MODES) {
  test(`${mode}: its rules, hints and finish, and the records that it leaves`, async ({ page }) => {
    await page.goto(`./#${gridproof(`generate ${mode} --difficulty easy --seed 1`)}`);
    await codeOf(page);
    await page.setViewportSize({ width: 1440, height: 900 });
    await expectNoEnglish(page);
    for (const name of ["Menu", "How to play"]) {
      await named(page, name).click();
      await expectNoEnglish(page);
    }
    await expect(page.locator(".rules")).toBeVisible();
    await page.keyboard.press("Escape");
    await named(page, "Pause").click();
    await expectNoEnglish(page);
    await page.keyboard.press("Escape");
    for (let press = 0; press < 8; press++) {
      await page.keyboard.press("h");
      await expectNoEnglish(page);
    }
    await expect(async () => {
      await page.keyboard.press("Shift+H");
      await expect(finish(page)).toBeVisible({ timeout: 50 });
    }).toPass({ intervals: [0] });
    await expectNoEnglish(page);
    for (const route of ["./", "leaderboard/"]) {
      await page.goto(route);
      await expectNoEnglish(page);
    }
  });
}

for (const mode of MODES) {
  test(`the ${mode} editor and its verdict`, async ({ page }) => {
    await page.goto(`editor/#${gridproof(`generate ${mode} --seed 1`)}`);
    await named(page, "Verify").click();
    await expect(page.locator(".verdict")).toBeVisible();
    await expectNoEnglish(page);
  });
}

for (const mode of ["cages", "match", "crossword"]) {
  test(`a ${mode} worksheet`, async ({ page }) => {
    await page.goto(`print/#${gridproof(`generate ${mode} --seed 1`)}`);
    await expect(page.locator(".sheet").first()).toBeVisible();
    await expectNoEnglish(page);
  });
}

test("a pack, its maker and its class", async ({ page }) => {
  const pack = packOf(["cages --size 3"], "--title 1 --author 2 --hints 1");
  for (const [address, press, heading] of [
    [`packs/#${pack}/1`, "Pause", "1"],
    [`packs/#${pack}`, "Hand in", "1"],
    ["packs/#new", "Add boards"],
    [`class/#${pack}`, "Paste hand-ins", /[1а-я]/],
  ]) {
    await page.goto(address);
    await named(page, press).click();
    await expectNoEnglish(page, heading);
  }
});

test("the lessons and the trainer", async ({ page }) => {
  for (const name of [...MODES, "line-sum"]) {
    await page.goto(`learn/#${name}`);
    await expect(page.locator(".board")).toBeVisible();
    await expectNoEnglish(page);
  }
});

test("a refusal from the worker", async ({ page }) => {
  await page.goto(`./#${gridproof("generate cages --seed 1").slice(0, -2)}`);
  await expect(page.locator(".error")).toBeVisible();
  await expectNoEnglish(page);
});
