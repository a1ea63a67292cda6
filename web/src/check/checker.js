// Stands between the judge and the sandboxes: it keeps the build folder, and sends each command to
// a worker that has its runtime. Workers stay loaded from one check to the next.
import { element } from "../dom.js";
import { partsOf } from "./runtimes.js";
import { Sandbox } from "./sandbox.js";

const encoder = new TextEncoder();
const MIB = 1 << 20;

/**
 * @typedef {object} Listener
 * @property {(progress: Progress | null) => void} onProgress
 * @property {(outcome: Outcome) => void} onEnd
 */

export class Checker {
  /** @type {string | null} */
  #script = null;
  /** @type {Map<Runtime, Sandbox>} */
  #idle = new Map();
  #current = new AbortController();

  /** @param {Job} job @param {Listener} listener */
  start(job, { onProgress, onEnd }) {
    this.stop();
    const { signal } = (this.#current = new AbortController());
    this.#script ??= URL.createObjectURL(
      new Blob(
        [element("judge").textContent ?? "", ";", element("judge_worker").textContent ?? ""],
        {
          type: "text/javascript",
        },
      ),
    );
    const judge = new Worker(this.#script);
    signal.addEventListener("abort", () => judge.terminate());
    /** @type {Folder} */
    const folder = new Map();
    const end = (/** @type {Outcome} */ outcome) => {
      if (signal.aborted) return;
      this.stop();
      onEnd(outcome);
    };
    /** @type {Progress | null} */
    let stage = null;
    /** Null goes back to the judge's own. @param {Progress | null} progress */
    const report = (progress) => signal.aborted || onProgress(progress ?? stage);

    judge.onerror = (event) => {
      event.preventDefault();
      end({ failure: event.message ?? "" });
    };
    judge.onmessage = async (/** @type {MessageEvent<JudgeMessage>} */ { data }) => {
      if ("put" in data) folder.set(data.put, encoder.encode(data.content));
      else if ("get" in data) judge.postMessage(folder.get(data.get) ?? new Uint8Array());
      else if ("progress" in data) report((stage = { stage: data.progress }));
      else if (!("run" in data)) end(data);
      else {
        try {
          const { made, ...reply } = await this.#run(data.run, folder, signal, report);
          if (made) folder.set(data.run.makes, made);
          judge.postMessage(encoder.encode(JSON.stringify(reply)));
        } catch (error) {
          end({ failure: error instanceof Error ? error.message : String(error) });
        }
      }
    };
    judge.postMessage(job);
  }

  stop() {
    this.#current.abort();
  }

  /**
   * @param {Command} command
   * @param {Folder} folder
   * @param {AbortSignal} signal
   * @param {(progress: Progress | null) => void} report
   */
  async #run(command, folder, signal, report) {
    const { runtime } = command;
    signal.throwIfAborted();
    const idle = this.#idle.get(runtime);
    this.#idle.delete(runtime);
    if (command.needsNewWorker) idle?.close();
    const sandbox = idle && !command.needsNewWorker ? idle : new Sandbox();
    const close = () => sandbox.close();
    signal.addEventListener("abort", close);
    if (sandbox !== idle) await this.#load(sandbox, runtime, signal, report);
    const reply = await sandbox.run(command, folder);
    signal.removeEventListener("abort", close);
    if (reply.isSpent) close();
    else this.#idle.set(runtime, sandbox);
    return reply;
  }

  /**
   * @param {Sandbox} sandbox
   * @param {Runtime} runtime
   * @param {AbortSignal} signal
   * @param {(progress: Progress | null) => void} report
   */
  async #load(sandbox, runtime, signal, report) {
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
