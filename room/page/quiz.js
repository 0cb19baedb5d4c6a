// The choices of a quiz.

import { button, make } from "./dom.js";
import { drawFace } from "./face.js";
import { say } from "./words.js";

export class Choices {
  root = make("div", "choices");
  instruction = say("pupil-choose");
  /** @type {HTMLButtonElement[]} */
  buttons = [];

  /** @param {import("./question.js").Controls} controls */
  constructor(controls) {
    this.controls = controls;
    const pressByNumber = (/** @type {KeyboardEvent} */ event) => {
      if (!this.root.isConnected) return removeEventListener("keydown", pressByNumber);
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
      if (isPlain) this.buttons[Number(event.key) - 1]?.click();
    };
    addEventListener("keydown", pressByNumber);
  }

  /** @param {import("./types").View} view */
  ask({ choices }) {
    this.buttons = [];
    const cells = choices.map((face, index) => {
      const number = index + 1;
      // A sound has a button to hear it by, beside the one that chooses it.
      const isHeard = face.kind === "sound";
      const shown = isHeard ? { label: say("pupil-this-one"), has_words: true } : face;
      const drawn = drawFace({ ...shown, kind: isHeard ? "text" : face.kind });
      const choice = button("tile", drawn, () => this.controls.answer(`choose ${number}`));
      choice.setAttribute("aria-label", say("pupil-choice", { number, face: shown.label }));
      this.buttons.push(choice);
      const listen = isHeard
        ? [this.controls.listenButton(face, say("pupil-listen-to", { number }))]
        : [];
      return make("div", "choice", ...listen, choice);
    });
    this.root.classList.toggle(
      "pictures",
      choices.some((face) => face.picture || face.colour),
    );
    this.root.replaceChildren(...cells);
  }

  /** @param {import("./types").Marked} marked */
  mark({ chosen, right_choice }) {
    this.buttons.forEach((choice, index) => {
      choice.setAttribute("aria-disabled", "true");
      if (index === right_choice) choice.classList.add("matched");
      else choice.classList.add(chosen.includes(index) ? "missed" : "passed-over");
    });
  }
}
