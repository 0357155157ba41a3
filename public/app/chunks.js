// Fetches the chunks that were split out of the wasm. Leptos panics if a lazy function fails to
// load, so a fetch here never fails: it waits for Retry, and whatever needs the chunk waits too.

/** @type {Map<string, Promise<ArrayBuffer>>} */
const packs = new Map();
/** @type {(() => void)[]} */
let waiting = [];
/** @type {(error: unknown) => void} */
let report = () => {};

/** @param {typeof report} listener */
export function onChunkMissing(listener) {
  report = listener;
}

export const isChunkAwaited = () => waiting.length > 0;

export function retryChunks() {
  for (const retry of waiting) retry();
  waiting = [];
}

/** @param {string} url */
async function download(url) {
  for (;;) {
    try {
      const response = await fetch(url);
      const bytes = await response.arrayBuffer();
      // A host may answer for a missing file with a page.
      if (new TextDecoder().decode(bytes.slice(0, 4)) === "\0asm") return bytes;
      throw new Error(`${url}: ${response.status}`);
    } catch (error) {
      await new Promise((resolve) => {
        waiting.push(() => resolve(undefined));
        report(error);
      });
    }
  }
}

/**
 * One of the files that `scripts/lib/packs.mjs` makes. It is kept, since other screens share it.
 * @param {string} url
 */
export function fetchPack(url) {
  const bytes = packs.get(url) ?? download(url);
  packs.set(url, bytes);
  return bytes;
}

/**
 * What the splitter's loaders call in the place of `fetch`.
 * @param {URL} address
 * @param {Record<string, [string, number, number]>} places each chunk's file, start and end
 */
export async function fetchChunk(address, places) {
  const [file, start, end] = places[address.pathname.replace(/.*\/|\.wasm$/g, "")];
  const bytes = await fetchPack(new URL(file, address).href);
  return new Response(bytes.slice(start, end), { headers: { "content-type": "application/wasm" } });
}
