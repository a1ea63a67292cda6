// The tab that checks a program: what to check, how far it has got, and the report.
import stepperStyle from "../../../src/draw/assets/stepper.css";
import { setUpSteppers } from "../../../src/draw/assets/stepper.js";
import example from "../../../examples/wrong.py";
import { readyProblems } from "../check/checker.js";
import { LANGUAGES, PUZZLES, languageOf, puzzleNamed } from "../check/code.js";
import { canCheck } from "../check/runtimes.js";
import { element, input, onClicks, setDisabled, setPressed, setText, setValue } from "../dom.js";
import { isCheckCurrent } from "../state.js";
import { say, worded } from "../words.js";
import { goToLine, markedLines } from "./editor.js";

const NAMES = {
  python: "Python",
  javascript: "JavaScript",
  c: "C",
  cpp: "C++",
  java: "Java",
  csharp: "C#",
  kotlin: "Kotlin",
};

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

/** Why there is no report. @param {Job} job @param {Outcome} outcome */
function obstacleText({ languages: [language] }, outcome) {
  if ("obstacle" in outcome) return worded(outcome.obstacle);
  if ("failure" in outcome) return say("check_failed", outcome.failure);
  if (!("refused" in outcome)) return "";
  if (!language) return say("choose_language");
  const isOnSite = ["python", "c", "cpp"].includes(language);
  return say(isOnSite ? "needs_site" : "needs_program", NAMES[language]);
}

/** @param {State} state @returns {import("../words.js").Key} */
function statusOf(state) {
  if (!state.check) return "check_help";
  const { outcome } = state.check;
  if (!outcome) return "checking";
  if ("stopped" in outcome) return "check_stopped";
  if (!isCheckCurrent(state)) return "result" in outcome ? "report_is_stale" : "check_help";
  if (!("result" in outcome)) return "no_verdict";
  return outcome.result.report.verdict === "AC" ? "check_passed" : "check_found";
}

/** @param {Job} job */
function commandFor({ problem, name }) {
  const plain = /^[\p{L}\p{N}_][\p{L}\p{N}_.+-]*$/u.test(name);
  return `tessera check ${problem} ${plain ? name : `'./${name.replaceAll("'", "'\\''")}'`}`;
}

/** @param {import("../store.js").Store} store @param {import("../engine.js").Engine} engine @returns {import("../store.js").Draw} */
export function checkView(store, engine) {
  const isRunning = () => store.state.check !== null && !store.state.check.outcome;
  const start = () =>
    store.state.submission.code.trim() &&
    store.send("checkAsked", canCheck, input("wants-edits").checked);
  const languages = element("code-language", HTMLSelectElement);
  languages.append(new Option("", ""), ...LANGUAGES.map((one) => new Option(NAMES[one], one)));
  languages.onchange = () =>
    store.send("submissionChanged", {
      language: LANGUAGES.find((one) => one === languages.value) ?? null,
    });

  function openCounterexample() {
    const { check } = store.state;
    if (!check?.result) return;
    const opens = puzzleNamed(check.job.problem)?.opens;
    if (!opens) return;
    const [{ grids }] = engine.read(opens.kind, check.result.report.input ?? "").cases;
    store.send("counterexampleOpened", { ...opens, grids });
    element(`tab-${opens.kind}`).focus();
  }

  for (const { id } of PUZZLES) {
    const button = Object.assign(document.createElement("button"), { id: `problem-${id}` });
    button.textContent = id;
    button.onclick = () => store.send("submissionChanged", { problem: id });
    element("problems").append(button);
  }
  const others = element("problem-ready", HTMLSelectElement);
  others.onchange = () =>
    others.value && store.send("submissionChanged", { problem: others.value });
  /** They are asked for when the tab is first shown. @type {ReadyProblem[] | null} */
  let ready = null;
  /** @param {ProblemId} chosen */
  function showProblem(chosen) {
    if (!ready) {
      ready = [];
      readyProblems().then((all) => {
        ready = all;
        others.append(...all.map(({ id }) => new Option("", id)));
        showProblem(store.state.submission.problem);
      });
    }
    for (const { id } of PUZZLES) setPressed(`problem-${id}`, id === chosen);
    ready.forEach(({ id, title }, at) => setText(others.options[at + 1], `${id} ${worded(title)}`));
    const [puzzle, other] = [puzzleNamed(chosen), ready.find(({ id }) => id === chosen)];
    setValue(others, other ? chosen : "");
    setText("problem-help", puzzle ? say(puzzle.about) : other ? worded(other.about) : "");
  }
  onClicks({
    check: () => (isRunning() ? store.send("checkEnded", { stopped: true }) : start()),
    "try-example": () => {
      store.send("submissionChanged", {
        problem: "12100",
        code: example,
        file: "",
        language: null,
      });
      element("check").focus();
    },
    "open-counterexample": openCounterexample,
    "go-to-finding": () => goToLine(markedLines(store.state)[0][0]),
  });
  document.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (store.state.checking && key === "Enter" && (ctrlKey || metaKey)) start();
  });

  // The library escapes all that it writes here. Its style and the page's must not meet.
  const report = element("report").attachShadow({ mode: "open" });
  let shownHtml = "";
  /** @param {string} html */
  function showReport(html) {
    if (html === shownHtml) return;
    shownHtml = html;
    report.innerHTML = `<style>${stepperStyle}</style>${html}`;
    setUpSteppers(report);
  }

  return (state) => {
    element("view-check").hidden = element("findings").hidden = !state.checking;
    if (!state.checking) return;
    const { submission, check } = state;
    const outcome = check?.outcome;
    const result = check?.result;
    showProblem(submission.problem);
    const guess = languageOf({ ...submission, language: null });
    setText(languages.options[0], guess ? say("detected", NAMES[guess]) : say("detect"));
    setValue(languages, submission.language ?? "");
    setText("check", say(isRunning() ? "stop" : "check"));
    setDisabled("check", !isRunning() && !submission.code.trim());
    element("try-example").hidden = submission.code.trim() !== "" || !canCheck("python");

    const progress = isRunning() ? (check?.progress ?? null) : null;
    const bar = element("check-bar", HTMLProgressElement);
    bar.hidden = element("check-progress").hidden = !isRunning();
    setText("check-progress", progressText(progress));
    if (progress && "totalMib" in progress)
      bar.value = Number(progress.doneMib) / Number(progress.totalMib);
    else bar.removeAttribute("value");

    const obstacle =
      check && outcome && isCheckCurrent(state) ? obstacleText(check.job, outcome) : "";
    element("obstacle").hidden = !obstacle;
    setText("obstacle-text", obstacle);
    setText("obstacle-command", check?.job.languages.length ? commandFor(check.job) : "");

    showReport(result ? worded(result.html) : "");
    const status = statusOf(state);
    setText("check-status", say(status));
    element("check-status").classList.toggle("good", status === "check_passed");
    element("check-status").classList.toggle("bad", status === "check_found");
    element("open-counterexample").hidden =
      !result?.report.input || !puzzleNamed(check?.job.problem);
    const [first] = markedLines(state);
    element("go-to-finding").hidden = !first;
    setText("go-to-finding", first ? say("go_to_line", first[0]) : "");
  };
}
