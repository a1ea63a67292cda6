// The sandboxes of one runtime. The judge asks for one run at a time and names the inputs that are
// likely to follow, so other cores can work ahead. Sandboxes stay loaded from one check to the next.
import { partsOf } from "./runtimes.js";
import { Sandbox } from "./sandbox.js";

const MIB = 1 << 20;
const MOST_SANDBOXES = Math.min(4, navigator.hardwareConcurrency || 1);
// Starting a runtime takes up to seconds, so each further one is earned by this much testing.
const WORK_FOR_ANOTHER_MS = 700;
// A run that is no longer wanted may finish within this, which is cheaper than another start.
const PATIENCE_MS = 500;

/**
 * @typedef {object} Task
 * @property {Command} command
 * @property {Promise<Reply>} reply
 * @property {(reply: Reply | Promise<Reply>) => void} settle
 * @property {boolean} [started]
 * @property {Sandbox} [sandbox] While it runs.
 *
 * @typedef {object} Context One check.
 * @property {Folder} folder
 * @property {AbortSignal} signal
 * @property {(progress: Progress | null) => void} report Null goes back to the judge's own.
 */

/** @param {Command} command @returns {Task} */
function taskOf(command) {
  /** @type {Task["settle"]} */
  let settle = () => {};
  const reply = new Promise((resolve) => (settle = resolve));
  reply.catch(() => {}); // It may never be asked for.
  return { command, reply, settle };
}

export class Pool {
  #runtime;
  /** @type {Sandbox[]} */
  #idle = [];
  /** Those that are starting or running. @type {Set<Sandbox>} */
  #busy = new Set();
  /** The most urgent first. @type {Map<string, Task>} */
  #tasks = new Map();
  #workedMs = 0;

  /** @param {Runtime} runtime */
  constructor(runtime) {
    this.#runtime = runtime;
  }

  /** @param {Command} command @param {string[]} next @param {Context} context */
  async run(command, next, context) {
    const earlier = this.#tasks;
    this.#tasks = new Map();
    for (const input of [command.input, ...next]) {
      const key = JSON.stringify({ ...command, input });
      this.#tasks.set(
        key,
        this.#tasks.get(key) ?? earlier.get(key) ?? taskOf({ ...command, input }),
      );
      earlier.delete(key);
    }
    for (const task of earlier.values()) this.#abandon(task, context);
    if (command.needsNewWorker) this.closeIdle();
    const [[key, task]] = this.#tasks;
    this.#dispatch(context);
    const reply = await task.reply;
    this.#tasks.delete(key);
    return reply;
  }

  closeIdle() {
    for (const sandbox of this.#idle.splice(0)) sandbox.close();
  }

  /** What is under way is never answered. */
  stop() {
    for (const sandbox of this.#busy) sandbox.close();
    this.#busy.clear();
    this.#tasks.clear();
    this.#workedMs = 0;
    for (const spare of this.#idle.splice(1)) spare.close();
  }

  /** @param {Task} task @param {Context} context */
  #abandon(task, context) {
    if (!task.sandbox) return;
    setTimeout(() => {
      if (!task.sandbox || !this.#busy.delete(task.sandbox)) return;
      task.sandbox.close();
      this.#dispatch(context);
    }, PATIENCE_MS);
  }

  /** @param {Context} context */
  #dispatch(context) {
    for (const [index, task] of [...this.#tasks.values()].entries()) {
      if (task.started || context.signal.aborted) continue;
      // Only a worker that has run nothing is known to be fresh.
      const sandbox = task.command.needsNewWorker ? undefined : this.#idle.pop();
      const allowed = Math.min(
        MOST_SANDBOXES,
        1 + Math.floor(this.#workedMs / WORK_FOR_ANOTHER_MS),
      );
      if (sandbox) this.#start(task, sandbox, context);
      else if (task.command.needsNewWorker || (index === 0 && this.#busy.size === 0))
        this.#start(task, null, context);
      else if (this.#busy.size < allowed) return void this.#addSpare(context);
    }
  }

  /** @param {Task} task @param {Sandbox | null} loaded @param {Context} context */
  #start(task, loaded, context) {
    const sandbox = loaded ?? new Sandbox();
    this.#busy.add(sandbox);
    task.started = true;
    const run = async () => {
      if (!loaded) await this.#load(sandbox, context);
      task.sandbox = sandbox;
      const reply = await sandbox.run(task.command, context.folder);
      task.sandbox = undefined;
      this.#workedMs += this.#runtime === "clang" ? 0 : (reply.milliseconds ?? 0);
      this.#release(sandbox, !reply.isSpent, context);
      return reply;
    };
    task.settle(run());
  }

  /** @param {Context} context */
  async #addSpare(context) {
    const sandbox = new Sandbox();
    this.#busy.add(sandbox);
    try {
      await this.#load(sandbox, { ...context, report() {} });
      this.#release(sandbox, true, context);
    } catch {
      if (!context.signal.aborted) this.#workedMs = -Infinity; // Those that did start do it all.
      this.#release(sandbox, false, context);
    }
  }

  /** @param {Sandbox} sandbox @param {boolean} isUsable @param {Context} context */
  #release(sandbox, isUsable, context) {
    if (this.#busy.delete(sandbox) && isUsable) this.#idle.push(sandbox);
    else sandbox.close();
    this.#dispatch(context);
  }

  /** @param {Sandbox} sandbox @param {Context} context */
  async #load(sandbox, { signal, report }) {
    const runtime = this.#runtime;
    let shown = -1;
    const parts = await partsOf(runtime, signal, (done, total) => {
      const [doneMib, totalMib] = [done, total].map((bytes) => Math.ceil(bytes / MIB));
      if (doneMib !== shown) report({ runtime, doneMib: (shown = doneMib), totalMib });
    });
    signal.throwIfAborted();
    if (Object.keys(parts).length > 0) report({ runtime });
    await sandbox.load(runtime, parts);
    report(null);
  }
}
