// The first state, and what follows from any state.
import { FIRST_PROBLEM } from "./check/work.js";
import { editedGrids } from "./edit.js";
import { toLink } from "./link.js";

// Up to here a search is quick enough to start unasked, and to prove the fewest moves as well.
export const FEW_MOVES = 10;
export const MOST_MOVES = 1000;
/** The least size of a cell, in pixels. */
export const ZOOMS = [7, 14, 25, 38];
const READABLE_ZOOM = 2;

/** @type {(reading: Reading, generated: boolean, lastGrids: Rows[]) => Sheet} */
export const sheetOf = (reading, generated, lastGrids) => ({
  ...reading,
  generated,
  chosen: 0,
  edits: {},
  lastGrids,
});

/**
 * @param {Record<Kind, Reading>} starters
 * @param {Pick<State, "language" | "theme" | "painting">} preferences
 * @returns {State}
 */
export function firstState(starters, preferences) {
  /** @type {(kind: Kind) => Desk} */
  const desk = (kind) => ({
    sheet: sheetOf(starters[kind], true, starters[kind].cases[0].grids),
    past: [],
    future: [],
    shelf: [],
    burst: null,
    zoom: READABLE_ZOOM,
  });
  return {
    ...preferences,
    kind: "2048",
    desks: { 2048: desk("2048"), fit: desk("fit") },
    notice: null,
    opened: { address: "", link: "" },
    playing: false,
    moves: "5",
    unlimited: false,
    cursor: [0, 0],
    draft: null,
    refusal: null,
    answer: null,
    bests: [],
    game: null,
    rotate: true,
    flip: false,
    pointed: null,
    fitCursors: [
      [0, 0],
      [0, 0],
    ],
    ink: null,
    checking: false,
    problems: null,
    problem: FIRST_PROBLEM,
    works: {},
    check: null,
    reports: {},
    trials: {},
  };
}

/** @type {(state: State) => Sheet} */
export const sheetIn = (state) => state.desks[state.kind].sheet;

/** @type {(kind: Kind) => Kind} */
export const otherKind = (kind) => (kind === "fit" ? "2048" : "fit");

/** @param {Sheet} sheet */
export const hasPuzzle = (sheet) => sheet.cases.length > 0 && !sheet.misplaced;

/** @param {Sheet} sheet */
export const gridsOf = (sheet) =>
  hasPuzzle(sheet)
    ? editedGrids(sheet.cases[sheet.chosen].grids, sheet.edits[sheet.chosen])
    : sheet.lastGrids;

/** Editing its grids would have to drop the user's text. @param {Sheet} sheet */
export const isAtFault = (sheet) => !hasPuzzle(sheet) && sheet.text.trim() !== "";

/** A stated answer is for the case as it was written. @param {Sheet} sheet */
export const statedIn = (sheet) =>
  sheet.edits[sheet.chosen] ? null : (sheet.cases[sheet.chosen]?.stated ?? null);

/** @type {(cell: Cell, rows: Rows) => Cell} */
export const within = ([row, column], rows) => [
  Math.max(0, Math.min(row, rows.length - 1)),
  Math.max(0, Math.min(column, rows[0].length - 1)),
];

/** @param {State} state */
export function movesOf({ moves, unlimited }) {
  if (unlimited) return Infinity;
  return /^\d+$/.test(moves) && Number(moves) <= MOST_MOVES ? Number(moves) : null;
}

/** Null while any input is at fault. @param {State} state @returns {Puzzle | null} */
export function puzzleOf(state) {
  const { kind, rotate, flip } = state;
  const [grids, moves] = [gridsOf(sheetIn(state)), movesOf(state)];
  if (!hasPuzzle(sheetIn(state))) return null;
  if (kind === "fit") return { kind, grids, rotate, flip };
  return moves === null ? null : { kind, grids, moves };
}

/** Empty if there is no puzzle. @param {State} state */
export function linkOf(state) {
  const puzzle = puzzleOf(state);
  return puzzle ? toLink(puzzle) : "";
}

export const CHECK_ADDRESS = "#check";

/** It never holds a program. @param {State} state */
export const addressOf = (state) => (state.checking ? CHECK_ADDRESS : linkOf(state));

/** @param {State} state @returns {Answer} */
export function answerOf(state) {
  const key = `${linkOf(state)} ${statedIn(sheetIn(state))}`;
  if (state.answer?.key === key) return state.answer;
  const best = state.bests.find((one) => one.key === key);
  if (best) return best;
  const puzzle = puzzleOf(state);
  const phase = puzzle?.kind === "2048" && puzzle.moves <= FEW_MOVES ? "running" : "idle";
  return { key, phase, solution: null, seconds: 0, step: 0, autoplay: false };
}

/** @param {State} state @returns {Game} */
export function gameOf(state) {
  const key = linkOf(state);
  return state.game?.key === key ? state.game : { key, played: "", plans: {}, hinting: false };
}

/** The moves that the board is shown after. @param {State} state */
export function movesShown(state) {
  if (state.playing) return gameOf(state).played;
  const { solution, step } = answerOf(state);
  return solution?.moves.slice(0, step) ?? "";
}
