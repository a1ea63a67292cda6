// Keeps each problem's work in the browser. These are stored formats: see docs/browser.md.
// A tab has its own copy of what it has opened, and a new tab starts with what was written last.
import { ifPossible, kept } from "../memory.js";
import { LANGUAGES } from "./code.js";
import { NO_WORK, OWN } from "./work.js";

const WORK = "tessera.work.1.";
const PROBLEM = "tessera.problem.1";
const REPORT = "tessera.report.1";
const ONE_PROGRAM = "tessera.program.1";
// A longer input would crowd code out of the storage.
const LONGEST_INPUT = 50_000;
const STORAGES = [() => localStorage, () => sessionStorage];

const isAnId = (/** @type {string} */ id) => id === OWN || /^\d+$/.test(id);

/** Storage may hold anything, so a field counts only if it has its usual type.
 * @template {object} T @param {T} usual @param {unknown} found @returns {T} */
function shapedLike(usual, found) {
  const fields = Object.entries(usual).map(([key, value]) => {
    const own = Object(found)[key];
    return [key, typeof own === typeof value && own !== null ? own : value];
  });
  return Object.fromEntries(fields);
}

/** @param {Partial<Work>} found @returns {Work} */
function workFrom(found) {
  const own = shapedLike(NO_WORK.own, found.own);
  const samples = Object.values(own.samples).map((one) => shapedLike(NO_WORK.own.samples[0], one));
  return {
    ...shapedLike(NO_WORK, found),
    language: LANGUAGES.find((one) => one === found.language) ?? null,
    input: typeof found.input === "string" ? found.input : null,
    own: { ...own, samples },
  };
}

/** Earlier releases kept one program, and a counterexample for each problem. @param {() => Storage} storage */
function worksIn(storage) {
  const old = kept(storage, ONE_PROGRAM);
  /** @type {Record<ProblemId, Partial<Work>>} */
  const works = {};
  for (const [id, counterexample] of Object.entries(old?.counterexamples ?? {}))
    works[id] = { counterexample };
  if (old) works[old.problem] = { ...works[old.problem], ...old };
  for (const key of ifPossible(() => Object.keys(storage())) ?? [])
    if (key.startsWith(WORK)) works[key.slice(WORK.length)] = kept(storage, key) ?? {};
  return { works, problem: String(kept(storage, PROBLEM) ?? old?.problem) };
}

/** @param {string} key @param {unknown} value */
function keep(key, value, storages = STORAGES) {
  for (const storage of storages) {
    const write = () => (storage().setItem(key, JSON.stringify(value)), true);
    // A report can be made again, so it gives way to everything else.
    if (!ifPossible(write)) ifPossible(() => (storage().removeItem(REPORT), write()));
  }
}

/** @param {Work} work @param {ProblemId} id */
function essenceOf({ own, counterexample, input, ...rest }, id) {
  return {
    ...rest,
    counterexample: counterexample.length > LONGEST_INPUT ? "" : counterexample,
    input: input === counterexample && input.length > LONGEST_INPUT ? null : input,
    ...(id === OWN && { own }),
  };
}

/** @param {import("../store.js").Store} store @returns {import("../store.js").Draw} */
export function rememberWork(store) {
  const [shared, own] = STORAGES.map(worksIn);
  const ids = Object.keys({ ...shared.works, ...own.works }).filter(isAnId);
  const problem = [own.problem, shared.problem].find(isAnId) ?? store.state.problem;
  const works = Object.fromEntries(
    ids.map((id) => [id, workFrom({ ...shared.works[id], ...own.works[id] })]),
  );
  store.send("workRestored", problem, works, kept(() => sessionStorage, REPORT) ?? {});

  let saved = store.state;
  /** @param {State} state */
  const claim = ({ checking, problem, works }) => {
    if (!checking) return;
    const work = works[problem];
    keep(PROBLEM, problem, STORAGES.slice(1));
    if (work) keep(WORK + problem, essenceOf(work, problem), STORAGES.slice(1));
  };
  claim(saved);
  // Work that this tab has not opened follows the other tabs, or it would later undo theirs.
  addEventListener("storage", ({ key }) => {
    if (!key?.startsWith(WORK) || kept(() => sessionStorage, key)) return;
    const works = {
      ...saved.works,
      [key.slice(WORK.length)]: workFrom(kept(() => localStorage, key) ?? {}),
    };
    saved = { ...saved, works };
    store.send("workRestored", saved.problem, works, saved.reports);
  });
  return (state) => {
    const before = saved;
    const { problem, works, reports } = (saved = state);
    if (problem !== before.problem) keep(PROBLEM, problem);
    if (problem !== before.problem || !before.checking) claim(state);
    for (const [id, work] of Object.entries(works))
      if (work && work !== before.works[id]) keep(WORK + id, essenceOf(work, id));
    if (reports[problem] !== before.reports[before.problem])
      keep(REPORT, { [problem]: reports[problem] }, STORAGES.slice(1));
  };
}
