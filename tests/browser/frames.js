// A benchmark: the page's longest frame while 100 photos are dropped on it and kept.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { folder, start, stop, visit } from "./harness.js";

const PHOTOS = 100;
const GOAL_MS = 100;
const RUNS = 3;

/** Runs in a page. A JPEG of 12 megapixels, with about as much detail as a phone's. */
async function photo(number) {
  const [grain, sheet] = [new OffscreenCanvas(1000, 750), new OffscreenCanvas(4000, 3000)];
  const pixels = new ImageData(1000, 750);
  pixels.data.forEach((_, at) => {
    pixels.data[at] = at % 4 === 3 ? 255 : ((number * 37 * (at % 4)) % 160) + 96 * Math.random();
  });
  grain.getContext("2d").putImageData(pixels, 0, 0);
  sheet.getContext("2d").drawImage(grain, 0, 0, 4000, 3000);
  const blob = await sheet.convertToBlob({ type: "image/jpeg", quality: 0.9 });
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1]);
    reader.readAsDataURL(blob);
  });
}

/** Runs in the page. Notes the longest that any one task holds its thread. */
function watch() {
  window.longest = 0;
  const note = (list) => {
    longest = Math.max(longest, ...list.getEntries().map(({ duration }) => duration));
  };
  new PerformanceObserver(note).observe({ type: "longtask" });
}

async function withVisitor(act) {
  let close;
  const visitor = await visit({ after: (end) => (close = end) });
  visitor.page.setDefaultTimeout(600_000);
  return act(visitor).finally(() => close());
}

async function makePhotos({ page }) {
  const paths = [];
  for (let number = 0; number < PHOTOS; number++) {
    paths.push(join(folder, `IMG_${1000 + number}.jpg`));
    writeFileSync(paths.at(-1), Buffer.from(await page.evaluate(photo, number), "base64"));
  }
  return paths;
}

async function keep(visitor, paths) {
  await visitor.choose("Your decks");
  const chooser = visitor.page.waitForEvent("filechooser");
  await visitor.choose("Open a file");
  await visitor.page.evaluate(watch);
  const began = performance.now();
  await (await chooser).setFiles(paths);
  await visitor.hear(/Keep it/);
  await visitor.press("Enter");
  await visitor.hear(new RegExp(`Kept .* ${PHOTOS} pairs`));
  await visitor.libraryWritten();
  const seconds = (performance.now() - began) / 1000;
  return { longest: await visitor.page.evaluate(() => longest), seconds };
}

await start([]);
try {
  const paths = await withVisitor(makePhotos);
  const runs = [];
  while (runs.length < RUNS) {
    runs.push(await withVisitor((visitor) => keep(visitor, paths)));
  }
  const { longest, seconds } = runs.sort((a, b) => a.longest - b.longest)[(RUNS - 1) / 2];
  // The browser reports no task of under 50 ms.
  const found = longest === 0 ? "under 50" : longest;
  const verdict = longest < GOAL_MS ? "met" : "MISSED";
  console.log(`The page's longest task while ${PHOTOS} photos are kept: ${found} ms`);
  console.log(
    `The goal of ${GOAL_MS} ms is ${verdict}. Keeping them took ${seconds.toFixed(0)} s.`,
  );
  process.exitCode = longest < GOAL_MS ? 0 : 1;
} finally {
  await stop();
}
