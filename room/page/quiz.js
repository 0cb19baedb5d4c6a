// The choices of a quiz.

import { button, make } from "./dom.js";
import { drawFace, nameOf } from "./face.js";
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
      const choice = button("tile", drawFace(face), () => this.controls.answer(`choose ${number}`));
      choice.setAttribute("aria-label", say("pupil-choice", { number, face: nameOf(face) }));
      this.buttons.push(choice);
      const cell = make("div", "choice", choice);
      if (face.sound)
        cell.append(this.controls.listenButton(face, say("pupil-listen-to", { number })));
      return cell;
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
