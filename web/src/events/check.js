// The program in the editor, and its check.
import { languageOf, nameOf } from "../check/code.js";
import { withPuzzle } from "./page.js";

/** @type {(state: State, change: Partial<Submission>) => State} */
export const submissionChanged = (state, change) => ({
  ...state,
  submission: { ...state.submission, ...change },
});

/** @type {(state: State, canCheck: (language: CodeLanguage) => boolean, wantsEdits: boolean) => State} */
export function checkAsked(state, canCheck, wantsEdits) {
  const { problem, code, counterexamples } = state.submission;
  const language = languageOf(state.submission);
  const languages = language ? [language] : [];
  if (language === "c" && !state.submission.language) {
    if (nameOf(state.submission).endsWith(".c")) languages.push("cpp");
    else languages[0] = "cpp";
  }
  const job = {
    problem,
    languages,
    name: nameOf(state.submission),
    code,
    first: counterexamples[problem] ?? "",
    wantsEdits,
  };
  const outcome = language && canCheck(language) ? null : { refused: true };
  return {
    ...state,
    check: { job, submission: state.submission, progress: null, result: null, outcome },
  };
}

/** @type {(state: State, progress: Progress | null) => State} */
export const checkAdvanced = (state, progress) => ({
  ...state,
  check: state.check && { ...state.check, progress },
});

/** @type {(state: State, result: Result) => State} */
export function checkDrafted(state, result) {
  if (!state.check) return state;
  const next = { ...state, check: { ...state.check, result } };
  const { input } = result.report;
  if (!input) return next;
  const counterexamples = { ...state.submission.counterexamples, [state.check.job.problem]: input };
  return submissionChanged(next, { counterexamples });
}

/** @type {(state: State, outcome: Outcome) => State} */
export function checkEnded(state, outcome) {
  const next = "result" in outcome ? checkDrafted(state, outcome.result) : state;
  return { ...next, check: next.check && { ...next.check, outcome } };
}

/** @type {(state: State, puzzle: Puzzle) => State} */
export const counterexampleOpened = (state, puzzle) =>
  withPuzzle({ ...state, playing: false }, puzzle);
