// A table of tiles that fills the screen, in one group or in two halves.

import { button, make } from "./dom.js";
import { drawFace, nameOf } from "./face.js";
import { say } from "./words.js";

const GAP = 6;
const BETWEEN_HALVES = 18;
const SMALLEST_TILE = 44;
const TALLEST_TILE = 190;

/**
 * The least height of a tile of some `width` that holds so many `letters` in the smallest type.
 * @param {number} letters
 * @param {number} width
 */
function heightFor(letters, width) {
  return Math.max(SMALLEST_TILE, 12 + 15 * Math.ceil((letters * 7.5) / (width - 12)));
}

/**
 * The columns of each group, and the size of a tile, that make the tiles largest. If the words do
 * not fit in any, it is the one that needs the least scrolling.
 * @param {{ width: number, height: number }} room
 * @param {{ groups: number, tiles: number, letters: number }} board `tiles` are those of one group
 */
function arrangement(room, { groups, tiles, letters }) {
  // A tile for words is wide, and has room for a long one on a line.
  const shape = Math.min(Math.max(1, letters / 7), 1.8);
  const narrowest = Math.min(Math.max(SMALLEST_TILE, 12 + letters * 7), 100);
  let best = { merit: -Infinity, isStacked: true, columns: 1, width: narrowest, height: 0 };
  for (const isStacked of [false, true]) {
    const share = (/** @type {number} */ all) => (all - BETWEEN_HALVES * (groups - 1)) / groups;
    const across = isStacked ? room.width : share(room.width);
    const down = isStacked ? share(room.height) : room.height;
    for (let columns = 1; columns <= tiles; columns++) {
      const rows = Math.ceil(tiles / columns);
      const width = Math.floor((across + GAP) / columns - GAP);
      const height = Math.floor((down + GAP) / rows - GAP);
      if (width < narrowest) break;
      const lacking = (heightFor(letters, width) - height) * rows * (isStacked ? groups : 1);
      // A short last row looks untidy, so it has to earn its place.
      const size = Math.min(width / shape, height) * (tiles % columns === 0 ? 1 : 0.85);
      const merit = lacking > 0 ? -lacking : size;
      if (merit > best.merit) best = { merit, isStacked, columns, width, height };
    }
  }
  if (best.merit < 0) return { ...best, height: heightFor(letters, best.width) };
  const height = Math.min(best.height, TALLEST_TILE, shape === 1 ? best.width * 1.2 : best.width);
  const widest = Math.max(narrowest, Math.floor(height * shape * 1.5));
  return { ...best, height, width: Math.min(best.width, widest) };
}

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  root = make("div", "table");

  /**
   * @param {boolean[]} isAnswer for each tile, whether it lies in the second half
   * @param {number} letters those of its longest label
   * @param {(index: number) => void} press
   */
  constructor(isAnswer, letters, press) {
    this.tiles = isAnswer.map((_, index) => button("tile", "", () => press(index)));
    const halves = [false, true].map((half) => this.tiles.filter((_, at) => isAnswer[at] === half));
    const hasHalves = halves[1].length > 0;
    const names = hasHalves ? [say("pupil-questions"), say("pupil-answers")] : [say("pupil-tiles")];
    const groups = names.map((name, half) => {
      const group = make("div", half ? "half answers" : "half", ...halves[half]);
      group.setAttribute("role", "group");
      group.setAttribute("aria-label", name);
      return group;
    });
    this.order = halves.flat();
    this.root.append(make("div", "halves", ...groups));
    this.root.addEventListener("keydown", (event) => this.followArrow(event));
    new ResizeObserver(([{ contentRect }]) => {
      const board = { groups: groups.length, tiles: halves[0].length, letters };
      const { isStacked, columns, width, height } = arrangement(contentRect, board);
      this.root.classList.toggle("stacked", isStacked);
      const sizes = { columns, width: `${width}px`, height: `${height}px`, gap: `${GAP}px` };
      for (const [name, size] of Object.entries({ ...sizes, between: `${BETWEEN_HALVES}px` })) {
        this.root.style.setProperty(`--${name}`, String(size));
      }
    }).observe(this.root);
  }

  /**
   * Shows one tile, and returns its name. It can still be focused when it cannot be pressed.
   * @param {number} index
   * @param {import("./types").Tile} tile
   * @param {{ isMissed: boolean, canBePressed: boolean }} how
   */
  show(index, tile, { isMissed, canBePressed }) {
    const element = this.tiles[index];
    const isDown = tile.state === "down";
    if (isDown) element.replaceChildren();
    else if (!element.firstElementChild) element.replaceChildren(drawFace(tile));
    element.className = `tile ${tile.state}${isMissed ? " missed" : ""}`;
    const number = this.order.indexOf(element) + 1;
    const face = nameOf(tile);
    let name = say("pupil-tile", { number, face });
    if (isDown) name = say("pupil-tile-down", { number });
    if (tile.state === "matched") name = say("pupil-tile-matched", { number, face });
    element.setAttribute("aria-label", name);
    element.setAttribute("aria-disabled", String(!canBePressed));
    return name;
  }

  /** @param {KeyboardEvent} event */
  followArrow(event) {
    const step = ARROWS[event.key];
    if (!step || !(event.target instanceof HTMLElement)) return;
    event.preventDefault();
    const from = event.target.getBoundingClientRect();
    let [nearest, shortest] = [event.target, Infinity];
    for (const tile of this.tiles) {
      const to = tile.getBoundingClientRect();
      const [x, y] = [to.x - from.x, to.y - from.y];
      const [ahead, aside] = [x * step[0] + y * step[1], Math.abs(x * step[1] + y * step[0])];
      const distance = ahead + 3 * aside;
      if (ahead > SMALLEST_TILE && distance < shortest) [nearest, shortest] = [tile, distance];
    }
    nearest.focus();
  }
}
