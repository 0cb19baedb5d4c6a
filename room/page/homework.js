// The page for homework: giving a name, the games, and the result. `cargo xtask` joins it and all
// that it imports into one script, so no two of those may have a top-level name in common.

import { fetchEmoji, homeworkCode, isScorm, programBytes, readTold } from "./carried.js";
import { Device } from "./device.js";
import { button, find, make, part, write } from "./dom.js";
import { handingIn } from "./hand-in.js";
import __wbg_init, { introduce, keyOfName, Play, pageWords, shortenedName } from "./player.js";
import { putCard, putGame, putOnScreen, showProgress, showRefusal, toLookAt } from "./scenes.js";
import { Course } from "./scorm.js";
import { asSentence, say, useWords } from "./words.js";

/** @typedef {import("./types").InHomework} InHomework */

const form = find("begin", HTMLFormElement);
const nameField = find("name", HTMLInputElement);

class Homework {
  /** @type {import("./types").Scene | undefined} */
  scene;
  isReported = false;

  /** @param {string} code */
  constructor(code) {
    /** @type {{ id: string, title: string, task: string, has_emoji: boolean }} */
    const { id, title, task, has_emoji } = JSON.parse(introduce(code));
    this.code = code;
    this.pictures = has_emoji ? fetchEmoji() : undefined;
    this.title = document.title = title;
    this.course = isScorm ? Course.join() : undefined;
    const device = new Device(id, keyOfName);
    /** @type {import("./types").Keeper} */
    this.keeper = this.course ?? device;

    write(part("homework-title"), title);
    write(part("task"), task);
    nameField.value = this.course ? shortenedName(this.course.pupil) : device.lastName;
    part("name-row").hidden = Boolean(this.course && keyOfName(nameField.value));
    part("unkept").hidden = Boolean(this.course) || device.canKeep;
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      await this.pictures;
      this.begin(nameField.value);
    });
  }

  askForName() {
    write(part("title"), "Parlour");
    write(part("pupil"), "");
    write(part("problem"), "");
    part("sound").hidden = true;
    putOnScreen(form);
    form.hidden = false;
    (nameField.value ? form.querySelector("button") : nameField)?.focus();
  }

  /**
   * Whoever has begun under this name goes on where they were.
   * @param {string} name
   */
  begin(name) {
    const [seed] = crypto.getRandomValues(new BigUint64Array(1));
    let play;
    try {
      play = new Play(this.code, name, this.keeper.read(name), seed);
    } catch (refusal) {
      return write(part("problem"), asSentence(String(refusal)));
    }
    write(part("title"), this.title);
    part("sound").hidden = false;
    this.goOn(play);
  }

  /**
   * Shows the next board, or else the result.
   * @param {Play} play
   */
  goOn(play) {
    const told = readTold(play.goOn());
    write(part("pupil"), told.room.name);
    this.keep(play, told);
    if (told.result) return this.showResult(play, told.result, told.room.name);
    const send = (/** @type {string} */ command) => this.send(play, command);
    const scene = putGame(told, {
      send,
      sendOnce: send,
      showResult: () => this.scene === scene && this.goOn(play),
      showProgress: (done) => showProgress(told.pairs_before + done, told.pairs),
    });
    this.scene = scene;
    scene.update(told);
  }

  /**
   * @param {Play} play
   * @param {string} command
   */
  send(play, command) {
    const told = readTold(play.answer(command));
    if (told.error) return showRefusal(told.error);
    this.keep(play, told);
    this.scene?.update(told);
  }

  /**
   * A score is reported with the last move, since the pupil may leave before the result is shown.
   * @param {Play} play
   * @param {InHomework} told
   */
  keep(play, { room, result }) {
    part("full").hidden = this.keeper.write(room.name, play.progress()) || Boolean(result);
    this.isReported = Boolean(
      result && this.course?.isForCredit && this.course.report(result.percent),
    );
  }

  /**
   * @param {Play} play
   * @param {import("./types").Result} result
   * @param {string} name
   */
  showResult(play, result, name) {
    this.scene = undefined;
    const parts = [make("p", "summary", result.summary)];
    if (this.isReported) {
      parts.push(make("p", "", say("homework-reported")));
    } else if (this.course && !this.course.isForCredit) {
      parts.push(make("p", "", say("homework-not-for-credit")));
    } else {
      if (isScorm) parts.push(make("p", "", say("homework-unreported")));
      parts.push(handingIn(result, `${name} - ${this.title}`));
    }
    const again = button("", say("homework-again"), () => {
      play.again();
      this.goOn(play);
    });
    const somebodyElse = button("plain", say("homework-somebody-else"), () => {
      nameField.value = "";
      this.askForName();
    });
    const ways = this.course ? [again] : [again, somebodyElse];
    putCard(say("pupil-finished"), ...parts, ...toLookAt(result.missed), ...ways);
  }
}

await __wbg_init({ module_or_path: programBytes() });
useWords(JSON.parse(pageWords()));
try {
  if (homeworkCode === undefined) putCard(say("homework-none"));
  else new Homework(homeworkCode).askForName();
} catch (refusal) {
  putCard(asSentence(String(refusal)));
}
