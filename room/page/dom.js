// Makes and finds elements. Text is only ever added as text, so no name or word can become markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [className]
 * @param {...(Node | string)} children
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} className
 * @param {Node | string} content
 * @param {() => void} act
 */
export function button(className, content, act) {
  const element = make("button", className, content);
  element.type = "button";
  element.addEventListener("click", act);
  return element;
}

/**
 * The element with an id, which has to be of this kind.
 * @template {Element} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no #${id}`);
  return element;
}

/** @param {string} id */
export const part = (id) => find(id, HTMLElement);

/**
 * Leaves an element alone if it has that text already, since a live region would say it again.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Has a screen reader say something that no change of focus would.
 * @param {string} text
 */
export function announce(text) {
  const region = part("spoken");
  region.append(make("p", "", text));
  if (region.childElementCount > 5) region.firstElementChild?.remove();
}

/**
 * @param {string} name
 * @param {Blob} file
 */
export function download(name, file) {
  const href = URL.createObjectURL(file);
  Object.assign(make("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
