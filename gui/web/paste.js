// A real text box to paste into, for when the browser keeps its clipboard from a button. A phone
// offers to paste only into one of those.

import { canvas, part } from "./page.js";

const box = () => part("dialog", HTMLDialogElement);

/**
 * The text on the clipboard, or else what the player pastes. It is empty if they give up.
 * @returns {Promise<string>}
 */
export async function pastedText() {
  try {
    // optional: Firefox has had it only since version 125.
    const text = await navigator.clipboard.readText();
    if (text.trim()) {
      return text;
    }
  } catch {
    // The box does as well.
  }
  const field = part("dialog textarea", HTMLTextAreaElement);
  field.value = box().returnValue = "";
  box().showModal();
  await new Promise((resolve) => box().addEventListener("close", resolve, { once: true }));
  canvas().focus();
  return box().returnValue === "use" ? field.value : "";
}

/** Returns whether it was open. */
export function closePasteBox() {
  const wasOpen = box().open;
  box().close();
  return wasOpen;
}
