// The page around the canvas: its cover, its address, and what screen readers get.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
export function part(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) {
    throw new Error(`the page has no ${selector}`);
  }
  return element;
}

/** @param {unknown} thrown */
export function messageOf(thrown) {
  return (thrown instanceof Error ? thrown.message : String(thrown)).replace(/\.$/, "");
}

export function canvas() {
  return part("canvas", HTMLCanvasElement);
}

/** Takes the cover off the running program. */
export function reveal() {
  part("main", HTMLElement).hidden = true;
  canvas().focus();
}

/**
 * Puts the cover back, for good.
 * @param {string} why
 */
export function stop(why) {
  part("main", HTMLElement).hidden = false;
  part("progress", HTMLElement).hidden = true;
  part("[role=alert]", HTMLElement).textContent = why;
}

/** This has to be in English, since it is the languages that have not come. */
export function stopForLackOfWords() {
  stop("Parlour could not be loaded: its words are missing. Reload the page to try again.");
}

/**
 * Has a screen reader say something.
 * @param {string} words
 */
export function announce(words) {
  const region = part("#spoken", HTMLElement);
  const last = region.lastElementChild;
  // It stays long enough to be picked up. For longer, it would be a crib sheet.
  setTimeout(() => last?.remove(), 1000);
  region.appendChild(document.createElement("p")).textContent = words;
}

/**
 * Lets a screen reader browse the text that is on the canvas.
 * @param {string[]} lines
 */
export function describe(lines) {
  const paragraphs = lines.map((textContent) =>
    Object.assign(document.createElement("p"), { textContent }),
  );
  part("#shown", HTMLElement).replaceChildren(...paragraphs);
}

/** Whether the device is mainly worked by touch. */
export function isForFingers() {
  return matchMedia("(pointer: coarse)").matches;
}

let wouldLoseWork = false;
addEventListener("beforeunload", (event) => {
  if (wouldLoseWork) {
    event.preventDefault();
  }
});

/** @param {boolean} isNeeded */
export function askBeforeLeaving(isNeeded) {
  wouldLoseWork = isNeeded;
}

/** Gives the program a frame, in which it asks the scripts what has happened. */
export let wake = () => {};

/** @param {() => void} requestFrame */
export function onNews(requestFrame) {
  wake = requestFrame;
}

/** @returns {Promise<void>} */
export function afterPaint() {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
