// Prints the release's compressed sizes, and fails past either budget.

import { readFileSync, readdirSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";

const release = readdirSync("dist").find((name) => name.startsWith("release-"));
const lobby = ["index.html", "config.json", `${release}/app.js`, `${release}/app_bg.wasm`];
const others = readdirSync(`dist/${release}`).filter((name) => !name.endsWith(".png"));
const offline = new Set([
  ...lobby,
  "sw.js",
  "manifest.webmanifest",
  ...others.map((name) => `${release}/${name}`),
]);
const sizes = new Map(
  [...offline].map((name) => [name, brotliCompressSync(readFileSync(`dist/${name}`)).length]),
);

for (const { what, files, budget } of [
  { what: "Before the lobby responds", files: lobby, budget: 300 },
  { what: "Cached for offline play", files: [...offline], budget: 450 },
]) {
  const kilobytes = files.reduce((sum, name) => sum + (sizes.get(name) ?? 0), 0) / 1000;
  console.log(`${what}: ${kilobytes.toFixed(1)} KB with Brotli, of ${budget} KB`);
  if (kilobytes > budget) process.exitCode = 1;
}
if (process.exitCode) console.error("Over budget. Bytes by file:", sizes);
