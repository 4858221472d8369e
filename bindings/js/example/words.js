// What the package finds, in the page's words.
import { check, conflicts, countSolutions, grade, isComplete } from "../index.js";
import { digits, isPlayed, puzzleOf, withoutSolver } from "./board.js";

/** @import { Board } from "./board.js" */

const list = new Intl.ListFormat("en-GB");

/** Such as "1 in r1c3 and 2 in r4c5". @param {Board} board @param {number[]} cells */
export const named = (board, cells) =>
  list.format(cells.map((cell) => `${board[cell].digit} in r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`));

/** What is true of the board. @param {Board} board */
export function status(board) {
  const cells = digits(board);
  if (check(cells)) {
    const units = [...new Set(conflicts(cells).flat())].map((unit) => `a ${unit}`);
    return `Not valid: a digit stands twice in ${list.format(units)}.`;
  }
  if (!cells.some(Boolean)) return "Empty. Type or paste a puzzle, or make a new one.";

  // The level is the puzzle's, however much of it has been filled. A full grid that was copied has none.
  const found = isComplete(puzzleOf(board)) ? null : grade(puzzleOf(board));
  const level = typeof found === "string" ? ` Level: ${found}.` : "";
  if (isComplete(cells)) {
    const before = digits(withoutSolver(board));
    const solved = isComplete(before) ? "Solved" : "The page solved it";
    return countSolutions(before) > 1 ? `${solved}, but there are other solutions too.` : `${solved}.${level}`;
  }
  // Whether it can still be solved would give a guess away.
  if (isPlayed(board) && level) return `No digits clash.${level}`;
  return [
    "No solution: no digits clash, yet the board cannot be completed.",
    `Valid, with one solution.${level}`,
    "Valid, with more than one solution.",
  ][countSolutions(cells)];
}
