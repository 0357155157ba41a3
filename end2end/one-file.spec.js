// The whole app as one file, opened from a disk with no network.

import { chromium } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import {
  DIST,
  MODES,
  ONE_FILE,
  button,
  codeOf,
  expect,
  fromMenu,
  gridproof,
  link,
  paste,
  saved,
  stored,
  test,
} from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";
import { drawn, fitCamera, hold } from "./pages/camera.js";
import { walkMainPaths } from "./pages/main-paths.js";
import { MOVES } from "./pages/moves.js";
import { handIn, inPlay, packOf, standings } from "./pages/packs.js";
import { scan } from "./pages/print.js";

const heading = (page) => page.getByRole("heading", { level: 1 });
const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"><circle r="20"/></svg>';

/** A new address is a new page here, though only its fragment differs. */
async function open(page, address) {
  await page.goto("about:blank", { waitUntil: "load" });
  await page.goto(address);
}

async function onDisk({ buffer }, name) {
  await writeFile(test.info().outputPath(name), buffer);
  return pathToFileURL(test.info().outputPath(name)).href;
}

test("it is under 4 MB, asks for nothing, and has every game, editor, lesson and language", async ({
  page,
}) => {
  expect((await readFile(`${DIST}/gridproof.html`)).length).toBeLessThanOrEqual(4_000_000);
  const asked = [];
  page.context().on("request", (request) => asked.push(request.url()));
  await page.goto(ONE_FILE);
  const today = await page.evaluate(() => new Date().toLocaleDateString("sv"));
  for (const [index, [mode, keys]] of Object.entries(MOVES).entries()) {
    await page.locator(".section .daily").nth(index).click();
    const code = await codeOf(page);
    expect(code).toBe(gridproof(`generate ${mode} --daily ${today}`));
    await page.locator(`[data-board][tabindex], [data-board] [tabindex="0"]`).focus();
    for (const key of keys) await page.keyboard.press(key);
    await expect
      .poll(async () => JSON.parse((await stored(page))[`game:${code}`]).played)
      .toBeGreaterThan(0);
    await page.goBack();
  }
  for (const mode of MODES) {
    await page.goto(`${ONE_FILE}#/learn/${mode}`);
    await expect(page.locator(`.tutorial [data-board=${mode}]`)).toBeVisible();
    await page.goto(`${ONE_FILE}#/editor/`);
    await page.locator(".editor-head select").selectOption(mode);
    await expect(page.locator(".editor .stage, .editor .list-stage").first()).toBeVisible();
  }
  await page.goto(`${ONE_FILE}#/settings/`);
  const titles = new Set();
  for (const tag of ["es", "de", "fr", "pt-BR", "ja", "zh-Hans", "ar", "en"]) {
    await page.locator("select").first().selectOption(tag);
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    titles.add(await page.locator("#app").innerText());
  }
  expect(titles.size).toBe(8);
  expect(asked.filter((url) => !url.startsWith("blob:"))).toEqual([ONE_FILE]);
});

test("its main paths work, and it can copy itself", async ({ page }) => {
  await page.goto(ONE_FILE);
  await walkMainPaths({
    run: (script, argument) => page.evaluate(script, argument),
    reload: () => page.reload(),
  });
  await page.reload();
  const copy = await saved(page, () => button(page, "Download Gridproof").click());
  expect(copy.name).toBe("gridproof.html");
  expect(copy.buffer.equals(await readFile(`${DIST}/gridproof.html`))).toBe(true);
});

test("Back, Forward and an unknown address work as on a site", async ({ page }) => {
  await page.goto(ONE_FILE);
  await link(page, "Difficulty of Cage Puzzle").click();
  const game = await CagesPage.pick(page, 4);
  await page.goBack();
  await expect(page.getByRole("radio", { name: "4×4" })).toBeChecked();
  await page.goForward();
  expect(await codeOf(page)).toBe(game.code);
  await link(page, "Lobby").click();
  await expect(heading(page)).toBeFocused();
  await page.goto(`${ONE_FILE}#/nowhere/`);
  await link(page, "Go to the lobby").click();
  await expect(heading(page)).toHaveText("Gridproof");
});

test("a game outlasts the browser", async ({ launchOptions }, info) => {
  const board = gridproof("generate cages --size 4 --seed 1");
  const visit = async (act) => {
    const context = await chromium.launchPersistentContext(
      info.outputPath("profile"),
      launchOptions,
    );
    const page = await context.newPage();
    await page.goto(`${ONE_FILE}#${board}`);
    await act(await new CagesPage(page).ready());
    await context.close();
  };
  await visit((game) => game.tap(game.open[0]));
  await visit((game) =>
    expect(game.digit(game.open[0])).toHaveText(String(game.solution[game.open[0]])),
  );
});

test("it leaves storage alone until the browser has answered it, or Chromium might keep nothing", async ({
  browser,
}) => {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    const storage = Object.getOwnPropertyDescriptor(window, "localStorage").get.bind(window);
    Object.defineProperty(window, "localStorage", {
      get: () => ((window.isTouched = true), storage()),
    });
    navigator.locks.query = () => new Promise((resolve) => (window.answer = resolve));
  });
  await page.goto(ONE_FILE);
  await page.waitForTimeout(1000);
  expect(await page.evaluate(() => [window.isTouched, window.answer()][0])).toBeUndefined();
  await expect(heading(page)).toHaveText("Gridproof");
  await page.close();
});

test("a site's page that is opened from a disk leads to it", async ({ page }) => {
  const board = gridproof("generate chain --seed 1");
  await page.goto(pathToFileURL(`${DIST}/index.html`).href, { waitUntil: "commit" });
  await expect(page).toHaveURL(ONE_FILE);
  await expect(heading(page)).toHaveText("Gridproof");
  await page.goto(`${pathToFileURL(`${DIST}/play/index.html`)}#${board}`, { waitUntil: "commit" });
  expect(await codeOf(page)).toBe(board);
});

test("it shares and prints codes, never its path, and the paste box opens them", async ({
  page,
  freshPage,
}) => {
  const daily = `${gridproof("generate cages --daily 2026-03-01")}&day=2026-03-01`;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${ONE_FILE}#${daily}`);
  await fromMenu(page, "Share");
  await expect(page.getByText("Put it on your site")).toHaveCount(0);
  await button(page, "Share the code").click();
  await expect(page.getByText("Code copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(daily);
  await page.keyboard.press("Escape");
  await fromMenu(page, "Print");
  await expect(page.locator(".sheet")).toHaveCount(1);
  await page.setViewportSize({ width: 1600, height: 1200 });
  expect(await scan(page, 0)).toBe(daily.split("&")[0]);

  const other = await freshPage();
  await other.goto(ONE_FILE);
  await paste(other, `Try this one\n${daily}`);
  await expect(other.locator(".play-name .badge")).toContainText("Daily");
});

test("uploaded alone, it shares links to itself", async ({ page, host }) => {
  const whole = await readFile(`${DIST}/gridproof.html`);
  Object.assign(host.files, { "*": null, "alone.html": whole });
  const board = gridproof("generate match --seed 1");
  await page.goto(`alone.html#${board}`);
  await fromMenu(page, "Share");
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(
    `${host.url}alone.html#${board}`,
  );
});

test("a pupil plays a playable file offline, and hands in by file and by QR code", async ({
  page,
  freshPage,
}) => {
  const title = "</title></script><img/src=x>$&$1";
  const pack = packOf(["cages --size 3", "chain"], `--title ${title}`);
  await page.goto(`./#${pack}`);
  await button(page, "Share").click();
  const playable = await saved(page, () => button(page, "Save as a playable file").click());
  expect(playable.buffer.toString()).not.toContain("<img/src=x>");
  const address = await onDisk(playable, playable.name);

  const pupil = await freshPage({ offline: true });
  await pupil.goto(address);
  await expect(heading(pupil)).toHaveText(title);
  await link(pupil, "Start").click();
  await (await inPlay(pupil, 1)).winByPointer();
  await open(pupil, address);
  await expect(pupil.getByText("1 of 2 solved")).toBeVisible();
  const files = [];
  for (const name of ["Ali", "Bo", "Cy", "Di"]) {
    expect(await handIn(pupil, name)).toMatch(/^GP1H/);
    files.push({
      ...(await saved(pupil, () => button(pupil, "Save as a file").click())),
      mimeType: "text/plain",
    });
    await pupil.keyboard.press("Escape");
  }
  await handIn(pupil, "Ed");

  const teacher = await freshPage({ offline: true });
  await teacher.goto(ONE_FILE);
  await button(teacher, "Paste a board").click();
  await teacher.getByLabel("Choose a file").setInputFiles({ ...playable, mimeType: "text/html" });
  await link(teacher, "Class results").click();
  const folder = [...files.slice(0, 2), { ...playable, mimeType: "text/html" }];
  await teacher.getByLabel("Open files").setInputFiles(folder);
  await expect(teacher.getByRole("rowheader")).toHaveCount(2);
  await expect(teacher.locator(".banner")).toHaveCount(0);
  const dataTransfer = await teacher.evaluateHandle(
    (texts) => {
      const dropped = new DataTransfer();
      for (const text of texts) dropped.items.add(new File([text], "dropped.txt"));
      return dropped;
    },
    files.slice(2).map((it) => String(it.buffer)),
  );
  await heading(teacher).dispatchEvent("drop", { dataTransfer });
  await fitCamera(teacher);
  await button(teacher, "Scan QR codes").click();
  await hold(teacher, await drawn(pupil));
  await expect(teacher.getByRole("dialog")).toContainText("Ed");
  await teacher.keyboard.press("Escape");
  await expect(teacher.getByRole("rowheader")).toHaveText(["Ali", "Bo", "Cy", "Di", "Ed"]);
  await expect(standings(teacher, "Cy").first()).toContainText("Solved");
});

test("a host's download and a build's file carry its configuration and logo", async ({
  page,
  host,
  freshPage,
}, info) => {
  const config = JSON.stringify({
    name: "Daily <Grid>",
    logo: "art/logo.svg",
    siteUrl: "https://example.org/play",
  });
  Object.assign(host.files, { "config.json": config, "art/logo.svg": LOGO });
  await page.goto("settings/");
  const download = await saved(page, () => button(page, "Download Daily <Grid>").click());
  expect(download.name).toBe("daily-grid.html");

  await writeFile(info.outputPath("config.json"), config.replace("art/", ""));
  await writeFile(info.outputPath("logo.svg"), LOGO);
  const site = info.outputPath("site");
  execFileSync(
    "node",
    [
      "scripts/lib/assemble.mjs",
      "target/web/staging",
      site,
      "--dev",
      "--config",
      info.outputPath("config.json"),
    ],
    { cwd: `${DIST}/..` },
  );
  const picker = await readFile(`${site}/chain/index.html`, "utf8");
  expect(picker).toContain('"og:image" content="https://example.org/play/chain/preview.png"');
  expect(picker).toContain("<title>Chain Reaction · Daily &#60;Grid>");

  for (const address of [
    await onDisk(download, "own.html"),
    pathToFileURL(`${site}/gridproof.html`).href,
  ]) {
    const player = await freshPage({ offline: true });
    await player.goto(address);
    await expect(heading(player)).toHaveText("Daily <Grid>");
    await expect(player.locator(".logo")).toHaveJSProperty("naturalWidth", 30);
    await player.locator(".daily").first().click();
    await fromMenu(player, "Share");
    await expect(player.getByLabel("Link", { exact: true })).toHaveValue(
      /^https:\/\/example.org\/play\/#GP1K/,
    );
    await player.getByText("Put it on your site").click();
    await expect(player.getByRole("textbox", { name: /each day's Cage/ })).toHaveValue(
      /"https:\/\/example.org\/play\/embed\/#cages"/,
    );
  }
});

test("a file that was cut short says so, and a download that fails does too", async ({
  page,
  host,
}) => {
  const buffer = (await readFile(`${DIST}/gridproof.html`)).subarray(0, 2_000_000);
  await page.goto(await onDisk({ buffer }, "short.html"));
  await expect(page.getByRole("status")).toContainText("incomplete or damaged");
  host.files["gridproof.html"] = null;
  await page.goto("settings/");
  await button(page, "Download Gridproof").click();
  await expect(page.getByText("could not be fetched")).toBeVisible();
});
