// A host's own name, logo, colour, games and address, and the picture that a chat shows.

import AxeBuilder from "@axe-core/playwright";
import { PNG } from "pngjs";
import { ROUTES } from "../scripts/lib/routes.mjs";
import { button, expect, gridproof, link, saved, shared, test } from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";
import { cached } from "./pages/releases.js";

const NAME = 'Sum {up} "& <go>';
const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"><circle r="20"/></svg>';

const configure = (host, config) =>
  Object.assign(host.files, { "config.json": JSON.stringify(config), "logo.svg": LOGO });
const accent = (page) =>
  page.locator("html").evaluate((it) => getComputedStyle(it).getPropertyValue("--accent"));

/** Runs in the page: notes each frame in which our own name can be seen. */
function watchForOwnName() {
  window.flashes = [];
  const look = () => {
    const shown = `${document.title} ${document.body?.innerText}`.replace("Gridproof's source", "");
    if (shown.includes("Gridproof")) window.flashes.push(shown);
    requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
}

test("our own name is never on show, though the configuration is slow", async ({
  freshPage,
  host,
}) => {
  configure(host, { name: NAME, logo: "logo.svg" });
  const board = gridproof("generate chain --seed 1");
  for (const [locale, path] of [
    ["en", "./"],
    ["en", "settings/"],
    ["en", `./#${board}`],
    ["de", "cages/"],
  ]) {
    const page = await freshPage({ locale });
    await page.addInitScript(watchForOwnName);
    await page.route("**/config.json", (route) => setTimeout(() => route.continue(), 300));
    for (const load of [() => page.goto(host.url + path), () => page.reload()]) {
      await load();
      await expect.poll(() => page.title()).toContain(NAME);
      expect(await page.evaluate(() => window.flashes)).toEqual([]);
    }
  }
});

test("the lobby, the tab, the stop screen and the installed app have the name and the logo", async ({
  page,
  host,
}) => {
  configure(host, { name: NAME, logo: "logo.svg" });
  await page.goto("./");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(NAME);
  await expect(page.locator(".logo")).toHaveJSProperty("naturalWidth", 30);
  await expect(page.locator("link[rel=icon]")).toHaveAttribute("href", /logo\.svg/);
  const session = await page.context().newCDPSession(page);
  const manifest = async () => JSON.parse((await session.send("Page.getAppManifest")).data);
  await expect.poll(manifest).toMatchObject({ name: NAME, start_url: host.url });
  await page.route("**/app_bg.wasm", (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`${NAME} could not load`);
});

test("saved files and a missing page do not have our name", async ({ page, host }) => {
  configure(host, { name: "Échecs".repeat(6) });
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("settings/");
  const { name } = await saved(page, () => button(page, "Export progress").click());
  expect(name).toMatch(/^(échecs){6}-\d{4}-\d\d-\d\d\.json$/);
  expect(await page.locator("html").evaluate((it) => it.scrollWidth)).toBe(360);
  await page.goto("no/such/place/");
  await expect(page).toHaveTitle("Page not found");
});

test("a logo that is not there is named, and leaves no broken picture", async ({ page, host }) => {
  configure(host, { logo: "missing.png" });
  await page.goto("./");
  await expect(page.locator(".banner")).toContainText("logo must be");
  await expect(page.locator(".logo")).toBeHidden();
});

test("a name that is refused is not shown either", async ({ page, host }) => {
  configure(host, { name: "n".repeat(41), logo: "https://example.org/logo.png" });
  await page.goto("./");
  await expect(page.locator(".banner")).toContainText(/logo must be .* name must be/);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Gridproof");
  await expect(page.locator(".logo")).toHaveCount(0);
});

test("an accent can be read in every theme, and a pale one is refused", async ({ page, host }) => {
  configure(host, { accent: "#0b5cad" });
  await page.goto("settings/");
  expect(await accent(page)).toBe("#0b5cad");
  for (const theme of ["Jungle", "Neon City", "Midnight Ink", "Rose Gold"]) {
    await page.getByRole("radio", { name: theme }).check();
    await page.goto("cages/");
    expect(
      (await new AxeBuilder({ page }).setLegacyMode().withRules("color-contrast").analyze())
        .violations,
    ).toEqual([]);
    await page.goto("settings/");
  }
  await page.getByRole("radio", { name: "Warm Paper" }).check();
  configure(host, { accent: "#ffd400" });
  await page.reload();
  await expect(page.locator(".banner")).toContainText("accent needs a contrast of 4.5 to 1");
  expect(await accent(page)).toBe("#a6401c");
});

test("only the chosen games appear, in their order, and a link to another still opens", async ({
  page,
  host,
}) => {
  configure(host, { modes: ["chain", "match"] });
  const games = ["Chain Reaction", "Equation Match"];
  await page.goto("./");
  await expect(page.locator(".modes .name")).toHaveText(games);
  await expect(page.locator(".daily .name")).toHaveText(["Chain", "Match", "Chain", "Match"]);
  await expect(link(page, "Levels")).toHaveCount(0);
  for (const path of ["learn/", "print/", "leaderboard/", "packs/#new", "daily/", "editor/"]) {
    await page.goto(path);
    if (path === "packs/#new") await button(page, "Add boards").click();
    const named = page
      .locator(".name, .segments label, option")
      .filter({ hasText: /Cage|Match|Crossword|Chain|Circuit/ });
    // The calendar has both sets, and a choice of game for its statistics.
    const times = path === "daily/" ? 3 : 1;
    await expect(named).toHaveText(Array(times).fill([/Chain/, /Match/]).flat());
  }
  await (await CagesPage.open(page)).winByPointer();
});

test("links lead to the site's own address", async ({ page, host }) => {
  configure(host, { siteUrl: "https://example.org/puzzles" });
  const { code } = await CagesPage.open(page);
  expect(await shared(page)).toBe(`https://example.org/puzzles/#${code}`);
});

test("every page names a picture of 1200 by 630, whether or not a chat heeds its base", async ({
  request,
  host,
}) => {
  const pictures = new Set();
  for (const folder of ["", ...ROUTES.map((it) => `${it}/`)]) {
    const html = await (await request.get(folder || "./")).text();
    const [, name] = /property="og:image" content="([^"]+)"/.exec(html);
    for (const base of [host.url + folder, host.url]) {
      const bytes = await (await request.get(new URL(name, base).href)).body();
      expect(PNG.sync.read(bytes)).toMatchObject({ width: 1200, height: 630 });
      pictures.add(bytes.toString("base64"));
    }
  }
  expect(pictures.size).toBe(6);
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("the logo is kept, and the one file is not", async ({ page, host }) => {
    configure(host, { name: NAME, logo: "logo.svg" });
    await page.goto("settings/");
    await cached(page);
    const saving = page.waitForEvent("download");
    await button(page, `Download ${NAME}`).click();
    await saving;
    expect(await page.evaluate(() => caches.match("gridproof.html").then(Boolean))).toBe(false);
    host.stop();
    await page.goto("./");
    await expect(page.locator(".logo")).toHaveJSProperty("naturalWidth", 30);
    await link(page, "Settings").click();
    await button(page, `Download ${NAME}`).click();
    await expect(page.getByText("could not be fetched")).toBeVisible();
  });
});
