// The script of a worker in a sandbox: it loads one runtime, and then runs commands on it.
import { loadClang } from "./clang.js";
import { loadNode } from "./node.js";
import { loadPython } from "./python.js";
import { loadWasi } from "./wasi.js";

/** @type {Record<Runtime, (parts: Parts) => Promise<Runner>>} */
const LOADERS = { python: loadPython, node: loadNode, clang: loadClang, wasi: loadWasi };
const now = performance.now.bind(performance);

onmessage = ({ ports: [port] }) => {
  onmessage = null;
  /** @type {Folder} */
  const folder = new Map();
  /** @type {Runner} */
  let run;

  /** @param {RunnerMessage} message @returns {Promise<Reply>} */
  async function serve(message) {
    if ("parts" in message) {
      run = await LOADERS[message.runtime](message.parts);
      return { end: "exit" };
    }
    for (const [name, bytes] of message.changes) {
      if (bytes) folder.set(name, bytes);
      else folder.delete(name);
    }
    const start = now();
    const reply = { milliseconds: 0, ...(await run(message.command, folder)) };
    reply.milliseconds = now() - start;
    return reply.milliseconds > message.command.milliseconds ? { ...reply, end: "time" } : reply;
  }

  port.onmessage = ({ data }) =>
    serve(data).then(
      (reply) => port.postMessage(reply),
      (error) => port.postMessage({ failure: String(error) }),
    );
};
