// Puts what is particular to one copy into the one file. The build does it too.

/**
 * @typedef {object} Stowed
 * @property {string} opens a code, or nothing. It comes first, where the paste box looks for it
 * @property {string} config the text of a host's `config.json`
 * @property {string} logo a `data:` URL, or nothing
 */

const STOWED = /(<script id="stowed" type="application\/json">)[^<]*/;
const TITLE = /<title>[^<]*/;

/**
 * @param {string} html
 * @param {Stowed} stowed
 * @param {string} title
 */
export function stow(html, { opens, config, logo }, title) {
  if (!STOWED.test(html)) throw new Error("this is not the app's one file");
  const json = JSON.stringify({ opens, config, logo }).replace(/</g, "\\u003c");
  const text = title.replace(/&/g, "&amp;").replace(/</g, "&lt;");
  return html.replace(STOWED, (_, tag) => tag + json).replace(TITLE, () => `<title>${text}`);
}
