// Installing the app, which is what makes some browsers keep its storage.

/** @type {(Event & { prompt?: () => Promise<unknown> }) | undefined} */
let offer;

export function awaitInstallOffer() {
  addEventListener("beforeinstallprompt", (event) => (offer = event));
}

/** @returns {boolean} whether the browser had a prompt of its own to show */
export function install() {
  const shown = offer?.prompt?.().catch(() => {});
  offer = undefined;
  return shown !== undefined;
}

/** Safari says "no" for an installed app too, but does not clear its storage. */
export async function isStorageSafe() {
  if (matchMedia("(display-mode: standalone)").matches) return true;
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}
