// Runs a probed copy of a JavaScript solution; core/prober.hpp has the contract. It is started as a
// solution is, so preload.cjs or warm.cjs has defined tesseraProbe.
"use strict";

const STEPS_BETWEEN_LOOKS = 4096;
const LINES = 2048;

const { text, note } = Reflect.get(globalThis, "tesseraProbe")();
const [edit, mostSteps, milliseconds] = text.split("\n", 1)[0].split(" ").map(Number);
// Item 0 is the line that is running, and the others are microseconds. The page has no threads.
const isSampled = milliseconds > 0 && process.execPath !== "node";
const spent = new Int32Array(new (isSampled ? SharedArrayBuffer : ArrayBuffer)(4 * LINES));
const counts = new Float64Array(LINES);
let steps = 0;

if (isSampled) {
  const sampler = `const spent = require("worker_threads").workerData;
    Atomics.store(spent, 0, 1);
    for (;; spent[spent[0]] += 250) Atomics.wait(spent, ${LINES - 1}, 0, 0.2);`;
  const { Worker } = require("worker_threads");
  new Worker(sampler, { eval: true, workerData: spent, execArgv: [] }).unref();
  for (let tries = 0; tries < 1000 && spent[0] === 0; tries++) Atomics.wait(spent, 0, 0, 2);
}
const start = Date.now();
let isLate = false;

function look() {
  const share = milliseconds && (Date.now() - start) / milliseconds;
  if (steps > mostSteps || share > 1) {
    note("cut");
    process.exit(1);
  }
  if (share > 0.5 && !isLate) counts.fill(0);
  isLate = share > 0.5;
}

if (edit < 0) {
  process.on("exit", () => {
    counts.forEach((count, line) => {
      if (line > 0 && (count || spent[line])) note("ran", line, count, spent[line]);
    });
    note("steps", steps);
  });
}

// Globals are slow to reach in a warm runtime, so the copy is given them as parameters.
const given = { require, module, exports, __dirname, Math, Array, Number };
const body = text.slice(text.indexOf("\n") + 1).replace(/^#!/, "//");
new Function("tessera_at", ...Object.keys(given), `(function(){${body}\n})()`)(
  (/** @type {number} */ line) => {
    counts[(spent[0] = line)]++;
    if (++steps % STEPS_BETWEEN_LOOKS === 0) look();
  },
  ...Object.values(given),
);
