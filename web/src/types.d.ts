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

/** One puzzle's text and what has been done to it: all that undo restores. */
interface Sheet extends Reading {
  /** The page wrote the text, and may rewrite it. A user's own is never changed. */
  generated: boolean;
  chosen: number;
  /** The grids of each case that was edited by hand. */
  edits: Record<number, Rows[]>;
  /** To show, greyed, while the text gives no puzzle. */
  lastGrids: Rows[];
}

interface Desk {
  sheet: Sheet;
  past: Sheet[];
  future: Sheet[];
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

/** The program in the editor. It outlives a reload, as a stored format: see docs/browser.md. */
interface Submission {
  problem: ProblemId;
  /** Null goes by the code. */
  language: CodeLanguage | null;
  code: string;
  /** The name of the file that it came from, or nothing. */
  file: string;
  counterexamples: Partial<Record<ProblemId, string>>;
}

/** Without the sizes, the runtime has arrived and is starting. */
type Progress = { stage: Wording } | { runtime: Runtime; doneMib?: number; totalMib?: number };

type Outcome =
  | { result: Result }
  /** The judge can give no verdict. */
  | { obstacle: Wording }
  /** A fault of the browser or the network, in its words. */
  | { failure: string }
  /** This page has no runtime for the language. */
  | { refused: boolean }
  | { stopped: boolean };

/** A report is only of its job, which the editor may since have left. */
interface Check {
  job: Job;
  /** As it was when the check was asked for. */
  submission: Submission;
  progress: Progress | null;
  /** The report so far, or the whole. It outlasts a stop. */
  result: Result | null;
  outcome: Outcome | null;
}

/** All that the page knows. Only the functions in events/ make a new one. */
interface State {
  kind: Kind;
  desks: Record<Kind, Desk>;
  language: Language;
  /** Null follows the system. */
  theme: "light" | "dark" | null;
  notice: "newer_link" | "damaged_link" | "failed" | "copied" | "not_a_program" | null;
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
  submission: Submission;
  check: Check | null;
}

/** What outlives a reload. */
interface Session extends Pick<State, "kind" | "moves" | "unlimited" | "rotate" | "flip"> {
  address: string;
  sheets: Record<Kind, Pick<Sheet, "text" | "generated" | "chosen" | "edits">>;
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

interface EmscriptenModule {
  [exported: `_${string}`]: (...values: number[]) => number;
  allocateUTF8(text: string): number;
  UTF8ToString(pointer: number): string;
}

declare function createEngine(settings: {
  onProgress(json: string): void;
}): Promise<EmscriptenModule>;
