// What the package finds, in the page's words.
import { check, conflicts, countSolutions, grade, isComplete } from "../index.js";
import { digits, isPlayed, puzzleOf, withoutSolver } from "./board.js";

/** @import { Board } from "./board.js" */

/** @param {string[]} items */
const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** @param {number} cell */
const nameOf = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;

/** @param {Board} board @param {number[]} cells */
export function wrongDigits(board, cells) {
  const names = listed(cells.map((cell) => `${board[cell].digit} in ${nameOf(cell)}`));
  return `The ${names} ${cells.length > 1 ? "are" : "is"} wrong.`;
}

/** @param {Board} board */
export const mode = (board) =>
  isPlayed(board) ? "Playing. The clues are fixed." : "Copying a puzzle. The cursor moves on as you type.";

/** What is true of the board. @param {Board} board */
export function status(board) {
  const cells = digits(board);
  if (check(cells)) {
    const units = [...new Set(conflicts(cells).flat())].map((unit) => `a ${unit}`);
    return `Not valid: a digit stands twice in ${listed(units)}.`;
  }
  if (!cells.some(Boolean)) return "Empty. Type or paste a puzzle, or make a new one.";

  // The level is the puzzle's, however much of it has been filled. A full grid that was copied has none.
  const found = isComplete(puzzleOf(board)) ? null : grade(puzzleOf(board));
  const level = typeof found === "string" ? ` Level: ${found}.` : "";
  if (isComplete(cells)) {
    const hasOthers = countSolutions(digits(withoutSolver(board))) > 1;
    return hasOthers ? "Solved, but there are other solutions too." : `Solved.${level}`;
  }
  return [
    isPlayed(board) && level
      ? "No digits clash, but one is wrong. Hint finds it."
      : "No solution: no digits clash, yet the board cannot be completed.",
    `Valid, with one solution.${level}`,
    "Valid, with more than one solution.",
  ][countSolutions(cells)];
}
