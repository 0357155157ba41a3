import { readFileSync } from "node:fs";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";

const reader = new URL(import.meta.resolve("zxing-wasm/reader/zxing_reader.wasm"));
prepareZXingModule({ overrides: { wasmBinary: readFileSync(reader) } });

/** The link in a QR code, read from its picture as a phone would. */
export async function scan(page, index) {
  const picture = await page.locator(".qr").nth(index).screenshot();
  return (await readBarcodes(picture, { formats: ["QRCode"], tryInvert: false }))[0]?.text;
}
