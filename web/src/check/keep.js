// Keeps the judge on the one job that the state asks.
import { Checker } from "./checker.js";

/** @param {import("../store.js").Store} store @returns {import("../store.js").Draw} */
export function keepChecking(store) {
  const checker = new Checker();
  /** @type {Job | null} */
  let asked = null;
  return ({ check }) => {
    const job = check && !check.outcome ? check.job : null;
    if (job === asked) return;
    asked = job;
    if (!job) return checker.stop();
    checker.start(job, {
      onProgress: (progress) => store.send("checkAdvanced", progress),
      onResult: (result) => store.send("checkReported", result),
      onEnd: (outcome) => store.send("checkEnded", outcome),
    });
  };
}
