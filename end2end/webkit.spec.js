import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, stat } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { DIST, expect, gridproof, ONE_FILE, test as base } from "./fixtures.js";
import { walkMainPaths } from "./pages/main-paths.js";
import { MOVES } from "./pages/moves.js";
import { makeTwoSheets, PAPERS, papersOf } from "./pages/paper.js";
import { withWebKit } from "./pages/webkit.js";

const PRINTER = fileURLToPath(new URL("pages/webkit-print.js", import.meta.url));
const GTK_PAPERS = { A4: "iso_a4", Letter: "na_letter" };

const test = base.extend({
  /** WebKitGTK has no headless mode, so its environment has a display of its own. */
  // eslint-disable-next-line no-empty-pattern
  env: async ({}, use) => {
    const xvfb = spawn("Xvfb", ["-displayfd", "1"], { stdio: ["ignore", "pipe", "ignore"] });
    const [display] = await once(xvfb.stdout, "data");
    await use({
      ...process.env,
      DISPLAY: `:${parseInt(display)}`,
      GDK_BACKEND: "x11",
      GTK_PRINT_BACKENDS: "file",
      // GTK translates the name of its printer to a file.
      LC_ALL: "C.UTF-8",
      LANGUAGE: "en",
    });
    xvfb.kill();
  },
  page: ({ env }, use) => withWebKit(env, use),
});

test.skip(!process.env.WEBKIT, "WebKitGTK's driver, gjs or Xvfb is not installed");

/** Runs in the page. WebDriver reports no errors, so they are kept where they outlast it. */
function keepErrors() {
  sessionStorage.errors ??= "";
  const keep = (error) => (sessionStorage.errors += `${error}\n`);
  addEventListener("error", (event) => keep(event.message));
  addEventListener("unhandledrejection", (event) => keep(event.reason));
  addEventListener("securitypolicyviolation", (event) => keep(event.violatedDirective));
}

for (const place of ["a host", "the one file"]) {
  test(`every mode is dealt, played and saved in WebKit, from ${place}`, async ({ page, host }) => {
    test.slow();
    // The page's policy allows no inline script.
    host.files["errors.js"] = `(${keepErrors})()`;
    host.files["index.html"] = (html) =>
      String(html).replace("<script", `<script src="${host.url}errors.js"></script><script`);
    for (const [index, [mode, keys]] of Object.entries(MOVES).entries()) {
      await page.goto(place === "a host" ? host.url : ONE_FILE);
      await page.find("[data-ready]");
      if (place === "the one file") await page.evaluate(keepErrors);
      const today = await page.evaluate(() => new Date().toLocaleDateString("sv"));
      await page.click(`.section .daily:nth-child(${index + 1})`);
      const board = await page.evaluate(
        (board) => board.getBoundingClientRect().toJSON(),
        await page.find(`[data-board=${mode}]`),
      );
      expect(Math.min(board.width, board.height)).toBeGreaterThan(150);

      const focusable = await page.find(`[data-board][tabindex], [data-board] [tabindex="0"]`);
      await page.evaluate((element) => element.focus(), focusable);
      for (const key of keys) await page.press(key);
      const key = `gridproof:game:${gridproof(`generate ${mode} --daily ${today}`)}`;
      await expect
        .poll(() => page.evaluate((key) => JSON.parse(localStorage.getItem(key))?.played ?? 0, key))
        .toBeGreaterThan(0);
    }
    expect(await page.evaluate(() => sessionStorage.errors)).toBe("");
  });
}

test("the one file's main paths work in WebKit", async ({ page }) => {
  await page.goto(ONE_FILE);
  const copy = await walkMainPaths({
    run: (script, argument) => page.evaluate(script, argument),
    reload: () => page.refresh(),
  });
  expect(copy).toBe((await stat(`${DIST}/gridproof.html`)).size);
});

for (const chosen of PAPERS) {
  for (const paper of PAPERS) {
    test(`WebKit prints two ${chosen} sheets on two ${paper} pages`, async ({
      env,
      host,
    }, info) => {
      const file = info.outputPath("sheets.pdf");
      const script = `await (${makeTwoSheets})("${chosen}")`;
      const args = ["-m", PRINTER, `${host.url}print/`, GTK_PAPERS[paper], file, script];
      await promisify(execFile)("gjs", args, { env });
      expect(papersOf(await readFile(file))).toEqual([paper, paper]);
    });
  }
}
