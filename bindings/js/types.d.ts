/**
 * A number, or its digits as a string. `0`, `"0"`, `"."`, `""`, `null`, `undefined` and a hole in an
 * array are all empty.
 */
export type Cell = number | bigint | string | null | undefined;

/**
 * 81 characters ("1" to "9", and "." or "0" for empty), 81 cells, or nine rows of nine. White space
 * around a string is ignored. Cells are numbered from 0, row by row.
 *
 * A bad cell, or a string of the wrong length, is a finding to the functions that judge or grade a
 * board, and a `RangeError` to the others. An array of the wrong shape is always a `RangeError`.
 */
export type Board = string | ArrayLike<Cell> | ArrayLike<ArrayLike<Cell>>;

export type Rule = "row" | "column" | "box" | "group" | "sum";

type Kind = "length" | "malformed" | "row" | "column" | "box" | "clue-changed" | "unfinished";
type NotUnique = "no-solution" | "many-solutions";

/** What is wrong with a board or an answer. `More` is any further kinds that a function can report. */
export interface Fault<More = never> {
  kind: Kind | More;
  message: string;
  /** The first cell at fault, or null if the fault is in no one cell. */
  cell: number | null;
  /** The earlier cell whose digit `cell` repeats in a row, column or box. Otherwise it is null. */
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

/**
 * The rules of a search. With them, even `{}`, a board may be any square up to 25x25, and a solution
 * is rows of numbers.
 */
export interface Search extends Rules {
  /**
   * The most guesses to make before throwing a `GaveUpError`: 100,000 by default. Under very many
   * groups, a costly guess counts as several.
   */
  effort?: number;
}

/** The options of `countSolutions`. A `limit` alone does not count as rules, so it needs a 9x9 board. */
export interface Count extends Search {
  /** The count at which to stop: 2 by default, which tells none, one and many apart. */
  limit?: number;
}

/** A search has spent its `effort`, and is not done. The board may or may not have a solution. */
export class GaveUpError extends Error {}

export type Level = "easy" | "medium" | "hard" | "expert" | "extreme";
export type Symmetry = "none" | "half-turn" | "quarter-turn" | "mirror" | "flip" | "diagonal";

/** The options of `generate` for a 9x9 puzzle with the usual rules. */
export interface Options {
  /** 0 to 2 ** 32 - 1. The same seed and options give the same puzzle in every release. */
  seed?: number;
  /** The number of clues to aim for: by default, as few as possible. Few clues does not mean hard. */
  clues?: number;
  /** The level that the puzzle will have. */
  level?: Level;
  /** The symmetry of the pattern of clues. It can only be used with a `level`. */
  symmetry?: Symmetry | readonly Symmetry[];
}

/** The options of `generate` for other sizes and rules. An `effort` below 100,000 is raised to 100,000. */
export interface Variant extends Search {
  /** The length of a side, 1 to 25. By default it is that of the `solution`, or 9. */
  size?: number;
  /** A full or partly filled grid. The puzzle's solution will have its numbers, but they may not be clues. */
  solution?: Board;
  /** The symmetry of the pattern of clues. */
  symmetry?: Symmetry | readonly Symmetry[];
  /** 0 to 2 ** 32 - 1. It may give another puzzle in another release, so store the puzzle. */
  seed?: number;
  /** The fewest clues to leave: by default, as few as possible. */
  clues?: number;
}

/** A label for each cell: the characters of a string, or the items of a flat or nested array. */
export type Labels = string | ArrayLike<string | number> | ArrayLike<ArrayLike<string | number>>;

/** A cell to fill next. */
export interface Hint {
  cell: number;
  digit: number;
  /** The level of the steps that prove the digit. At "extreme", it is only revealed from the solution. */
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
  kind:
    "hidden-single" | "naked-single" | "pointing" | "claiming" | "naked-subset" | "hidden-subset" | "fish" | "reveal";
  /** For each of the 81 cells, the candidates that the step rests on. */
  pattern: number[][];
  /** For each of the 81 cells, the candidates that the step rules out. */
  struck: number[][];
  /** An explanation for a player. */
  message: string;
}

/** A string that is never empty, so that `if (item.error)` tells TypeScript which kind of item it has. */
export type Sentence = `${string} ${string}`;

/** The library's version, as "major.minor.patch". */
export const version: string;

// Several functions have a second signature without their optional argument. That lets TypeScript
// accept them as callbacks, as in `boards.filter(isValid)`.

/**
 * Whether no digit stands twice in a row, column or box. Without rules, the board is 81 cells or a
 * square of rows of any size.
 */
export function isValid(board: Board, rules?: Rules): boolean;
export function isValid(board: Board): boolean;
/**
 * Whether each board is valid. Without rules, every board must be 9x9. A flat array of 4 or 9 cells
 * is refused, since it is most likely one row of a board: pass a grid that small as rows.
 */
export function validateMany(boards: Iterable<Board>, rules?: Rules): boolean[];
export function validateMany(boards: Iterable<Board>): boolean[];
/** Why the 9x9 board is not valid, or null if it is. For a yes or no, call `isValid`. */
export function check(board: Board): Fault | null;
/**
 * Whether `answer` is a solution of `puzzle`. The answer may be any form of a board, or a BigInt of
 * its digits. Whatever else a player or a model gives is just wrong.
 *
 * It throws a `TypeError` for an answer that the program has yet to unpack, such as a promise or a
 * Buffer of text, and for a number of 1e15 or more, which may have lost digits.
 */
export function isSolution(puzzle: Board, answer: unknown, rules?: Rules): boolean;
/** Why `answer` is not a solution of `puzzle`, or null if it is one. For a yes or no, call `isSolution`. */
export function checkAnswer(puzzle: Board, answer: unknown, rules: Rules | undefined): Fault<Rule> | null;
export function checkAnswer(puzzle: Board, answer: unknown): Fault | null;
/** Whether the board is valid and no cell is empty. */
export function isComplete(board: Board, rules?: Rules): boolean;
export function isComplete(board: Board): boolean;
/** Whether no other cell in the row, column or box of `cell` (0 to 80) holds `digit` (1 to 9). */
export function canPlace(board: Board, cell: number, digit: number): boolean;
/** For each cell, the rules that it breaks. Like `isValid`, it takes a square of rows of any size. */
export function conflicts(board: Board, rules?: Rules): Rule[][];
export function conflicts(board: Board): Rule[][];
/** For each cell, filled or not, the digits that `canPlace` allows. */
export function candidates(board: Board): number[][];
/** A solution, or null. `countSolutions` says whether it is the only one. */
export function solve(board: Board, rules: Search): number[][] | null;
export function solve(board: Board): string | null;
/** How many solutions there are, up to the `limit` in the options (2 by default). */
export function countSolutions(board: Board, options?: Count): number;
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
 * The cells in which `board` has a digit that the solution of `puzzle` does not. `board` is read as
 * the answer of `isSolution` is. If it is not a 9x9 board, or the puzzle does not have exactly one
 * solution, the result is the fault that says why.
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
/** The boards in a text of any layout, and an error for each damaged one, in order. Lines count from 1. */
export function read(
  text: string,
): ({ board: string; error?: never; line: number } | { board?: never; error: Sentence; line: number })[];
/** The board as 81 characters, with "." for empty. */
export function toText(board: Board): string;
/** The board as 81 numbers, with 0 for empty. */
export function toNumbers(board: Board): number[];
/** The board as nine rows of nine numbers, with 0 for empty. */
export function toRows(board: Board): number[][];

// Without this line, a declaration file also exports the types that are not marked `export`.
export {};
