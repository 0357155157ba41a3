// A linked board's picture, drawn as soon as its worker has proved it. It has the play screen's own
// layout, so the live board takes its place with no shift. `src/web/shell.rs` renders its frame.

import { bootWords, element } from "./stop-screen.js";
import { stored } from "./storage.js";
import { askWorker } from "./workers.js";

/** @typedef {{ deal: unknown, svg: string, measures: number[], clues: string | null }} Drawn */

const html = document.documentElement;
let end = () => {};
/** Once the app has shown the board, or whatever stands in its place. */
export const stillGone = new Promise((resolve) => (end = () => resolve(undefined)));
/** @type {{ request: string, reply: Promise<string | null>, controller: AbortController } | undefined} */
let proving;

export function dropStill() {
  html.removeAttribute("data-opening");
  requestAnimationFrame(() => setTimeout(end));
  document.getElementById("still")?.remove();
}

/** @param {number} share of the download, from 0 to 1 */
export function showStillProgress(share) {
  document.querySelector("#still progress")?.setAttribute("value", String(share));
}

/**
 * @param {string} mode
 * @param {string} link
 * @param {Promise<boolean>} mayShow known once the page is parsed and has its language
 */
export function drawLinked(mode, link, mayShow) {
  html.setAttribute("data-opening", "");
  const controller = new AbortController();
  const reply = mayShow.then(async (mayShow) => {
    const slash_divides = stored("setting:slash-divides") === "true";
    const request = JSON.stringify({ link, signs: bootWords().signs, slash_divides });
    const reply = await askWorker(mode, "draw", request, controller.signal);
    /** @type {Drawn | undefined} */
    const drawn = JSON.parse(reply ?? "{}").Ok;
    if (drawn && mayShow && html.hasAttribute("data-opening")) show(mode, drawn);
    return drawn ? JSON.stringify({ Ok: drawn.deal }) : reply;
  });
  proving = { request: JSON.stringify({ link }), reply, controller };
  addEventListener("hashchange", dropStill);
}

/**
 * The app's jobs. Its first may be to prove the board that is being drawn, which is then proved once.
 * @type {typeof askWorker}
 */
export async function askOrTakeOver(name, job, request, signal) {
  const early = proving;
  proving = undefined;
  if (early && job === "open" && request === early.request) {
    signal?.addEventListener("abort", () => early.controller.abort());
    const reply = await early.reply;
    if (reply) return reply;
  }
  early?.controller.abort();
  return askWorker(name, job, request, signal);
}

/**
 * @param {string} mode
 * @param {Drawn} drawn
 */
function show(mode, { svg, measures: [width, height, cols, rows], clues }) {
  document.body.prepend(/** @type {HTMLTemplateElement} */ (element("still-template")).content);
  const part = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (element("still").querySelector(selector));
  const [words, stage, board] = [bootWords(), part(".stage"), part(".board")];
  part("main").classList.add(`play-${mode}`);
  part("h1").textContent = words.modes[mode];
  part(".message").textContent = part("progress").ariaLabel = words.loading;
  part("progress").setAttribute(
    "value",
    element("boot-bar").style.getPropertyValue("--done") || "0",
  );
  if (stored(`setting:seen-rules-${mode}`)) part(".newcomer").remove();
  part(".still-clues").innerHTML = clues ?? "";
  board.innerHTML = svg;
  board.classList.add(mode);
  for (const [name, value] of Object.entries({ aspect: width / height, cols, rows }))
    board.style.setProperty(`--${name}`, String(value));
  // As `Stage` does.
  const measure = () => {
    const room = stage.getBoundingClientRect();
    stage.style.setProperty("--stage-width", `${Math.floor(room.width)}px`);
    stage.style.setProperty("--stage-height", `${Math.floor(room.height)}px`);
  };
  measure();
  new ResizeObserver(measure).observe(stage);
}
