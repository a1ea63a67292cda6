// Playing a 2048 board by hand.
import { FEW_MOVES } from "./answer.js";
import { ARROWS, ARROW_KEYS, element, onClicks, setText } from "./dom.js";
import { directionName, say } from "./words.js";

const SECONDS_TO_THINK = 3;
const LEAST_SWIPE = 24;
const MOVES = /** @type {const} */ (["L", "R", "U", "D"]);

export class Game {
  #active = false;
  #text = "";
  #moves = 0;
  #played = "";
  #largest = 0;
  #hinting = false;
  /** The best play from each position so far, by the moves that led to it. @type {Map<string, Solution>} */
  #plans = new Map();

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {import("./solver.js").Solver} solver
   * @param {import("./tiles.js").Tiles} tiles
   */
  constructor(engine, solver, tiles) {
    this.engine = engine;
    this.solver = solver;
    this.tiles = tiles;
    onClicks({
      undo: () => this.#goTo(this.#played.slice(0, -1)),
      restart: () => this.#goTo(""),
      hint: () => this.#hint(),
      ...Object.fromEntries(MOVES.map((move) => [`play-${move}`, () => this.#move(move)])),
    });
    document.addEventListener("keydown", (event) => this.#onKey(event));
    tiles.root.addEventListener("pointerdown", (start) => {
      addEventListener(
        "pointerup",
        (end) => this.#swipe(end.clientX - start.clientX, end.clientY - start.clientY),
        { once: true },
      );
    });
  }

  /** @param {string} text @param {number} moves */
  open(text, moves) {
    this.#active = true;
    this.#text = text;
    this.#moves = moves;
    this.#plans.clear();
    this.solver.stop();
    this.#goTo("");
  }

  close() {
    this.#active = false;
  }

  render() {
    const plan = this.#plans.get(this.#played);
    const hint = this.#hinting ? /** @type {Move | undefined} */ (plan?.moves[0]) : undefined;
    const [status, tone] = this.#reach(plan);
    const advice = hint ? say("try", ARROWS[hint], directionName(hint)) : say("no_hint");
    setText("score", this.#largest);
    setText(
      "moves-used",
      say("step", this.#played.length, Number.isFinite(this.#moves) ? this.#moves : "∞"),
    );
    setText("reach", this.#hinting && plan ? `${status} ${advice}` : status);
    element("reach").className = tone;
    for (const move of MOVES) element(`play-${move}`).classList.toggle("hinted", move === hint);
  }

  /** @param {Solution | undefined} plan */
  #reach(plan) {
    const best = this.#plans.get("");
    if (!best || !plan) return [say("thinking"), ""];
    const goal = Math.max(best.largest, plan.largest);
    if (this.#largest >= goal)
      return [say(goal === best.bound ? "reached" : "reached_known", goal), "good"];
    if (plan.largest >= goal) return [say("in_reach", goal), "good"];
    return plan.bound < goal
      ? [say("out_of_reach", goal), "bad"]
      : [say("reach_unknown", goal), ""];
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const typing =
      event.target instanceof Element && event.target.matches("input, select, textarea");
    if (!this.#active || typing || event.altKey || event.metaKey || event.ctrlKey) return;
    const move = ARROW_KEYS[event.key];
    if (move) this.#move(move);
    else if (event.code === "KeyZ") this.#goTo(this.#played.slice(0, -1));
    else if (event.code === "KeyH") this.#hint();
    else return;
    event.preventDefault();
  }

  /** @param {number} right @param {number} down */
  #swipe(right, down) {
    if (!this.#active || Math.hypot(right, down) < LEAST_SWIPE) return;
    if (Math.abs(right) > Math.abs(down)) this.#move(right > 0 ? "R" : "L");
    else this.#move(down > 0 ? "D" : "U");
  }

  #hint() {
    this.#hinting = true;
    this.render();
  }

  /** @param {Move} move */
  #move(move) {
    const played = this.#played + move;
    if (played.length > this.#moves || !this.engine.play(this.#text, played).changed) return;
    // Keeping a plan that is being followed stops hints from going round in circles.
    const plan = this.#plans.get(this.#played);
    if (plan?.moves[0] === move) this.#plans.set(played, { ...plan, moves: plan.moves.slice(1) });
    this.#goTo(played);
  }

  /** @param {string} played */
  #goTo(played) {
    const frame = this.engine.play(this.#text, played);
    this.tiles.draw(frame, played.length > this.#played.length);
    this.#played = played;
    this.#largest = frame.largest;
    this.#hinting = false;
    this.#think();
  }

  #think() {
    this.render();
    const played = ["", this.#played].find((moves) => !this.#plans.has(moves));
    // The search from the start is left to finish; it calls this again.
    if (played === undefined || (played === "" && this.solver.busy)) return;
    const moves = this.#moves - played.length;
    const question = {
      text: this.#text,
      played,
      moves,
      shortest: moves <= FEW_MOVES,
      seconds: SECONDS_TO_THINK,
    };
    this.solver.start(question, (solution, done) => {
      if (!done) return;
      this.#plans.set(played, solution);
      this.#think();
    });
  }
}
