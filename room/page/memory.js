// Memory, alone or by turns.

import { Board } from "./board.js";
import { announce, button, make, write } from "./dom.js";
import { pauseFor, sound } from "./sound.js";
import { say } from "./words.js";

/** @typedef {import("./types").InPlay} InPlay */

/** A little more than the room asks, so that the button works as soon as it is there. */
const AWAY_BEFORE_PASSING = 5500;

export class MemoryScene {
  status = make("p", "status");
  seats = make("ul", "seats");
  /** Whose turn is waiting while they are away. */
  absentee = -1;
  timer = 0;

  /**
   * @param {InPlay} told
   * @param {import("./types").Stage} stage
   */
  constructor(told, stage) {
    this.stage = stage;
    this.told = told;
    const halves = told.view.tiles.map((tile) => Boolean(tile.is_answer));
    this.board = new Board(halves, told.room.longest_label, (index) => this.flip(index));
    this.pass = button("", say("pupil-pass"), () => stage.send("pass"));
    this.pass.hidden = true;
    const foot = make("div", "foot", this.status, this.pass);
    this.root = make("div", "scene memory", this.seats, this.board.root, foot);
  }

  /** @param {number} index */
  flip(index) {
    const { row, column } = this.told.view.tiles[index];
    // The room judges the move, since it may be ahead of what has arrived here.
    if (!this.told.over) this.stage.send(`flip ${row} ${column}`);
  }

  /** @param {InPlay} told */
  update(told) {
    const { view, events, legal } = told;
    // A miss stays on show until somebody's next move.
    const isSameTurn = events.length === 0 && view.guesses === this.told.view.guesses;
    const isMidTurn = view.tiles.some((tile) => tile.state === "up");
    const paused = told.paused ?? (isSameTurn && !isMidTurn ? this.told.paused : undefined);
    this.told = { ...told, paused };

    let heard = Promise.resolve();
    (paused ?? view).tiles.forEach((tile, index) => {
      const canBePressed = legal.includes(`flip ${tile.row} ${tile.column}`);
      const isMissed = Boolean(paused) && tile.state === "up";
      const name = this.board.show(index, tile, { isMissed, canBePressed });
      if (events[0]?.row === tile.row && events[0]?.column === tile.column) {
        announce(name);
        heard = sound(tile);
      }
    });
    this.board.root.classList.toggle("mid-turn", isMidTurn && legal.length > 0);
    this.stage.showProgress(
      view.scores.reduce((a, b) => a + b),
      view.tiles.length / 2,
    );
    this.showSeats(told);
    this.showStatus(told, isMidTurn);
    if (told.over) pauseFor(heard).then(this.stage.showResult);
  }

  /** @param {InPlay} told */
  showSeats({ view, away, seat, over }) {
    const seats = (away ?? []).flatMap((isAway, place) => {
      // The seat of a pupil who has been removed is empty.
      if (isAway === null) return [];
      const [name, score] = [view.names[place], String(view.scores[place])];
      const item = make("li", "", make("bdi", "", name), " ", make("b", "", score));
      item.classList.toggle("away", isAway);
      item.classList.toggle("mine", place === seat);
      item.setAttribute("aria-current", String(place === view.turn));
      return item;
    });
    this.seats.replaceChildren(...seats);
    const absentee = !over && away?.[view.turn] ? view.turn : -1;
    if (absentee === this.absentee) return;
    this.absentee = absentee;
    this.pass.hidden = true;
    clearTimeout(this.timer);
    if (absentee < 0) return;
    this.timer = setTimeout(() => {
      this.pass.hidden = false;
    }, AWAY_BEFORE_PASSING);
  }

  /**
   * @param {InPlay} told
   * @param {boolean} isMidTurn
   */
  showStatus({ view, news, seat, away, over }, isMidTurn) {
    const name = view.names[view.turn];
    const isShared = seat !== undefined;
    let status = isMidTurn ? say("pupil-find-partner") : say("pupil-find-pairs");
    if (isShared && seat === view.turn && !isMidTurn) status = say("pupil-your-turn");
    if (isShared && seat !== view.turn) status = say("pupil-their-turn", { name });
    if (away?.[view.turn]) status = say("pupil-they-are-away", { name });
    if (news.length > 0) announce(news.join(" "));
    if (news.length > 0 && (over || !isShared)) status = news[news.length - 1];
    else if (isShared && status !== this.status.textContent) announce(status);
    this.status.classList.toggle("mine", seat === view.turn && !over);
    write(this.status, status);
  }
}
