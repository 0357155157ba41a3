// Times the site's own Web Worker, in Chromium, on the Board JSON lines of standard input:
//
//   cargo run --release --features bench --bin bench circuit boards | node scripts/lib/bench-worker.mjs [SITE]
//
// A time runs from the page's request to the worker's reply, so it includes reading the board.

import { chromium } from "@playwright/test";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { serve } from "./server.mjs";

/**
 * Runs in the page. It starts a worker and asks it to prove each board in turn.
 * @param {{ script: string, boards: string[] }} job
 */
async function prove({ script, boards }) {
  const worker = new Worker(script);
  /** @returns {Promise<string>} */
  const reply = () => new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
  await reply();
  const results = [];
  for (const board of boards) {
    const request = JSON.stringify({ open: { text: board } });
    const start = performance.now();
    worker.postMessage(request);
    const answer = await reply();
    const [ms, { Err }] = [performance.now() - start, JSON.parse(answer)];
    // The figures in a verdict would make each a kind of its own.
    results.push({ ms, outcome: Err ? JSON.stringify(Err).replace(/\d+/g, "…") : "solved" });
  }
  // A worker that nothing holds may be collected before its memory is read.
  Object.assign(window, { worker });
  return results;
}

const boards = (await text(process.stdin)).split("\n").filter((line) => line.trim());
if (boards.length === 0) {
  console.error("error: standard input holds no boards");
  process.exit(2);
}
const site = await serve(process.argv[2] ?? fileURLToPath(new URL("../../dist", import.meta.url)));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
try {
  const page = await browser.newPage({ serviceWorkers: "block", reducedMotion: "reduce" });
  const [own] = await Promise.all([page.waitForEvent("worker"), page.goto(site.url)]);
  const [timed, results] = await Promise.all([
    page.waitForEvent("worker"),
    page.evaluate(prove, { script: own.url(), boards }),
  ]);
  // Wasm memory never shrinks, so its size now is its peak.
  const bytes = await timed.evaluate(
    "wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)",
  );

  const times = results.map(({ ms }) => ms).sort((a, b) => a - b);
  const at = (/** @type {number} */ percent) =>
    `${times[Math.floor(((times.length - 1) * percent) / 100)].toFixed(1)} ms`;
  console.log(`worker, Chromium ${browser.version()}, ${times.length} boards`);
  console.log(`  median ${at(50)}  p99 ${at(99)}  slowest ${at(100)}`);
  console.log(`  peak wasm memory ${(Number(bytes) / 2 ** 20).toFixed(1)} MiB`);
  for (const outcome of new Set(results.map((result) => result.outcome))) {
    console.log(`  ${results.filter((result) => result.outcome === outcome).length}: ${outcome}`);
  }
} finally {
  await browser.close();
  site.stop();
}
