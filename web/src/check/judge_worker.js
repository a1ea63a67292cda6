// Holds the C++ judge, for one check. The solution never runs here.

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
    // A zero would end a text early, and half a surrogate pair is no UTF-8.
    const json = JSON.stringify(job, (_, value) =>
      typeof value === "string" ? value.replace(/\0|\p{Cs}/gu, "\ufffd") : value,
    );
    judge._start_job(judge.allocateUTF8(json));
  } catch (error) {
    reportError(error);
  }
};

// The judge goes on inside promises, so this is where a fault of its own shows.
onunhandledrejection = ({ reason }) => reportError(reason);
