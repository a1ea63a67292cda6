// Changes to a puzzle's text and grids, and undoing them.
import { followingCases } from "../edit.js";
import { makeRows } from "../examples.js";
import { ZOOMS, gridsOf, hasPuzzle, isAtFault, otherKind, sheetIn, sheetOf } from "../state.js";
import { written } from "../text.js";

const MOST_UNDOS = 200;

/** @type {(state: State, change: Partial<Desk>) => State} */
export const withDesk = (state, change) => ({
  ...state,
  draft: null,
  refusal: null,
  desks: { ...state.desks, [state.kind]: { ...state.desks[state.kind], ...change } },
});

/** @type {(state: State, sheet: Sheet, burst?: Desk["burst"]) => State} */
export function withSheet(state, sheet, burst = null) {
  const desk = state.desks[state.kind];
  const past = burst && burst === desk.burst ? desk.past : [...desk.past, desk.sheet];
  return withDesk(state, { sheet, burst, past: past.slice(-MOST_UNDOS), future: [] });
}

/** @type {(state: State, grids: Rows[]) => State} */
export const withNewPuzzle = (state, grids) =>
  withSheet({ ...state, pointed: null }, sheetOf(written(state.kind, grids), true, grids));

/** @type {(state: State, grids: Rows[], burst?: Desk["burst"]) => State} */
export function withGrids(state, grids, burst) {
  const sheet = sheetIn(state);
  if (isAtFault(sheet)) return state;
  const edited =
    sheet.generated || !hasPuzzle(sheet)
      ? sheetOf(written(state.kind, grids), true, grids)
      : {
          ...sheet,
          edits: {
            ...sheet.edits,
            [sheet.chosen]: {
              from: sheet.cases[sheet.chosen].grids,
              to: grids,
              cases: sheet.cases.length,
            },
          },
        };
  return withSheet(state, edited, burst);
}

/** @type {(state: State, side: number, cells: Cell[], value: number, burst?: Desk["burst"]) => State} */
export function withCells(state, side, cells, value, burst) {
  const grids = [...gridsOf(sheetIn(state))];
  const changed = cells.filter(([row, column]) => grids[side][row][column] !== value);
  if (changed.length === 0 || !hasPuzzle(sheetIn(state))) return state;
  grids[side] = grids[side].map((row) => [...row]);
  for (const [row, column] of changed) grids[side][row][column] = value;
  return withGrids(state, grids, burst);
}

/** @type {(state: State, side: number) => number} */
const emptyCell = (state, side) => (state.kind === "fit" && side === 0 ? 1 : 0);

/** @type {(state: State, reading: Reading) => State} */
export function textTyped(state, reading) {
  const before = sheetIn(state);
  const sheet = sheetOf(reading, false, gridsOf(before));
  // While the text is at fault it has no cases, and the choice and the edits wait.
  const chosen = before.chosen < (reading.cases.length || Infinity) ? before.chosen : 0;
  const edits = reading.text.trim() ? followingCases(before.edits, reading.cases) : {};
  return withSheet({ ...state, pointed: null }, { ...sheet, chosen, edits }, "typing");
}

/** @type {(state: State, reading: Reading) => State} */
export const textPasted = (state, reading) =>
  withSheet({ ...state, pointed: null }, sheetOf(reading, false, gridsOf(sheetIn(state))));

/** The text moves to the other tab, and this one gets back what it had. @type {(state: State, reading: Reading) => State} */
export const offerTaken = (state, reading) =>
  textPasted({ ...undone(state), kind: otherKind(state.kind) }, reading);

/** @type {(state: State) => State} */
export const offerDeclined = (state) =>
  withDesk(state, { sheet: { ...sheetIn(state), misplaced: false } });

/** @type {(state: State, chosen: number) => State} */
export const caseChosen = (state, chosen) =>
  withDesk({ ...state, pointed: null }, { sheet: { ...sheetIn(state), chosen }, burst: null });

/** @type {(state: State, grids: Rows[], moves?: number) => State} */
export const exampleChosen = (state, grids, moves) =>
  withNewPuzzle(moves ? { ...state, moves: String(moves), unlimited: false } : state, grids);

/** @type {(state: State, side: number, rows: number, columns: number) => State} */
export function resized(state, side, rows, columns) {
  const grids = [...gridsOf(sheetIn(state))];
  const old = grids[side];
  grids[side] = makeRows(rows, columns, (r, c) => old[r]?.[c] ?? emptyCell(state, side));
  return withGrids({ ...state, pointed: null }, grids);
}

/** @type {(state: State) => State} */
export const cleared = (state) =>
  withGrids(
    state,
    gridsOf(sheetIn(state)).map((rows, side) =>
      rows.map((row) => row.map(() => emptyCell(state, side))),
    ),
  );

/** @type {(state: State) => State} */
export function editsDropped(state) {
  const sheet = sheetIn(state);
  const edits = { ...sheet.edits };
  delete edits[sheet.chosen];
  return withSheet(state, { ...sheet, edits });
}

/** @type {(state: State) => State} */
export function undone(state) {
  const { sheet, past, future } = state.desks[state.kind];
  const earlier = past.at(-1);
  if (!earlier) return state;
  return withDesk(state, {
    sheet: earlier,
    past: past.slice(0, -1),
    future: [sheet, ...future],
    burst: null,
  });
}

/** @type {(state: State) => State} */
export function redone(state) {
  const { sheet, past, future } = state.desks[state.kind];
  if (future.length === 0) return state;
  return withDesk(state, {
    sheet: future[0],
    past: [...past, sheet],
    future: future.slice(1),
    burst: null,
  });
}

/** @type {(state: State, steps: number) => State} */
export const zoomed = (state, steps) =>
  withDesk(state, {
    zoom: Math.max(0, Math.min(ZOOMS.length - 1, state.desks[state.kind].zoom + steps)),
  });
