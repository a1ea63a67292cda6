// An ES module as a script, since a sandboxed worker cannot import one. No line moves.
import { parse } from "acorn";

/**
 * `import fs, { a as b } from "fs"` becomes `const fs=require("fs"),b=require("fs").a;`.
 * @param {import("acorn").ImportDeclaration} statement
 */
function asRequire({ specifiers, source }) {
  const module = `require(${source.raw})`;
  const bindings = specifiers.map((one) => {
    const name = one.type === "ImportSpecifier" && Reflect.get(one.imported, "name");
    return `${one.local.name}=${module}${name && name !== "default" ? `.${name}` : ""}`;
  });
  return bindings.length > 0 ? `const ${bindings};` : `${module};`;
}

/** Throws the parser's SyntaxError. @param {string} text */
export function asScript(text) {
  let imports = "";
  let script = text;
  for (const statement of parse(text, { ecmaVersion: "latest", sourceType: "module" }).body) {
    if (!/^(Import|Export)/.test(statement.type)) continue;
    if (statement.type === "ImportDeclaration") imports += asRequire(statement);
    // What is exported stays if it declares a name.
    const declared = Reflect.get(statement, "declaration");
    const end = declared?.id || declared?.declarations ? declared.start : statement.end;
    const blank = script.slice(statement.start + 1, end).replace(/./g, " ");
    script = `${script.slice(0, statement.start)};${blank}${script.slice(end)}`;
  }
  script = script.replaceAll("import.meta.dirname", "__dirname");
  return `"use strict";(async()=>{${imports}${script}\n})()`;
}
