// Runs a JavaScript solution once for each request, in a new context: resident.cjs FILE.
// exec/resident.hpp has the protocol. The context has only the few parts of Node that solutions
// use. One that wants more fails here, and the judge then gives it a process for each test.
"use strict";
const fs = require("fs");
const util = require("util");
const vm = require("vm");

/**
 * Makes Node's globals. It is compiled anew inside each context, so that no object is shared.
 * @param {(text: string) => void} write
 * @param {(...values: unknown[]) => string} format
 * @param {string} input
 * @param {boolean} suppliesFiles
 */
function furnish(write, format, input, suppliesFiles) {
  const run = { exited: false, code: 0, result: "", feed: () => {} };
  const print = (/** @type {unknown} */ text) => void (run.exited || write(String(text)));
  const isInput = (/** @type {unknown} */ path) =>
    path === 0 || /^(\.?\/)?dev\/stdin$/.test(String(path)) || suppliesFiles;

  /** @param {unknown} path @param {unknown} encoding */
  function readFileSync(path, encoding) {
    if (!isInput(path)) throw new Error("no such file");
    const text = input;
    if (!suppliesFiles && path === 0) input = "";
    return encoding ? text : { toString: () => text };
  }

  function createInterface(/** @type {{input: unknown}} */ { input: stream }) {
    if (stream !== stdin) throw new Error("not standard input");
    const lines = input.replace(/\n$/, "").split("\n");
    /** @type {Record<string, ((line?: string) => void)[]>} */
    const listeners = { line: [], close: [] };
    const reader = {
      on(/** @type {string} */ event, /** @type {(line?: string) => void} */ listener) {
        listeners[event].push(listener);
        return reader;
      },
      close: () => listeners.close.splice(0).forEach((listener) => listener()),
    };
    // As in Node, closing does not stop the lines that have been read already.
    run.feed = () => {
      for (const line of lines) listeners.line.forEach((listener) => listener(line));
      reader.close();
    };
    return reader;
  }

  const stdin = { fd: 0 };
  const modules = {
    fs: { readFileSync, existsSync: isInput },
    readline: { createInterface },
    path: { join: String, resolve: String },
  };
  const module = { exports: {} };
  const require = (/** @type {string} */ name) => Reflect.get(modules, name.replace("node:", ""));
  Object.assign(globalThis, {
    console: { log: (/** @type {unknown[]} */ ...values) => print(`${format(...values)}\n`) },
    process: {
      platform: "linux",
      env: {},
      stdin,
      stdout: { write: print },
      exit(code = 0) {
        Object.assign(run, { exited: true, code });
        throw run;
      },
    },
    require: Object.assign(require, { main: module }),
    module,
    __dirname: "local",
    tesseraCall(/** @type {(...values: unknown[]) => unknown} */ solution) {
      const result = solution(...JSON.parse(input));
      const isQuoted = ["string", "object"].includes(typeof result);
      run.result = `result\t${isQuoted ? JSON.stringify(result) : result}\n`;
    },
  });
  return run;
}

const RUN = process.env.TESSERA_RUN;
const furnishScript = new vm.Script(`(${furnish})`);
// Before Node 20.18, a context's globals are slow to reach, so the usual ones are made local.
const GLOBALS = "Math,Array,Number,String,Object,Map,Set,JSON,parseInt,Infinity";
const solutionScript = new vm.Script(
  `(function(${GLOBALS}){(function(exports){${fs.readFileSync(process.argv[2], "utf8").replace(/^#!/, "//")}
})(module.exports)})(${GLOBALS})`,
);

function runOnce() {
  const context = vm.createContext(Reflect.get(vm, "constants")?.DONT_CONTEXTIFY);
  const write = (/** @type {string} */ text) => void fs.writeSync(1, text);
  const input = fs.readFileSync(`${RUN}/input`, "utf8");
  const run = furnishScript.runInContext(context)(
    write,
    util.format,
    input,
    !!process.env.TESSERA_SUPPLY,
  );
  try {
    solutionScript.runInContext(context);
    run.feed();
  } catch (error) {
    if (error !== run) return 1;
  }
  if (run.result) fs.appendFileSync(`${RUN}/notes`, run.result);
  return run.code || vm.runInContext("process.exitCode", context) ? 1 : 0;
}

const requests = fs.openSync(`${RUN}/requests`, "r");
const replies = fs.openSync(`${RUN}/replies`, "w");
while (fs.readSync(requests, Buffer.alloc(1)) === 1) fs.writeSync(replies, `${runOnce()} 0 0\n`);
