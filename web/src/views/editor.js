// The box for a program: line numbers, marked lines, indenting, and files that are dropped or opened.
import { decoded } from "../check/code.js";
import { element, input, setText, setValue } from "../dom.js";
import { isCheckCurrent } from "../state.js";

const LARGEST_FILE = 1 << 20;
const INDENT = "    ";

/** The lines that the last check points at, while the code is as it was. @param {State} state */
export function markedLines(state) {
  const { check } = state;
  if (!check?.result || !isCheckCurrent(state)) return [];
  const { report, faultyLines } = check.result;
  const ranges = report.findings.flatMap(({ line, lines }) =>
    line ? [[line, line]] : lines ? [lines] : [],
  );
  return [...ranges, ...faultyLines.map((line) => [line, line])];
}

/** Puts the caret on a line, and the line in view. @param {number} line */
export function goToLine(line) {
  const box = element("code", HTMLTextAreaElement);
  const start = box.value.split("\n", line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start);
  scrollToLine(line);
}

/** @param {number} line */
function scrollToLine(line) {
  const box = element("code");
  box.scrollTop = (line - 3) * parseFloat(getComputedStyle(box).lineHeight);
}

/** @param {import("../store.js").Store} store @returns {import("../store.js").Draw} */
export function editorView(store) {
  const box = element("code", HTMLTextAreaElement);
  /** Unlike setting the value, this leaves the box's own undo whole. @param {string} text */
  const insert = (text) => document.execCommand(text ? "insertText" : "delete", false, text);

  /** @param {boolean} outwards */
  function indent(outwards) {
    const { value, selectionStart, selectionEnd } = box;
    const unit = /^\t/m.test(value) ? "\t" : INDENT;
    if (!outwards && selectionStart === selectionEnd) return void insert(unit);
    const start = value.slice(0, selectionStart).lastIndexOf("\n") + 1;
    const end = value.slice(0, Math.max(start, selectionEnd - 1)).length;
    const lines = value.slice(start, `${value}\n`.indexOf("\n", end));
    const moved = outwards ? lines.replace(/^(\t| {1,4})/gm, "") : lines.replace(/^/gm, unit);
    if (moved === lines) return;
    box.setSelectionRange(start, start + lines.length);
    insert(moved);
    box.setSelectionRange(start, start + moved.length);
  }

  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    const bytes = await file
      .slice(0, LARGEST_FILE + 1)
      .arrayBuffer()
      .catch(() => null);
    const text = bytes && bytes.byteLength <= LARGEST_FILE && decoded(new Uint8Array(bytes));
    if (!text || text.includes("\0")) return store.send("noticeShown", "not_a_program");
    store.send("checkTabChosen");
    box.focus();
    box.select();
    insert(text.replace(/\r\n?/g, "\n"));
    goToLine(1);
    store.send("submissionChanged", { file: file.name, language: null });
  }

  // Tab indents only once the user is editing, and until Escape, so that it traps nobody.
  let isEditing = false;
  box.onblur = () => (isEditing = false);
  box.onpointerup = () => (isEditing = true);
  box.onkeydown = (event) => {
    const { key, shiftKey, ctrlKey, metaKey, altKey, isComposing } = event;
    if (ctrlKey || metaKey || altKey || isComposing || key === "Shift") return;
    if (key === "Tab" && isEditing) {
      event.preventDefault();
      indent(shiftKey);
    } else if (key === "Enter") {
      event.preventDefault();
      const line = box.value.slice(0, box.selectionStart).split("\n").at(-1) ?? "";
      insert(`\n${/^[ \t]*/.exec(line)?.[0]}`);
    }
    if (key !== "Tab") isEditing = key !== "Escape";
  };
  box.oninput = () => store.send("submissionChanged", { code: box.value });
  box.onpaste = () => {
    const replacesAll = box.selectionEnd - box.selectionStart === box.value.length;
    if (replacesAll) store.send("submissionChanged", { file: "" });
  };
  box.onscroll = () => element("editor").style.setProperty("--scrolled", `${-box.scrollTop}px`);
  element("open-file").onclick = () => input("file").click();
  input("file").onchange = async () => {
    await open(input("file").files?.[0]);
    input("file").value = "";
  };
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") open(event.dataTransfer.files[0]);
    });
  }

  let marked = "[]";
  return (state) => {
    if (!state.checking) return;
    const { code } = state.submission;
    setValue(box, code);
    const count = code.split("\n").length;
    setText("line-numbers", Array.from({ length: count }, (_, index) => index + 1).join("\n"));
    const ranges = markedLines(state).filter(([first]) => first <= count);
    if (JSON.stringify(ranges) === marked) return;
    marked = JSON.stringify(ranges);
    element("marks").replaceChildren(
      ...ranges.map(([first, last]) => {
        const mark = document.createElement("mark");
        mark.style.setProperty("--first", String(first));
        mark.style.setProperty("--last", String(last));
        return mark;
      }),
    );
    if (ranges.length > 0) scrollToLine(ranges[0][0]);
  };
}
