// The pupil's page: joining, waiting, a game, and how it went.

import { button, find, make, part, write } from "./dom.js";
import { KeyRing, Line } from "./line.js";
import { putCard, putGame, putOnScreen, showProgress, showRefusal, toLookAt } from "./scenes.js";
import { asSentence, say, titleOf, useRoomsLanguage } from "./words.js";

await useRoomsLanguage(() => write(part("problem"), ""));

/** @typedef {import("./types").ToPupil} ToPupil */
/** @typedef {import("./types").InPlay} InPlay */

const keys = new KeyRing("parlour/pupil");
const form = find("join", HTMLFormElement);
const [codeField, nameField] = ["code", "name"].map((id) => find(id, HTMLInputElement));

const goingBack = part("going-back");

/** @type {Line<ToPupil> | undefined} */
let line;
/** @type {ToPupil | undefined} */
let latest;
/** What is on the screen: a round's game, a round's result, and so on. */
let showing = "";
/** @type {import("./types").Scene | undefined} */
let scene;

/** @param {string} name */
function nowShowing(name) {
  showing = name;
  scene = undefined;
  part("sound").hidden = !latest;
}

/**
 * @param {string} name
 * @param {string} heading
 * @param {...HTMLElement} more
 */
function showCard(name, heading, ...more) {
  if (showing === name) return;
  nowShowing(name);
  putCard(heading, ...more);
}

/** @param {string} [problem] */
function showJoining(problem = "") {
  line?.end();
  latest = undefined;
  write(part("title"), "Parlour");
  write(part("pupil"), "");
  nowShowing("joining");
  putOnScreen(form);
  form.hidden = false;
  const needsCode = !/^\d{6}$/.test(codeField.value);
  if (needsCode) form.classList.add("with-code");
  write(part("problem"), problem);
  (needsCode ? codeField : nameField).focus();
}

/** A tablet may be passed from one pupil to the next. */
function somebodyElseButton() {
  return button("plain", say("pupil-somebody-else"), () => {
    const [way, name] = [line?.way, part("pupil").textContent ?? ""];
    codeField.value = way?.code ?? "";
    nameField.value = "";
    showJoining();
    // The key is kept until somebody else is in, in case this was a slip of the finger.
    const back = button("plain", say("pupil-go-back", { name }), () => way && connect(way));
    goingBack.replaceChildren(back);
  });
}

/** @param {ToPupil} told */
function showWaiting({ room: { name } }) {
  const logo = Object.assign(make("img", "logo"), { src: "/page/icon.svg", alt: "" });
  const wait = make("p", "", say("pupil-wait"));
  showCard(`waiting ${name}`, say("pupil-in", { name }), logo, wait, somebodyElseButton());
}

/** @param {ToPupil} told */
function showResult({ room, summary, missed = [] }) {
  showCard(
    `result ${room.round} ${room.phase}`,
    room.phase === "over" ? say("pupil-ended") : say("pupil-finished"),
    make("p", "summary", summary ?? ""),
    ...toLookAt(missed),
    make("p", "", say("pupil-stay")),
    somebodyElseButton(),
  );
}

/** @param {InPlay} told */
function showGame(told) {
  const name = `game ${told.room.round}`;
  if (showing !== name) {
    // A game that was finished before this page saw it has no last move to show.
    if (told.over) return showResult(told);
    nowShowing(name);
    scene = putGame(told, {
      send: (command) => line?.send(command),
      sendOnce: (command) => line?.isAwaitingReply || line?.send(command),
      showResult: () => showing === name && latest && showResult(latest),
      showProgress,
    });
  }
  scene?.update(told);
}

/** @param {ToPupil} told */
function showFarewell({ farewell, error = "" }) {
  const way = line?.way;
  const action =
    farewell === "replaced" && way
      ? button("primary", say("pupil-go-on-here"), () => connect(way))
      : button("", say("pupil-join-again"), () =>
          location.assign(farewell === "closed" ? "/" : ""),
        );
  const more = farewell === "replaced" ? [somebodyElseButton()] : [];
  showCard("farewell", asSentence(error), action, ...more);
}

/** @param {ToPupil} told */
function hear(told) {
  if (told.farewell) return showFarewell(told);
  if (told.error) return showRefusal(told.error);
  latest = told;
  const { code, name, activity, phase } = told.room;
  if (told.token) {
    history.replaceState(null, "", `/${code}`);
    goingBack.replaceChildren();
  }
  write(part("title"), activity && phase === "playing" ? titleOf(activity) : "Parlour");
  write(part("pupil"), name);
  if (told.view) showGame(/** @type {InPlay} */ (told));
  else if (told.summary) showResult(told);
  else showWaiting(told);
}

/** @param {{ code: string, greeting: string, badge?: string }} way */
function connect(way) {
  line?.end();
  line = new Line(way, keys, {
    hear,
    cutOff(isCutOff) {
      write(part("cut-off"), isCutOff ? say("pupil-unreachable") : "");
    },
    turnedAway(why) {
      const wasIn = Boolean(line?.way.badge);
      if (wasIn && why) keys.write();
      if (why) return showJoining(asSentence(why));
      // Another room is at this address now. The key is kept, since the old one may be taken up again.
      codeField.value = wasIn ? "" : way.code;
      form.classList.add("with-code");
      history.replaceState(null, "", "/");
      showJoining(wasIn ? say("pupil-room-gone") : say("pupil-wrong-code"));
      codeField.focus();
    },
  });
}

/**
 * The random word lets the room know a second try from a second pupil, if its reply is lost.
 * @param {string} code
 * @param {string} name
 */
function join(code, name) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const word = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  connect({ code, greeting: `join-once ${word} ${name}` });
}

/**
 * Returns whether this device has a key to the room with that code.
 * @param {string} code
 */
function rejoin(code) {
  const key = keys.read();
  if (key?.code === code) connect({ ...key, greeting: `rejoin ${key.token}` });
  return key?.code === code;
}

/**
 * The digits in what has been typed, whether a keyboard has them wide or in an Arabic form.
 * @param {string} typed
 */
function digitsIn(typed) {
  const western = (/** @type {string} */ digit) => String(digit.charCodeAt(0) % 16);
  const plain = typed.normalize("NFKC").replace(/[\u0660-\u0669\u06f0-\u06f9]/g, western);
  return plain.replace(/\D/g, "");
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  // A second tap must not join a second time.
  if (line && !line.isEnded && line.failures === 0) return;
  const code = digitsIn(codeField.value);
  write(part("problem"), code.length === 6 ? "" : say("pupil-wrong-code"));
  const isSomebodyElse = goingBack.hasChildNodes();
  if (code.length === 6 && (isSomebodyElse || !rejoin(code))) join(code, nameField.value);
});

// A sleeping phone's socket dies without a word, so it is closed first and opened again on waking.
document.addEventListener("visibilitychange", () => {
  if (!line?.way.badge) return;
  if (document.hidden) line.hangUp();
  else line.connect();
});

codeField.value = location.pathname.match(/^\/(\d{6})\/?$/)?.[1] ?? keys.read()?.code ?? "";
if (!rejoin(codeField.value)) showJoining();
