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

/** @type {(target: string | Element, text: string | number) => void} */
export function setText(target, text) {
  const node = typeof target === "string" ? element(target) : target;
  // Rewriting the same text would have a screen reader say it again.
  if (node.textContent !== String(text)) node.textContent = String(text);
}

/** Rewriting the same value would move the caret. @type {(field: {value: string}, value: string) => void} */
export function setValue(field, value) {
  if (field.value !== value) field.value = value;
}

/** @type {(id: string, disabled: boolean) => void} */
export function setDisabled(id, disabled) {
  element(id).toggleAttribute("disabled", disabled);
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
