// The keys of `config.json` that are needed before the app runs. `crates/store/src/config/brand.rs`
// has the same rules, and says what is wrong with a value that these pass over.

const MOST_IN_NAME = 40;

/**
 * @param {string} configText
 * @returns {Record<string, any>}
 */
export function keysOf(configText) {
  try {
    return Object(JSON.parse(configText.replace(/^\ufeff/, "")));
  } catch {
    return {};
  }
}

/** @param {unknown} value */
const textOf = (value) =>
  typeof value === "string" && !value.includes("\ufffd") ? value.trim() : "";

/**
 * Each is empty where the host has none.
 * @param {string} configText
 */
export function brandOf(configText) {
  const keys = keysOf(configText);
  const [name, logo] = [keys.name, keys.logo].map(textOf);
  const isPicture = logo.startsWith("data:image/") || !/^\/\/|[:\\?#]|[^ -\uffff]/.test(logo);
  return {
    name: [...name].length <= MOST_IN_NAME ? name : "",
    logo: isPicture ? logo : "",
    changesPages: ["name", "logo", "accent", "modes"].some((key) => key in keys),
  };
}
