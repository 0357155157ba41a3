// The app as one file, which fetches nothing: its parts are packed into the page. `host-site.js` has
// the same exports, and `scripts/lib/one-file.mjs` does the packing.

import { decompress, initSync } from "brotli-dec-wasm/web";
import { element, whenParsed } from "./stop-screen.js";

/** @type {import("./stow.js").Stowed} */
const stowed = JSON.parse(element("stowed").textContent ?? "");
if (stowed.opens && location.hash.length <= 1) history.replaceState(null, "", `#${stowed.opens}`);

export const index = "";
export const root = "file:///";
export const routing = "fragment";
const address = location.href.replace(/[?#].*/, "");
export const ownUrl = /^https?:/.test(address) ? address : "";
export const lobbyUrl = "#/";
export const hasReleases = false;

/** @type {Map<string, Uint8Array<ArrayBuffer>>} */
const files = new Map();
/** @type {Map<string, string>} */
const urls = new Map();

/** @param {string} base64 */
function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** A browser can undo only gzip, which would be too large. So that holds the decoder of Brotli. */
async function unpack() {
  const [decoder, archive] = (element("archive").textContent ?? "").split(".").map(bytesOf);
  const unzipped = new Response(decoder).body?.pipeThrough(new DecompressionStream("gzip"));
  initSync({ module: await WebAssembly.compile(await new Response(unzipped).arrayBuffer()) });
  const all = /** @type {Uint8Array<ArrayBuffer>} */ (decompress(archive));
  let start = all.indexOf(10) + 1;
  for (const [name, length] of JSON.parse(new TextDecoder().decode(all.subarray(0, start))))
    files.set(name, all.subarray(start, (start += length)));
}

/**
 * A `file:` page that touches localStorage before Chromium has taken note of the page gets an empty
 * one, which keeps nothing. The browser answers a question only after that.
 */
const isKnownToBrowser = async () => navigator.locks?.query().catch(() => {});

/**
 * @param {() => void} start
 * @param {(error: unknown) => void} onDamage
 */
export const openHost = (start, onDamage) =>
  whenParsed(() => Promise.all([unpack(), isKnownToBrowser()]).then(start, onDamage));

/** @param {string} name of a script */
export function assetUrl(name) {
  const script = () => new Blob([files.get(name) ?? ""], { type: "text/javascript" });
  const url = urls.get(name) ?? URL.createObjectURL(script());
  urls.set(name, url);
  return url;
}

/** @param {string} name */
export const fetchAsset = async (name) =>
  new Response(files.get(name), { headers: { "content-type": "application/wasm" } });

// The splitter's loaders are built to call this in the place of `fetch`.
Object.assign(window, {
  gridproofChunk: (/** @type {URL} */ url) => fetchAsset(url.pathname.slice(1)),
});

/** @param {string} name */
export const assetText = async (name) => new TextDecoder().decode(files.get(name));

/** @type {(name: string) => Promise<void>} */
export const preloadAsset = async () => {};
/** @type {(name: string, content: BodyInit) => Promise<void>} */
export const keepAsset = async () => {};
export const isKept = () => true;
export const fetchConfig = async () => stowed.config;
/** @type {(path: string) => string} */
export const logoAt = () => stowed.logo;
/** @type {(name: string) => Promise<boolean>} */
export const canReach = async () => false;

/** The page has changed since it was opened, so its first form is among the packed files. */
export const oneFileText = async () =>
  (await assetText("page.html")) + element("archive").outerHTML;
