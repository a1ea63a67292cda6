// Tabs, preferences, notices, and what arrives from the address or an earlier visit.
import { areEqual } from "../edit.js";
import { addressOf, gridsOf, linkOf, sheetOf } from "../state.js";
import { withDesk, withNewPuzzle, withSheet } from "./desk.js";

const MOST_SHELVED = 8;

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
function withPuzzle(state, puzzle) {
  const next = tabChosen(state, puzzle.kind);
  if (puzzle.kind === "fit") {
    Object.assign(next, { rotate: puzzle.rotate, flip: puzzle.flip });
  } else {
    next.unlimited = !Number.isFinite(puzzle.moves);
    if (!next.unlimited) next.moves = String(puzzle.moves);
  }
  const { sheet, shelf } = next.desks[puzzle.kind];
  const showsIt = (/** @type {Sheet} */ one) => areEqual(gridsOf(one), puzzle.grids);
  if (linkOf(next) && showsIt(sheet)) return next;
  const shelved = shelf.findLast(showsIt);
  const others = [...shelf.filter((one) => one !== shelved), ...(sheet.generated ? [] : [sheet])];
  return withDesk(shelved ? withSheet(next, shelved) : withNewPuzzle(next, puzzle.grids), {
    shelf: others.slice(-MOST_SHELVED),
  });
}

/** @type {(state: State, session: Session, read: (kind: Kind, text: string) => Reading) => State} */
export function sessionRestored(state, session, read) {
  const { kind, moves, unlimited, rotate, flip, sheets, shelves, bests = [] } = session;
  let next = state;
  for (const each of /** @type {const} */ (["2048", "fit"])) {
    /** @param {KeptSheet} kept @returns {Sheet} */
    const restored = ({ text, generated, chosen, edits }) => {
      const sheet = sheetOf(read(each, text), generated, gridsOf(state.desks[each].sheet));
      const entries = Object.entries(edits).map(([index, edit]) => [
        index,
        Array.isArray(edit) ? { from: sheet.cases[Number(index)]?.grids ?? edit, to: edit } : edit,
      ]);
      const stillHolds = chosen < (sheet.cases.length || Infinity);
      return stillHolds ? { ...sheet, chosen, edits: Object.fromEntries(entries) } : sheet;
    };
    next = withDesk(
      { ...next, kind: each },
      { sheet: restored(sheets[each]), shelf: shelves?.[each].map(restored) ?? [] },
    );
  }
  return { ...next, kind, moves, unlimited, rotate, flip, bests };
}
