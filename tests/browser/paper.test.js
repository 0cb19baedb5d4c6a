// What the terminal program prints, as Chromium lays it out on paper.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { findChromium } from "./installed.js";
import { buildProgram } from "./program.js";

const PIXELS_TO_A_MILLIMETRE = 96 / 25.4;
const HARD = [
  "Donaudampfschifffahrtsgesellschaftskapitän",
  "WWW MMM WWWWWW MMMMMM",
  "a sentence that goes on and on, ".repeat(6),
  "الولايات المتحدة الأمريكية",
  "東京国際空港までどうやって行けばいいですか",
];

const folder = mkdtempSync(join(tmpdir(), "parlour-paper-"));
let program;
let browser;

before(async () => {
  program = buildProgram();
  const words = [...HARD, ..."abcdefghijklmnopqrstuvwxy"];
  const rows = words.map((word, number) => `${word}\tanswer ${number}`);
  writeFileSync(join(folder, "words.txt"), `Front\tBack\n${rows.join("\n")}`);
  browser = await chromium.launch({ executablePath: findChromium() });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

async function printed(options) {
  const command = ["deck", "print", ...options.split(" "), "--to=page.html", "--replace"];
  execFileSync(program, command, { cwd: folder, env: { ...process.env, PARLOUR_HOME: folder } });
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(folder, "page.html")).href);
  return page;
}

async function assertPages(page, expected) {
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    assert.equal(pdf.match(/\/Type \/Page\b/g).length, expected, format);
  }
}

/** Runs in the page: the least distance from any words to their card's edge, in pixels. */
function narrowestMargin() {
  const margins = [...document.querySelectorAll(".card .words")].flatMap((words) => {
    const [inner, card] = [words, words.parentElement].map((box) => box.getBoundingClientRect());
    return ["top", "left", "bottom", "right"].map(
      (edge, at) => (inner[edge] - card[edge]) * (at < 2 ? 1 : -1),
    );
  });
  return Math.min(...margins);
}

/** Runs in the page: how far any back is from where its card is when the sheet is turned over. */
function furthestBack() {
  const centres = (sheet) =>
    [...sheet.querySelectorAll(".card, .back")].map((card) => {
      const [own, page] = [card, sheet].map((box) => box.getBoundingClientRect());
      return [
        own.left + own.width / 2 - (page.left + page.width / 2),
        own.top + own.height / 2 - page.top,
      ];
    });
  const distances = [...document.querySelectorAll(".backs")].flatMap((backs) => {
    const fronts = centres(backs.previousElementSibling);
    return centres(backs).map(([x, y], at) => Math.hypot(x + fronts[at][0], y - fronts[at][1]));
  });
  return Math.max(...distances);
}

for (const [size, sheets] of Object.entries({ small: 2, medium: 3, large: 5, giant: 10 })) {
  test(`${size} cards fit both papers, keep their margin, and lie in front of their backs`, async () => {
    const page = await printed(`words.txt --size ${size} --sets 2 --backs`);
    await assertPages(page, 2 * 2 * sheets);
    assert.ok((await page.evaluate(narrowestMargin)) > 3.5 * PIXELS_TO_A_MILLIMETRE);
    assert.ok((await page.evaluate(furthestBack)) < 0.3 * PIXELS_TO_A_MILLIMETRE);
  });
}

test("a worksheet or a test of ten pictures is one page, and its key another", async () => {
  for (const what of ["worksheet", "test"]) {
    await assertPages(await printed(`animals --rows 1-10 --as ${what}`), 2);
  }
});
