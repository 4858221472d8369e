// A board as the page keeps it, and the changes to one. Nothing here draws, or knows a rule.
import { generate, solve, toNumbers } from "../index.js";

/**
 * A digit of 0 is empty. A board with clues is being played, and they cannot be changed. One without
 * is being copied, and its digits are the clues to be.
 * @typedef {{ digit: number, from: "clue" | "player" | "solver" }} Cell
 * @typedef {readonly Cell[]} Board
 */

/** @type {Board} */
export const EMPTY = Array(81).fill({ digit: 0, from: "player" });

/** The board as the package takes it. @param {Board} board */
export const digits = (board) => board.map(({ digit }) => digit);

/** @param {Board} board */
export const firstEmpty = (board) => Math.max(digits(board).indexOf(0), 0);

/** The digits that came from one source. @param {Board} board @param {string} from */
export const layer = (board, from) => board.map((cell) => (cell.from === from ? cell.digit : 0));

/** The board before the solver filled any of it. @param {Board} board @returns {Board} */
export const withoutSolver = (board) => board.map((cell) => (cell.from === "solver" ? EMPTY[0] : cell));

/** Fills the empty cells from `other`. @param {Board} board @param {string | number[]} other @param {Cell["from"]} from @returns {Board} */
export const filled = (board, other, from) =>
  toNumbers(other).map((digit, cell) => (digit && !board[cell].digit ? { digit, from } : board[cell]));

/** @param {Board} board */
export const isPlayed = (board) => board.some(({ from }) => from === "clue");

/** The puzzle alone, as the package takes it. @param {Board} board */
export const puzzleOf = (board) => layer(board, isPlayed(board) ? "clue" : "player");

/** The puzzle alone, fixed for playing or loose for copying. @param {Board} board @param {"clue" | "player"} from */
export const restarted = (board, from) => filled(EMPTY, puzzleOf(board), from);

/**
 * The solver's digits go, since they answered the board as it was.
 * @param {Board} board @param {number} cell @param {number} digit @returns {Board}
 */
export function withDigit(board, cell, digit) {
  if (!board[cell] || board[cell].from === "clue") return board;
  return withoutSolver(board).map((old, at) => (at === cell ? { digit, from: "player" } : old));
}

/** @param {import("../types.d.ts").Level} level */
export const newPuzzle = (level) =>
  filled(EMPTY, /** @type {string} */ (generate({ level, symmetry: "half-turn" })), "clue");

/** Null if it has no solution. @param {Board} board */
export function solved(board) {
  const solution = /** @type {string | null} */ (solve(digits(withoutSolver(board))));
  return solution === null ? null : filled(withoutSolver(board), solution, "solver");
}

/** A layer of 81 cells for each source of digits, as in `clue=53..7...&player=..4....`. @param {Board} board */
export function toAddress(board) {
  const layers = [...new Set(board.filter(({ digit }) => digit).map(({ from }) => from))].sort();
  // With 0 for empty, as a link in a sentence would lose its last dots.
  return layers.map((from) => `${from}=${layer(board, from).join("")}`).join("&");
}

/** Throws if the address is damaged. @param {string} address */
export function fromAddress(address) {
  let board = EMPTY;
  for (const [from, text] of new URLSearchParams(address)) {
    if (from !== "clue" && from !== "player" && from !== "solver") {
      throw new RangeError("it has a part that is no board");
    }
    board = filled(board, text, from);
  }
  return board;
}
