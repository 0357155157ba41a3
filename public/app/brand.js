// A host's own name and logo, in place before anything shows ours.

import { hasReleases, logoAt, oneFileText, root } from "#host";
import { brandOf } from "./brand-keys.js";
import { rename } from "./stop-screen.js";
import { remember, stored } from "./storage.js";
import { stow } from "./stow.js";

/** Empty once the host is known to have no brand. */
const BRANDED = "host-brand";
const OWN_NAME = "Gridproof";

const html = document.documentElement;
let brand = brandOf("");
/** @type {HTMLTitleElement | undefined} */
let standIn;

/** Until the configuration comes, unless the last one had no brand. The first title is the one that counts. */
export function holdBackOwnName() {
  if (stored(BRANDED) === "") return;
  html.toggleAttribute("data-held", true);
  if (!document.title) standIn = document.head.appendChild(document.createElement("title"));
}

/**
 * @param {string} configText
 * @returns {boolean} whether the prerendered page is not this host's
 */
export function applyBrand(configText) {
  brand = brandOf(configText);
  remember(BRANDED, brand.changesPages ? "true" : "");
  html.toggleAttribute("data-held", brand.changesPages);
  html.toggleAttribute("data-branded", Boolean(brand.name));
  const logo = logoUrl();
  if (logo)
    for (const link of document.querySelectorAll("link[rel$=icon]")) {
      link.removeAttribute("type");
      link.setAttribute("href", logo);
    }
  rename(OWN_NAME, brand.name || OWN_NAME, logo);
  if (!brand.name) standIn?.remove();
  else if (standIn || !document.title || document.title.includes(OWN_NAME))
    document.title = brand.name;
  return brand.changesPages;
}

/** Once the page is parsed. */
export function dropOwnTitle() {
  if (brand.name) document.querySelectorAll("head > title ~ title").forEach((it) => it.remove());
  if (brand.name && document.title.includes(OWN_NAME)) document.title = brand.name;
}

export function logoUrl() {
  const { logo } = brand;
  return (logo.startsWith("data:") ? logo : logo && logoAt(logo)) || undefined;
}

/**
 * A later entry of Fluent replaces an earlier one, and an escape keeps each letter as text.
 * @param {string} source
 */
export function withName(source) {
  const escape = (/** @type {string} */ it) =>
    `\\U${it.codePointAt(0)?.toString(16).padStart(6, "0")}`;
  return brand.name ? `${source}\n-app = {"${[...brand.name].map(escape).join("")}"}\n` : source;
}

/**
 * @param {string} title
 * @param {string} extension
 */
export function fileName(title, extension) {
  const words = `${(brand.name || OWN_NAME).toLowerCase()} ${title}`.match(/[\p{L}\p{M}\p{N}]+/gu);
  return `${words?.join("-") ?? "puzzles"}.${extension}`;
}

/** What installing reads. */
export async function brandManifest() {
  const logo = logoUrl();
  if (!hasReleases || !(brand.name || logo)) return;
  /** @type {{ name: string, icons: { src: string }[] }} */
  const own = await (await fetch(`${root}manifest.json`)).json();
  const name = brand.name || own.name;
  const icons = logo
    ? [{ src: logo, sizes: "any" }]
    : own.icons.map((it) => ({ ...it, src: root + it.src }));
  const manifest = JSON.stringify({
    ...own,
    name,
    short_name: name,
    icons,
    start_url: root,
    scope: root,
  });
  const address = `data:application/json,${encodeURIComponent(manifest)}`;
  document.querySelector("link[rel=manifest]")?.setAttribute("href", address);
}

/** @returns {Promise<string>} */
async function logoAsData() {
  const logo = logoUrl() ?? "";
  if (!logo || logo.startsWith("data:")) return logo;
  const [response, reader] = [await fetch(logo), new FileReader()];
  if (!response.ok) return "";
  reader.readAsDataURL(await response.blob());
  return new Promise((resolve) => (reader.onloadend = () => resolve(String(reader.result ?? ""))));
}

/**
 * The one file, with this host's configuration.
 * @param {string} opens
 * @param {string} title
 * @param {string} config
 */
export async function wholeApp(opens, title, config) {
  const [page, logo] = await Promise.all([oneFileText(), logoAsData()]);
  return stow(page, { opens, config, logo }, title || brand.name || OWN_NAME);
}
