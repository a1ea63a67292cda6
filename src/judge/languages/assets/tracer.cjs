// Writes the trace that core/trace.hpp describes, for a JavaScript solution whose functions the
// judge has wrapped in calls of tesseraEnter and tesseraLeave.
"use strict";
const fs = require("fs");

const MOST_EVENTS = Number(process.env.TESSERA_TRACE?.split(" ")[1]);
const MOST_BYTES = 10 << 20;
// On a slow machine, the start of a trace is better than none. The judge waits 8 s.
const DEADLINE = Date.now() + 6000;
const LONGEST_LIST = 64;
const OUTER_CALLS = 3;
const notes = fs.openSync(`${process.env.TESSERA_RUN}/notes`, "a");
/** @type {Map<string, string>} */
const globals = new Map();
/** The names outside it that each function can see. @type {Map<string, string[]>} */
const visible = new Map();
let events = 0;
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
  const list = /** @type {unknown[]} */ (value);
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

class Frame {
  /** @type {unknown} */
  result;

  /** @param {string} key @param {string[]} parameters @param {(name: string) => unknown} read */
  constructor(key, parameters, read) {
    this.key = key;
    this.parameters = parameters;
    this.read = read;
  }

  /** Undefined if the name is out of scope. @param {string} name */
  valueOf(name) {
    try {
      return this.read(name);
    } catch {
      return undefined;
    }
  }

  /** @param {string[]} names */
  noteGlobals(names) {
    if (++events > MOST_EVENTS || written > MOST_BYTES || Date.now() > DEADLINE) {
      write("cut");
      process.exit(0);
    }
    const isOuter = (/** @type {string} */ name) =>
      !this.parameters.includes(name) &&
      !(name in globalThis && /^[A-Z]|^(process|console|global)/.test(name)) &&
      typeof this.valueOf(name) === "object";
    if (!visible.has(this.key)) visible.set(this.key, names.filter(isOuter));
    for (const name of visible.get(this.key) ?? []) {
      for (const [part, text] of parts(name, this.valueOf(name))) {
        if (globals.get(part) !== text) write("global", part, text);
        globals.set(part, text);
      }
    }
  }

  /** @param {string[]} names */
  noteLocals(names) {
    for (const name of names) {
      const isOuter =
        this.parameters.includes(name) ||
        visible.get(this.key)?.includes(name) ||
        name in globalThis;
      for (const part of isOuter ? [] : parts(name, this.valueOf(name))) write("local", ...part);
    }
  }

  noteArguments() {
    for (const name of this.parameters) {
      for (const part of parts(name, this.valueOf(name))) write("arg", ...part);
    }
  }
}

const names = fs.readFileSync(`${__dirname}/names.js`, "utf8").split(" ");
const print = process.stdout.write.bind(process.stdout);
Object.assign(process.stdout, {
  write(/** @type {string} */ text) {
    write("print", ownLine(0), fs.fstatSync(1).size);
    return print(text);
  },
});
Object.assign(globalThis, {
  /** @param {string} place @param {string} parameters @param {(name: string) => unknown} read */
  tesseraEnter(place, parameters, read) {
    const frame = new Frame(place, parameters.split(" "), read);
    frame.noteGlobals(names);
    write("call", place, ownLine(1));
    frame.noteArguments();
    depth++;
    return frame;
  },
  /** @param {Frame} frame */
  tesseraLeave(frame) {
    frame.noteGlobals(names);
    write("back");
    frame.noteArguments();
    if (depth-- <= OUTER_CALLS) frame.noteLocals(names);
    for (const part of parts("result", frame.result)) write("gives", ...part);
  },
});
