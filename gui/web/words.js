// The scripts' words, which are Fluent messages in the program's language.

/** @typedef {(key: string, argumentsAsJson: string) => string} Language */

/** @type {Language} */
let language = (key) => key;

/**
 * The text of a message. A test checks each use against the Fluent files, so the key has to be a
 * literal.
 * @param {string} key
 * @param {Record<string, string>} [values]
 */
export function say(key, values = {}) {
  return language(key, JSON.stringify(values));
}

/**
 * The program calls this before anything else. It fills in the parts of the page that name a message.
 * @param {Language} lent
 */
export function useLanguage(lent) {
  language = lent;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = language(element.getAttribute("data-text") ?? "", "{}");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", language(element.getAttribute("data-label") ?? "", "{}"));
  }
}
