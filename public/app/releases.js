// Moving from one release to the next: registering the service worker, and offering the update.

import { hasReleases, root } from "#host";
import { element } from "./stop-screen.js";

const CHECK_EVERY_MS = 60 * 60 * 1000;
const ASK_WAIT_MS = 4000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let taking = false;
/** This page needs a file that the host no longer has. */
let isOutdated = false;

/**
 * Call it when one of this release's files can't be fetched. If the host's lobby now names another
 * release, then the file is gone for good, and the player is asked to update.
 */
export async function askToUpdate() {
  if (!hasReleases) return false;
  const options = {
    cache: /** @type {const} */ ("no-store"),
    signal: AbortSignal.timeout(ASK_WAIT_MS),
  };
  const lobby = await fetch(`${root}index.html`, options)
    .then((response) => response.text())
    .catch(() => "");
  if (!/release-[0-9a-f]{12}/.test(lobby) || lobby.includes(ASSETS)) return false;
  isOutdated = true;
  dispatchEvent(new Event("gridproof:outdated"));
  return true;
}

/**
 * Ends when the host's release is whole and waiting, or can't be had.
 * @param {ServiceWorkerRegistration} watched
 */
async function fetchRelease(watched) {
  await watched.update().catch(() => {});
  const { installing } = watched;
  if (installing) await new Promise((resolve) => (installing.onstatechange = resolve));
}

export async function takeNewRelease() {
  taking = true;
  element("boot-bar").hidden = false;
  element("boot-bar").style.removeProperty("--done");
  element("boot-bar").removeAttribute("aria-valuenow");
  // Until the service worker has the new release, it would answer a reload with this one.
  if (isOutdated && registration?.active) await fetchRelease(registration);
  // With none waiting, another tab has already switched.
  if (registration?.waiting) registration.waiting.postMessage("take over");
  else location.reload();
}

export async function watchReleases() {
  if (!hasReleases) return;
  try {
    registration = await navigator.serviceWorker.register(`${root}sw.js`, {
      updateViaCache: "none",
    });
  } catch {
    // In a sandboxed frame, or over plain HTTP, the app runs without working offline.
  }
  if (!registration) return;
  const watched = registration;

  // The worker knows which release it holds, and this page may be of the same one already.
  navigator.serviceWorker.onmessage = ({ data }) => {
    if (data !== ASSETS && !isOutdated) dispatchEvent(new Event("gridproof:new-release"));
  };
  const askWaiting = () => watched.active && watched.waiting?.postMessage("which release");
  const watchInstall = () => watched.installing?.addEventListener("statechange", askWaiting);
  watched.onupdatefound = watchInstall;
  watchInstall();
  askWaiting();
  navigator.serviceWorker.oncontrollerchange = () => {
    if (taking) location.reload();
    else navigator.serviceWorker.controller?.postMessage("which release");
  };

  // An installed app may stay open for weeks without loading a page.
  let checked = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - checked < CHECK_EVERY_MS) return;
    checked = Date.now();
    watched.update().catch(() => {});
  });
}
