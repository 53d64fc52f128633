// What the engine's routes take and give. docs/web.md describes them.

/** Always three numbers; the third is 0 on grids that have two. */
export type Cell = [number, number, number];
/** Right and down, in cells. */
export type Point = [number, number];
/** Left, top, right and bottom. */
export type Box = [number, number, number, number];

export interface Placed {
  piece: string;
  cells: Cell[];
}

export interface Piece {
  name: string;
  cells: Cell[];
  count: string;
  moves: string;
  orientations: number[] | null;
  colour?: string;
  /** A decimal, as it was typed. */
  score?: string;
  /** The source's piece whose colours and cell scores it has. */
  like?: string;
}

/** The keys are those of a puzzle file. */
export interface Rules {
  max_meet: number | null;
  max_joint: number | null;
  fault_free: boolean;
  /** Pairs of names. */
  apart: string[][];
  /** Whether each piece is kept from itself. */
  apart_same: boolean;
  wrap: string | null;
}

/** A piece in one orientation. Its innermost cells come first, and `path` is SVG. */
export interface Form {
  cells: Cell[];
  path: string;
  size: Point;
}

export interface ShownPiece {
  piece: Piece;
  colour: string;
  forms: Form[];
}

/** A shape, an example or a file, and the changes made to it. Null keeps what the source says. */
export interface Design {
  source: string;
  /** The file's bytes in base 64, if the source is a file. */
  file: string | null;
  grid: string | null;
  invert: boolean;
  /** The characters that are cells in a drawing. */
  marks: string | null;
  /** Which of a BurrTools file's, from 1. */
  problem: number | null;
  /** Whether the source gives only the paper, and the board is just the cells that are added. */
  blank: boolean;
  added: Cell[];
  erased: Cell[];
  holes: Cell[];
  optional: Cell[];
  required: Cell[];
  pieces: Piece[] | null;
  rules: Rules | null;
  placed: Placed[] | null;
  /** How many of the first placed pieces are a challenge's start, which the hand leaves alone. */
  given: number;
}

export interface Task {
  kind:
    | "show"
    | "solve"
    | "another"
    | "count"
    | "cover"
    | "maximise"
    | "minimise"
    | "map"
    | "possible"
    | "hint"
    | "challenge";
  level?: string;
  seed?: number | null;
  unlike?: number;
  up_to?: string | null;
  /** How long to search for the best cover or score: at most, and by default, 10,000. */
  milliseconds?: number;
}

/** All that the page shows comes from this, which is also the body of a `run`. */
export interface State {
  design: Design;
  task: Task;
}

/**
 * Cell [i, j, k] is the face `k - min[2]`, moved by i times one slide and j times the other.
 * `fills` and `edges` hold a byte a cell in base 64, with the last coordinate running fastest.
 */
export interface Picture {
  min: Cell;
  sides: Cell;
  axes: string[];
  /** Whether the words that go with it may quote a cell. */
  numbered: boolean;
  /** If rows count from the bottom, a row's number is this less its coordinate. */
  rows_below: number | null;
  slides: [Point, Point];
  faces: { corners: Point[]; heading: string | null }[];
  layered: boolean;
  box: Box;
  palette: { fill: string; ink: string }[];
  fills: string;
  edges: string;
  texts: [Cell, string][];
  marks: Cell[];
  legend: [string, string][];
}

export interface View {
  id: number;
  formats: string[];
  picture: Picture;
}

export interface Command {
  command?: string | null;
  /** The file that it reads, if that has first to be saved from `files/toml`. */
  command_file?: string | null;
}

export interface Puzzle extends Command {
  grid: string;
  reading: string;
  size: string;
  file_name: string;
  /** The source's own, and then the design's. */
  holes: Cell[];
  warnings: string[];
  pieces: ShownPiece[];
  placed: Placed[];
  rules: Rules;
  /** The rules that the grid can have, besides those that keep pieces apart. */
  offered: string[];
  has_scores: boolean;
  /** A sentence for each rule that only a file can change. */
  carried: string[];
  /** The cells of each group of labels, such as the months. */
  groups: Cell[][];
  view: View;
}

export interface Result extends Command {
  tone: "yes" | "no" | "open";
  headline: string;
  detail: string;
  view?: View | null;
  focus?: Cell | null;
  seed?: number | null;
  hint?: Placed | null;
  challenge?: Placed[] | null;
  /** The convention under which a wrong output is right. */
  accepting?: Convention | null;
  plan?: Plan | null;
}

export interface Plan {
  /** The view, for downloads. */
  id: number;
  buy: Purchase[];
  /** In SVG: the floor, and then each page of cuts. */
  pictures: string[];
}

export interface Purchase {
  piece: string;
  whole: number;
  cut: number;
  needed: number;
  spares: number;
  total: number;
}

export interface Progress {
  stage: string;
  fraction: number | null;
}

export interface Message {
  progress?: Progress;
  puzzle?: Puzzle;
  result?: Result;
  error?: string;
  /** In place of an error, from an engine that has run out of the browser's memory. */
  exhausted?: boolean;
}

export interface Convention {
  column_first: boolean;
  origin: number;
  rows_up: boolean;
  gives_side: boolean;
  count_line: boolean;
  hole_label: number;
  max_label: number;
  numbering: "any" | "rows" | "shape";
  ignores_prompts: boolean;
}

/** It comes with a small input, and a right output for that. */
export interface Problem {
  name: string;
  format: "carpet" | "grid" | "hexagon";
  convention: Convention;
  input: string;
  output: string;
}

export interface Start {
  examples: { name: string; title: string; holes: Cell[] }[];
  problems: Problem[];
  language: string;
  /** Each language's tag, and its name for itself. */
  languages: [string, string][];
  /** A variable stands as `{$name}`. */
  words: Record<string, string>;
}

export interface Catalogue {
  sets: { name: string; pieces: ShownPiece[] }[];
  pieces: ShownPiece[];
  /** An empty board to draw a piece on. */
  pad: Picture;
}
