// The quick set: winning its boards, and a past of having done so.

import { button, expect, finish } from "../fixtures.js";
import { CagesPage } from "./cages.js";
import { ChainPage } from "./chain.js";
import { CircuitPage } from "./circuit.js";
import { CrosswordPage } from "./crossword.js";
import { MatchPage } from "./match.js";

const PAGES = { cages: CagesPage, match: MatchPage, crossword: CrosswordPage, chain: ChainPage };

/** Wins the board that is coming on screen. Circuit's must be in Plan ahead, with the clock installed. */
export async function win(page, mode) {
  await expect(page.locator(`.play:not(.over) [data-board=${mode}]`)).toBeVisible();
  if (mode !== "circuit") return (await new PAGES[mode](page).ready()).winByPointer();
  const circuit = await new CircuitPage(page).ready();
  for (const wire of circuit.wires) await circuit.dragWire(wire);
  await button(page, "Start").click();
  await circuit.ticks(circuit.par);
  await expect(finish(page)).toBeVisible();
}

/** Stores a whole quick set, won at noon, for each date with the seconds that each board took. */
export async function withPastSets(page, days) {
  const lines = Object.entries(days).flatMap(([date, seconds]) =>
    [0, 1, 2, 3, 4].map((mode) => {
      const [at, seed] = [Date.parse(`${date}T12:00Z`) / 1000 + 9 * mode, date.replaceAll("-", "")];
      const fields = [at, 0, 1440, mode, at, 9, Number(seed), 5, 33, seconds * 1000, 0, 0, 0];
      return fields.map((it) => it.toString(36)).join(",");
    }),
  );
  await page.addInitScript(
    (text) => {
      if (location.protocol === "http:") localStorage.setItem("gridproof:results:0", text);
    },
    `v1;${lines.join(";")}`,
  );
}
