// The text field that a word is spelled in. It lies over the canvas, where the program puts it.

import { canvas, part, wake } from "./page.js";

const field = part("#answer", HTMLInputElement);

let isPlaced = false;
let isOpen = true;
let isToTakeKeyboard = false;
let hasEnter = false;
/** What it said when it was closed. */
let closedText = "";

field.addEventListener("keydown", (event) => {
  // Safari ends a composition before the Enter that ends it, which then has only this code.
  const IN_INPUT_METHOD = 229;
  if (event.isComposing || event.keyCode === IN_INPUT_METHOD) {
    return;
  }
  if (event.key === "Enter" && !event.repeat) {
    hasEnter = true;
    wake();
  } else if (event.key === "Escape" || event.key === "Tab") {
    event.preventDefault();
    canvas().focus();
  }
});

// A read-only field would put a phone's keyboard away between one word and the next.
field.addEventListener("input", () => {
  if (!isOpen) {
    field.value = closedText;
  }
  wake();
});

// eframe and the page take these for the whole document, and would keep them from the field.
for (const name of ["paste", "copy", "cut"]) {
  field.addEventListener(name, (event) => event.stopPropagation());
}

// eframe gives the canvas the focus at a press, which would put a phone's keyboard away too.
let isPressing = false;
for (const name of ["pointerdown", "touchstart", "mousedown"]) {
  addEventListener(
    name,
    () => {
      isPressing = true;
      setTimeout(() => {
        isPressing = false;
      });
    },
    { capture: true },
  );
}
canvas().addEventListener("focus", (event) => {
  if (isPressing && event.relatedTarget === field) {
    field.focus({ preventScroll: true });
  }
});

// Somebody who has tabbed away to the buttons comes back by typing.
canvas().addEventListener(
  "keydown",
  (event) => {
    const isLetter = [...event.key].length === 1 && event.key !== " ";
    if (!field.hidden && isLetter && !event.ctrlKey && !event.metaKey) {
      event.stopImmediatePropagation();
      field.focus({ preventScroll: true });
    }
  },
  { capture: true },
);

/** @param {number} longest */
export function beginField(longest) {
  field.maxLength = longest;
  field.value = closedText = "";
  hasEnter = false;
  isOpen = isToTakeKeyboard = true;
}

/**
 * @param {Float32Array} bounds Its left, top, width and height, in CSS pixels.
 * @param {string[]} colours Its background, its text and its edge.
 * @param {string} name
 * @param {string} language
 * @param {boolean} takesText
 */
export function placeField(bounds, [background, color, borderColor], name, language, takesText) {
  const [left, top, width, height] = [...bounds].map((length) => `${length}px`);
  const fontSize = `${bounds[3] / 2}px`;
  Object.assign(field.style, {
    left,
    top,
    width,
    height,
    fontSize,
    background,
    color,
    borderColor,
  });
  if (field.getAttribute("aria-label") !== name) {
    field.setAttribute("aria-label", name);
    field.lang = language;
  }
  if (isOpen && !takesText) {
    closedText = field.value;
  }
  isOpen = takesText;
  isPlaced = true;
  if (field.hidden || isToTakeKeyboard) {
    field.hidden = isToTakeKeyboard = false;
    field.focus({ preventScroll: true });
  }
}

export function endFrame() {
  if (!isPlaced && !field.hidden) {
    field.hidden = true;
    isPressing = false;
    canvas().focus();
  }
  isPlaced = false;
}

export function fieldText() {
  return field.value;
}

/** @param {string} letter */
export function insertInField(letter) {
  const end = field.value.length;
  field.setRangeText(letter, field.selectionStart ?? end, field.selectionEnd ?? end, "end");
  field.focus({ preventScroll: true });
}

/** Whether Enter has been pressed in it since this was last asked. */
export function takeEnter() {
  const wasPressed = hasEnter;
  hasEnter = false;
  return wasPressed;
}
