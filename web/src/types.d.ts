type Rows = number[][];
type Cell = [row: number, column: number];
type Move = "L" | "R" | "U" | "D";
type Kind = "2048" | "fit";
type Language = "en" | "ko";

interface Wording {
  en: string;
  ko: string;
}

/** What the library says about a place in the text. Line 0 is the whole text. */
interface Remark {
  wording: Wording;
  line: number;
  column?: number;
}

interface SlidePuzzle {
  kind: "2048";
  grids: Rows[];
  /** Infinity means unlimited. */
  moves: number;
}

interface FitPuzzle {
  kind: "fit";
  /** The board and the table. */
  grids: Rows[];
  rotate: boolean;
  flip: boolean;
}

type Puzzle = SlidePuzzle | FitPuzzle;

interface Case {
  grids: Rows[];
  stated: number | null;
}

/** What a text is, read as one kind of puzzle. */
interface Reading {
  text: string;
  cases: Case[];
  remarks: Remark[];
  error: Remark | null;
  /** It looks like the other kind of puzzle. */
  misplaced: boolean;
}

/** Both are kept, so that the edit still applies after the text has changed. */
interface GridEdit {
  from: Rows[];
  to: Rows[];
  /** How many the text had. */
  cases?: number;
}

/** One puzzle's text and what has been done to it: all that undo restores. */
interface Sheet extends Reading {
  /** The page wrote the text, and may rewrite it. A user's own is never changed. */
  generated: boolean;
  chosen: number;
  /** For each case that was edited by hand. */
  edits: Record<number, GridEdit>;
  /** To show, greyed, while the text gives no puzzle. */
  lastGrids: Rows[];
}

interface Desk {
  sheet: Sheet;
  past: Sheet[];
  future: Sheet[];
  /** The user's texts that links have replaced. A link to one's puzzle brings it back. */
  shelf: Sheet[];
  /** Changes that belong to one burst, such as a stroke, are undone together. */
  burst: "typing" | "stroke" | null;
  zoom: number;
}

/** An answer or a game holds only for the puzzle that its key names. */
interface Answer {
  key: string;
  phase: "idle" | "running" | "ended";
  solution: Solution | null;
  seconds: number;
  step: number;
  autoplay: boolean;
}

interface Game {
  key: string;
  played: string;
  /** The best play from each position so far, by the moves that led to it. */
  plans: Record<string, Solution>;
  hinting: boolean;
}

interface Spot {
  side: number;
  cell: Cell;
}

interface Sample {
  input: string;
  output: string;
}

interface OwnProblem {
  isFunction: boolean;
  seconds: number;
  samples: Sample[];
  /** Each is a program's code, or nothing. */
  reference: string;
  generator: string;
  validator: string;
}

/** What is kept for each problem. It is a stored format: see docs/browser.md. */
interface Work {
  code: string;
  /** Null goes by the code. */
  language: CodeLanguage | null;
  /** The name of the file that it came from, or nothing. */
  file: string;
  counterexample: string;
  verdict: string;
  /** For a trial. Null is the problem's example. */
  input: string | null;
  own: OwnProblem;
}

/** Without the sizes, the runtime has arrived and is starting. */
type Progress = { stage: Wording } | { runtime: Runtime; doneMib?: number; totalMib?: number };

type Outcome =
  | { done: boolean }
  /** The judge can give no verdict. */
  | { obstacle: Wording }
  /** A fault of the browser or the network, in its words. */
  | { failure: string }
  /** This page has no runtime for its language. */
  | { refused: Program }
  | { lacksInputs: boolean }
  | { stopped: boolean };

/** A report is only of the work that its stamp names, which the editor may since have left. */
interface Shown {
  stamp: string;
  result: Result;
}

interface Check {
  job: Job;
  stamp: string;
  /** As it was when the check was asked for. */
  own: OwnProblem;
  progress: Progress | null;
  outcome: Outcome | null;
}

/** All that the page knows. Only the functions in events/ make a new one. */
interface State {
  kind: Kind;
  desks: Record<Kind, Desk>;
  language: Language;
  /** Null follows the system. */
  theme: "light" | "dark" | null;
  notice:
    | "newer_link"
    | "damaged_link"
    | "failed"
    | "copied"
    | "not_a_program"
    | "read_again"
    | "file_is_gone"
    | null;
  /** The address as it was opened, which stays until the puzzle is another. */
  opened: { address: string; link: string };

  playing: boolean;
  /** As typed, so it may be no number. */
  moves: string;
  unlimited: boolean;
  cursor: Cell;
  /** What has been typed for the cell at the cursor, and why it was refused. */
  draft: string | null;
  refusal: Wording | null;
  answer: Answer | null;
  /** The latest searches that were long or were stopped. */
  bests: Answer[];
  game: Game | null;

  rotate: boolean;
  flip: boolean;
  painting: boolean;
  pointed: Spot | null;
  fitCursors: Cell[];
  /** What the stroke under way paints. */
  ink: number | null;

  /** The tab that checks a program shows, in place of the puzzle. */
  checking: boolean;
  /** Null until the judge has listed them. */
  problems: ReadyProblem[] | null;
  problem: ProblemId;
  works: Record<ProblemId, Work | undefined>;
  check: Check | null;
  reports: Record<ProblemId, Shown | undefined>;
  trials: Record<ProblemId, Shown | undefined>;
}

/** What outlives a reload. */
interface Session extends Pick<State, "kind" | "moves" | "unlimited" | "rotate" | "flip"> {
  address: string;
  sheets: Record<Kind, KeptSheet>;
  shelves?: Record<Kind, KeptSheet[]>;
  bests?: Answer[];
}

interface KeptSheet extends Pick<Sheet, "text" | "generated" | "chosen"> {
  /** Earlier releases kept only the edited grids. */
  edits: Record<number, GridEdit | Rows[]>;
}

interface Frame {
  board: Rows;
  largest: number;
  changed: boolean;
  travels: { from: Cell; to: Cell; tile: number; merges: boolean }[];
}

interface Question {
  text: string;
  played: string;
  moves: number;
  shortest: boolean;
  /** 0 means no limit. */
  seconds: number;
  stated: number | null;
}

interface Solution {
  largest: number;
  moves: string;
  bound: number;
  shortest: boolean;
  nodes: number;
  /** About the answer that the text states. */
  remark?: Wording;
}

interface Shape {
  cells: Cell[];
  status: "placed" | "taken" | "needs_turn" | "needs_flip" | "needs_both" | "no_such_shape";
  /** On the other side: its partner, the shape that it nearly fits, or -1. */
  other: number;
  label?: string;
  colour?: string;
  turns?: number;
  flipped?: boolean;
}

interface Matching {
  filled: number;
  emptyHoles: number;
  sparePieces: number;
  /** The holes and the pieces. */
  sides: Shape[][];
  remark?: Wording;
}

/** Only some browsers let a page read a file again. */
interface Window {
  showOpenFilePicker?(): Promise<FileSystemFileHandle[]>;
}

interface DataTransferItem {
  getAsFileSystemHandle?(): Promise<FileSystemFileHandle | null>;
}

interface EmscriptenModule {
  [exported: `_${string}`]: (...values: number[]) => number;
  allocateUTF8(text: string): number;
  UTF8ToString(pointer: number): string;
}

declare function createEngine(settings: {
  onProgress(json: string): void;
}): Promise<EmscriptenModule>;
