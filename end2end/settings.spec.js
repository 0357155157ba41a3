import { button, expect, test } from "./fixtures.js";
import { CagesPage } from "./pages/cages.js";

const toggle = (page, name) => page.getByRole("switch", { name: new RegExp(`^${name}`) });

test("every setting is remembered", async ({ page }) => {
  await page.goto("settings/");
  const defaults = {
    Sound: true,
    Particles: true,
    "Reduce motion": true,
    "Colour-blind": false,
    "Show errors": true,
    Highlight: false,
    Practice: false,
    "Plan ahead": false,
  };
  for (const [name, checked] of Object.entries(defaults)) {
    await expect(toggle(page, name)).toBeChecked({ checked });
    await toggle(page, name).click();
  }
  await page.getByRole("radio", { name: "6/" }).check();
  await page.getByLabel("Player name").fill("<Zoë>");
  await page.reload();
  for (const [name, checked] of Object.entries(defaults))
    await expect(toggle(page, name)).toBeChecked({ checked: !checked });
  await expect(page.getByLabel("Player name")).toHaveValue("<Zoë>");

  const game = await CagesPage.open(page);
  await expect(page.locator(".clue").getByText("2/")).toBeVisible();
  const twin = game.solution.lastIndexOf(game.solution[0]);
  for (const index of [twin, 1, 0]) await game.tap(index);
  await expect(page.locator(".cell.same")).toHaveCount(2);
});

test("the saved theme applies before the app has loaded", async ({ page, host }) => {
  await page.goto("settings/");
  await page.getByRole("radio", { name: /Rose Gold\s*New/ }).check();
  host.files["*"] = (body, file) => (file.endsWith(".wasm") ? undefined : body);
  await page.reload();
  await expect(page.locator("#boot")).toBeVisible();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(251, 238, 236)");
});

test("motion follows the system until the player chooses", async ({ page }) => {
  await page.goto("settings/");
  const particles = page.locator("canvas.particles");
  await expect(toggle(page, "Reduce motion")).toBeChecked();
  await expect(particles).toHaveCount(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(particles).toHaveCount(1);
  await toggle(page, "Particles").click();
  await expect(particles).toHaveCount(0);
  await toggle(page, "Reduce motion").click();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-motion", "reduce");
});

test("moves make sounds until the lobby's button mutes them", async ({ page }) => {
  await page.addInitScript(() => {
    const start = AudioScheduledSourceNode.prototype.start;
    window.tones = 0;
    AudioScheduledSourceNode.prototype.start = function (...when) {
      window.tones++;
      start.apply(this, when);
    };
  });
  const game = await CagesPage.open(page);
  await game.tap(0);
  expect(await page.evaluate(() => window.tones)).toBe(1);
  await game.toLobby();
  await button(page, "Mute").click();
  await button(page, "Continue").click();
  await game.winByPointer();
  expect(await page.evaluate(() => window.tones)).toBe(1);
});

test("sound comes back after the system has interrupted it", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(AudioContext.prototype, "state", { get: () => "interrupted" });
    AudioContext.prototype.resume = async () => (window.resumed = true);
  });
  await (await CagesPage.open(page)).tap(0);
  expect(await page.evaluate(() => window.resumed)).toBe(true);
});

test.describe("on a wide screen with motion", () => {
  test.use({ reducedMotion: "no-preference", viewport: { width: 1440, height: 900 } });

  test("the particles keep to the margins", async ({ page }) => {
    await page.goto("./");
    const inked = () =>
      page.locator("canvas.particles").evaluate((canvas) => {
        const { left, right } = document.querySelector(".quick-set").getBoundingClientRect();
        const has = (from, to) =>
          canvas
            .getContext("2d")
            .getImageData(from, 0, to - from, canvas.height)
            .data.some(Boolean);
        return [has(0, left), has(left, right), has(right, canvas.width)];
      });
    await expect.poll(inked).toEqual([true, false, true]);
  });
});
