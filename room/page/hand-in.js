// The two ways of handing a result in: a file, and a code to paste.

import { button, download, make, write } from "./dom.js";
import { say } from "./words.js";

/**
 * @param {import("./types").Result} result
 * @param {string} fileName
 */
export function handingIn({ in_full, code }, fileName) {
  const how = make("p", "", say("homework-how"));
  how.setAttribute("role", "status");
  const field = Object.assign(make("textarea"), { value: code, readOnly: true, dir: "ltr" });
  field.setAttribute("aria-label", say("homework-code"));
  field.addEventListener("focus", () => field.select());

  const save = button("primary", say("homework-save"), () => {
    // The mark lets an old editor know that the name is in UTF-8.
    const lines = [`\ufeff${in_full}`, say("homework-for-the-teacher"), "", code, ""];
    download(`${fileName}.txt`, new Blob([lines.join("\r\n")], { type: "text/plain" }));
    write(how, say("homework-saved"));
  });
  const copy = button("primary", say("homework-copy"), async () => {
    try {
      await navigator.clipboard.writeText(code);
      write(how, say("homework-copied"));
    } catch {
      // A page that is not served securely has no clipboard.
      field.focus();
      write(how, say("homework-not-copied"));
    }
  });
  return make("div", "hand-in", make("h3", "", say("homework-hand-in")), how, save, copy, field);
}
