// The 2048 board, its options, and editing its cells.
import {
  ARROW_KEYS,
  element,
  input,
  isTouchOnly,
  onClicks,
  setPressed,
  setText,
  setValue,
} from "../dom.js";
import { InputError } from "../engine.js";
import { ZOOMS, gridsOf, hasPuzzle, movesOf, movesShown, sheetIn, within } from "../state.js";
import { say, worded } from "../words.js";
import { beside, isCrowded } from "./grid.js";
import { Tiles } from "./tiles.js";

/** @param {State} state */
const cursorOf = (state) => within(state.cursor, gridsOf(sheetIn(state))[0]);

/** @param {State} state */
function tileOf(state) {
  const [row, column] = cursorOf(state);
  return gridsOf(sheetIn(state))[0][row][column];
}

/**
 * @param {import("../store.js").Store} store
 * @param {import("../engine.js").Engine} engine
 * @returns {import("../store.js").Draw}
 */
export function boardView(store, engine) {
  const tiles = new Tiles(element("tiles"), engine);

  /** @param {number | string} value */
  function setTile(value) {
    try {
      store.send("tileSet", engine.tile(String(value)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      store.send("draftRefused", error.remark.wording);
    }
  }
  const commit = () => void (store.state.draft !== null && setTile(store.state.draft));
  const halve = () => setTile(tileOf(store.state) > 2 ? tileOf(store.state) / 2 : 0);
  const double = () => setTile(tileOf(store.state) * 2 || 2);

  /** @param {Move} move */
  function step(move) {
    tiles.root.focus({ preventScroll: true });
    store.send("cellPicked", beside(cursorOf(store.state), move));
    tiles.revealCursor();
  }

  onClicks({
    "mode-solve": () => store.send("modeChosen", false),
    "mode-play": () => store.send("modeChosen", true),
    halve,
    double,
    erase: () => setTile(0),
  });
  input("moves").oninput = () => store.send("movesTyped", input("moves").value);
  input("unlimited").onchange = () => store.send("unlimitedSet", input("unlimited").checked);
  input("cell").oninput = () => store.send("draftTyped", input("cell").value);
  input("cell").onfocus = () => input("cell").select();
  input("cell").onblur = commit;
  input("cell").onkeydown = (event) => {
    const move = ARROW_KEYS[event.key];
    if (!move && event.key !== "Enter" && event.key !== "Escape") return;
    event.preventDefault();
    if (event.key === "Escape") store.send("draftTyped", null);
    commit();
    if (move) step(move);
    else tiles.root.focus({ preventScroll: true });
  };
  tiles.root.onclick = (event) => {
    const cell = tiles.cellUnder(event);
    if (store.state.playing || !cell) return;
    commit();
    store.send("cellPicked", cell);
  };
  tiles.root.onkeydown = (event) => {
    const move = ARROW_KEYS[event.key];
    if (store.state.playing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (move) step(move);
    else if (/^\d$/.test(event.key)) {
      input("cell").focus({ preventScroll: true });
      store.send("draftTyped", event.key);
      input("cell").setSelectionRange(1, 1);
    } else if (["+", "=", " ", "Enter"].includes(event.key)) double();
    else if (event.key === "-") halve();
    else if (["Delete", "Backspace"].includes(event.key)) setTile(0);
    else return;
    event.preventDefault();
  };

  return (state) => {
    if (state.kind !== "2048") return;
    const { playing, refusal } = state;
    const [board] = gridsOf(sheetIn(state));
    const moves = movesShown(state);
    setPressed("mode-solve", !playing);
    setPressed("mode-play", playing);
    setValue(input("moves"), state.moves);
    input("moves").setAttribute("aria-invalid", String(movesOf(state) === null));
    input("unlimited").checked = input("moves").disabled = state.unlimited;
    element("arrows").hidden = !playing;
    element("cell-editor").hidden = playing;
    tiles.root.inert = element("cell-editor").inert = !hasPuzzle(sheetIn(state));
    tiles.layOut(board, ZOOMS[state.desks[2048].zoom]);
    tiles.show(board, moves);
    tiles.showCursor(cursorOf(state));
    tiles.root.classList.toggle("editing", !playing && moves === "");
    // A board that has to be scrolled cannot also take swipes.
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = element("tiles-scroller");
    const fits = scrollWidth <= clientWidth && scrollHeight <= clientHeight;
    tiles.root.classList.toggle("takes-swipes", playing && fits);
    setValue(input("cell"), state.draft ?? String(tileOf(state)));
    const help = [
      isTouchOnly()
        ? say(!playing ? "edit_help_touch" : fits ? "play_help_touch" : "play_help_buttons")
        : say(playing ? "play_help" : "edit_help"),
      isCrowded(board) ? say("kilo_help") : "",
    ];
    setText("board-help", refusal && !playing ? `⚠ ${worded(refusal)}` : help.join(" "));
  };
}
