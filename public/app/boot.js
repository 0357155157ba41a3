// Everything that must work before the wasm does, or without it. It is inlined in each page's head,
// lowered to old syntax so that an old browser can still be told what it lacks.

import { dropStraySecondTaps } from "./double-tap.js";
import { showParticles, throwConfetti } from "./effects.js";
import { onNewRelease, takeNewRelease, watchReleases } from "./releases.js";
import { measureStage } from "./stage.js";

const HOST_THEME = "gridproof:host-theme";
const CONFIG_WAIT_MS = 4000;

// Fixed now, so that it does not move when the router changes the address.
const root = document.baseURI;
document.querySelector("base")?.setAttribute("href", root);

/** @param {string} name */
const assetUrl = (name) => `${root}${ASSETS}/${name}`;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {() => void} action */
function whenParsed(action) {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", action);
  else action();
}

let stopped = false;

/**
 * Turns the first paint into a screen that says why the app is not running.
 * @param {string} heading
 * @param {string} words
 * @param {string} [detail] given when trying again may help
 */
function stop(heading, words, detail) {
  if (stopped) return;
  stopped = true;
  whenParsed(() => {
    showParticles(false);
    element("app").remove();
    element("boot").hidden = false;
    element("boot-bar").hidden = true;
    element("boot-words").textContent = words;
    element("boot-detail").textContent = detail ?? "";
    element("boot-actions").hidden = detail === undefined;
    element("boot-reload").onclick = () => location.reload();
    element("boot-lobby").onclick = () => location.assign(root);
    const title = /** @type {HTMLElement} */ (element("boot").querySelector("h1"));
    title.textContent = heading;
    title.focus();
    document.title = `${heading} · Gridproof`;
  });
}

/** @param {string} detail */
function crash(detail) {
  console.error(detail);
  stop("Something went wrong", "Your game is saved up to its last move. Reload to go on.", detail);
}

/** @returns {string[]} */
function missingFeatures() {
  // The smallest module with a function that takes a reference.
  const usesReferences = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0];
  const hasWasm = typeof WebAssembly === "object" && WebAssembly !== null;
  const features = {
    WebAssembly: hasWasm,
    "WebAssembly reference types": !hasWasm || WebAssembly.validate(new Uint8Array(usesReferences)),
    "Web Workers": typeof Worker === "function",
    "JavaScript modules": "noModule" in document.createElement("script"),
    "the dialog element": typeof HTMLDialogElement === "function",
    "CSS container queries": window.CSS?.supports("container-type", "size"),
  };
  return Object.entries(features).flatMap(([name, present]) => (present ? [] : [name]));
}

function applySavedTheme() {
  try {
    const theme =
      localStorage.getItem("gridproof:setting:theme") ?? localStorage.getItem(HOST_THEME);
    if (theme) document.documentElement.dataset.theme = theme;
  } catch {
    // Blocked storage leaves the default theme; the app reports it.
  }
}

/** @param {string} hostDefault */
function themeApplied(hostDefault) {
  const paper = getComputedStyle(document.documentElement).getPropertyValue("--paper");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
  try {
    localStorage.setItem(HOST_THEME, hostDefault);
  } catch {
    // Then the host's theme applies a moment after the first paint.
  }
}

/** The host's configuration, or nothing. A host may answer for a missing file with a page. */
function fetchConfig() {
  return fetch(`${root}config.json`, { cache: "no-cache" })
    .then((response) => (response.ok ? response.text() : ""))
    .then((text) => (text.trimStart().startsWith("<") ? "" : text))
    .catch(() => "");
}

async function start() {
  const config = fetchConfig();
  const wasm = fetch(assetUrl("app_bg.wasm"));
  wasm.catch(() => {}); // Reported below, where it is awaited.
  const app = await import(assetUrl("app.js"));
  await Promise.all([wasm, new Promise((resolve) => whenParsed(() => resolve(undefined)))]);
  const tooLate = new Promise((resolve) => setTimeout(resolve, CONFIG_WAIT_MS, ""));
  const configText = await Promise.race([config, tooLate]);
  Object.assign(window, {
    gridproof: {
      assetUrl,
      crash,
      measureStage,
      onNewRelease,
      showParticles,
      takeNewRelease,
      themeApplied,
      throwConfetti,
      configText: () => configText,
      mountPoint: () => element("app"),
      started: () => (element("boot").hidden = true),
    },
  });
  await app.default({ module_or_path: wasm });
  dropStraySecondTaps();
  watchReleases(root);
}

applySavedTheme();
const missing = missingFeatures();
if (location.protocol === "file:") {
  stop(
    "Browser not supported",
    "Gridproof needs a web server, and this page was opened as a file. Serve its folder, for example with “python3 -m http.server”, and open the address that it prints.",
  );
} else if (missing.length > 0) {
  stop(
    "Browser not supported",
    `Gridproof needs ${missing.join(", ")}. Please update this browser, or try another.`,
  );
} else {
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) crash(String(error));
  });
  start().catch((error) =>
    stop("Gridproof could not load", "Check your connection, then reload.", String(error)),
  );
}
