// Keeps the worker on the one question that the state asks, and autoplay on its timer.
import { isChecking } from "./check/work.js";
import { Solver } from "./solver.js";
import { FEW_MOVES, answerOf, gameOf, puzzleOf, sheetIn, statedIn } from "./state.js";

const SECONDS_TO_THINK = 3;
const AUTOPLAY_MS = 650;

/** @param {State} state @returns {Question | null} */
function questionOf(state) {
  const puzzle = puzzleOf(state);
  // A search would take time from a program that is being timed.
  if (puzzle?.kind !== "2048" || isChecking(state)) return null;
  const game = gameOf(state);
  // A game needs the best from the start first, to know what is in reach.
  const played = state.playing ? ["", game.played].find((moves) => !game.plans[moves]) : "";
  if (played === undefined || (!state.playing && answerOf(state).phase !== "running")) return null;
  const moves = puzzle.moves - played.length;
  return {
    text: JSON.stringify(puzzle.grids[0]),
    played,
    moves,
    shortest: moves <= FEW_MOVES,
    seconds: state.playing ? SECONDS_TO_THINK : 0,
    stated: state.playing ? null : statedIn(sheetIn(state)),
  };
}

/** @param {import("./store.js").Store} store @returns {import("./store.js").Draw} */
export function keepSearching(store) {
  const solver = new Solver();
  let asked = "null";
  return (state) => {
    const question = questionOf(state);
    if (JSON.stringify(question) === asked) return;
    asked = JSON.stringify(question);
    if (!question) return solver.stop();
    const start = performance.now();
    solver.start(question, (solution, done) => {
      if (!state.playing)
        store.send("searchReported", solution, (performance.now() - start) / 1000, done);
      else if (done) store.send("planFound", question.played, solution);
    });
  };
}

/** @param {import("./store.js").Store} store @returns {import("./store.js").Draw} */
export function keepPlaying(store) {
  let timer = 0;
  return (state) => {
    if (state.kind !== "2048" || state.playing || !answerOf(state).autoplay) {
      clearInterval(timer);
      timer = 0;
    } else {
      const advance = () => store.send("stepShown", answerOf(store.state).step + 1, true);
      timer ||= window.setInterval(advance, AUTOPLAY_MS);
    }
  };
}
