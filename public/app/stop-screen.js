// The screen that says why the app is not running. `src/web/shell.rs` renders it, with its words.

/**
 * @typedef {object} Stop
 * @property {string} heading this and the next two are names in the screen's `data-words`
 * @property {string} words
 * @property {string} [again] the button that loads the page again, if that may help
 * @property {string} [detail] the browser's own account
 * @property {string[]} [features] what the browser lacks
 */

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {() => void} action */
export function whenParsed(action) {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", action);
  else action();
}

/** @type {(key: string, value: unknown) => unknown} */
let renamed = (_, value) => value;
/** @type {string | undefined} */
let hostLogo;

/**
 * @param {string} ours
 * @param {string} theirs
 * @param {string} [logo]
 */
export function rename(ours, theirs, logo) {
  renamed = (_, value) => (typeof value === "string" ? value.split(ours).join(theirs) : value);
  hostLogo = logo;
}

/** @returns {Record<string, any>} in the page's language */
export const bootWords = () =>
  JSON.parse(element("boot").dataset.words ?? "", renamed)[document.documentElement.lang];

let stopped = false;

/**
 * Only the first reason is shown, since later ones follow from it.
 * @param {Stop} stop
 * @param {string} lobby its address
 */
export function showStop({ heading, words, again, detail = "", features = [] }, lobby) {
  if (stopped) return;
  stopped = true;
  whenParsed(() => {
    const text = bootWords();
    const lacking = features.map((name) => text[name] ?? name).join(", ");
    element("app").remove();
    element("boot").hidden = false;
    if (hostLogo)
      element("boot").firstElementChild?.replaceChildren(
        Object.assign(new Image(96), { src: hostLogo, alt: "" }),
      );
    element("boot-bar").hidden = true;
    element("boot-heading").textContent = text[heading];
    element("boot-words").textContent = text[words].replace("%FEATURES%", lacking);
    element("boot-detail").textContent = detail;
    element("boot-actions").hidden = !again;
    element("boot-again").textContent = again ? text[again] : "";
    element("boot-again").onclick = () => location.reload();
    element("boot-lobby").textContent = text.goToLobby;
    element("boot-lobby").onclick = () => {
      location.assign(lobby);
      if (lobby.startsWith("#")) location.reload();
    };
    element("boot-heading").focus();
    document.title = text.title.replace("%NAME%", text[heading]);
  });
}
