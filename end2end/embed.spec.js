// A board in a frame, on a page of another origin.

import AxeBuilder from "@axe-core/playwright";
import { serve } from "../scripts/lib/server.mjs";
import {
  DIST,
  MODES,
  button,
  expect,
  finish,
  fromMenu,
  gridproof,
  link,
  solve,
  test as base,
} from "./fixtures.js";
import { packOf } from "./pages/packs.js";

const test = base.extend({
  /** Shows some HTML on 127.0.0.1, which to a browser is another site than localhost. */
  article: async ({ host, faults }, use) => {
    let html = "";
    const server = await serve(DIST, { alter: () => html });
    const url = server.url.replace("localhost", "127.0.0.1");
    await use(async (page, frame) => {
      html = `<!doctype html><html lang="en"><title>News</title><body style="margin:0"><main><h1>News</h1>
        <input aria-label="Search" autofocus>${frame.startsWith("<") ? frame : `<iframe title="Puzzle" style="width:100%;border:0" src="${host.url}${frame}"></iframe>`}</main>
        <script>heard = []; onmessage = ({ data }) => {
          heard.push(data);
          if (data.type === "height") document.querySelector("iframe").height = data.height;
        }</script>`;
      await page.goto(url, { waitUntil: "load" });
      const inner = page.frameLocator("iframe");
      await expect(inner.locator("html[data-ready]:not([data-opening])")).toBeAttached();
      return inner;
    });
    server.stop();
    faults.splice(0, Infinity, ...faults.filter((it) => !it.includes(url)));
  },
});

const heard = (page, type) =>
  page.evaluate((type) => window.heard.filter((it) => it.type === type), type);

async function win(frame, code) {
  for (const [index, digit] of solve(code).solution.entries()) {
    const cell = frame.locator(`[data-cell="${index}"]`);
    if (await cell.evaluate((it) => it.classList.contains("given"))) continue;
    await cell.click();
    await button(frame, String(digit)).click();
  }
  await expect(finish(frame)).toContainText("Solved");
}

for (const width of [320, 600, 1000]) {
  test(`each daily fits a frame ${width} px wide, at the height that it asks for`, async ({
    page,
    article,
  }) => {
    await page.setViewportSize({ width, height: 1000 });
    for (const mode of MODES) {
      const frame = await article(page, `embed/#${mode}`);
      await expect(frame.locator(`[data-board=${mode}]`)).toBeVisible();
      await expect(frame.locator(".play-name .badge")).toContainText("Daily");
      await expect(frame.getByRole("link")).toHaveCount(0);
      const overflow = () =>
        frame
          .locator("html")
          .evaluate((it) => [it.scrollWidth - innerWidth, it.scrollHeight - innerHeight]);
      await expect.poll(overflow).toEqual([0, 0]);
      expect((await frame.locator("[data-board]").boundingBox()).width).toBeGreaterThan(
        0.55 * Math.min(width, 544),
      );
      expect((await heard(page, "height")).length).toBeLessThan(6);
    }
  });
}

test("it is today's board, and leaves the focus, the history and the clock alone until it is used", async ({
  page,
  article,
}) => {
  const before = await page.evaluate(() => history.length);
  const frame = await article(page, "embed/#cages");
  await expect(frame.locator("[data-board]")).toBeVisible();
  const today = await page.evaluate(() => new Date().toLocaleDateString("sv"));
  const keys = await frame.locator("html").evaluate(() => Object.keys(localStorage));
  expect(keys).toContain(`gridproof:game:${gridproof(`generate cages --daily ${today}`)}`);
  await page.waitForTimeout(1500);
  await expect(frame.locator('[data-readout="Time"]')).toHaveText("0:00");
  await expect(page.getByLabel("Search")).toBeFocused();
  expect(await page.evaluate(() => history.length)).toBe(before + 1);
  expect(
    (await new AxeBuilder({ page }).setLegacyMode().analyze()).violations.filter(
      (it) => !it.tags.includes("best-practice"),
    ),
  ).toEqual([]);
  await frame.locator('[data-cell="0"]').click();
  await expect(frame.locator('[data-readout="Time"]')).not.toHaveText("0:00");
});

test("Share's HTML shows that board, which tells of its win once", async ({ page, article }) => {
  const code = gridproof("generate cages --size 3 --seed 1");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`./#${code}`);
  await fromMenu(page, "Share");
  await page.getByText("Put it on your site").click();
  await button(page.getByRole("group", { name: "HTML for this board" }), "Copy").click();
  await expect(page.getByText("HTML copied")).toBeVisible();
  const html = await page.evaluate(() => navigator.clipboard.readText());

  await win(await article(page, html), code);
  expect(await heard(page, "win")).toEqual([
    {
      source: "gridproof",
      type: "win",
      mode: "cages",
      code,
      daily: null,
      seconds: expect.any(Number),
      mistakes: 0,
    },
  ]);
  const frame = await article(page, html);
  await expect(finish(frame)).toContainText("Solved");
  await expect(page.getByLabel("Search")).toBeFocused();
  expect(await heard(page, "win")).toEqual([]);
});

test("a bad code is named, and the way out opens a tab of its own", async ({ page, article }) => {
  const frame = await article(page, "embed/#GP1Kbroken");
  await expect(frame.locator(".error")).toBeVisible();
  const opening = page.context().waitForEvent("page");
  await link(frame, "Go to the lobby").click();
  await expect((await opening).getByRole("heading", { level: 1 })).toHaveText("Gridproof");
});

test("a mistyped mode is told the modes, and a pack is sent to a tab of its own", async ({
  page,
  article,
}) => {
  const mistyped = await article(page, "embed/#crosswords");
  await expect(mistyped.getByRole("main")).toContainText(/cages.*match.*crossword.*chain.*circuit/);
  const frame = await article(page, `embed/#${packOf(["cages --size 3"])}`);
  await expect(frame.getByRole("button")).toHaveCount(0);
  const opening = page.context().waitForEvent("page");
  await link(frame, "Open in a new tab").click();
  await expect((await opening).getByRole("heading", { level: 1 })).toHaveText("Week");
});

test("it can be won where third-party storage is blocked", async ({ page, context, article }) => {
  const code = gridproof("generate cages --size 3 --seed 1");
  // The headless shell has no such setting, so this does what the setting does.
  await context.addInitScript(() => {
    if (window === top) return;
    for (const name of ["localStorage", "sessionStorage", "caches", "indexedDB"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied for this document.", "SecurityError");
        },
      });
  });
  const frame = await article(page, `embed/#${code}`);
  await expect(frame.locator(".banner")).toContainText("saved");
  await win(frame, code);
  expect(await heard(page, "win")).toHaveLength(1);
});
