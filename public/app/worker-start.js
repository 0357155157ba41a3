// Starts the solver's wasm in a Web Worker. Each request gets one reply; `null` means it is broken.

importScripts("worker.js");

/** @param {string} lock */
const announce = (lock) => postMessage(`ready ${lock}`);

wasm_bindgen({ module_or_path: "worker_bg.wasm" }).then(
  () => {
    onmessage = ({ data }) => postMessage(wasm_bindgen.answer(data));
    // The lock is held until the worker dies, which tells the page even of a silent death.
    const lock = `gridproof-worker-${Math.random()}`;
    const hold = () => new Promise(() => announce(lock));
    if (navigator.locks) navigator.locks.request(lock, hold).catch(() => postMessage("ready"));
    else postMessage("ready");
  },
  () => postMessage(null),
);
