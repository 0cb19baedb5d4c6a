// One question at a time, and its mark. A quiz and a spelling test differ only in how it is answered.

import { announce, button, make, write } from "./dom.js";
import { drawFace, nameOf } from "./face.js";
import { listenTo, pauseFor, sound } from "./sound.js";
import { say } from "./words.js";

/** @typedef {import("./types").InPlay} InPlay */
/** @typedef {import("./types").View} View */

/**
 * @typedef {object} Answering
 * @property {HTMLElement} root
 * @property {string} instruction
 * @property {(view: View) => void} ask
 * @property {(marked: import("./types").Marked) => void} mark
 */

/**
 * @typedef {object} Controls
 * @property {(command: string) => void} answer does nothing while a mark is on show
 * @property {() => void} goOn does nothing unless one is
 * @property {(face: import("./types").Face, name: string) => HTMLElement} listenButton
 */

export class QuestionScene {
  prompt = make("div", "prompt");
  status = make("p", "status");
  /** The mark that is on show. @type {import("./types").Marked | undefined} */
  marked;
  /** The question that is on show, so that a rejoining does not ask it afresh. */
  asked = "";

  /**
   * @param {InPlay} told
   * @param {import("./types").Stage} stage
   * @param {new (controls: Controls) => Answering} Way
   */
  constructor(told, stage, Way) {
    this.stage = stage;
    this.told = told;
    const answer = (/** @type {string} */ command) => this.marked || stage.sendOnce(command);
    const listenButton = this.listenButton.bind(this);
    this.answering = new Way({ answer, goOn: () => this.goOn(), listenButton });
    this.skip = button("", say("pupil-skip"), () => answer("skip"));
    this.next = button("primary", say("pupil-next"), () => this.goOn());
    this.prompt.tabIndex = -1;
    this.prompt.setAttribute("role", "group");
    const table = make("div", "table", this.prompt, this.answering.root);
    const foot = make("div", "foot", this.status, this.skip, this.next);
    this.root = make("div", `scene question ${told.view.activity}`, table, foot);
  }

  /**
   * @param {import("./types").Face} face
   * @param {string} name
   */
  listenButton(face, name) {
    const listen = button("listen", make("span", "speaker"), async () => {
      if (await listenTo(face)) return;
      write(this.status, say("pupil-no-sound"));
      announce(say("pupil-no-sound"));
    });
    listen.setAttribute("aria-label", name);
    return listen;
  }

  /** @param {InPlay} told */
  update(told) {
    this.told = told;
    this.stage.showProgress(told.view.done, told.view.total);
    if (told.paused?.marked) this.mark(told.paused.marked, told.news.join(" "));
    else if (this.marked) return;
    // The reply to the last answer may have been lost, and this is then the rejoining.
    else if (told.over) this.stage.showResult();
    else if (JSON.stringify(told.view) !== this.asked) this.ask();
  }

  ask() {
    const { view } = this.told;
    this.asked = JSON.stringify(view);
    const listen = view.prompt.sound ? [this.listenButton(view.prompt, say("pupil-listen"))] : [];
    this.prompt.replaceChildren(drawFace(view.prompt), ...listen);
    this.prompt.setAttribute("aria-label", nameOf(view.prompt));
    // The focus leaves and comes back, so that a screen reader reads the new question.
    if (view.activity === "quiz") {
      this.prompt.blur();
      this.prompt.focus();
    }
    this.answering.ask(view);
    this.showStatus(this.answering.instruction, "");
    sound(view.prompt);
  }

  /**
   * A right answer goes on by itself. Any other stays until the pupil has looked at it.
   * @param {import("./types").Marked} marked
   * @param {string} verdict
   */
  mark(marked, verdict) {
    this.marked = marked;
    const isTyping = document.activeElement instanceof HTMLInputElement;
    this.answering.mark(marked);
    this.showStatus(verdict, marked.mark);
    announce(verdict);
    if (!isTyping) this.next.focus();
    const pause = pauseFor(sound(marked.answer));
    if (marked.mark === "right") pause.then(() => this.marked === marked && this.goOn());
  }

  goOn() {
    if (!this.marked || !this.root.isConnected) return;
    this.marked = undefined;
    if (this.told.over) this.stage.showResult();
    else this.ask();
  }

  /**
   * @param {string} text
   * @param {string} mark
   */
  showStatus(text, mark) {
    write(this.status, text);
    this.status.className = `status ${mark}`;
    this.skip.hidden = mark !== "";
    this.next.hidden = mark === "";
    // "Next" and "I don't know" take each other's place, and the second of two taps is for neither.
    const foot = this.next.parentElement;
    foot?.classList.add("settling");
    setTimeout(() => foot?.classList.remove("settling"), 350);
  }
}
