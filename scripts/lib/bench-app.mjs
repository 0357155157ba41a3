// Times the release build in Chromium with the page's CPU slowed 4×, over a slow link, from a host
// that compresses. Chromium does not slow workers, so a deal's time in the worker is counted 4 times.

import { chromium } from "@playwright/test";
import { brotliCompressSync } from "node:zlib";
import { serve } from "./server.mjs";

/** @typedef {import("@playwright/test").Page} Page */

const SLOWDOWN = 4;
const LINK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};
const MOVES = {
  cages: [
    "f",
    "ArrowRight",
    "1",
    "ArrowDown",
    "2",
    "Backspace",
    "Control+z",
    "ArrowLeft",
    "ArrowUp",
    "3",
  ],
  match: ["Enter", "ArrowRight", "Enter", "ArrowDown", "ArrowLeft", "ArrowUp"],
  crossword: ["1", "2", "Space", "Backspace", "ArrowDown", "ArrowRight"],
  chain: ["ArrowRight", "ArrowDown", "Enter", "ArrowDown", "ArrowLeft", "ArrowRight"],
  circuit: ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "Backspace", "x"],
};

/** @type {Map<string, Buffer>} */
const compressed = new Map();
const host = await serve("dist", {
  alter(file, body, response) {
    if (!body) return body;
    if (!compressed.has(file)) compressed.set(file, brotliCompressSync(body));
    response.setHeader("content-encoding", "br");
    return compressed.get(file);
  },
});
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });

/**
 * @param {number[]} times
 * @param {number} percent
 */
const percentile = (times, percent) =>
  Math.round(times.toSorted((a, b) => a - b)[Math.floor(((times.length - 1) * percent) / 100)]);

/** @param {{ slow: boolean }} options */
async function phone({ slow }) {
  const page = await (
    await browser.newContext({ baseURL: host.url, viewport: { width: 360, height: 640 } })
  ).newPage();
  const devtools = await page.context().newCDPSession(page);
  if (slow) {
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", LINK);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  }
  await page.addInitScript((modes) => {
    for (const mode of modes) localStorage.setItem(`gridproof:setting:seen-rules-${mode}`, "true");
    /** @param {string} name */
    const markPaint = (name) =>
      requestAnimationFrame(() => setTimeout(() => performance.mark(name)));
    const seen = { ".lobby": false, "[data-board]": false };
    new MutationObserver(() => {
      for (const [selector, was] of Object.entries(seen)) {
        const is = document.querySelector(selector) !== null;
        if (is && !was) markPaint(selector);
        Object.assign(seen, { [selector]: is });
      }
    }).observe(document, { childList: true, subtree: true });
    for (const type of ["keydown", "click"]) {
      addEventListener(
        type,
        ({ timeStamp }) => (
          performance.mark(type, { startTime: timeStamp }),
          markPaint(`${type} shown`)
        ),
        true,
      );
    }
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (/** @type {string} */ message) {
      performance.mark("asked");
      this.addEventListener(
        "message",
        ({ timeStamp }) => performance.mark("answered", { startTime: timeStamp }),
        { once: true },
      );
      post.call(this, message);
    };
  }, Object.keys(MOVES));
  return { page, devtools };
}

/**
 * When something last happened on the page, once it has.
 * @param {Page} page
 * @param {string} name
 * @returns {Promise<number>}
 */
async function when(page, name) {
  const time = await page.waitForFunction(
    (name) => performance.getEntriesByName(name).at(-1)?.startTime,
    name,
    { polling: 100 },
  );
  return (await time.jsonValue()) ?? NaN;
}

/** @param {Page} page */
async function visit(page) {
  await page.goto("./", { waitUntil: "commit" });
  const [ready, paint] = [await when(page, ".lobby"), await when(page, "first-contentful-paint")];
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 200 });
  const shift = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((sum, entry) => sum + entry.toJSON().value, 0);
  });
  return { ready, paint, shift };
}

async function loading() {
  const [first, repeat, decade] = [0, 1, 2].map(
    () => /** @type {Awaited<ReturnType<typeof visit>>[]} */ ([]),
  );
  for (let run = 0; run < 5; run++) {
    const { page } = await phone({ slow: true });
    first.push(await visit(page));
    repeat.push(await visit(page));
    await page.evaluate(() => {
      /** @param {number} game */
      const line = (game) =>
        [
          1.45e9 + game * 8640,
          0,
          1440,
          game % 4,
          1e13 + game * 7919,
          1,
          0,
          9,
          1,
          3e5 + game,
          game % 3,
          0,
          0,
        ]
          .map((field) => field.toString(36))
          .join();
      for (let first = 0; first < 36_500; first += 500) {
        localStorage.setItem(
          `gridproof:results:${first}`,
          `v1;${Array.from({ length: 500 }, (_, game) => line(first + game)).join(";")}`,
        );
      }
    });
    decade.push(await visit(page));
    await page.getByText("36500").first().waitFor();
    await page.context().close();
  }
  for (const [name, visits] of Object.entries({
    "First visit": first,
    "Repeat visit": repeat,
    "Repeat visit with 36,500 results": decade,
  })) {
    const median = (/** @type {"paint" | "ready"} */ key) =>
      percentile(
        visits.map((visit) => visit[key]),
        50,
      );
    const shift = Math.max(...visits.map((visit) => visit.shift));
    console.log(
      `${name}: first paint ${median("paint")} ms, lobby ${median("ready")} ms, layout shift ${shift.toFixed(3)}`,
    );
  }
}

async function playing() {
  const { page } = await phone({ slow: true });
  await visit(page);
  for (const [mode, keys] of Object.entries(MOVES)) {
    const [deals, inputs] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
    await page.goto(`${mode}/`);
    await page.getByRole("radio", { name: "Hard" }).check();
    await page.getByRole("radio").last().check();
    for (let game = 0; game < 10; game++) {
      await page.evaluate(() => performance.clearMarks());
      await page.getByRole("button", { name: "Start", exact: true }).click();
      const total = (await when(page, "[data-board]")) - (await when(page, "click"));
      deals.push(
        total + (SLOWDOWN - 1) * ((await when(page, "answered")) - (await when(page, "asked"))),
      );
      for (const key of keys) {
        await page.evaluate(() => performance.clearMarks());
        await page.keyboard.press(key);
        inputs.push((await when(page, "keydown shown")) - (await when(page, "keydown")));
      }
      await page.goBack();
    }
    console.log(
      `${mode.padEnd(9)} Start to board: median ${percentile(deals, 50)} ms, slowest ${percentile(deals, 100)} ms; input to paint: median ${percentile(inputs, 50)} ms, p95 ${percentile(inputs, 95)} ms`,
    );
  }
}

async function memory() {
  const { page, devtools } = await phone({ slow: false });
  await visit(page);
  for (let played = 0; played <= 500; played += 100) {
    await page.evaluate(async (modes) => {
      /** @param {string} selector */
      const click = async (selector) => {
        while (!document.querySelector(selector))
          await new Promise((resolve) => setTimeout(resolve));
        /** @type {HTMLElement} */ (document.querySelector(selector)).click();
      };
      for (let game = 0; game < 100; game++) {
        for (const selector of [
          `.lobby a[href="${modes[game % 5]}/"]`,
          ".picker > .actions button",
          "[data-board]",
          ".play-head a",
        ])
          await click(selector);
      }
      performance.clearMarks();
    }, Object.keys(MOVES));
    await devtools.send("HeapProfiler.collectGarbage");
    const wasm = await page.evaluate(
      async () =>
        (await (await import(Reflect.get(window, "gridproof").assetUrl("app.js"))).default()).memory
          .buffer.byteLength,
    );
    const [{ usedSize }, { nodes }] = [
      await devtools.send("Runtime.getHeapUsage"),
      await devtools.send("Memory.getDOMCounters"),
    ];
    console.log(
      `After ${played + 100} boards: wasm ${(wasm / 1e6).toFixed(2)} MB, JavaScript ${(usedSize / 1e6).toFixed(2)} MB, ${nodes} nodes`,
    );
  }
}

const parts = { loading, playing, memory };
for (const [name, part] of Object.entries(parts))
  if (!process.argv[2] || process.argv[2] === name) await part();
await browser.close();
host.stop();
