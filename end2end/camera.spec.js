// The camera reads every QR code that the app draws.

import { PNG } from "pngjs";
import { button, expect, gridproof, link, test } from "./fixtures.js";
import { drawn, fitCamera, hold } from "./pages/camera.js";
import { handIn, packOf } from "./pages/packs.js";
import { scan } from "./pages/print.js";
import { cached } from "./pages/releases.js";

/** The characters that each version holds, up to the largest that the app draws. */
const LONGEST = [
  0, 17, 32, 53, 78, 106, 134, 154, 192, 230, 271, 321, 367, 425, 458, 520, 586, 644, 718, 792, 858,
  929, 1003, 1091, 1171, 1273, 1367, 1465, 1528, 1628, 1732,
];
/** No link from this host fits a smaller one. */
const SMALLEST = 4;

test("every version of QR code is read, dark on light and light on dark", async ({
  page,
  host,
  freshPage,
}) => {
  test.setTimeout(300_000);
  const [pupil, codes] = [await freshPage(), new Map()];
  await pupil.goto("packs/");
  for (const [version, length] of LONGEST.entries()) {
    if (version < SMALLEST) continue;
    const title = `P${version}`;
    const board = gridproof(`generate cages --size ${length < 1000 ? 4 : 6} --seed 1`);
    const packed = (count) => gridproof(`pack --title ${title}`, `${board}\n`.repeat(count));
    const [one, two] = [1, 2].map((count) => `${host.url}#${packed(count)}`.length);
    const pack = packed(1 + Math.floor((length - one) / (two - one)));
    await pupil.evaluate((pack) => (location.hash = pack), pack);
    await expect(pupil.getByRole("heading", { name: title, exact: true })).toBeVisible();
    await button(pupil, "Share").click();
    const code = await drawn(pupil);
    expect(code.side).toBe(17 + 4 * version + 8);
    codes.set(version, { ...code, title });
  }

  await page.goto("class/");
  await fitCamera(page);
  await button(page, "Scan QR codes").click();
  for (const filter of ["", "invert(1)"])
    for (const [version, code] of codes) {
      await hold(page, code, filter);
      await expect(page.locator("dialog"), `${version} ${filter}`).toContainText(`“${code.title}”`);
    }
});

test.describe("in a light theme", () => {
  test.use({ settings: { theme: "warm-paper" } });

  test("a code stays dark on light under the browser's automatic dark mode", async ({ page }) => {
    const browser = await page.context().newCDPSession(page);
    await browser.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    await page.goto(`packs/#${packOf(["cages --size 4"])}`);
    const url = await handIn(page, "Ada");
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      expect(await scan(page, 0)).toBe(url);
      // A screenshot has no noise, so even black on dark grey would be read from it.
      const { data, width } = PNG.sync.read(await page.locator(".qr").screenshot());
      const { side } = await drawn(page);
      const shade = (module) => data[Math.round((module * width) / side) * (width + 1) * 4];
      expect([shade(2), shade(7.5)]).toEqual([255, 0]);
    }
  });
});

test("the reader is fetched only for the camera, and each failure has its own advice", async ({
  page,
  host,
}) => {
  let [fetches, isServed] = [0, false];
  host.files["*"] = (body, file) => {
    if (!file.endsWith("qr-reader.wasm")) return body;
    fetches++;
    return isServed ? body : undefined;
  };
  await page.goto(`packs/#${packOf(["cages --size 4"])}`);
  await link(page, "Class results").click();
  await expect(page.getByText("No one has handed in")).toBeVisible();
  expect(fetches).toBe(0);
  const told = async (words) => {
    await button(page, "Scan QR codes").click();
    await expect(page.locator("dialog")).toContainText(words);
    await page.keyboard.press("Escape");
  };
  await fitCamera(page);
  await told("needs a connection the first time");
  isServed = true;
  await told("Hold each pupil's QR code");
  await page.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () =>
      Promise.reject(new DOMException("", "NotFoundError"));
  });
  await told("No camera was found");
  await page.evaluate(() => Object.defineProperty(window, "isSecureContext", { value: false }));
  await told("only at an address that starts with https");
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("once it has been used, the camera works with the server stopped", async ({
    page,
    host,
  }) => {
    const hasReader = () =>
      page.evaluate(async () =>
        Boolean(await caches.match(window.gridproof.assetUrl("qr-reader.wasm"))),
      );
    await page.goto(`packs/#${packOf(["cages --size 4"])}`);
    const url = await handIn(page, "Ada");
    const code = await drawn(page);
    await cached(page);
    expect(await hasReader()).toBe(false);
    const start = async () => {
      await page.goto("class/");
      await fitCamera(page);
      await button(page, "Scan QR codes").click();
    };
    await start();
    await expect.poll(hasReader).toBe(true);
    host.stop();

    await start();
    await hold(page, code);
    await expect(page.locator("dialog")).toContainText("Ada has handed in.");
    await page.goto(url.replace("#", "%23"));
    await expect(page.locator(".toast")).toContainText("is here already");
  });
});
