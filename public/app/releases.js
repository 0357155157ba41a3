// The page's side of the service worker: registering it, and offering a release that is waiting.

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let taking = false;

export function takeNewRelease() {
  taking = true;
  // With none waiting, another tab has already switched.
  if (registration?.waiting) registration.waiting.postMessage("take over");
  else location.reload();
}

/** @param {string} root */
export async function watchReleases(root) {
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
    if (data !== ASSETS) dispatchEvent(new Event("gridproof:new-release"));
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
