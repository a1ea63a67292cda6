type Rows = number[][];
type Cell = [row: number, column: number];
type Move = "L" | "R" | "U" | "D";

interface Wording {
  en: string;
  ko: string;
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
}

interface Solution {
  largest: number;
  moves: string;
  bound: number;
  shortest: boolean;
  nodes: number;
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
}

interface EmscriptenModule {
  [exported: `_${string}`]: (...values: number[]) => number;
  allocateUTF8(text: string): number;
  UTF8ToString(pointer: number): string;
}

declare function createEngine(settings: {
  onProgress(json: string): void;
}): Promise<EmscriptenModule>;
