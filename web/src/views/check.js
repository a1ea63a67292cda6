// Checking a program or running it once: how far that has got, and its report.
import stepperStyle from "../../../src/draw/assets/stepper.css";
import { setUpSteppers } from "../../../src/draw/assets/stepper.js";
import reportStyle from "../../../src/judge/report/assets/report.css";
import { NAMES } from "../check/code.js";
import { canCheck } from "../check/runtimes.js";
import { isChecking, stampOf, trialInputOf, workOf } from "../check/work.js";
import { element, input, onClicks, onStartOrStop, setDisabled, setText, setValue } from "../dom.js";
import { toLink } from "../link.js";
import { say, worded } from "../words.js";
import { afterReadingAgain } from "./editor.js";

// A stage shows its time after the first, and that it can be tried again after the second.
const NOTICEABLE_SECONDS = 4;
const LONG_SECONDS = 20;

/** How the other tabs show a counterexample. @type {Record<ProblemId, Omit<SlidePuzzle, "grids"> | Omit<FitPuzzle, "grids"> | undefined>} */
const PUZZLES = {
  12100: { kind: "2048", moves: 5 },
  12094: { kind: "2048", moves: 10 },
  84021: { kind: "fit", rotate: true, flip: false },
};

/** The languages that no browser runs. @type {CodeLanguage[]} */
const ON_A_MACHINE = ["java", "kotlin", "csharp"];

/** @param {Progress | null} progress */
function progressText(progress) {
  if (!progress) return "";
  if ("stage" in progress) return worded(progress.stage);
  const name = progress.runtime === "python" ? "Python" : "Clang";
  const { doneMib, totalMib = 0 } = progress;
  return doneMib === undefined
    ? say("loading_runtime", name)
    : say("downloading", name, doneMib, totalMib);
}

/** @param {Job} job */
function argumentsOf({ problem, own, program: { name } }) {
  const plain = /^[\p{L}\p{N}_][\p{L}\p{N}_.+-]*$/u.test(name);
  const file = plain ? name : `'./${name.replaceAll("'", "'\\''")}'`;
  return `check ${own ? say("problem_folder") : problem} ${file}`;
}

/** @param {string} file */
const helperName = (file) =>
  document.querySelector(`summary[data-text="${file.split(".")[0]}"]`)?.textContent ?? file;

/** Why there is no verdict, and any commands that would give one. @param {Job} job @param {Outcome} outcome */
function obstacleOf(job, outcome) {
  const command = job.own || job.isTrial ? "" : `tessera ${argumentsOf(job)}`;
  if ("obstacle" in outcome) return [worded(outcome.obstacle), command];
  if ("failure" in outcome) return [say("check_failed", outcome.failure), command];
  if ("lacksInputs" in outcome) return [say("lacks_inputs"), ""];
  if (!("refused" in outcome)) return ["", ""];
  const { language, name } = outcome.refused;
  const isHelper = outcome.refused !== job.program;
  if (!language)
    return [isHelper ? say("helper_language", helperName(name)) : say("choose_language"), ""];
  if (!ON_A_MACHINE.includes(language)) return [say("needs_site", NAMES[language]), command];
  if (isHelper) return [say("helper_cannot_run", NAMES[language]), ""];
  return [
    [
      say("steps_to_a_runtime", NAMES[language], name),
      job.own ? say("folder_is_described") : "",
    ].join(" "),
    `./tessera ${argumentsOf(job)}`,
  ];
}

/** The last check, if it is of what the editor has now. @param {State} state */
const currentCheck = (state) =>
  state.check?.job.problem === state.problem && state.check.stamp === stampOf(workOf(state))
    ? state.check
    : null;

/** Null if there is nothing to tell. @param {State} state @returns {import("../words.js").Key | null} */
function statusOf(state) {
  if (isChecking(state))
    return state.check?.job.problem === state.problem ? "checking" : "checking_another";
  const { job, outcome } = currentCheck(state) ?? {};
  const report = state.reports[state.problem];
  if (outcome && !("done" in outcome) && (!report || job?.isTrial))
    return "stopped" in outcome ? "check_stopped" : "no_verdict";
  const stamp = stampOf(workOf(state));
  const isStale = [state.trials[state.problem], report].some((one) => one && one.stamp !== stamp);
  return isStale ? "report_is_stale" : null;
}

/** The library escapes all that it writes here. Its style and the page's must not meet. @param {string} id */
function reportPanel(id) {
  const root = element(id).attachShadow({ mode: "open" });
  let shownHtml = "";
  return (/** @type {Shown | undefined} */ shown) => {
    const html = shown ? worded(shown.result.html) : "";
    element(id).hidden = !html;
    if (html === shownHtml) return;
    shownHtml = html;
    root.innerHTML = `<style>${stepperStyle}${reportStyle}</style>${html}`;
    setUpSteppers(root);
  };
}

/** @param {import("../store.js").Store} store @param {import("../engine.js").Engine} engine @returns {import("../store.js").Draw} */
export function checkView(store, engine) {
  const counterexample = () => store.state.reports[store.state.problem]?.result.report.input ?? "";

  /** @param {boolean} isTrial */
  const start = (isTrial) =>
    afterReadingAgain(store, () => {
      if (!workOf(store.state).code.trim()) return;
      store.send("checkAsked", canCheck, isTrial, input("wants-edits").checked);
      element("check-top").scrollIntoView({ block: "nearest" });
    });

  // As a link, so that Back returns here.
  function openCounterexample() {
    const puzzle = PUZZLES[store.state.problem];
    if (!puzzle) return;
    store.send("modeChosen", false);
    location.hash = toLink({
      ...puzzle,
      grids: engine.read(puzzle.kind, counterexample()).cases[0].grids,
    });
    element(`tab-${puzzle.kind}`).focus();
  }

  onStartOrStop(
    element("check"),
    () => isChecking(store.state),
    (stops) => (stops ? store.send("checkEnded", { stopped: true }) : start(false)),
  );
  const box = element("trial-input", HTMLTextAreaElement);
  box.oninput = () => store.send("workChanged", { input: box.value });
  onClicks({
    run: () => start(true),
    "use-example": () => store.send("workChanged", { input: null }),
    "try-again": () => start(store.state.check?.job.isTrial ?? false),
    "open-counterexample": openCounterexample,
    "run-counterexample": () => {
      store.send("workChanged", { input: counterexample() });
      element("trial-box", HTMLDetailsElement).open = true;
      start(true);
    },
  });
  document.addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
    if (store.state.checking && key === "Enter" && (ctrlKey || metaKey)) start(target === box);
  });

  let stage = { text: "", since: 0, timer: 0 };
  function drawProgress() {
    const progress = isChecking(store.state) ? (store.state.check?.progress ?? null) : null;
    const text = progressText(progress);
    if (text !== stage.text) {
      clearInterval(stage.timer);
      stage = { text, since: Date.now(), timer: text ? window.setInterval(drawProgress, 1000) : 0 };
    }
    const seconds = text ? Math.floor((Date.now() - stage.since) / 1000) : 0;
    const bar = element("check-bar", HTMLProgressElement);
    bar.hidden = element("check-progress").hidden = !isChecking(store.state);
    setText(
      "check-progress",
      seconds < NOTICEABLE_SECONDS ? text : say("for_seconds", text, seconds),
    );
    if (progress && "totalMib" in progress)
      bar.value = Number(progress.doneMib) / Number(progress.totalMib);
    else bar.removeAttribute("value");
    const outcome = currentCheck(store.state)?.outcome ?? {};
    element("try-again").hidden = seconds < LONG_SECONDS && !("failure" in outcome);
  }

  const [showTrial, showReport] = ["trial", "report"].map(reportPanel);
  return (state) => {
    const [trial, report] = [state.trials[state.problem], state.reports[state.problem]];
    const status = statusOf(state);
    element("view-check").hidden = !state.checking;
    element("findings").hidden = !state.checking || !(status || trial || report);
    drawProgress();
    if (!state.checking) return;
    const hasCode = workOf(state).code.trim() !== "";
    setText("check", say(isChecking(state) ? "stop" : "check"));
    setDisabled("check", !isChecking(state) && !hasCode);
    setDisabled("run", !hasCode);
    setValue(box, trialInputOf(state));
    element("use-example").hidden = workOf(state).input === null;

    const { job, outcome } = currentCheck(state) ?? {};
    const [obstacle, command] = job && outcome ? obstacleOf(job, outcome) : ["", ""];
    element("obstacle").hidden = !obstacle;
    setText("obstacle-text", obstacle);
    setText("obstacle-command", command);
    element("save-file").hidden = !command;

    setText("check-status", status ? say(status) : "");
    showTrial(trial);
    showReport(report);
    element("run-counterexample").hidden = !counterexample();
    element("open-counterexample").hidden = !counterexample() || !PUZZLES[state.problem];
  };
}
