// Talking to the page around an embedded board.

/** From this width the controls stand beside the board. */
const WIDE = 768;
const WIDE_HEIGHT = 576;
const LARGEST_BOARD = 544;
/** The heading and the tallest controls, above and under the board. */
const AROUND_BOARD = 340;

const html = document.documentElement;

/** @param {object} message */
export const tellParent = (message) => parent.postMessage({ source: "gridproof", ...message }, "*");

/**
 * The board fills whatever frame it has, so this is the height that suits the frame's width. It grows
 * for anything that does not fit, and shrinks only with a new width, so it always settles.
 */
export function watchHeight() {
  let [width, told] = [0, 0];
  const tell = () => {
    if (innerWidth === 0) return;
    const suited =
      innerWidth >= WIDE ? WIDE_HEIGHT : Math.min(innerWidth, LARGEST_BOARD) + AROUND_BOARD;
    const needed = html.scrollHeight > innerHeight ? Math.min(html.scrollHeight, 2 * suited) : 0;
    const height = Math.max(suited, needed, innerWidth === width ? told : 0);
    if (height !== told) tellParent({ type: "height", height });
    [width, told] = [innerWidth, height];
  };
  new ResizeObserver(tell).observe(document.body);
}

export function embed() {
  html.toggleAttribute("data-embedded", true);
  document.querySelector("base")?.setAttribute("target", "_blank");
}
