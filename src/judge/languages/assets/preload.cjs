// Loaded before a JavaScript solution. The files that it shares with the judge are in the folder
// that TESSERA_RUN names.
"use strict";
const fs = require("fs");

const { readFileSync, writeFileSync } = fs;
const shared = (/** @type {string} */ name) => `${process.env.TESSERA_RUN}/${name}`;
let busy = false;

/**
 * Sends the solution's own files to the test's input or output.
 * @param {string} method
 * @param {boolean} reads
 */
function redirect(method, reads) {
  const original = Reflect.get(fs, method);
  Reflect.set(fs, method, (/** @type {unknown} */ path, /** @type {unknown[]} */ ...rest) => {
    // Node loads modules through these too.
    if (busy || typeof path === "number" || /^\/dev\/|\.([cm]?js|json|node)$/.test(String(path))) {
      return original(path, ...rest);
    }
    busy = true;
    try {
      writeFileSync(shared(reads ? "read-a-file" : "wrote-a-file"), "");
      return original(shared(reads ? "input" : "file-output"), ...rest);
    } finally {
      busy = false;
    }
  });
}

for (const method of ["readFileSync", "readFile", "createReadStream"]) redirect(method, true);
for (const method of ["writeFileSync", "appendFileSync", "createWriteStream"])
  redirect(method, false);
require("module").syncBuiltinESMExports();

// The learner needs only the frames of their own code.
Error.prepareStackTrace = (error, frames) => {
  const driver = frames.findIndex((frame) => frame.getFileName() === __filename);
  const own = frames
    .slice(0, driver > 0 ? driver : undefined)
    .filter((frame) => !frame.getFileName()?.startsWith("node:"));
  return [error, ...own].join("\n    at ");
};

Reflect.set(
  globalThis,
  "tesseraCall",
  (/** @type {(...grids: unknown[]) => unknown} */ solution) => {
    const result = solution(...JSON.parse(readFileSync(shared("input"), "utf8")));
    writeFileSync(shared("result"), String(result));
  },
);
