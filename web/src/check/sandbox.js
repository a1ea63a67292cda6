// One worker that runs solutions. It is made by a frame with no origin, so it reaches neither the
// page nor its storage, and it inherits the frame's policy, which allows no request.
import { element } from "../dom.js";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";
// The worker times itself. This is how much longer the page waits for it to say so.
const GRACE_MS = 250;
const PULSE_MS = 1000;
const MISSED_PULSES = 4;

/** The frame's whole script. Its pulse shows that the process has not run out of memory. */
function serve() {
  onmessage = ({ data, ports: [work, pulse] }) => {
    const worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
    worker.postMessage(null, [work]);
    pulse.onmessage = () => pulse.postMessage(null);
    onmessage = null;
  };
}

export class Sandbox {
  #frame = document.createElement("iframe");
  #work = new MessageChannel();
  #pulse = new MessageChannel();
  /** The files that the worker has. @type {Folder} */
  #held = new Map();
  #stopWaiting = () => {};

  constructor() {
    this.#frame.hidden = true;
    this.#frame.sandbox.add("allow-scripts");
    this.#frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${serve})()</script>`;
    this.#frame.onload = () =>
      this.#frame.contentWindow?.postMessage(element("runner").textContent, "*", [
        this.#work.port2,
        this.#pulse.port2,
      ]);
    document.body.append(this.#frame);
  }

  /** @param {Runtime} runtime @param {Parts} parts */
  async load(runtime, parts) {
    const { end } = await this.#ask({ runtime, parts }, Infinity);
    if (end !== "exit") throw new Error("out of memory");
  }

  /** @param {Command} command @param {Folder} folder */
  run(command, folder) {
    /** @type {Map<string, Uint8Array | null>} */
    const changes = new Map([...folder].filter(([name, bytes]) => this.#held.get(name) !== bytes));
    for (const name of this.#held.keys()) if (!folder.has(name)) changes.set(name, null);
    this.#held = new Map(folder);
    return this.#ask({ command, changes }, command.milliseconds + GRACE_MS);
  }

  /** What it was asked is then never answered. */
  close() {
    this.#stopWaiting();
    this.#frame.remove();
    this.#work.port1.close();
    this.#pulse.port1.close();
  }

  /** @param {RunnerMessage} message @param {number} milliseconds @returns {Promise<Reply>} */
  #ask(message, milliseconds) {
    return new Promise((resolve, reject) => {
      const finish = (/** @type {Reply | {failure: string}} */ reply) => {
        this.#stopWaiting();
        if ("failure" in reply) reject(new Error(reply.failure));
        else resolve(reply);
      };
      let missed = 0;
      this.#pulse.port1.onmessage = () => (missed = 0);
      const pulse = setInterval(() => {
        // While it starts or builds, a slow machine may well be silent for longer.
        const allowed = MISSED_PULSES * ("command" in message && !message.command.isTool ? 1 : 30);
        if (++missed > allowed) return finish({ end: "memory", isSpent: true, isSilent: true });
        this.#pulse.port1.postMessage(null);
      }, PULSE_MS);
      const deadline = setTimeout(
        () => finish({ end: missed > 2 ? "memory" : "time", isSpent: true, isSilent: missed > 2 }),
        Math.min(milliseconds, 2 ** 31 - 1),
      );
      this.#stopWaiting = () => {
        clearInterval(pulse);
        clearTimeout(deadline);
      };
      this.#work.port1.onmessage = ({ data }) => finish(data);
      this.#work.port1.postMessage(message);
    });
  }
}
