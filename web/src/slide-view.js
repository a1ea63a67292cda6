// The 2048 view: the board, editing it, and the choice between solving and playing.
import { Answer } from "./answer.js";
import { element, input, onClicks, setPressed, setText } from "./dom.js";
import { InputError } from "./engine.js";
import { Game } from "./game.js";
import { Solver } from "./solver.js";
import { Tiles } from "./tiles.js";
import { say, worded } from "./words.js";

export class SlideView {
  #playing = false;
  #solver = new Solver();

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {SlidePuzzle} puzzle
   * @param {() => void} onEdit
   */
  constructor(engine, puzzle, onEdit) {
    this.engine = engine;
    this.puzzle = puzzle;
    this.onEdit = onEdit;
    this.tiles = new Tiles(engine);
    this.game = new Game(engine, this.#solver, this.tiles);
    this.answer = new Answer(this.#solver, (moves, slides) => {
      this.tiles.draw(engine.play(this.#text, moves), slides);
      this.tiles.root.classList.toggle("editing", moves === "");
    });
    onClicks({
      "mode-solve": () => this.#setMode(false),
      "mode-play": () => this.#setMode(true),
      halve: () => this.#halve(),
      double: () => this.#double(),
      erase: () => this.#setTile(0),
    });
    input("moves").oninput = input("unlimited").onchange = () => this.#readMoves();
    input("cell").onchange = () => this.#setTile(input("cell").value.trim() || 0);
    input("cell").onkeydown = ({ key }) =>
      void (key === "Enter" && setTimeout(() => this.tiles.root.focus()));
    this.tiles.onCursor = () => (input("cell").value = String(this.#tile));
    this.tiles.root.onkeydown = (event) => this.#onKey(event);
    this.tiles.root.onpointerdown = (event) => {
      const cell = this.tiles.cellUnder(event);
      if (this.#playing || !cell) return;
      this.answer.goTo(0);
      this.tiles.moveCursor(cell);
    };
  }

  open() {
    const { moves } = this.puzzle;
    this.close();
    for (const id of ["game", "arrows"]) element(id).hidden = !this.#playing;
    for (const id of ["answer", "cell-editor"]) element(id).hidden = this.#playing;
    element("view-2048").hidden = false;
    setPressed("mode-solve", !this.#playing);
    setPressed("mode-play", this.#playing);
    input("unlimited").checked = input("moves").disabled = !Number.isFinite(moves);
    if (Number.isFinite(moves)) input("moves").value = String(moves);
    this.tiles.followsArrows = !this.#playing;
    this.tiles.root.classList.remove("editing");
    (this.#playing ? this.game : this.answer).open(this.#text, moves);
    // A board that has to be scrolled cannot also take swipes.
    const scrolls = this.tiles.root.offsetWidth > element("view-2048").clientWidth;
    this.tiles.root.classList.toggle("grabs-touch", this.#playing && !scrolls);
    this.tiles.onCursor();
    this.render();
  }

  close() {
    this.#solver.stop();
    this.answer.close();
    this.game.close();
  }

  render() {
    setText(
      "board-help",
      say(this.#playing ? "play_help" : "edit_help") +
        (this.tiles.crowded ? ` ${say("kilo_help")}` : ""),
    );
    (this.#playing ? this.game : this.answer).render();
  }

  get #text() {
    return JSON.stringify(this.puzzle.grids[0]);
  }

  get #tile() {
    return this.puzzle.grids[0][this.tiles.cursor[0]][this.tiles.cursor[1]];
  }

  /** @param {boolean} playing */
  #setMode(playing) {
    this.#playing = playing;
    this.open();
  }

  #readMoves() {
    const { checked } = input("unlimited");
    input("moves").disabled = checked;
    if (!checked && !input("moves").reportValidity()) return;
    this.puzzle.moves = checked ? Infinity : input("moves").valueAsNumber;
    this.onEdit();
  }

  #halve() {
    this.#setTile(this.#tile > 2 ? this.#tile / 2 : 0);
  }

  #double() {
    this.#setTile(this.#tile * 2 || 2);
  }

  /** @param {number | string} value */
  #setTile(value) {
    try {
      // The library says what is a tile.
      const [[[[tile]]]] = this.engine.read(
        "2048",
        `[["${String(value).replace(/[\s,"\]]/g, "_")}",0]]`,
      );
      this.puzzle.grids[0][this.tiles.cursor[0]][this.tiles.cursor[1]] = tile;
      this.onEdit();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setText("board-help", `⚠ ${worded(error.wording)}`);
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (this.#playing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (/^\d$/.test(event.key)) {
      input("cell").value = "";
      return input("cell").focus();
    }
    if (["+", "=", " ", "Enter"].includes(event.key)) this.#double();
    else if (event.key === "-") this.#halve();
    else if (["Delete", "Backspace"].includes(event.key)) this.#setTile(0);
    else return;
    event.preventDefault();
  }
}
