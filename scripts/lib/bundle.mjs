// Bundles and minifies scripts and styles.

import { build, transform } from "esbuild";
import { readFileSync } from "node:fs";

/** @param {import("esbuild").BuildOptions} options */
async function text(options) {
  const common = { bundle: true, minify: true, charset: /** @type {const} */ ("utf8") };
  const { outputFiles } = await build({ ...common, ...options, write: false });
  return outputFiles[0].text.trim();
}

/**
 * @param {string} entry
 * @param {Record<string, unknown>} [constants]
 */
export function bundle(entry, constants = {}) {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  // Scripts must parse in a browser too old to run the app; styles need only the app's own floor.
  const target = entry.endsWith(".css") ? ["chrome111", "firefox115", "safari16.4"] : "es2015";
  return text({ entryPoints: [entry], target, supported: { "dynamic-import": true }, define });
}

/**
 * wasm-bindgen's JavaScript. The app's is a module, whose chunks come through `public/app/chunks.js`.
 * @param {string} entry
 */
export async function bundleGlue(entry) {
  if (entry.endsWith("worker.js"))
    return (await transform(readFileSync(entry, "utf8"), { minify: true })).code;
  return text({
    entryPoints: [entry],
    format: "esm",
    define: { fetch: "gridproof.fetchChunk" },
    // It imports the module of loaders once for each of them.
    logOverride: { "duplicate-object-key": "silent" },
  });
}
