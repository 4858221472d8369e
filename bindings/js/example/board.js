// The page's model of a board, and the functions that make one board from another.
import { grade, isComplete, toNumbers } from "../index.js";

/**
 * A board with clues is being played, and its clues are fixed. A board without clues is being
 * copied, and the player's digits will become its clues. The digit 0 marks an empty cell.
 * @typedef {"clue" | "player" | "solver"} Source
 * @typedef {{ digit: number, from: Source }} Cell
 * @typedef {readonly Cell[]} Board
 */

/** @type {Board} */
export const EMPTY = Array(81).fill({ digit: 0, from: "player" });

/**
 * Returns the board in the form that the package takes.
 * @param {Board} board
 */
export const digits = (board) => board.map(({ digit }) => digit);

/**
 * Returns the first empty cell, or cell 0 if the board is full.
 * @param {Board} board
 */
export const firstEmpty = (board) => Math.max(digits(board).indexOf(0), 0);

/**
 * Returns the digits from one source, with 0 in every other cell.
 * @param {Board} board
 * @param {Source} from
 */
export const layer = (board, from) => board.map((cell) => (cell.from === from ? cell.digit : 0));

/** @param {Board} board */
export const isPlayed = (board) => board.some(({ from }) => from === "clue");

/**
 * Returns the digits of the puzzle, without any moves.
 * @param {Board} board
 */
export const puzzleOf = (board) => layer(board, isPlayed(board) ? "clue" : "player");

/**
 * Counts the digits that the player has added to the clues.
 * @param {Board} board
 */
export const countMoves = (board) => (isPlayed(board) ? layer(board, "player").filter(Boolean).length : 0);

/**
 * Returns the puzzle's level, or null if it is already full or lacks a unique solution.
 * @param {Board} board
 */
export function levelOf(board) {
  const level = isComplete(puzzleOf(board)) ? null : grade(puzzleOf(board));
  return typeof level === "string" ? level : null;
}

/**
 * @param {Board} board
 * @returns {Board}
 */
export const withoutSolver = (board) => board.map((cell) => (cell.from === "solver" ? EMPTY[0] : cell));

/**
 * Fills the board's empty cells with the digits of `other`.
 * @param {Board} board
 * @param {string | number[]} other
 * @param {Source} from
 * @returns {Board}
 */
export const filled = (board, other, from) =>
  toNumbers(other).map((digit, cell) => (digit && !board[cell].digit ? { digit, from } : board[cell]));

/**
 * Puts the player's digit in a cell. This removes the solver's digits, which may not fit the new board.
 * @param {Board} board
 * @param {number} cell
 * @param {number} digit
 * @returns {Board}
 */
export const withDigit = (board, cell, digit) =>
  withoutSolver(board).map((old, index) => (index === cell ? { digit, from: "player" } : old));

/**
 * Whether `corrected` looks like a correction of the board's puzzle, and not like another puzzle.
 * A correction keeps most of the clues, while unrelated puzzles share only one or two by chance.
 * @param {Board} board
 * @param {Board} corrected
 */
export function isCorrection(board, corrected) {
  const clues = puzzleOf(board);
  const kept = clues.filter((digit, cell) => digit && digit === corrected[cell].digit);
  return 2 * kept.length > clues.filter(Boolean).length;
}

/**
 * Returns the board's address, which is its form in links and saves. It has 81 digits for each
 * source, as in `clue=530070...&player=004000...`. Empty cells are 0, because a link at the end of
 * a sentence would lose its final dots.
 * @param {Board} board
 */
export function toAddress(board) {
  const sources = [...new Set(board.filter(({ digit }) => digit).map(({ from }) => from))].sort();
  return sources.map((from) => `${from}=${layer(board, from).join("")}`).join("&");
}

/**
 * Returns the board at an address, or throws if the address is damaged.
 * @param {string} address
 */
export function fromAddress(address) {
  let board = EMPTY;
  for (const [from, text] of new URLSearchParams(address)) {
    if (from !== "clue" && from !== "player" && from !== "solver") {
      throw new RangeError("it has a part that is not a board");
    }
    board = filled(board, text, from);
  }
  return board;
}
