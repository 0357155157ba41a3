import { button, expect, gridproof, link } from "../fixtures.js";
import { CagesPage } from "./cages.js";
import { ChainPage } from "./chain.js";
import { CrosswordPage } from "./crossword.js";
import { MatchPage } from "./match.js";

const PAGES = { cages: CagesPage, match: MatchPage, crossword: CrosswordPage, chain: ChainPage };

/** A pack's code, from the arguments of `generate` for each of its parts. */
export function packOf(parts, options = "--title Week") {
  const boards = parts.map((part) => gridproof(`generate ${part} --seed 1`));
  return gridproof(`pack ${options}`, boards.join("\n"));
}

export const boardsOf = (pack) => gridproof("convert --to code", pack).split("\n");

/** The page object of the pack's board that is on screen. */
export async function inPlay(page, number) {
  await expect(page).toHaveURL(new RegExp(`/${number}$`));
  await expect(page.locator(".play-name .badge")).toHaveText(new RegExp(`^${number} of`));
  return new PAGES[await page.locator("[data-board]").getAttribute("data-board")](page).ready();
}

/** From the pack's own screen. It leaves the QR code on show, and returns its link. */
export async function handIn(page, name) {
  await button(page, "Hand in").click();
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  return page
    .getByRole("dialog")
    .getByRole("textbox", { name: /^(Link$|Code)/ })
    .inputValue();
}

export async function pasteHandIns(page, text) {
  await button(page, "Paste hand-ins").click();
  await page.getByRole("textbox").fill(text);
  await button(page, "Add them").click();
}

/** The standing of each board in a pupil's row. */
export const standings = (page, name) =>
  page
    .getByRole("row")
    .filter({ has: page.getByRole("button", { name }) })
    .locator("[data-standing] .spoken");

export const toPack = (page) => link(page, "All boards").first().click();

/** Stores a won game of every board of a pack of Cage Puzzles, whose first has been opened. */
export function winAll(page, pack) {
  const each = (command) => gridproof(command, pack).split("\n").map(JSON.parse);
  const [boards, proofs] = [each("convert --to json"), each("solve --json")];
  const games = boardsOf(pack).map((code, index) => {
    const [{ size, cages }, proof] = [boards[index], proofs[index]];
    const open = cages.flatMap(({ cells }) => (cells.length > 1 ? cells : []));
    const cells = open.map(([col, row]) => row * size + col);
    const log = cells.map((cell) => ({ place: [cell, proof.solution[cell]] }));
    return { code, proof, log, played: log.length };
  });
  return page.evaluate((games) => {
    const key = Object.keys(localStorage).find((key) => key.includes(":pack-game:"));
    const first = JSON.parse(localStorage[key]);
    for (const [index, game] of games.entries())
      localStorage[key.replace(/\d+$/, index)] = JSON.stringify({ ...first, ...game });
  }, games);
}
