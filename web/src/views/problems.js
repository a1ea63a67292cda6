// The list of problems, and the chosen one's statement.
import { readyProblems } from "../check/checker.js";
import { OWN, readyProblemOf, workOf } from "../check/work.js";
import { element, input, make, onClicks, setText } from "../dom.js";
import { say, worded } from "../words.js";

/** Case and spaces do not count. A Mac may give Hangul in parts, and so does typing it. @param {string} text */
const searchable = (text) => text.normalize("NFD").toLowerCase().replace(/\s/g, "");

/** @param {string} verdict */
const badge = (verdict) =>
  make(
    "span",
    { className: `badge ${verdict === "AC" ? "good" : "bad"}`, hidden: !verdict },
    verdict === "AC" ? "✓ AC" : verdict,
  );

/** @param {ReadyProblem} problem */
function drawStatement({ rules, input, limits, example, answer }) {
  /** @param {"p" | "li"} tag @param {Wording} wording */
  const lines = (tag, wording) =>
    worded(wording)
      .split("\n")
      .map((line) => make(tag, {}, line));
  element("rules").replaceChildren(...lines("p", rules));
  element("input-format").replaceChildren(...lines("p", input));
  element("limits").replaceChildren(...lines("li", limits));
  setText("example-input", example.trimEnd());
  setText("example-answer", answer);
}

/** @param {import("../store.js").Store} store @returns {import("../store.js").Draw} */
export function problemsView(store) {
  const dialog = element("chooser", HTMLDialogElement);
  const search = input("problem-search");

  /** @param {ProblemId} id @param {string} number @param {string} title @param {string} judge */
  function rowOf(id, number, title, judge) {
    const choose = () => {
      dialog.close();
      store.send("problemChosen", id);
    };
    return make(
      "button",
      { id: `problem-${id}`, onclick: choose, ariaCurrent: String(id === store.state.problem) },
      make("span", { className: "hint" }, number),
      make("span", {}, title),
      badge(workOf(store.state, id).verdict),
      make("span", { className: "hint" }, judge),
    );
  }

  function drawList() {
    const all = store.state.problems ?? [];
    const wanted = searchable(search.value);
    const found = all.filter(({ id, title, judge }) =>
      [judge.en, judge.ko].some((name) =>
        [title.en, title.ko].some((text) => searchable(name + id + text).includes(wanted)),
      ),
    );
    element("problem-list").replaceChildren(
      ...found.map(({ id, title, judge }) => rowOf(id, id, worded(title), worded(judge))),
      rowOf(OWN, "+", say("own_problem"), ""),
    );
    const solved = all.filter(({ id }) => workOf(store.state, id).verdict === "AC").length;
    setText(
      "problem-count",
      found.length > 0
        ? say("solved", solved, all.length)
        : say(all.length > 0 ? "no_such_problem" : "listing"),
    );
  }

  onClicks({
    "choose-problem": () => {
      search.value = "";
      search.placeholder = say("search_problems");
      drawList();
      dialog.showModal();
    },
    "close-chooser": () => dialog.close(),
  });
  search.oninput = drawList;
  dialog.onclick = ({ target }) => void (target === dialog && dialog.close());
  dialog.onkeydown = (event) => {
    const rows = [search, ...element("problem-list").querySelectorAll("button")];
    const at = rows.findIndex((row) => row === event.target);
    if (event.isComposing || at < 0) return;
    if (event.key === "Enter" && at === 0 && store.state.problems) rows[1].click();
    else if (event.key === "ArrowDown") rows[at + 1]?.focus();
    else if (event.key === "ArrowUp") rows[at - 1]?.focus();
    else return;
    event.preventDefault();
  };

  let isAsked = false;
  /** @type {unknown[]} */
  let drawnFrom = [];
  return (state) => {
    const ready = readyProblemOf(state);
    element("problem-bar").hidden = !state.checking;
    element("statement").hidden = !state.checking || !ready;
    if (!state.checking) return;
    if (!isAsked) readyProblems().then((all) => store.send("problemsListed", all));
    isAsked = true;
    const { verdict } = workOf(state);
    const from = [state.problem, state.problems, state.language, verdict];
    if (from.every((part, index) => part === drawnFrom[index])) return;
    drawnFrom = from;
    const title = ready
      ? `${worded(ready.judge)} ${ready.id} · ${worded(ready.title)}`
      : state.problem;
    element("problem-title").replaceChildren(
      state.problem === OWN ? say("own_problem") : title,
      badge(verdict),
    );
    if (ready) drawStatement(ready);
    if (dialog.open) drawList();
  };
}
