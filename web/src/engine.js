// The C++ library. Every rule and every reader is behind these calls; see bridge.cpp.

export class InputError extends Error {
  /** @param {{error: Wording, line: number, column: number}} reply */
  constructor({ error, line, column }) {
    super(error.en);
    /** The cause alone: the page shows the place itself. */
    this.wording = error;
    this.line = line;
    this.column = column;
  }
}

/** @param {(soFar: Solution) => void} onProgress */
export async function loadEngine(onProgress = () => {}) {
  const module = await createEngine({ onProgress: (json) => onProgress(JSON.parse(json)) });

  /**
   * @param {string} name
   * @param {string[]} texts
   * @param {(number | boolean)[]} numbers
   */
  function call(name, texts, ...numbers) {
    // A zero would end the text early, and silently.
    const pointers = texts.map((text) => module.allocateUTF8(text.replaceAll("\0", "\ufffd")));
    const reply = JSON.parse(
      module.UTF8ToString(module[`_${name}`](...pointers, ...numbers.map(Number))),
    );
    for (const pointer of pointers) module._free(pointer);
    if (reply.error) throw new InputError(reply);
    return reply;
  }

  return {
    /** @type {(kind: Puzzle["kind"], text: string) => Rows[][]} The grids of each case. */
    read: (kind, text) =>
      kind === "fit"
        ? call("read_fit", [text])
        : call("read_2048", [text]).map((/** @type {Rows} */ rows) => [rows]),
    /** @type {(text: string, moves: string) => Frame} */
    play: (text, moves) => call("play", [text, moves]),
    /** @type {(question: Question) => Solution} */
    solve: ({ text, played, moves, shortest, seconds }) =>
      call("solve", [text, played], Number.isFinite(moves) ? moves : -1, shortest, seconds),
    /** @type {(puzzle: FitPuzzle) => Matching} */
    match: ({ grids, rotate, flip }) => call("match", [JSON.stringify(grids)], rotate, flip),
    /** @type {{fill: string, dark: boolean}[]} */
    tileColours: call("tile_colours", []),
  };
}

/** @typedef {Awaited<ReturnType<typeof loadEngine>>} Engine */
