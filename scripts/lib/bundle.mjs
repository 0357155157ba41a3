// Bundles and minifies scripts and styles.

import { build, transform } from "esbuild";

/** @param {import("esbuild").BuildOptions} options */
async function text(options) {
  const common = { bundle: true, minify: true, charset: /** @type {const} */ ("utf8") };
  const { outputFiles } = await build({ ...common, ...options, write: false });
  return outputFiles[0].text.trim();
}

/**
 * @param {string} entry
 * @param {Record<string, unknown>} [constants]
 * @param {string[]} [conditions] which of the `imports` of package.json to take
 */
export function bundle(entry, constants = {}, conditions = []) {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  // Scripts must parse in a browser too old to run the app; styles need only the app's own floor.
  const target = entry.endsWith(".css") ? ["chrome111", "firefox121", "safari16.4"] : "es2015";
  const supported = { "dynamic-import": true };
  // The decoder of Brotli could look for its wasm by `import.meta`, but is handed it.
  const logOverride = /** @type {const} */ ({ "empty-import-meta": "silent" });
  return text({ entryPoints: [entry], target, supported, define, conditions, logOverride });
}

/** @param {string} script */
export const minify = async (script) => (await transform(script, { minify: true })).code;

/**
 * wasm-bindgen's module for the app, with the loaders of its chunks.
 * @param {string} entry
 * @param {Record<string, string>} [define]
 */
export const bundleApp = (entry, define) =>
  text({
    define,
    entryPoints: [entry],
    format: "esm",
    // It imports the module of loaders once for each of them.
    logOverride: { "duplicate-object-key": "silent" },
  });
