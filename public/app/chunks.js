// Fetches the chunks that were split out of the wasm. Leptos panics if a lazy function fails to
// load, so a fetch here never fails: it waits for Retry, and whatever needs the chunk waits too.

/** @type {Map<string, Promise<ArrayBuffer>>} */
const underWay = new Map();
/** @type {(() => void)[]} */
let waiting = [];
/** @type {(error: unknown) => void} */
let report = () => {};

/** @param {typeof report} listener */
export function onChunkMissing(listener) {
  report = listener;
}

export function retryChunks() {
  for (const retry of waiting) retry();
  waiting = [];
}

/** @param {string} url */
async function download(url) {
  for (let isRetry = false; ; isRetry = true) {
    try {
      const response = await fetch(url);
      // The host has moved on to another release, which only a new page can use.
      if (isRetry && response.status === 404) location.reload();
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
 * A page asks for its own chunks before the wasm does, so the second call takes over the first's.
 * @param {string | URL} address
 */
export async function fetchChunk(address) {
  const url = String(address);
  const bytes = underWay.get(url) ?? download(url);
  if (!underWay.delete(url) && !document.documentElement.hasAttribute("data-ready"))
    underWay.set(url, bytes);
  return new Response(await bytes, { headers: { "content-type": "application/wasm" } });
}
