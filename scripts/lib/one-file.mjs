// Packs a release into one page, which `public/app/host-file.js` unpacks.

import { readFileSync } from "node:fs";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { allow, fillPage, withoutLinks } from "./page.mjs";

/** The highest, 11, would make each build wait much longer. */
const QUALITY = { release: 10, dev: 1 };

/**
 * @param {string} empty a page with nothing prerendered
 * @param {object} parts
 * @param {string} parts.script
 * @param {string} parts.style
 * @param {string} parts.icon SVG
 * @param {Record<string, string | Uint8Array>} parts.files
 * @param {boolean} parts.isRelease
 */
export function oneFile(empty, { script, style, icon, files, isRelease }) {
  const allowed = [
    `script-src blob: 'wasm-unsafe-eval' ${allow(script)}`,
    `style-src ${allow(style)}`,
    "img-src data:",
    "worker-src blob:",
    "base-uri 'none'",
  ];
  const head = [
    "<title></title>",
    `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}">`,
    '<script id="stowed" type="application/json"></script>',
  ];
  const open = withoutLinks(empty)
    .replace("<html", '<html data-page=""')
    .replace("<script>", () => `${head.join("")}<script>`)
    .replace(/<\/body>.*/s, "");
  const page = fillPage(open, { allowed, script, style });
  const decoder = readFileSync(new URL(import.meta.resolve("brotli-dec-wasm/web/bg.wasm")));
  const packed = [
    gzipSync(decoder, { level: 9 }),
    archive({ ...files, "page.html": page }, isRelease),
  ];
  const text = packed.map((bytes) => bytes.toString("base64")).join(".");
  return `${page}<script id="archive" type="text/plain">${text}</script>`;
}

/**
 * A line of names and lengths, then the files. Compressed as one, the programs share what they repeat.
 * @param {Record<string, string | Uint8Array>} files
 * @param {boolean} isRelease
 */
function archive(files, isRelease) {
  const contents = Object.values(files).map((content) => Buffer.from(content));
  const list = Object.keys(files).map((name, at) => [name, contents[at].length]);
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: isRelease ? QUALITY.release : QUALITY.dev,
    [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS,
  };
  return brotliCompressSync(
    Buffer.concat([Buffer.from(`${JSON.stringify(list)}\n`), ...contents]),
    { params },
  );
}
