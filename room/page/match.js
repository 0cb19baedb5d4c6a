// A match: tiles that are all face up.

import { Board } from "./board.js";
import { announce, make, write } from "./dom.js";
import { pauseFor, sound } from "./sound.js";
import { say } from "./words.js";

export class MatchScene {
  status = make("p", "status");

  /**
   * @param {import("./types").InPlay} told
   * @param {import("./types").Stage} stage
   */
  constructor({ view: { tiles } }, stage) {
    this.stage = stage;

    const halves = tiles.map((_, index) => index >= tiles.length / 2);
    const letters = Math.max(...tiles.map((tile) => (tile.has_words ? tile.label.length : 0)));
    this.board = new Board(halves, letters, (index) => {
      if (this.board.tiles[index].getAttribute("aria-disabled") === "true") return;
      this.heard = sound(tiles[index]);
      stage.send(`pick ${index + 1}`);
    });
    this.heard = Promise.resolve();
    this.root = make("div", "scene match", this.board.root, make("div", "foot", this.status));
  }

  /** @param {import("./types").InPlay} told */
  update({ view: { tiles, marked, done, total }, news, over }) {
    tiles.forEach((tile, index) => {
      const isMissed = marked?.mark === "wrong" && marked.chosen.includes(index);
      this.board.show(index, tile, { isMissed, canBePressed: tile.state !== "matched" });
      this.board.tiles[index].setAttribute("aria-pressed", String(tile.state === "picked"));
    });
    this.stage.showProgress(done, total);
    const isMidPair = tiles.some((tile) => tile.state === "picked");
    write(
      this.status,
      news[0] ?? (isMidPair ? say("pupil-find-partner") : say("pupil-match-pairs")),
    );
    if (news.length > 0) announce(news.join(" "));
    if (over) pauseFor(this.heard).then(this.stage.showResult);
  }
}
