// What passes between the judge (web/judge/), the page, and the runners in their sandboxes.

type ProblemId = string;
type CodeLanguage = "python" | "javascript" | "c" | "cpp" | "java" | "csharp" | "kotlin";
type Runtime = "python" | "node" | "clang" | "wasi";

/** The judge answers a job of null with `{ready: ReadyProblem[]}`. */
interface ReadyProblem {
  id: ProblemId;
  judge: Wording;
  title: Wording;
  rules: Wording;
  input: Wording;
  /** One on each line. */
  limits: Wording;
  example: string;
  answer: string;
}

interface Program {
  name: string;
  code: string;
  /** Null if it cannot be told. */
  language: CodeLanguage | null;
  /** The first that builds is judged. */
  extensions: string[];
}

/** From the page to the judge. */
interface Job {
  problem: ProblemId;
  own: {
    name: string;
    isFunction: boolean;
    seconds: number;
    samples: (Sample & { name: string })[];
    reference: Program | null;
    generator: Program | null;
    validator: Program | null;
  } | null;
  program: Program;
  /** A trial is one run on the input. A check runs it first, if there is one. */
  isTrial: boolean;
  input: string;
  wantsEdits: boolean;
}

interface Result {
  /** The part of `tessera check --json` that the page reads. */
  report: {
    verdict: string;
    input: string | null;
    findings: { lines: [number, number] | null; line: number | null }[];
  };
  /** Those that a compiler blames. */
  faultyLines: number[];
  html: Wording;
}

/** From the judge. `get` and `run` are answered with bytes: the file's, and a Reply as JSON. */
type JudgeMessage =
  | { folder: number; put: string; content: string }
  | { folder: number; get: string }
  /** The same command is likely to be asked next for these inputs. */
  | { folder: number; run: Command; next: string[] }
  | { progress: Wording }
  /** The report so far. */
  | { result: Result }
  | { done: boolean }
  | { obstacle: Wording };

interface Command {
  runtime: Runtime;
  arguments: string[];
  /** NAME=value. */
  environment: string[];
  input: string;
  /** The file of that name, for a probed copy. */
  probe: string;
  milliseconds: number;
  memoryMib: number;
  outputBytes: number;
  /** A file that it writes and the folder keeps, or nothing. */
  makes: string;
  /** It builds, and is no solution. */
  isTool: boolean;
  needsNewWorker: boolean;
}

interface Ending {
  end: "exit" | "trap" | "time" | "memory" | "output";
  code?: number;
  trap?: string;
}

interface Reply extends Ending {
  milliseconds?: number;
  output?: string;
  errors?: string;
  notes?: string;
  /** To stand-ins for local files, beyond any copy of the input. */
  written?: string;
  readInput?: boolean;
  made?: Uint8Array;
  /** The worker must run nothing more. */
  isSpent?: boolean;
  /** Its frame stopped answering. */
  isSilent?: boolean;
}

/** The build folder, by name. */
type Folder = Map<string, Uint8Array>;
/** A runtime's own files, by name. */
type Parts = Record<string, Blob>;

/** From the page to a runner: first the one, then the other for each run. Null removes a file. */
type RunnerMessage =
  | { runtime: Runtime; parts: Parts }
  | { command: Command; changes: Map<string, Uint8Array | null> };

type Runner = (command: Command, folder: Folder) => Promise<Reply>;

/** What `./dev site` writes into the page. The files are gzipped. */
type Manifest = Partial<Record<Runtime, { name: string; path: string; bytes: number }[]>>;

declare function createJudge(settings: {
  tell(message: JudgeMessage): void;
  next(): Promise<Uint8Array>;
}): Promise<EmscriptenModule>;

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.py" {
  const text: string;
  export default text;
}
