// Runs a JavaScript solution once for each request, in a new context; hosts/machine/warm_runtime.hpp
// has the protocol. The context has only the few parts of Node that solutions use, and no event
// loop. A test that reaches for more fails, even if it catches the error, and is then run afresh.
"use strict";
const fs = require("fs");
const util = require("util");
const vm = require("vm");

/**
 * Makes Node's globals. It is compiled anew inside each context, so that no object is shared.
 * @param {typeof outside} outside
 * @param {string} input
 */
function furnish({ write, probe, format, bytesOf, refuse, suppliesFiles, nodesGlobals }, input) {
  const run = {
    exited: false,
    code: 0,
    result: "",
    feed: /** @type {(() => void) | null} */ (null),
  };
  /** A callback or an encoding is refused. @param {unknown[]} values */
  const print = (...values) => {
    if (typeof values[0] !== "string" || values.length > 1) refuse();
    if (!run.exited) write(String(values[0]));
    return true;
  };
  const isInput = (/** @type {unknown} */ path) =>
    path === 0 || /^(\.?\/)?dev\/stdin$/.test(String(path)) || suppliesFiles;
  /** @type {<T extends object>(part: T) => T} */
  const strict = (part) =>
    new Proxy(part, {
      get: (_, key) => (key in part ? Reflect.get(part, key) : refuse()),
      has: (_, key) => key in part || refuse(),
      // console.log does not go through a new stdout.write here, as it does in Node.
      set: (_, key, value) => (key === "write" ? refuse() : Reflect.set(part, key, value)),
    });

  /** @param {unknown} path @param {any} [options] */
  function readFileSync(path, options) {
    if (!isInput(path)) refuse();
    const bytes = bytesOf(input);
    if (!suppliesFiles && path === 0) input = "";
    const encoding = typeof options === "string" ? options : options?.encoding;
    return encoding ? bytes.toString(encoding) : bytes;
  }

  /** @param {{input: unknown, terminal?: boolean}} options */
  function createInterface({ input: stream, terminal }) {
    if (stream !== stdin || terminal || run.feed) refuse();
    const linesOf = () => (input ? input.replace(/\r?\n$|\r$/, "").split(/\r?\n|\r/) : []);
    /** @type {Record<string, ((line?: string) => void)[]>} */
    const listeners = { line: [], close: [] };
    /** @type {{on: Function, close: () => void}} */
    const reader = strict({
      on(/** @type {string} */ event, /** @type {(line?: string) => void} */ listener) {
        (listeners[event] ?? refuse()).push(listener);
        return reader;
      },
      close: () => listeners.close.splice(0).forEach((listener) => listener()),
    });
    // As in Node, closing does not stop the lines that have been read already.
    run.feed = () => {
      for (const line of linesOf()) listeners.line.forEach((listener) => listener(line));
      reader.close();
    };
    return reader;
  }

  /** Only the name of a local file is made, which is never opened by that name. @param {string[]} parts */
  const localPath = (...parts) => (/dev/.test(parts.join()) ? refuse() : "local");
  const stdin = strict({ fd: 0 });
  const modules = strict({
    fs: strict({ readFileSync, existsSync: isInput }),
    readline: strict({ createInterface }),
    path: strict({ join: localPath, resolve: localPath }),
  });
  const module = { exports: {} };
  const require = (/** @type {string} */ name) => Reflect.get(modules, name.replace("node:", ""));
  Object.assign(globalThis, {
    console: strict({
      log: (/** @type {unknown[]} */ ...values) => void print(`${format(...values)}\n`),
    }),
    process: strict({
      platform: "linux",
      env: strict({ BOJ: undefined, LOCAL: undefined, ONLINE_JUDGE: undefined, USER: undefined }),
      stdin,
      stdout: strict({ write: print }),
      exitCode: undefined,
      exit(code = 0) {
        if (!run.exited) Object.assign(run, { exited: true, code });
        throw run;
      },
    }),
    require: Object.assign(require, { main: module }),
    module,
    __dirname: "local",
    tesseraProbe: () => ({ text: probe(), note: () => (run.result = "cut\n") }),
    /** @param {(...values: unknown[]) => unknown} solution @param {(result: unknown) => string} asJson */
    tesseraCall(solution, asJson) {
      run.result = `result\t${asJson(solution(...JSON.parse(input)))}\n`;
    },
  });
  for (const name of nodesGlobals) {
    if (!(name in globalThis)) Object.defineProperty(globalThis, name, { get: refuse });
  }
  return run;
}

const RUN = process.env.TESSERA_RUN;
let isRefused = false;
const outside = {
  write: (/** @type {string} */ text) => void fs.writeSync(1, text),
  probe: () => fs.readFileSync(`${RUN}/probe`, "utf8"),
  format: util.format,
  bytesOf: (/** @type {string} */ text) => Buffer.from(text),
  /** @returns {never} */
  refuse() {
    isRefused = true;
    throw new Error("not in a warm runtime");
  },
  suppliesFiles: Boolean(process.env.TESSERA_SUPPLY),
  nodesGlobals: [...Object.getOwnPropertyNames(globalThis), "__filename"],
};
// A promise would never settle here.
require("async_hooks")
  .createHook({ init: () => (isRefused = true) })
  .enable();
const furnishScript = new vm.Script(`(${furnish})`);
// Before Node 20.18, a context's globals are slow to reach, so the usual ones are made local.
const GLOBALS = "Math,Array,Number,String,Object,Map,Set,JSON,parseInt,Infinity";
const solutionScript = new vm.Script(
  `(function(${GLOBALS}){(function(exports){${fs.readFileSync(process.argv[1], "utf8").replace(/^#!/, "//")}
})(module.exports)})(${GLOBALS})`,
);

function runOnce() {
  const context = vm.createContext(Reflect.get(vm, "constants")?.DONT_CONTEXTIFY);
  const run = furnishScript.runInContext(context)(outside, fs.readFileSync(`${RUN}/input`, "utf8"));
  try {
    solutionScript.runInContext(context);
    run.feed?.();
  } catch (error) {
    if (error !== run) run.code = 1;
  }
  if (run.result) fs.appendFileSync(`${RUN}/notes`, run.result);
  return isRefused ? 1 : run.code || vm.runInContext("process.exitCode", context) ? 2 : 0;
}

const requests = fs.openSync(`${process.env.TESSERA_WARM}requests`, "r");
const replies = fs.openSync(`${process.env.TESSERA_WARM}replies`, "w");
while (fs.readSync(requests, Buffer.alloc(1)) === 1) fs.writeSync(replies, `${runOnce()} 0 0\n`);
process.exit();
