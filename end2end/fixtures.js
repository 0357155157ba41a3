// What every test starts from: its own static host, serving dist/ under a sub-path.

import { test as base, expect } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { serve } from "../scripts/lib/server.mjs";

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const DIST = inProject("dist");
export const ONE_FILE = pathToFileURL(`${DIST}/gridproof.html`).href;
export const MODES = ["cages", "match", "crossword", "chain", "circuit"];
export const SIZES = [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 1440, height: 900 },
];

/** Runs the native command line, which the app's boards are checked against. */
export function gridproof(args, input) {
  const program = process.env.GRIDPROOF ?? inProject("target/release/gridproof");
  return execFileSync(program, args.split(" "), { input, encoding: "utf8" }).trim();
}

export const solve = (text) => JSON.parse(gridproof("solve --json", text));

/** The code of the board on the play screen. */
export async function codeOf(page) {
  await expect(page.locator("[data-board]")).toBeAttached();
  // The one file has its page in the fragment too.
  const fragment = new URL(page.url()).hash.replace(/^#(\/\w+\/)?/, "");
  const [code, number] = fragment.split("&")[0].split("/");
  if (!number) return code;
  // A sheet of a long worksheet keeps the whole's numbers, so its saved game says which board it is.
  const boards = gridproof("convert --to code", code).split("\n");
  const games = Object.entries(await stored(page))
    .filter(([key]) => key.startsWith("pack-game:") && key.endsWith(`:${number - 1}`))
    .map(([, game]) => game);
  return boards.find((board) => games.some((game) => game.includes(board))) ?? boards[number - 1];
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const readout = (page, label) => page.locator(`[data-readout="${label}"]`);
export const finish = (page) => page.locator(".finish");

/** Presses Reset, New, Share, Print or How to play, in a game's menu. */
export async function fromMenu(page, name) {
  await button(page, "Menu").click();
  const menu = page.getByRole("dialog");
  await button(menu, name).or(link(menu, name)).click();
}

/** Presses one of the tools that a small screen keeps in Cage Puzzle's drawer. */
export async function useTool(page, name) {
  await expect(page.locator(".tools")).toBeVisible();
  if (await button(page, name).isHidden()) await button(page, "Tools").click();
  await button(page, name).click();
}

/** Follows a link that is behind the lobby's door for teachers and makers. */
export async function throughDoor(page, name) {
  await expect(page.locator(".door")).toBeVisible();
  if (await link(page, name).isHidden()) await page.getByText("For teachers and makers").click();
  await link(page, name).click();
}

/** Everything in localStorage, without the app's prefix. */
export const stored = (page) =>
  page.evaluate(() =>
    Object.fromEntries(
      Object.entries(localStorage).map(([key, value]) => [key.replace("gridproof:", ""), value]),
    ),
  );

export async function setHidden(page, hidden) {
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** The file that an action downloads. */
export async function saved(page, action) {
  const saving = page.waitForEvent("download");
  await action();
  const file = await saving;
  return { name: file.suggestedFilename(), buffer: await readFile(await file.path()) };
}

export async function paste(page, text) {
  await button(page, "Paste a board").click();
  await page.getByRole("textbox").fill(text);
  await button(page, "Open").click();
}

/** Presses Share and returns what it copied. During a game that is in the menu, and opens a dialog. */
export async function shared(page, control = button(page, "Share")) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const menu = page.locator(".play:not(.over) > .open-menu");
  await expect(control.or(menu).first()).toBeVisible();
  const isInGame = await menu.isVisible();
  if (isInGame) await menu.click();
  await control.click();
  if (isInGame) await button(page, "Share the link").click();
  await expect(page.getByText("Link copied")).toBeVisible();
  if (isInGame) await page.keyboard.press("Escape");
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Waits until a page of the app responds and has opened its link, or has said why it can't. */
export const ready = (page) =>
  page.waitForFunction(
    () =>
      document.documentElement.matches("[data-ready]:not([data-opening])") ||
      !document.getElementById("app"),
  );

/** A prerendered page is loaded before it responds, so `goto` and `reload` wait for that too. */
function waitWhenLoading(page) {
  for (const name of ["goto", "reload"]) {
    const load = page[name].bind(page);
    page[name] = async (...args) => {
      const response = await load(...args);
      if (!args.at(-1)?.waitUntil && response?.status() !== 404) await ready(page);
      return response;
    };
  }
}

/**
 * A test clicks what has just appeared before a person could have seen it, which the app takes for a
 * slip. So a second passes once a pressed control has left its place. Other clicks keep their pace.
 */
function allowAGlance() {
  let [late, last] = [0, null];
  const date = (event) => {
    if (last && !last.control.contains(document.elementFromPoint(last.x, last.y))) late += 1000;
    const control = event.target.closest?.("button, a, [role=gridcell], [role=application]");
    if (event.type === "click" && event.detail > 0)
      last = control && { control, x: event.x, y: event.y };
    Object.defineProperty(event, "timeStamp", { value: event.timeStamp + late });
  };
  for (const type of ["pointerdown", "click"]) addEventListener(type, date, true);
}

/** The app takes its seeds from `Math.random`. A cookie carries the count over reloads and tabs. */
function seedRandom(seed) {
  let draws = 0;
  Math.random = () => {
    // A file has no cookies.
    draws = Math.max(draws, Number(document.cookie.split("=")[1] ?? 0)) + 1;
    document.cookie = `draws=${draws}; path=/`;
    return Math.abs(Math.sin(seed + draws) * 10_000) % 1;
  };
}

/** Sets settings before the app starts, unless the test has changed them, and watches for faults. */
async function prepare(context, host, settings, faults) {
  await context.addInitScript(async (settings) => {
    // As `public/app/host-file.js` explains.
    if (location.protocol === "file:") await navigator.locks.query();
    try {
      for (const [name, value] of Object.entries(settings)) {
        const key = `gridproof:setting:${name}`;
        if (localStorage.getItem(key) === null) localStorage.setItem(key, value);
      }
    } catch {
      // A blank page or a sandboxed frame has no storage.
    }
  }, settings);
  context.on("page", waitWhenLoading);
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (message) => {
    if (/Content Security Policy|panicked/.test(message.text())) faults.push(message.text());
  });
  context.on("request", (request) => {
    const { origin, protocol } = new URL(request.url());
    if (origin !== new URL(host.url).origin && !["file:", "blob:"].includes(protocol))
      faults.push(`left the origin: ${request.url()}`);
  });
}

export const test = base.extend({
  /** Whether the lessons are still to take, as on a first visit. */
  newcomer: [false, { option: true }],
  /** Settings by their stored names, as in `{ practice: true }`. */
  settings: [{}, { option: true }],

  /** Whether every click keeps its real time, as for a player in a hurry. */
  hurried: [false, { option: true }],

  /** Whether the host serves a folder's index.html at the folder's address. */
  hasIndex: [true, { option: true }],

  /** `host.files[name]` replaces a file: text, `null` for a missing one, or a function of the real one. */
  host: async ({ hasIndex }, use) => {
    const files = {};
    const alter = (file, body, response) => {
      const instead = files[file] === undefined ? files["*"] : files[file];
      if (typeof instead === "function") return instead(body, file, response);
      return instead === undefined ? body : (instead ?? undefined);
    };
    const server = await serve(DIST, { base: "/games/gridproof/", hasIndex, alter });
    await use({ ...server, files });
    server.stop();
  },
  baseURL: ({ host }, use) => use(host.url),

  /** Uncaught errors, policy violations and requests to other origins. Any left over fail the test. */
  // eslint-disable-next-line no-empty-pattern
  faults: async ({}, use) => {
    const faults = [];
    await use(faults);
    expect(faults).toEqual([]);
  },
  prepareContext: async ({ host, newcomer, hurried, settings, faults }, use, { testId }) => {
    const seen = newcomer ? [] : MODES.map((mode) => [`seen-rules-${mode}`, true]);
    let seed = parseInt(testId.slice(-7), 16);
    await use(async (context) => {
      // Two profiles must not draw the same, or their pupils would be taken for one.
      await context.addInitScript(seedRandom, (seed += 100_000));
      if (!hurried) await context.addInitScript(allowAGlance);
      await prepare(context, host, { ...Object.fromEntries(seen), ...settings }, faults);
    });
  },
  context: async ({ context, prepareContext }, use) => {
    await prepareContext(context);
    await use(context);
  },

  /** Opens a page in a new profile. */
  freshPage: async ({ browser, prepareContext }, use) => {
    const contexts = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await prepareContext(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export { expect };
