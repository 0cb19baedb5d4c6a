// Pictures and sounds, which are decoded by the worker or by the browser, so that the page goes on.

import { say } from "./words.js";

/** @typedef {import("./worker.js").Job} Job */

/** @type {Worker | undefined} */
let worker;
/** The worker does one job at a time, so that only one photo is ever unpacked. */
let queue = Promise.resolve();

/**
 * @param {Job} job
 * @returns {Promise<import("./worker.js").Answer>}
 */
function ask(job) {
  const answer = queue.then(() => askNow(job));
  queue = answer.then(
    () => {},
    () => {},
  );
  return answer;
}

/** @param {Job} job */
async function askNow(job) {
  worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const asked = worker;
  /** @type {import("./worker.js").Answer} */
  const answer = await new Promise((resolve) => {
    asked.onmessage = ({ data }) => resolve(data);
    asked.onerror = (event) => {
      event.preventDefault();
      resolve({ isUnfetched: true });
    };
    asked.postMessage(job, "file" in job ? [job.file.buffer] : []);
  });
  // A new one starts clean, and tries the network again.
  if (answer.isUnfetched || answer.hasCrashed) {
    asked.terminate();
    worker = undefined;
  }
  if (answer.isUnfetched) {
    throw new Error(say("page-unfetched"));
  }
  return answer;
}

/**
 * Gives a file one of the program's treatments. The answer is empty if the program has crashed.
 * @param {string} treatment
 * @param {Uint8Array<ArrayBuffer>} file
 */
export async function treat(treatment, file) {
  return (await ask({ treatment, file })).result ?? new Uint8Array();
}

/**
 * A photo scaled down, or nothing if the browser cannot do that.
 * @param {Blob} photo
 * @param {number} longestSide
 */
export async function scaled(photo, longestSide) {
  return (await ask({ photo, longestSide })).result;
}

/**
 * The pixels of a JPEG or a PNG, no larger than `longestSide`.
 * @param {Uint8Array<ArrayBuffer>} file
 * @param {number} longestSide
 */
export async function pixelsOf(file, longestSide) {
  const image = await createImageBitmap(new Blob([file]));
  const factor = Math.min(1, longestSide / Math.max(image.width, image.height));
  const sheet = document.createElement("canvas");
  const size = [image.width, image.height].map((side) => Math.max(1, Math.round(side * factor)));
  [sheet.width, sheet.height] = size;
  const options = { willReadFrequently: true };
  const brush = /** @type {CanvasRenderingContext2D} */ (sheet.getContext("2d", options));
  // optional: Firefox scales as it sees fit.
  brush.imageSmoothingQuality = "high";
  brush.drawImage(image, 0, 0, sheet.width, sheet.height);
  image.close();
  const pixels = brush.getImageData(0, 0, sheet.width, sheet.height);
  // Safari counts a canvas against a small allowance until it is emptied.
  sheet.width = 0;
  return pixels;
}
