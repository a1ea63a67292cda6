// Runs a program that Clang built, in a new instance each time. It has the calls of WASI preview 1
// that the C library needs for files, clocks and random numbers.
import { BUILD, Disk, Ended, encoder, decoder, environmentOf } from "./disk.js";

const [BAD_DESCRIPTOR, NO_SUCH_FILE, NOT_SUPPORTED] = [8, 44, 52];
const [DIRECTORY, REGULAR_FILE] = [3, 4];
const [CREATES, EMPTIES, APPENDS] = [1, 8, 1];
const ROOT = 3; // The descriptor of the one folder.
const CODE_SECTION = 10;
const MOST_FRAMES = 100;

/** Debug information counts from the start of the code section. @param {Uint8Array} bytes */
function codeStartOf(bytes) {
  for (let at = 8; at < bytes.length;) {
    const section = bytes[at++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7, more = bytes[at++] >= 0x80)
      size += (bytes[at] & 0x7f) * 2 ** shift;
    if (section === CODE_SECTION) return at;
    at += size;
  }
  return 0;
}

/** Where the innermost WebAssembly frames stand. @param {unknown} error @param {number} codeStart */
function addressesIn(error, codeStart) {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const offsets = stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g);
  return Array.from(offsets, ([, hex]) => Number(hex) - codeStart);
}

/** @param {Disk} disk @param {() => ArrayBuffer} memory */
function systemCalls(disk, memory) {
  const view = () => new DataView(memory());
  const bytesAt = (/** @type {number} */ at, /** @type {number} */ length) =>
    new Uint8Array(memory(), at, length);
  /** @type {(at: number, value: number) => number} */
  const give = (at, value) => (view().setUint32(at, value, true), 0);
  /** @type {(at: number, value: number) => number} */
  const giveWide = (at, value) => (view().setBigUint64(at, BigInt(Math.round(value)), true), 0);
  /** @type {(at: number, length: number) => string} */
  const pathAt = (at, length) =>
    `/${decoder.decode(bytesAt(at, length))}`.replace("/run/../", `${BUILD}/`);
  /** @type {(at: number, size: number) => number} */
  const giveStatus = (at, size) => {
    bytesAt(at, 64).fill(0)[16] = REGULAR_FILE;
    return giveWide(at + 32, size);
  };

  /**
   * @template {unknown[]} Rest
   * @param {(open: import("./disk.js").OpenFile, ...rest: Rest) => number} call
   * @returns {(descriptor: number, ...rest: Rest) => number}
   */
  const onFile =
    (call) =>
    (descriptor, ...rest) => {
      const open = disk.opened[descriptor];
      return open ? call(open, ...rest) : BAD_DESCRIPTOR;
    };
  /** @param {(open: import("./disk.js").OpenFile, buffer: Uint8Array) => number} move */
  const transfer = (move) =>
    onFile(
      (
        open,
        /** @type {number} */ list,
        /** @type {number} */ count,
        /** @type {number} */ result,
      ) => {
        const fields = new Uint32Array(memory(), list, 2 * count);
        let moved = 0;
        for (let i = 0; i < count; i++)
          moved += move(open, bytesAt(fields[2 * i], fields[2 * i + 1]));
        return give(result, moved);
      },
    );

  /** @param {string} kind @param {string[]} texts */
  function textCalls(kind, texts) {
    const encoded = texts.map((text) => encoder.encode(`${text}\0`));
    const size = encoded.reduce((sum, { length }) => sum + length, 0);
    return {
      [`${kind}_sizes_get`]: (/** @type {number} */ count, /** @type {number} */ bytes) =>
        give(count, texts.length) + give(bytes, size),
      [`${kind}_get`](/** @type {number} */ pointers, /** @type {number} */ at) {
        for (const [index, text] of encoded.entries()) {
          give(pointers + 4 * index, at);
          bytesAt(at, text.length).set(text);
          at += text.length;
        }
        return 0;
      },
    };
  }

  disk.opened[ROOT] = undefined;
  const variables = Object.entries(environmentOf(disk.command)).map((pair) => pair.join("="));
  /** @type {Record<string, (...values: number[]) => number>} */
  const calls = {
    ...textCalls("args", ["solution", ...disk.command.arguments.slice(1)]),
    ...textCalls("environ", variables),
    clock_time_get: (clock, _precision, at) =>
      giveWide(at, 1e6 * (clock === 0 ? Date.now() : performance.now())),
    random_get: (at, length) => (crypto.getRandomValues(bytesAt(at, length)), 0),
    proc_exit: (code) => disk.end({ end: "exit", code: code & 0xff }),
    fd_prestat_get: (descriptor, at) =>
      descriptor === ROOT ? give(at, 0) + give(at + 4, 1) : BAD_DESCRIPTOR,
    fd_prestat_dir_name: (_descriptor, at) => (bytesAt(at, 1).set(encoder.encode("/")), 0),
    fd_fdstat_get(descriptor, at) {
      if (descriptor !== ROOT && !disk.opened[descriptor]) return BAD_DESCRIPTOR;
      bytesAt(at, 24).fill(0).fill(0xff, 8)[0] = descriptor === ROOT ? DIRECTORY : REGULAR_FILE;
      return 0;
    },
    fd_fdstat_set_flags: () => 0,
    fd_filestat_get: onFile((open, /** @type {number} */ at) => giveStatus(at, open.file.size)),
    fd_read: transfer((open, buffer) => {
      const bytes = disk.read(open, buffer.length);
      buffer.set(bytes);
      return bytes.length;
    }),
    fd_write: transfer((open, buffer) => (disk.write(open, buffer), buffer.length)),
    fd_seek: onFile(
      (
        open,
        /** @type {number} */ offset,
        /** @type {number} */ whence,
        /** @type {number} */ at,
      ) => {
        open.position = Math.max(0, Number(offset) + [0, open.position, open.file.size][whence]);
        return giveWide(at, open.position);
      },
    ),
    fd_tell: onFile((open, /** @type {number} */ at) => giveWide(at, open.position)),
    fd_close: (descriptor) => ((disk.opened[descriptor] = undefined), 0),
    fd_renumber(from, to) {
      [disk.opened[to], disk.opened[from]] = [disk.opened[from], undefined];
      return 0;
    },
    path_open(_root, _lookup, path, length, how, _rights, _inherited, flags, at) {
      const descriptor = disk.open(pathAt(path, length), {
        creates: Boolean(how & CREATES),
        empties: Boolean(how & EMPTIES),
        appends: Boolean(flags & APPENDS),
      });
      return descriptor < 0 ? NO_SUCH_FILE : give(at, descriptor);
    },
    path_filestat_get(_root, _lookup, path, length, at) {
      const file = disk.files.get(pathAt(path, length));
      return file ? giveStatus(at, file.size) : NO_SUCH_FILE;
    },
  };
  return new Proxy(calls, {
    get: (_, name) =>
      calls[String(name)] ?? (() => (disk.note("lacks", String(name)), NOT_SUPPORTED)),
  });
}

/** @returns {Promise<Runner>} */
export async function loadWasi() {
  /** @type {WeakMap<Uint8Array, WebAssembly.Module>} */
  const compiled = new WeakMap();

  return async (command, folder) => {
    const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (
      folder.get(command.arguments[0].slice(BUILD.length + 1))
    );
    if (!compiled.has(bytes)) compiled.set(bytes, await WebAssembly.compile(bytes));
    const codeStart = codeStartOf(bytes);
    const disk = new Disk(command, folder);
    const memory = () => /** @type {WebAssembly.Memory} */ (instance.exports.memory).buffer;
    const instance = new WebAssembly.Instance(
      /** @type {WebAssembly.Module} */ (compiled.get(bytes)),
      {
        wasi_snapshot_preview1: systemCalls(disk, memory),
        tessera: {
          call_site(/** @type {number} */ framesOut) {
            Error.stackTraceLimit = framesOut + 2;
            const offsets = addressesIn(new Error(), codeStart);
            Error.stackTraceLimit = MOST_FRAMES;
            return offsets[framesOut] ?? 0;
          },
        },
      },
    );
    Error.stackTraceLimit = MOST_FRAMES;
    try {
      /** @type {() => void} */ (instance.exports._start)();
      return disk.reply({ end: "exit", code: 0 });
    } catch (error) {
      if (error instanceof Ended) return disk.reply(error.ending);
      for (const offset of addressesIn(error, codeStart))
        disk.note("address", `0x${offset.toString(16)}`);
      return disk.reply({ end: "trap", trap: error instanceof Error ? error.message : "" });
    }
  };
}
