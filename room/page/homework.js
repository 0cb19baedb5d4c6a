// The page for homework: giving a name, the games, and the result. `cargo xtask` joins it and all
// that it imports into one script, so no two of those may have a top-level name in common.

import {
  fetchEmoji,
  homeworkCode,
  isScorm,
  programBytes,
  readTold,
  teachersLanguage,
  translationFor,
} from "./carried.js";
import { Device } from "./device.js";
import { button, find, make, part, write } from "./dom.js";
import { handingIn } from "./hand-in.js";
import __wbg_init, {
  firstLanguage,
  introduce,
  keyOfName,
  Play,
  setLanguage,
  shortenedName,
} from "./player.js";
import { putCard, putGame, putOnScreen, showProgress, showRefusal, toLookAt } from "./scenes.js";
import { Course } from "./scorm.js";
import { asSentence, preferredLanguages, say, useLanguage } from "./words.js";

/** @typedef {import("./types").InHomework} InHomework */

// These are found now, since the form is out of the page while a game is on.
const form = find("begin", HTMLFormElement);
const nameField = find("name", HTMLInputElement);
const [problem, startButton, lastResultButton] = ["problem", "start", "last-result"].map(part);

class Homework {
  /** @type {import("./types").Scene | undefined} */
  scene;
  isReported = false;

  /** @param {string} code */
  constructor(code) {
    /** @type {{ id: string, title: string, has_emoji: boolean }} */
    const { id, title, has_emoji } = JSON.parse(introduce(code));
    this.code = code;
    this.title = document.title = title;
    this.pictures = has_emoji ? fetchEmoji() : undefined;
    this.course = isScorm ? Course.join() : undefined;
    this.device = new Device(id, keyOfName);
    /** @type {import("./types").Keeper} */
    this.keeper = this.course ?? this.device;

    write(part("homework-title"), title);
    nameField.value = this.course ? shortenedName(this.course.pupil) : this.device.lastName;
    part("name-row").hidden = Boolean(this.course && keyOfName(nameField.value));
    part("unkept").hidden = Boolean(this.course) || this.device.canKeep;
    nameField.addEventListener("input", () => this.offerWaysIn());
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.begin(this.keeper.read(nameField.value));
    });
    lastResultButton.addEventListener("click", () => this.showLastResult());
  }

  askForName() {
    write(part("title"), "Parlour");
    write(part("pupil"), "");
    write(problem, "");
    part("sound").hidden = true;
    putOnScreen(form);
    form.hidden = false;
    this.describe();
    (nameField.value ? startButton : nameField).focus();
  }

  /** Writes those words of the form that depend on the homework. */
  describe() {
    write(part("task"), JSON.parse(introduce(this.code)).task);
    this.offerWaysIn();
  }

  offerWaysIn() {
    const name = nameField.value.trim();
    const [progress, finished] = [this.keeper.read(name), this.device.readFinished(name)];
    write(startButton, progress ? say("homework-go-on", { name }) : say("homework-start"));
    lastResultButton.hidden = Boolean(this.course) || !finished || finished === progress;
  }

  /**
   * The attempt that has got as far as this `progress`, or else a first one under the name that is given.
   * @param {string} progress
   */
  async open(progress) {
    await this.pictures;
    const [seed] = crypto.getRandomValues(new BigUint64Array(1));
    try {
      const play = new Play(this.code, nameField.value, progress, seed);
      write(part("title"), this.title);
      part("sound").hidden = false;
      return play;
    } catch (refusal) {
      write(problem, asSentence(String(refusal)));
    }
  }

  /** @param {string} progress */
  async begin(progress) {
    const play = await this.open(progress);
    if (play) this.goOn(play);
  }

  /** Looking at it leaves the attempt that has been begun since as it is. */
  async showLastResult() {
    const play = await this.open(this.device.readFinished(nameField.value));
    const told = play && readTold(play.goOn());
    const later = () => this.begin(this.keeper.read(nameField.value));
    if (told?.result) this.showResult(told.result, told.room.name, later);
  }

  /**
   * Shows the next board, or else the result.
   * @param {Play} play
   */
  goOn(play) {
    const told = readTold(play.goOn());
    this.keep(play, told);
    if (told.result) {
      return this.showResult(told.result, told.room.name, () => {
        play.again();
        this.goOn(play);
      });
    }
    write(part("pupil"), told.room.name);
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
    const progress = play.progress();
    part("full").hidden = this.keeper.write(room.name, progress) || Boolean(result);
    if (!result) return;
    if (!this.course) this.device.writeFinished(room.name, progress);
    this.isReported = Boolean(this.course?.isForCredit && this.course.report(result.percent));
  }

  /**
   * @param {import("./types").Result} result
   * @param {string} name
   * @param {() => void} doAgain
   */
  showResult(result, name, doAgain) {
    this.scene = undefined;
    write(part("pupil"), name);
    const parts = [make("p", "summary", result.summary)];
    if (this.isReported) {
      parts.push(make("p", "", say("homework-reported")));
    } else if (this.course && !this.course.isForCredit) {
      parts.push(make("p", "", say("homework-not-for-credit")));
    } else {
      if (isScorm) parts.push(make("p", "", say("homework-unreported")));
      parts.push(handingIn(result, `${name} - ${this.title}`.replaceAll("/", "-")));
    }
    const again = button("", say("homework-again"), doAgain);
    const somebodyElse = button("plain", say("homework-somebody-else"), () => {
      nameField.value = "";
      this.askForName();
    });
    const ways = this.course ? [again] : [again, somebodyElse];
    putCard(say("pupil-finished"), ...parts, ...toLookAt(result.missed), ...ways);
  }
}

/** @type {Homework | undefined} */
let homework;

/** @param {string} tag */
function changeLanguage(tag) {
  useLanguage(JSON.parse(setLanguage(tag, translationFor(tag))), changeLanguage);
  homework?.describe();
}

await __wbg_init({ module_or_path: programBytes() });
changeLanguage(firstLanguage(`${preferredLanguages()},${teachersLanguage}`));
try {
  homework = homeworkCode === undefined ? undefined : new Homework(homeworkCode);
  if (homework) homework.askForName();
  else putCard(say("homework-none"));
} catch (refusal) {
  putCard(asSentence(String(refusal)));
}
