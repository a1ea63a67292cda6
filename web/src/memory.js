// What the browser keeps: the address, this tab's two puzzles, and the language and theme.
import { InputError } from "./engine.js";
import { LinkError, fromLink } from "./link.js";
import { CHECK_ADDRESS, addressOf } from "./state.js";
import { read } from "./text.js";

// Browsers limit how often the address may change.
const DELAY_MS = 200;
const PREFERENCES = "tessera.preferences";
const SESSION = "tessera.session.1";

/**
 * Storage may be full or forbidden, and the page works without it.
 * @template T
 * @param {() => T} use
 */
export function ifPossible(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** @param {() => Storage} storage @param {string} key */
export const kept = (storage, key) => ifPossible(() => JSON.parse(storage().getItem(key) ?? ""));

/** The old page can still rewrite its address after a reload has taken the one before. */
function wasReloaded() {
  const [entry] = performance.getEntriesByType("navigation");
  return entry instanceof PerformanceNavigationTiming && entry.type === "reload";
}

/** @returns {Pick<State, "language" | "theme">} */
export function preferences() {
  const { language, theme } = kept(() => localStorage, PREFERENCES) ?? {};
  return {
    language: (language ?? navigator.language).startsWith("ko") ? "ko" : "en",
    theme: ["light", "dark"].includes(theme) ? theme : null,
  };
}

/** @param {State} state */
function save({ kind, moves, unlimited, rotate, flip, desks, bests }) {
  /** @param {Sheet} sheet */
  const essence = ({ text, generated, chosen, edits }) => ({ text, generated, chosen, edits });
  /** @type {Session} */
  const session = {
    address: location.hash,
    ...{ kind, moves, unlimited, rotate, flip, bests },
    sheets: { 2048: essence(desks[2048].sheet), fit: essence(desks.fit.sheet) },
    shelves: { 2048: desks[2048].shelf.map(essence), fit: desks.fit.shelf.map(essence) },
  };
  ifPossible(() => {
    sessionStorage.removeItem(SESSION); // If the new one is too large, the old must not come back.
    sessionStorage.setItem(SESSION, JSON.stringify(session));
  });
}

/**
 * @param {import("./store.js").Store} store
 * @param {import("./engine.js").Engine} engine
 * @param {Puzzle} starter What the plain address shows.
 * @returns {import("./store.js").Draw}
 */
export function remember(store, engine, starter) {
  let timer = 0;
  let address = location.hash;

  function followAddress() {
    address = location.hash;
    try {
      const puzzle =
        address === CHECK_ADDRESS ? null : address ? fromLink(address, engine) : starter;
      store.send("addressOpened", address, puzzle);
    } catch (error) {
      if (!(error instanceof LinkError || error instanceof InputError)) throw error;
      store.send(
        "addressKept",
        address,
        error.message === "newer_link" ? "newer_link" : "damaged_link",
      );
    }
  }

  function writeAddress() {
    const { opened } = store.state;
    const link = addressOf(store.state);
    // An address that the user has just entered is followed first.
    if (location.hash === address && link) {
      address = link === opened.link ? opened.address : link;
      if (address !== location.hash)
        history.replaceState(null, "", address || location.href.split("#")[0]);
    }
    save(store.state);
  }

  /** @type {Session | null} */
  const session = kept(() => sessionStorage, SESSION);
  if (session) store.send("sessionRestored", session, (kind, text) => read(engine, kind, text));
  // The session may be newer than the address, but a link that cannot be opened must say so again.
  const isOwnAddress = session !== null && (session.address === address || wasReloaded());
  if (!isOwnAddress || (address && !ifPossible(() => fromLink(address, engine)))) followAddress();
  addEventListener("hashchange", followAddress);
  addEventListener("pagehide", () => save(store.state));

  let { language, theme } = store.state;
  return (state) => {
    clearTimeout(timer);
    // A search reports ten times a second, which must not hold the address back.
    timer = window.setTimeout(
      writeAddress,
      state.answer?.solution && state.answer.phase === "running" ? 0 : DELAY_MS,
    );
    if (state.language === language && state.theme === theme) return;
    // Another tab may have chosen the other one.
    const change =
      state.language === language ? { theme: state.theme } : { language: state.language };
    ({ language, theme } = state);
    const all = { ...kept(() => localStorage, PREFERENCES), ...change };
    ifPossible(() => localStorage.setItem(PREFERENCES, JSON.stringify(all)));
  };
}
