// Stands between the judge and the sandboxes: it keeps the build folders, and sends each command to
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
 * @property {(result: Result) => void} onResult
 * @property {(outcome: Outcome) => void} onEnd
 */

export class Checker {
  /** @type {Map<string, Pool>} */
  #pools = new Map();
  #current = new AbortController();

  /** @param {Job} job @param {Listener} listener */
  start(job, { onProgress, onResult, onEnd }) {
    this.stop();
    const { signal } = (this.#current = new AbortController());
    const judge = startJudge();
    signal.addEventListener("abort", () => judge.terminate());
    /** @type {Folder[]} */
    const folders = [];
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
      if ("progress" in data) return report((stage = { stage: data.progress }));
      if ("result" in data) return onResult(data.result);
      if (!("folder" in data)) return end(data);
      const folder = (folders[data.folder] ??= new Map());
      if ("put" in data) folder.set(data.put, encoder.encode(data.content));
      else if ("get" in data) judge.postMessage(folder.get(data.get) ?? new Uint8Array());
      else {
        try {
          const pool = this.#poolOf(data.run.runtime, data.folder);
          const { made, ...reply } = await pool.run(data.run, data.next, {
            folder,
            signal,
            report,
          });
          // Sandboxes may share the process that has died.
          if (reply.end === "memory") for (const other of this.#pools.values()) other.closeIdle();
          if (made) folder.set(data.run.makes, made);
          judge.postMessage(encoder.encode(JSON.stringify(reply)));
        } catch (error) {
          end({ failure: error instanceof Error ? error.message : String(error) });
        }
      }
    };
    judge.postMessage(job);
  }

  /** Programs share only the compiler, which is large. @param {Runtime} runtime @param {number} folder */
  #poolOf(runtime, folder) {
    const key = runtime === "clang" ? runtime : `${runtime} ${folder}`;
    const pool = this.#pools.get(key) ?? new Pool(runtime);
    this.#pools.set(key, pool);
    return pool;
  }

  stop() {
    this.#current.abort();
    for (const pool of this.#pools.values()) pool.stop();
  }
}
