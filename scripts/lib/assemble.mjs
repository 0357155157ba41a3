// Usage: node assemble.mjs STAGING SITE [--dev] [--config FILE]
// Turns what `site` has left in STAGING, with public/, style/ and locales/, into one release.

import { Resvg } from "@resvg/resvg-js";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { stow } from "../../public/app/stow.js";
import { bundle, bundleApp, minify } from "./bundle.mjs";
import { readHostConfig } from "./host-config.mjs";
import { oneFile } from "./one-file.mjs";
import { finishPage, withPreview } from "./page.mjs";
import { idsIn, messagesOf, sourceOf } from "./words.mjs";

/** @typedef {Record<string, string | Uint8Array>} Files */

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { dev: { type: "boolean" }, config: { type: "string" } },
});
const [staging, site] = positionals;
const isRelease = !values.dev;
const config = readHostConfig(values.config ?? "public/config.json");

/** @param {string} path */
const source = (path) => readFileSync(path, "utf8");
/** @param {string} folder */
const sources = (folder) =>
  readdirSync(folder)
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

/** @param {string} svg */
function preview(svg) {
  const font = { loadSystemFonts: false, fontFiles: [join(staging, "preview.ttf")] };
  return new Resvg(svg, { font }).render().asPng();
}

const rendered = source(join(staging, "pages.json"));
/** @type {{ pages: { folder: string, html: string, entries: string[] }[], links: Record<string, { entries: string[], mode?: string }>, notFound: string, empty: string, previews: Record<string, string>, languages: Record<string, string>, manifest: { background_color: string } }} */
const {
  pages,
  notFound,
  empty,
  previews,
  links: LINKS,
  languages: LANGUAGES,
  manifest,
} = JSON.parse(rendered);
/** @type {Record<string, string[]>} */
const chunks = JSON.parse(source(join(staging, "chunks.json")));
const programs = readdirSync(staging).filter((name) => name.endsWith(".wasm"));
const logo = source("public/icon.svg").trim();
const style = await bundle("style/main.css");
// It reads no configuration, so it does not name the app.
const missingPage = finishPage(notFound.replace(/ · Gridproof(?=<\/title>)/, ""), {
  script: await bundle("public/app/not-found.js", { LANGUAGES }),
  style,
});

/** @type {Files} */
const needed = {
  "app.js": await bundleApp(join(staging, "app.js")),
  "worker.js": await minify(
    source(join(staging, "worker.js")) + source("public/app/worker-start.js"),
  ),
  "qr-worker.js": await bundle("public/app/qr-worker.js"),
  "style.css": style,
  "icon.svg": logo,
  ...Object.fromEntries(programs.map((name) => [name, readFileSync(join(staging, name))])),
};
const boardLinks = Object.values(LINKS).flatMap(({ mode, entries }) =>
  mode ? { mode, entries } : [],
);
const everyId = [...messagesOf("en").keys()];
// A first visit starts with the words of its first screen: the lobby, or a linked board.
const firstWords = [{ mode: "lobby", entries: [] }, ...boardLinks].map(({ mode, entries }) => {
  const names = ["app_bg", ...entries.flatMap((entry) => chunks[entry])];
  const wasm = Buffer.concat(names.map((name) => readFileSync(join(staging, `${name}.wasm`))));
  return {
    screen: mode,
    ids: idsIn(
      everyId,
      wasm,
      boardLinks.map((it) => it.mode),
    ),
  };
});
// A player's own language alone is fetched and kept.
const languages = Object.fromEntries(
  Object.keys(LANGUAGES).flatMap((tag) => {
    const messages = messagesOf(tag);
    return [
      [`${tag}.txt`, sourceOf(messages, messages.keys())],
      ...firstWords.map(({ screen, ids }) => [`${screen}/${tag}.txt`, sourceOf(messages, ids)]),
    ];
  }),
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
/** @param {string} name */
const usersOf = (name) => Object.keys(chunks).filter((entry) => chunks[entry].includes(name));
const WASM = programs
  .map((file) => ({ name: file.replace(".wasm", ""), size: Math.ceil(needed[file].length / 1000) }))
  .sort((a, b) => a.size - b.size)
  .map(({ name, size }) => [name, size, usersOf(name).join()]);
const constants = { ASSETS, LANGUAGES, LINKS, WASM };
const script = await bundle("public/app/boot.js", constants);
const whole = oneFile(empty, {
  script: await bundle("public/app/boot.js", constants, ["one-file"]),
  style: await bundle("style/one-file.css"),
  icon: logo,
  isRelease,
  files: {
    ...Object.fromEntries(
      Object.entries({ ...needed, ...languages, ...camera }).filter(
        ([name]) => !/\/|\.(css|svg)$/.test(name),
      ),
    ),
    "app.js": await bundleApp(join(staging, "app.js"), {
      fetch: "gridproofChunk",
      "import.meta.url": '"file:///"',
    }),
  },
});
const pictures = Object.fromEntries(
  Object.entries(previews).map(([folder, svg]) => [folder, preview(svg)]),
);

/** @type {Files} */
const files = {
  "404.html": missingPage,
  "manifest.json": JSON.stringify(manifest).replaceAll("%ASSETS%", ASSETS),
  "config.json": config.text,
  ...config.files,
  "gridproof.html": stow(
    whole,
    { opens: "", config: config.text, logo: config.logoData },
    config.name || "Gridproof",
  ),
  "sponsor.html": source("public/sponsor.html"),
};
// A service worker would keep serving the build before the latest change.
if (isRelease)
  files["sw.js"] = await bundle("public/app/sw.js", { ASSETS, FILES, LANGUAGES, ROUTES });
for (const { folder, html, entries } of pages) {
  // Without the site's address it is named from the page's own folder, which a chat can find with or
  // without heeding the page's base.
  const picture = `${config.folderUrl && config.folderUrl + (folder && `${folder}/`)}preview.png`;
  files[join(folder, "preview.png")] = pictures[folder] ?? pictures[""];
  files[join(folder, "index.html")] = finishPage(withPreview(html, picture, config.name), {
    script,
    // The lobby paints from its first response. The others share one file, for the offline cache.
    style: folder ? undefined : style,
    app: {
      base: folder ? "../" : "./",
      assets: ASSETS,
      folder,
      entries,
    },
  });
}
// As one file, they are compressed together, and are mostly the same.
const otherPages = ROUTES.filter(Boolean).map((route) => [route, files[join(route, "index.html")]]);
files[`${ASSETS}/pages.json`] = JSON.stringify(Object.fromEntries(otherPages));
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
