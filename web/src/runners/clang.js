// Clang and its tools, from YoWASP. A command's first argument names the tool. With `-o -`, what it
// makes is its standard output.
import { decoder } from "./disk.js";
import { install } from "./parts.js";

/**
 * @typedef {{[name: string]: Tree | Uint8Array}} Tree
 * @typedef {(words: string[] | null, files: Tree, options: object) => Promise<Tree>} Tool
 */

/** @param {Folder} folder */
function treeOf(folder) {
  /** @type {Tree} */
  const root = {};
  for (const [path, bytes] of folder) {
    const names = path.split("/");
    let tree = root;
    for (const name of names.slice(0, -1)) tree = /** @type {Tree} */ (tree[name] ??= {});
    tree[names[names.length - 1]] = bytes;
  }
  return root;
}

/** @param {Parts} parts @returns {Promise<Runner>} */
export async function loadClang(parts) {
  await install(parts, ["bundle.js"]);
  /** @type {{runClang: Tool, runLLVM: Tool, Exit: new () => {code: number}}} */
  const { runClang, runLLVM, Exit } = Reflect.get(globalThis, "yowasp");
  await runLLVM(null, {}, { fetchProgress() {} });

  return async ({ arguments: words, makes }, folder) => {
    /** @type {Uint8Array<ArrayBuffer>[][]} */
    const streams = [[], []];
    const [stdout, stderr] = streams.map(
      (chunks) => (/** @type {Uint8Array | null} */ bytes) => bytes && chunks.push(bytes.slice()),
    );
    /** @type {Reply} */
    const reply = { end: "exit", code: 0 };
    try {
      const tool = words[0].startsWith("clang") ? runClang : runLLVM;
      const files = await tool(words, treeOf(folder), { stdout, stderr, decodeASCII: false });
      if (files[makes] instanceof Uint8Array) reply.made = files[makes];
    } catch (error) {
      if (!(error instanceof Exit)) throw error;
      reply.code = error.code;
    }
    const [output, errors] = await Promise.all(
      streams.map(async (chunks) => new Uint8Array(await new Blob(chunks).arrayBuffer())),
    );
    reply.errors = decoder.decode(errors);
    return words.at(words.indexOf("-o") + 1) === "-"
      ? { ...reply, made: output }
      : { ...reply, output: decoder.decode(output) };
  };
}
