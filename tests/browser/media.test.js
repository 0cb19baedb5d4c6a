// The page's voices, its microphone, and the files of phones, in Chromium.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fixtures, folder, start, stop, visit } from "./harness.js";

before(() => {
  writeFileSync(join(folder, "pets.csv"), "Spanish,English\nperro,dog\ngato,cat\n");
  return start([join(folder, "pets.csv")]);
});
after(stop);

const ofPhone = (...names) =>
  Object.fromEntries(names.map((name) => [name, readFileSync(`${fixtures}decks/phone/${name}`)]));

/** Stands in for an iPhone with these voices, each a language and whether it is on the device. */
function withVoices(voices) {
  const install = (listed) => {
    window.said = [];
    navigator.audioSession = { type: "auto" };
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    const getVoices = () =>
      listed.map(([lang, localService]) => ({ lang, localService, name: lang, voiceURI: lang }));
    const speak = (utterance) => {
      if (utterance.text) said.push(`${utterance.voice.lang}: ${utterance.text}`);
      setTimeout(() => utterance.onend?.(), 10);
    };
    Object.defineProperty(window, "speechSynthesis", { value: { getVoices, speak, cancel() {} } });
  };
  return { prepare: (context) => context.addInitScript(install, voices) };
}

/** Turns the tile with this label. Some tile must have been turned before. */
async function turn(visitor, label) {
  const { tiles, columns } = (await visitor.save()).setup;
  await visitor.flip(
    tiles.findIndex(({ face }) => face.label === label),
    columns,
  );
}

/** A game of the linked deck, with a save to look the tiles up in. */
async function atPets(test, voices) {
  const visitor = await visit(test, "?deck=pets.csv", withVoices(voices));
  await visitor.hear(/ow 1, column 1/);
  return visitor;
}

async function keep(visitor, files) {
  await visitor.choose("Your decks");
  await visitor.drop(files);
  await visitor.hear(/Keep it/);
  await visitor.press("Enter");
  return visitor.hear(/Kept my deck/);
}

test("each side has a voice of its language, which the silent switch does not mute", async (t) => {
  const visitor = await atPets(t, [
    ["en-US", true],
    ["es-MX", true],
  ]);
  for (const label of ["perro", "perro", "dog"]) {
    await turn(visitor, label);
  }
  await visitor.page.waitForFunction(() => said.length === 3);
  assert.deepEqual(await visitor.page.evaluate(() => [said, navigator.audioSession.type]), [
    ["es-MX: perro", "es-MX: perro", "en-US: dog"],
    "playback",
  ]);
});

test("a word is given neither to a server's voice nor to one of another language", async (t) => {
  const visitor = await atPets(t, [
    ["en-US", true],
    ["es-ES", false],
  ]);
  await turn(visitor, "perro");
  await visitor.hear(/no voice for Spanish/);
  for (const label of ["dog", "gato", "cat"]) {
    await turn(visitor, label);
  }
  await visitor.page.waitForFunction(() => said.length === 2);
  assert.deepEqual(await visitor.page.evaluate(() => said), ["en-US: dog", "en-US: cat"]);
  assert.doesNotMatch(await visitor.page.evaluate(() => spoken.join()), /no voice/);
});

test("a language and its pictures are fetched when it is chosen, and no other is", async (t) => {
  const fetched = [];
  const note = (request) => fetched.push(...(request.url().match(/(?<=later\/).*/) ?? []));
  const { prepare } = withVoices([["ca-ES", true]]);
  const visitor = await visit(t, "?seed=1", {
    prepare: (context) => prepare(context.on("request", note)),
  });
  await visitor.choose("Memory");
  assert.deepEqual(fetched, []);
  await visitor.choose("Learn a language");
  await visitor.choose("Catalan");
  await visitor.choose("Food");
  await visitor.choose("Start");
  await visitor.hear(/ow 1, column 1/);
  const { face } = (await visitor.save()).setup.tiles.find(({ face }) => face.kind === "text");
  await turn(visitor, face.label);
  await visitor.page.waitForFunction((word) => said.includes(`ca-ES: ${word}`), face.label);
  assert.deepEqual(fetched.sort(), ["ca.tsv", "pictures.tsv"]);
});

test("photos and recordings from phones are kept, and are read only for a game", async (t) => {
  const prepare = (context) =>
    context.addInitScript(() => {
      const { get } = IDBObjectStore.prototype;
      window.namesRead = [];
      IDBObjectStore.prototype.get = function (name) {
        namesRead.push(name);
        return get.call(this, name);
      };
    });
  const visitor = await visit(t, "", { prepare });
  const files = ofPhone("red.heic", "blue.avif", "do.m4a", "re.opus", "mi.webm");
  assert.match(await keep(visitor, files), /with 5 pairs/);
  await visitor.press("Escape");
  await visitor.reload();
  const mediaRead = () =>
    visitor.page.evaluate(() => namesRead.filter((name) => !name.endsWith(".json")).length);
  assert.equal(await mediaRead(), 0);

  await visitor.choose("Your decks");
  await visitor.choose("Play my deck");
  await visitor.choose("Memory");
  await visitor.hear(/ow 1, column 1/);
  await turn(visitor, "do");
  await visitor.page.waitForFunction(() => sounds.some(({ seconds }) => seconds > 0.38));
  assert.ok((await mediaRead()) > 0);
});

async function recording(visitor) {
  await visitor.choose("Your decks");
  await visitor.choose("Type one in");
  await visitor.page.keyboard.type("perro\ndog\ngato\ncat\n");
  await visitor.choose("Pair 1:");
  await visitor.choose("First side: record");
}

test("a recording is played back and kept, and the microphone is then off", async (t) => {
  const prepare = (context) =>
    context.addInitScript(() => {
      if (!isSecureContext) return; // The blank page that a tab starts on.
      // Chromium's own stand-in only clicks, and a click is trimmed away.
      MediaDevices.prototype.getUserMedia = async () => {
        const context = new AudioContext();
        const [tone, out] = [context.createOscillator(), context.createMediaStreamDestination()];
        tone.connect(out);
        tone.start();
        window.microphone = out.stream;
        return out.stream;
      };
    });
  const visitor = await visit(t, "", { prepare });
  await recording(visitor);
  await visitor.see("Speak now");
  await visitor.page.waitForTimeout(1000);
  await visitor.choose("Stop");
  await visitor.page.waitForFunction(() => sounds.some(({ seconds }) => seconds > 0.5));
  await visitor.page.waitForFunction(() => !microphone.active);
  await visitor.choose("Use it");
  await visitor.reach("Pair 1: perro with a sound");
});

test("a refused microphone says where to allow it", async (t) => {
  const prepare = (context) =>
    context.addInitScript(() => {
      if (!isSecureContext) return; // The blank page that a tab starts on.
      MediaDevices.prototype.getUserMedia = () =>
        Promise.reject(new DOMException("Permission denied", "NotAllowedError"));
    });
  const visitor = await visit(t, "", { prepare });
  await recording(visitor);
  await visitor.see("allow it in the site's settings");
});
