// Reads a QR code from each frame that it is sent, away from the page's thread.

import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";

const address = new URL("qr-reader.wasm", location.href).href;

/** The reader is large, so it is kept for offline use only once someone has needed it. */
async function keep() {
  const cache = await caches.open(
    `gridproof ${new URL("..", address)} ${address.split("/").at(-2)}`,
  );
  if (!(await cache.match(address))) await cache.add(address);
}

prepareZXingModule({ overrides: { locateFile: () => address }, fireImmediately: true }).then(
  () => {
    postMessage(true);
    keep().catch(() => undefined);
  },
  () => postMessage(false),
);

addEventListener("message", async (/** @type {MessageEvent<ImageData>} */ { data: frame }) => {
  const options = { tryInvert: true, maxNumberOfSymbols: 1 };
  const [code] = await readBarcodes(frame, { formats: ["QRCode"], ...options }).catch(() => []);
  postMessage(code?.text || undefined);
});
