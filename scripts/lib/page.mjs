// Fills in what `src/web/shell.rs` leaves open in a prerendered page.

import { createHash } from "node:crypto";

/** @param {string} text */
export const allow = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/**
 * @param {string} html
 * @param {object} parts
 * @param {string[]} parts.allowed the directives of its policy
 * @param {string} parts.script
 * @param {string} [parts.style] inlined if given, and otherwise linked
 */
export function fillPage(html, { allowed, script, style }) {
  const policy = ["default-src 'none'", ...allowed, "form-action 'none'"];
  const styles = style
    ? `<style>${style}</style>`
    : '<link rel="stylesheet" href="%ASSETS%/style.css">';
  return html
    .replace("%POLICY%", policy.join("; "))
    .replace("<style>%STYLE%</style>", () => styles)
    .replace("%SCRIPT%", () => script);
}

/** @param {string} html */
export const withoutLinks = (html) => html.replace(/<(base|link) [^>]*>/g, "");

/**
 * @param {string} html
 * @param {object} parts
 * @param {string} parts.script
 * @param {string} [parts.style]
 * @param {{ base: string, assets: string, folder: string, entries: string[] }} [parts.app] absent for 404.html, which
 *   is served at any depth and so can link to no file
 */
export function finishPage(html, { script, style, app }) {
  const allowed = [
    `script-src 'self' 'wasm-unsafe-eval' ${allow(script)}`,
    `style-src ${style ? allow(style) : "'self'"}`,
    ...["img-src", "manifest-src"].map((kind) => `${kind} 'self' data:`),
    ...["connect-src", "worker-src", "frame-src", "base-uri"].map((kind) => `${kind} 'self'`),
  ];
  const data = app ? ` data-page="${app.folder}" data-entries="${app.entries.join(" ")}"` : "";
  return fillPage(app ? html : withoutLinks(html), { allowed, script, style })
    .replace("<html", `<html${data}`)
    .replace("%BASE%", app?.base ?? "")
    .replaceAll("%ASSETS%", app?.assets ?? "");
}

/** @param {string} text */
const escaped = (text) => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * What a chat shows for a link. It runs no script, so it knows only what the build did.
 * @param {string} html
 * @param {string} picture its address
 * @param {string} name the host's, or nothing
 */
export function withPreview(html, picture, name) {
  const tags = { image: picture, "image:width": "1200", "image:height": "630" };
  const metas = Object.entries(tags).map(
    ([key, value]) => `<meta property="og:${key}" content="${escaped(value)}">`,
  );
  return html
    .replace(/<title>[^<]*|<meta [^>]*property="og:[^>]*>/g, (tag) =>
      name ? tag.replaceAll("Gridproof", () => escaped(name)) : tag,
    )
    .replace(
      "</head>",
      () => `${metas.join("")}<meta name="twitter:card" content="summary_large_image"></head>`,
    );
}
