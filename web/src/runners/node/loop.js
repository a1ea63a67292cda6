// Node's event loop: a program ends when it has no timer left, and all its promises have settled.

const wait = setTimeout.bind(globalThis);
const now = performance.now.bind(performance);
const RealPromise = Promise;

/** @typedef {{due: number, every: number | null, task: () => void}} Timer */

export class EventLoop {
  /** In the order that they are due. @type {Timer[]} */
  #timers = [];

  #channel = new MessageChannel();

  /** Unlike a timer, a message takes no least time. */
  #nextTask() {
    return new RealPromise((resolve) => {
      this.#channel.port1.onmessage = resolve;
      this.#channel.port2.postMessage(null);
    });
  }

  /** @param {() => void} task @param {number} delay @param {boolean} repeats */
  later(task, delay = 0, repeats = false) {
    const timer = {
      due: 0,
      every: repeats ? delay : null,
      task,
      unref: () => timer,
      ref: () => timer,
    };
    this.#schedule(timer, delay);
    return timer;
  }

  /** @param {unknown} timer */
  cancel(timer) {
    this.#timers = this.#timers.filter((one) => one !== timer);
  }

  /** @param {Timer} timer @param {number} delay */
  #schedule(timer, delay) {
    timer.due = now() + delay;
    this.#timers.splice(this.#timers.findLastIndex(({ due }) => due <= timer.due) + 1, 0, timer);
  }

  /** @param {(task: () => void) => void} run @param {() => boolean} hasEnded */
  async finish(run, hasEnded) {
    for (;;) {
      // Promises settle before the first, and their rejections are reported before the second.
      await this.#nextTask();
      await this.#nextTask();
      const [timer] = this.#timers;
      if (!timer || hasEnded()) break;
      if (timer.due > now()) {
        await new RealPromise((resolve) => wait(resolve, timer.due - now()));
        continue;
      }
      this.#timers.shift();
      if (timer.every !== null) this.#schedule(timer, timer.every);
      run(timer.task);
    }
    this.#timers = [];
  }
}
