// Times a book of Keen's own puzzles beside Keen's printing, and holds `rating` against Keen's tiers.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gridproof } from "./bench-cli.mjs";

const ROUNDS = 9;
const PUZZLES = 100;
const TIERS = ["e", "n", "h", "x", "u"];

/**
 * @param {string} command
 * @param {string} [input]
 */
const keen = (command, input) =>
  execFileSync(process.env.KEEN ?? "sgt-keen", command.split(" "), {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 30,
  });

/** @param {number[]} numbers */
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** @param {() => unknown} run */
function milliseconds(run) {
  const start = performance.now();
  run();
  return performance.now() - start;
}

/**
 * Each number's place in order, with ties sharing theirs.
 * @param {number[]} numbers
 */
const ranks = (numbers) =>
  numbers.map((it) => numbers.reduce((sum, other) => sum + Math.sign(it - other), 0));

/**
 * @param {number[]} a
 * @param {number[]} b
 */
const dot = (a, b) => a.reduce((sum, it, at) => sum + it * b[at], 0);

const folder = mkdtempSync(join(tmpdir(), "gridproof-"));
const [book, ids] = [join(folder, "book.pdf"), keen(`--generate ${PUZZLES} 9dh#1`)];
const ways = {
  "Keen, PostScript": () => keen("--print 2x2 --with-solutions", ids),
  PDF: () => gridproof(`render --to pdf --per-page 4 --answers --out ${book}`, ids),
  SVG: () => gridproof(`render --to svg --answers --out ${folder}`, ids),
};
const rounds = Array.from({ length: ROUNDS }, () => Object.values(ways).map(milliseconds));
for (const [at, name] of Object.keys(ways).entries())
  console.log(
    `${name}: ${median(rounds.map((it) => it[at])).toFixed(0)} ms for ${PUZZLES} puzzles`,
  );
console.log(`The PDF is ${Math.round(statSync(book).size / 1000)} KB`);
rmSync(folder, { recursive: true });

for (const size of [6, 9]) {
  const tiers = TIERS.map((tier) =>
    gridproof("solve --json", keen(`--generate ${PUZZLES} ${size}d${tier}#1`))
      .split("\n")
      .map((line) => JSON.parse(line).rating),
  );
  const [ours, theirs] = [tiers.flat(), tiers.flatMap((it, tier) => it.map(() => tier))].map(ranks);
  const spearman = dot(ours, theirs) / Math.sqrt(dot(ours, ours) * dot(theirs, theirs));
  console.log(
    `${size}×${size}: median ratings ${tiers.map(median).join(", ")}; Spearman ${spearman.toFixed(2)}`,
  );
}
