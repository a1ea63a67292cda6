// The fit view: two grids to paint, and the matching between them. Side 0 is the board.
import { ARROW_KEYS, element, input, isTouchOnly, onClicks, setPressed, setText } from "../dom.js";
import { ZOOMS, gridsOf, hasPuzzle, sheetIn, statedIn, within } from "../state.js";
import { say, worded } from "../words.js";
import { Grid, beside, isCrowded } from "./grid.js";

/** @type {(matching: Matching, shape: Shape, side: number) => string} */
function explain(matching, { cells, status, label, turns, flipped, other }, side) {
  if (status === "placed") {
    const steps = [flipped && say("is_mirrored"), turns && say("is_turned", 90 * turns)].filter(
      Boolean,
    );
    return say("placed", label ?? "", cells.length, steps.join(", ") || say("as_it_is"));
  }
  const what = say(side ? "spare_piece" : "empty_hole", cells.length);
  const none = say(side ? "no_such_hole" : "no_such_piece");
  if (status === "taken") return `${what} ${say(side ? "hole_taken" : "piece_taken")}`;
  if (status === "no_such_shape") return `${what} ${none}`;
  // Another rule would not help it to a partner that is in use.
  const isFree = matching.sides[1 - side][other].status !== "placed";
  return isFree
    ? `${what} ${say(status)}`
    : `${what} ${none} ${say(side ? "near_hole_taken" : "near_piece_taken")}`;
}

/** @param {import("../store.js").Store} store @param {Grid} grid @param {number} side */
function listen(store, grid, side) {
  const { root } = grid;
  /** @param {Cell} cell */
  function toggle(cell) {
    store.send("strokeStarted", { side, cell });
    store.send("strokeEnded");
  }
  // A finger acts only by a whole tap, so that it can scroll and pinch anywhere.
  let touched = false;
  root.onclick = (event) => {
    const cell = grid.cellUnder(event);
    if (!touched || !cell) return;
    if (store.state.painting) toggle(cell);
    else store.send("fitCursorMoved", { side, cell });
  };
  root.onpointerdown = (event) => {
    const cell = grid.cellUnder(event);
    touched = event.pointerType === "touch";
    if (touched || !cell || event.button !== 0) return;
    root.setPointerCapture(event.pointerId);
    store.send(store.state.painting ? "strokeStarted" : "fitCursorMoved", { side, cell });
  };
  root.onpointermove = (event) => {
    const { pointed, ink } = store.state;
    const cell = event.pointerType === "touch" ? null : grid.cellUnder(event);
    if (!cell || (pointed?.side === side && String(pointed.cell) === String(cell))) return;
    store.send(ink === null ? "pointedAt" : "strokeContinued", { side, cell });
  };
  root.onpointerup = root.onpointercancel = () =>
    void (store.state.ink !== null && store.send("strokeEnded"));
  root.onfocus = () => {
    if (root.matches(":focus-visible"))
      store.send("fitCursorMoved", { side, cell: store.state.fitCursors[side] });
  };
  root.onkeydown = (event) => {
    const move = ARROW_KEYS[event.key];
    const cell = store.state.fitCursors[side];
    if (event.altKey || event.metaKey || !(move || event.key === " " || event.key === "Enter"))
      return;
    event.preventDefault();
    if (move) store.send("fitCursorMoved", { side, cell: beside(cell, move) });
    else toggle(cell);
    grid.revealCursor();
  };
}

/** @type {(cell: HTMLElement, text: string, colour?: string) => void} */
function drawCell(cell, text, colour) {
  // A label has one colour, so most cells need no change.
  if (cell.textContent === text) return;
  cell.textContent = text;
  cell.style.background = colour ?? "";
  cell.classList.toggle("unplaced", text !== "" && !colour);
}

/**
 * @param {import("../store.js").Store} store
 * @param {import("../engine.js").Engine} engine
 * @returns {import("../store.js").Draw}
 */
export function fitView(store, engine) {
  const views = [new Grid(element("holes")), new Grid(element("pieces"))];
  views.forEach((grid, side) => listen(store, grid, side));
  onClicks({
    "tool-paint": () => store.send("toolChosen", true),
    "tool-point": () => store.send("toolChosen", false),
  });
  for (const rule of /** @type {const} */ (["rotate", "flip"]))
    input(rule).onchange = () => store.send("ruleSet", rule, input(rule).checked);

  /** What the cells were last drawn from, since most events only move the pointer. @type {unknown[]} */
  let drawnFrom = [];
  /** @type {Matching | null} */
  let matching = null;
  /** @type {Map<HTMLElement, Shape>} */
  const shapes = new Map();
  /** @type {HTMLElement[]} */
  let marked = [];

  /** @param {Rows[]} grids @param {boolean} keepsLabels */
  function drawCells(grids, keepsLabels) {
    shapes.clear();
    views.forEach((grid, side) => {
      for (const shape of matching?.sides[side] ?? []) {
        for (const cell of shape.cells) shapes.set(grid.at(cell), shape);
      }
      grids[side].forEach((row, r) =>
        row.forEach((value, c) => {
          const cell = grid.at([r, c]);
          const shape = shapes.get(cell);
          if (value !== side) drawCell(cell, "");
          else if (!keepsLabels || !cell.textContent)
            drawCell(cell, shape?.label ?? "○×"[side], shape?.colour);
        }),
      );
    });
  }

  /** @param {Spot | null} spot */
  function markPointed(spot) {
    for (const cell of marked) cell.classList.remove("pointed", "nearly");
    const shape = spot && shapes.get(views[spot.side].cells[spot.cell[0]]?.[spot.cell[1]]);
    marked = [];
    if (!spot || !shape || !matching) return null;
    const other = matching.sides[1 - spot.side][shape.other]?.cells ?? [];
    const others = other.map((cell) => views[1 - spot.side].at(cell));
    marked = [...shape.cells.map((cell) => views[spot.side].at(cell)), ...others];
    for (const cell of marked) cell.classList.add("pointed");
    if (!shape.label) for (const cell of others) cell.classList.add("nearly");
    if (others.length > 0 && store.state.ink === null) views[1 - spot.side].scrollTo(others[0]);
    return explain(matching, shape, spot.side);
  }

  return (state) => {
    if (state.kind !== "fit") return;
    const { rotate, flip, painting } = state;
    const sheet = sheetIn(state);
    const grids = gridsOf(sheet);
    // Every label may change with one cell, so a large grid is matched when the stroke ends.
    const waits = state.ink !== null && grids.some(isCrowded);
    views.forEach((grid, side) => {
      grid.layOut(grids[side], ZOOMS[state.desks.fit.zoom]);
      grid.showCursor(within(state.fitCursors[side], grids[side]));
      if (grid.root.inert === hasPuzzle(sheet)) grid.root.inert = !hasPuzzle(sheet);
    });
    const from = [sheet, rotate, flip, waits];
    if (from.some((part, index) => part !== drawnFrom[index])) {
      drawnFrom = from;
      matching =
        hasPuzzle(sheet) && !waits
          ? engine.match({ kind: "fit", grids, rotate, flip }, statedIn(sheet))
          : null;
      drawCells(grids, waits);
    }
    input("rotate").checked = rotate;
    input("flip").checked = flip;
    setPressed("tool-paint", painting);
    setPressed("tool-point", !painting);
    setText("filled", matching?.filled ?? "–");
    setText(
      "leftovers",
      matching ? say("leftovers", matching.emptyHoles, matching.sparePieces) : "\u00a0",
    );
    const how = isTouchOnly()
      ? say(painting ? "paint_help_touch" : "point_help_touch")
      : say(painting ? "paint_help" : "point_help");
    const help = hasPuzzle(sheet) ? how : say("no_puzzle");
    setText("explanation", markPointed(state.pointed) ?? help);
    setText("stated", matching?.remark ? worded(matching.remark) : "");
  };
}
