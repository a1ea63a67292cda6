// Holds the one state. Each event makes a new one, and then everything is drawn from it.
import * as check from "./events/check.js";
import * as desk from "./events/desk.js";
import * as fit from "./events/fit.js";
import * as page from "./events/page.js";
import * as slide from "./events/slide.js";

const EVENTS = { ...check, ...desk, ...fit, ...page, ...slide };

/**
 * @typedef {typeof EVENTS} Events
 * @typedef {(state: State) => void} Draw
 */

export class Store {
  /** @type {Draw[]} */
  #drawers = [];

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  /**
   * @template {Exclude<keyof Events, `with${string}`>} Name
   * @param {Name} name
   * @param {Events[Name] extends (state: State, ...values: infer Values) => State ? Values : never} values
   */
  send(name, ...values) {
    const event = /** @type {(state: State, ...values: unknown[]) => State} */ (EVENTS[name]);
    this.state = event(this.state, ...values);
    for (const draw of this.#drawers) draw(this.state);
  }

  /** @param {Draw[]} drawers */
  show(drawers) {
    this.#drawers = drawers;
    for (const draw of drawers) draw(this.state);
  }
}
