// The page's language before the app runs.

import { ENGLISH, firstKnown } from "./language-tags.js";
import { remember, stored } from "./storage.js";

const SETTING = "setting:language";
const HOST_LANGUAGE = "host-language";
const html = document.documentElement;

/** @param {string} hostDefault empty if the host has none */
export const rememberHostLanguage = (hostDefault) => remember(HOST_LANGUAGE, hostDefault);

/** @param {string} configText */
export function hostLanguageIn(configText) {
  try {
    return JSON.parse(configText).defaultLanguage ?? "";
  } catch {
    // The app says what is wrong with the file.
    return stored(HOST_LANGUAGE);
  }
}

/** @param {unknown} [hostDefault] by default, the one of the last visit */
export const wantedLanguage = (hostDefault = stored(HOST_LANGUAGE)) =>
  firstKnown([stored(SETTING), hostDefault]);

/** On a first visit, only the host's configuration can tell. */
export const isLanguageKnown = () => Boolean(stored(SETTING)) || stored(HOST_LANGUAGE) !== null;

/** @param {string} tag */
export function markLanguage(tag) {
  html.lang = tag;
  html.dir = LANGUAGES[tag];
}

/**
 * Pages are prerendered in English, so in another language nothing shows until the app has drawn it.
 * @param {string} tag
 * @param {boolean} isCertain
 */
export function awaitLanguage(tag, isCertain) {
  markLanguage(tag);
  html.toggleAttribute("data-unworded", tag !== ENGLISH || !isCertain);
}

/** The prerendered title is English, all but the app's name. */
export function dropEnglishTitle() {
  const name = document.querySelector('meta[property="og:site_name"]')?.getAttribute("content");
  if (html.lang !== ENGLISH && name) document.title = name;
}
