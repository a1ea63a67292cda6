// The puzzle in the address. This is a stored format: see docs/page.md before changing it.

const VERSION = "1";

/** @param {Puzzle} puzzle */
export function toLink(puzzle) {
  const [board, table] = puzzle.grids.map((rows) =>
    rows.map((row) => row.join(puzzle.kind === "fit" ? "" : "-")).join("_"),
  );
  const rest =
    puzzle.kind === "fit"
      ? `table=${table}&rotate=${Number(puzzle.rotate)}&flip=${Number(puzzle.flip)}`
      : `moves=${Number.isFinite(puzzle.moves) ? puzzle.moves : "unlimited"}`;
  return `#v=${VERSION}&puzzle=${puzzle.kind}&board=${board}&${rest}`;
}

export class LinkError extends Error {}

/**
 * The options come last, so a link that was cut short is refused, not misread.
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
  if (field("v", /^\d+$/) !== VERSION) throw new LinkError("newer_link");
  const kind = field("puzzle", /^(2048|fit)$/) === "fit" ? "fit" : "2048";
  const lists = (kind === "fit" ? ["board", "table"] : ["board"]).map((name) => {
    const rows = field(name, /^[\d_-]+$/).split("_");
    return `[[${rows.map((row) => row.split(kind === "fit" ? "" : "-")).join("],[")}]]`;
  });
  const [grids] = engine.read(kind, lists.join("\n"));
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
