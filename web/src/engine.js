// The C++ library. Every rule and every reader is behind these calls; see bridge.cpp.

export class InputError extends Error {
  /** @param {Remark} remark */
  constructor(remark) {
    super(remark.wording.en);
    this.remark = remark;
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
    if (reply.error) throw new InputError(reply.error);
    return reply;
  }

  return {
    /** @type {(kind: Kind, text: string) => Pick<Reading, "cases" | "remarks">} */
    read: (kind, text) => call(`read_${kind}`, [text]),
    /** @type {(typed: string) => number} */
    tile: (typed) => call("read_tile", [typed]),
    /** @type {(board: Rows, moves: string) => Frame} */
    play: (board, moves) => call("play", [JSON.stringify(board), moves]),
    /** @type {(question: Question) => Solution} */
    solve: ({ text, played, moves, shortest, seconds, stated }) =>
      call(
        "solve",
        [text, played],
        Number.isFinite(moves) ? moves : -1,
        shortest,
        seconds,
        stated ?? -1,
      ),
    /** @type {(puzzle: FitPuzzle, stated: number | null) => Matching} */
    match: ({ grids, rotate, flip }, stated) =>
      call("match", [JSON.stringify(grids)], rotate, flip, stated ?? -1),
    /** @type {{fill: string, dark: boolean}[]} */
    tileColours: call("tile_colours", []),
  };
}

/** @typedef {Awaited<ReturnType<typeof loadEngine>>} Engine */
