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

/**
 * @template {"a" | "button" | "div" | "label" | "li" | "p" | "span" | "textarea"} Tag
 * @param {Tag} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const DOUBLE_PRESS_MS = 500;

/**
 * For a button that starts something or stops it. It does what it said as it was pressed, though
 * that press may have ended an edit and so changed it, and a double press counts once.
 * @param {HTMLElement} button
 * @param {() => boolean} saysStop
 * @param {(stops: boolean) => void} act
 */
export function onStartOrStop(button, saysStop, act) {
  /** @type {boolean | null} */
  let said = null;
  /** @type {{time: number, by: string, stopped: boolean} | null} */
  let last = null;
  /** @param {Event} event */
  const press = ({ target }) => {
    said = target === button ? saysStop() : null;
    if (target !== button) last = null;
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, press, { capture: true });
  button.onclick = (event) => {
    const stops = said ?? saysStop();
    // A mouse counts its clicks. Keys and fingers have only the time between them.
    const { timeStamp: time, pointerType: by } = /** @type {PointerEvent} */ (event);
    const isSoon = by !== "mouse" && by === last?.by && time - last.time < DOUBLE_PRESS_MS;
    said = null;
    if (last && last.stopped !== stops && (event.detail > 1 || isSoon))
      return void (last.time = time);
    last = { time, by, stopped: stops };
    if (stops === saysStop()) act(stops);
  };
}

/** A number's field has its own uses for the arrows and for undo. @param {Event} event */
export const isInANumber = ({ target }) =>
  target instanceof HTMLInputElement && target.type === "number";

/** Help names keys and dragging only where there are any. */
export const isTouchOnly = () => matchMedia("(hover: none) and (pointer: coarse)").matches;

/** @type {Record<string, Move | undefined>} */
export const ARROW_KEYS = { ArrowLeft: "L", ArrowRight: "R", ArrowUp: "U", ArrowDown: "D" };

/** @type {Record<string, string>} */
export const ARROWS = { L: "←", R: "→", U: "↑", D: "↓" };
