// The files of one run, where the drivers expect them, and the reply that is made from them.

export const RUN = "/run";
export const BUILD = "/build";
export const STREAMS = [`${RUN}/input`, `${RUN}/output`, `${RUN}/errors`];
export const NOTES = `${RUN}/notes`;
export const PROBE = `${RUN}/probe`;
// Of a flood, the judge shows only a little.
const KEPT_OF_A_FLOOD = 1 << 16;

export const encoder = new TextEncoder();
export const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Thrown through a program, to end it. */
export class Ended {
  /** @param {Ending} ending */
  constructor(ending) {
    this.ending = ending;
  }
}

/** @param {Command} command @returns {Record<string, string>} */
export const environmentOf = ({ environment }) => ({
  TESSERA_RUN: RUN,
  ...Object.fromEntries(environment.map((entry) => entry.split("="))),
});

/**
 * @param {Command} command
 * @param {Ending} ending
 * @param {Map<string, Uint8Array>} files By their paths.
 * @param {boolean} readInput
 * @returns {Reply}
 */
export function replyOf({ input }, ending, files, readInput) {
  const most = ending.end === "output" ? KEPT_OF_A_FLOOD : undefined;
  const text = (/** @type {string} */ path) => decoder.decode(files.get(path)?.subarray(0, most));
  const written = [...files.keys()]
    .filter((path) => path.startsWith(`${RUN}/file-`))
    .sort()
    .map(text)
    .map((content) => content.slice(content.startsWith(input) ? input.length : 0))
    .join("");
  const [output, errors, notes] = [STREAMS[1], STREAMS[2], NOTES].map(text);
  return { ...ending, output, errors, notes, written, readInput };
}

/** @typedef {{bytes: Uint8Array, size: number}} StoredFile */
/** @typedef {{file: StoredFile, position: number, appends: boolean}} OpenFile */

/** For runtimes that bring no file system of their own. */
export class Disk {
  /** @type {Map<string, StoredFile>} */
  files = new Map();
  /** By descriptor. @type {(OpenFile | undefined)[]} */
  opened = [];
  /** Once it is set, nothing more is written. @type {Ending | null} */
  ending = null;

  /** @param {Command} command @param {Folder} folder */
  constructor(command, folder) {
    this.command = command;
    const add = (/** @type {string} */ path, /** @type {Uint8Array} */ bytes) =>
      this.files.set(path, { bytes, size: bytes.length });
    for (const [name, bytes] of folder) add(`${BUILD}/${name}`, bytes);
    add(STREAMS[0], encoder.encode(command.input));
    add(PROBE, encoder.encode(command.probe));
    for (const path of STREAMS) this.open(path, { creates: true });
    this.input = this.opened[0];
    this.notes = /** @type {OpenFile} */ ({
      file: { bytes: new Uint8Array(), size: 0 },
      position: 0,
      appends: true,
    });
    this.files.set(NOTES, this.notes.file);
  }

  /** The first ending holds, even if the program catches what is thrown. @param {Ending} ending @returns {never} */
  end(ending) {
    throw new Ended((this.ending ??= ending));
  }

  /** -1 if there is no such file. @param {string} path */
  open(path, { creates = false, empties = false, appends = false } = {}) {
    const stream = ["/dev/stdin", "/dev/stdout", "/dev/stderr"].indexOf(path);
    const name = STREAMS[stream] ?? path;
    let file = this.files.get(name);
    if (!file && !creates) return -1;
    // A new one, since the folder's files outlive the run.
    if (!file || (empties && stream < 0))
      this.files.set(name, (file = { bytes: new Uint8Array(), size: 0 }));
    return this.opened.push({ file, position: 0, appends: appends || stream > 0 }) - 1;
  }

  /** @param {OpenFile} open @param {number} most */
  read(open, most = Infinity) {
    const bytes = open.file.bytes.subarray(
      open.position,
      Math.min(open.file.size, open.position + most),
    );
    open.position += bytes.length;
    return bytes;
  }

  /** @param {OpenFile} open @param {Uint8Array} bytes */
  write(open, bytes) {
    const { file } = open;
    if (this.ending) this.end(this.ending);
    if (open.appends) open.position = file.size;
    const end = open.position + bytes.length;
    if (end > this.command.outputBytes) this.end({ end: "output" });
    if (end > file.bytes.length) {
      const larger = new Uint8Array(Math.max(256, 2 * end));
      larger.set(file.bytes);
      file.bytes = larger;
    }
    file.bytes.set(bytes, open.position);
    open.position = end;
    file.size = Math.max(file.size, end);
  }

  /** @param {string} key @param {string} value */
  note(key, value) {
    this.write(this.notes, encoder.encode(`${key}\t${value}\n`));
  }

  /** @param {Ending} ending Unless it has ended already. */
  reply(ending) {
    const files = new Map(
      [...this.files].map(([path, { bytes, size }]) => [path, bytes.subarray(0, size)]),
    );
    return replyOf(this.command, this.ending ?? ending, files, Boolean(this.input?.position));
  }
}
