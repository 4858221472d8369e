// The sentences in which the page describes a board.
import { check, conflicts, countSolutions, isComplete } from "../index.js";
import { countMoves, digits, fromAddress, isPlayed, levelOf, withoutSolver } from "./board.js";

/** @import { Board } from "./board.js" */
/** @import { State } from "./state.js" */

const list = new Intl.ListFormat("en-GB");

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * Names a cell as the hints do, such as "r1c3".
 * @param {number} cell
 */
export const cellName = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;

/**
 * Names the digits in some cells, such as "1 in r1c3 and 2 in r4c5".
 * @param {Board} board
 * @param {number[]} cells
 */
export const digitNames = (board, cells) =>
  list.format(cells.map((cell) => `${board[cell].digit} in ${cellName(cell)}`));

/**
 * Says whether the board is valid, solved or solvable.
 * @param {Board} board
 */
export function status(board) {
  const cells = digits(board);
  if (check(cells)) {
    const units = [...new Set(conflicts(cells).flat())].map((unit) => `a ${unit}`);
    return `Not valid: a digit stands twice in ${list.format(units)}.`;
  }
  if (!cells.some(Boolean)) return "Empty. Type a puzzle, or press New to make or paste one.";

  const level = levelOf(board) ? ` Level: ${levelOf(board)}.` : "";
  if (isComplete(cells)) {
    const before = digits(withoutSolver(board));
    const solved = isComplete(before) ? "Solved" : "The page solved it";
    return countSolutions(before) > 1 ? `${solved}, but there are other solutions too.` : `${solved}.${level}`;
  }
  // A player is not told whether the board can still be solved, since that would reveal a wrong guess.
  if (isPlayed(board) && level) return `No digits clash.${level}`;
  return [
    "No solution: no digits clash, yet the board cannot be completed.",
    `Valid, with one solution.${level}`,
    "Valid, with more than one solution.",
  ][countSolutions(cells)];
}

/**
 * Describes a game for the list of games, such as "Playing, hard, 12 moves".
 * @param {State} state
 */
export function summary({ address, beforeEdit }) {
  const board = fromAddress(address);
  if (beforeEdit) return `Editing clues, ${counted(countMoves(fromAddress(beforeEdit)), "move")} kept`;
  if (!isPlayed(board)) return `Copying, ${counted(digits(withoutSolver(board)).filter(Boolean).length, "digit")}`;
  const stage = isComplete(digits(board)) ? "Solved" : "Playing";
  return [stage, levelOf(board), counted(countMoves(board), "move")].filter(Boolean).join(", ");
}
