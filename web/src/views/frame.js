// What surrounds every tab: tabs, language, theme, notices, undo and zoom.
import { element, isInANumber, onClicks, setDisabled, setPressed, setText } from "../dom.js";
import { ZOOMS, gridsOf, sheetIn } from "../state.js";
import { say, setLanguage } from "../words.js";
import { isCrowded } from "./grid.js";

const GOOD_NEWS_MS = 2500;
const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

const isGoodNews = (/** @type {string | null} */ key) => key === "copied" || key === "read_again";

/** @param {Pick<State, "language" | "theme">} look */
export function showLook({ language, theme }) {
  const shown = theme ?? (prefersDark.matches ? "dark" : "light");
  if (root.dataset.theme !== shown) root.dataset.theme = shown;
  if (root.lang !== language) setLanguage(language);
}

/** @param {import("../words.js").Key | null} key */
export function showNotice(key) {
  element("notices").hidden = !key;
  element("notices").classList.toggle("good", isGoodNews(key));
  setText("notice", key ? say(key) : "");
}

/** @param {import("../store.js").Store} store @returns {import("../store.js").Draw} */
export function frameView(store) {
  onClicks({
    "tab-2048": () => store.send("tabChosen", "2048"),
    "tab-fit": () => store.send("tabChosen", "fit"),
    "tab-check": () => store.send("checkTabChosen"),
    language: () => store.send("languageChosen", store.state.language === "ko" ? "en" : "ko"),
    theme: () => store.send("themeChosen", root.dataset.theme === "dark" ? "light" : "dark"),
    dismiss: () => store.send("noticeShown", null),
    "undo-edit": () => store.send("undone"),
    "redo-edit": () => store.send("redone"),
    "zoom-in": () => store.send("zoomed", 1),
    "zoom-out": () => store.send("zoomed", -1),
  });
  prefersDark.onchange = () => showLook(store.state);
  addEventListener(
    "error",
    () => store.state.notice !== "failed" && store.send("noticeShown", "failed"),
  );
  document.addEventListener("keydown", (event) => {
    const { kind, playing, checking } = store.state;
    if (
      checking ||
      !(event.ctrlKey || event.metaKey) ||
      !["KeyZ", "KeyY"].includes(event.code) ||
      isInANumber(event)
    )
      return;
    event.preventDefault();
    if (event.shiftKey || event.code === "KeyY") store.send("redone");
    else if (kind === "2048" && playing && event.target !== element("text"))
      store.send("movesTakenBack", 1);
    else store.send("undone");
  });

  let fading = 0;
  return (state) => {
    const { kind, playing, notice, checking } = state;
    const { past, future, zoom } = state.desks[kind];
    showLook(state);
    showNotice(notice);
    if (!isGoodNews(notice)) clearTimeout(fading);
    fading = isGoodNews(notice)
      ? fading || window.setTimeout(() => store.send("noticeShown", null), GOOD_NEWS_MS)
      : 0;
    const tab = checking ? "check" : kind;
    if (element("main").dataset.tab !== tab) {
      element("main").dataset.tab = tab;
      element(`tools-${kind}`).append(element("tools"));
    }
    for (const each of ["2048", "fit", "check"]) setPressed(`tab-${each}`, each === tab);
    setText("intro", say(checking ? "intro_check" : kind === "fit" ? "intro_fit" : "intro_2048"));
    element("view-2048").hidden = tab !== "2048";
    element("answer").hidden = tab !== "2048" || playing;
    element("game").hidden = tab !== "2048" || !playing;
    element("view-fit").hidden = tab !== "fit";
    element("source").hidden = element("tools").hidden = checking;
    element("history").hidden = kind === "2048" && playing;
    setDisabled("undo-edit", past.length === 0);
    setDisabled("redo-edit", future.length === 0);
    element("zoom").hidden = !gridsOf(sheetIn(state)).some(isCrowded);
    setDisabled("zoom-out", zoom === 0);
    setDisabled("zoom-in", zoom === ZOOMS.length - 1);
  };
}
