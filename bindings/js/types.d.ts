/** A number, or a string of one. `0`, `"."`, `""`, `null` and a hole in an array are empty. */
export type Cell = number | string | null;

/**
 * 81 characters ("1" to "9", and "." or "0" for empty), 81 cells, or nine rows of nine.
 * Cells are numbered from 0, row by row.
 */
export type Board = string | ArrayLike<Cell> | ArrayLike<ArrayLike<Cell>>;

export type Rule = "row" | "column" | "box" | "group" | "sum";

type Kind = "length" | "malformed" | "row" | "column" | "box" | "clue-changed" | "unfinished";
type NotUnique = "no-solution" | "many-solutions";

/** What is wrong with a board or an answer. Some functions have `More` kinds. */
export interface Fault<More = never> {
  kind: Kind | More;
  message: string;
  /** The first cell at fault. */
  cell: number | null;
  /** The earlier cell that it repeats in a row, column or box. */
  other: number | null;
}

/** Cells in which no number may repeat. With a sum, it is a killer cage. */
export interface Group {
  cells: ArrayLike<number>;
  sum?: number;
}

/** With rules, even `{}`, a board may be any square up to 128x128, or a string of 16 or 36 cells. */
export interface Rules {
  /**
   * A box is this wide, and size / boxWidth high. With 0 there are no boxes. By default they are
   * as near to square as can be, and wider than high.
   */
  boxWidth?: number;
  groups?: Group[];
}

/** With these, even `{}`, a board to solve may be any square up to 25x25, and a solution is rows of numbers. */
export interface Search extends Rules {
  /** The most guesses to make before throwing a `GaveUpError`: 100,000 by default. A costly one counts as several. */
  effort?: number;
}

/** A search has spent its `effort`, and is not done. That proves nothing about the rules. */
export class GaveUpError extends Error {}

export type Level = "easy" | "medium" | "hard" | "expert" | "extreme";
export type Symmetry = "none" | "half-turn" | "quarter-turn" | "mirror" | "flip" | "diagonal";

/** For a new 9x9 puzzle with the usual rules. */
export interface Options {
  /** 0 to 2 ** 32 - 1. With the other options, it gives the same puzzle in every release. */
  seed?: number;
  /** How many to aim for; by default as few as will do. Few does not mean hard. */
  clues?: number;
  /** The puzzle has exactly this one. */
  level?: Level;
  /** What the pattern of clues obeys. It needs a level. */
  symmetry?: Symmetry | readonly Symmetry[];
}

/** For any other new puzzle. An `effort` below 100,000 counts as that. */
export interface Variant extends Search {
  /** 1 to 25. By default it is that of the `solution`, or 9. */
  size?: number;
  /** A full or partly filled grid, whose numbers the puzzle's solution has. They need not stay as clues. */
  solution?: Board;
  /** What the pattern of clues obeys. */
  symmetry?: Symmetry | readonly Symmetry[];
  /** 0 to 2 ** 32 - 1. It may give another puzzle in another release, so store the puzzle. */
  seed?: number;
  /** The fewest to leave; by default as few as will do. */
  clues?: number;
}

/** A label for each cell: the characters of a string, or the items of a flat or nested array. */
export type Labels = string | ArrayLike<string | number> | ArrayLike<ArrayLike<string | number>>;

/** A cell to fill next. */
export interface Hint {
  cell: number;
  digit: number;
  /** The level whose steps prove it. "extreme" proves nothing. */
  level: Level;
  /** The cell's unit in which the digit has one place left, if that is the reason. */
  unit: "row" | "column" | "box" | null;
  /** Text that a game can show: the messages of its steps, with a space between them. */
  message: string;
  /** The proof: any steps that strike candidates, and then the one that fills the cell. */
  steps: Step[];
}

/** One step of a hint. */
export interface Step {
  kind: "hidden-single" | "naked-single" | "pointing" | "claiming" | "naked-subset" | "hidden-subset" | "fish" | "reveal";
  /** For each of the 81 cells, the candidates that the step rests on. */
  pattern: number[][];
  /** For each of the 81 cells, the candidates that the step rules out. */
  struck: number[][];
  /** An explanation for a player. */
  message: string;
}

/** A string that is never empty, so that testing it narrows a type. */
export type Sentence = `${string} ${string}`;

/** The library's version, as "major.minor.patch". */
export const version: string;

/** Whether no digit stands twice in a row, column or box. Without rules it must be 81 cells. */
export function isValid(board: Board, rules?: Rules): boolean;
export function isValid(board: Board): boolean;
/** `isValid` of each board. */
export function validateMany(boards: Iterable<Board>, rules?: Rules): boolean[];
export function validateMany(boards: Iterable<Board>): boolean[];
/** Why the board is not valid, or null if it is. */
export function check(board: Board): Fault | null;
/** Why `answer` is no solution of `puzzle`, or null if it is one. Any bad answer gives a fault. */
export function checkAnswer(puzzle: Board, answer: unknown, rules: Rules | undefined): Fault<Rule> | null;
export function checkAnswer(puzzle: Board, answer: unknown): Fault | null;
/** Whether the board is valid and no cell is empty. */
export function isComplete(board: Board, rules?: Rules): boolean;
export function isComplete(board: Board): boolean;
/** Whether no other cell in the row, column or box of `cell` (0 to 80) holds `digit` (1 to 9). */
export function canPlace(board: Board, cell: number, digit: number): boolean;
/** For each cell, the rules that it breaks. */
export function conflicts(board: Board, rules?: Rules): Rule[][];
export function conflicts(board: Board): Rule[][];
/** For each cell, filled or not, the digits that `canPlace` allows. */
export function candidates(board: Board): number[][];
/** A solution, or null. `countSolutions` says whether it is the only one. */
export function solve(board: Board, rules: Search): number[][] | null;
export function solve(board: Board): string | null;
/** How many solutions there are, up to `limit` (2 by default). */
export function countSolutions(board: Board, options?: Search & { limit?: number }): number;
export function countSolutions(board: Board): number;
/** Distinct solutions, up to `limit` (at most a million), in no stated order. */
export function solutions(board: Board, limit: number, rules: Search): number[][][];
export function solutions(board: Board, limit: number): string[];
/** How hard a puzzle is. A board without exactly one solution gives the fault that says why. */
export function grade(board: Board): Level | Fault<NotUnique>;
/**
 * A cell that the board's digits prove, at the lowest level at which any can be proven. A complete
 * board gives null, and one without exactly one solution the fault that says why.
 */
export function hint(board: Board): Hint | Fault<NotUnique> | null;
/**
 * The cells in which `board` has a digit that the solution of `puzzle` does not. A `board` that is no
 * 9x9 board, or a puzzle without exactly one solution, gives the fault that says why.
 */
export function mistakes(puzzle: Board, board: unknown): number[] | Fault<NotUnique>;
/** A puzzle with one solution. With a size, rules or a solution it is rows of numbers, and needs no guess. */
export function generate(
  options: Variant & ({ size: number } | { boxWidth: number } | { groups: Group[] } | { solution: Board }),
): number[][];
export function generate(options?: Options): string;
/** The two long diagonals of a grid of this size. */
export function diagonals(size: number): Group[];
/** A group for each distinct label. */
export function regions(labels: Labels): Group[];
/** The boards in a text of any layout, and the damage, in order. Lines count from 1. */
export function read(
  text: string,
): ({ board: string; error?: never; line: number } | { board?: never; error: Sentence; line: number })[];
/** The board as 81 characters, with "." for empty. */
export function toText(board: Board): string;
/** The board as 81 numbers, with 0 for empty. */
export function toNumbers(board: Board): number[];
/** The board as nine rows of nine numbers, with 0 for empty. */
export function toRows(board: Board): number[][];

// Only what is marked is exported.
export {};
