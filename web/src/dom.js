/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`the page has no ${id}`);
  return /** @type {T} */ (found);
}

export const input = (/** @type {string} */ id) => element(id, HTMLInputElement);

/** @type {(id: string, text: string | number) => void} */
export function setText(id, text) {
  // Rewriting the same text would have a screen reader say it again.
  if (element(id).textContent !== String(text)) element(id).textContent = String(text);
}

/** @type {(id: string, pressed: boolean) => void} */
export function setPressed(id, pressed) {
  element(id).setAttribute("aria-pressed", String(pressed));
}

/** @type {(handlers: Record<string, () => void>) => void} */
export function onClicks(handlers) {
  for (const [id, handler] of Object.entries(handlers)) element(id).onclick = handler;
}

/** @type {Record<string, Move | undefined>} */
export const ARROW_KEYS = { ArrowLeft: "L", ArrowRight: "R", ArrowUp: "U", ArrowDown: "D" };

/** @type {Record<string, string>} */
export const ARROWS = { L: "←", R: "→", U: "↑", D: "↓" };
