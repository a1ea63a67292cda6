// The learner's program: its editor, its language, and the file that it comes from.
import example from "../../../examples/wrong.py";
import { LANGUAGES, NAMES, decoded, languageOf, programOf } from "../check/code.js";
import { canCheck } from "../check/runtimes.js";
import { FIRST_PROBLEM, stampOf, workOf } from "../check/work.js";
import { element, input, make, onClicks, setText, setValue } from "../dom.js";
import { say } from "../words.js";
import { CodeEditor } from "./code_editor.js";

const LARGEST_FILE = 1 << 20;

/** Where the browser allows it, the file that each problem's code was read from.
 * @type {Map<ProblemId, {handle: FileSystemFileHandle, text: string}>} */
const openFiles = new Map();

/** The lines that the report points at, while the code is as it was. @param {State} state */
export function markedLines(state) {
  const shown = [state.trials, state.reports].map((all) => all[state.problem]);
  const current = shown.filter((one) => one?.stamp === stampOf(workOf(state)));
  return current.flatMap((one) => [
    ...(one?.result.report.findings ?? []).flatMap(({ line, lines }) =>
      line ? [[line, line]] : lines ? [lines] : [],
    ),
    ...(one?.result.faultyLines ?? []).map((line) => [line, line]),
  ]);
}

/** Null unless it can be read, and is a program. @param {File} file */
async function textOf(file) {
  const bytes = await file
    .slice(0, LARGEST_FILE + 1)
    .arrayBuffer()
    .catch(() => null);
  const text = bytes && bytes.byteLength <= LARGEST_FILE && decoded(new Uint8Array(bytes));
  return text && !text.includes("\0") ? text.replace(/\r\n?/g, "\n") : null;
}

/**
 * Calls `then` once the editor has any newer text that its file has. Edits in the page stay until
 * the file changes.
 * @param {import("../store.js").Store} store
 * @param {() => void} then
 */
export async function afterReadingAgain(store, then) {
  const { problem } = store.state;
  const open = openFiles.get(problem);
  if (!open) return then();
  const text = await open.handle.getFile().then(textOf, () => null);
  if (problem !== store.state.problem) return;
  if (text === null) {
    openFiles.delete(problem);
    store.send("noticeShown", "file_is_gone");
  } else if (text !== open.text) {
    store.send("workChanged", { code: (open.text = text) });
    store.send("noticeShown", "read_again");
  }
  then();
}

/** @param {import("../store.js").Store} store @returns {import("../store.js").Draw} */
export function editorView(store) {
  const editor = element("code", CodeEditor);
  editor.onedit = (code, isPastedOver) => {
    if (isPastedOver) openFiles.delete(store.state.problem);
    store.send("workChanged", isPastedOver ? { code, file: "" } : { code });
  };

  /** @param {File | undefined} file @param {FileSystemFileHandle | null} [handle] */
  async function open(file, handle) {
    if (!file) return;
    const text = await textOf(file);
    if (text === null) return store.send("noticeShown", "not_a_program");
    if (handle) openFiles.set(store.state.problem, { handle, text });
    else openFiles.delete(store.state.problem);
    store.send("checkTabChosen");
    store.send("workChanged", { code: text, file: file.name, language: null });
    editor.goToLine(1);
  }

  /** @param {Element | null} other The editor of a problem's own program. @param {File} file */
  async function openInto(other, file) {
    const text = await textOf(file);
    if (text === null) store.send("noticeShown", "not_a_program");
    else if (other instanceof CodeEditor) other.value = text;
  }

  async function pick() {
    if (!window.showOpenFilePicker) return input("file").click();
    const [handle] = await window.showOpenFilePicker().catch(() => []);
    if (handle) open(await handle.getFile(), handle);
  }

  function save() {
    const { name, code } = programOf(workOf(store.state));
    const href = URL.createObjectURL(new Blob([code]));
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href));
  }

  onClicks({
    "open-file": pick,
    "save-file": save,
    "try-example": () => {
      store.send("workChanged", { code: example, file: "", language: null });
      element("check").focus();
    },
    "go-to-finding": () => editor.goToLine(markedLines(store.state)[0][0]),
  });
  input("file").onchange = async () => {
    await open(input("file").files?.[0]);
    input("file").value = "";
  };
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(type, async (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type !== "drop") return;
      const { files, items } = event.dataTransfer;
      const helper =
        event.target instanceof Element && event.target.closest("#own-problem details");
      if (helper) return openInto(helper.querySelector("code-editor"), files[0]);
      open(files[0], await items[0].getAsFileSystemHandle?.().catch(() => null));
    });
  }
  const languages = element("code-language", HTMLSelectElement);
  languages.append(new Option("", ""), ...LANGUAGES.map((one) => new Option(NAMES[one], one)));
  languages.onchange = () =>
    store.send("workChanged", {
      language: LANGUAGES.find((one) => one === languages.value) ?? null,
    });

  return (state) => {
    if (!state.checking) return;
    const work = workOf(state);
    const marks = markedLines(state);
    editor.show({
      key: state.problem,
      code: work.code,
      label: say("your_program"),
      language: languageOf(work),
      marks,
    });
    const guess = languageOf({ ...work, language: null });
    setText(languages.options[0], guess ? say("detected", NAMES[guess]) : say("detect"));
    setValue(languages, work.language ?? "");
    setText(
      "code-name",
      openFiles.has(state.problem)
        ? say("follows_file", work.file)
        : work.file || say("your_program"),
    );
    element("try-example").hidden =
      work.code.trim() !== "" || state.problem !== FIRST_PROBLEM || !canCheck("python");
    element("go-to-finding").hidden = marks.length === 0;
    setText("go-to-finding", say("go_to_line", marks[0]?.[0] ?? 0));
  };
}
