// Pieces beside the page and confetti over it, each on a canvas that exists only while it moves.

const PARTICLES = 10;
const TILE = "M-6-12H6q6 0 6 6V6q0 6-6 6H-6q-6 0-6-6V-6q0-6 6-6";
/** Each game's sign, on that tile. */
const PIECES = {
  cages: "M0-5V5M-5 0H5",
  match: "M-5-3H5M-5 3H5",
  crossword: "M-7-2H7V3H-7zM-3-7H2V7H-3z",
  chain:
    "M-1-4a1 1 0 102 0 1 1 0 10-2 0M-5 3a1 1 0 102 0 1 1 0 10-2 0M3 3a1 1 0 102 0 1 1 0 10-2 0",
  circuit: "M-4-5a1.5 1.5 0 100 .1H1q4 0 4 4V4a1.5 1.5 0 10.1 0",
};
/** They drift a few pixels a second, so this is smooth enough. */
const PARTICLE_FRAME_MS = 125;
const CONFETTI_MS = 2600;

/** @typedef {{ x: number, dx: number, dy: number, size: number, spin: number }} Speck */

/** @param {string} name */
const token = (name) => getComputedStyle(document.documentElement).getPropertyValue(name);

/**
 * Draws frames on a new canvas until `draw` returns false or the returned function is called.
 * @param {string} className
 * @param {number} frameMs the least time between frames
 * @param {(pen: CanvasRenderingContext2D, elapsedMs: number) => boolean} draw
 */
function animate(className, frameMs, draw) {
  const canvas = Object.assign(document.createElement("canvas"), { className, ariaHidden: "true" });
  const pen = canvas.getContext("2d");
  const start = performance.now();
  let timer = 0;
  const end = () => {
    clearTimeout(timer);
    canvas.remove();
  };
  const frame = () => {
    if (!pen || !canvas.isConnected) return;
    if (canvas.width !== innerWidth || canvas.height !== innerHeight) {
      Object.assign(canvas, { width: innerWidth, height: innerHeight });
    }
    pen.clearRect(0, 0, canvas.width, canvas.height);
    if (!draw(pen, performance.now() - start)) end();
    else if (frameMs) timer = window.setTimeout(requestAnimationFrame, frameMs, frame);
    else requestAnimationFrame(frame);
  };
  document.body.append(canvas);
  requestAnimationFrame(frame);
  return end;
}

/** @returns {Speck} with places from 0 to 1 and speeds from −1 to 1 */
function speck() {
  const { random } = Math;
  return {
    x: random(),
    dx: random() * 2 - 1,
    dy: random() * 2 - 1,
    size: random(),
    spin: random(),
  };
}

/** The free strips on either side of the page's content, as their left and width. */
function margins() {
  const parts = [...document.querySelectorAll("#app > main > *")];
  const boxes = parts.map((it) => it.getBoundingClientRect()).filter((it) => it.width > 1);
  const left = Math.min(innerWidth, ...boxes.map((it) => it.left));
  const right = Math.max(0, ...boxes.map((it) => it.right));
  return boxes.length
    ? [
        [0, left],
        [right, innerWidth - right],
      ]
    : [];
}

/** @type {(() => void) | undefined} */
let endParticles;

/**
 * The games' pieces drift up the margins. They never cross the content, so a narrow page has none.
 * @param {boolean} shown
 */
export function showParticles(shown) {
  if (!shown) {
    endParticles?.();
    endParticles = undefined;
    return;
  }
  const specks = Array.from({ length: PARTICLES }, speck);
  const pieces = Object.entries(PIECES);
  endParticles ??= animate("particles", PARTICLE_FRAME_MS, (pen, elapsedMs) => {
    const [seconds, strips] = [elapsedMs / 1000, margins()];
    pen.lineWidth = 2;
    pen.lineCap = pen.lineJoin = "round";
    specks.forEach(({ x, size, spin }, index) => {
      const [left, width] = strips[index % 2] ?? [0, 0];
      const [game, path] = pieces[index % pieces.length];
      // Its corners need the room as it turns.
      const [side, reach] = [32 + 24 * size, 24 + 18 * size];
      if (width < 2 * reach + 16) return;
      const rise = (index / PARTICLES + seconds / 240) % 1;
      pen.save();
      pen.translate(left + 8 + reach + x * (width - 2 * reach - 16), (1 - rise) * innerHeight);
      pen.rotate(0.35 * Math.sin(seconds / 9 + spin * 6));
      pen.scale(side / 24, side / 24);
      pen.globalAlpha = Math.min(0.8, 3 * Math.sin(rise * Math.PI));
      pen.fillStyle = token(`--${game}-tint`);
      pen.strokeStyle = token(`--${game}`);
      pen.fill(new Path2D(TILE));
      pen.stroke(new Path2D(path));
      pen.restore();
    });
    return true;
  });
}

/**
 * @param {number} pieces
 * @returns {() => void} ends it early
 */
export function throwConfetti(pieces) {
  const colours = Object.keys(PIECES).map((game) => token(`--${game}`));
  const specks = Array.from({ length: pieces }, speck);
  return animate("confetti", 0, (pen, elapsedMs) => {
    const time = elapsedMs / CONFETTI_MS;
    const spread = 1 - Math.exp(-6 * time);
    pen.globalAlpha = Math.max(0, Math.min(1, 4 * (1 - time)));
    specks.forEach(({ dx, dy, size, spin }, index) => {
      const flutter = Math.abs(Math.cos((spin + time) * 18));
      const x = innerWidth * (0.5 + 0.55 * dx * spread);
      const y = innerHeight * (0.45 + (0.3 * dy - 0.2) * spread + (0.5 + size / 2) * time * time);
      pen.fillStyle = colours[index % colours.length];
      pen.fillRect(x, y, 5 + 4 * size, 2 + 8 * flutter);
    });
    return time < 1;
  });
}
