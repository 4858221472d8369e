/** A number, or a string of one. `0`, `"."`, `""` and `null` are empty. */
export type Cell = number | string | null;

/**
 * 81 characters ("1" to "9", and "." or "0" for empty), 81 cells, or nine rows of nine.
 * Cells are numbered from 0, row by row.
 */
export type Board = string | ArrayLike<Cell> | ArrayLike<ArrayLike<Cell>>;

export type Rule = "row" | "column" | "box" | "group" | "sum";

/** What is wrong with a board or an answer. */
export interface Fault {
  kind: "length" | "malformed" | "row" | "column" | "box" | "clue-changed" | "unfinished";
  message: string;
  /** The first cell at fault. */
  cell: number | null;
  /** The earlier cell that it repeats. */
  other: number | null;
}

export interface Rules {
  /** A box is this wide, and size / boxWidth high. With 0 there are no boxes. */
  boxWidth: number;
  /** Cells in which no number may repeat. With a sum, a group is a killer cage. */
  groups?: { cells: ArrayLike<number>; sum?: number }[];
}

/** The library's version, such as "1.1.0". */
export const version: string;

/** Whether it is 81 cells with no digit twice in a row, column or box. It may be unsolvable. */
export function isValid(board: Board): boolean;
/** `isValid` of each board. */
export function validateMany(boards: Iterable<Board>): boolean[];
/** Why the board is not valid, or null if it is. */
export function check(board: Board): Fault | null;
/** Why `answer` is no solution of `puzzle`, or null if it is one. */
export function checkAnswer(puzzle: Board, answer: Board): Fault | null;
/** Whether the board is valid and no cell is empty. */
export function isComplete(board: Board): boolean;
/** Whether no other cell in the row, column or box of `cell` (0 to 80) holds `digit` (1 to 9). */
export function canPlace(board: Board, cell: number, digit: number): boolean;
/** For each cell, the rules that it breaks. With `rules`, it may be any square up to 128x128. */
export function conflicts(board: Board, rules?: Rules): Rule[][];
/** For each cell, filled or not, the digits that `canPlace` allows. */
export function candidates(board: Board): number[][];
/** A solution, or null. `countSolutions` says whether it is the only one. */
export function solve(board: Board): string | null;
/** How many solutions there are, up to `limit` (2 by default). */
export function countSolutions(board: Board, limit?: number): number;
/** Distinct solutions, up to `limit` (at most a million), in no stated order. */
export function solutions(board: Board, limit: number): string[];
/**
 * A puzzle with one solution and `clues` digits, or as few as will do. A `seed` (0 to 2 ** 32 - 1)
 * gives the same puzzle in every release. Few clues does not mean hard.
 */
export function generate(options?: { seed?: number; clues?: number }): string;
/** The boards in a text of any layout, and the damage, in order. Lines count from 1. */
export function read(
  text: string,
): ({ board: string; error?: never; line: number } | { board?: never; error: string; line: number })[];
/** The board as 81 characters, with "." for empty. */
export function toText(board: Board): string;
/** The board as 81 numbers, with 0 for empty. */
export function toNumbers(board: Board): number[];
