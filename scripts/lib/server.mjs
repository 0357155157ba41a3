// A plain static file server on localhost, for scripts/serve, the browser tests and the benchmarks.

import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";

/**
 * A file of any other extension is refused, as IIS refuses one that it doesn't know. Add only what is
 * on IIS's default list and, unless it is a picture, of a type that Cloudflare compresses.
 * @type {Record<string, string>}
 */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
};

/**
 * @typedef {object} Options
 * @property {number} [port] any free one by default
 * @property {string} [base] the path of the site's root, with both its slashes
 * @property {boolean} [hasIndex] whether a folder's address gives its index.html, or 403 as on itch.io
 * @property {(file: string, body: Buffer | undefined, response: import("node:http").ServerResponse) => Buffer | string | undefined} [alter]
 *   what to send in place of a file's content; nothing, for a missing file
 */

/**
 * @param {string} folder
 * @param {Options} [options]
 */
export async function serve(folder, options = {}) {
  const { port = 0, base = "/", hasIndex = true, alter = (_, body) => body } = options;
  /** @type {import("node:http").RequestListener} */
  const answer = async (request, response) => {
    const path = posix.normalize((request.url ?? "/").replace(/\?.*/, ""));
    const inside = `${path}/`.startsWith(base);
    const file = path.slice(base.length) + (path.endsWith("/") ? "index.html" : "");
    if (!hasIndex && path.endsWith("/")) {
      response.writeHead(403).end("Forbidden");
      return;
    }
    if (inside && (await stat(join(folder, file)).catch(() => undefined))?.isDirectory()) {
      response.writeHead(301, { location: `${path}/` }).end();
      return;
    }
    const body =
      inside && extname(file) in TYPES
        ? alter(file, await readFile(join(folder, file)).catch(() => undefined), response)
        : undefined;
    if (response.headersSent) return;
    const type = TYPES[body === undefined ? ".html" : extname(file)];
    response.writeHead(body === undefined ? 404 : 200, {
      "content-type": type,
      "cache-control": "no-cache",
    });
    response.end(body ?? (await readFile(join(folder, "404.html")).catch(() => "Not found")));
  };
  const server = createServer(answer);
  await new Promise((resolve, reject) =>
    server.once("error", reject).listen(port, "127.0.0.1", () => resolve(undefined)),
  );
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://localhost:${address.port}${base}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
