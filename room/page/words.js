// The pages' words, which are made from the room's Fluent messages.

/** @type {Record<string, string>} */
let words = {};

/**
 * The text of a message. A test checks each use against the Fluent file, so the key has to be a
 * literal.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function say(key, values = {}) {
  return words[key].replace(/\{\$(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * A refusal is a phrase, as a terminal prints it.
 * @param {string} phrase
 */
export function asSentence(phrase) {
  return `${phrase.charAt(0).toUpperCase()}${phrase.slice(1)}.`;
}

/** @param {import("./types").Game} game */
export function titleOf(game) {
  return words[`title-of-${game}`];
}

/**
 * Call before anything else. It fills in the parts of the page that name a message.
 * @param {Record<string, string>} all
 */
export function useWords(all) {
  words = all;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = words[element.getAttribute("data-text") ?? ""];
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", words[element.getAttribute("data-label") ?? ""]);
  }
}

/** The same with the words that a room serves. */
export async function useRoomsWords() {
  useWords(await (await fetch("/page/words.json")).json());
}
