// The app on a static host: where it is, and fetching its files. `host-file.js` has the same exports.

const INDEX = "index.html";
const ONE_FILE = "gridproof.html";
const CONFIG_WAIT_MS = 4000;
const REACH_WAIT_MS = 2000;

const html = document.documentElement;

// A host that was asked for the file by name may serve no directory index, as itch.io does not.
export const index = location.pathname.endsWith(`/${INDEX}`) ? INDEX : "";
const base = document.querySelector("base");
// Some hosts take the slash off a route's address, which puts its page one folder higher.
if (!index && !location.pathname.endsWith("/")) base?.setAttribute("href", "./");
// Fixed now, so that it does not move when the router changes the address.
export const root = document.baseURI;
base?.setAttribute("href", root);

export const routing = html.dataset.page === "embed" ? "memory" : "paths";
/** What others can open. */
export const ownUrl = root + index;
export const lobbyUrl = ownUrl;
/** Whether the host may move on to another release. */
export const hasReleases = true;

/**
 * A folder on a disk can't be fetched from, so the one file beside it takes over.
 * @type {(start: () => void, onDamage: (error: unknown) => void) => void}
 */
export const openHost = (start) => {
  const { page } = html.dataset;
  const hash = page ? `#/${page}/${location.hash.slice(1)}` : location.hash;
  if (location.protocol === "file:") location.replace(root + ONE_FILE + hash);
  else start();
};

/** @param {string} name */
export const assetUrl = (name) => `${root}${ASSETS}/${name}`;

/** @param {string} name */
export async function fetchAsset(name) {
  const response = await fetch(assetUrl(name));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** @param {Response} response */
async function textOf(response) {
  const text = await response.text();
  // A host may answer for a missing file with a page.
  if (!response.ok || text.trimStart().startsWith("<"))
    throw new Error(`${response.url}: ${response.status}`);
  return text;
}

/** @param {string} name */
export const assetText = (name) => fetchAsset(name).then(textOf);

/**
 * The splitter's loaders fetch a chunk themselves, and find it here. It ends once it has come or failed.
 * @param {string} name
 */
export function preloadAsset(name) {
  const hint = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href: assetUrl(name) };
  const link = document.head.appendChild(Object.assign(document.createElement("link"), hint));
  return new Promise((resolve) => (link.onload = link.onerror = resolve));
}

/**
 * For a file that the service worker does not keep unasked.
 * @param {string} name
 * @param {BodyInit} content
 */
export async function keepAsset(name, content) {
  try {
    const cache = await caches.open(`gridproof ${root} ${ASSETS}`);
    await cache.put(assetUrl(name), new Response(content));
  } catch {
    // In a sandboxed frame, or over plain HTTP, the app runs without working offline.
  }
}

/** Whether every file is at hand, with no network. */
export function isKept() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}

/** @returns {Promise<string>} the host's configuration, or nothing */
export function fetchConfig() {
  const config = fetch(`${root}config.json`, { cache: "no-cache" })
    .then(textOf)
    .catch(() => "");
  return Promise.race([config, new Promise((resolve) => setTimeout(resolve, CONFIG_WAIT_MS, ""))]);
}

/**
 * The service worker knows it by its query.
 * @param {string} path
 */
export const logoAt = (path) => `${new URL(path, root)}?logo`;

/** @param {string} name */
export const canReach = (name) =>
  fetch(root + name, { method: "HEAD", signal: AbortSignal.timeout(REACH_WAIT_MS) }).then(
    (response) => response.ok,
    () => false,
  );

export const oneFileText = async () => (await fetch(root + ONE_FILE)).text();
