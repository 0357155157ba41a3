// Usage: node zip.mjs FOLDER ARCHIVE

import { zipSync } from "fflate";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";

const [folder, archive] = process.argv.slice(2);
const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
  statSync(join(folder, name)).isFile(),
);
// A zip's names have forward slashes on every system.
const entries = names.map((name) => name.replaceAll(sep, "/")).sort();
const files = Object.fromEntries(entries.map((name) => [name, readFileSync(join(folder, name))]));
// A fixed date makes the same build give the same archive.
writeFileSync(archive, zipSync(files, { level: 9, mtime: "2000-01-01" }));
