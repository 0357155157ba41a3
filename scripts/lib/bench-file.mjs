// Times the one file, opened from a disk on a desktop in a new profile each time.

import { chromium } from "@playwright/test";
import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gridproof } from "./bench-cli.mjs";

const FILE = "dist/gridproof.html";
const VISITS = 5;

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
const board = gridproof("generate cages --difficulty hard --seed 1");
console.log(`${FILE} is ${Math.round(statSync(FILE).size / 1000)} KB`);
for (const [what, hash, selector] of [
  ["The lobby responds", "", "[data-ready]"],
  ["A 9×9 board can be played", `#${board}`, "[data-ready] [data-board]"],
]) {
  const times = [];
  for (let visit = 0; visit < VISITS; visit++) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(pathToFileURL(FILE) + hash, { waitUntil: "commit" });
    const seen = await page.waitForFunction(
      (it) => document.querySelector(it) && performance.now(),
      selector,
    );
    times.push(Number(await seen.jsonValue()));
    await page.close();
  }
  console.log(`${what}: ${Math.round(times.sort((a, b) => a - b)[VISITS >> 1])} ms`);
}
await browser.close();
