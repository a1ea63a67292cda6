// Edits by hand, laid over a text that may since have changed.
import { makeRows } from "./examples.js";

/** @type {(a: unknown, b: unknown) => boolean} */
export const areEqual = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** Views redraw only if they are given other grids. @type {WeakMap<GridEdit, [Rows[], Rows[]]>} */
const known = new WeakMap();

/** Of a cell or a size that both have changed, the text's holds. @type {(typed: Rows, from: Rows, to: Rows) => Rows} */
function merged(typed, from, to) {
  const sized = typed.length === from.length && typed[0].length === from[0].length ? to : typed;
  return makeRows(sized.length, sized[0].length, (r, c) =>
    typed[r]?.[c] === from[r]?.[c] ? (to[r]?.[c] ?? typed[r][c]) : typed[r][c],
  );
}

/** @param {Rows[]} typed @param {GridEdit | undefined} edit */
export function editedGrids(typed, edit) {
  if (!edit) return typed;
  const [source, result] = known.get(edit) ?? [];
  if (source === typed && result) return result;
  const grids = typed.map((rows, side) => merged(rows, edit.from[side], edit.to[side]));
  known.set(edit, [typed, grids]);
  return grids;
}

/**
 * An edit follows its case, when others are typed or deleted before it. If its own case seems to be
 * deleted, it waits at a negative index, so that it is laid over no other.
 * @param {Sheet["edits"]} edits
 * @param {Case[]} cases
 */
export function followingCases(edits, cases) {
  const entries = Object.entries(edits).map(([key, edit]) => {
    const index = Number(key) < 0 ? ~Number(key) : Number(key);
    const isIts = (/** @type {Case | undefined} */ one) => areEqual(one?.grids, edit.from);
    const found = isIts(cases[index]) ? index : cases.findIndex(isIts);
    const isGone = cases.length < (edit.cases ?? 0);
    return [found >= 0 ? found : isGone ? ~index : index, edit];
  });
  return /** @type {Sheet["edits"]} */ (Object.fromEntries(entries));
}
