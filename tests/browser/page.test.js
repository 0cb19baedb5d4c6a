// The page, in Chromium.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fixtures, folder, native, site, start, stop, terminal, visit } from "./harness.js";

const WORDS = "Deutsch;English\r\nHund;dog\r\nKatze;cat\r\n";
const WORDS_LINK = "?deck=week%20%233.csv";
const CLASS = "Word,Meaning,Notes\nHund,dog,Emma struggles\nKatze,cat,ask her mother\n";
const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
const tones = join(folder, "tones");

before(() => {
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
});
after(stop);

/** What has to be the same wherever a game is played. */
function essence({ setup, moves, summary, bot_seed }) {
  return { setup, moves, summary, bot_seed };
}

function withSettings(settings) {
  const localStorage = [{ name: "parlour/settings.json", value: JSON.stringify(settings) }];
  return {
    storageState: { cookies: [], origins: [{ origin: new URL(site).origin, localStorage }] },
  };
}

function labelsIn(save) {
  return save.setup.tiles.map(({ face }) => face.label).sort();
}

/** Finishes a game of Memory in which only the first tile has been turned. */
async function findEveryPair(visitor) {
  const { tiles, columns } = (await visitor.save()).setup;
  const order = [...new Set(tiles.map(({ key }) => key))].flatMap((key) =>
    tiles.flatMap((tile, index) => (tile.key === key ? [index] : [])),
  );
  for (const index of order.slice(1)) {
    await visitor.flip(index, columns);
  }
}

test("Memory is dealt as natively, goes on after a reload, and is reviewed", async (t) => {
  const visitor = await visit(t, "?seed=7");
  await visitor.choose("Memory");
  await visitor.choose("Start");
  await visitor.press("Enter");
  const { label } = (await visitor.save()).setup.tiles[0].face;
  await visitor.hear(new RegExp(label));

  await visitor.reload();
  await findEveryPair(visitor);
  await visitor.hear(/8 guesses/);
  const save = await visitor.save();
  assert.equal(save.moves.length, 16);
  assert.deepEqual(essence(save), essence(native("memory --deck animals --seed 7", save.moves)));
  await visitor.choose("Review");
  await visitor.choose("Next");
  await visitor.hear(/Guess 2 of 8/);
  await visitor.page.getByRole("region").getByText("Slips: 0").waitFor({ state: "attached" });
});

test("blackjack is dealt as natively, goes on after a reload, and gives hints", async (t) => {
  const { terms } = native("blackjack --rounds 2", []).setup;
  const visitor = await visit(t, "?seed=3", withSettings({ blackjack: { terms } }));
  await visitor.choose("Blackjack");
  await visitor.choose("Start");
  // A choice any sooner after a card is taken for the second half of a double click.
  const decide = (key) => visitor.page.waitForTimeout(500).then(() => visitor.press(key));
  for (const round of [1, 2]) {
    await visitor.hear(/Bet 10, /);
    await decide("Enter");
    await visitor.hear(/hand 1: .*To play/);
    if (round === 1) {
      await visitor.reload();
      await visitor.press("t");
      await visitor.hear(/The best choice is/);
    }
    await decide("s");
  }
  await visitor.hear(/Play again/);
  const moves = ["bet 10", "stand", "bet 10", "stand"];
  assert.deepEqual(
    essence(await visitor.save()),
    essence(native("blackjack --seed 3 --rounds 2", moves)),
  );
});

test("Pac-Man is dealt as natively, goes on after a reload, and makes par by its hints", async (t) => {
  const visitor = await visit(
    t,
    "?seed=5",
    withSettings({ pacman: { size: { rows: 4, columns: 5 } } }),
  );
  await visitor.choose("Pac-Man");
  await visitor.choose("Start");
  await visitor.press("t");
  const [, par] = (await visitor.hear(/takes \d+/)).match(/takes (\d+)/);
  assert.ok(Number(par) > 2);
  for (let move = 0; move < Number(par); move++) {
    if (move === 2) await visitor.reload();
    await visitor.press("t");
    await visitor.press(
      (await visitor.hear(/takes \d+/)).match(/left|right|move/i)[0][0].toLowerCase(),
    );
  }
  await visitor.hear(/Play again/);
  const save = await visitor.save();
  assert.deepEqual([save.moves.length, save.summary.cookies_left], [Number(par), 0]);
  assert.deepEqual(essence(save), essence(native("pacman --size 4x5 --seed 5", save.moves)));
});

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

test("a drill's answer is in the chart after a reload", async (t) => {
  const visitor = await visit(t);
  await visitor.choose("Blackjack");
  await visitor.choose("Practise");
  await visitor.see("Hand 1 of 20");
  await visitor.press("s");
  await visitor.hear(/you should|Right: with/);
  await visitor.reload();
  await visitor.choose("Chart");
  await visitor.see("1 of 330 cells practised");
});

test("a link opens straight onto its deck, and the score and its name are kept", async (t) => {
  const visitor = await visit(t, WORDS_LINK);
  await visitor.hear(/ow 1, column 1/);
  await visitor.press("Enter");
  assert.deepEqual(labelsIn(await visitor.save()), ["Hund", "Katze", "cat", "dog"]);
  await visitor.reload();
  await findEveryPair(visitor);
  const result = await visitor.hear(/number 1 in the top five/);
  assert.equal(result.match(/Every pair found/g).length, 1);
  await visitor.page.keyboard.type("Zoë", { delay: 100 });
  await visitor.frames();

  await visitor.press("Escape");
  await visitor.choose("Home");
  await visitor.reload();
  await visitor.choose("High scores");
  await visitor.page.getByText("1. Zoë, 2 guesses").waitFor({ state: "attached" });
  const scores = await visitor.stored("parlour/scores/");
  assert.deepEqual(
    scores.map(({ category, name, score }) => [category, name, score]),
    [["week #3 2x2", "Zoë", 2]],
  );
  assert.deepEqual(await visitor.stored("parlour/saves/"), [], "a finished game is let go");
});

test("a deal outlasts a reload, Back leads home, and an unplayed game is let go", async (t) => {
  const visitor = await visit(t);
  await visitor.drop({ "words.csv": WORDS });
  await visitor.hear(/ow 1, column 1/);
  const { id } = await visitor.save();
  await visitor.reload();
  await visitor.press("Enter");
  assert.deepEqual([(await visitor.save()).id, (await visitor.save()).moves], [id, ["flip 1 1"]]);

  await visitor.page.goBack();
  await visitor.hear(/^Memory, Turn tiles/);
  await visitor.page.goForward();
  await visitor.hear(/ow 1, column 1/);
  await visitor.press("Escape");
  await visitor.choose("Pac-Man");
  await visitor.choose("Start");
  await visitor.hear(/^Move/);
  assert.equal((await visitor.stored("parlour/saves/")).length, 2);
  await visitor.page.goBack();
  await visitor.hear(/^Memory, Turn tiles/);
  assert.equal((await visitor.save()).id, id);
});

test("a link reaches no other origin, even by a redirect", async (t) => {
  const elsewhere = site.replace("127.0.0.1", "localhost");
  const reached = [];
  const prepare = async (context) => {
    context.on("response", (response) => reached.push(response.url()));
    const headers = { Location: `${elsewhere}tones.zip` };
    await context.route("**/moved.csv", (route) => route.fulfill({ status: 302, headers }));
  };
  const visitor = await visit(t, "", { prepare });
  for (const [deck, why] of [
    [`${elsewhere}tones.zip`, /own site/],
    [`${elsewhere.replace("http:", "")}tones.zip`, /own site/],
    ["moved.csv", /could not be fetched/],
    ["data:text/csv,a,b", /not on this site/],
    ["missing.csv", /missing.csv: it is not on this site/],
  ]) {
    await visitor.go(`?deck=${encodeURIComponent(deck)}`);
    await visitor.hear(why);
  }
  assert.deepEqual(
    new Set(reached.map((url) => new URL(url).origin)),
    new Set([site.slice(0, -1)]),
  );
});

test("a recording is heard, and again after a reload without its deck", async (t) => {
  const visitor = await visit(t, "?deck=tones.zip");
  await visitor.hear(/ow 1, column 1/);
  for (const _ of ["turned", "pressed again"]) {
    await visitor.press("Enter");
    const isHeard = () => sounds.some((sound) => sound.context.state === "running");
    await visitor.page.waitForFunction(isHeard);
    const [{ seconds, loudest }] = await visitor.page.evaluate(() =>
      sounds.map(({ seconds, loudest }) => ({ seconds, loudest })),
    );
    // Each is a quarter of a second at half volume, which MP3 pads with silence.
    const isTheTone = seconds > 0.24 && seconds < 0.4 && Math.abs(loudest - 0.5) < 0.1;
    assert.ok(isTheTone, `${seconds} s at ${loudest}`);
    await visitor.page.route("**/tones.zip", (route) => route.abort());
    await visitor.reload();
  }
});

test("decks are dropped, pasted, opened, kept and exported", async (t) => {
  const visitor = await visit(t, "", { permissions: ["clipboard-read", "clipboard-write"] });
  await visitor.drop({ "weeks.ods": readFileSync(`${fixtures}decks/weeks.ods`) });
  await visitor.hear(/weeks: \d+ pairs.*“Week 2” has pairs too/);
  await visitor.choose("Play");
  await visitor.hear(/ow 1, column 1/);
  await visitor.press("Escape");

  await visitor.choose("Your decks");
  await visitor.page.evaluate((text) => navigator.clipboard.writeText(text), WORDS);
  for (const paste of [() => visitor.press("Control+v"), () => visitor.choose("Paste a list")]) {
    await paste();
    await visitor.hear(/Keep it/);
    await visitor.press("Escape");
  }

  const chooser = visitor.page.waitForEvent("filechooser");
  await visitor.choose("Open a folder");
  await (await chooser).setFiles(tones);
  await visitor.hear(/Keep it/);
  await visitor.choose("Keep it");
  await visitor.hear(/Kept tones, with 2 pairs/);

  await visitor.reload();
  await visitor.choose("Export tones");
  const download = visitor.page.waitForEvent("download");
  await visitor.choose("A zip to share");
  const zip = join(folder, (await download).suggestedFilename());
  await (await download).saveAs(zip);
  assert.deepEqual(labelsIn(native(`memory --deck ${zip}`, [])), ["high", "high", "low", "low"]);
});

test("a file that will not do is explained, and a save from the desktop goes on", async (t) => {
  const visitor = await visit(t);
  await visitor.drop({ "words.pdf": "%PDF-1.7" });
  await visitor.hear(/it is a PDF/);
  // The renderer panics on this one, which in a page is a trap.
  const svg = (body) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">${body}</svg>`;
  const filter = '<filter id="f"><feOffset x="1e9" width="1e9" dx="3e9"/><feTile/></filter>';
  for (const name of ["first.svg", "second.svg"]) {
    await visitor.drop({
      [name]: svg(`${filter}<rect width="9" height="9" filter="url(#f)"/>`),
      "dot.svg": svg('<circle r="4"/>'),
      "box.svg": svg('<rect width="4" height="4"/>'),
    });
    await visitor.hear(new RegExp(`${name}: it is damaged`));
  }
  const save = native("pacman --seed 1", ["left"]);
  await visitor.drop({ "game.json": JSON.stringify(save) });
  await visitor.hear(/Move/);
  await visitor.press("r");
  assert.deepEqual((await visitor.save()).moves, ["left", "right"]);
});

test("the page reads every hard file as the desktop does, and fetches a reader only for its kind", async (t) => {
  const fetched = [];
  const note = (request) => fetched.push(...(request.url().match(/(?<=later\/).*wasm/) ?? []));
  const visitor = await visit(t, "", { prepare: (context) => context.on("request", note) });
  await visitor.choose("Your decks");
  const show = async (file, bytes, [first, second], place = 1) => {
    await visitor.drop({ [file]: bytes });
    const literal = (text) => text.replace(/[^\p{L}\p{N} ]/gu, (mark) => `[\\${mark}]`);
    // A side may have a reading, a picture or a sound after its label.
    await visitor.see(new RegExp(`Pair ${place}: ${literal(first)}.* and ${literal(second)}`));
    await visitor.back();
    await visitor.see("Make a deck of your own");
  };
  const all = JSON.parse(readFileSync(`${fixtures}decks/hard/expected.json`, "utf8"));
  const isRare = ({ file }) => /\.(apkg|md)$/.test(file);
  const showAll = async (files) => {
    for (const { file, pairs } of files.filter(
      ({ file, pairs }) => pairs && !/^names/.test(file),
    )) {
      await show(file, readFileSync(`${fixtures}decks/hard/${file}`), pairs[1], 2);
    }
  };
  await showAll(all.filter((expected) => !isRare(expected)));
  assert.deepEqual(fetched, []);
  await showAll(all.filter(isRare));
  await show("hidden.xls", readFileSync(`${fixtures}decks/hidden.xls`), ["spy", "007"]);
  await show("old.csv", Buffer.from("Tür;door\nBär;bear", "latin1"), ["Tür", "door"]);
  const zip = readFileSync(`${fixtures}decks/hard/names-cp866.zip`);
  await show("names.zip", zip, ["picture жёлтый", "picture жёлтый"]);
  assert.deepEqual(fetched.sort(), ["media_bg.wasm", "rare_bg.wasm", "sqlite.wasm"]);
});

test("a reader that cannot be fetched is a message, and is tried again", async (t) => {
  const visitor = await visit(t);
  const anki = { "words.apkg": readFileSync(`${fixtures}decks/hard/markup.apkg`) };
  await visitor.page.route("**/later/**", (route) => route.abort());
  await visitor.drop(anki);
  await visitor.hear(/could not be fetched; check the connection/);
  await visitor.page.unroute("**/later/**");
  await visitor.drop(anki);
  await visitor.hear(/ow 1, column 1/);
});

test("a linked list brings the files that it names, and a drawing may have words", async (t) => {
  const drawing = (word) =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20"><text y="15">${word}</text></svg>`;
  const files = {
    "class/list.csv": ["text/csv", "dog,art/a dog.svg\ncat,art/cat.svg\nowl,art/gone.svg\n"],
    "class/art/a%20dog.svg": ["image/svg+xml", drawing("dog")],
    "class/art/cat.svg": ["image/svg+xml", drawing("cat")],
  };
  const prepare = async (context) => {
    for (const [path, [contentType, body]] of Object.entries(files)) {
      await context.route(site + path, (route) => route.fulfill({ contentType, body }));
    }
  };
  const visitor = await visit(t, "?deck=class/list.csv", { prepare });
  await visitor.hear(/ow 1, column 1/);
  const faces = (await visitor.save()).setup.tiles.map(({ face }) => `${face.kind} ${face.label}`);
  assert.deepEqual(faces.sort(), ["picture a dog", "picture cat", "text cat", "text dog"]);
});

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

test("a site has the pairs of a deck, and nothing else of its source", async () => {
  const published = async (name) => Buffer.from(await (await fetch(site + name)).arrayBuffer());
  const list = (await published("class.csv")).toString();
  assert.equal(list, '\ufeff"Front","Back"\r\n"Hund","dog"\r\n"Katze","cat"\r\n');
  const sheets = (await published("weeks.ods"))
    .toString("latin1")
    .match(/sheet\d+\.xml|content\.xml/g);
  assert.deepEqual([...new Set(sheets)], ["sheet1.xml"]);
});

test("Back closes a dialog first, then follows the arrow, and a link opens again", async (t) => {
  const visitor = await visit(t, WORDS_LINK);
  await visitor.hear(/ow 1, column 1/);
  await visitor.press("Enter");
  await findEveryPair(visitor);
  await visitor.hear(/number 1 in the top five/);
  await visitor.reload();
  await visitor.hear(/Name for the high score/);
  await visitor.page.keyboard.type("Noah");
  await visitor.see("1. Noah, 2 guesses");

  await visitor.choose("Review");
  await visitor.see("Guess 1 of 2");
  await visitor.back();
  await visitor.hear(/Every pair found/);
  await visitor.back();
  await visitor.hear(/^Result/);
  assert.equal((await visitor.stored("parlour/saves/")).length, 1);
  await visitor.back();
  await visitor.hear(/^Memory, Turn tiles/);
  await visitor.choose("Settings");
  await visitor.hear(/Done/);
  await visitor.back();
  await visitor.page.getByText("In Memory").waitFor({ state: "detached" });

  await visitor.go(WORDS_LINK);
  await visitor.hear(/ow 1, column 1/);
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

test("an old browser that refuses its clipboard opens a link and gives a box to paste into", async (t) => {
  const prepare = (context) =>
    context.addInitScript(() => {
      if (!isSecureContext) return; // The blank page that a tab starts on.
      URL.canParse = Intl.Segmenter = window.OffscreenCanvas = undefined;
      navigator.clipboard.readText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    });
  const visitor = await visit(t, WORDS_LINK, { prepare });
  await visitor.hear(/ow 1, column 1/);
  await visitor.press("Enter");
  await visitor.hear(/turned up/);
  await visitor.press("Escape");
  await visitor.choose("Your decks");
  await visitor.choose("Paste a list");
  await visitor.page.getByLabel("Paste it into this box").fill("猫,cat\n犬,dog\n鳥,bird");
  await visitor.page.getByRole("button", { name: "Use it" }).click();
  await visitor.see("Pair 3: 鳥 and bird");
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

test("loading shows its progress, and says so if it fails", async (t) => {
  const { page } = await visit(t);
  const network = await page.context().newCDPSession(page);
  const slow = { offline: false, latency: 0, downloadThroughput: 2e6, uploadThroughput: 2e6 };
  await network.send("Network.emulateNetworkConditions", slow);
  await page.reload({ waitUntil: "commit" });
  await page.waitForFunction(() => {
    const bar = document.querySelector("progress");
    return bar?.checkVisibility() && bar.position > 0.1 && bar.position < 0.9;
  });

  await page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }));
  await page.reload();
  await page.getByRole("alert").getByText("the server answered 503").waitFor();
});
