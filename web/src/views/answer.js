// The solver's answer to a 2048 board, and stepping through it.
import {
  ARROWS,
  ARROW_KEYS,
  element,
  onClicks,
  onStartOrStop,
  setDisabled,
  setText,
} from "../dom.js";
import { MOST_MOVES, answerOf, hasPuzzle, movesOf, puzzleOf, sheetIn } from "../state.js";
import { directionName, roughly, say } from "../words.js";

/** Why there is no puzzle. @param {State} state */
export const obstacle = (state) =>
  hasPuzzle(sheetIn(state)) ? say("no_moves", MOST_MOVES) : say("no_puzzle");

/** @param {State} state */
function statusOf(state) {
  const { phase, solution, seconds } = answerOf(state);
  if (!puzzleOf(state)) return obstacle(state);
  if (!solution) return say(phase === "running" ? "starting" : "press_solve");
  const { largest, bound, moves, shortest, nodes } = solution;
  if (phase === "running") return say("searching", bound, roughly(nodes / seconds));
  if (largest < bound) return say("unproven", largest, bound);
  const how = say(!moves ? "already_there" : shortest ? "made_shortest" : "made_in", moves.length);
  return `${state.unlimited ? say("proven_unlimited") : say("proven", movesOf(state) ?? 0)} ${how}`;
}

/** @param {string} moves @param {number} current */
function drawChips(moves, current) {
  const list = element("move-list");
  const wanted = moves ? moves.length + 1 : 0;
  while (list.children.length > wanted) list.lastChild?.remove();
  while (list.children.length < wanted) list.append(document.createElement("button"));
  [...list.children].forEach((chip, step) => {
    const move = /** @type {Move | undefined} */ (moves[step - 1]);
    setText(chip, move ? ARROWS[move] : say("start"));
    chip.setAttribute("aria-label", move ? `${step}. ${directionName(move)}` : say("start"));
    chip.setAttribute("aria-current", String(step === current));
    chip.setAttribute("tabindex", step === current ? "0" : "-1");
  });
}

/** @param {import("../store.js").Store} store @returns {import("../store.js").Draw} */
export function answerView(store) {
  const stepBy = (/** @type {number} */ steps) =>
    store.send("stepShown", answerOf(store.state).step + steps);
  onClicks({
    back: () => stepBy(-1),
    forward: () => stepBy(1),
    autoplay: () => store.send("autoplayToggled"),
  });
  onStartOrStop(
    element("solve"),
    () => answerOf(store.state).phase === "running",
    (stops) => store.send(stops ? "searchStopped" : "searchStarted"),
  );
  element("move-list").onclick = ({ target }) => {
    const step = [...element("move-list").children].findIndex((chip) => chip === target);
    if (step >= 0) store.send("stepShown", step);
  };
  element("timeline").onkeydown = ({ key }) => {
    const move = ARROW_KEYS[key];
    if (move === "L" || move === "R") stepBy(move === "L" ? -1 : 1);
  };

  return (state) => {
    if (element("answer").hidden) return;
    const { phase, solution, step, autoplay } = answerOf(state);
    const moves = phase === "ended" ? (solution?.moves ?? "") : "";
    const proven = phase === "ended" && solution && solution.largest === solution.bound;
    setText("solve", say(phase === "running" ? "stop" : "solve"));
    setDisabled("solve", !puzzleOf(state));
    setText("largest", solution?.largest ?? "–");
    setText("status", statusOf(state));
    element("status").className = proven ? "good" : puzzleOf(state) ? "" : "bad";
    // It keeps its room, so that nothing below moves under the next click.
    element("timeline").style.visibility = moves ? "" : "hidden";
    setText("autoplay", say(autoplay ? "pause" : "play"));
    setText("step", say("step", step, moves.length));
    drawChips(moves, step);
  };
}
