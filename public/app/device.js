// What only some devices can do. Where one can't, nothing happens.

import { assetUrl, fetchAsset, keepAsset } from "#host";

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** @param {boolean} awake */
export function keepAwake(awake) {
  wakeLock?.then((lock) => lock?.release());
  // A device that is saving power refuses.
  wakeLock = awake ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

/** @param {number} ms */
export function vibrate(ms) {
  navigator.vibrate?.(ms);
}

/** The side of the largest frame that is read, in pixels. */
const FRAME = 1080;
const READER = "qr-reader.wasm";

/** @type {Promise<MediaStream | undefined> | undefined} */
let camera;

/** @type {Worker | undefined} */
let reader;

/**
 * The reader's first message says whether it runs. It is large, so it is kept for offline use only
 * once someone has needed it.
 * @returns {Promise<boolean>}
 */
function startReader() {
  const started = (reader = new Worker(assetUrl("qr-worker.js")));
  return new Promise((resolve) => {
    started.addEventListener("message", ({ data }) => resolve(data), { once: true });
    started.addEventListener("error", () => resolve(false));
    const send = async () => {
      const program = await (await fetchAsset(READER)).arrayBuffer();
      await keepAsset(READER, program);
      started.postMessage(program);
    };
    send().catch(() => resolve(false));
  });
}

/**
 * @param {HTMLVideoElement} video
 * @returns {Promise<"insecure" | "missing" | "denied" | "offline" | undefined>} what stopped it
 */
export async function openCamera(video) {
  if (!isSecureContext) return "insecure";
  if (!navigator.mediaDevices) return "missing";
  const hasReader = startReader();
  const asked = navigator.mediaDevices.getUserMedia({
    video: { facingMode: "environment", height: { ideal: FRAME } },
  });
  camera = asked.catch(() => undefined);
  try {
    video.srcObject = await asked;
  } catch (error) {
    const isMissing = error instanceof DOMException && /^Not(Found|Readable)/.test(error.name);
    return isMissing ? "missing" : "denied";
  }
  video.play().catch(() => undefined);
  if (await hasReader) return undefined;
  closeCamera();
  return "offline";
}

export function closeCamera() {
  reader?.terminate();
  camera?.then((stream) => stream?.getTracks().forEach((track) => track.stop()));
}

/**
 * The text of a QR code in the middle square of the picture.
 * @param {HTMLVideoElement} video
 * @returns {Promise<string | undefined>}
 */
export async function scanCamera(video) {
  const { videoWidth: width, videoHeight: height } = video;
  const [square, side] = [Math.min(width, height), Math.min(width, height, FRAME)];
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen || side === 0) return undefined;
  pen.drawImage(
    video,
    (width - square) / 2,
    (height - square) / 2,
    square,
    square,
    0,
    0,
    side,
    side,
  );
  reader?.postMessage(pen.getImageData(0, 0, side, side));
  return new Promise((resolve) => {
    reader?.addEventListener("message", ({ data }) => resolve(data), { once: true });
  });
}
