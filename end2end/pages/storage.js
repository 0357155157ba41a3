// Moving progress between browsers, and filling one up.

import { readFileSync } from "node:fs";
import { button, expect } from "../fixtures.js";

export async function exported(page) {
  await page.goto("settings/");
  const download = page.waitForEvent("download");
  await button(page, "Export progress").click();
  return readFileSync(await (await download).path());
}

/** On the settings screen. It returns the report. */
export async function importFile(page, buffer) {
  await page.getByLabel("Import progress").setInputFiles({ name: "a.json", mimeType: "", buffer });
  const report = page.locator(".section [role=status]:not(.task)");
  await expect(report).not.toBeEmpty();
  return report;
}

/** Imports one browser's file in the other, and returns the report. */
export async function send(from, to, prepare = async () => {}) {
  const buffer = await exported(from);
  await to.goto("settings/");
  await prepare();
  return importFile(to, buffer);
}

/** Fills localStorage with another app's item, `filler`, but for so many characters. */
export const fillStorage = (page, spare = 0) =>
  page.evaluate((spare) => {
    let length = 0;
    for (let size = 1 << 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", "x".repeat(length + size));
        length += size;
      } catch {
        // Too much; try half.
      }
    }
    localStorage.setItem("filler", "x".repeat(length - spare));
  }, spare);
