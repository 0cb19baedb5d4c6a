// The decks that the page's tests have on their site.

import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fixtures, folder, start } from "./harness.js";

export const WORDS = "Deutsch;English\r\nHund;dog\r\nKatze;cat\r\n";
export const WORDS_LINK = "?deck=week%20%233.csv";
export const tones = join(folder, "tones");
const CLASS = "Word,Meaning,Notes\nHund,dog,Emma struggles\nKatze,cat,ask her mother\n";

export function startWithSamples() {
  writeFileSync(join(folder, "week #3.csv"), WORDS);
  mkdirSync(tones);
  copyFileSync(`${fixtures}decks/tone.mp3`, join(tones, "high.mp3"));
  copyFileSync(`${fixtures}decks/tone.flac`, join(tones, "low.flac"));
  writeFileSync(join(folder, "class.csv"), CLASS);
  return start([
    join(folder, "week #3.csv"),
    tones,
    join(folder, "class.csv"),
    `${fixtures}decks/weeks.ods`,
  ]);
}

/** The labels of the tiles of a saved game of Memory. */
export function labelsIn(save) {
  return save.setup.tiles.map(({ face }) => face.label).sort();
}
