// Reads a QR code from each frame that it is sent, away from the page's thread. Its first message is
// its program.

import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";

/** @param {ArrayBuffer} wasmBinary */
const start = (wasmBinary) =>
  prepareZXingModule({
    overrides: { wasmBinary, locateFile: () => "" },
    fireImmediately: true,
  }).then(
    () => true,
    () => false,
  );

/** @param {ImageData} frame */
async function read(frame) {
  const options = { tryInvert: true, maxNumberOfSymbols: 1 };
  const [code] = await readBarcodes(frame, { formats: ["QRCode"], ...options }).catch(() => []);
  return code?.text || undefined;
}

addEventListener("message", async (/** @type {MessageEvent<ArrayBuffer | ImageData>} */ { data }) =>
  postMessage(await (data instanceof ArrayBuffer ? start(data) : read(data))),
);
