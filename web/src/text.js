// Puzzles as text, both ways.
import { InputError } from "./engine.js";
import { otherKind } from "./state.js";

/** @type {(kind: Kind, grids: Rows[]) => string} */
export function judgesFormat(kind, grids) {
  if (kind === "fit") return `${JSON.stringify(grids)}\n`;
  const [rows] = grids;
  const lines = rows.map((row) => `${row.join(" ")}\n`).join("");
  if (rows.length === rows[0].length) return `${rows.length}\n${lines}`;
  // One row or column could be read as a size and a board.
  return rows.length === 1 || rows[0].length === 1 ? `${JSON.stringify(rows)}\n` : lines;
}

/** The page's own text for these grids. @type {(kind: Kind, grids: Rows[]) => Reading} */
export function written(kind, grids) {
  const asRows = kind === "fit" && grids.every((rows) => rows.length > 1);
  const text = asRows
    ? grids.map((rows) => rows.map((row) => `${row.join("")}\n`).join("")).join("\n")
    : judgesFormat(kind, grids);
  return { text, cases: [{ grids, stated: null }], remarks: [], error: null, misplaced: false };
}

/** @type {(engine: import("./engine.js").Engine, kind: Kind, text: string) => Reading} */
function readAs(engine, kind, text) {
  const nothing = { text, cases: [], remarks: [], error: null, misplaced: false };
  try {
    return text.trim() ? { ...nothing, ...engine.read(kind, text) } : nothing;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...nothing, error: error.remark };
  }
}

/** @param {Reading} reading */
const hasTiles = ({ cases }) => cases.some(({ grids }) => grids.flat(2).some((cell) => cell > 1));

/**
 * Two grids of 0 and 1 are legal 2048 boards too, but far likelier a fit puzzle.
 * @type {(engine: import("./engine.js").Engine, kind: Kind, text: string) => Reading}
 */
export function read(engine, kind, text) {
  const own = readAs(engine, kind, text);
  if (kind === "fit" ? !own.error : hasTiles(own)) return own;
  const other = readAs(engine, otherKind(kind), text);
  // A fit grid with one cell mistyped as 2 is a board too.
  const tiles = other.cases.flatMap(({ grids }) => grids.flat(2));
  const misplaced = kind === "fit" ? hasTiles(other) && !tiles.includes(1) : tiles.length > 0;
  return { ...own, misplaced };
}
