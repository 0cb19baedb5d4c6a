// What comes up in front of the teacher's screen.

import { button, download, find, make } from "./dom.js";
import { say, titleOf } from "./words.js";

const dialog = find("dialog", HTMLDialogElement);

/**
 * The first of the buttons only closes it, and has the focus.
 * @param {string} title
 * @param {HTMLElement[]} contents
 * @param {[string, (() => void)?][]} actions
 */
export function ask(title, contents, actions) {
  const buttons = actions.map(([label, act]) =>
    button("", label, () => {
      dialog.close();
      act?.();
    }),
  );
  const heading = Object.assign(make("h2", "", title), { id: "dialog-title", dir: "auto" });
  const body = Object.assign(make("div", "contents", ...contents), { tabIndex: 0 });
  dialog.replaceChildren(heading, body, make("div", "buttons", ...buttons));
  if (!dialog.open) dialog.showModal();
  buttons[0].focus();
}

// Nothing private stays in the page once it is out of sight.
dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());

/** @param {import("./types").Overview} room */
export function thingsToTry(room) {
  return make("ul", "", ...room.things_to_try.map((tip) => make("li", "tip", tip)));
}

/** @param {import("./types").Results} results */
export function showResults({ rounds }) {
  const contents = rounds.flatMap(({ activity, pupils }, index) => {
    const rows = pupils.map(({ name, summary, missed_pairs }) => {
      const result = make("td", "", summary);
      const pairs = missed_pairs.join("; ");
      if (pairs) result.append(make("small", "", say("teacher-results-missed", { pairs })));
      const who = Object.assign(make("th", "", make("bdi", "", name)), { scope: "row" });
      return make("tr", "", who, result);
    });
    const [number, game] = [index + 1, titleOf(activity)];
    return [make("h3", "", say("teacher-round", { number, game })), make("table", "", ...rows)];
  });
  const none = [make("p", "", say("teacher-results-none"))];
  ask(say("teacher-results"), contents.length > 0 ? contents : none, [[say("teacher-done")]]);
}

/**
 * @param {string} code
 * @param {string} csv
 */
export function saveCsv(code, csv) {
  download(`${say("teacher-results-file", { code })}.csv`, new Blob([csv], { type: "text/csv" }));
}

/**
 * @param {string} code
 * @param {string} base64
 */
export function saveWorkbook(code, base64) {
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
  download(`${say("teacher-results-file", { code })}.xlsx`, new Blob([bytes], { type }));
}
