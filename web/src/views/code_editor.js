// <code-editor>: CodeMirror, with the page's languages and marked lines.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import {
  StreamLanguage,
  bracketMatching,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { c, cpp, csharp, java, kotlin } from "@codemirror/legacy-modes/mode/clike";
import { javascript } from "@codemirror/legacy-modes/mode/javascript";
import { python } from "@codemirror/legacy-modes/mode/python";
import { Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { areEqual } from "../edit.js";

const MODES = { c, cpp, csharp, java, javascript, kotlin, python };
const MARKED = Decoration.line({ class: "marked" });

/**
 * @typedef {object} Content
 * @property {string} key Under another key it is another document, which undo cannot leave.
 * @property {string} code
 * @property {string} label
 * @property {CodeLanguage | null} language
 * @property {number[][]} marks The first and last line of each.
 */

/** @param {number[][]} marks */
const marking = (marks) =>
  EditorView.decorations.compute(["doc"], ({ doc }) => {
    const lines = Array.from({ length: marks.length > 0 ? doc.lines : 0 }, (_, at) => at + 1);
    const marked = lines.filter((line) =>
      marks.some(([first, last]) => first <= line && line <= last),
    );
    return Decoration.set(marked.map((line) => MARKED.range(doc.line(line).from)));
  });

/** @param {Content} content */
const styling = ({ language, label, code }) => [
  language ? StreamLanguage.define(MODES[language]) : [],
  indentUnit.of(/^\t/m.test(code) ? "\t" : "    "),
  EditorView.contentAttributes.of({ "aria-label": label }),
];

export class CodeEditor extends HTMLElement {
  #view = new EditorView();
  #styling = new Compartment();
  #marking = new Compartment();
  /** @type {Content | null} */
  #shown = null;
  /** @type {(code: string, isPastedOver: boolean) => void} */
  onedit = () => {};

  connectedCallback() {
    this.append(this.#view.dom);
  }

  get value() {
    return this.#view.state.doc.toString();
  }

  /** An edit like any other, which undo takes back. */
  set value(insert) {
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert },
      annotations: isolateHistory.of("full"),
    });
  }

  get marks() {
    return this.#shown?.marks ?? [];
  }

  /** @param {Content} content */
  show(content) {
    const before = this.#shown;
    this.#shown = content;
    const isNew = before?.key !== content.key;
    if (isNew) this.#view.setState(this.#stateOf(content.code));
    else if (content.code !== before.code && content.code !== this.value) this.value = content.code;
    if (isNew || before.language !== content.language || before.label !== content.label)
      this.#view.dispatch({ effects: this.#styling.reconfigure(styling(content)) });
    if (!isNew && areEqual(before.marks, content.marks)) return;
    this.#view.dispatch({ effects: this.#marking.reconfigure(marking(content.marks)) });
    if (content.marks.length > 0) this.#scrollTo(content.marks[0][0]);
  }

  /** Puts the caret on a line, and the line in view. @param {number} line */
  goToLine(line) {
    this.#view.dispatch({ selection: { anchor: this.#startOf(line) }, scrollIntoView: true });
    this.#view.focus();
  }

  /** @param {number} line */
  #startOf(line) {
    const { doc } = this.#view.state;
    return doc.line(Math.max(1, Math.min(line, doc.lines))).from;
  }

  /** Scrolls the editor alone, never the page. @param {number} line */
  #scrollTo(line) {
    const { scrollDOM } = this.#view;
    scrollDOM.scrollTop =
      this.#view.lineBlockAt(this.#startOf(line)).top - scrollDOM.clientHeight / 3;
  }

  /** @param {string} doc */
  #stateOf(doc) {
    const extensions = [
      lineNumbers(),
      history(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      // The page takes Ctrl-Enter and dropped files.
      keymap.of([
        { key: "Mod-Enter", run: () => true },
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      EditorView.domEventHandlers({
        drop: ({ dataTransfer }) => dataTransfer?.types.includes("Files"),
      }),
      this.#styling.of([]),
      this.#marking.of([]),
      EditorView.updateListener.of(({ docChanged, startState, transactions }) => {
        if (!docChanged || this.value === this.#shown?.code) return;
        const { from, to } = startState.selection.main;
        const isPaste = transactions.some((one) => one.isUserEvent("input.paste"));
        this.onedit(this.value, isPaste && to - from === startState.doc.length);
      }),
    ];
    return EditorState.create({ doc, extensions });
  }
}

customElements.define("code-editor", CodeEditor);
