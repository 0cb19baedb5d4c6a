// The worker, which decodes and scales pictures and sounds on a thread of its own.

/**
 * @typedef {{ treatment: string, file: Uint8Array<ArrayBuffer> }} Treating
 * @typedef {Treating | { photo: Blob, longestSide: number }} Job
 * @typedef {object} Answer
 * @property {Uint8Array} [result]
 * @property {boolean} [hasCrashed]
 * @property {boolean} [isUnfetched]
 */

/** Twice what is kept, so that the program still does the last of the scaling in its own way. */
const LARGEST_HANDED_ON = 2048;

/**
 * A picture as the browser decodes it, scaled down, as JPEG or, if it can be seen through, as PNG.
 * @param {Blob} picture
 * @param {number} longestSide
 */
async function redrawn(picture, longestSide) {
  const image = await createImageBitmap(picture);
  const factor = Math.min(1, longestSide / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) =>
    Math.max(1, Math.round(side * factor)),
  );
  // optional: before Safari 16.4 this throws, and the program does it all.
  const sheet = new OffscreenCanvas(width, height);
  const brush = /** @type {OffscreenCanvasRenderingContext2D} */ (sheet.getContext("2d"));
  // optional: Firefox scales as it sees fit.
  brush.imageSmoothingQuality = "high";
  brush.drawImage(image, 0, 0, width, height);
  image.close();
  const isClear = (/** @type {number} */ value, /** @type {number} */ at) =>
    at % 4 === 3 && value < 255;
  const isSeenThrough =
    picture.type !== "image/jpeg" && brush.getImageData(0, 0, width, height).data.some(isClear);
  const type = isSeenThrough ? "image/png" : "image/jpeg";
  // optional: as above.
  const file = await sheet.convertToBlob({ type, quality: 0.85 });
  return new Uint8Array(await file.arrayBuffer());
}

/**
 * Only a browser can decode AVIF, and one that can decode HEIC is far quicker at it.
 * @param {Treating} job
 */
async function withBrowsersHelp({ treatment, file }) {
  const isInBoxes = new TextDecoder().decode(file.subarray(4, 8)) === "ftyp";
  if (treatment !== "picture" || !isInBoxes) {
    return file;
  }
  return redrawn(new Blob([file]), LARGEST_HANDED_ON).catch(() => file);
}

/** @type {typeof import("./later/media.js") | undefined} */
let program;

async function fetchProgram() {
  const module = await import("./later/media.js");
  await module.default();
  return module;
}

/**
 * @param {Job} job
 * @returns {Promise<Answer>}
 */
async function answerTo(job) {
  if ("photo" in job) {
    return { result: await redrawn(job.photo, job.longestSide).catch(() => undefined) };
  }
  program ??= await fetchProgram().catch(() => undefined);
  if (!program) {
    return { isUnfetched: true };
  }
  try {
    return { result: program.treat(job.treatment, await withBrowsersHelp(job)) };
  } catch {
    return { hasCrashed: true };
  }
}

addEventListener("message", async ({ data }) => {
  const answer = await answerTo(data);
  postMessage(answer, { transfer: answer.result ? [answer.result.buffer] : [] });
});

export {};
