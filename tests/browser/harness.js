// Serves the site as a user would, and plays it by keyboard, going by what it says aloud.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { findChromium } from "./installed.js";

/** A working folder that is deleted at the end. */
export const folder = mkdtempSync(join(tmpdir(), "parlour-"));
export const fixtures = new URL("../fixtures/", import.meta.url).pathname;

let server;
let browser;
export let site;

/** Builds the site with these decks beside it, and serves it. */
export async function serve(decks) {
  const options = ["--serve", "--port=0", "--into=test-site"];
  const command = ["xtask", "web", ...options, ...decks.map((deck) => `--deck=${deck}`)];
  server = spawn("cargo", command, { stdio: ["ignore", "pipe", "inherit"] });
  for await (const line of createInterface(server.stdout)) {
    site = line.match(/^Serving (\S+)/)?.[1];
    if (site) break;
  }
  assert.ok(site, "the site is served");
}

/** The same, with Chromium to visit it in. */
export async function start(decks) {
  await serve(decks);
  const args = ["--enable-unsafe-swiftshader", "--disable-quic"];
  browser = await chromium.launch({ executablePath: findChromium(), args });
}

export async function stop() {
  await browser?.close();
  server?.kill();
  rmSync(folder, { recursive: true });
}

/** What the terminal program prints, with its data in the working folder. */
export function terminal(options, input = "") {
  const command = ["run", "--quiet", "--locked", "--package", "parlour", "--", ...options];
  const env = { ...process.env, PARLOUR_HOME: folder };
  return execFileSync("cargo", command, { input, env, stdio: "pipe", encoding: "utf8" });
}

/** The save that the terminal program makes of these moves. */
export function native(options, moves) {
  const save = join(mkdtempSync(join(folder, "native-")), "game.json");
  terminal([...options.split(" "), "--json", "--save", save], `${moves.join("\n")}\n`);
  return JSON.parse(readFileSync(save, "utf8"));
}

/** Runs in the page, before its own scripts. */
function listen() {
  window.spoken = [];
  window.sounds = [];
  new MutationObserver((changes) => {
    const added = changes.filter(({ target }) => target.id === "spoken");
    spoken.push(...added.flatMap(({ addedNodes }) => [...addedNodes].map((p) => p.textContent)));
  }).observe(document, { childList: true, subtree: true });
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    const loudest = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b), 0);
    if (this.context instanceof AudioContext) {
      sounds.push({ seconds: this.buffer.duration, loudest, context: this.context });
    }
    start.call(this);
  };
}

/** A new device, which is closed when the test ends, and must have had no error. */
async function device(test, options) {
  // A service worker would answer requests that the tests count, or make fail.
  const usual = { viewport: { width: 800, height: 600 }, serviceWorkers: "block" };
  const context = await browser.newContext({ ...usual, ...options });
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return context;
}

/** Some other page than Parlour's own, on a new device. */
export async function openTab(test, address, options) {
  const page = await (await device(test, options)).newPage();
  await page.goto(address);
  return page;
}

/** A new visitor to the page. */
export async function visit(test, query = "", { prepare, ...options } = {}) {
  const context = await device(test, options);
  await context.addInitScript(listen);
  await prepare?.(context);
  const visitor = new Visitor(await context.newPage());
  await visitor.go(query);
  return visitor;
}

class Visitor {
  constructor(page) {
    this.page = page;
  }

  async go(query) {
    await this.page.goto(`${site}index.html${query}`);
    await this.started();
  }

  async otherTab() {
    const other = new Visitor(await this.page.context().newPage());
    await other.go("");
    return other;
  }

  /** A read waits for every write before it. */
  libraryWritten() {
    return this.page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener("success", resolve));
      const database = (await done(indexedDB.open("parlour"))).target.result;
      await done(database.transaction("files").objectStore("files").count());
    });
  }

  /** The folder of each of the library's files that is in one. */
  foldersInLibrary() {
    return this.page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const database = await done(indexedDB.open("parlour"));
      const names = await done(database.transaction("files").objectStore("files").getAllKeys());
      return names.filter((name) => name.includes("/")).map((name) => name.split("/")[0]);
    });
  }

  async back() {
    await this.page.evaluate(() => history.back());
    await this.frames();
  }

  /** Waits until the screen has this text. */
  see(text) {
    return this.page.locator("#shown").getByText(text).first().waitFor({ state: "attached" });
  }

  /** Puts a finger down, moves it over so many milliseconds, and lifts it. */
  async slide(from, to, duration) {
    const steps = 6;
    const device = await this.page.context().newCDPSession(this.page);
    for (let step = 0; step <= steps; step++) {
      const [x, y] = from.map((start, axis) => start + ((to[axis] - start) * step) / steps);
      const type = step === 0 ? "touchStart" : "touchMove";
      await device.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
      await this.page.waitForTimeout(duration / steps);
    }
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.frames();
  }

  async reload() {
    await this.libraryWritten();
    await this.page.reload();
    await this.started();
  }

  async started() {
    await this.page.locator("main").waitFor({ state: "hidden" });
    await this.frames();
  }

  frames() {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames();
    }
  }

  /** Waits until this is said, and forgets what was said before. Returns all of that remark. */
  async hear(pattern) {
    const find = (source) => {
      const index = spoken.findIndex((words) => new RegExp(source).test(words));
      return index >= 0 && spoken.splice(0, index + 1).pop();
    };
    try {
      return await (await this.page.waitForFunction(find, pattern.source)).jsonValue();
    } catch {
      assert.fail(`did not hear ${pattern} in ${await this.page.evaluate(() => spoken.join("|"))}`);
    }
  }

  async choose(name) {
    await this.reach(name);
    await this.press("Enter");
  }

  /** Tabs to the control whose name starts this way. */
  async reach(name) {
    const focused = () => document.querySelector("#spoken > :last-child")?.textContent ?? "";
    for (let tabs = 0; tabs < 60; tabs++) {
      if ((await this.page.evaluate(focused)).split("\n").pop().startsWith(name)) {
        return;
      }
      await this.press("Tab");
    }
    assert.fail(`no ${name} among ${await this.page.evaluate(() => spoken.join("|"))}`);
  }

  /** Drops files, each a name and its bytes. */
  async drop(files) {
    const listed = Object.entries(files).map(([name, bytes]) => [name, [...Buffer.from(bytes)]]);
    await this.page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of files) {
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      }
      const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
      document.querySelector("canvas").dispatchEvent(event);
    }, listed);
  }

  /** The values in localStorage whose keys start this way, the most recently dated first. */
  async stored(prefix) {
    const all = await this.page.evaluate(() => Object.entries(localStorage));
    const values = all.filter(([key]) => key.startsWith(prefix)).map(([, value]) => value);
    values.sort((a, b) => Date.parse(b.split("\n")[0]) - Date.parse(a.split("\n")[0]));
    return values.map((value) => JSON.parse(value.slice(value.indexOf("{"))));
  }

  async save() {
    return (await this.stored("parlour/saves/"))[0];
  }

  /** Turns the Memory tile at this place in the save's list. */
  async flip(index, columns) {
    const [row, column] = [Math.floor(index / columns), index % columns];
    const across = Array(column).fill("ArrowRight");
    await this.press(...Array(columns).fill("ArrowUp"), "Home");
    await this.press(...Array(row).fill("ArrowDown"), ...across, "Enter");
  }
}
