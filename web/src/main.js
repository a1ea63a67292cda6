import { keepChecking } from "./check/keep.js";
import { rememberWork } from "./check/storage.js";
import { loadEngine } from "./engine.js";
import { EXAMPLES } from "./examples.js";
import { preferences, remember } from "./memory.js";
import { keepPlaying, keepSearching } from "./search.js";
import { firstState } from "./state.js";
import { Store } from "./store.js";
import { written } from "./text.js";
import { answerView } from "./views/answer.js";
import { boardView } from "./views/board.js";
import { checkView } from "./views/check.js";
import { editorView } from "./views/editor.js";
import { fitView } from "./views/fit.js";
import { frameView, showLook, showNotice } from "./views/frame.js";
import { gameView } from "./views/game.js";
import { ownProblemView } from "./views/own_problem.js";
import { problemsView } from "./views/problems.js";
import { sourceView } from "./views/source.js";

/** @param {import("./engine.js").Engine} engine */
function start(engine) {
  const starter = (/** @type {Kind} */ kind) =>
    engine.read(kind, EXAMPLES[kind][0].text()).cases[0].grids;
  const store = new Store(
    firstState(
      { 2048: written("2048", starter("2048")), fit: written("fit", starter("fit")) },
      { ...preferences(), painting: matchMedia("(hover: hover)").matches },
    ),
  );
  const views = [
    frameView,
    boardView,
    answerView,
    gameView,
    fitView,
    sourceView,
    problemsView,
    ownProblemView,
    checkView,
    editorView,
  ];
  store.show([
    ...views.map((view) => view(store, engine)),
    remember(store, engine, { kind: "2048", grids: starter("2048"), moves: 5 }),
    rememberWork(store),
    keepChecking(store),
    keepSearching(store),
    keepPlaying(store),
  ]);
}

showLook(preferences());
addEventListener("error", () => showNotice("failed"));
loadEngine().then(start, () => showNotice("old_browser"));
