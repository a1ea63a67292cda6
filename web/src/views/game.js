// Playing a 2048 board by hand.
import {
  ARROWS,
  ARROW_KEYS,
  element,
  isInANumber,
  onClicks,
  setDisabled,
  setText,
} from "../dom.js";
import { gameOf, movesOf, puzzleOf } from "../state.js";
import { directionName, say } from "../words.js";
import { obstacle } from "./answer.js";

const LEAST_SWIPE = 24;
const MOVES = /** @type {const} */ (["L", "R", "U", "D"]);

/** A sentence and its tone. @param {Game} game @param {number} largest */
function reachOf({ plans, played }, largest) {
  const [best, plan] = [plans[""], plans[played]];
  if (!best || !plan) return [say("thinking"), ""];
  const goal = Math.max(best.largest, plan.largest);
  if (largest >= goal)
    return [say(goal === best.bound ? "reached" : "reached_known", goal), "good"];
  if (plan.largest >= goal) return [say("in_reach", goal), "good"];
  return plan.bound < goal ? [say("out_of_reach", goal), "bad"] : [say("reach_unknown", goal), ""];
}

/** A scroll or a second finger ends a swipe. @param {HTMLElement} area @param {(move: Move) => void} play */
function onSwipes(area, play) {
  /** @type {PointerEvent | null} */
  let start = null;
  addEventListener("pointerdown", (event) => {
    start =
      event.isPrimary && event.target instanceof Node && area.contains(event.target) ? event : null;
  });
  addEventListener("pointercancel", () => (start = null));
  addEventListener("pointerup", (end) => {
    if (start?.pointerId !== end.pointerId) return;
    const [right, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
    start = null;
    if (Math.hypot(right, down) < LEAST_SWIPE) return;
    if (Math.abs(right) > Math.abs(down)) play(right > 0 ? "R" : "L");
    else play(down > 0 ? "D" : "U");
  });
}

/**
 * @param {import("../store.js").Store} store
 * @param {import("../engine.js").Engine} engine
 * @returns {import("../store.js").Draw}
 */
export function gameView(store, engine) {
  /** @param {Move} move */
  function play(move) {
    const puzzle = puzzleOf(store.state);
    const played = gameOf(store.state).played + move;
    if (!store.state.playing || puzzle?.kind !== "2048" || played.length > puzzle.moves) return;
    if (engine.play(puzzle.grids[0], played).changed) store.send("movePlayed", move);
  }

  onClicks({
    undo: () => store.send("movesTakenBack", 1),
    restart: () => store.send("movesTakenBack", Infinity),
    hint: () => store.send("hintAsked"),
    ...Object.fromEntries(MOVES.map((move) => [`play-${move}`, () => play(move)])),
  });
  onSwipes(element("tiles"), play);
  // Whichever control was used last, the keys play. Only the text and the numbers keep them.
  document.addEventListener(
    "keydown",
    (event) => {
      const { kind, playing, checking } = store.state;
      if (checking || kind !== "2048" || !playing || event.target === element("text")) return;
      if (event.altKey || event.metaKey || event.ctrlKey || isInANumber(event)) return;
      const move = ARROW_KEYS[event.key];
      if (move) play(move);
      else if (event.code === "KeyZ") store.send("movesTakenBack", 1);
      else if (event.code === "KeyH") store.send("hintAsked");
      else return;
      event.preventDefault();
      // Firefox steps a closed list even when the key is refused.
      if (event.target instanceof HTMLSelectElement)
        element("tiles").focus({ preventScroll: true });
    },
    { capture: true },
  );

  return (state) => {
    if (element("game").hidden) return;
    const game = gameOf(state);
    const puzzle = puzzleOf(state);
    const plan = game.plans[game.played];
    const largest = puzzle ? engine.play(puzzle.grids[0], game.played).largest : 0;
    const hint = game.hinting ? /** @type {Move | undefined} */ (plan?.moves[0]) : undefined;
    const [status, tone] = puzzle ? reachOf(game, largest) : [obstacle(state), "bad"];
    const advice = hint ? say("try", ARROWS[hint], directionName(hint)) : say("no_hint");
    setText("score", puzzle ? largest : "–");
    setText(
      "moves-used",
      say("step", game.played.length, state.unlimited ? "∞" : (movesOf(state) ?? "?")),
    );
    setText("reach", game.hinting && plan ? `${status} ${advice}` : status);
    element("reach").className = tone;
    setDisabled("hint", !puzzle);
    for (const move of MOVES) element(`play-${move}`).classList.toggle("hinted", move === hint);
  };
}
