// Particles behind the page and confetti over it, each on a canvas that exists only while it moves.

const PARTICLES = 26;
/** They drift a few pixels a second, so this is smooth enough. */
const PARTICLE_FRAME_MS = 125;
const CONFETTI_MS = 2600;

/** @typedef {{ x: number, y: number, dx: number, dy: number, size: number, spin: number }} Speck */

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
    y: random(),
    dx: random() * 2 - 1,
    dy: random() * 2 - 1,
    size: random(),
    spin: random(),
  };
}

/** @type {(() => void) | undefined} */
let endParticles;

/** @param {boolean} shown */
export function showParticles(shown) {
  if (!shown) {
    endParticles?.();
    endParticles = undefined;
    return;
  }
  const specks = Array.from({ length: PARTICLES }, speck);
  endParticles ??= animate("particles", PARTICLE_FRAME_MS, (pen, elapsedMs) => {
    const seconds = elapsedMs / 1000;
    pen.fillStyle = token("--accent");
    for (const { x, y, dx, size, spin } of specks) {
      const rise = (y + seconds * (0.003 + 0.005 * size)) % 1;
      pen.globalAlpha = 0.22 * Math.sin(rise * Math.PI);
      pen.beginPath();
      pen.arc(
        x * innerWidth + 24 * dx * Math.sin(seconds / 5 + spin * 6),
        (1 - rise) * innerHeight,
        1 + 2.5 * size,
        0,
        7,
      );
      pen.fill();
    }
    return true;
  });
}

/**
 * @param {number} pieces
 * @returns {() => void} ends it early
 */
export function throwConfetti(pieces) {
  const colours = ["--accent", "--good", "--warn", "--entry"].map(token);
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
