// Starts the solver's wasm in a Web Worker. Each request gets one reply; `null` means it is broken.

importScripts("worker.js");

const WARM_UP_PAUSE_MS = 20;

/** @param {string} lock */
const announce = (lock) => postMessage(`ready ${lock}`);

/**
 * A browser compiles wasm as it first runs, so a throwaway board now makes the first Start quicker.
 * @param {string[]} modes
 */
function warmUp([mode, ...rest]) {
  if (!mode) return;
  // Real requests get their turn between these.
  setTimeout(() => {
    const recipe = { difficulty: "hard", size: mode === "circuit" ? 5 : null };
    wasm_bindgen.answer(JSON.stringify({ generate: { mode, recipe, seed: 0 } }));
    warmUp(rest);
  }, WARM_UP_PAUSE_MS);
}

wasm_bindgen({ module_or_path: "worker_bg.wasm" }).then(
  () => {
    onmessage = ({ data }) => postMessage(wasm_bindgen.answer(data));
    // The lock is held until the worker dies, which tells the page even of a silent death.
    const lock = `gridproof-worker-${Math.random()}`;
    const hold = () => new Promise(() => announce(lock));
    if (navigator.locks) navigator.locks.request(lock, hold).catch(() => postMessage("ready"));
    else postMessage("ready");
    warmUp(["cages", "match", "crossword", "chain", "circuit"]);
  },
  () => postMessage(null),
);
