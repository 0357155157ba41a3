// Writes the fuzzer's first inputs into a folder, from the released samples. See tests/promises/fuzz.rs.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

/** @param {string} name */
const sample = (name, release = 1) => readFileSync(`tests/released/${release}/${name}`, "utf8");
/** @param {string} name */
const lines = (name, release = 1) => sample(name, release).trim().split("\n");
/** @param {string} link */
const codeOf = (link) => link.slice(link.indexOf("#") + 1);
/** @param {string} sealed */
const unsealed = (sealed) => sealed.slice(0, -6);

/** @type {{ results: string[], items: [string, string][] }} */
const progress = JSON.parse(sample("progress.json"));
/** @param {string} prefix */
const items = (prefix) => progress.items.filter(([key]) => key.startsWith(prefix));

const seeds = {
  p: [
    ...lines("links.txt"),
    ...lines("boards.jsonl"),
    ...lines("boards.jsonl", 2),
    ...lines("expert-boards.jsonl", 2),
    sample("pack.json", 2),
    "4dh:_a_7a5ba,a5a6d2m3s1m32s2",
    "Title\n1, 2, 3\n2, 3, 1\n3, 1, 2\n",
    "3 3\nA.B\n...\nA.B\n",
    "Title,,\nA,,B\n,,\n,C,\nA,C,B\n",
    "3 3\nA B\n   \nA B\n",
    "3 3 2\n(0, 0) (0, 2)\n(2, 0) (2, 2)\n",
    "https://puzz.link/p?numlin/3/3/1g2i1g2",
    "size=3\n3+ 1,2\n3/ 3,6\n6x 4,7\n6+ 5,8,9\n",
    "[(0,0),(0,1)] add 3\n[(0,2),(1,2)] div 3\n6* r2c1 r3c1\n+6 b2 b3 c3\n",
    "aab\ncdb\ncdd\n\na 3+\nb 3/\nc 6*\nd 6+\n",
    "GAME    :4:Keen\nPARAMS  :3:4dn\nDESC    :24:_a_7a5ba,a5a6d2m3s1m32s2\n",
    "Solution: 1234214334\n124321\n",
  ],
  c: [...lines("codes.txt"), ...lines("codes.txt", 2), ...lines("expert-codes.txt", 2)].map(
    unsealed,
  ),
  k: lines("pack.txt", 2).map(codeOf).map(unsealed),
  i: lines("hand-ins.txt", 2).map(codeOf).map(unsealed),
  m: ["pack.json", "pack.txt", "hand-ins.txt"].map((name) => sample(name, 2)),
  q: [
    "Equation,Answer\n3(x-2)=12,6\n2y + 1 = y + 7,6\n",
    "1. x/4 − 1 = 2\nb) 0,5t + 1.25 = 3.25\n7 × 8\n(2n+1)/3 - [n - 2]/2 = 4\n",
  ],
  r: items("ghost:").map(([, ghost]) => ghost.split(",")[2]),
  s: items("game:").map(([, save]) => save),
  g: lines("carried.txt", 4).map((link) => unsealed(link.split("&game=")[1])),
  d: items("draft:").map(([, draft]) => draft),
  j: [`v1;${progress.results.join(";")}`],
  e: [
    sample("progress.json", 2),
    JSON.stringify({ ...progress, items: items("ghost:") }),
    JSON.stringify({ ...progress, results: [], items: items("game:").slice(0, 1) }),
  ],
  h: [
    '{"defaultTheme":"jungle","xp":{"easy":1},"ads":{"preGame":{"enabled":true}},"difficulty":{"hard":{"label":"x"}}}',
  ],
};
const folder = process.argv[2];
mkdirSync(folder, { recursive: true });
for (const [reader, texts] of Object.entries(seeds)) {
  texts.forEach((text, index) => writeFileSync(`${folder}/${reader}${index}`, reader + text));
}
