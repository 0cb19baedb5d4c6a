// What a pupil's screen shows, in a room and in homework: a card, or a game.

import { announce, find, make, part, write } from "./dom.js";
import { drawFace } from "./face.js";
import { MatchScene } from "./match.js";
import { MemoryScene } from "./memory.js";
import { QuestionScene } from "./question.js";
import { Choices } from "./quiz.js";
import { mute } from "./sound.js";
import { Typing } from "./spell.js";
import { asSentence, say } from "./words.js";

/** @param {HTMLElement} element */
export function putOnScreen(element) {
  part("screen").replaceChildren(element);
  part("progress").hidden = true;
}

/**
 * @param {string} heading
 * @param {...HTMLElement} more
 */
export function putCard(heading, ...more) {
  const title = Object.assign(make("h2", "", heading), { tabIndex: -1 });
  putOnScreen(make("section", "card", title, ...more));
  title.focus();
}

/**
 * @param {import("./types").InPlay} told
 * @param {import("./types").Stage} stage
 * @returns {import("./types").Scene}
 */
export function putGame(told, stage) {
  const { activity } = told.view;
  let scene;
  if (activity === "memory") scene = new MemoryScene(told, stage);
  else if (activity === "match") scene = new MatchScene(told, stage);
  else scene = new QuestionScene(told, stage, activity === "quiz" ? Choices : Typing);
  putOnScreen(scene.root);
  announce(part("title").textContent ?? "");
  scene.root.querySelector(".half")?.querySelector("button")?.focus();
  return scene;
}

/**
 * @param {number} done
 * @param {number} total
 */
export function showProgress(done, total) {
  part("progress").hidden = false;
  Object.assign(find("bar", HTMLProgressElement), { max: total, value: done });
  write(part("count"), say("pupil-progress", { done, total }));
}

/** @param {string} refusal */
export function showRefusal(refusal) {
  const status = part("screen").querySelector(".status");
  if (status) write(status, asSentence(refusal));
  announce(asSentence(refusal));
}

/**
 * The part of a card that lists the pairs that were `missed`, if any were.
 * @param {[import("./types").Face, import("./types").Face][]} missed
 */
export function toLookAt(missed) {
  const pairs = missed.map((pair) => {
    const tiles = pair.map((face) => make("span", "tile", drawFace(face)));
    const labels = make("span", "unseen", pair.map((face) => face.label).join(", "));
    return make("li", "", ...tiles, labels);
  });
  if (pairs.length === 0) return [];
  return [make("h3", "", say("pupil-to-look-at")), make("ul", "pairs", ...pairs)];
}

part("sound").addEventListener("click", () => {
  const isOff = document.body.classList.toggle("muted");
  part("sound").setAttribute("aria-pressed", String(!isOff));
  mute(isOff);
});

// With an on-screen keyboard up, only this much of the page can be seen.
visualViewport?.addEventListener("resize", () => {
  const { height = innerHeight, scale = 1 } = visualViewport ?? {};
  document.body.style.height = `${height * scale}px`;
  const isTyping = document.activeElement instanceof HTMLInputElement;
  document.body.classList.toggle("has-keyboard", isTyping && height * scale < 420);
  if (scale === 1) scrollTo(0, 0);
});
