// What a page is before its wasm arrives, and what becomes of it then.

import { ROUTES } from "../scripts/lib/routes.mjs";
import { MODES, SIZES, button, codeOf, expect, ready, test } from "./fixtures.js";
import { hold } from "./pages/network.js";

test.describe("with no script at all", () => {
  test.use({ javaScriptEnabled: false });

  test("the lobby leads to each mode's rules", async ({ page }) => {
    for (const [index, mode] of MODES.entries()) {
      await page.goto("./", { waitUntil: "load" });
      await page.locator(".modes .tool").nth(index).click();
      await expect(page).toHaveURL(new RegExp(`/${mode}/$`));
      await page.getByText("How to play").click();
      await expect(page.locator(".rules li").first()).toBeVisible();
    }
  });

  test("each page has its own title, description and Open Graph tags", async ({ page }) => {
    const descriptions = new Set();
    for (const route of ["./", ...ROUTES.map((name) => `${name}/`)]) {
      await page.goto(route, { waitUntil: "load" });
      const meta = (name) => page.locator(`meta[${name}]`).getAttribute("content");
      const description = await meta("name=description");
      expect(await meta('property="og:description"')).toBe(description);
      expect(await meta('property="og:title"')).toBe(await page.title());
      descriptions.add(description);
    }
    expect(descriptions.size).toBe(ROUTES.length + 1);
  });
});

test("the head follows the screen, with one of each tag", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Difficulty of Chain Reaction" }).click();
  await expect(page.locator('meta[property="og:title"]')).toHaveAttribute(
    "content",
    "Chain Reaction · Gridproof",
  );
  await expect(page.locator("meta[name=description]")).toHaveCount(1);
});

for (const route of ["./", "cages/", "circuit/", "levels/", "settings/"]) {
  test(`${route} keeps its elements and their places as it comes to life`, async ({
    freshPage,
  }) => {
    for (const viewport of SIZES) {
      const page = await freshPage({ viewport });
      const release = await hold(page, "app_bg.wasm");
      await page.goto(route, { waitUntil: "load" });
      await expect(page.locator("html")).not.toHaveAttribute("data-ready");
      const parts = await page.locator("#app :is(h1, h2, a, button, label)").elementHandles();
      const boxes = () =>
        page.evaluate((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()), parts);
      const before = await boxes();
      expect(before.length).toBeGreaterThan(5);
      release();
      await ready(page);
      expect(await boxes()).toEqual(before);
    }
  });
}

test("what is chosen and pressed before the wasm arrives is done once it has", async ({ page }) => {
  const release = await hold(page, "app_bg.wasm");
  await page.goto("cages/", { waitUntil: "load" });
  await page.getByRole("radio", { name: "5×5" }).check();
  await button(page, "Start").click();
  await button(page, "Start").click();
  release();
  await codeOf(page);
  await expect(page.getByRole("gridcell")).toHaveCount(25);
});

test("Enter in a form before the wasm arrives submits it once it has", async ({ page }) => {
  const release = await hold(page, "app_bg.wasm");
  await page.goto("print/", { waitUntil: "load" });
  await page.getByLabel("How many").fill("1");
  await page.keyboard.press("Enter");
  release();
  await expect(page.locator(".sheet figure")).toHaveCount(2);
});
