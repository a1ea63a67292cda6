// Edits a JavaScript solution, moving no line: node --expose-internals edit.cjs FILE PURPOSE
// FOLDER, where the folder holds its modules.
// PURPOSE is "main" or "solution", for how the program is started, or "trace". It prints notes for
// the judge, an empty line, and the edited source. It runs none of the solution.
"use strict";

const [path, purpose, folder] = process.argv.slice(2);
const source = require("fs").readFileSync(path, "utf8");

/** A node of the syntax tree. @typedef {{type: string, start: number, end: number} & Record<string, any>} Part */

/** A result as JSON, in which a BigInt is a number and a typed array a list. @param {unknown} result */
const asJson = (result) =>
  typeof result === "number" && !Number.isInteger(result)
    ? `${result}`
    : `${JSON.stringify(result, (_, value) =>
        typeof value === "bigint" || (Number.isInteger(value) && !Number.isSafeInteger(value))
          ? `\0${BigInt(value)}`
          : ArrayBuffer.isView(value)
            ? [.../** @type {any} */ (value)]
            : value,
      )}`.replace(/"\\u0000(-?\d+)"/g, "$1");

// preload.cjs defines tesseraCall.
const CALL = `
;tesseraCall(typeof solution === 'function' ? solution : module.exports.solution ?? module.exports, ${asJson});
`;

/** With the parser inside Node, which knows the same syntax as Node. @returns {Part | null} */
function parse(/** @type {string} */ sourceType) {
  const options = { ecmaVersion: "latest", sourceType, locations: true, preserveParens: true };
  try {
    const acorn = module.require("internal/deps/acorn/acorn/dist/acorn");
    return acorn.parse(source, {
      ...options,
      allowHashBang: true,
      allowReturnOutsideFunction: true,
    });
  } catch {
    return null;
  }
}

/** @param {Part} part @returns {Part[]} */
const childrenOf = (part) =>
  Object.values(part)
    .flat()
    .filter((child) => typeof child?.type === "string");

/** @param {Part} part */
const isFunction = (part) => /Function/.test(part.type);

/** The part and all inside it. @param {Part} part @returns {Part[]} */
const within = (part, entersFunctions = true) => [
  part,
  ...(isFunction(part) && !entersFunctions ? [] : childrenOf(part)).flatMap((child) =>
    within(child, entersFunctions),
  ),
];

/** The variables that a declaration or a parameter makes. @param {Part | null} part @returns {string[]} */
function declaredBy(part) {
  if (!part) return [];
  if (part.type === "Identifier") return [part.name];
  const inner = part.declarations ?? part.properties ?? part.elements;
  return (
    inner ?? [part.declaration ?? part.id ?? part.left ?? part.argument ?? part.value]
  ).flatMap(declaredBy);
}

/** @param {Part} statement */
const variablesOf = (statement) =>
  (statement.declaration ?? statement).type === "VariableDeclaration" ? declaredBy(statement) : [];

/** @param {Part} statement */
function onlyDefines(statement) {
  const values = statement.declarations?.map((/** @type {Part} */ one) => one.init) ?? [];
  return (
    /^(Function|Class|Export)/.test(statement.type) ||
    values.some((/** @type {Part | null} */ value) => value && isFunction(value)) ||
    variablesOf(statement).includes("solution") ||
    /^(module\.exports|exports\.|solution\s*=)/.test(source.slice(statement.start, statement.end))
  );
}

/**
 * Blanks top-level code that calls solution, which could crash or leave globals dirty. In
 * `const got = solution(a); console.log(got);` that is both statements.
 * @param {Part[]} statements
 */
function withoutTrialCalls(statements) {
  const callers = new Set(["solution"]);
  const results = new Set();
  const calls = (/** @type {Part} */ statement) =>
    within(statement).some(({ callee }) => callers.has(callee?.name ?? callee?.property?.name));
  // A function may be called before it is defined.
  for (let known = 0; known < callers.size;) {
    known = callers.size;
    for (const statement of statements.filter(onlyDefines).filter(calls))
      for (const name of declaredBy(statement)) callers.add(name);
  }
  let text = source;
  for (const statement of statements.filter((one) => !onlyDefines(one))) {
    if (!calls(statement) && !within(statement).some(({ name }) => results.has(name))) continue;
    for (const name of variablesOf(statement)) results.add(name);
    const blank = text.slice(statement.start + 1, statement.end).replace(/./g, " ");
    text = `${text.slice(0, statement.start)};${blank}${text.slice(statement.end)}`;
  }
  return text;
}

/** The judge runs a copy, so "./a.js" becomes a full path. @param {string} text @param {Part} program */
function withModulesFound(text, program) {
  const names = within(program)
    .map((part) => (part.callee?.name === "require" ? part.arguments[0] : part.source))
    .filter((name) => /^\.\.?\//.test(name?.value) && text[name.start] !== " ")
    .sort((a, b) => b.start - a.start);
  for (const { start, end, value } of names)
    text = text.slice(0, start) + JSON.stringify(`${folder}/${value}`) + text.slice(end);
  return text;
}

/** A function that is a value takes the name that it is stored under. @param {Part} part @param {Part} parent */
function nameOf(part, parent) {
  const target = part.id ?? parent.id ?? parent.key ?? parent.left;
  const isPlain =
    !part.expression &&
    !part.async &&
    !part.generator &&
    !/^(constructor|get|set)$/.test(parent.kind);
  return isPlain ? (target?.name ?? target?.property?.name) : undefined;
}

/**
 * Each named function tells tracer.cjs when it starts and ends, and how to read its variables:
 * `x => {…}` becomes `x => {const tesseraFrame = tesseraEnter(…); try {…} finally {…}}`.
 * The probe before each statement is given the variables in reach.
 * @param {Part} program
 */
function withCallsTraced(program) {
  /** @type {[number, string][]} */
  const insertions = [];
  // Outside strict mode, assigning to a name that was never declared makes a global.
  const assigned = within(program)
    .filter(({ type }) => type === "AssignmentExpression")
    .flatMap(declaredBy);
  const readers = (/** @type {string[]} */ names) =>
    `{${names.map((one) => `${one}:()=>typeof ${one}=="undefined"?null:${one}`)}}`;

  /** @param {Part} part @param {Part} parent @param {string[]} outer @param {boolean} isTraced */
  function visit(part, parent, outer, isTraced) {
    const name = isFunction(part) ? nameOf(part, parent) : undefined;
    const { body, params = [], argument } = part;
    const parameters = params.flatMap(declaredBy);
    const scope = body ? within(isFunction(part) ? body : part, false) : [];
    const statements = [body?.body ?? body ?? [], part.init ?? [], part.left ?? []].flat();
    const own = [...statements, ...scope.filter(({ kind }) => kind === "var")].flatMap(variablesOf);
    const returns = isTraced && part.type === "ReturnStatement" && argument;

    if (name) {
      const globals = [...new Set([...outer, ...assigned])].filter(
        (one) => ![...parameters, ...own].includes(one),
      );
      const place = JSON.stringify([name, part.loc.start.line, part.loc.end.line].join("\t"));
      const enter = `tesseraEnter(${place},${readers([...parameters, "this"])},${readers(globals)})`;
      const locals = readers(own.filter((one) => !parameters.includes(one)));
      const start = `const tesseraFrame=${enter};try{tesseraFrame.locals=${locals};`;
      insertions.push([body.start + 1, start]);
    }
    if (part.callee?.name === "tessera_at") {
      const all = readers([...new Set([...outer, ...assigned])]);
      insertions.push([part.end - 1, `,()=>(${all})`]);
    }
    if (returns) insertions.push([argument.start, " tesseraFrame.result=("]);
    const visible = [...new Set([...outer, ...parameters, ...own])];
    for (const child of childrenOf(part))
      visit(child, part, visible, isFunction(part) ? Boolean(name) : isTraced);
    if (returns) insertions.push([argument.end, ")"]);
    if (name) insertions.push([body.end - 1, "}finally{tesseraLeave(tesseraFrame)}"]);
  }

  visit(program, program, [], false);

  let at = 0;
  insertions.sort(([a], [b]) => a - b);
  const pieces = insertions.map(([offset, text]) => source.slice(at, (at = offset)) + text);
  return pieces.join("") + source.slice(at);
}

/** Whether the engine takes it, although the parser did not. */
function compiles() {
  try {
    return Boolean(new Function(source));
  } catch {
    return false;
  }
}

const script = parse("script");
const program = script ?? parse("module");
const isModule = !script && (program || /^\s*(import|export)\b/m.test(source));
const notes = [isModule ? "module" : "script"];
let edited = source;
if (purpose === "trace" && program) edited = withCallsTraced(program);
if (purpose === "solution" && program) {
  if (!within(program).some(({ name }) => name === "solution")) notes.push("no-solution");
  edited = withoutTrialCalls(program.body);
  if (edited !== source) notes.push("skipped-trial-calls");
}
if (purpose !== "trace" && program) edited = withModulesFound(edited, program);
// A source with a syntax error stays as it is, so that the error quotes it.
if (purpose === "solution" && (program || compiles())) edited += CALL;
process.stdout.write(`${notes.join("\n")}\n\n${edited}`);
