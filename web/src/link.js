// The puzzle in the address. This is a stored format: see docs/page.md before changing it.

const CHECK = "&check=";

/** 32-bit FNV-1a. @param {string} text */
function checksum(text) {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** Grids are never changed, and a link is asked for at every event. @type {WeakMap<Rows, string>} */
const written = new WeakMap();

/** @type {(rows: Rows, separator: string) => string} */
function asField(rows, separator) {
  const field = written.get(rows) ?? rows.map((row) => row.join(separator)).join("_");
  written.set(rows, field);
  return field;
}

/** @param {Puzzle} puzzle */
export function toLink(puzzle) {
  const [board, table] = puzzle.grids.map((rows) =>
    asField(rows, puzzle.kind === "fit" ? "" : "-"),
  );
  const rest =
    puzzle.kind === "fit"
      ? `table=${table}&rotate=${Number(puzzle.rotate)}&flip=${Number(puzzle.flip)}`
      : `moves=${Number.isFinite(puzzle.moves) ? puzzle.moves : "unlimited"}`;
  const fields = `v=2&puzzle=${puzzle.kind}&board=${board}&${rest}`;
  return `#${fields}${CHECK}${checksum(fields)}`;
}

export class LinkError extends Error {}

/**
 * @param {string} hash
 * @param {import("./engine.js").Engine} engine
 * @returns {Puzzle}
 */
export function fromLink(hash, engine) {
  const fields = new URLSearchParams(hash.slice(1));
  /** @type {(name: string, form: RegExp) => string} */
  const field = (name, form) => {
    const value = fields.get(name) ?? "";
    if (!form.test(value)) throw new LinkError("damaged_link");
    return value;
  };
  const version = field("v", /^[1-9]\d*$/);
  if (Number(version) > 2) throw new LinkError("newer_link");
  if (version === "2" && fields.get("check") !== checksum(hash.slice(1).split(CHECK)[0]))
    throw new LinkError("damaged_link");
  const kind = field("puzzle", /^(2048|fit)$/) === "fit" ? "fit" : "2048";
  const lists = (kind === "fit" ? ["board", "table"] : ["board"]).map((name) => {
    const rows = field(name, /^[\d_-]+$/).split("_");
    return `[[${rows.map((row) => row.split(kind === "fit" ? "" : "-")).join("],[")}]]`;
  });
  const [{ grids }] = engine.read(kind, lists.join("\n")).cases;
  if (kind === "fit") {
    return {
      kind,
      grids,
      rotate: field("rotate", /^[01]$/) === "1",
      flip: field("flip", /^[01]$/) === "1",
    };
  }
  const moves = field("moves", /^(unlimited|1000|\d{1,3})$/);
  return { kind, grids, moves: moves === "unlimited" ? Infinity : Number(moves) };
}
