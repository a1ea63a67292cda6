// The fit view: two grids to paint, and the matching between them. Side 0 is the board.
import { element, input, onClicks, setPressed, setText } from "./dom.js";
import { Grid } from "./grid.js";
import { say } from "./words.js";

/** For a hole, and for a piece. */
const WHY_UNPLACED = /** @type {const} */ ({
  taken: ["piece_taken", "hole_taken"],
  needs_turn: ["needs_turn", "needs_turn"],
  needs_flip: ["needs_flip", "needs_flip"],
  needs_both: ["needs_both", "needs_both"],
  no_such_shape: ["no_such_piece", "no_such_hole"],
});

export class FitView {
  #grids = [new Grid("holes"), new Grid("pieces")];
  /** @type {Matching} */
  #matching = { filled: 0, emptyHoles: 0, sparePieces: 0, sides: [[], []] };
  /** @type {Map<HTMLElement, Shape>} */
  #shapes = new Map();
  /** @type {{side: number, cell: Cell} | null} */
  #pointer = null;
  /** What the stroke under way paints. @type {number | null} */
  #ink = null;
  #painting = matchMedia("(hover: hover)").matches;

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {FitPuzzle} puzzle
   * @param {() => void} onEdit
   */
  constructor(engine, puzzle, onEdit) {
    this.engine = engine;
    this.puzzle = puzzle;
    this.onEdit = onEdit;
    onClicks({ "tool-paint": () => this.#setTool(true), "tool-point": () => this.#setTool(false) });
    for (const rule of /** @type {const} */ (["rotate", "flip"])) {
      input(rule).onchange = () => {
        this.puzzle[rule] = input(rule).checked;
        onEdit();
      };
    }
    this.#grids.forEach((grid, side) => this.#listen(grid, side));
    this.#setTool(this.#painting);
  }

  open() {
    element("view-fit").hidden = false;
    input("rotate").checked = this.puzzle.rotate;
    input("flip").checked = this.puzzle.flip;
    this.#matching = this.engine.match(this.puzzle);
    this.#shapes.clear();
    this.#grids.forEach((grid, side) => this.#draw(grid, side));
    this.render();
  }

  close() {
    this.#pointer = null;
  }

  render() {
    setText("filled", this.#matching.filled);
    setText("leftovers", say("leftovers", this.#matching.emptyHoles, this.#matching.sparePieces));
    for (const cell of document.querySelectorAll(".pointed"))
      cell.classList.remove("pointed", "nearly");
    const { side, cell } = this.#pointer ?? { side: 0, cell: [-1, -1] };
    const shape = this.#shapes.get(this.#grids[side].cells[cell[0]]?.[cell[1]]);
    for (const { root } of this.#grids)
      root.classList.toggle("pointing", !!shape && this.#ink === null);
    setText(
      "explanation",
      shape ? this.#explain(shape, side) : say(this.#painting ? "paint_help" : "point_help"),
    );
    if (!shape) return;
    for (const own of shape.cells) this.#grids[side].at(own).classList.add("pointed");
    for (const other of this.#matching.sides[1 - side][shape.other]?.cells ?? []) {
      this.#grids[1 - side].at(other).classList.add("pointed", ...(shape.label ? [] : ["nearly"]));
    }
  }

  /** @param {Shape} shape @param {number} side */
  #explain({ cells, status, label, turns, flipped }, side) {
    if (status !== "placed")
      return `${say(side ? "spare_piece" : "empty_hole", cells.length)} ${say(WHY_UNPLACED[status][side])}`;
    const steps = [flipped && say("is_mirrored"), turns && say("is_turned", 90 * turns)].filter(
      Boolean,
    );
    return say("placed", label ?? "", cells.length, steps.join(", ") || say("as_it_is"));
  }

  /** @param {Grid} grid @param {number} side */
  #draw(grid, side) {
    grid.resize(this.puzzle.grids[side]);
    for (const shape of this.#matching.sides[side]) {
      for (const cell of shape.cells) this.#shapes.set(grid.at(cell), shape);
    }
    for (const cell of grid.cells.flat()) {
      const shape = this.#shapes.get(cell);
      const text = shape ? (shape.label ?? "○×"[side]) : "";
      // A label has one colour, so most cells need no change.
      if (cell.textContent === text) continue;
      cell.textContent = text;
      cell.style.background = shape?.colour ?? "";
      cell.classList.toggle("shape", !!shape);
      cell.classList.toggle("unplaced", !!shape && !shape.label);
    }
  }

  /** @param {boolean} painting */
  #setTool(painting) {
    this.#painting = painting;
    setPressed("tool-paint", painting);
    setPressed("tool-point", !painting);
    for (const { root } of this.#grids) root.classList.toggle("grabs-touch", painting);
    this.render();
  }

  /** @param {number} side @param {Cell | null} cell */
  #pointAt(side, cell) {
    const from = this.#pointer?.cell ?? cell;
    this.#pointer = cell && { side, cell };
    if (this.#ink === null || !cell || !from) return this.render();
    // A quick stroke skips cells, so the line between its points is painted.
    const steps = Math.max(1, Math.abs(cell[0] - from[0]), Math.abs(cell[1] - from[1]));
    const rows = this.puzzle.grids[side];
    let changed = false;
    for (let step = 1; step <= steps; step++) {
      const [row, column] = from.map((start, axis) =>
        Math.round(start + ((cell[axis] - start) * step) / steps),
      );
      changed ||= rows[row][column] !== this.#ink;
      rows[row][column] = this.#ink;
    }
    if (changed) this.onEdit();
  }

  /** @param {number} side @param {Cell} cell @param {boolean} paints */
  #press(side, cell, paints) {
    this.#grids[side].moveCursor(cell);
    if (paints) this.#ink = 1 - this.puzzle.grids[side][cell[0]][cell[1]];
    this.#pointAt(side, cell);
  }

  /** @param {Grid} grid @param {number} side */
  #listen(grid, side) {
    const { root } = grid;
    const lift = () => {
      this.#ink = null;
      this.render();
    };
    grid.onCursor = () => this.#pointAt(side, grid.cursor);
    root.onfocus = () => void (root.matches(":focus-visible") && grid.onCursor());
    root.onpointerdown = (event) => {
      const cell = grid.cellUnder(event);
      if (!cell || event.button !== 0) return;
      root.setPointerCapture(event.pointerId);
      this.#press(side, cell, this.#painting);
    };
    root.onpointermove = (event) => this.#pointAt(side, grid.cellUnder(event));
    root.onpointerup = root.onpointercancel = lift;
    root.onpointerleave = (event) =>
      void (event.pointerType === "mouse" && this.#pointAt(side, null));
    root.onkeydown = (event) => {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      this.#press(side, grid.cursor, true);
      lift();
    };
  }
}
