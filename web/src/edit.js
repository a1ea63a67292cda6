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

/** An edit follows its case, when others are typed or deleted before it. @param {Sheet["edits"]} edits @param {Case[]} cases */
export function followingCases(edits, cases) {
  const entries = Object.entries(edits).map(([index, edit]) => {
    const isIts = (/** @type {Case | undefined} */ one) => areEqual(one?.grids, edit.from);
    const moved = isIts(cases[Number(index)]) ? -1 : cases.findIndex(isIts);
    return [moved < 0 ? index : moved, edit];
  });
  return /** @type {Sheet["edits"]} */ (Object.fromEntries(entries));
}
