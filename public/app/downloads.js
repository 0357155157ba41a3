// Fetches the wasm that the first screen needs, and counts how much of it has come.

import { fetchAsset, preloadAsset } from "#host";

/** In kilobytes, for each file that is expected: how large it is, and how much is here. */
const expected = new Map(/** @type {[string, [number, number]][]} */ ([]));
/** @type {(share: number) => void} */
let report = () => {};

/** @param {typeof report} listener hears a share from 0 to 1 */
export function onProgress(listener) {
  report = listener;
}

/**
 * @param {string} name
 * @param {number} kilobytes
 */
function note(name, kilobytes) {
  const counts = expected.get(name);
  if (!counts) return;
  counts[1] = Math.min(kilobytes, counts[0]);
  const sum = (/** @type {0 | 1} */ at) =>
    [...expected.values()].reduce((sum, it) => sum + it[at], 0);
  report(sum(1) / sum(0));
}

/**
 * The smallest first, so that they wait for the network while the main wasm fills it.
 * @param {string[]} entries
 */
export const chunksOf = (entries) =>
  WASM.flatMap(([name, , users]) =>
    users.split(",").some((it) => entries.includes(it)) ? name : [],
  );

/** @param {string[]} names */
export function expectFiles(names) {
  for (const [name, size] of WASM) if (names.includes(name)) expected.set(name, [size, 0]);
}

/**
 * @param {string} name
 * @param {() => void} [onHalf] hears when half of it is here
 */
export async function fetchWasm(name, onHalf) {
  const response = await fetchAsset(`${name}.wasm`);
  const size = expected.get(name)?.[0];
  const count = async (/** @type {number} */ size) => {
    const reader = response.clone().body?.getReader();
    for (let here = 0, part; (part = (await reader?.read())?.value);) {
      note(name, (here += part.length / 1000));
      if (here > size / 2) onHalf?.();
    }
    note(name, size);
  };
  // Whoever reads the response hears of a fault.
  if (size) count(size).catch(() => {});
  return response;
}

/** @param {string} name */
export const preload = (name) => preloadAsset(`${name}.wasm`).then(() => note(name, Infinity));

/**
 * The splitter's loaders stream their chunks, which a browser refuses unless the host names their type.
 * @param {Response} wasm any of the host's
 */
export function bearWrongType(wasm) {
  if (wasm.headers.get("content-type") === "application/wasm") return;
  WebAssembly.instantiateStreaming = async (source, imports) =>
    WebAssembly.instantiate(await (await source).arrayBuffer(), imports);
}
