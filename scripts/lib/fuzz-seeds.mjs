// Writes the fuzzer's first inputs into a folder, from the released samples. See src/fuzz.rs.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

/** @param {string} name */
const sample = (name) => readFileSync(`tests/released/1/${name}`, "utf8");
/** @param {string} name */
const lines = (name) => sample(name).trim().split("\n");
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
  c: lines("codes.txt").map(unsealed),
  r: items("ghost:").map(([, ghost]) => ghost.split(",")[2]),
  s: items("game:").map(([, save]) => save),
  d: items("draft:").map(([, draft]) => draft),
  j: [`v1;${progress.results.join(";")}`],
  e: [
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
