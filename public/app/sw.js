// Keeps one whole release for offline play. A release's files are in a folder named after their
// content, so files of two releases never share an address.

import { unescapedAddress } from "./address.js";
import { brandOf } from "./brand-keys.js";
import { firstKnown, messagesFile } from "./language-tags.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;
const PREFIX = `gridproof ${root} `;
const RELEASE = PREFIX + ASSETS;
/** What a host edits with no rebuild. It outlives releases. */
const HOST_CACHE = `gridproof-host ${root}`;
const CONFIG = `${root}config.json`;
const LOGO = "?logo";
const RELEASED = /^release-[0-9a-f]+\/./;
const QR_READER = "qr-reader.wasm";
const CONFIG_WAIT_MS = 400;

/**
 * By its file's name, which every host serves.
 * @param {string} route
 */
const pageOf = (route) => `${root}${route && `${route}/`}index.html`;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(worker.skipWaiting());
  else event.source?.postMessage(ASSETS);
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET" || !url.startsWith(root)) return;
  // This asks what the host has now.
  if (request.cache === "no-store" && request.mode !== "navigate") return;
  const path = url.slice(root.length);
  const route = path.replace(/(^|\/)(index\.html)?$/, "");
  const meant = request.mode === "navigate" && unescapedAddress(url);
  // Any other address is the host's, which may keep pages of its own beside the app.
  if (url === CONFIG) event.respondWith(hostFile(event, CONFIG));
  else if (request.url.endsWith(LOGO)) event.respondWith(hostFile(event, request.url));
  else if (meant) event.respondWith(Response.redirect(meant));
  else if (ROUTES.includes(route)) event.respondWith(page(request, route));
  else if (RELEASED.test(path) || FILES.includes(path)) event.respondWith(asset(request));
});

/** What this or an older release has kept on demand: the camera's reader, and languages, or else the browser's. */
async function usedFiles() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  // An older release may have given them another extension.
  const tags = Object.keys(LANGUAGES).filter((tag) =>
    kept.flat().some(({ url }) => url.replace(/.*\/|\.\w+$/g, "") === tag),
  );
  const hasScanned = kept.flat().some(({ url }) => url.endsWith(QR_READER));
  const languages = (tags.length > 0 ? tags : [firstKnown([])]).map(messagesFile);
  return hasScanned ? [...languages, `${ASSETS}/${QR_READER}`] : languages;
}

async function install() {
  const cache = await caches.open(RELEASE);
  // One missing file fails the install, and leaves the old release in charge.
  const fresh = (/** @type {string} */ path) =>
    new Request(root + path, { cache: path.startsWith(ASSETS) ? "default" : "no-cache" });
  await cache.addAll(["index.html", ...FILES, ...(await usedFiles())].map(fresh));
  const lobby = await (await cache.match(pageOf("")))?.text();
  if (!lobby?.includes(ASSETS)) throw new Error("the host is between two releases");
  /** @type {Record<string, string>} */
  const pages = await (await fetch(`${root}${ASSETS}/pages.json`)).json();
  await Promise.all(
    Object.entries(pages).map(([route, html]) => cache.put(pageOf(route), new Response(html))),
  );
  await keepHostFiles().catch(() => {});
}

async function keepHostFiles() {
  const { logo } = brandOf(await (await refresh(CONFIG)).text());
  if (logo && !logo.startsWith("data:")) await refresh(new URL(logo, root) + LOGO);
}

async function activate() {
  // Tabs that are still open may need the release before this one.
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== RELEASE);
  const open = await worker.clients.matchAll();
  await Promise.all(
    older
      .slice(0, open.length > 1 ? Math.max(older.length - 3, 0) : undefined)
      .map((name) => caches.delete(name)),
  );
  await worker.clients.claim();
}

/** @param {Request} request */
async function asset(request) {
  const own = await caches.match(request, { cacheName: RELEASE, ignoreVary: true });
  return own ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/**
 * @param {Request} request
 * @param {string} route
 */
async function page(request, route) {
  const shell = await caches.match(pageOf(route), { cacheName: RELEASE, ignoreVary: true });
  if (!shell) return fetch(request);
  const html = (await shell.text()).replace(/<base href="[^"]*"/, () => `<base href="${root}"`);
  return new Response(html, { headers: { "content-type": "text/html; charset=utf-8" } });
}

/** @param {string} url */
async function refresh(url) {
  const response = await fetch(url, { cache: "no-cache" });
  if (response.ok || response.status === 404) {
    await (await caches.open(HOST_CACHE)).put(url, response.clone());
    return response;
  }
  throw new Error(`${url}: ${response.status}`);
}

/**
 * The host's file if it comes promptly; else the last one seen, while it is fetched for next time.
 * @param {FetchEvent} event
 * @param {string} url
 */
async function hostFile(event, url) {
  const fresh = refresh(url).catch(() => undefined);
  event.waitUntil(fresh);
  /** @type {Promise<undefined>} */
  const slow = new Promise((resolve) => setTimeout(resolve, CONFIG_WAIT_MS));
  const response =
    (await Promise.race([fresh, slow])) ?? (await caches.match(url, { cacheName: HOST_CACHE }));
  return response ?? (await fresh) ?? new Response("");
}
