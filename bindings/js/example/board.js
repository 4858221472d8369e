// A board as the page keeps it, and the changes to one. Nothing here draws, or knows a rule.
import { generate, solve, toNumbers } from "../index.js";

/**
 * A digit of 0 is empty. A clue cannot be changed.
 * @typedef {{ digit: number, from: "clue" | "player" | "solver" }} Cell
 * @typedef {readonly Cell[]} Board
 */

/** @type {Board} */
export const EMPTY = Array(81).fill({ digit: 0, from: "player" });

/** The board as the package takes it. @param {Board} board */
export const digits = (board) => board.map(({ digit }) => digit);

/** The board before the solver filled any of it. @param {Board} board @returns {Board} */
export const withoutSolver = (board) => board.map((cell) => (cell.from === "solver" ? EMPTY[0] : cell));

/** Fills the empty cells from `text`. @param {Board} board @param {string} text @param {Cell["from"]} from @returns {Board} */
export const filled = (board, text, from) =>
  toNumbers(text).map((digit, cell) => (digit && !board[cell].digit ? { digit, from } : board[cell]));

/** @param {Board} board @param {number} cell @param {number} digit @returns {Board} */
export const withDigit = (board, cell, digit) =>
  board.map((old, at) => (at === cell && old.from !== "clue" ? { digit, from: "player" } : old));

/** @param {import("../types.d.ts").Level} level */
export const newPuzzle = (level) => filled(EMPTY, generate({ level, symmetry: "half-turn" }), "clue");

/** The same board if it has no solution. @param {Board} board */
export function solved(board) {
  const solution = solve(digits(board));
  return solution ? filled(board, solution, "solver") : board;
}

/** A layer of 81 cells for each source of digits, as in `clue=53..7...&player=..4....`. @param {Board} board */
export function toAddress(board) {
  const layers = [...new Set(board.filter(({ digit }) => digit).map(({ from }) => from))].sort();
  // With 0 for empty, as a link in a sentence would lose its last dots.
  const layer = (/** @type {string} */ from) => board.map((it) => (it.from === from ? it.digit : 0));
  return layers.map((from) => `${from}=${layer(from).join("")}`).join("&");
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
