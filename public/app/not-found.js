// A host serves 404.html at any depth, so it has to look for the app's root.

import { unescapedAddress } from "./address.js";
import { awaitLanguage, wantedLanguage } from "./language.js";
import { bootWords } from "./stop-screen.js";

/**
 * @param {string} name
 * @param {URL} folder
 */
const exists = (name, folder) =>
  fetch(new URL(name, folder)).then(
    (response) => response.ok,
    () => false,
  );

/** @param {URL} folder */
async function linkToRoot(folder) {
  if (await exists("manifest.json", folder)) {
    const lobby = folder.href + ((await exists("./", folder)) ? "" : "index.html");
    for (const link of document.links) link.setAttribute("href", lobby);
  } else if (folder.pathname !== "/") await linkToRoot(new URL("..", folder));
}

/** No app runs here to word the page. */
function translate() {
  const text = bootWords();
  const places = {
    h1: text.notFound,
    "main > p": text.notFoundDetail,
    ".icon-button .label": text.lobby,
    ".primary .label": text.goToLobby,
  };
  for (const [place, words] of Object.entries(places))
    document.querySelector(`#app ${place}`)?.replaceChildren(words);
  document.title = text.notFound;
  document.documentElement.removeAttribute("data-unworded");
}

const meant = unescapedAddress(location.href);
if (meant) location.replace(meant);
awaitLanguage(wantedLanguage(), true);
addEventListener("DOMContentLoaded", () => {
  translate();
  linkToRoot(new URL(".", location.href));
});
