// Fetches a language's messages. The service worker keeps no language unasked, so this does.

import { messagesFile } from "./language-tags.js";

/**
 * @param {string} root
 * @param {string} tag
 */
export async function fetchMessages(root, tag) {
  const address = root + messagesFile(tag);
  const response = await fetch(address);
  const source = await response.clone().text();
  // A host may answer for a missing file with a page.
  if (!response.ok || source.trimStart().startsWith("<"))
    throw new Error(`${address}: ${response.status}`);
  try {
    await (await caches.open(`gridproof ${root} ${ASSETS}`)).put(address, response);
  } catch {
    // In a sandboxed frame, or over plain HTTP, the app runs without working offline.
  }
  return source;
}

/**
 * The wanted language or, where that can't be fetched, one that was kept.
 * @param {string} root
 * @param {string} wanted
 */
export async function firstMessages(root, wanted) {
  try {
    return { tag: wanted, source: await fetchMessages(root, wanted) };
  } catch (error) {
    for (const tag of Object.keys(LANGUAGES)) {
      const kept = await window.caches?.match(root + messagesFile(tag), { ignoreVary: true });
      if (kept) return { tag, source: await kept.text() };
    }
    throw error;
  }
}
