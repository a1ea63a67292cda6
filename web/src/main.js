import { element, onClicks, setPressed, setText } from "./dom.js";
import { InputError, loadEngine } from "./engine.js";
import { EXAMPLES } from "./examples.js";
import { FitView } from "./fit-view.js";
import { LinkError, fromLink, toLink } from "./link.js";
import { SlideView } from "./slide-view.js";
import { Source } from "./source.js";
import { say, setLanguage } from "./words.js";

// Browsers limit how often the address may change.
const ADDRESS_DELAY_MS = 200;
const root = document.documentElement;

/** @param {import("./words.js").Key | null} key */
function showNotice(key) {
  element("notice").hidden = !key;
  if (key) element("notice").dataset.text = key;
  setText("notice", key ? say(key) : "");
}

/** @param {import("./engine.js").Engine} engine */
function start(engine) {
  const starter = (/** @type {Puzzle["kind"]} */ kind) =>
    engine.read(kind, EXAMPLES[kind][0].text())[0];
  const views = {
    2048: new SlideView(engine, { kind: "2048", grids: starter("2048"), moves: 5 }, show),
    fit: new FitView(
      engine,
      { kind: "fit", grids: starter("fit"), rotate: true, flip: false },
      show,
    ),
  };
  /** @type {SlideView | FitView} */
  let view = views[2048];
  const source = new Source(engine, () => view.puzzle, show);
  let addressTimer = 0;

  function open(rewriteText = true) {
    const { kind } = view.puzzle;
    setPressed("tab-2048", kind === "2048");
    setPressed("tab-fit", kind === "fit");
    const intro = kind === "fit" ? "intro_fit" : "intro_2048";
    element("intro").dataset.text = intro;
    setText("intro", say(intro));
    element("source").hidden = false;
    view.open();
    source.show(rewriteText);
  }

  function show(rewriteText = true) {
    showNotice(null);
    open(rewriteText);
    clearTimeout(addressTimer);
    addressTimer = window.setTimeout(
      () => history.replaceState(null, "", toLink(view.puzzle)),
      ADDRESS_DELAY_MS,
    );
  }

  /** @param {Puzzle["kind"]} kind */
  function switchTo(kind) {
    view.close();
    for (const section of document.querySelectorAll("section")) section.hidden = true;
    view = views[kind];
    document.querySelector("main")?.setAttribute("data-puzzle", kind);
  }

  function followLink() {
    clearTimeout(addressTimer);
    showNotice(null);
    try {
      const puzzle = location.hash ? fromLink(location.hash, engine) : view.puzzle;
      switchTo(puzzle.kind);
      Object.assign(view.puzzle, puzzle);
    } catch (error) {
      if (!(error instanceof LinkError || error instanceof InputError)) throw error;
      showNotice(error.message === "newer_link" ? "newer_link" : "damaged_link");
    }
    open();
  }

  const choose = (/** @type {Puzzle["kind"]} */ kind) => () => {
    switchTo(kind);
    show();
  };
  onClicks({
    "tab-2048": choose("2048"),
    "tab-fit": choose("fit"),
    language: () => {
      setLanguage(root.lang === "ko" ? "en" : "ko");
      view.render();
      source.render();
    },
  });
  addEventListener("hashchange", followLink);
  followLink();
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const setTheme = (/** @type {boolean} */ dark) =>
  void (root.dataset.theme = dark ? "dark" : "light");
prefersDark.onchange = () => setTheme(prefersDark.matches);
setTheme(prefersDark.matches);
onClicks({ theme: () => setTheme(root.dataset.theme !== "dark") });
setLanguage(navigator.language.startsWith("ko") ? "ko" : "en");
addEventListener("error", () => showNotice("failed"));
loadEngine().then(start, () => showNotice("old_browser"));
