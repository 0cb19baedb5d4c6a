// The page on a phone, as Chromium emulates one.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { stop, terminal, visit } from "./harness.js";
import { startWithSamples, WORDS_LINK } from "./samples.js";

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

before(startWithSamples);
after(stop);

test("a phone gets the terminal's maze of the day, and one swipe is one step", async (t) => {
  const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
  const visitor = await visit(t, "", phone);
  await visitor.choose("Mazes");
  await visitor.choose("Maze of the day");
  await visitor.see("The maze is 7x7");
  const { setup } = await visitor.save();
  const [opening] = terminal(["pacman", "--maze", setup.level, "--json"]).split("\n");
  const { view, legal } = JSON.parse(opening);
  assert.deepEqual(setup.picture, view.grid);

  const ends = { up: [180, 180], down: [180, 380], left: [80, 280], right: [280, 280] };
  await visitor.slide([180, 280], ends[legal[0].replace("go ", "")], 300);
  assert.deepEqual((await visitor.save()).moves, [legal[0]]);
});

test("the page fits a phone that is turned after a field has been typed in", async (t) => {
  const sideways = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
  const visitor = await visit(t, "", sideways);
  await visitor.choose("Blackjack");
  await visitor.choose("Decks");
  await visitor.choose("Practise");
  await visitor.see("Hand 1 of 20");
  await visitor.page.setViewportSize({ width: 360, height: 640 });
  await visitor.frames();
  assert.equal(await visitor.page.evaluate(() => innerWidth), 360);
});

test("a phone plays by touch", async (t) => {
  const phone = {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: 3,
  };
  const visitor = await visit(t, WORDS_LINK, phone);
  await visitor.hear(/ow 1, column 1/);
  for (const [x, y] of [
    [110, 320],
    [280, 440],
  ]) {
    await visitor.page.touchscreen.tap(x, y);
    await visitor.frames();
  }
  // A miss turns back by itself, which a slow machine may see.
  const taps = (await visitor.save()).moves.filter((move) => move !== "turn-back");
  assert.deepEqual(taps, ["flip 1 1", "flip 2 2"]);
});

test("a finger that rolls on a tile turns it, and one that swipes a number only scrolls", async (t) => {
  const visitor = await visit(t, WORDS_LINK, PHONE);
  await visitor.hear(/ow 1, column 1/);
  await visitor.slide([100, 220], [125, 240], 1200);
  assert.deepEqual((await visitor.save()).moves, ["flip 1 1"]);

  await visitor.press("Escape");
  await visitor.choose("Blackjack");
  await visitor.reload();
  const [settings, before] = [
    await visitor.stored("parlour/settings"),
    await visitor.page.screenshot(),
  ];
  await visitor.slide([262, 205], [275, 80], 300);
  assert.deepEqual(await visitor.stored("parlour/settings"), settings);
  assert.notDeepEqual(await visitor.page.screenshot(), before);
});

test("a tap presses a button once, however quick or slow it is", async (t) => {
  const visitor = await visit(t, "", PHONE);
  await visitor.choose("Blackjack");
  const moreRounds = [339, 149];
  const rounds = async () => (await visitor.stored("parlour/settings"))[0].blackjack.terms.rounds;
  await visitor.page.touchscreen.tap(...moreRounds);
  await visitor.frames();
  const afterOne = await rounds();
  await visitor.slide(moreRounds, moreRounds, 300);
  assert.deepEqual([afterOne, await rounds()], [21, 22]);
});
