// Searches in a worker. A page opened from disk cannot share memory with one, so the only way to
// stop a search is to end its worker, and what remains is the last best that it posted.
import { element } from "./dom.js";

export class Solver {
  #script = URL.createObjectURL(
    new Blob([element("engine").textContent ?? "", ";", element("worker").textContent ?? ""], {
      type: "text/javascript",
    }),
  );
  #worker = new Worker(this.#script);
  #busy = false;

  /**
   * @param {Question} question
   * @param {(solution: Solution, done: boolean) => void} onSolution
   */
  start(question, onSolution) {
    this.stop();
    this.#busy = true;
    this.#worker.onmessage = ({ data }) => {
      this.#busy = !data.done;
      onSolution(data.solution, data.done);
    };
    this.#worker.postMessage(question);
  }

  stop() {
    if (!this.#busy) return;
    this.#busy = false;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#worker = new Worker(this.#script);
  }
}
