// Draws a room on the teacher's screen. Whatever can have the focus is changed in place.

import { thingsToTry } from "./dialogs.js";
import { button, find, make, part, write } from "./dom.js";
import { say, titleOf } from "./words.js";

/** @typedef {import("./types").Overview} Overview */
/** @typedef {{ send: (order: string) => void, askAbout: (name: string) => void }} Actions */

/** @type {import("./types").Game[]} */
const GAMES = ["memory", "match", "quiz", "spell", "shared"];

/**
 * @param {Overview} room
 * @param {Actions} actions
 */
export function showOverview(room, actions) {
  const isPlaying = room.phase === "playing";

  const shown = {
    tools: true,
    room: true,
    next: !isPlaying,
    "in-play": isPlaying,
    pass: room.pupils.some((pupil) => pupil.has_turn && !pupil.present),
    outcome: room.outcome !== null,
    again: room.missed.length > 0,
    leading: room.leader_board && room.activity !== null,
    nobody: room.pupils.length === 0,
  };
  for (const [id, isShown] of Object.entries(shown)) part(id).hidden = !isShown;
  const switches = {
    lock: room.locked,
    nicknames: room.nicknames,
    "leader-board": room.leader_board,
  };
  for (const [id, isOn] of Object.entries(switches))
    part(id).setAttribute("aria-pressed", `${isOn}`);
  write(part("deck"), room.deck);
  write(part("outcome-title"), room.outcome ?? "");
  part("outcome").classList.toggle("empty", room.missed.length === 0);
  part("room").className = room.phase;
  showInvitation(room);
  showPupils(room, actions);
  showRankings(room);
  showNextGame(room, actions);
}

/** @param {Overview} room */
function showInvitation(room) {
  const { qr, join, address, code, warnings } = room;
  const squares = qr.flatMap((row, y) =>
    [...row].map((square, x) => (square === "#" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  find("squares", SVGElement).setAttribute("d", squares.join(""));
  find("qr", SVGElement).setAttribute("viewBox", `-4 -4 ${qr.length + 8} ${qr.length + 8}`);
  find("qr", SVGElement).setAttribute("aria-label", say("teacher-qr", { link: join }));
  write(part("address"), address);
  part("address").style.setProperty("--letters", String(address.length));
  write(part("code"), code);
  write(part("warning"), warnings.join(" "));
  const heading = make("h3", "", say("teacher-help"));
  part("nobody").replaceChildren(make("p", "", say("teacher-nobody")), heading, thingsToTry(room));
}

/** @type {Map<string, HTMLLIElement>} */
let items = new Map();

/**
 * @param {Overview} room
 * @param {Actions} actions
 */
function showPupils({ pupils, phase, headline }, { askAbout }) {
  write(part("headline"), headline);
  const earlier = items;
  items = new Map();
  for (const { name, present, done, total, has_turn, board } of pupils) {
    const item = earlier.get(name) ?? part("pupils").appendChild(newItem(name, askAbout));
    earlier.delete(name);
    items.set(name, item);
    const hasProgress = phase === "playing" && total > 0;
    let note = hasProgress ? say("teacher-progress", { done, total }) : "";
    if (hasProgress && board) note = say("teacher-board", { board });
    if (has_turn) note = say("teacher-has-turn");
    write(item.getElementsByTagName("small")[0], present ? note : say("teacher-away"));
    Object.assign(item.getElementsByTagName("progress")[0], {
      max: total || 1,
      value: done,
      hidden: !hasProgress,
    });
    item.classList.toggle("away", !present);
    item.classList.toggle("has-turn", has_turn);
  }
  for (const item of earlier.values()) item.remove();
  part("pupils").classList.toggle("many", pupils.length > 20);
}

/**
 * @param {string} name
 * @param {(name: string) => void} askAbout
 */
function newItem(name, askAbout) {
  const chip = button("", make("bdi", "", name), () => askAbout(name));
  const bar = make("progress");
  bar.setAttribute("aria-hidden", "true");
  chip.append(" ", make("small"), bar);
  return make("li", "", chip);
}

/** @param {Overview} room */
function showRankings({ missed, leaders }) {
  const rows = missed.map(({ a, b, missed, asked }) => {
    const pair = make("b", "", make("bdi", "", a));
    if (a !== b) pair.append(" = ", make("bdi", "", b));
    const bar = Object.assign(make("progress"), { max: asked, value: missed });
    bar.setAttribute("aria-hidden", "true");
    return make(
      "li",
      "",
      pair,
      " ",
      make("small", "", say("teacher-missed-by", { missed, asked })),
      bar,
    );
  });
  part("missed").replaceChildren(...rows);
  const places = leaders.map(({ rank, name, score }) =>
    make(
      "li",
      "",
      make("b", "rank", `${rank}`),
      " ",
      make("bdi", "", name),
      " ",
      make("b", "", `${score}`),
    ),
  );
  if (places.length === 0) places.push(make("li", "", say("teacher-no-leaders")));
  part("leaders").replaceChildren(...places);
}

/**
 * @param {Overview} room
 * @param {Actions} actions
 */
function showNextGame({ next, size, sizes, side_names }, { send }) {
  const games = GAMES.map((game) => [game, titleOf(game)]);
  const sides = [
    ["a", side_names[0]],
    ["b", side_names[1]],
    ["both", say("teacher-ask-both")],
  ];
  const counts = sizes.map((size) => [`${size}`, `${size}`]);
  showChoice("games", say("teacher-game"), games, next.game, (game) => send(`activity ${game}`));
  showChoice("sizes", say("teacher-size"), counts, `${size}`, (size) => send(`pairs ${size}`));
  showChoice("sides", say("teacher-ask"), sides, next.ask, (side) => send(`ask ${side}`));
  part("sides").hidden = next.game !== "quiz" && next.game !== "spell";
}

/**
 * @param {string} id
 * @param {string} legend
 * @param {string[][]} options each a value and its label
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
function showChoice(id, legend, options, chosen, choose) {
  const set = part(id);
  const wording = String([legend, options]);
  if (set.dataset.wording !== wording) {
    set.dataset.wording = wording;
    const labels = options.map(([value, label]) => {
      const radio = Object.assign(make("input", "unseen"), { type: "radio", name: id, value });
      radio.addEventListener("change", () => choose(value));
      return make("label", "", radio, make("span", "", label));
    });
    set.replaceChildren(make("legend", "", legend), make("div", "options", ...labels));
  }
  for (const radio of set.querySelectorAll("input")) radio.checked = radio.value === chosen;
}
