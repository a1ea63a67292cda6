// A learner's work on one problem, and the job that checks it.
import { say } from "../words.js";
import { programOf } from "./code.js";

export const FIRST_PROBLEM = "12100";
export const OWN = "own";
export const HELPERS = /** @type {const} */ (["reference", "generator", "validator"]);

/** @type {Work} */
export const NO_WORK = {
  code: "",
  language: null,
  file: "",
  counterexample: "",
  verdict: "",
  input: null,
  own: {
    isFunction: false,
    seconds: 2,
    samples: [{ input: "", output: "" }],
    reference: "",
    generator: "",
    validator: "",
  },
};

/** @param {State} state */
export const workOf = (state, id = state.problem) => state.works[id] ?? NO_WORK;

/** All that a report depends on. @param {Work} work */
export const stampOf = ({ code, language, own }) => JSON.stringify([code, language, own]);

/** @param {State} state */
export const isChecking = ({ check }) => check !== null && !check.outcome;

/** @param {State} state */
export const readyProblemOf = ({ problems, problem }) => problems?.find(({ id }) => id === problem);

/** @param {State} state */
export function trialInputOf(state) {
  const { input, own } = workOf(state);
  return input ?? readyProblemOf(state)?.example ?? own.samples[0]?.input ?? "";
}

/** Text that is copied from a judge's page has no-break spaces, and no line end. @param {string} text */
const asAFile = (text) => (text.trim() ? `${text.replaceAll("\u00a0", " ").trimEnd()}\n` : "");

/** @param {OwnProblem} own @returns {Job["own"]} */
function problemOf(own) {
  const [reference, generator, validator] = HELPERS.map((name) =>
    own[name].trim() ? programOf({ code: own[name], language: null, file: "" }, name) : null,
  );
  const samples = own.samples.map(({ input, output }, index) => ({
    name: say("sample", index + 1),
    input: asAFile(input),
    output: asAFile(output),
  }));
  return {
    ...{ ...own, reference, generator, validator },
    name: say("own_input"),
    samples: samples.filter(({ input, output }) => input || output),
  };
}

/** @param {State} state @param {boolean} isTrial @param {boolean} wantsEdits @returns {Job} */
export function jobOf(state, isTrial, wantsEdits) {
  const work = workOf(state);
  return {
    problem: state.problem,
    own: state.problem === OWN ? problemOf(work.own) : null,
    program: programOf(work),
    isTrial,
    input: isTrial ? asAFile(trialInputOf(state)) : work.counterexample,
    wantsEdits,
  };
}
