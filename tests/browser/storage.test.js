// What the page keeps, when its storage is full, blocked or shared with another tab.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { fixtures, stop, visit } from "./harness.js";
import { startWithSamples, WORDS, WORDS_LINK } from "./samples.js";

before(startWithSamples);
after(stop);

test("a full store is a notice, and saving catches up when there is room", async (t) => {
  const visitor = await visit(t, WORDS_LINK);
  await visitor.hear(/ow 1, column 1/);
  await visitor.page.evaluate(() => {
    for (let size = 1 << 22, number = 0; size >= 1; number++) {
      try {
        localStorage.setItem(`other ${number}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await visitor.press("Enter");
  await visitor.hear(/not being saved.*storage: it is full/);
  const asked = visitor.page.waitForEvent("dialog");
  await visitor.page.evaluate(() => setTimeout(() => location.reload()));
  await (await asked).dismiss();

  await visitor.page.evaluate(() => localStorage.removeItem("other 0"));
  await visitor.press("ArrowRight", "Enter");
  await visitor.hear(/being saved again/);
  assert.equal((await visitor.save()).moves.length, 2);
});

test("a deck is not lost to a full store, nor to another tab", async (t) => {
  const visitor = await visit(t);
  const other = await visitor.otherTab();
  const keep = async (tab, list) => {
    await tab.page.bringToFront();
    await tab.choose("Your decks");
    await tab.drop({ "week.csv": list });
    await tab.hear(/Keep it/);
    await tab.press("Enter");
  };
  await keep(visitor, WORDS);
  await visitor.hear(/Kept week/);
  await visitor.libraryWritten();
  await keep(other, "a,b\nc,d\ne,f\n");
  await other.hear(/Replace that deck/);

  // Writes are refused from here on, and deletions are not.
  await visitor.page.bringToFront();
  await visitor.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await visitor.choose("Edit week");
  await visitor.reach("Name of the deck");
  await visitor.press("End", "s");
  await visitor.choose("Save");
  await visitor.hear(/weeks could not be stored.*it is full/);
  assert.doesNotMatch(await visitor.page.evaluate(() => spoken.join()), /Kept/);
  const asked = visitor.page.waitForEvent("dialog").then((question) => question.accept());
  await Promise.all([visitor.reload(), asked]);
  await visitor.reach("Play week");
  await visitor.hear(/^Play week$/);
});

test("a blocked store is a notice, and the game plays", async (t) => {
  const block = () => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, indexedDB: { get } });
  };
  const prepare = (context) => context.addInitScript(block);
  const visitor = await visit(t, "?deck=tones.zip", { prepare });
  await visitor.hear(/it is blocked for this site/);
  await visitor.hear(/ow 1, column 1/);
  await visitor.press("Enter");
  await visitor.hear(/This game is not being saved.*blocked/);
  await visitor.page.waitForFunction(() => sounds.length > 0);
});

test("a removed deck can be brought back, and its sounds go with its last game", async (t) => {
  const prepare = (context) =>
    context.addInitScript(() => {
      if (!isSecureContext) return; // The blank page that a tab starts on.
      navigator.storage.persist = async () => (window.isAskedToPersist = true);
    });
  const visitor = await visit(t, "", { prepare });
  await visitor.choose("Your decks");
  const files = ["tone.mp3", "tone.ogg"].map((name, index) => [
    index + name,
    readFileSync(`${fixtures}decks/${name}`),
  ]);
  await visitor.drop(Object.fromEntries(files));
  await visitor.hear(/Keep it/);
  await visitor.press("Enter");
  await visitor.hear(/Kept my deck/);
  assert.ok(await visitor.page.evaluate(() => window.isAskedToPersist));
  await visitor.choose("Play my deck");
  await visitor.choose("Memory");
  await visitor.hear(/ow 1, column 1/);
  await visitor.press("Enter", "Escape");

  await visitor.choose("Your decks");
  for (const isUndone of [true, false]) {
    await visitor.choose("Remove my deck");
    await visitor.choose("Remove it");
    await visitor.hear(/Removed my deck/);
    if (isUndone) {
      await visitor.choose("Undo");
      await visitor.hear(/Restored my deck/);
    }
  }
  assert.deepEqual(await visitor.foldersInLibrary(), ["media", "media"]);
  await visitor.press("Escape");
  await visitor.choose("Discard Memory");
  await visitor.choose("Discard it");
  await visitor.frames();
  assert.deepEqual(await visitor.foldersInLibrary(), []);
});

test("an edit outlasts a closed connection and a page that is ended without a word", async (t) => {
  const prepare = (context) =>
    context.addInitScript(() => {
      // As on an iPhone.
      addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...details) {
        window.connection ??= this;
        return transaction.apply(this, details);
      };
    });
  const visitor = await visit(t, "", { prepare });
  await visitor.choose("Your decks");
  await visitor.choose("Type one in");
  await visitor.page.evaluate(() => window.connection.close());
  await visitor.page.keyboard.type("Hund\ndog\nKatze\ncat\n");
  await visitor.see("2 pairs");
  await visitor.reload();
  await visitor.reach("Name of the deck");
  await visitor.page.keyboard.type("Tiere");
  await visitor.reach("Pair 1: Hund and dog");
  await visitor.reach("Pair 2: Katze and cat");

  const other = await visitor.otherTab();
  await other.choose("Your decks");
  await other.choose("Go on editing Tiere");
  await other.choose("Save");
  await other.hear(/Kept Tiere, with 2 pairs/);
  assert.deepEqual(await other.foldersInLibrary(), ["decks"]);
});

test("two tabs that edit one deck are asked before one undoes the other", async (t) => {
  const visitor = await visit(t);
  await visitor.choose("Your decks");
  await visitor.drop({ "week.csv": WORDS });
  await visitor.hear(/Keep it/);
  await visitor.press("Enter");
  await visitor.hear(/Kept week/);
  await visitor.choose("Edit week");
  await visitor.press("x");

  const other = await visitor.otherTab();
  await other.choose("Your decks");
  await other.choose("Edit week");
  await other.press("y");
  await other.choose("Save");
  await other.hear(/Kept week/);
  await visitor.page.bringToFront();
  await visitor.choose("Save");
  await visitor.hear(/This deck has changed/);
  await visitor.choose("Keep both");
  await visitor.hear(/Kept week \(2\)/);
});
