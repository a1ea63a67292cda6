// A grid of elements with a cursor that the arrow keys move.
import { ARROW_KEYS, element } from "./dom.js";

const CROWDED_SIDE = 13;

export class Grid {
  /** @type {HTMLElement[][]} */
  cells = [];
  /** @type {Cell} */
  cursor = [0, 0];
  followsArrows = true;
  onCursor = () => {};

  /** @param {string} id */
  constructor(id) {
    this.root = element(id);
    this.root.tabIndex = 0;
    this.root.setAttribute("role", "grid");
    this.root.addEventListener("keydown", (event) => {
      const move = ARROW_KEYS[event.key];
      if (!move || !this.followsArrows || event.altKey || event.metaKey) return;
      event.preventDefault();
      const [down, right] = { L: [0, -1], R: [0, 1], U: [-1, 0], D: [1, 0] }[move];
      this.moveCursor([this.cursor[0] + down, this.cursor[1] + right]);
      this.at(this.cursor).scrollIntoView({ block: "nearest", inline: "nearest" });
    });
  }

  get crowded() {
    return this.root.classList.contains("crowded");
  }

  /** @param {Cell} cell */
  at([row, column]) {
    return this.cells[row][column];
  }

  /** Makes an element for each cell, unless the size is the same. @param {Rows} rows */
  resize(rows) {
    if (this.cells.length === rows.length && this.cells[0].length === rows[0].length) return;
    const make = (/** @type {string} */ role) => {
      const made = document.createElement("div");
      made.setAttribute("role", role);
      return made;
    };
    this.root.replaceChildren();
    this.cells = rows.map((row) => {
      const line = this.root.appendChild(make("row"));
      return row.map(() => line.appendChild(make("gridcell")));
    });
    this.root.style.setProperty("--rows", String(rows.length));
    this.root.style.setProperty("--columns", String(rows[0].length));
    this.root.classList.toggle("crowded", Math.max(rows.length, rows[0].length) >= CROWDED_SIDE);
    this.cursor = [0, 0];
    this.#markCursor(true);
  }

  /** @param {Cell} cell */
  moveCursor(cell) {
    if (!this.cells[cell[0]]?.[cell[1]]) return;
    this.#markCursor(false);
    this.cursor = cell;
    this.#markCursor(true);
    this.onCursor();
  }

  /** @param {PointerEvent} event @returns {Cell | null} */
  cellUnder({ clientX, clientY }) {
    const { left, top, width, height } = this.cells[0][0].getBoundingClientRect();
    const [row, column] = [
      Math.floor((clientY - top) / height),
      Math.floor((clientX - left) / width),
    ];
    return this.cells[row]?.[column] ? [row, column] : null;
  }

  /** @param {boolean} marked */
  #markCursor(marked) {
    const cell = this.at(this.cursor);
    cell.classList.toggle("cursor", marked);
    cell.id = marked ? `${this.root.id}-${this.cursor.join("-")}` : "";
    this.root.setAttribute("aria-activedescendant", cell.id);
  }
}
