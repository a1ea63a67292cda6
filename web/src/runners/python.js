// Python, on Pyodide. Its memory is copied once it has started, and put back before each run, so a
// run sees nothing of an earlier one, even of one that was cut off.
import { BUILD, Ended, NOTES, PROBE, RUN, STREAMS, environmentOf, replyOf } from "./disk.js";
import launcher from "./launcher.py";
import { NOWHERE, install } from "./parts.js";

/**
 * The little of Emscripten that this needs.
 * @typedef {{position: number, node: {usedBytes: number}}} Stream
 * @typedef {object} FileSystem
 * @property {(Stream | null)[]} streams
 * @property {(path: string, flags: string) => Stream} open
 * @property {(stream: Stream) => void} close
 * @property {(stream: Stream, ...rest: unknown[]) => number} write
 * @property {(path: string, content: string | Uint8Array) => void} writeFile
 * @property {(path: string) => Uint8Array} readFile
 * @property {(path: string) => string[]} readdir
 * @property {(path: string) => {mode: number}} lstat
 * @property {(mode: number) => boolean} isDir
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string) => void} rmdir
 * @property {(path: string) => void} unlink
 * @property {(target: string, path: string) => void} symlink
 * @typedef {object} Module
 * @property {FileSystem} FS
 * @property {Uint8Array} HEAPU8
 * @property {() => number} stackSave
 * @property {(pointer: number) => void} stackRestore
 * @property {(text: string) => number} stringToNewUTF8
 * @property {(code: number) => number} _PyRun_SimpleString
 * @property {new () => {status: number}} ExitStatus
 */

const PAGE_BYTES = 1 << 16;
const MIB = 1 << 20;
// WebAssembly gives no memory back, so a worker that holds this much is let go.
const MOST_IDLE_MIB = 512;

/** @param {FileSystem} FS @param {string} folder */
const pathsIn = (FS, folder) =>
  FS.readdir(folder)
    .filter((name) => name !== "." && name !== "..")
    .map((name) => `${folder}/${name}`);

/** @param {FileSystem} FS @param {string} folder */
function empty(FS, folder) {
  for (const path of pathsIn(FS, folder)) {
    if (FS.isDir(FS.lstat(path).mode)) {
      empty(FS, path);
      FS.rmdir(path);
    } else {
      FS.unlink(path);
    }
  }
}

/** @param {Parts} parts @returns {Promise<Module>} */
async function start(parts) {
  await install(parts, ["pyodide.asm.js", "pyodide.js"]);
  const pyodide = await Reflect.get(
    globalThis,
    "loadPyodide",
  )({
    indexURL: NOWHERE,
    jsglobals: {},
    env: { PYTHONHASHSEED: "0", PYTHONUTF8: "1" },
  });
  /** @type {Module} */
  const python = pyodide._module;
  const { FS } = python;
  for (const folder of [BUILD, RUN, "/work"]) FS.mkdirTree(folder);
  FS.writeFile(`${pyodide._api.sitePackages}/tessera_launcher.py`, launcher);
  pyodide.runPython("import tessera_launcher; tessera_launcher.prepare()");
  for (const [index, path] of ["/dev/stdin", "/dev/stdout", "/dev/stderr"].entries()) {
    FS.unlink(path);
    FS.symlink(STREAMS[index], path);
  }
  return python;
}

/** @param {Parts} parts @returns {Promise<Runner>} */
export async function loadPython(parts) {
  const python = await start(parts);
  const { FS } = python;
  const snapshot = python.HEAPU8.slice();
  const stack = python.stackSave();
  /** @type {Folder} */
  let held = new Map();
  let limits = { memoryMib: 0, outputBytes: 0 };

  const [grow, write] = [WebAssembly.Memory.prototype.grow, FS.write];
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    const wanted = python.HEAPU8.length + Number(pages) * PAGE_BYTES;
    if (wanted > limits.memoryMib * MIB) throw new RangeError("over the limit");
    return grow.call(this, pages);
  };
  FS.write = (stream, ...rest) => {
    const count = write(stream, ...rest);
    if (stream.node.usedBytes > limits.outputBytes) throw new Ended({ end: "output" });
    return count;
  };

  /** @param {Command} command @param {Folder} folder */
  function layOut(command, folder) {
    limits = command;
    python.HEAPU8.set(snapshot);
    python.stackRestore(stack);
    for (const stream of FS.streams) if (stream) FS.close(stream);
    for (const path of [RUN, "/work", "/tmp"]) empty(FS, path);
    // Rewriting a driver would have it compiled again.
    for (const [name, bytes] of folder)
      if (held.get(name) !== bytes) FS.writeFile(`${BUILD}/${name}`, bytes);
    held = new Map(folder);
    FS.writeFile(STREAMS[0], command.input);
    FS.writeFile(PROBE, command.probe);
    FS.writeFile(NOTES, "");
    return STREAMS.map((path, index) => FS.open(path, index === 0 ? "r" : "a"))[0];
  }

  /** @param {Command} command @returns {Ending} */
  function launch(command) {
    const job = JSON.stringify(JSON.stringify([command.arguments, environmentOf(command)]));
    try {
      python._PyRun_SimpleString(python.stringToNewUTF8(`tessera_launcher.launch(${job})`));
      return { end: "exit", code: 1 };
    } catch (error) {
      if (error instanceof Ended) return error.ending;
      if (error instanceof python.ExitStatus) return { end: "exit", code: error.status };
      return { end: "trap", trap: error instanceof Error ? error.message : String(error) };
    }
  }

  return async (command, folder) => {
    const input = layOut(command, folder);
    const ending = launch(command);
    const files = pathsIn(FS, RUN).filter((path) => !FS.isDir(FS.lstat(path).mode));
    const reply = replyOf(
      command,
      ending,
      new Map(files.map((path) => [path, FS.readFile(path)])),
      input.position > 0,
    );
    if (command.makes && ending.code === 0) reply.made = FS.readFile(`${BUILD}/${command.makes}`);
    return {
      ...reply,
      isSpent:
        ending.end === "exit" && ending.code === 0 && python.HEAPU8.length > MOST_IDLE_MIB * MIB,
    };
  };
}
