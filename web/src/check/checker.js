// Stands between the judge and the sandboxes: it keeps the build folder, and sends each command to
// the pool of its runtime.
import { element } from "../dom.js";
import { Pool } from "./pool.js";

const encoder = new TextEncoder();

let script = "";

function startJudge() {
  const parts = [
    element("judge").textContent ?? "",
    ";",
    element("judge_worker").textContent ?? "",
  ];
  script ||= URL.createObjectURL(new Blob(parts, { type: "text/javascript" }));
  return new Worker(script);
}

/** @returns {Promise<ReadyProblem[]>} */
export function readyProblems() {
  const judge = startJudge();
  judge.postMessage(null);
  return new Promise(
    (resolve) => (judge.onmessage = ({ data }) => (judge.terminate(), resolve(data.ready))),
  );
}

/**
 * @typedef {object} Listener
 * @property {(progress: Progress | null) => void} onProgress
 * @property {(draft: Result) => void} onDraft
 * @property {(outcome: Outcome) => void} onEnd
 */

export class Checker {
  #pools = {
    python: new Pool("python"),
    node: new Pool("node"),
    clang: new Pool("clang"),
    wasi: new Pool("wasi"),
  };
  #current = new AbortController();

  /** @param {Job} job @param {Listener} listener */
  start(job, { onProgress, onDraft, onEnd }) {
    this.stop();
    const { signal } = (this.#current = new AbortController());
    const judge = startJudge();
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
      if (signal.aborted) return;
      if ("put" in data) folder.set(data.put, encoder.encode(data.content));
      else if ("get" in data) judge.postMessage(folder.get(data.get) ?? new Uint8Array());
      else if ("progress" in data) report((stage = { stage: data.progress }));
      else if ("draft" in data) onDraft(data.draft);
      else if (!("run" in data)) end(data);
      else {
        try {
          const { made, ...reply } = await this.#pools[data.run.runtime].run(data.run, data.next, {
            folder,
            signal,
            report,
          });
          // Sandboxes may share the process that has died.
          if (reply.end === "memory")
            for (const pool of Object.values(this.#pools)) pool.closeIdle();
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
    for (const pool of Object.values(this.#pools)) pool.stop();
  }
}
