import { readFileSync } from "node:fs";
import { ROUTES } from "../scripts/lib/routes.mjs";
import {
  DIST,
  MODES,
  button,
  codeOf,
  expect,
  fromMenu,
  gridproof,
  link,
  paste,
  test,
} from "./fixtures.js";
import { CagesPage, KEEN_ID } from "./pages/cages.js";

test("every route loads from a plain server with a title of its own", async ({ page }) => {
  const titles = new Set();
  for (const route of ["./", ...ROUTES.map((name) => `${name}/`)]) {
    const response = await page.goto(route);
    expect(response.status()).toBe(200);
    await expect(page.locator("#app h1")).toBeVisible();
    await expect(page).toHaveTitle(
      route === "./" ? "Gridproof" : /^(?!Page not found).* · Gridproof$/,
    );
    // A frame goes on to a game, and takes its name.
    titles.add(
      route === "embed/" ? /<title>(.*?)</.exec(await response.text())[1] : await page.title(),
    );
  }
  expect(titles.size).toBe(ROUTES.length + 1);
  await page.goto("index.html");
  await expect(page.locator(".modes")).toBeVisible();
});

test("an unknown address is a not-found screen that leads to the lobby", async ({ page, host }) => {
  expect((await page.goto("no/such/place/")).status()).toBe(404);
  await expect(page.getByRole("heading")).toHaveText("Page not found");
  await expect(link(page, "Go to the lobby")).toHaveAttribute("href", host.url);
});

test("a damaged link is refused with its cause", async ({ page }) => {
  await page.goto(`./#${gridproof("convert --to code", KEEN_ID).slice(0, -2)}`);
  await expect(page.locator(".error")).toContainText("The code is damaged");
  await paste(page, KEEN_ID);
  await codeOf(page);
});

test("one seed gives the same board natively and in wasm", async ({ page }) => {
  await page.goto("./");
  await expect(page.locator(".modes")).toBeVisible();
  const cases = MODES.flatMap((mode) =>
    ["easy", "medium", "hard"].flatMap((difficulty) =>
      [1, 2 ** 40].map((seed) => ({ mode, recipe: { difficulty }, seed })),
    ),
  );
  const inWasm = await page.evaluate(async (cases) => {
    const codes = [];
    for (const job of cases) {
      const reply = await window.gridproof.askWorker(job.mode, "generate", JSON.stringify(job));
      codes.push(JSON.parse(reply).Ok.link);
    }
    return codes;
  }, cases);
  expect(inWasm).toEqual(
    cases.map(({ mode, recipe, seed }) =>
      gridproof(`generate ${mode} --difficulty ${recipe.difficulty} --seed ${seed}`),
    ),
  );
});

test.describe("the worker", () => {
  /** Makes the first `count` workers do something else when they are asked. */
  const sabotage = (host, count, instead) => {
    host.files["*"] = (body, file) =>
      file.endsWith("/worker.js") && count-- > 0
        ? `addEventListener("message", (event) => { event.stopImmediatePropagation(); ${instead} });${body}`
        : body;
  };

  test("shows progress on slow work, and can be cancelled", async ({ page, host }) => {
    sabotage(host, 1, "for (;;);");
    await page.goto("cages/");
    await button(page, "Start").click();
    await expect(page.getByRole("progressbar", { name: /Making/ })).toBeVisible();
    await button(page, "Cancel").click();
    await expect(page.getByRole("progressbar")).toBeHidden();
    await CagesPage.pick(page, 4);
  });

  test("is restarted after it dies without a word", async ({ page, host }) => {
    sabotage(host, 2, "close();");
    await CagesPage.start(page, 4);
  });

  test("is restarted after it throws, and reported if it keeps on", async ({
    page,
    host,
    faults,
  }) => {
    const throwing = "throw new Error('sabotage');";
    sabotage(host, Infinity, throwing);
    await page.goto("cages/");
    await button(page, "Start").click();
    await expect(page.locator(".error")).toContainText("The solver could not run");
    sabotage(host, 2, throwing);
    await CagesPage.pick(page, 4);
    expect(faults.splice(0).every((fault) => fault.includes("sabotage"))).toBe(true);
  });
});

test.describe("starting", () => {
  test("paints before the wasm arrives, and recovers from a load cut off half-way", async ({
    page,
    host,
  }) => {
    const waiting = [];
    host.files["*"] = (body, file, response) => {
      if (!file.endsWith("app_bg.wasm")) return body;
      response.writeHead(200, {
        "content-type": "application/wasm",
        "content-length": body.length,
      });
      response.write(body.subarray(0, body.length / 2));
      waiting.push(response);
    };
    await page.goto("./", { waitUntil: "commit" });
    await expect(page.getByRole("progressbar", { name: "Loading" })).toBeVisible();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Gridproof");
    await expect.poll(() => waiting.length).toBe(1);
    delete host.files["*"];
    waiting[0].destroy();
    await expect(page.getByRole("heading")).toHaveText(["Gridproof could not load"]);
    await button(page, "Reload").click();
    await expect(page.locator(".modes")).toBeVisible();
  });

  for (const [feature, name] of [
    ["WebAssembly", "WebAssembly"],
    ["Worker", "Web Workers"],
  ]) {
    test(`without ${name} says what is missing`, async ({ page }) => {
      await page.addInitScript((feature) => delete window[feature], feature);
      await page.goto("./");
      await expect(page.getByRole("heading")).toHaveText("Browser not supported");
      await expect(page.getByRole("status")).toContainText(`needs ${name}.`);
    });
  }

  test("without :has(), as in Firefox 115, says so", async ({ page }) => {
    await page.addInitScript(() => (CSS.supports = (rule) => !rule.includes(":has")));
    await page.goto("./");
    await expect(page.getByRole("status")).toContainText("needs :has().");
  });

  test("without ranges in media queries, as in Safari 16.3, says so", async ({ page }) => {
    await page.addInitScript(() => (window.matchMedia = () => ({ matches: false })));
    await page.goto("./");
    await expect(page.getByRole("status")).toContainText("needs ranges in media queries.");
  });

  test("a panic gives a recovery screen, and the game is still there", async ({ page, faults }) => {
    const game = await CagesPage.open(page);
    await game.tap(0);
    await page.evaluate(() => {
      Node.prototype.cloneNode = document.createElement = () => {
        throw new Error("no more elements");
      };
    });
    await button(page, "Menu").click();
    await expect(page.getByRole("heading")).toHaveText("Something went wrong");
    await button(page, "Reload").click();
    await expect(game.digit(0)).toBeVisible();
    expect(faults.splice(0).length).toBeGreaterThan(0);
  });

  test("the manifest's icons exist at their stated sizes", async ({ page }) => {
    await page.goto("settings/");
    const manifest = JSON.parse(readFileSync(`${DIST}/manifest.json`, "utf8"));
    const session = await page.context().newCDPSession(page);
    expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
    const widths = manifest.icons
      .filter(({ type }) => type === "image/png")
      .map(({ src }) => readFileSync(`${DIST}/${src}`).readUInt32BE(16));
    expect([manifest.display, widths]).toEqual(["standalone", [192, 512, 512]]);
  });
});

test.describe("sharing", () => {
  test("uses the system's sheet where there is one", async ({ page, host }) => {
    await page.addInitScript(() => (navigator.share = async (data) => (window.sheet = data)));
    const { code } = await CagesPage.open(page);
    await fromMenu(page, "Share");
    await button(page, "Share the link").click();
    expect(await page.evaluate(() => window.sheet.url)).toBe(`${host.url}#${code}`);
  });

  test("shows selected text where the clipboard is barred", async ({ page, host }) => {
    await page.addInitScript(() => delete Navigator.prototype.clipboard);
    const { code } = await CagesPage.open(page);
    for (const name of ["Menu", "Share"]) await button(page, name).press("Enter");
    await expect(button(page, "Share the link")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(page.getByRole("textbox", { name: "clipboard" })).toBeFocused();
    expect(await page.evaluate(() => String(getSelection()))).toBe(`${host.url}#${code}`);
    await page.keyboard.press("Escape");
    await expect(button(page, "Share the link")).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(button(page, "Menu")).toBeFocused();
  });
});
