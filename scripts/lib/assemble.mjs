// Usage: node assemble.mjs STAGING SITE [--dev]
// Turns what `site` has left in STAGING, with public/, style/ and locales/, into one release.

import { Resvg } from "@resvg/resvg-js";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { bundle, bundleApp, minify } from "./bundle.mjs";
import { pack } from "./packs.mjs";
import { finishPage } from "./page.mjs";

/** @typedef {Record<string, string | Uint8Array>} Files */

const [staging, site, flag] = process.argv.slice(2);
const isRelease = flag !== "--dev";

/** @param {string} path */
const source = (path) => readFileSync(path, "utf8");
/**
 * @param {string} folder
 * @param {string} [ending]
 */
const sources = (folder, ending = "") =>
  readdirSync(folder)
    .filter((name) => name.endsWith(ending))
    .sort()
    .map((name) => source(join(folder, name)));

/**
 * @param {string} svg
 * @param {number} size
 * @param {string} [background] fills the corners, for launchers that cut their own shape
 */
function icon(svg, size, background) {
  const fitTo = /** @type {const} */ ({ mode: "width", value: size });
  return new Resvg(svg, { fitTo, background, font: { loadSystemFonts: false } }).render().asPng();
}

/**
 * Comments and blank lines are for translators.
 * @param {string} tag
 */
const messages = (tag) =>
  sources(`locales/${tag}`, ".ftl")
    .join("\n")
    .replace(/^#.*$/gm, "")
    .replace(/[\r\n]+/g, "\n");

const rendered = source(join(staging, "pages.json"));
/** @type {{ pages: { folder: string, html: string, lazy: string[] }[], notFound: string, languages: Record<string, string>, manifest: { background_color: string } }} */
const { pages, notFound, languages: LANGUAGES, manifest } = JSON.parse(rendered);
/** @type {Record<string, string[]>} */
const chunks = JSON.parse(source(join(staging, "chunks.json")));
/** @param {string} name */
const wasm = (name) => readFileSync(join(staging, `${name}.wasm`));
const { files: packs, places } = pack(chunks, wasm);
const logo = source("public/icon.svg").trim();
const style = await bundle("style/main.css");
const missingPage = finishPage(notFound, {
  script: await bundle("public/app/not-found.js", { LANGUAGES }),
  style,
});

/** @type {Files} */
const needed = {
  "app.js": await bundleApp(join(staging, "app.js"), places),
  "worker.js": await minify(source(join(staging, "worker.js"))),
  "worker-start.js": await bundle("public/app/worker-start.js"),
  "qr-worker.js": await bundle("public/app/qr-worker.js"),
  "style.css": style,
  "icon.svg": logo,
  "app_bg.wasm": wasm("app_bg"),
  "worker_bg.wasm": wasm("worker_bg"),
  ...packs,
};
// A player's own language alone is fetched and kept.
const languages = Object.fromEntries(
  Object.keys(LANGUAGES).map((tag) => [`${tag}.txt`, messages(tag)]),
);
// Fetched and kept when the camera is first used.
const camera = {
  "qr-reader.wasm": readFileSync(
    new URL(import.meta.resolve("zxing-wasm/reader/zxing_reader.wasm")),
  ),
};
// Only installing reads these, so they are not kept for offline play.
const launcherIcons = {
  "icon-192.png": icon(logo, 192),
  "icon-512.png": icon(logo, 512),
  "icon-full.png": icon(logo, 512, manifest.background_color),
};

const hash = createHash("sha256");
for (const part of [
  ...Object.values({ ...needed, ...languages, ...camera }),
  ...sources("public/app"),
  rendered,
])
  hash.update(part);
const ASSETS = `release-${hash.digest("hex").slice(0, 12)}`;
const FILES = ["manifest.json", ...Object.keys(needed).map((name) => `${ASSETS}/${name}`)];
const ROUTES = pages.map(({ folder }) => folder);
const script = await bundle("public/app/boot.js", { ASSETS, LANGUAGES });

/** @type {Files} */
const files = {
  "404.html": missingPage,
  "manifest.json": JSON.stringify(manifest).replaceAll("%ASSETS%", ASSETS),
  "config.json": source("public/config.json"),
  "sponsor.html": source("public/sponsor.html"),
};
// A service worker would keep serving the build before the latest change.
if (isRelease)
  files["sw.js"] = await bundle("public/app/sw.js", { ASSETS, FILES, LANGUAGES, ROUTES });
for (const { folder, html, lazy } of pages) {
  files[join(folder, "index.html")] = finishPage(html, {
    script,
    // The lobby paints from its first response. The others share one file, for the offline cache.
    style: folder ? undefined : style,
    app: {
      base: folder ? "../" : "./",
      assets: ASSETS,
      chunks: [...new Set(lazy.flatMap((name) => chunks[name]).map((chunk) => places[chunk][0]))],
    },
  });
}
for (const [name, content] of Object.entries({
  ...needed,
  ...languages,
  ...camera,
  ...launcherIcons,
}))
  files[`${ASSETS}/${name}`] = content;

rmSync(site, { recursive: true, force: true });
for (const [name, content] of Object.entries(files)) {
  mkdirSync(dirname(join(site, name)), { recursive: true });
  writeFileSync(join(site, name), content);
}
