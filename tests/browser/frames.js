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

/** Runs in the page. Notes its longest task, painting included, and its longest run of script. */
function watch() {
  window.longest = { task: 0, script: 0 };
  const note = (kind, entries) => {
    longest[kind] = Math.max(longest[kind], ...entries.map(({ duration }) => duration));
  };
  const scriptsIn = (frames) => frames.getEntries().flatMap(({ scripts }) => scripts);
  new PerformanceObserver((tasks) => note("task", tasks.getEntries())).observe({
    type: "longtask",
  });
  new PerformanceObserver((frames) => note("script", scriptsIn(frames))).observe({
    type: "long-animation-frame",
  });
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
  return { ...(await visitor.page.evaluate(() => longest)), seconds };
}

await start([]);
try {
  const paths = await withVisitor(makePhotos);
  const runs = [];
  while (runs.length < RUNS) {
    runs.push(await withVisitor((visitor) => keep(visitor, paths)));
  }
  const median = (measure) =>
    Math.round(runs.map((run) => run[measure]).sort((a, b) => a - b)[(RUNS - 1) / 2]);
  const isMet = median("task") < GOAL_MS;
  // The browser reports nothing of a frame that takes under 50 ms, so that shows as 0.
  console.log(`While ${PHOTOS} photos are kept, in ${median("seconds")} s:`);
  console.log(
    `the longest task is ${median("task")} ms; under ${GOAL_MS} ms is ${isMet ? "met" : "MISSED"}`,
  );
  console.log(`the longest run of script is ${median("script")} ms`);
  process.exitCode = isMet ? 0 : 1;
} finally {
  await stop();
}
