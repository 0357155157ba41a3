// Everything that must work before the wasm does, or without it. It is inlined in each page's head,
// lowered to old syntax so that an old browser can still be told what it lacks.

import { unescapedAddress } from "./address.js";
import { hasArrivals, keepArrivals, noteArrivals, takeArrivals } from "./arrivals.js";
import { fetchChunk, fetchPack, isChunkAwaited, onChunkMissing, retryChunks } from "./chunks.js";
import { closeCamera, keepAwake, openCamera, scanCamera, vibrate } from "./device.js";
import { dropStraySecondTaps } from "./double-tap.js";
import { holdEarlyInput } from "./early-input.js";
import { showParticles, throwConfetti } from "./effects.js";
import { awaitInstallOffer, install, isStorageSafe } from "./install.js";
import { ENGLISH } from "./language-tags.js";
import {
  awaitLanguage,
  hostLanguageIn,
  isLanguageKnown,
  markLanguage,
  rememberHostLanguage,
  wantedLanguage,
} from "./language.js";
import { fetchMessages, firstMessages } from "./messages.js";
import { askToUpdate, takeNewRelease, watchReleases } from "./releases.js";
import { bootWords, element, showStop, whenParsed } from "./stop-screen.js";

const HOST_THEME = "gridproof:host-theme";
const DARK_THEME = "midnight-ink";
const HISTORY = /^gridproof:(game|results):/;
const CONFIG_WAIT_MS = 4000;
const REACH_WAIT_MS = 2000;
const INDEX = "index.html";

const html = document.documentElement;
// A host that was asked for the file by name may serve no directory index, as itch.io does not.
const index = location.pathname.endsWith(`/${INDEX}`) ? INDEX : "";
const base = document.querySelector("base");
// Some hosts take the slash off a route's address, which puts its page one folder higher.
if (!index && !location.pathname.endsWith("/")) base?.setAttribute("href", "./");
// Fixed now, so that it does not move when the router changes the address.
const root = document.baseURI;
base?.setAttribute("href", root);

/** @param {string} name */
const assetUrl = (name) => `${root}${ASSETS}/${name}`;

/** @param {import("./stop-screen.js").Stop} stop */
function halt(stop) {
  showParticles(false);
  showStop(stop, root + index);
}

/** @param {string} detail */
function crash(detail) {
  console.error(detail);
  const words = document.documentElement.hasAttribute("data-unsaved") ? "isNotSaved" : "isSaved";
  halt({ heading: "crashed", words, again: "reload", detail });
}

/**
 * @param {unknown} error
 * @param {string} again
 */
async function failToLoad(error, again) {
  // A cache may have kept this page for longer than the host kept its files.
  if (await askToUpdate(root)) halt({ heading: "notLoaded", words: "newRelease", again: "update" });
  else halt({ heading: "notLoaded", words: "checkConnection", again, detail: String(error) });
}

/** @returns {string[]} */
function missingFeatures() {
  // The smallest module with a function that takes a reference.
  const usesReferences = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0];
  const hasWasm = typeof WebAssembly === "object" && WebAssembly !== null;
  const features = {
    WebAssembly: hasWasm,
    references: !hasWasm || WebAssembly.validate(new Uint8Array(usesReferences)),
    "Web Workers": typeof Worker === "function",
    modules: "noModule" in document.createElement("script"),
    dialog: typeof HTMLDialogElement === "function",
    containers: window.CSS?.supports("container-type", "size"),
    ":has()": window.CSS?.supports("selector(:has(a))"),
    "color-mix()": window.CSS?.supports("color", "color-mix(in srgb, red, red)"),
    // Safari learnt these last, in 16.4.
    ranges: matchMedia("(width >= 0px)").matches,
  };
  return Object.entries(features).flatMap(([name, present]) => (present ? [] : [name]));
}

/** What the first paint depends on. The app takes over once it has read the same storage. */
function applySavedLook() {
  if (matchMedia("(prefers-color-scheme: dark)").matches) html.dataset.theme = DARK_THEME;
  try {
    const theme =
      localStorage.getItem("gridproof:setting:theme") || localStorage.getItem(HOST_THEME);
    if (theme) html.dataset.theme = theme;
    const hasPlayed = Object.keys(localStorage).some((key) => HISTORY.test(key));
    html.toggleAttribute("data-returning", hasPlayed);
  } catch {
    // The app reports blocked storage.
  }
}

/** @param {string} hostDefault empty if the host has none */
function themeApplied(hostDefault) {
  const paper = getComputedStyle(html).getPropertyValue("--paper");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
  try {
    localStorage.setItem(HOST_THEME, hostDefault);
  } catch {
    // Then the host's theme applies a moment after the first paint.
  }
}

/** The host's configuration, or nothing. A host may answer for a missing file with a page. */
function fetchConfig() {
  const config = fetch(`${root}config.json`, { cache: "no-cache" })
    .then((response) => (response.ok ? response.text() : ""))
    .then((text) => (text.trimStart().startsWith("<") ? "" : text))
    .catch(() => "");
  return Promise.race([config, new Promise((resolve) => setTimeout(resolve, CONFIG_WAIT_MS, ""))]);
}

/** @param {string} name */
async function fetchAsset(name) {
  const response = await fetch(assetUrl(name));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** @param {string} name */
const canReach = (name) =>
  fetch(root + name, { method: "HEAD", signal: AbortSignal.timeout(REACH_WAIT_MS) }).then(
    (response) => response.ok,
    () => false,
  );

/** The prerendered links can be followed before the wasm is here, and hydration keeps them. */
function preparePage() {
  element("boot-bar").hidden = false;
  element("boot-bar").ariaLabel = bootWords().loading;
  for (const link of element("app").querySelectorAll("a[href$='/']"))
    link.setAttribute("href", link.getAttribute("href") + index);
}

/** The app then draws the page itself, and its head. */
function dropPrerendered() {
  element("app").replaceChildren();
  for (const meta of document.querySelectorAll("meta[name=description], meta[property^='og:']"))
    meta.remove();
}

/** @param {string} configText */
function fetchFirstMessages(configText) {
  const tag = wantedLanguage(hostLanguageIn(configText));
  awaitLanguage(tag, true);
  return firstMessages(root, tag);
}

/**
 * @param {string} tag
 * @param {string} hostDefault empty if the host has none
 */
function languageApplied(tag, hostDefault) {
  markLanguage(tag);
  rememberHostLanguage(hostDefault);
}

async function start() {
  awaitInstallOffer();
  const replayEarlyInput = holdEarlyInput();
  // What a link opens is not what was prerendered, so that is not shown.
  html.toggleAttribute("data-linked", location.hash.length > 1);
  onChunkMissing(async (error) => {
    if (!html.hasAttribute("data-ready")) await failToLoad(error, "retry");
    // Retry may have been pressed while the host was being asked.
    else if (!(await askToUpdate(root)) && isChunkAwaited())
      dispatchEvent(new Event("gridproof:missing-chunk"));
  });
  const wasm = fetchAsset("app_bg.wasm");
  for (const name of html.dataset.chunks?.split(" ") ?? []) fetchPack(assetUrl(name));
  const config = fetchConfig();
  const [app, messages, configText] = await Promise.all([
    import(assetUrl("app.js")),
    config.then(fetchFirstMessages),
    config,
    wasm,
    new Promise((resolve) => whenParsed(() => resolve(preparePage()))),
  ]);
  const ready = () => {
    element("boot-bar").hidden = true;
    html.toggleAttribute("data-ready", true);
    dropStraySecondTaps();
    replayEarlyInput();
    watchReleases(root);
  };
  Object.assign(window, {
    gridproof: {
      assetUrl,
      canReach,
      closeCamera,
      crash,
      fetchChunk,
      hasArrivals,
      install,
      isStorageSafe,
      keepArrivals,
      keepAwake,
      openCamera,
      scanCamera,
      ready,
      retryChunks,
      showParticles,
      takeArrivals,
      takeNewRelease,
      themeApplied,
      throwConfetti,
      vibrate,
      askToUpdate: () => askToUpdate(root),
      configText: () => configText,
      indexName: () => index,
      fetchMessages: (/** @type {string} */ tag) => fetchMessages(root, tag).catch(() => null),
      language: () => messages.tag,
      languageApplied,
      messages: () => messages.source,
      mountPoint: () => element("app"),
      rootPath: () => new URL(root).pathname.slice(0, -1),
    },
  });
  // A chunk that the page needs may have failed, and put the stop screen in the app's place.
  if (!document.getElementById("app")) return;
  if (messages.tag !== ENGLISH) dropPrerendered();
  await app.default({ module_or_path: wasm });
}

noteArrivals();
applySavedLook();
awaitLanguage(wantedLanguage(), isLanguageKnown());
const features = missingFeatures();
// A host may answer for a missing file with the lobby.
const meant = unescapedAddress(location.href);
if (meant) {
  location.replace(meant);
} else if (location.protocol === "file:") {
  halt({ heading: "unsupported", words: "needsServer" });
} else if (features.length > 0) {
  halt({ heading: "unsupported", words: "needsFeatures", features });
} else {
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) crash(String(error));
  });
  start().catch((error) => failToLoad(error, "reload"));
}
