// What a pasted or dropped program is: its text, its language and its name.

/** The usual extension first. @type {Record<CodeLanguage, string[]>} */
const EXTENSIONS = {
  python: ["py"],
  javascript: ["js", "mjs", "cjs"],
  c: ["c"],
  cpp: ["cpp", "cc", "cxx", "c++"],
  java: ["java"],
  csharp: ["cs"],
  kotlin: ["kt"],
};

export const NAMES = {
  python: "Python",
  javascript: "JavaScript",
  c: "C",
  cpp: "C++",
  java: "Java",
  csharp: "C#",
  kotlin: "Kotlin",
};

/** The first that matches decides. @type {[CodeLanguage, RegExp][]} */
const SIGNS = [
  ["cpp", /^\s*#\s*include\s*<(bits\/.*|\w+)>|^\s*using\s+namespace\b/m],
  ["c", /^\s*#\s*include\s*[<"]/m],
  [
    "csharp",
    /^\s*using\s+(static\s+)?System\b|\bConsole\.(Read|Write)|\bstatic\s+\w+\s+Main\s*\(/m,
  ],
  ["kotlin", /^\s*((private|public)\s+)?fun\s+[\w.]+\s*\(|[{;]\s*fun\s+\w+\s*\(/m],
  [
    "java",
    /^\s*import\s+(static\s+)?java\.|\bSystem\.(in|out)\b|\bString\s*(\[\]|\.\.\.)|\bpublic\s+(static\s+)?[\w<>[\]]+\s+\w+\s*[({]|\bint\s*\[\]/m,
  ],
  ["python", /^\s*def\s+\S+\s*\(.*\).*:|^(from\s+[\w.]+\s+)?import\s+[\w*, .]+(#.*)?$/m],
  [
    "javascript",
    /\brequire\s*\(|\bconsole\.log\b|\bfunction\b\s*[\w$]*\s*\(|^\s*(const|let|var)\s+[\w$[{]+.*=/m,
  ],
  ["c", /\b(int|void)\s+(main|solution)\s*\(/],
  ["python", /\b(print|input)\s*\(/],
];

/** @param {CodeLanguage} language */
const extensionOf = (language) => `.${EXTENSIONS[language][0]}`;
export const LANGUAGES = /** @type {CodeLanguage[]} */ (Object.keys(EXTENSIONS));

/** @param {string} name */
const languageByName = (name) =>
  LANGUAGES.find((one) => EXTENSIONS[one].some((end) => name.toLowerCase().endsWith(`.${end}`)));

/** @typedef {Pick<Work, "code" | "language" | "file">} Source */

/** @param {Source} source @returns {CodeLanguage | null} */
export function languageOf({ code, language, file }) {
  const uncommented = code.replace(/^\s*(\/\/|#(?!\s*include)).*/gm, "");
  const guess = SIGNS.find(([, sign]) => sign.test(uncommented))?.[0];
  return language ?? languageByName(file) ?? guess ?? null;
}

/** A file's name holds only while the code is in its language. @param {Source} source @param {string} stem */
function nameOf(source, stem) {
  const language = languageOf(source) ?? "python";
  const named = languageByName(source.file);
  if (named === language || (named === "cpp" && language === "c")) return source.file;
  if (language === "java")
    return /\bclass\s+Solution\b/.test(source.code) ? "Solution.java" : "Main.java";
  return stem + extensionOf(language);
}

/** @param {Source} source @returns {Program} */
export function programOf(source, stem = "solution") {
  const [language, name] = [languageOf(source), nameOf(source, stem)];
  // Code with C's headers alone is often C++ all the same.
  const mayBeCpp = language === "c" && !source.language;
  const extensions = mayBeCpp
    ? [".c", ".cpp"].slice(name.endsWith(".c") ? 0 : 1)
    : [extensionOf(language ?? "python")];
  return { name, code: source.code, language, extensions };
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
