// Where a puzzle comes from and goes to: pasted text, examples, its size, the clipboard.
import { element, input, onClicks, setText } from "./dom.js";
import { InputError } from "./engine.js";
import { EXAMPLES, makeRows } from "./examples.js";
import { toLink } from "./link.js";
import { say, worded } from "./words.js";

const LARGEST_SIDE = { 2048: 64, fit: 128 };
const EXCERPT = 24;

/** @param {Puzzle} puzzle */
function judgesFormat({ kind, grids }) {
  if (kind === "fit") return `${JSON.stringify(grids)}\n`;
  const [rows] = grids;
  // One row alone could be read as a size and a board.
  if (rows.length === 1 && rows[0].length > 1) return `${JSON.stringify(rows)}\n`;
  const lines = rows.map((row) => `${row.join(" ")}\n`).join("");
  if (rows.length === rows[0].length) return `${rows.length}\n${lines}`;
  return rows[0].length === 1 ? `${JSON.stringify(rows)}\n` : lines;
}

export class Source {
  #text = element("text", HTMLTextAreaElement);
  #examples = element("example", HTMLSelectElement);
  #cases = element("case", HTMLSelectElement);
  /** @type {Rows[][]} */
  #pasted = [];
  /** @type {InputError | null} */
  #error = null;

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {() => Puzzle} current
   * @param {(rewriteText: boolean) => void} onEdit
   */
  constructor(engine, current, onEdit) {
    this.engine = engine;
    this.current = current;
    this.onEdit = onEdit;
    this.#text.oninput = () => this.#read();
    this.#cases.onchange = () => this.#use(this.#pasted[this.#cases.selectedIndex], false);
    this.#examples.onchange = () => this.#useExample();
    input("rows").onchange = input("columns").onchange = () => this.#resize(true);
    onClicks({
      clear: () => this.#resize(false),
      copy: () => this.#copy(judgesFormat(current())),
      share: () => this.#copy(location.href.split("#")[0] + toLink(current())),
      "go-to-error": () => this.#selectError(),
    });
  }

  /** @param {boolean} rewriteText */
  show(rewriteText) {
    const puzzle = this.current();
    input("rows").value = String(puzzle.grids[0].length);
    input("columns").value = String(puzzle.grids[0][0].length);
    input("rows").max = input("columns").max = String(LARGEST_SIDE[puzzle.kind]);
    if (rewriteText) {
      const asRows = () =>
        puzzle.grids.map((rows) => rows.map((row) => `${row.join("")}\n`).join("")).join("\n");
      this.#text.value = puzzle.kind === "fit" ? asRows() : judgesFormat(puzzle);
      this.#pasted = [];
      this.#error = null;
    }
    this.render();
  }

  render() {
    const names = EXAMPLES[this.current().kind].map(
      ({ name, side }) => `${say(name)}, ${side}×${side}`,
    );
    const chosen = this.#examples.selectedIndex;
    this.#examples.replaceChildren(...[say("examples"), ...names].map((name) => new Option(name)));
    this.#examples.selectedIndex = this.#examples === document.activeElement ? chosen : 0;
    element("case-label").hidden = this.#pasted.length < 2;
    setText("copied", "");
    const error = this.#error;
    element("error").hidden = !error;
    this.#text.setAttribute("aria-invalid", String(!!error));
    if (!error) return;
    setText(
      "error-text",
      (error.line ? say("place", error.line, error.column) : "") + worded(error.wording),
    );
    element("error-line").hidden = element("go-to-error").hidden = !error.line;
    const line = [...(this.#text.value.split("\n")[error.line - 1] ?? "")];
    const at = error.column - 1;
    const [, word, rest] = /^(.?[\w.]*)(.*)$/su.exec(line.slice(at, at + EXCERPT).join("")) ?? [];
    const mark = Object.assign(document.createElement("mark"), { textContent: word });
    element("error-line").replaceChildren(
      line.slice(Math.max(0, at - EXCERPT), at).join(""),
      mark,
      rest,
    );
  }

  /** @param {Rows[]} grids @param {boolean} rewriteText */
  #use(grids, rewriteText) {
    this.current().grids = structuredClone(grids);
    this.onEdit(rewriteText);
  }

  #read() {
    try {
      this.#pasted = this.engine.read(this.current().kind, this.#text.value);
      this.#error = null;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#pasted = [];
      this.#error = this.#text.value.trim() ? error : null;
      return this.render();
    }
    this.#cases.replaceChildren(
      ...this.#pasted.map((_, i) => new Option(`${i + 1} / ${this.#pasted.length}`)),
    );
    this.#use(this.#pasted[0], false);
  }

  #useExample() {
    const puzzle = this.current();
    const example = EXAMPLES[puzzle.kind][this.#examples.selectedIndex - 1];
    if (!example) return;
    if (puzzle.kind === "2048") puzzle.moves = example.moves ?? puzzle.moves;
    this.#use(this.engine.read(puzzle.kind, example.text())[0], true);
  }

  /** @param {boolean} keepsCells */
  #resize(keepsCells) {
    if (!input("rows").reportValidity() || !input("columns").reportValidity()) return;
    const { kind, grids } = this.current();
    const resized = grids.map((rows, side) => {
      const empty = kind === "fit" && side === 0 ? 1 : 0;
      return makeRows(input("rows").valueAsNumber, input("columns").valueAsNumber, (r, c) =>
        keepsCells ? (rows[r]?.[c] ?? empty) : empty,
      );
    });
    this.#use(resized, true);
  }

  #selectError() {
    const lines = this.#text.value.split("\n").slice(0, this.#error?.line);
    const end = lines.join("\n").length;
    this.#text.setSelectionRange(end - lines[lines.length - 1].length, end);
    this.#text.focus();
    this.#text.scrollTop = (lines.length - 2) * parseFloat(getComputedStyle(this.#text).lineHeight);
  }

  /** @param {string} text */
  async #copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      setText("copied", say("copied"));
    } catch {
      // Browsers keep the clipboard from pages on plain HTTP.
      prompt(say("copy_by_hand"), text);
    }
  }
}
