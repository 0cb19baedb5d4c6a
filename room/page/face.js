// Draws the front of a tile, with its words as large as they fit.

import { make } from "./dom.js";
import { say } from "./words.js";

/** @typedef {import("./types").Face} Face */

const SMALLEST_TYPE = 12;

/** @param {Element} box */
function fit(box) {
  const words = box.firstElementChild;
  if (!(words instanceof HTMLElement) || box.clientWidth === 0) return;
  const overflows = () =>
    words.scrollWidth > box.clientWidth || words.offsetHeight > box.clientHeight;
  let size = Math.min(box.clientHeight * 0.62, 20 + box.clientWidth / 14, 56);
  words.classList.remove("broken");
  for (; ; size *= 0.92) {
    words.style.fontSize = `${Math.max(size, SMALLEST_TYPE)}px`;
    if (!overflows() || size <= SMALLEST_TYPE) break;
  }
  // A word is broken only if it does not fit even in the smallest type.
  words.classList.toggle("broken", overflows());
}

const fitter = new ResizeObserver((changes) => {
  for (const { target } of changes) {
    if (target.isConnected) fit(target);
    else fitter.unobserve(target);
  }
});

/** @param {Face} face */
function wordsOf({ label, reading, language }) {
  const words = make("span", "words", label);
  if (reading) words.prepend(make("small", "", reading));
  Object.assign(words, { dir: "auto", lang: language ?? "" });
  const box = make("span", "room-for-words", words);
  fitter.observe(box);
  return box;
}

/**
 * A screen reader is given the name of whatever holds it.
 * @param {Face} face
 */
export function drawFace(face) {
  const element = make("span", `face ${face.kind}`);
  element.setAttribute("aria-hidden", "true");
  if (face.picture) {
    element.append(Object.assign(make("img"), { src: face.picture, alt: "", draggable: false }));
  }
  if (face.colour) {
    Object.assign(element.style, { background: face.colour, color: face.is_light ? "" : "white" });
  }
  if (face.kind === "sound") element.append(make("span", "speaker"));
  if (face.card) {
    element.classList.toggle("red", /[♥♦]/.test(face.card));
    element.append(wordsOf({ label: face.card, kind: "text" }));
  } else if (face.has_words || face.kind === "sound") {
    element.append(wordsOf(face));
  }
  return element;
}

/**
 * What a screen reader calls a face. It would talk over a sound, and give it away.
 * @param {Face} face
 */
export function nameOf(face) {
  const isHeard = face.kind === "sound" && !document.body.classList.contains("muted");
  return isHeard ? say("pupil-a-sound") : face.label;
}
