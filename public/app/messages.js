// Fetches a language's messages. The service worker keeps no language unasked, so this does.

import { assetText, assetUrl, isKept, keepAsset } from "#host";
import { withName } from "./brand.js";

/** @typedef {{ tag: string, source: string, isWhole: boolean }} Messages */

/** @param {string} tag */
export async function fetchMessages(tag) {
  const source = await assetText(`${tag}.txt`);
  await keepAsset(`${tag}.txt`, source);
  return withName(source);
}

/**
 * The wanted language or, where that can't be fetched, one that was kept.
 * @param {string} wanted
 * @param {string} [screen] the one whose words are enough for now, unless all are kept already
 * @returns {Promise<Messages>}
 */
export async function firstMessages(wanted, screen) {
  const isWhole = !screen || isKept();
  try {
    const source = isWhole
      ? fetchMessages(wanted)
      : assetText(`${screen}/${wanted}.txt`).then(withName);
    return { tag: wanted, source: await source, isWhole };
  } catch (error) {
    for (const tag of Object.keys(LANGUAGES)) {
      const kept = await window.caches?.match(assetUrl(`${tag}.txt`), { ignoreVary: true });
      if (kept) return { tag, source: withName(await kept.text()), isWhole: true };
    }
    throw error;
  }
}

/** @type {Promise<boolean> | undefined} */
let completing;

/**
 * Fetches what a first screen did without, and says whether the app now has it.
 * @param {Messages} messages
 */
export async function completeMessages(messages) {
  if (messages.isWhole) return true;
  return (completing ??= fetchMessages(messages.tag).then(
    (source) => {
      Object.assign(messages, { source, isWhole: true });
      dispatchEvent(new Event("gridproof:messages"));
      return true;
    },
    () => ((completing = undefined), false),
  ));
}
