// What the package finds, in the page's words.
import { check, conflicts, countSolutions, grade, isComplete } from "../index.js";
import { digits, withoutSolver } from "./board.js";

/** @import { Board } from "./board.js" */

/** @param {string} text */
export const sentence = (text) => `${text.replace(/^[a-z]{2}/, (start) => start[0].toUpperCase() + start[1])}.`;

/** What is true of the board. @param {Board} board */
export function status(board) {
  const cells = digits(board);
  if (check(cells)) {
    const units = [...new Set(conflicts(cells).flat())].map((unit) => `a ${unit}`);
    return `Not valid: a digit stands twice in ${new Intl.ListFormat("en-GB").format(units)}.`;
  }
  if (!cells.some(Boolean)) return "Empty. Type or paste a puzzle, or make a new one.";

  // A puzzle keeps its level while it is played, and when the solver has filled it.
  const unaided = digits(withoutSolver(board));
  const clues = board.map(({ digit, from }) => (from === "clue" ? digit : 0));
  const level = [clues, unaided, cells].map(grade).find((it) => typeof it === "string");
  if (isComplete(cells)) {
    const hasOthers = countSolutions(unaided) > 1;
    return hasOthers ? "Solved, but there are other solutions too." : `Solved. Level: ${level}.`;
  }
  return [
    "No solution: no digits clash, yet the board cannot be completed.",
    `Valid, with one solution. Level: ${level}.`,
    "Valid, with more than one solution.",
  ][countSolutions(cells)];
}
