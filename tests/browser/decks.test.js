// Decks that reach the page as files, as pasted text and by links, in Chromium.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fixtures, folder, native, site, stop, visit } from "./harness.js";
import { labelsIn, startWithSamples, tones, WORDS, WORDS_LINK } from "./samples.js";

before(startWithSamples);
after(stop);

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

test("a site has the pairs of a deck, and nothing else of its source", async () => {
  const published = async (name) => Buffer.from(await (await fetch(site + name)).arrayBuffer());
  const list = (await published("class.csv")).toString();
  assert.equal(list, '\ufeff"Front","Back"\r\n"Hund","dog"\r\n"Katze","cat"\r\n');
  const sheets = (await published("weeks.ods"))
    .toString("latin1")
    .match(/sheet\d+\.xml|content\.xml/g);
  assert.deepEqual([...new Set(sheets)], ["sheet1.xml"]);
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
