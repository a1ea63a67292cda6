// A grid of elements, with a cursor.

const CROWDED_SIDE = 13;

/** @param {Rows} rows */
export const isCrowded = (rows) => Math.max(rows.length, rows[0].length) >= CROWDED_SIDE;

/** @type {(cell: Cell, move: Move) => Cell} */
export function beside([row, column], move) {
  const [down, right] = { L: [0, -1], R: [0, 1], U: [-1, 0], D: [1, 0] }[move];
  return [row + down, column + right];
}

export class Grid {
  /** @type {HTMLElement[][]} */
  cells = [];
  /** @type {HTMLElement | null} */
  #cursor = null;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.tabIndex = 0;
    root.setAttribute("role", "grid");
  }

  /** @param {Cell} cell */
  at([row, column]) {
    return this.cells[row][column];
  }

  /**
   * Makes an element for each cell, unless the size is the same.
   * @param {Rows} rows
   * @param {number} zoomed The least size of a cell in a crowded grid, in pixels.
   */
  layOut(rows, zoomed) {
    const least = `${isCrowded(rows) ? zoomed : 17}px`;
    if (this.root.style.getPropertyValue("--least") !== least) {
      this.root.style.setProperty("--least", least);
      this.root.classList.toggle("overview", isCrowded(rows) && zoomed < 20);
    }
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
    this.root.classList.toggle("crowded", isCrowded(rows));
  }

  /** @param {Cell} cell */
  showCursor(cell) {
    if (this.#cursor === this.at(cell)) return;
    this.#cursor?.classList.remove("cursor");
    this.#cursor?.removeAttribute("id");
    this.#cursor = this.at(cell);
    this.#cursor.classList.add("cursor");
    this.#cursor.id = `${this.root.id}-${cell.join("-")}`;
    this.root.setAttribute("aria-activedescendant", this.#cursor.id);
  }

  /** Scrolls the grid alone, never the page. @param {HTMLElement} cell */
  scrollTo(cell) {
    const scroller = this.root.parentElement;
    if (!scroller) return;
    const [view, box] = [scroller.getBoundingClientRect(), cell.getBoundingClientRect()];
    if (box.left < view.left || box.right > view.right)
      scroller.scrollLeft += box.left - view.left - view.width / 2;
    if (box.top < view.top || box.bottom > view.bottom)
      scroller.scrollTop += box.top - view.top - view.height / 2;
  }

  revealCursor() {
    this.#cursor?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {MouseEvent} event @returns {Cell | null} */
  cellUnder({ clientX, clientY }) {
    const { left, top, height } = this.root.children[0].getBoundingClientRect();
    const [row, column] = [
      Math.floor((clientY - top) / height),
      Math.floor((clientX - left) / height),
    ];
    return this.cells[row]?.[column] ? [row, column] : null;
  }
}
