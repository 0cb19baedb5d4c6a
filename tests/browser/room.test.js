// A teacher and three pupils, in a room that the real program serves on loopback.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { findChromium } from "./installed.js";
import { host as hostOnLoopback } from "./program.js";
import { sheetOf } from "./workbook.js";

const WORDS = { Hund: "dog", Katze: "cat", Brücke: "bridge", "<i>Maus</i>": "mouse" };
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

const folder = mkdtempSync(join(tmpdir(), "parlour-room-"));

let browser;

before(async () => {
  const rows = Object.entries(WORDS).map((pair) => pair.join("\t"));
  writeFileSync(join(folder, "words.txt"), `#html:false\n${rows.join("\n")}`);
  // Loopback is a secure context, and a classroom's address is not, so the room goes by a name.
  const args = [
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP room.test 127.0.0.1",
  ];
  browser = await chromium.launch({ executablePath: findChromium(), args });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

async function host(test, ...options) {
  const inFolder = options.map((option) =>
    option.replace(/^\w+\.\w+$/, (name) => join(folder, name)),
  );
  const room = await hostOnLoopback(test, join(folder, test.name.slice(0, 20)), inFolder);
  const byName = (link) => link.replace("127.0.0.1", "room.test");
  return { ...room, join: byName(room.join), teacher: byName(room.teacher) };
}

/** A new device, whose page must have had no error and broken no policy by the end of the test. */
async function open(test, address, options = PHONE) {
  const context = await browser.newContext(options);
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error()));
  context.on(
    "console",
    (message) => /Security Policy/.test(message.text()) && errors.push(message.text()),
  );
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  const page = await context.newPage();
  page.loaded = [];
  page.on("response", (response) => page.loaded.push(response));
  await page.goto(address);
  return page;
}

const see = (page, text) =>
  page.locator("main, dialog, [role=alert]").getByText(text).first().waitFor();
const control = (page, name) => page.getByRole("button", { name }).last();
const press = (page, name) => control(page, name).click();
const focused = (page) => page.evaluate(() => document.activeElement.getAttribute("aria-label"));

async function pupil(test, room, name) {
  const page = await open(test, room.join);
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await page.locator("#join").waitFor({ state: "detached" });
  return page;
}

async function startGame(teacher, title) {
  await teacher.getByText(title, { exact: true }).click();
  await teacher
    .getByRole("radio", { name: title, exact: true, checked: true })
    .waitFor({ state: "attached" });
  await press(teacher, "Start");
}

async function asked(page) {
  await see(page, /goes with this/);
  return page.locator(".prompt").getAttribute("aria-label");
}

/** Answers by keyboard alone. */
async function choose(page, isRight) {
  const word = await asked(page);
  const names = await page
    .locator(".choice .tile")
    .evaluateAll((all) => all.map((one) => one.ariaLabel));
  const choice = names.find((name) => name.endsWith(`: ${WORDS[word]}`) === isRight);
  await page.keyboard.press(choice[0]);
  await page.locator(isRight ? ".status.right" : ".status.wrong").waitFor();
  await page.keyboard.press("Enter");
  return word;
}

async function assertFits(page) {
  const faults = await page.evaluate(() => {
    const shown = [...document.querySelectorAll("button, input")].filter((one) => one.offsetParent);
    const isAmiss = (control) => {
      const { left, right, bottom, width, height } = control.getBoundingClientRect();
      return left < 0 || right > innerWidth || bottom > innerHeight || Math.min(width, height) < 44;
    };
    return shown.filter(isAmiss).map((control) => control.outerHTML);
  });
  assert.deepEqual(faults, []);
}

test("a whole lesson, through a reload, a restart and a latecomer", async (test) => {
  let room = await host(test, "words.txt");
  const teacher = await open(test, room.teacher, { viewport: { width: 1280, height: 720 } });
  await see(teacher, room.code);
  await see(teacher, "hotspot");
  assert.ok(!`${teacher.url()}${await teacher.content()}`.includes(room.teacher_token));

  const ana = await open(test, new URL("/", room.join).href);
  await ana.getByLabel("Room code").fill("000 000");
  await ana.getByLabel("Your name").fill("Ana");
  await press(ana, "Join");
  await see(ana, "No room has that code");
  await ana.getByLabel("Room code").fill(room.code);
  await press(ana, "Join");
  await see(ana, "You are in, Ana!");
  const bo = await pupil(test, room, "<b>Bo</b>");
  await see(teacher, "<b>Bo</b>");

  await startGame(teacher, "Quiz");
  const missed = await choose(ana, false);
  await assertFits(ana);
  const next = await asked(ana);
  await ana.reload();
  assert.equal(await asked(ana), next);
  await choose(bo, true);

  await room.kill();
  await see(bo, "cannot be reached");
  room = await host(test);
  for (const page of [ana, bo, teacher])
    await page.locator("#cut-off:empty").waitFor({ state: "attached" });
  await bo.getByText("1 of 4").waitFor();
  const cy = await pupil(test, room, "Cy");
  for (const [page, left] of [
    [ana, 4],
    [bo, 3],
    [cy, 4],
  ]) {
    for (let answer = 0; answer < left; answer++) await choose(page, true);
    await see(page, "Finished!");
  }
  await see(ana, "3 of 4 right first time.");
  await see(teacher, "Quiz: 3 of 3 finished");
  await teacher.reload();
  await press(teacher, "Leader board");
  await teacher.locator("#leaders li").getByText("Cy").waitFor();
  await press(teacher, "End the game");
  await see(teacher, `${missed} = ${WORDS[missed]}`);
  assert.doesNotMatch(await teacher.content(), /right first time/);
  await press(teacher, "Play these again");
  assert.equal(await choose(cy, true), missed);
  await press(teacher, "End the game");

  await startGame(teacher, "Spell");
  const word = await asked(bo);
  await assertFits(bo);
  await bo.keyboard.type("x");
  await bo.keyboard.press("Enter");
  await bo.locator(".correction").getByText(WORDS[word][0]).first().waitFor();
  await bo.keyboard.press("Enter");
  await bo.keyboard.type(WORDS[await asked(bo)]);
  await bo.keyboard.press("Enter");
  await bo.getByText("1 of 4").waitFor();
  await press(teacher, "End the game");

  await startGame(teacher, "Match");
  for (const [word, meaning] of Object.entries(WORDS)) {
    await assertFits(cy);
    for (const label of [word, meaning]) await control(cy, `, ${label}`).tap();
  }
  await see(cy, "4 of 4 right first time.");
  await press(teacher, "End the game");

  await press(teacher, "Results");
  const saving = teacher.waitForEvent("download");
  await press(teacher, "Save as CSV");
  const csv = readFileSync(await (await saving).path(), "utf8");
  assert.ok(
    csv.startsWith('\ufeff"name"') && csv.includes('"Ana","1","quiz","4","yes","4","3"'),
    csv,
  );
  await press(teacher, "Results");
  const savingWorkbook = teacher.waitForEvent("download");
  await press(teacher, "Save for Excel");
  const workbook = await savingWorkbook;
  assert.match(workbook.suggestedFilename(), /^results-\d+\.xlsx$/);
  assert.match(sheetOf(await workbook.path()), /Right first time.*Ana/);
  await press(teacher, "Cy");
  await press(teacher, "Remove");
  await see(cy, "taken you out of the room");
  await press(teacher, "Close the room");
  await press(teacher, "Close the room");
  await see(ana, "The room has been closed.");
});

test("a lost reply leaves no second pupil and no stuck game, and a device can be passed on", async (test) => {
  const room = await host(test, "words.txt", "--activity=quiz", "--pairs=1");
  const teacher = await open(test, room.teacher, {});
  await press(teacher, "Start");
  const sam = await open(test, room.join);
  const loseNextReply = () => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      WebSocket.prototype.send = send;
      this.onmessage = () => this.close();
      send.call(this, text);
    };
  };
  await sam.evaluate(loseNextReply);
  await sam.getByLabel("Your name").fill("Sam");
  await press(sam, "Join");
  const word = await asked(sam);
  await sam.evaluate(loseNextReply);
  await press(sam, `: ${WORDS[word]}`);
  await see(sam, "1 of 1 right first time.");
  await see(teacher, "Quiz: 1 of 1 finished");

  await press(sam, "Join as somebody else");
  await press(sam, "Go back as Sam");
  await see(sam, "1 of 1 right first time.");
  await press(sam, "Join as somebody else");
  await sam.getByLabel("Your name").fill("Kim");
  await press(sam, "Join");
  await asked(sam);
  await see(teacher, "Quiz: 1 of 2 finished");
});

test("a shared board by keyboard, with a player who is away", async (test) => {
  const room = await host(test, "animals", "--activity=shared");
  const teacher = await open(test, room.teacher, {});
  const [ana, bo] = [await pupil(test, room, "Ana"), await pupil(test, room, "Bo")];
  await see(teacher, "Pupils: 2");
  await press(teacher, "Start");
  await see(ana, "Your turn");
  await see(bo, "It is Ana's turn.");
  await assertFits(ana);
  assert.equal(await focused(ana), "Tile 1, face down");
  for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await ana.keyboard.press(key);
  await bo
    .locator("#spoken")
    .getByText(/^Tile 6, \w/)
    .waitFor({ state: "attached" });
  await bo.waitForFunction(() => document.querySelector(".tile img")?.naturalWidth > 0);

  const sizes = bo.loaded
    .filter((file) => !file.url().includes("/media/"))
    .map((file) => file.headers()["content-length"]);
  const bytes = sizes.reduce((sum, size) => sum + Number(size), 0);
  assert.ok(bytes > 20_000 && bytes < 100_000, `the page has ${bytes} bytes`);

  const setHidden = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  await ana.evaluate(setHidden, true);
  await see(bo, "Ana is away.");
  await press(bo, "Pass this turn");
  await see(bo, "Your turn");
  await ana.evaluate(setHidden, false);
  await see(ana, "It is Bo's turn.");
  await control(ana, "Tile 6, face down").waitFor();
});

test("a tile is spoken by the device, or else played from the room", async (test) => {
  const room = await host(test, "sounds");
  const ana = await pupil(test, room, "Ana");
  await ana.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.seconds = this.buffer.duration;
      start.call(this);
    };
  });
  await press(await open(test, room.teacher, {}), "Start");
  await press(ana, "Tile 1, face down");
  await control(ana, "Tile 1, a sound").waitFor();
  await ana.waitForFunction(() => window.seconds > 0.3);

  const french = await host(test, "french", "--activity=quiz", "--ask=both");
  const bo = await pupil(test, french, "Bo");
  await bo.evaluate(() => {
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    const voice = (lang, localService) => ({ lang, localService, voiceURI: lang });
    const voices = ["fr-FR", "en-GB"].flatMap((lang) => [voice(lang, false), voice(lang, true)]);
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text, voice }) => {
      window.spoken = [text, voice.localService];
    };
  });
  await press(await open(test, french.teacher, {}), "Start");
  const word = await asked(bo);
  assert.deepEqual(await (await bo.waitForFunction(() => window.spoken)).jsonValue(), [word, true]);
});
