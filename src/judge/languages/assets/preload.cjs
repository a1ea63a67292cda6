// Loaded before a JavaScript solution. hosts/notes.hpp describes the notes that it leaves,
// and the stand-ins for local files.
"use strict";
if (process.env.TESSERA_WARM) module.require("./warm.cjs"); // It never returns.

const fs = require("fs");

const real = { ...fs };
const RUN = process.env.TESSERA_RUN;
let inRealCall = false;

/**
 * Node's own functions call each other through the module, and must not be redirected again.
 * @template T
 * @param {() => T} call
 */
function unredirected(call) {
  const before = inRealCall;
  inRealCall = true;
  try {
    return call();
  } finally {
    inRealCall = before;
  }
}

/** @param {unknown[]} fields */
function note(...fields) {
  const line = `${fields.join("\t").replace(/\n/g, " ")}\n`;
  unredirected(() => real.appendFileSync(`${RUN}/notes`, line));
}

/** @param {unknown} path @param {boolean} reads */
function standIn(path, reads) {
  const name = String(path)
    .replace(/^file:\/\//, "")
    .replaceAll("\\", "/");
  // On Baekjoon, a program runs in the root folder, so the relative path works too.
  if (/^(\.?\/)?(dev\/stdin|dev\/fd\/0)$/.test(name)) {
    note("took-input");
    return `${RUN}/input`;
  }
  // Node loads modules through these functions too.
  if (typeof path === "number" || /^\/(dev|proc|sys|usr|etc)\/|\.([cm]?js|node)$/.test(name)) {
    return path;
  }
  if (name.startsWith(`${RUN}/`) || /node_modules|package\.json$/.test(name)) return path;
  note("named-a-file");
  const file = `${RUN}/file-${name.replace(/\W/g, "").slice(-60)}`;
  if (reads && process.env.TESSERA_SUPPLY && !real.existsSync(file)) {
    real.writeFileSync(file, real.readFileSync(`${RUN}/input`));
  }
  return file;
}

/** @param {object} module @param {string} names @param {boolean} reads */
function redirect(module, names, reads) {
  for (const name of names.split(" ")) {
    const original = Reflect.get(module, name);
    Reflect.set(module, name, (/** @type {unknown} */ path, /** @type {unknown[]} */ ...rest) =>
      inRealCall
        ? original(path, ...rest)
        : unredirected(() => original(standIn(path, reads), ...rest)),
    );
  }
}

/** @param {unknown} error */
function noteCrash(error) {
  note("error", error);
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  // The second form is that of browsers without V8, for the page.
  const frames = /^ +at /m.test(stack)
    ? /^ +at (?:(?:async |new )?(\S+).*? \()?(.*?)(?::(\d+):\d+)?\)?$/gm
    : /^(.*?)@(.*?)(?::(\d+):\d+)?$/gm;
  for (const [, name = "", file, line] of stack.matchAll(frames)) {
    const own = /[\\/]solution\.[cm]js$/.test(file);
    const last = name.split(/[./*]/).pop() ?? "";
    note("frame", own ? line : 0, own && !last.includes("<") ? last : "");
  }
  if (/^RangeError: .*allocation failed|^out of memory$/.test(String(error))) note("out-of-memory");
}

redirect(fs, "readFileSync readFile createReadStream existsSync accessSync statSync", true);
redirect(fs.promises, "readFile", true);
redirect(fs, "writeFileSync appendFileSync createWriteStream", false);
require("module").syncBuiltinESMExports();

// A solution often picks its input by the system. Node's own modules must still see the real one.
const { platform } = process;
Object.defineProperty(process, "platform", {
  get: () =>
    platform === "win32" && !new Error().stack?.split("\n")[2]?.includes("node:")
      ? "linux"
      : platform,
});

Error.stackTraceLimit = 100;
process.on("uncaughtException", (error) => {
  if (process.listenerCount("uncaughtException") > 1) return; // The solution handles it.
  noteCrash(error);
  process.exit(1);
});

/** @param {(...values: unknown[]) => unknown} solution @param {(result: unknown) => string} asJson */
function tesseraCall(solution, asJson) {
  const input = unredirected(() => real.readFileSync(`${RUN}/input`, "utf8"));
  note("result", asJson(solution(...JSON.parse(input))));
}
const tesseraProbe = () => ({
  text: unredirected(() => real.readFileSync(`${RUN}/probe`, "utf8")),
  note,
});
Object.assign(globalThis, { tesseraCall, tesseraProbe });
