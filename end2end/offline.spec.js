import { ROUTES } from "../scripts/lib/routes.mjs";
import { MODES, button, codeOf, expect, test } from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";
import { cached, checkForRelease, publish, releaseOf } from "./pages/releases.js";

test.use({ serviceWorkers: "allow" });

test("after one visit, every screen and mode works with the server stopped", async ({
  page,
  host,
}) => {
  host.files["config.json"] = JSON.stringify({ defaultTheme: "jungle" });
  await page.goto("./");
  await cached(page);
  host.stop();

  for (const route of ROUTES) {
    await page.goto(`${route}/`);
    await expect(page.locator("#app h1")).toBeVisible();
  }
  await expect(page.locator("html")).toHaveAttribute("data-theme", "jungle");
  for (const mode of MODES) {
    await page.goto(`${mode}/`);
    await button(page, "Start").click();
    await expect(page.locator(`[data-board=${mode}]`)).toBeVisible();
  }
  await (await CagesPage.start(page, 4)).winByPointer();
});

test("a new release is offered mid-game, and the game is still there after it", async ({
  page,
  context,
  host,
}) => {
  const game = await CagesPage.open(page);
  await cached(page);
  const other = await context.newPage();
  await other.goto("./");
  await expect(button(other, "Continue")).toBeVisible();
  await page.bringToFront();
  await page.evaluate(() => caches.open("another app"));

  const { old, next } = publish(host);
  await checkForRelease(page);
  await expect(page.getByText("A new version of Gridproof is ready")).toBeVisible();
  await game.tap(0);
  await page.reload();
  await codeOf(page);
  expect(await releaseOf(page)).toBe(old);

  const reloaded = page.waitForEvent("load");
  await button(page, "Update").click();
  await reloaded;
  await expect(game.digit(0)).toBeVisible();
  expect(await releaseOf(page)).toBe(next);
  await expect(button(page, "Update")).toBeHidden();

  // The tab that stayed behind still has all of its own release.
  await expect(button(other, "Update")).toBeVisible();
  expect(
    await other.evaluate(
      async () => (await fetch(window.gridproof.assetUrl("worker-cages.wasm"))).ok,
    ),
  ).toBe(true);
  expect(await releaseOf(other)).toBe(old);
  expect(await page.evaluate(() => caches.has("another app"))).toBe(true);
});

test("a release that is only half uploaded is never offered", async ({ page, host }) => {
  await page.goto("./");
  await cached(page);
  const { old } = publish(host, { without: "worker-cages.wasm" });
  await checkForRelease(page);
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).installing))
    .toBeNull();
  await CagesPage.start(page, 4);
  expect(await releaseOf(page)).toBe(old);
  await expect(button(page, "Update")).toBeHidden();
});

test.describe("on a first visit", () => {
  test.use({ newcomer: true });

  test("it plays in another origin's frame, with no service worker", async ({
    page,
    host,
    faults,
  }) => {
    host.files["sw.js"] = null;
    host.files["portal.html"] =
      `<iframe src="${host.url}index.html" width="340" height="620"></iframe>`;
    // The same server under another name is another origin.
    const portal = `${host.url.replace("localhost", "127.0.0.1")}portal.html`;
    await page.goto(portal);
    const frame = await (await page.locator("iframe").elementHandle()).contentFrame();
    await frame.getByRole("link", { name: "Difficulty of Cage Puzzle" }).click();
    const game = await CagesPage.pick(frame, 3);
    await game.winByPointer();
    expect(faults.splice(0).filter((fault) => !fault.includes("127.0.0.1"))).toEqual([]);
  });
});

test("the host's own pages beside the app are left to the host", async ({ page, host }) => {
  host.files["release-notes/index.html"] = "<h1>Notes</h1>";
  await page.goto("./");
  await cached(page);
  for (const address of ["release-notes/", "no/such/place"]) {
    const response = await page.goto(address, { waitUntil: "load" });
    expect(response.fromServiceWorker()).toBe(false);
  }
  expect((await page.goto("settings")).fromServiceWorker()).toBe(true);
});

test("offline, the sponsor slot is left out", async ({ page, host }) => {
  host.files["config.json"] = JSON.stringify({ ads: { enabled: true } });
  await page.goto("./");
  await cached(page);
  host.stop();
  await CagesPage.start(page, 3);
  await expect(page.locator("iframe")).toHaveCount(0);
});
