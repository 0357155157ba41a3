// Starts the solver's wasm in a Web Worker. Each request gets one reply; `null` means it is broken.

importScripts("worker.js");

/** The page has its first screen to draw before that. */
const WARM_UP_DELAY_MS = 600;

/** @param {string} lock */
const announce = (lock) => postMessage(`ready ${lock}`);

/**
 * A browser compiles wasm as it first runs, so a throwaway board now makes the first Start quicker.
 * @param {string[]} modes
 */
function warmUp([mode, ...rest]) {
  if (!mode) return;
  const recipe = { difficulty: "hard", size: mode === "circuit" ? 5 : null };
  wasm_bindgen.answer(JSON.stringify({ generate: { mode, recipe, seed: 0 } }));
  // Real requests get their turn between these.
  setTimeout(warmUp, 0, rest);
}

wasm_bindgen({ module_or_path: "worker_bg.wasm" }).then(
  () => {
    onmessage = ({ data }) => postMessage(wasm_bindgen.answer(data));
    // The lock is held until the worker dies, which tells the page even of a silent death.
    const lock = `gridproof-worker-${Math.random()}`;
    const hold = () => new Promise(() => announce(lock));
    if (navigator.locks) navigator.locks.request(lock, hold).catch(() => postMessage("ready"));
    else postMessage("ready");
    setTimeout(warmUp, WARM_UP_DELAY_MS, ["cages", "match", "crossword", "chain", "circuit"]);
  },
  () => postMessage(null),
);
