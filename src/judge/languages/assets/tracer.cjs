// Writes the trace that core/trace.hpp describes, for a JavaScript solution whose functions
// edit.cjs has wrapped in calls of tesseraEnter and tesseraLeave.
"use strict";
const fs = require("fs");

const [
  WIDTH,
  MOST_EVENTS,
  MOST_BYTES,
  MOST_SECONDS,
  LONGEST_LIST,
  OUTER_CALLS,
  STEPS_AFTER,
  MOST_STEPS,
] = String(process.env.TESSERA_TRACE).split(" ").map(Number);
const DEADLINE = Date.now() + 1000 * MOST_SECONDS;

const notes = fs.openSync(`${process.env.TESSERA_RUN}/notes`, "a");
/** @type {Map<string, string>} */
const globals = new Map();
let events = 0;
let steps = 0;
let depth = 0;
let written = 0;

/** @param {unknown[]} fields */
function write(...fields) {
  written += fs.writeSync(notes, `${fields.join("\t")}\n`);
}

/** Null unless it is an integer, or lists of them. @returns {string | null} */
function encoded(/** @type {unknown} */ value, nesting = 0) {
  if (typeof value === "boolean" || Number.isSafeInteger(value)) return `${Number(value)}`;
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  let list = /** @type {unknown[]} */ (value);
  if (ArrayBuffer.isView(value) && list.length > LONGEST_LIST) list = list.slice(0, WIDTH);
  if (!isList || list.length > LONGEST_LIST || nesting === 4) return null;
  const items = Array.from(list, (item) => encoded(item, nesting + 1));
  const kinds = new Set(items.map((item) => item?.startsWith("[")));
  return kinds.has(undefined) || kinds.size > 1 ? null : `[${items}]`;
}

/** The value, or else the few fields in it that can be encoded. @returns {string[][]} */
function parts(/** @type {string} */ name, /** @type {unknown} */ value, nesting = 0) {
  const text = encoded(value);
  if (text !== null) return [[name, text]];
  const fields = nesting < 2 && value && typeof value === "object" ? Object.keys(value) : [];
  if (fields.length > 6) return [];
  return fields.flatMap((key) =>
    parts(`${name}.${key}`, Reflect.get(Object(value), key), nesting + 1),
  );
}

function ownLine(/** @type {number} */ skipped) {
  const lines = [...(new Error().stack ?? "").matchAll(/traced\.[cm]js:(\d+):/g)];
  return lines[skipped]?.[1] ?? 0;
}

/** A function that reads each variable, by its name. @typedef {Record<string, () => unknown>} Readers */
/** @typedef {{parameters: Readers, outer: Readers, locals?: Readers, result?: unknown}} Frame */

/** @param {Readers} readers */
function partsOf(readers) {
  return Object.entries(readers).flatMap(([name, read]) => {
    try {
      return parts(name, read());
    } catch {
      return []; // Its declaration has not been reached.
    }
  });
}

function cutAtALimit() {
  if (events > MOST_EVENTS || steps > MOST_STEPS || written > MOST_BYTES || Date.now() > DEADLINE) {
    write("cut");
    process.exit(0);
  }
}

/** @param {Frame} frame @param {unknown[]} event */
function noteEvent(frame, ...event) {
  events++;
  cutAtALimit();
  for (const [name, text] of partsOf(frame.outer)) {
    if (text.startsWith("[") && globals.get(name) !== text) write("global", name, text);
    globals.set(name, text);
  }
  write(...event);
  for (const part of partsOf(frame.parameters)) write("arg", ...part);
}

const print = process.stdout.write.bind(process.stdout);
Object.assign(process.stdout, {
  write(/** @type {string} */ text) {
    write("print", ownLine(0), fs.fstatSync(1).size);
    return print(text);
  },
});
Object.assign(globalThis, {
  /** @param {number} line @param {() => Readers} inReach */
  tessera_at(line, inReach) {
    if (STEPS_AFTER < 0 || events < STEPS_AFTER) return;
    steps++;
    cutAtALimit();
    write("at", line);
    for (const part of partsOf(inReach())) write("local", ...part);
  },
  /** @param {string} place @param {Readers} parameters @param {Readers} outer */
  tesseraEnter(place, parameters, outer) {
    const frame = { parameters, outer };
    if (!MOST_EVENTS) return frame;
    noteEvent(frame, "call", place, ownLine(1));
    depth++;
    return frame;
  },
  /** @param {Frame} frame */
  tesseraLeave(frame) {
    if (!MOST_EVENTS) return;
    noteEvent(frame, "back");
    if (depth-- <= OUTER_CALLS)
      for (const part of partsOf(frame.locals ?? {})) write("local", ...part);
    for (const part of parts("result", frame.result)) write("gives", ...part);
  },
});
