// Makes the static site: node web/site.mjs PAGE FOLDER. It is the one-file page, which is told where
// the runtimes are, with those runtimes and their licences.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { NOWHERE } from "./src/runners/parts.js";

const PYODIDE = "node_modules/pyodide";
const CLANG = "node_modules/@yowasp/clang";
const EDITOR = Object.keys(JSON.parse(fs.readFileSync("package-lock.json", "utf8")).packages)
  .map((path) => path.replace("node_modules/", ""))
  .filter((name) => /^(@codemirror|@lezer|@marijn|crelt|style-mod|w3c-keyname)/.test(name));
const [page, site] = process.argv.slice(2);

const versionOf = (/** @type {string} */ folder) =>
  JSON.parse(fs.readFileSync(`${folder}/package.json`, "utf8")).version;

/** A worker in a sandbox can load only a classic script. */
const clangScript = () =>
  execFileSync("esbuild", [
    `${CLANG}/gen/bundle.js`,
    "--format=iife",
    "--global-name=yowasp",
    `--define:import.meta.url="${NOWHERE}"`,
    "--log-level=warning",
  ]);

/** @type {(folder: string, names: string) => [string, Buffer][]} */
const filesIn = (folder, names) =>
  names.split(" ").map((name) => [name, fs.readFileSync(join(folder, name))]);

/** A file's name has its hash, so a browser may keep it for good. @param {[string, Buffer]} file */
function publish([name, content]) {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 12);
  // Not ".gz", which some servers would have the browser unpack.
  const path = `runtimes/${name}.${hash}.bin`;
  const target = join(site, path);
  if (!fs.existsSync(target)) {
    fs.writeFileSync(`${target}.part`, gzipSync(content));
    fs.renameSync(`${target}.part`, target);
  }
  return { name, path, bytes: fs.statSync(target).size };
}

/** The packages name their licences without the texts, which Debian has. */
function writeLicences() {
  const debian = (/** @type {string} */ name) => `/usr/share/doc/${name}/copyright`;
  const llvm = fs.readdirSync("/usr/share/doc").find((name) => /^libllvm\d+/.test(name));
  const parts = [
    ["Tessera", "LICENSE"],
    ["Highway, in the page", debian("libhwy-dev")],
    ["JSON for Modern C++, in the page", debian("nlohmann-json3-dev")],
    ...EDITOR.map((name) => [`${name}, in the page`, `node_modules/${name}/LICENSE`]),
    ["Acorn, in the page", debian("node-acorn")],
    ...["buffer", "base64-js", "ieee754"].map((name) => [
      `${name}, in the page`,
      debian(`node-${name}`),
    ]),
    ["Emscripten and its C and C++ libraries, in the page and in Pyodide", debian("emscripten")],
    [
      `Pyodide ${versionOf(PYODIDE)}, unchanged; its source is at https://github.com/pyodide/pyodide`,
      "/usr/share/common-licenses/MPL-2.0",
    ],
    ["CPython and its standard library, in Pyodide", debian("python3")],
    [
      `YoWASP Clang ${versionOf(CLANG)}, with its script converted from a module; its source is at https://github.com/YoWASP/clang`,
      "/usr/share/common-licenses/Apache-2.0",
    ],
    ["LLVM, Clang, LLD and libc++, in YoWASP Clang", debian(llvm ?? "llvm")],
    ["wasi-libc, in YoWASP Clang", debian("wasi-libc")],
  ];
  const rule = "=".repeat(100);
  const texts = parts.map(
    ([title, path]) => `${rule}\n${title}\n${rule}\n\n${fs.readFileSync(path, "utf8")}\n`,
  );
  fs.writeFileSync(join(site, "licences.txt"), texts.join(""));
}

fs.mkdirSync(join(site, "runtimes"), { recursive: true });
/** @type {Manifest} */
const manifest = {
  python: filesIn(
    PYODIDE,
    "pyodide.js pyodide.asm.js pyodide.asm.wasm python_stdlib.zip pyodide-lock.json",
  ).map(publish),
  clang: [
    publish(["bundle.js", clangScript()]),
    ...filesIn(
      `${CLANG}/gen`,
      "llvm.core.wasm llvm.core2.wasm llvm.core3.wasm llvm.core4.wasm llvm-resources.tar",
    ).map(publish),
  ],
};
const current = Object.values(manifest).flatMap((files) => files.map(({ path }) => basename(path)));
for (const name of fs.readdirSync(join(site, "runtimes"))) {
  if (!current.includes(name)) fs.rmSync(join(site, "runtimes", name));
}
writeLicences();
const html = fs
  .readFileSync(page, "utf8")
  .replace(/(<script id="runtimes"[^>]*>)[^<]*/, `$1${JSON.stringify(manifest)}`)
  .replace('<footer id="licences" hidden>', '<footer id="licences">');
fs.writeFileSync(join(site, "index.html"), html);
