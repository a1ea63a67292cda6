// What a pasted or dropped program is: its text, its language and its name.

/** The usual extension first. @type {Record<CodeLanguage, string[]>} */
const EXTENSIONS = {
  python: ["py"],
  javascript: ["js", "mjs", "cjs"],
  c: ["c"],
  cpp: ["cpp", "cc", "cxx", "c++"],
  java: ["java"],
};

/** The first that matches decides. @type {[CodeLanguage, RegExp][]} */
const SIGNS = [
  ["cpp", /^\s*#\s*include\s*<(bits\/.*|\w+)>|^\s*using\s+namespace\b/m],
  ["c", /^\s*#\s*include\s*[<"]/m],
  ["java", /^\s*import\s+java\.|\bstatic\s+void\s+main\s*\(|\bpublic\s+int\s+solution\s*\(/m],
  ["python", /^\s*def\s+\S+\s*\(.*\).*:|^(from\s+[\w.]+\s+)?import\s+[\w*, .]+(#.*)?$/m],
  ["javascript", /\brequire\s*\(|\bconsole\.log\b|\bfunction\b|^\s*(const|let|var)\s+[\w$[{]+.*=/m],
  ["c", /\b(int|void)\s+(main|solution)\s*\(/],
  ["python", /\b(print|input)\s*\(/],
];

export const PROBLEMS = /** @type {const} */ (["12100", "12094", "84021"]);
export const LANGUAGES = /** @type {CodeLanguage[]} */ (Object.keys(EXTENSIONS));

/** @param {string} name */
const languageByName = (name) =>
  LANGUAGES.find((one) => EXTENSIONS[one].some((end) => name.toLowerCase().endsWith(`.${end}`)));

/** @param {Pick<Bench, "code" | "language" | "file">} bench @returns {CodeLanguage | null} */
export function languageOf({ code, language, file }) {
  return language ?? SIGNS.find(([, sign]) => sign.test(code))?.[0] ?? languageByName(file) ?? null;
}

/** A file's name holds only while the code is in its language. @param {Bench} bench */
export function nameOf(bench) {
  const language = languageOf(bench) ?? "python";
  const named = languageByName(bench.file);
  if (named === language || (named === "cpp" && language === "c")) return bench.file;
  if (language === "java") return bench.problem === "84021" ? "Solution.java" : "Main.java";
  return `solution.${EXTENSIONS[language][0]}`;
}

/** Windows saves Korean as UTF-16 or CP949, as well as UTF-8. @param {Uint8Array} bytes */
export function decoded(bytes) {
  const mark = bytes[0] * 256 + bytes[1];
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("euc-kr").decode(bytes);
  }
}
