// Pointing at and painting the fit grids. Side 0 is the board.
import { gridsOf, sheetIn, within } from "../state.js";
import { withCells, withDesk } from "./desk.js";

/** @type {(state: State, rule: "rotate" | "flip", allowed: boolean) => State} */
export const ruleSet = (state, rule, allowed) => ({ ...state, [rule]: allowed });

/** @type {(state: State, painting: boolean) => State} */
export const toolChosen = (state, painting) => ({ ...state, painting });

/** @type {(state: State, pointed: Spot | null) => State} */
export const pointedAt = (state, pointed) => ({ ...state, pointed });

/** @type {(state: State, spot: Spot) => State} */
export function fitCursorMoved(state, { side, cell }) {
  const inside = within(cell, gridsOf(sheetIn(state))[side]);
  const fitCursors = state.fitCursors.map((other, index) => (index === side ? inside : other));
  return { ...state, fitCursors, pointed: { side, cell: inside } };
}

/** @type {(state: State, spot: Spot) => State} */
export function strokeStarted(state, spot) {
  const moved = withDesk(fitCursorMoved(state, spot), { burst: null });
  const [row, column] = moved.fitCursors[spot.side];
  const ink = 1 - gridsOf(sheetIn(state))[spot.side][row][column];
  return withCells({ ...moved, ink }, spot.side, [[row, column]], ink, "stroke");
}

/** A quick stroke skips cells, so the line between its points is painted. @type {(state: State, spot: Spot) => State} */
export function strokeContinued(state, spot) {
  const [from, to] = [state.pointed?.cell ?? spot.cell, spot.cell];
  const steps = Math.max(1, Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  /** @type {(axis: number, step: number) => number} */
  const along = (axis, step) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  /** @type {Cell[]} */
  const cells = Array.from({ length: steps }, (_, i) => [along(0, i + 1), along(1, i + 1)]);
  return withCells(pointedAt(state, spot), spot.side, cells, state.ink ?? 0, "stroke");
}

/** @type {(state: State) => State} */
export const strokeEnded = (state) => ({ ...state, ink: null });
