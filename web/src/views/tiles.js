// Draws a 2048 board, and slides its tiles.
import { Grid } from "./grid.js";

const SLIDE_MS = 170;
const MOST_TILES_TO_ANIMATE = 900;

/** @type {(tile: number, crowded: boolean) => string} */
function label(tile, crowded) {
  if (tile < (crowded ? 1024 : 2 ** 20)) return String(tile);
  const thousands = Math.floor(Math.round(Math.log2(tile)) / 10);
  return tile / 1024 ** thousands + "kMGTP"[thousands - 1];
}

export class Tiles extends Grid {
  #drawings = 0;
  /** @type {{board: Rows, moves: string} | null} */
  #shown = null;

  /** @param {HTMLElement} root @param {import("../engine.js").Engine} engine */
  constructor(root, engine) {
    super(root);
    this.engine = engine;
  }

  /** Shows the board after the moves. The last one slides, if it has just been made. @param {Rows} board @param {string} moves */
  show(board, moves) {
    const before = this.#shown;
    if (before?.board === board && before.moves === moves) return;
    this.#shown = { board, moves };
    this.#draw(
      this.engine.play(board, moves),
      before?.board === board && before.moves === moves.slice(0, -1),
    );
  }

  /** @param {Frame} frame @param {boolean} slides */
  async #draw({ board, travels }, slides) {
    const drawing = ++this.#drawings;
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const animated = slides && !calm && travels.length <= MOST_TILES_TO_ANIMATE;
    if (animated) await this.#slide(travels);
    if (drawing !== this.#drawings) return;
    this.#clear();
    board.forEach((row, r) => row.forEach((tile, c) => tile && this.#add([r, c], tile)));
    for (const { to } of travels.filter((travel) => travel.merges)) {
      const tile = this.at(to).children[0];
      tile.classList.add("merged");
      if (animated) tile.animate({ scale: [1, 1.12, 1] }, SLIDE_MS);
    }
  }

  /** @param {Frame["travels"]} travels */
  async #slide(travels) {
    this.#clear();
    const size = this.cells[0][0].getBoundingClientRect().width;
    for (const { from, to, tile } of travels) {
      const start = `${(from[1] - to[1]) * size}px ${(from[0] - to[0]) * size}px`;
      this.#add(to, tile).animate(
        { translate: [start, "0 0"] },
        { duration: SLIDE_MS, easing: "ease-out" },
      );
    }
    await new Promise((resolve) => setTimeout(resolve, SLIDE_MS));
  }

  #clear() {
    for (const cell of this.cells.flat()) cell.replaceChildren();
  }

  /** @param {Cell} cell @param {number} value */
  #add(cell, value) {
    const { fill, dark } = this.engine.tileColours[Math.round(Math.log2(value))];
    const tile = this.at(cell).appendChild(document.createElement("span"));
    tile.className = dark ? "tile dark" : "tile";
    tile.textContent = label(value, this.root.classList.contains("crowded"));
    tile.title = String(value);
    tile.style.cssText = `background: ${fill}; --length: ${tile.textContent.length}`;
    return tile;
  }
}
