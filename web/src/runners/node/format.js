// What console.log prints. Numbers and strings are as in Node; a long list stays on one line.

const DEEPEST = 2;

/** @param {unknown} value @returns {string} */
export function inspect(value, depth = 0) {
  if (typeof value === "string") return `'${value.replaceAll("\n", "\\n")}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function: ${value.name}]`;
  if (Object.is(value, -0)) return "-0";
  if (typeof value !== "object" || !value || value instanceof Error) return String(value);
  const inner = (/** @type {unknown} */ item) => inspect(item, depth + 1);
  const kind = value.constructor?.name ?? "Object";
  if (depth > DEEPEST) return `[${kind}]`;
  /** @type {(before: string, brackets: string, items: string[]) => string} */
  const listed = (before, [open, close], items) =>
    before + (items.length > 0 ? `${open} ${items.join(", ")} ${close}` : open + close);
  if (value instanceof Map)
    return listed(
      `Map(${value.size}) `,
      "{}",
      Array.from(value, (pair) => pair.map(inner).join(" => ")),
    );
  if (value instanceof Set) return listed(`Set(${value.size}) `, "{}", Array.from(value, inner));
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const items = Array.from(/** @type {unknown[]} */ (value), inner);
    return listed(kind === "Array" ? "" : `${kind}(${items.length}) `, "[]", items);
  }
  const fields = Object.entries(value).map(([key, item]) => `${key}: ${inner(item)}`);
  return listed(kind === "Object" ? "" : `${kind} `, "{}", fields);
}

/** @param {unknown} value */
const shown = (value) => (typeof value === "string" ? value : inspect(value));

/** @type {Record<string, (value: unknown) => string>} */
const CONVERSIONS = {
  s: shown,
  d: (value) => inspect(typeof value === "bigint" ? value : Number(value)),
  i: (value) => inspect(typeof value === "bigint" ? value : parseInt(String(value))),
  f: (value) => inspect(parseFloat(String(value))),
  j: (value) => JSON.stringify(value),
  o: (value) => inspect(value),
  O: (value) => inspect(value),
};

/** @param {unknown[]} values */
export function format(...values) {
  if (typeof values[0] !== "string" || values.length === 1) return values.map(shown).join(" ");
  const rest = values.slice(1);
  const first = values[0].replace(/%([sdifjoO%])/g, (whole, letter) =>
    letter === "%" ? "%" : rest.length > 0 ? CONVERSIONS[letter](rest.shift()) : whole,
  );
  return [first, ...rest.map(shown)].join(" ");
}
