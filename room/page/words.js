// The pages' words, which are made from the room's Fluent messages, and the choice of their language.

const CHOSEN_LANGUAGE = "parlour/language";

/** @type {Record<string, string>} */
let words = {};

/** The tag of the language in use. */
export const language = () => document.documentElement.lang;

/**
 * A name in another script must not reorder the sentence around it.
 * @param {string | number} value
 */
function embedded(value) {
  const upsets = document.dir === "rtl" ? /\D/ : /[\p{sc=Arab}\p{sc=Hebr}]/u;
  return upsets.test(String(value)) ? `\u2068${value}\u2069` : String(value);
}

/**
 * The text of a message. A test checks each use against the Fluent file, so the key has to be a
 * literal.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function say(key, values = {}) {
  return words[key].replace(/\{\$(\w+)\}/g, (_, name) => embedded(values[name]));
}

/**
 * A refusal is a phrase, as a terminal prints it.
 * @param {string} phrase
 */
export function asSentence(phrase) {
  return `${phrase.charAt(0).toUpperCase()}${phrase.slice(1)}${words["full-stop"]}`;
}

/** @param {import("./types").Game} game */
export function titleOf(game) {
  return words[`title-of-${game}`];
}

/** The language that has been chosen on this device, if one has, and then the browser's own. */
export function preferredLanguages() {
  try {
    return [localStorage.getItem(CHOSEN_LANGUAGE) ?? "", ...navigator.languages].join();
  } catch {
    return navigator.languages.join();
  }
}

/**
 * Call before anything else. It fills in the parts of the page that name a message.
 * @param {import("./types").Language} spoken
 * @param {(tag: string) => void} change is called when another is chosen from the page's menu
 */
export function useLanguage({ tag, direction, choices, messages }, change) {
  words = messages;
  Object.assign(document.documentElement, { lang: tag, dir: direction });
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = words[element.getAttribute("data-text") ?? ""];
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", words[element.getAttribute("data-label") ?? ""]);
  }
  const menu = document.querySelector("#language");
  if (!(menu instanceof HTMLSelectElement)) return;
  const options = choices.map(([lang, name]) => Object.assign(new Option(name, lang), { lang }));
  menu.replaceChildren(...options);
  menu.value = tag;
  menu.onchange = () => {
    try {
      localStorage.setItem(CHOSEN_LANGUAGE, menu.value);
    } catch {
      // Without storage, the choice lasts until the page is closed.
    }
    change(menu.value);
  };
}

/**
 * The same with the words that a room serves.
 * @param {() => void} onChange is called once the page is in another language
 * @param {string} [preferred]
 */
export async function useRoomsLanguage(onChange, preferred = preferredLanguages()) {
  const spoken = await (await fetch(`/page/words.json?${preferred}`)).json();
  useLanguage(spoken, (tag) => useRoomsLanguage(onChange, tag).then(onChange));
}
