// A table of tiles that fills the screen, in one group or in two halves.

import { button, make } from "./dom.js";
import { drawFace, nameOf } from "./face.js";
import { say } from "./words.js";

const GAP = 6;
const BETWEEN_HALVES = 18;
const SMALLEST_TILE = 44;
const TALLEST_TILE = 190;

/**
 * The columns of each group, and the size of a tile, that make the tiles largest.
 * @param {{ width: number, height: number }} room
 * @param {{ groups: number, tiles: number, shape: number }} board `tiles` are those of one group
 */
function arrangement(room, { groups, tiles, shape }) {
  let best = { merit: -Infinity, isStacked: false, columns: 1, width: 0, height: 0 };
  for (const isStacked of [false, true]) {
    const share = (/** @type {number} */ all) => (all - BETWEEN_HALVES * (groups - 1)) / groups;
    const across = isStacked ? room.width : share(room.width);
    const down = isStacked ? share(room.height) : room.height;
    for (let columns = 1; columns <= tiles; columns++) {
      const width = Math.floor((across + GAP) / columns - GAP);
      const height = Math.floor((down + GAP) / Math.ceil(tiles / columns) - GAP);
      // A short last row looks untidy, so it has to earn its place.
      const merit = Math.min(width / shape, height) * (tiles % columns === 0 ? 1 : 0.85);
      if (merit > best.merit && width >= SMALLEST_TILE) {
        best = { merit, isStacked, columns, width, height };
      }
    }
  }
  const tallest = Math.min(TALLEST_TILE, shape === 1 ? best.width * 1.2 : best.width);
  const height = Math.max(SMALLEST_TILE, Math.min(best.height, tallest));
  return { ...best, height, width: Math.min(best.width, Math.floor(height * shape * 1.3)) };
}

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  root = make("div", "table");

  /**
   * @param {boolean[]} isAnswer for each tile, whether it lies in the second half
   * @param {number} shape the width over the height that suits its faces
   * @param {(index: number) => void} press
   */
  constructor(isAnswer, shape, press) {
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
      const board = { groups: groups.length, tiles: halves[0].length, shape };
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
