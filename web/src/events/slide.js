// Editing, solving and playing a 2048 board.
import { FEW_MOVES, answerOf, gameOf, gridsOf, movesOf, sheetIn, within } from "../state.js";
import { withCells } from "./desk.js";

const MOST_BESTS = 8;

/** @type {(state: State, change: Partial<Answer>) => State} */
const withAnswer = (state, change) => ({ ...state, answer: { ...answerOf(state), ...change } });

/** @type {(state: State) => State} */
function withBestKept(state) {
  /** @type {Answer} */
  const best = { ...answerOf(state), phase: "ended", step: 0, autoplay: false };
  const others = state.bests.filter(({ key }) => key !== best.key);
  return best.solution ? { ...state, bests: [...others, best].slice(-MOST_BESTS) } : state;
}

/** @type {(state: State, change: Partial<Game>) => State} */
const withGame = (state, change) => ({ ...state, game: { ...gameOf(state), ...change } });

/** @type {(state: State, playing: boolean) => State} */
export const modeChosen = (state, playing) => ({ ...state, playing });

/** @type {(state: State, moves: string) => State} */
export const movesTyped = (state, moves) => ({ ...state, moves });

/** @type {(state: State, unlimited: boolean) => State} */
export const unlimitedSet = (state, unlimited) => ({ ...state, unlimited });

/** Only the first board can be edited, so the answer goes back to it. @type {(state: State, cell: Cell) => State} */
export const cellPicked = (state, cell) => ({
  ...stepShown(state, 0),
  cursor: within(cell, gridsOf(sheetIn(state))[0]),
});

/** @type {(state: State, draft: string | null) => State} */
export const draftTyped = (state, draft) => ({ ...stepShown(state, 0), draft, refusal: null });

/** @type {(state: State, refusal: Wording) => State} */
export const draftRefused = (state, refusal) => ({ ...state, draft: null, refusal });

/** @type {(state: State, tile: number) => State} */
export const tileSet = (state, tile) =>
  withCells(draftTyped(state, null), 0, [within(state.cursor, gridsOf(sheetIn(state))[0])], tile);

/** @type {(state: State) => State} */
export const searchStarted = (state) =>
  withAnswer(state, { phase: "running", solution: null, step: 0, autoplay: false });

/** @type {(state: State) => State} */
export function searchStopped(state) {
  const best = state.bests.find(({ key }) => key === answerOf(state).key);
  const { solution } = answerOf(state);
  return best && !solution
    ? { ...state, answer: best }
    : withBestKept(withAnswer(state, { phase: "ended" }));
}

/** @type {(state: State, solution: Solution, seconds: number, done: boolean) => State} */
export function searchReported(state, found, seconds, done) {
  const best = state.bests.find(({ key }) => key === answerOf(state).key)?.solution;
  // A search that starts again takes a while to get as far.
  const { largest, moves, shortest } = best && best.largest > found.largest ? best : found;
  const bound = Math.min(found.bound, best?.bound ?? Infinity);
  const solution = { ...found, largest, moves, shortest, bound };
  const next = withAnswer(state, { solution, seconds, phase: done ? "ended" : "running" });
  return best || (movesOf(state) ?? 0) > FEW_MOVES ? withBestKept(next) : next;
}

/** @type {(state: State, step: number, autoplay?: boolean) => State} */
export function stepShown(state, step, autoplay = false) {
  const last = answerOf(state).solution?.moves.length ?? 0;
  return withAnswer(state, {
    step: Math.max(0, Math.min(step, last)),
    autoplay: autoplay && step < last,
  });
}

/** @type {(state: State) => State} */
export function autoplayToggled(state) {
  const { step, autoplay, solution } = answerOf(state);
  if (autoplay) return stepShown(state, step);
  return stepShown(state, step === solution?.moves.length ? 0 : step + 1, true);
}

/** The move is legal, and changes the board. @type {(state: State, move: Move) => State} */
export function movePlayed(state, move) {
  const { played, plans } = gameOf(state);
  const plan = plans[played];
  // Keeping a plan that is being followed stops hints from going round in circles.
  const followed = plan?.moves[0] === move && {
    [played + move]: { ...plan, moves: plan.moves.slice(1) },
  };
  return withGame(state, {
    played: played + move,
    plans: { ...plans, ...followed },
    hinting: false,
  });
}

/** @type {(state: State, count: number) => State} */
export const movesTakenBack = (state, count) =>
  withGame(state, { played: gameOf(state).played.slice(0, -count), hinting: false });

/** @type {(state: State) => State} */
export const hintAsked = (state) => withGame(state, { hinting: true });

/** @type {(state: State, played: string, plan: Solution) => State} */
export const planFound = (state, played, plan) =>
  withGame(state, { plans: { ...gameOf(state).plans, [played]: plan } });
