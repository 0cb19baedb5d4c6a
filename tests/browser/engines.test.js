// The main jobs in Chromium, Firefox and WebKit, with what is hard to try by hand: an on-screen keyboard's
// composition, a double tap, and what a screen reader is told.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { By, error, Key } from "selenium-webdriver";
import { Pointer } from "selenium-webdriver/lib/input.js";
import { launch, NAMES } from "./driver.js";
import { folder, native, serve, site, stop, terminal } from "./harness.js";
import { host } from "./program.js";

const WORDS = { dog: "いぬ", cat: "ねこ", bird: "とり", fish: "さかな" };
const list = join(folder, "words.csv");

before(() => {
  writeFileSync(list, Object.entries(WORDS).join("\n"));
  return serve([list]);
});
after(stop);

/** Runs in the page. A keyboard composes a word a letter at a time, and its Enter only ends that. */
function compose(word) {
  const field = document.activeElement;
  const [start, before] = [field.value.length, field.value];
  const press = (key) =>
    field.dispatchEvent(
      new KeyboardEvent("keydown", { key, keyCode: 229, isComposing: true, bubbles: true }),
    );
  field.dispatchEvent(new CompositionEvent("compositionstart", { bubbles: true }));
  for (let letters = 1; letters <= word.length; letters++) {
    const data = word.slice(0, letters);
    press("Unidentified");
    field.dispatchEvent(new CompositionEvent("compositionupdate", { data, bubbles: true }));
    field.value = before + data;
    field.setSelectionRange(start + letters, start + letters);
    const change = { data, inputType: "insertCompositionText", isComposing: true, bubbles: true };
    field.dispatchEvent(new InputEvent("input", change));
  }
  press("Enter");
  field.dispatchEvent(new CompositionEvent("compositionend", { data: word, bubbles: true }));
}

class Person {
  constructor(browser, pointer) {
    this.browser = browser;
    this.pointer = pointer;
  }

  run(script, ...values) {
    return this.browser.executeScript(script, ...values);
  }

  /** Waits until the first element of this kind that has such text is there, and returns it. */
  async see(selector, pattern = /^/) {
    const find = (selector, source) =>
      [...document.querySelectorAll(selector)].find(
        (one) => !one.closest("[hidden]") && new RegExp(source, "m").test(one.textContent),
      );
    // The page may replace an element before Firefox's driver has handed it over.
    const look = () =>
      this.run(find, selector, pattern.source).catch((fault) => {
        if (!(fault instanceof error.StaleElementReferenceError)) throw fault;
      });
    try {
      return await this.browser.wait(look, 20000, "", 50);
    } catch (fault) {
      if (!(fault instanceof error.TimeoutError)) throw fault;
      assert.fail(
        `no ${selector} has ${pattern}: ${await this.run(() => document.querySelector("#shown, main").textContent + document.querySelector("#spoken")?.textContent)}`,
      );
    }
  }

  hear(pattern) {
    return this.see("#spoken p", pattern);
  }

  frames() {
    return this.run(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  async press(...keys) {
    for (const key of keys) {
      await this.browser.actions().sendKeys(key).perform();
      await this.frames();
    }
  }

  /** Tabs round the canvas, going by what is said, to the control whose name starts this way. */
  async reach(name) {
    const said = () => document.querySelector("#spoken > :last-child")?.textContent ?? "";
    for (let tabs = 0; tabs < 60; tabs++) {
      if ((await this.run(said)).split("\n").pop().startsWith(name)) return;
      await this.press(Key.TAB);
    }
    assert.fail(`Tab never reaches ${name}`);
  }

  async choose(name) {
    await this.reach(name);
    await this.press(Key.ENTER);
  }

  async doubleTap(origin, x = 0, y = 0) {
    const finger = new Pointer("finger", this.pointer);
    const tap = () => [finger.press(), finger.release(), { type: "pause", duration: 60 }];
    const moves = [finger.move({ origin, x, y, duration: 0 }), ...tap(), ...tap()];
    await this.browser
      .actions({ async: true })
      .insert(finger, ...moves)
      .perform();
    await this.frames();
  }

  async openPage(query) {
    await this.browser.get(`${site}index.html${query}`);
    await this.see("#shown p");
    await this.frames();
  }

  /** The newest of the page's saves. */
  async save() {
    const all = await this.run(() => Object.entries(localStorage));
    const saves = all.filter(([key]) => key.startsWith("parlour/saves/")).map(([, text]) => text);
    const newest = saves.sort().pop();
    return JSON.parse(newest.slice(newest.indexOf("{")));
  }

  /** Gives a name on a pupil's page. */
  async giveName(name) {
    const field = await this.see("#name");
    assert.equal(await field.getAccessibleName(), "Your name");
    await field.click();
    await this.run(compose, name);
    await this.press(Key.ENTER);
  }

  async prompt() {
    await this.see(".status", /goes with this/);
    return (await this.see(".prompt")).getAccessibleName();
  }
}

for (const engine of NAMES) {
  describe(engine, () => {
    let person;
    let end;

    before(async () => {
      const launched = await launch(engine);
      // WebKit's driver for Linux has no touch.
      const pointer = engine === "WebKit" ? Pointer.Type.MOUSE : Pointer.Type.TOUCH;
      [person, end] = [new Person(launched.browser, pointer), launched.end];
    });
    after(() => end?.());

    test("Memory is dealt as natively, is spoken, and takes a double tap for one", async () => {
      await person.openPage("?seed=7");
      const application = await person.browser.findElement(By.css("[role=application]"));
      assert.match(await application.getAccessibleName(), /^Parlour\. Tab goes/);
      await person.choose("Memory");
      await person.choose("Start");
      await person.hear(/Row 1, column 1: face down/);
      await person.doubleTap(await person.see("canvas"), -60, 60);
      await person.hear(/You turned up/);
      const { setup, moves } = await person.save();
      assert.equal(moves.length, 1);
      assert.deepEqual(setup, native("memory --deck animals --seed 7", moves).setup);

      await person.browser.navigate().refresh();
      await person.see("#shown p", /Now find its partner/);
    });

    test("a list is spelled and a learner is named through a keyboard's composition", async () => {
      await person.openPage("?deck=words.csv");
      await person.see("#shown p", /Turn over a tile/);
      await person.choose("Home");
      await person.choose("Memory");
      await person.choose("Learn this deck");
      await person.choose("Learner: Me");
      await person.choose("Somebody else");
      await person.hear(/Name.*text field/);
      await person.see("input:focus");
      await person.run(compose, "ليلى");
      await person.frames();
      await person.press(Key.ENTER);
      await person.reach("Learner: ليلى");

      await person.choose("Spell, ");
      const field = await person.see("#answer");
      const word = (await field.getAccessibleName()).replace("The other side of ", "");
      await person.run(compose, WORDS[word]);
      await person.frames();
      await person.see("#shown p", /Type its other side/);
      await person.press(Key.ENTER);
      await person.hear(/^Right: /);
    });

    test("a pupil joins a room, and a double tap answers one question", async (t) => {
      const room = await host(t, join(folder, engine), [list, "--activity=quiz"]);
      await person.browser.get(room.teacher);
      await person.see("#headline", /Pupils: 0/);
      await (await person.see("#start")).click();
      await person.browser.get(room.join);
      await person.giveName("さくら");

      const right = await person.see(".choice .tile", new RegExp(WORDS[await person.prompt()]));
      assert.equal(await right.getAriaRole(), "button");
      assert.match(await right.getAccessibleName(), /^[1-4]: /);
      await person.doubleTap(right);
      await person.see("#spoken p", /^Right: /);
      await person.see("#count", /1 of 4/);
      await person.prompt();
      const { pupils } = JSON.parse(room.terminal("results", "--json"));
      assert.deepEqual(
        pupils.map(({ name, right, wrong }) => [name, right, wrong]),
        [["さくら", 1, 0]],
      );
    });

    test("homework is spelled in a file, and its code is collected", async () => {
      const file = join(folder, `${engine}.html`);
      terminal(["deck", "share", list, "--activity=spell", `--to=${file}`]);
      await person.browser.get(pathToFileURL(file).href);
      await person.giveName(engine);
      for (let done = 0; done < 4; done++) {
        await person.run(compose, WORDS[await person.prompt()]);
        await person.see(".status", /goes with this/);
        await person.press(Key.ENTER);
        await person.see("#count, .summary", new RegExp(`${done + 1} of 4`));
      }
      await person.see(".summary", /4 of 4 right first time/);
      const code = await (await person.see("textarea")).getProperty("value");
      assert.match(terminal(["results", "-"], code), new RegExp(engine));
    });
  });
}
