// The page's view of the message catalogue; base/message.hpp describes the patterns.
import drawn from "../../src/base/messages/draw.json";
import own from "../../src/base/messages/page.json";

const CATALOGUE = { ...drawn, ...own };
const DIRECTIONS = /** @type {const} */ ({ L: "left", R: "right", U: "up", D: "down" });

/** @typedef {keyof typeof CATALOGUE} Key */

/** @param {Wording} wording */
export const worded = (wording) => wording[document.documentElement.lang === "ko" ? "ko" : "en"];

/** @type {(key: Key, ...values: (string | number)[]) => string} */
export const say = (key, ...values) =>
  worded(CATALOGUE[key]).replace(/\{(\d)(?:\|([^|]*)\|([^}]*))?\}/g, (_, index, one, many) => {
    const value = String(values[index]);
    if (one === undefined) return value;
    return value === "1" ? one : many;
  });

/** "12.3 million" in English; Korean counts in tens of thousands. @param {number} count */
export const roughly = (count) =>
  count.toLocaleString(document.documentElement.lang, {
    notation: "compact",
    compactDisplay: "long",
    maximumSignificantDigits: 3,
  });

/** @param {Move} move */
export const directionName = (move) => say(DIRECTIONS[move]);

/** @param {"en" | "ko"} language */
export function setLanguage(language) {
  document.documentElement.lang = language;
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = say(/** @type {Key} */ (node.getAttribute("data-text")));
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", say(/** @type {Key} */ (node.getAttribute("data-label"))));
  }
}
