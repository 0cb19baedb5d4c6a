// The field of a spelling test, with the letters that a keyboard may lack.

import { announce, button, make } from "./dom.js";
import { nameOf } from "./face.js";
import { say } from "./words.js";

export class Typing {
  instruction = say("pupil-type");
  field = make("input");
  letters = make("div", "letters");
  correction = make("p", "correction");
  check = make("button", "primary", say("pupil-check"));
  isMarked = false;

  /** @param {import("./question.js").Controls} controls */
  constructor(controls) {
    // A phone would otherwise spell the word for the pupil.
    const unaided = { autocomplete: "off", autocorrect: "off", autocapitalize: "none" };
    const rest = { spellcheck: "false", dir: "auto", maxlength: "400", enterkeyhint: "go" };
    for (const [name, value] of Object.entries({ ...unaided, ...rest })) {
      this.field.setAttribute(name, value);
    }
    this.field.placeholder = say("pupil-your-answer");
    // The field is never disabled, or a phone would put its keyboard away after each word.
    this.field.addEventListener("beforeinput", (event) => {
      if (this.isMarked && event.inputType !== "insertLineBreak") event.preventDefault();
    });
    this.correction.dir = "auto";
    this.correction.setAttribute("aria-hidden", "true");
    const line = make("div", "line", this.field, this.check);
    this.root = make("form", "typing", line, this.correction, this.letters);
    this.root.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.isMarked) controls.goOn();
      else if (this.field.value.trim()) controls.answer(`answer ${this.field.value}`);
    });
    this.root.addEventListener("mousedown", (event) => {
      if (event.target !== this.field) event.preventDefault();
    });
  }

  /** @param {import("./types").View} view */
  ask({ prompt, letters, language }) {
    this.isMarked = false;
    const names = new Intl.DisplayNames(document.documentElement.lang, { type: "language" });
    const name = language && language !== prompt.language && names.of(language);
    this.instruction = name ? say("pupil-type-in", { language: name }) : say("pupil-type");
    const wasFocused = document.activeElement === this.field;
    Object.assign(this.field, { value: "", className: "", lang: language ?? "" });
    const label = say("pupil-answer-for", { face: nameOf(prompt) });
    this.field.setAttribute("aria-label", label);
    if (wasFocused) announce(label);
    this.check.textContent = say("pupil-check");
    this.correction.replaceChildren();
    const keys = [...letters].map((letter) => button("", letter, () => this.type(letter)));
    this.letters.replaceChildren(...keys);
    this.field.focus();
  }

  /** @param {string} letter */
  type(letter) {
    const { selectionStart, selectionEnd } = this.field;
    this.field.setRangeText(letter, selectionStart ?? 0, selectionEnd ?? 0, "end");
    this.field.focus();
  }

  /** @param {import("./types").Marked} marked */
  mark({ mark, difference, answer }) {
    this.isMarked = true;
    this.field.className = mark;
    this.check.textContent = say("pupil-next");
    this.letters.replaceChildren();
    this.correction.lang = answer.language ?? "";
    // A letter too many has no place in the right word, so a gap stands for it.
    const letters = difference.map(([, right, differs]) =>
      differs ? make("mark", "", right) : right,
    );
    if (mark !== "right")
      this.correction.append(...(letters.length > 0 ? letters : [answer.label]));
  }
}
