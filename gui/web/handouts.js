// Hands things out of the page: a link to the clipboard, and a printout to the printer.

import { canvas } from "./page.js";
import { say } from "./words.js";

export function ownAddress() {
  return location.origin + location.pathname;
}

/** @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page that is not served securely has no clipboard.
    prompt(say("page-copy-this"), text);
  }
}

/**
 * Prints a page from a frame that is out of sight. That stays until the next, since some browsers do
 * not say when they have done with it.
 * @param {Uint8Array} html
 */
export function printPage(html) {
  document.querySelector("iframe")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    className: "unseen",
    tabIndex: -1,
  });
  frame.setAttribute("aria-hidden", "true");
  frame.srcdoc = new TextDecoder().decode(html);
  frame.onload = () => {
    frame.contentWindow?.print();
    canvas().focus();
  };
  document.body.append(frame);
}
