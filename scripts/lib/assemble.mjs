// Trunk's post-build hook: turns the two wasm programs and public/ into one release.

import { Resvg } from "@resvg/resvg-js";
import { build, transform } from "esbuild";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROUTES } from "./routes.mjs";
import { shrink } from "./shrink.mjs";

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("run scripts/build, not this file");

/** @param {string} path */
const source = (path) => readFileSync(path, "utf8");
/** @param {string} name */
const built = (name) => readFileSync(join(site, name));

/**
 * @param {string} entry
 * @param {Record<string, unknown>} [constants]
 */
async function bundle(entry, constants = {}) {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  // Scripts must parse in a browser too old to run the app; styles need only the app's own floor.
  const target = entry.endsWith(".css") ? ["chrome111", "firefox115", "safari16.4"] : "es2015";
  const supported = { "dynamic-import": true };
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    target,
    supported,
    define,
  });
  return outputFiles[0].text.trim();
}

/**
 * @param {string} svg
 * @param {number} size
 * @param {string} [background] fills the corners, for launchers that cut their own shape
 */
function icon(svg, size, background) {
  return new Resvg(svg, {
    fitTo: { mode: "width", value: size },
    background,
    font: { loadSystemFonts: false },
  })
    .render()
    .asPng();
}

/**
 * @param {string} name
 * @param {Parameters<typeof shrink>[1]} options
 */
async function program(name, options) {
  const compiled = { wasm: built(`${name}_bg.wasm`), glue: built(`${name}.js`).toString() };
  const { wasm, glue } =
    process.env.TRUNK_PROFILE === "release" ? shrink(compiled, options) : compiled;
  return { wasm, glue: (await transform(glue, { minify: true, treeShaking: true })).code };
}

const logo = source("public/icon.svg").trim();
const manifest = source("public/manifest.webmanifest");
const shell = built("index.html").toString();
const style = await bundle("style/main.css");
const app = await program("app", { silentPanics: false });
const worker = await program("worker", { silentPanics: true });

/** @type {Record<string, string | Uint8Array>} */
const needed = {
  "app.js": app.glue,
  "app_bg.wasm": app.wasm,
  "worker.js": worker.glue,
  "worker_bg.wasm": worker.wasm,
  "worker-start.js": await bundle("public/app/worker-start.js"),
  "icon.svg": logo,
};
// Only installing reads these, so they are not kept for offline play.
const launcherIcons = {
  "icon-192.png": icon(logo, 192),
  "icon-512.png": icon(logo, 512),
  "icon-full.png": icon(logo, 512, JSON.parse(manifest).background_color),
};

const hash = createHash("sha256");
const scripts = readdirSync("public/app")
  .sort()
  .map((name) => source(`public/app/${name}`));
for (const part of [...Object.values(needed), ...scripts, shell, style, manifest, ...ROUTES])
  hash.update(part);
const ASSETS = `release-${hash.digest("hex").slice(0, 12)}`;

/**
 * A page with its styles and script inline, so that the first response is enough to paint.
 * @param {string} template
 * @param {string} script
 */
function page(template, script) {
  /** @param {string} text */
  const allow = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  const policy = [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' ${allow(script)}`,
    `style-src ${allow(style)}`,
    ...["connect-src", "img-src", "manifest-src", "worker-src", "frame-src", "base-uri"].map(
      (kind) => `${kind} 'self'`,
    ),
    "form-action 'none'",
  ];
  return template
    .replace(/\n\s*/g, "\n")
    .replace("%POLICY%", policy.join("; "))
    .replaceAll("%ASSETS%", ASSETS)
    .replace("<!-- logo -->", logo)
    .replace("<!-- head -->", () => `<script>${script}</script><style>${style}</style>`);
}

const lobby = page(shell, await bundle("public/app/boot.js", { ASSETS }));
const FILES = ["manifest.webmanifest", ...Object.keys(needed).map((name) => `${ASSETS}/${name}`)];
/** @type {Record<string, string | Uint8Array>} */
const files = {
  "index.html": lobby,
  "404.html": page(source("public/404.html"), await bundle("public/app/not-found.js")),
  "manifest.webmanifest": manifest.replaceAll("%ASSETS%", ASSETS),
  "sw.js": await bundle("public/app/sw.js", { ASSETS, FILES, ROUTES }),
  "config.json": source("public/config.json"),
  "sponsor.html": source("public/sponsor.html"),
};
for (const route of ROUTES)
  files[`${route}/index.html`] = lobby.replace('<base href="./"', '<base href="../"');
for (const [name, content] of Object.entries({ ...needed, ...launcherIcons }))
  files[`${ASSETS}/${name}`] = content;

for (const name of readdirSync(site)) rmSync(join(site, name), { recursive: true });
for (const [name, content] of Object.entries(files)) {
  mkdirSync(dirname(join(site, name)), { recursive: true });
  writeFileSync(join(site, name), content);
}
