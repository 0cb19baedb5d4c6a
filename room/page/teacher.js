// The teacher's screen, which is meant for a projector.

import { ask, saveCsv, saveWorkbook, showResults, thingsToTry } from "./dialogs.js";
import { make, part, write } from "./dom.js";
import { KeyRing, Line } from "./line.js";
import { showOverview } from "./overview.js";
import { asSentence, say, useRoomsLanguage } from "./words.js";

// The room words much of the overview, so it is asked for that again.
await useRoomsLanguage(() => line?.connect());

const keys = new KeyRing("parlour/teacher");
const code = location.pathname.split("/")[1];

/** @type {Line<import("./types").ToTeacher> | undefined} */
let line;
/** @type {import("./types").Overview} */
let room;
let isToSaveResults = false;

/** @param {string} order */
function send(order) {
  write(part("problem"), "");
  line?.send(order);
}

/** @param {string} sentence */
function showFarewell(sentence) {
  part("tools").hidden = true;
  part("room").hidden = true;
  write(part("farewell"), sentence);
}

/** @param {string} name */
function askAbout(name) {
  /** @type {[string, (() => void)?][]} */
  const actions = [[say("teacher-cancel")], [say("teacher-remove"), () => send(`remove ${name}`)]];
  const contents = [make("p", "", say("teacher-remove-detail"))];
  if (room.pupils.some((pupil) => pupil.name === name && pupil.has_turn)) {
    contents.unshift(make("p", "", say("teacher-pass-detail")));
    actions.push([say("teacher-pass"), () => send(`pass ${name}`)]);
  }
  ask(name, contents, actions);
}

/** @param {import("./types").ToTeacher} told */
function hear(told) {
  if (told.farewell) return showFarewell(asSentence(told.error ?? ""));
  if (told.error) write(part("problem"), asSentence(told.error));
  if (!told.room) return;
  const isNewPhase = room && room.phase !== told.room.phase;
  room = told.room;
  showOverview(room, { send, askAbout });
  // The button that was pressed has gone, and another that ends or starts a game is in its place.
  if (isNewPhase) part("headline").focus();
  if (told.xlsx) saveWorkbook(code, told.xlsx);
  else if (told.results && isToSaveResults) saveCsv(code, told.csv ?? "");
  else if (told.results) showResults(told.results);
}

/** @param {boolean} isToSave */
function fetchResults(isToSave) {
  isToSaveResults = isToSave;
  send("results");
}

/** @type {Record<string, () => void>} */
const presses = {
  start: () => send("start"),
  end: () => send("end"),
  again: () => send("again"),
  pass: () => send("pass"),
  lock: () => send(room.locked ? "unlock" : "lock"),
  nicknames: () => send(`nicknames ${room.nicknames ? "off" : "on"}`),
  "leader-board": () => send(`leaders ${room.leader_board ? "off" : "on"}`),
  help: () => ask(say("teacher-help"), [thingsToTry(room)], [[say("teacher-done")]]),
  results: () =>
    ask(
      say("teacher-results"),
      [make("p", "", say("teacher-results-detail"))],
      [
        [say("teacher-cancel")],
        [say("spreadsheet-save-workbook"), () => send("results xlsx")],
        [say("spreadsheet-save-csv"), () => fetchResults(true)],
        [say("teacher-results-show"), () => fetchResults(false)],
      ],
    ),
  close: () =>
    ask(
      say("teacher-close"),
      [make("p", "", say("teacher-close-detail"))],
      [[say("teacher-cancel")], [say("teacher-close"), () => send("close")]],
    ),
};
for (const [id, press] of Object.entries(presses)) {
  // The second click of a double click on Start would land on the button that ends the game.
  part(id).addEventListener("click", ({ detail }) => detail > 1 || press());
}

const stored = keys.read();
const key = stored?.code === code ? stored : undefined;
const token = history.state?.token ?? key?.token;
history.replaceState(null, "");
if (token) {
  line = new Line({ code, greeting: `rejoin ${token}`, badge: key?.badge }, keys, {
    hear,
    cutOff: (isCutOff) => write(part("cut-off"), isCutOff ? say("teacher-unreachable") : ""),
    turnedAway: () => showFarewell(say("teacher-no-token")),
  });
} else {
  showFarewell(say("teacher-no-token"));
}
