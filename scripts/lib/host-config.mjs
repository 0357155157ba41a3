// A host's `config.json` at the build, with its logo.

import { readFileSync } from "node:fs";
import { dirname, extname, join, posix } from "node:path";
import { brandOf, keysOf } from "../../public/app/brand-keys.js";

/** @type {Record<string, string | undefined>} */
const SUBTYPES = { ".svg": "svg+xml", ".jpg": "jpeg" };

/** @param {string} path */
export function readHostConfig(path) {
  const text = readFileSync(path, "utf8");
  const { name, logo } = brandOf(text);
  // One that lies outside the site's folder is the host's to upload.
  const isBeside = logo && !/^(data:|\/|\.\.)/.test(posix.normalize(logo));
  const picture = isBeside ? readFileSync(join(dirname(path), logo)) : undefined;
  const extension = extname(logo).toLowerCase();
  const site = String(keysOf(text).siteUrl ?? "").trim();
  return {
    text,
    name,
    files: picture ? { [logo]: picture } : {},
    logoData: picture
      ? `data:image/${SUBTYPES[extension] ?? extension.slice(1)};base64,${picture.toString("base64")}`
      : "",
    /** The site's folder, or nothing. */
    folderUrl: /^https?:\/\//i.test(site) ? site.replace(/\/([^/]*\.html?)?$|$/, "/") : "",
  };
}
