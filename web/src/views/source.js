// Where a puzzle comes from and goes to: pasted text, examples, its size, the clipboard.
import { element, input, onClicks, setDisabled, setText, setValue } from "../dom.js";
import { EXAMPLES } from "../examples.js";
import {
  answerOf,
  gridsOf,
  hasPuzzle,
  isAtFault,
  linkOf,
  otherKind,
  puzzleOf,
  sheetIn,
} from "../state.js";
import { judgesFormat, read } from "../text.js";
import { say, worded } from "../words.js";

const LARGEST_SIDE = { 2048: 64, fit: 128 };
const EXCERPT = 24;
const SIZES = [
  ["rows", "columns"],
  ["table-rows", "table-columns"],
];

/** @param {HTMLSelectElement} list @param {string[]} names */
function setOptions(list, names) {
  if (list.length === names.length && names.every((name, i) => list.options[i].text === name))
    return;
  list.replaceChildren();
  for (const name of names) list.add(new Option(name));
}

/** @param {Remark} remark */
const placed = ({ wording, line, column }) =>
  (!line ? "" : column ? say("place", line, column) : say("whole_line", line)) + worded(wording);

/** @param {Sheet} sheet */
function drawError({ error, text, misplaced }) {
  element("error").hidden = !error || misplaced;
  element("text").setAttribute("aria-invalid", String(!!error));
  if (!error) return;
  setText("error-text", placed(error));
  element("error-line").hidden = element("go-to-error").hidden = !error.line;
  const line = [...(text.split("\n")[error.line - 1] ?? "")];
  const at = (error.column ?? 1) - 1;
  const [, word, rest] = /^(.?[\w.]*)(.*)$/su.exec(line.slice(at, at + EXCERPT).join("")) ?? [];
  const mark = Object.assign(document.createElement("mark"), { textContent: word });
  element("error-line").replaceChildren(
    line.slice(Math.max(0, at - EXCERPT), at).join(""),
    mark,
    rest,
  );
}

/**
 * @param {import("../store.js").Store} store
 * @param {import("../engine.js").Engine} engine
 * @returns {import("../store.js").Draw}
 */
export function sourceView(store, engine) {
  const box = element("text", HTMLTextAreaElement);
  const examples = element("example", HTMLSelectElement);
  const cases = element("case", HTMLSelectElement);

  /** @param {string} text */
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      store.send("noticeShown", "copied");
    } catch {
      // Browsers keep the clipboard from pages on plain HTTP.
      prompt(say("copy_by_hand"), text);
    }
  }

  function selectError() {
    const lines = box.value.split("\n").slice(0, sheetIn(store.state).error?.line);
    const end = lines.join("\n").length;
    box.setSelectionRange(end - lines[lines.length - 1].length, end);
    box.focus();
    box.scrollTop = (lines.length - 2) * parseFloat(getComputedStyle(box).lineHeight);
  }

  // A pasted puzzle replaces the text, unless it is added below a blank line or over a selection.
  let all = false;
  box.onbeforeinput = (event) => {
    all = box.selectionEnd - box.selectionStart === box.value.length && box.value !== "";
    const pasted = (event.data ?? "").replace(/\r\n?/g, "\n");
    const sheet = sheetIn(store.state);
    if (!/\S\s*\n\s*\S|[[{]\s*[[{]/.test(pasted) && !(sheet.generated && /\d\D+\d/.test(pasted)))
      return;
    const selects = box.selectionStart < box.selectionEnd;
    const adds = box.selectionStart === box.value.length && box.value.endsWith("\n\n");
    if (!all && (selects || adds)) return;
    event.preventDefault();
    all = false;
    store.send("textPasted", read(engine, store.state.kind, pasted));
    if (store.state.playing) element("tiles").focus({ preventScroll: true });
  };
  // What is typed over the whole text is a new one, which the old edits have no part in.
  box.oninput = () => {
    store.send(all ? "textPasted" : "textTyped", read(engine, store.state.kind, box.value));
    all = false;
  };

  /** A board and then its table are often pasted one after the other. @param {State} state */
  function joinedReading({ kind, desks }) {
    const { sheet, past, burst } = desks[kind];
    const before = past.at(-1);
    if (kind !== "fit" || burst || !sheet.error || !before?.error) return null;
    const reading = read(engine, kind, `${before.text.trimEnd()}\n\n${sheet.text}`);
    return reading.cases.length === 1 ? reading : null;
  }
  cases.onchange = () => store.send("caseChosen", cases.selectedIndex);
  examples.onchange = () => {
    const { kind } = store.state;
    const example = EXAMPLES[kind][examples.selectedIndex - 1];
    if (example)
      store.send("exampleChosen", engine.read(kind, example.text()).cases[0].grids, example.moves);
  };
  examples.onblur = () => void (examples.selectedIndex = 0);
  SIZES.forEach((ids, side) => {
    const [rows, columns] = ids.map(input);
    rows.onchange = columns.onchange = () => {
      if (rows.reportValidity() && columns.reportValidity())
        store.send("resized", side, rows.valueAsNumber, columns.valueAsNumber);
    };
  });
  onClicks({
    clear: () => store.send("cleared"),
    copy: () => copy(judgesFormat(store.state.kind, gridsOf(sheetIn(store.state)))),
    share: () => copy(location.href.split("#")[0] + linkOf(store.state)),
    "go-to-error": selectError,
    "take-offer": () =>
      store.send(
        "offerTaken",
        read(engine, otherKind(store.state.kind), sheetIn(store.state).text),
      ),
    join: () => {
      const reading = joinedReading(store.state);
      if (reading) store.send("textPasted", reading);
    },
    "decline-offer": () => store.send("offerDeclined"),
    "drop-edits": () => store.send("editsDropped"),
  });

  /** @type {Sheet | null} */
  let drawn = null;
  let drawnIn = "";
  return (state) => {
    const { kind } = state;
    const sheet = sheetIn(state);
    for (const id of ["copy", "share"]) setDisabled(id, !puzzleOf(state));
    if (kind === "2048") {
      const remark = answerOf(state).solution?.remark;
      setText("stated", remark ? worded(remark) : "");
    }
    // The text follows a stroke when it ends.
    if (state.ink !== null || (sheet === drawn && state.language === drawnIn)) return;
    [drawn, drawnIn] = [sheet, state.language];
    setValue(box, sheet.text);
    drawError(sheet);
    element("offer").hidden = !sheet.misplaced;
    element("decline-offer").hidden = sheet.cases.length === 0;
    setText("offer-text", say(kind === "fit" ? "looks_like_2048" : "looks_like_fit"));
    setText("take-offer", say(kind === "fit" ? "open_as_2048" : "open_as_fit"));
    element("join").hidden = !joinedReading(state);
    element("edited").hidden = !hasPuzzle(sheet) || !sheet.edits[sheet.chosen];
    for (const id of ["clear", ...SIZES.flat()]) setDisabled(id, isAtFault(sheet));
    setText("remarks", sheet.misplaced ? "" : sheet.remarks.map(placed).join("\n"));
    setOptions(examples, [
      say("examples"),
      ...EXAMPLES[kind].map(({ name, side }) => `${say(name)}, ${side}×${side}`),
    ]);
    if (!sheet.generated) examples.selectedIndex = 0;
    element("case-label").hidden = sheet.cases.length < 2 || sheet.misplaced;
    setOptions(
      cases,
      sheet.cases.map((_, i) => `${i + 1} / ${sheet.cases.length}`),
    );
    cases.selectedIndex = sheet.chosen;
    element("table-size").hidden = kind !== "fit";
    setText("size-name", say(kind === "fit" ? "board" : "size"));
    gridsOf(sheet).forEach((rows, side) =>
      [rows.length, rows[0].length].forEach((count, axis) => {
        setValue(input(SIZES[side][axis]), String(count));
        input(SIZES[side][axis]).max = String(LARGEST_SIDE[kind]);
      }),
    );
  };
}
