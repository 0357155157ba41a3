// Everything that must work before the wasm does, or without it. It is inlined in each page's head,
// lowered to old syntax so that an old browser can still be told what it lacks.

import {
  assetUrl,
  canReach,
  fetchConfig,
  index,
  lobbyUrl,
  openHost,
  ownUrl,
  root,
  routing,
} from "#host";
import { unescapedAddress } from "./address.js";
import { hasArrivals, keepArrivals, noteArrivals, takeArrivals } from "./arrivals.js";
import { keysOf } from "./brand-keys.js";
import {
  applyBrand,
  brandManifest,
  dropOwnTitle,
  holdBackOwnName,
  fileName,
  logoUrl,
  wholeApp,
} from "./brand.js";
import { awaitRetry, isChunkAwaited, onChunkMissing, retryChunks } from "./chunks.js";
import { closeCamera, keepAwake, openCamera, scanCamera, vibrate } from "./device.js";
import { dropStraySecondTaps } from "./double-tap.js";
import {
  bearWrongType,
  chunksOf,
  expectFiles,
  fetchWasm,
  onProgress,
  preload,
} from "./downloads.js";
import { holdEarlyInput } from "./early-input.js";
import { showParticles, throwConfetti } from "./effects.js";
import { embed, tellParent, watchHeight } from "./embedded.js";
import { awaitInstallOffer, install, isStorageSafe } from "./install.js";
import { ENGLISH, firstKnown } from "./language-tags.js";
import {
  awaitLanguage,
  dropEnglishTitle,
  hostLanguageIn,
  isLanguageKnown,
  markLanguage,
  rememberHostLanguage,
  wantedLanguage,
} from "./language.js";
import { completeMessages, fetchMessages, firstMessages } from "./messages.js";
import { askToUpdate, takeNewRelease, watchReleases } from "./releases.js";
import { askOrTakeOver, drawLinked, dropStill, showStillProgress, stillGone } from "./still.js";
import { bootWords, element, showStop, whenParsed } from "./stop-screen.js";
import { hasStored, remember, stored } from "./storage.js";
import { warmUpWorker } from "./workers.js";

const HOST_THEME = "host-theme";
const DARK_THEME = "midnight-ink";
const HISTORY = /^(game|results):/;

const html = document.documentElement;
const isEmbedded = routing === "memory";
/** Digits alone are a day's number, whose quick set the lobby shows. */
const isAtLobby = () => html.dataset.page === "" && /^#?\d*$/.test(location.hash);

/** @param {import("./stop-screen.js").Stop} stop */
function halt(stop) {
  showParticles(false);
  dropStill();
  showStop(stop, lobbyUrl);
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
  if (await askToUpdate()) halt({ heading: "notLoaded", words: "newRelease", again: "update" });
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
  const theme = stored("setting:theme") || stored(HOST_THEME);
  if (theme) html.dataset.theme = theme;
  html.toggleAttribute("data-returning", hasStored(HISTORY));
}

/** @param {string} hostDefault empty if the host has none */
function themeApplied(hostDefault) {
  const paper = getComputedStyle(html).getPropertyValue("--paper");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
  remember(HOST_THEME, hostDefault);
}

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
  for (const meta of document.querySelectorAll(
    "meta[name=description], meta[property^='og:']:not([property^='og:image'])",
  ))
    meta.remove();
}

/** @param {string} configText */
function chooseLanguage(configText) {
  const tag = wantedLanguage(hostLanguageIn(configText));
  awaitLanguage(tag, true);
  return tag;
}

/**
 * What the address leads to: the entries of the app that it needs, a board that is new here, and the
 * screen whose words are enough for those entries.
 * @returns {{ entries: string[], mode?: string, link?: string, screen?: string }}
 */
function destination() {
  const entries = html.dataset.entries?.split(" ").filter(Boolean) ?? [];
  if (isAtLobby())
    return html.hasAttribute("data-returning")
      ? { entries: ["browse"] }
      : { entries, screen: "lobby" };
  const [, link, code] = /^#((\w+)(?:&[\w&=%-]*\w)?)/.exec(location.hash) ?? [];
  const daily = isEmbedded && Object.values(LINKS).find((it) => it?.mode === code);
  if (daily) return { entries: [...entries, ...daily.entries], screen: daily.mode };
  const needs =
    ["", "play", "embed"].includes(html.dataset.page ?? "?") && LINKS[code?.slice(0, 4)];
  if (!needs) return { entries };
  // A saved game has its proof, and may be paused or finished.
  const mode = stored(`game:${code}`) === null ? needs.mode : undefined;
  return { entries: [...entries, ...needs.entries], mode, link, screen: needs.mode };
}

/** @param {number} share */
function showProgress(share) {
  const bar = document.getElementById("boot-bar");
  bar?.style.setProperty("--done", String(share));
  bar?.setAttribute("aria-valuenow", String(Math.round(100 * share)));
  showStillProgress(share);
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
  html.toggleAttribute("data-linked", (location.hash.length > 1 && !isAtLobby()) || isEmbedded);
  onChunkMissing(async (entry) => {
    if (!html.hasAttribute("data-ready")) await failToLoad(entry, "retry");
    // Retry may have been pressed while the host was being asked.
    else if (!(await askToUpdate()) && isChunkAwaited())
      dispatchEvent(new Event("gridproof:missing-chunk"));
  });
  const { entries, mode, link, screen } = destination();
  const config = fetchConfig();
  const isBranded = config.then(applyBrand);
  const language = config.then(chooseLanguage);
  const parsed = new Promise((resolve) => whenParsed(() => resolve(preparePage())));
  Promise.all([language, parsed]).then(dropEnglishTitle).then(dropOwnTitle);
  expectFiles(["app_bg", `worker-${mode}`, ...chunksOf(entries)]);
  onProgress(showProgress);
  if (mode && link) {
    // A sponsor's slot comes before the board.
    drawLinked(
      mode,
      link,
      Promise.all([config, language, parsed]).then(
        ([text]) => isEmbedded || !keysOf(text).ads?.enabled,
      ),
    );
    // The worker has the network to itself, until asking for the rest takes as long as it has left.
    await new Promise((resolve) => warmUpWorker(mode, () => resolve(null)).then(resolve));
  }
  const wasm = fetchWasm("app_bg");
  const others = /** @type {const} */ ([
    import(assetUrl("app.js")),
    language.then((tag) => firstMessages(tag, screen)),
  ]);
  const chunks = language.then(() => Promise.all(chunksOf(entries).map(preload)));
  const [app, messages, configText] = await Promise.all([
    ...others,
    config,
    wasm.then(bearWrongType),
    parsed,
  ]);
  const ready = () => {
    element("boot-bar").hidden = true;
    html.toggleAttribute("data-ready", true);
    dropStraySecondTaps();
    replayEarlyInput();
    // Keeping the rest for offline play must not slow what is awaited.
    (link ? stillGone : chunks)
      .then(() => completeMessages(messages))
      // A frame on someone else's page does not fetch the whole app for each of its readers.
      .then(() => (isEmbedded ? undefined : watchReleases()));
    if (!isEmbedded) brandManifest().catch(() => {});
  };
  /** @type {typeof askOrTakeOver} */
  const askWorker = async (name, job, request, signal) => {
    const reply = await askOrTakeOver(name, job, request, signal);
    // A proved board brings no words, but any other reply may.
    const isProof = job === "open" && reply?.startsWith('{"Ok"');
    return isProof || (await completeMessages(messages)) ? reply : null;
  };
  Object.assign(window, {
    gridproof: {
      assetUrl,
      canReach,
      closeCamera,
      crash,
      awaitRetry,
      dropStill,
      warmUpWorker,
      askWorker,
      awaitWords: async (/** @type {string} */ entry) =>
        entries.includes(entry) || completeMessages(messages),
      browserLanguage: () => firstKnown([]),
      isAtLobby,
      hasArrivals,
      install,
      isStorageSafe,
      keepArrivals,
      keepAwake,
      logoUrl,
      fileName,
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
      askToUpdate,
      configText: () => configText,
      indexName: () => index,
      fetchMessages: (/** @type {string} */ tag) => fetchMessages(tag).catch(() => null),
      language: () => messages.tag,
      languageApplied,
      messages: () => messages.source,
      ownUrl: () => ownUrl,
      routing: () => routing,
      tellParent: (/** @type {string} */ json) => tellParent(JSON.parse(json)),
      wholeApp: (/** @type {string} */ opens, /** @type {string} */ title) =>
        wholeApp(opens, title, configText).catch(() => null),
      mountPoint: () => element("app"),
      rootPath: () => new URL(root).pathname.slice(0, -1),
    },
  });
  // A chunk that the page needs may have failed, and put the stop screen in the app's place.
  if (!document.getElementById("app")) return;
  if (messages.tag !== ENGLISH || isEmbedded || (await isBranded)) dropPrerendered();
  await app.default({ module_or_path: wasm });
}

/** The one file must not do this until its host has opened. */
function readStorage() {
  noteArrivals();
  applySavedLook();
  awaitLanguage(wantedLanguage(), isLanguageKnown());
  holdBackOwnName();
}

/** @param {import("./stop-screen.js").Stop} stop */
function refuse(stop) {
  readStorage();
  // The stop screen is in the host's name, and needs nothing else of it.
  fetchConfig()
    .then(applyBrand)
    .then(() => halt(stop));
}

if (matchMedia("(prefers-color-scheme: dark)").matches) html.dataset.theme = DARK_THEME;
const features = missingFeatures();
// A host may answer for a missing file with the lobby.
const meant = unescapedAddress(location.href);
if (meant) {
  location.replace(meant);
} else if (features.length > 0) {
  refuse({ heading: "unsupported", words: "needsFeatures", features });
} else {
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) crash(String(error));
  });
  if (isEmbedded) {
    embed();
    whenParsed(watchHeight);
  }
  openHost(
    () => {
      readStorage();
      start().catch((error) => failToLoad(error, "reload"));
    },
    (error) => refuse({ heading: "notLoaded", words: "damaged", detail: String(error) }),
  );
}
