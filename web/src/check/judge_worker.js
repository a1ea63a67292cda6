// Holds the C++ judge, for one check. The solution never runs here.
import { extensionOf } from "./code.js";

/** @type {(bytes: Uint8Array) => void} */
let deliver = () => {};

onmessage = async (/** @type {MessageEvent<Job | null>} */ { data: job }) => {
  onmessage = ({ data }) => deliver(data);
  try {
    const judge = await createJudge({
      tell: (message) => postMessage(message),
      next: () => new Promise((resolve) => (deliver = resolve)),
    });
    if (!job) return void judge._list_ready_problems();
    const texts = [
      job.problem,
      job.languages.map(extensionOf).join(" "),
      job.name,
      job.code,
      job.first,
    ];
    // A zero would end the text early, and half a surrogate pair is no UTF-8.
    const clean = (/** @type {string} */ text) => text.replace(/\0|\p{Cs}/gu, "\ufffd");
    const addresses = texts.map((text) => judge.allocateUTF8(clean(text)));
    judge._check_solution(...addresses, Number(job.wantsEdits));
  } catch (error) {
    reportError(error);
  }
};

// The judge goes on inside promises, so this is where a fault of its own shows.
onunhandledrejection = ({ reason }) => reportError(reason);
