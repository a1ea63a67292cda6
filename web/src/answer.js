// The solver's answer to a 2048 board, and stepping through it.
import { ARROWS, ARROW_KEYS, element, onClicks, setText } from "./dom.js";
import { directionName, say } from "./words.js";

const AUTOPLAY_MS = 650;
// Up to here a search is quick enough to start unasked, and to prove the fewest moves as well.
export const FEW_MOVES = 10;

export class Answer {
  /** @type {Solution | null} */
  #solution = null;
  #text = "";
  #moves = 0;
  #started = 0;
  #timer = 0;
  step = 0;

  /**
   * @param {import("./solver.js").Solver} solver
   * @param {(moves: string, slides: boolean) => void} draw
   */
  constructor(solver, draw) {
    this.solver = solver;
    this.draw = draw;
    onClicks({
      solve: () => (solver.busy ? this.#stop() : this.#solve()),
      back: () => this.goTo(this.step - 1),
      forward: () => this.goTo(this.step + 1),
      autoplay: () => (this.#timer ? this.goTo(this.step) : this.#autoplay()),
    });
    element("timeline").onkeydown = ({ key }) => {
      const move = ARROW_KEYS[key];
      if (move === "L" || move === "R") this.goTo(this.step + (move === "L" ? -1 : 1));
    };
  }

  /** @param {string} text @param {number} moves */
  open(text, moves) {
    this.#text = text;
    this.#moves = moves;
    this.#reset();
    if (moves <= FEW_MOVES) this.#solve();
  }

  close() {
    clearInterval(this.#timer);
    this.#timer = 0;
  }

  /** @param {number} step */
  goTo(step) {
    this.close();
    this.#show(step);
  }

  render() {
    const solution = this.#solution;
    const { busy } = this.solver;
    setText("solve", say(busy ? "stop" : "solve"));
    setText("largest", solution ? solution.largest : "–");
    setText("status", this.#status());
    element("status").className =
      !busy && solution && solution.largest === solution.bound ? "good" : "";
    element("timeline").hidden = busy || !solution?.moves;
    setText("autoplay", say(this.#timer ? "pause" : "play"));
    setText("step", say("step", this.step, solution?.moves.length ?? 0));
    [...element("move-list").children].forEach((chip, step) => {
      const move = /** @type {Move | undefined} */ (solution?.moves[step - 1]);
      chip.textContent = move ? ARROWS[move] : say("start");
      chip.setAttribute("aria-label", move ? `${step}. ${directionName(move)}` : say("start"));
      chip.setAttribute("aria-current", String(step === this.step));
      chip.setAttribute("tabindex", step === this.step ? "0" : "-1");
    });
  }

  #status() {
    if (!this.#solution) return say(this.solver.busy ? "starting" : "press_solve");
    const { largest, bound, moves, shortest, nodes } = this.#solution;
    if (this.solver.busy)
      return say(
        "searching",
        bound,
        (nodes / (performance.now() - this.#started) / 1000).toFixed(1),
      );
    if (largest < bound) return say("unproven", largest, bound);
    return say(!moves ? "already_there" : shortest ? "proven_shortest" : "proven", moves.length);
  }

  #reset() {
    this.solver.stop();
    this.#solution = null;
    element("move-list").replaceChildren();
    this.goTo(0);
  }

  #solve() {
    if (this.#solution) this.#reset();
    this.#started = performance.now();
    const question = {
      text: this.#text,
      played: "",
      moves: this.#moves,
      shortest: this.#moves <= FEW_MOVES,
      seconds: 0,
    };
    this.solver.start(question, (solution, done) => {
      this.#solution = solution;
      if (done) this.#stop();
      this.render();
    });
    this.render();
  }

  #stop() {
    this.solver.stop();
    const chips = Array.from({ length: (this.#solution?.moves.length ?? 0) + 1 }, (_, step) =>
      Object.assign(document.createElement("button"), { onclick: () => this.goTo(step) }),
    );
    element("move-list").replaceChildren(...chips);
    this.render();
  }

  #autoplay() {
    const last = this.#solution?.moves.length ?? 0;
    this.#timer = window.setInterval(
      () => (this.step + 1 < last ? this.#show(this.step + 1) : this.goTo(last)),
      AUTOPLAY_MS,
    );
    this.#show(this.step === last ? 0 : this.step + 1);
  }

  /** @param {number} wanted */
  #show(wanted) {
    const moves = this.#solution?.moves.slice(0, Math.max(0, wanted)) ?? "";
    const slides = moves.length === this.step + 1;
    this.step = moves.length;
    this.draw(moves, slides);
    this.render();
  }
}
