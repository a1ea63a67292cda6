// Tabs, preferences, notices, and what arrives from the address or an earlier visit.
import { addressOf, gridsOf, linkOf, sheetIn, sheetOf } from "../state.js";
import { withDesk, withNewPuzzle } from "./desk.js";

/** @type {(state: State, kind: Kind) => State} */
export const tabChosen = (state, kind) => ({ ...state, kind, checking: false });

/** @type {(state: State) => State} */
export const checkTabChosen = (state) => ({ ...state, checking: true });

/** @type {(state: State, language: Language) => State} */
export const languageChosen = (state, language) => ({ ...state, language });

/** @type {(state: State, theme: State["theme"]) => State} */
export const themeChosen = (state, theme) => ({ ...state, theme });

/** @type {(state: State, notice: State["notice"]) => State} */
export const noticeShown = (state, notice) => ({ ...state, notice });

/** @type {(state: State, address: string, notice?: State["notice"]) => State} */
export const addressKept = (state, address, notice = null) => ({
  ...state,
  notice,
  opened: { address, link: addressOf(state) },
});

/** No puzzle means the tab that checks. @type {(state: State, address: string, puzzle: Puzzle | null) => State} */
export const addressOpened = (state, address, puzzle) =>
  addressKept(puzzle ? withPuzzle(state, puzzle) : checkTabChosen(state), address);

/** @type {(state: State, puzzle: Puzzle) => State} */
export function withPuzzle(state, puzzle) {
  const next = tabChosen(state, puzzle.kind);
  if (puzzle.kind === "fit") {
    Object.assign(next, { rotate: puzzle.rotate, flip: puzzle.flip });
  } else {
    next.unlimited = !Number.isFinite(puzzle.moves);
    if (!next.unlimited) next.moves = String(puzzle.moves);
  }
  const isShown =
    linkOf(next) && JSON.stringify(gridsOf(sheetIn(next))) === JSON.stringify(puzzle.grids);
  return isShown ? next : withNewPuzzle(next, puzzle.grids);
}

/** @type {(state: State, session: Session, readings: Record<Kind, Reading>) => State} */
export function sessionRestored(state, { kind, moves, unlimited, rotate, flip, sheets }, readings) {
  let next = state;
  for (const each of /** @type {const} */ (["2048", "fit"])) {
    const { generated, chosen, edits } = sheets[each];
    const sheet = sheetOf(readings[each], generated, gridsOf(state.desks[each].sheet));
    const stillHolds = chosen < sheet.cases.length;
    next = withDesk(
      { ...next, kind: each },
      { sheet: stillHolds ? { ...sheet, chosen, edits } : sheet },
    );
  }
  return { ...next, kind, moves, unlimited, rotate, flip };
}
