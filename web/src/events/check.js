// Problems, the work on each, and its checks.
import { FIRST_PROBLEM, OWN, jobOf, stampOf, workOf } from "../check/work.js";

/** @type {(state: State, id: ProblemId, change: Partial<Work>) => State} */
const withWork = (state, id, change) => ({
  ...state,
  works: { ...state.works, [id]: { ...workOf(state, id), ...change } },
});

/** @type {(state: State, problem: ProblemId, works: State["works"], reports: State["reports"]) => State} */
export const workRestored = (state, problem, works, reports) => ({
  ...state,
  problem,
  works,
  reports,
});

/** @type {(state: State, problems: ReadyProblem[]) => State} */
export function problemsListed(state, problems) {
  const isKnown = state.problem === OWN || problems.some(({ id }) => id === state.problem);
  return { ...state, problems, problem: isKnown ? state.problem : FIRST_PROBLEM };
}

/** @type {(state: State, problem: ProblemId) => State} */
export const problemChosen = (state, problem) => ({ ...state, problem });

/** @type {(state: State, change: Partial<Work>) => State} */
export const workChanged = (state, change) => withWork(state, state.problem, change);

/** An earlier counterexample may be no legal input of the changed problem. @type {(state: State, change: Partial<OwnProblem>) => State} */
export const ownProblemChanged = (state, change) =>
  withWork(state, OWN, {
    own: { ...workOf(state, OWN).own, ...change },
    counterexample: "",
    verdict: "",
  });

/** @type {(job: Job, canCheck: (language: CodeLanguage) => boolean) => Outcome | null} */
function refusalOf({ program, own, isTrial }, canCheck) {
  const programs = [program, own?.reference, own?.generator, own?.validator];
  const refused = programs.find((one) => one && !(one.language && canCheck(one.language)));
  if (refused) return { refused };
  return own && !isTrial && own.samples.length === 0 && !own.generator
    ? { lacksInputs: true }
    : null;
}

/** @type {(state: State, canCheck: (language: CodeLanguage) => boolean, isTrial: boolean, wantsEdits: boolean) => State} */
export function checkAsked(state, canCheck, isTrial, wantsEdits) {
  const job = jobOf(state, isTrial, wantsEdits);
  const work = workOf(state);
  const cleared = { [state.problem]: undefined };
  return {
    ...state,
    check: {
      job,
      stamp: stampOf(work),
      own: work.own,
      progress: null,
      outcome: refusalOf(job, canCheck),
    },
    trials: { ...state.trials, ...cleared },
    reports: isTrial ? state.reports : { ...state.reports, ...cleared },
  };
}

/** @type {(state: State, progress: Progress | null) => State} */
export const checkAdvanced = (state, progress) => ({
  ...state,
  check: state.check && { ...state.check, progress },
});

/** @type {(state: State, result: Result) => State} */
export function checkReported(state, result) {
  if (!state.check) return state;
  const { job, stamp, own } = state.check;
  const shown = { [job.problem]: { stamp, result } };
  if (job.isTrial) return { ...state, trials: { ...state.trials, ...shown } };
  const next = { ...state, reports: { ...state.reports, ...shown } };
  const { verdict, input } = result.report;
  if (own !== workOf(state, job.problem).own) return next;
  return withWork(next, job.problem, { verdict, ...(input && { counterexample: input }) });
}

/** @type {(state: State, outcome: Outcome) => State} */
export const checkEnded = (state, outcome) => ({
  ...state,
  check: state.check && { ...state.check, outcome },
});
