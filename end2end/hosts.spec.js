// Hosts that are strict about extensions, and deploys that take the old release's files away.

import { readFileSync, readdirSync } from "node:fs";
import { DIST, button, codeOf, expect, link, test } from "./fixtures.js";
import { cached, checkForRelease, publish, releaseOf } from "./pages/releases.js";

const languageMenu = (page) => page.locator("select:has(option[lang=de])");

/** The one way on is Update, and it leads to the new release. */
async function expectUpdate(page, next) {
  await expect(page.getByText("A new version of Gridproof is ready")).toHaveCount(1);
  await expect(page.getByText(/connection/i)).toHaveCount(0);
  const reloaded = page.waitForEvent("load");
  await button(page, "Update").click();
  await reloaded;
  await page.locator("html[data-ready]").waitFor();
  expect(await releaseOf(page)).toBe(next);
  await expect(button(page, "Update")).toBeHidden();
}

test("a host that refuses unknown extensions serves every file", async ({ host, request }) => {
  host.files["en.ftl"] = "app-name = Gridproof";
  expect((await request.get("en.ftl")).status()).toBe(404);
  for (const name of readdirSync(DIST, { recursive: true }).filter((it) => it.includes(".")))
    expect((await request.get(name)).status(), name).toBe(200);
});

test("a host may take the slash off a route's address", async ({ page, host }) => {
  await page.route(`${host.url}settings`, (route) =>
    route.fulfill({ path: `${DIST}/settings/index.html` }),
  );
  await page.goto("settings");
  await expect(button(page, "Export progress")).toHaveCSS("min-height", "44px");
  await link(page, "Lobby").click();
  await expect(page).toHaveURL(host.url);
});

test.describe("after a deploy, with no service worker", () => {
  test("a screen that is gone leads to Update", async ({ page, host }) => {
    await page.goto("./");
    const { next } = publish(host);
    await link(page, "Settings").click();
    await expect(button(page, "Update")).toBeVisible();
    await expect(button(page, "Dismiss")).toBeHidden();
    await expectUpdate(page, next);
  });

  test("so does one that the host answers with its lobby", async ({ page, host }) => {
    await page.goto("./");
    const { next } = publish(host);
    const served = host.files["*"];
    const lobby = served(readFileSync(`${DIST}/index.html`), "index.html");
    host.files["*"] = (body, file) => served(body, file) ?? lobby;
    await link(page, "Settings").click();
    await expectUpdate(page, next);
  });

  test("a language that is gone leads to Update", async ({ page, host }) => {
    await page.goto("settings/");
    const { next } = publish(host);
    await languageMenu(page).selectOption("de");
    await expectUpdate(page, next);
  });

  test("a solver that is gone leads to Update", async ({ page, host }) => {
    host.files["*"] = (body, file) => (file.includes("/worker") ? undefined : body);
    await page.goto("cages/");
    const { old, next } = publish(host);
    // The play screen's own chunks would be missed first.
    const served = host.files["*"];
    host.files["*"] = (body, file) =>
      file.startsWith(old) && !file.includes("/worker") ? body : served(body, file);
    await page.setViewportSize({ width: 360, height: 640 });
    await button(page, "Start").click();
    await expect(page.getByText("This needs the new version")).toBeInViewport();
    await expect(button(page, "Update")).toBeInViewport();
    await expectUpdate(page, next);
    await button(page, "Start").click();
    await codeOf(page);
  });

  test("a page that a cache kept too long leads to Update", async ({ page, host }) => {
    const { next } = publish(host);
    host.files["cages/index.html"] = (body) => body;
    await page.goto("cages/");
    delete host.files["cages/index.html"];
    await expectUpdate(page, next);
  });

  test("a lost connection is still told as one", async ({ page, host }) => {
    await page.goto("./");
    host.stop();
    await link(page, "Settings").click();
    await expect(page.getByRole("alert")).toContainText("Check your connection");
    await expect(button(page, "Update")).toBeHidden();
  });
});

test.describe("after a deploy, with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a language that is gone leads to Update", async ({ page, host }) => {
    await page.goto("settings/");
    await cached(page);
    const { next } = publish(host);
    await languageMenu(page).selectOption("de");
    await expectUpdate(page, next);
    await languageMenu(page).selectOption("de");
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
  });

  test("an offer that was showing does not show twice", async ({ page, host }) => {
    await page.goto("settings/");
    await cached(page);
    const { next } = publish(host);
    await checkForRelease(page);
    await expect(button(page, "Dismiss")).toBeVisible();
    await languageMenu(page).selectOption("de");
    await expect(button(page, "Dismiss")).toBeHidden();
    await expectUpdate(page, next);
  });

  test("a screen that the browser has cleared leads to Update", async ({ page, host }) => {
    await page.goto("./");
    await cached(page);
    await page.evaluate(async () => {
      for (const name of await caches.keys()) await caches.delete(name);
    });
    const { next } = publish(host);
    await link(page, "Settings").click();
    await expectUpdate(page, next);
  });

  test("a language that an older release kept as .ftl still works offline", async ({
    page,
    host,
  }) => {
    await page.goto("./");
    await cached(page);
    await page.evaluate(async () => {
      const name = (await caches.keys()).find((it) => it.includes("release-"));
      await (await caches.open(name)).put(window.gridproof.assetUrl("de.ftl"), new Response(""));
    });
    const { next } = publish(host);
    await checkForRelease(page);
    await expectUpdate(page, next);
    host.stop();
    await page.goto("settings/");
    await languageMenu(page).selectOption("de");
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
  });
});
