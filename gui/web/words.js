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

/** The languages that the browser prefers, the most wanted first. */
export function preferredLanguages() {
  return [...navigator.languages];
}

/**
 * The Fluent source of a language. A copy is kept for when there is no network, and the service
 * worker deletes those of earlier releases.
 * @param {string} tag
 */
export async function fetchTranslation(tag) {
  const address = new URL(`words/${tag}.ftl`, import.meta.url);
  const name = `parlour ${new URL("..", import.meta.url)} words`;
  // optional: a page that is not served securely has none.
  const copies = await globalThis.caches?.open(name).catch(() => undefined);
  const copy = await copies?.match(address);
  const response = copy ?? (await fetch(address));
  // Some hosts answer with their front page for whatever they do not have.
  if (!response.ok || response.headers.get("Content-Type")?.includes("text/html")) {
    throw new Error(`${response.status}`);
  }
  if (!copy) {
    await copies?.put(address, response.clone()).catch(() => {});
  }
  return response.text();
}

/**
 * The program calls this before anything else, and whenever its language changes. It fills in the
 * parts of the page that name a message.
 * @param {Language} lent
 * @param {string} tag
 * @param {boolean} isRightToLeft
 */
export function useLanguage(lent, tag, isRightToLeft) {
  language = lent;
  Object.assign(document.documentElement, { lang: tag, dir: isRightToLeft ? "rtl" : "ltr" });
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = language(element.getAttribute("data-text") ?? "", "{}");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", language(element.getAttribute("data-label") ?? "", "{}"));
  }
}
