// Learning in the page: its real text field, its log of answers, and backups.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fixtures, folder, start, stop, terminal, visit } from "./harness.js";
import { sheetOf } from "./workbook.js";

const BACKUP = readFileSync(`${fixtures}format-1/learning/backup.parlour`);
const ANSWERS = { dog: "(el) perro", cat: "un gato", bird: "el pájaro", tree: "el árbol" };

before(() => start([]));
after(stop);

/** A visitor with the fixture's decks and progress, on the page of its words. */
async function learner(t, options) {
  const visitor = await visit(t, "", options);
  await visitor.drop({ "backup.parlour": BACKUP });
  await visitor.hear(/2 decks, 7 answers and 1 score/);
  await visitor.choose("Play words");
  await visitor.see("Hardest pairs");
  return visitor;
}

async function spelling(t, options) {
  const visitor = await learner(t, options);
  await visitor.choose("Side shown: First");
  await visitor.choose("Spell, ");
  const field = visitor.page.getByRole("textbox", { name: "The other side of" });
  const prompt = (await field.getAttribute("aria-label")).split(" ").pop();
  return { visitor, field, answer: ANSWERS[prompt] };
}

test("a word is spelled in a real field, through an input method", async (t) => {
  const { visitor, field, answer } = await spelling(t);
  assert.equal(await field.getAttribute("lang"), "es");
  const device = await visitor.page.context().newCDPSession(visitor.page);
  await device.send("Input.imeSetComposition", { text: "x", selectionStart: 1, selectionEnd: 1 });
  // This Enter is for the input method, and is no answer.
  await device.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    windowsVirtualKeyCode: 229,
  });
  await visitor.frames();
  await device.send("Input.insertText", { text: answer });
  await visitor.press("Enter");
  await visitor.hear(/^Right: /);
  await visitor.page.waitForFunction(() => document.querySelector("#answer").value === "");

  await visitor.press("Tab");
  await visitor.choose("á");
  assert.equal(await field.inputValue(), "á");
  await visitor.press("Tab");
  await visitor.choose("How to play");
  await field.waitFor({ state: "hidden" });
});

test("an answer is not acknowledged until it is stored", async (t) => {
  const { visitor, answer } = await spelling(t);
  // A transaction that stays busy keeps every later one waiting.
  await visitor.page.evaluate(async () => {
    const opening = indexedDB.open("parlour");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const files = opening.result.transaction("files", "readwrite").objectStore("files");
    const stayBusy = () => window.isReleased || files.count().addEventListener("success", stayBusy);
    stayBusy();
    spoken.length = 0;
  });
  // A game's answer counts only for a pair that has been begun, and the tree has not been.
  for (const typed of answer === ANSWERS.tree ? [answer, "x"] : ["x"]) {
    await visitor.page.waitForFunction(() => document.querySelector("#answer").value === "");
    await visitor.page.keyboard.type(typed);
    await visitor.press("Enter");
  }
  await visitor.page.waitForTimeout(1000);
  assert.doesNotMatch(await visitor.page.evaluate(() => spoken.join()), /Not this time/);
  await visitor.page.evaluate(() => {
    window.isReleased = true;
  });
  await visitor.hear(/Not this time/);
});

test("progress outlasts a reload, and a backup takes it and the photos to a desktop", async (t) => {
  const visitor = await learner(t);
  await visitor.press("Escape");
  await visitor.choose("3 words are due for Zoë");
  await visitor.choose("I don’t know");
  await visitor.hear(/Not this time/);
  await visitor.reload();
  await visitor.see("Hardest pairs");
  const savingWorkbook = visitor.page.waitForEvent("download");
  await visitor.choose("Save for Excel");
  assert.match(sheetOf(await (await savingWorkbook).path()), /Side shown.*dog.*First side/);
  await visitor.choose("Your decks");

  const downloading = visitor.page.waitForEvent("download");
  await visitor.choose("Back up");
  const file = join(folder, "page.parlour");
  await (await downloading).saveAs(file);
  assert.match(terminal(["restore", file]), /2 decks, 8 answers and 1 score/);
  assert.match(terminal(["deck", "export", "family", "--to", join(folder, "f.zip")]), /2 pairs/);
  const { pairs } = JSON.parse(terminal(["progress", "words", "--learner", "Zoë", "--json"]));
  assert.equal(pairs.flatMap(({ reviews }) => reviews).length, 7);
});

test("with gentle play on, the page opens straight onto the photos", async (t) => {
  const visitor = await learner(t);
  await visitor.choose("Your decks");
  await visitor.choose("Play family");
  await visitor.choose("Gentle play: On");
  const nextTime = await visitor.otherTab();
  await nextTime.hear(/ow 1, column 1/);
  assert.equal((await nextTime.save()).setup.deck, "family");
});
