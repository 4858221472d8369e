// Levels, hints and wrong digits. The words come from C.
import { isArrayLike, optional } from "./arguments.js";
import { faultOfBoard, writePair } from "./cells.js";
import { BOARD, CELL, MESSAGE, MESSAGE_SIZE, OTHER, REST, SECOND } from "./library.js";
import { bytes, c, digitsAt, ints, textToNul } from "./library.js";
import { END, OK, WRONG_DIGIT, fault, faultOf } from "./status.js";

/** @import * as api from "./types.d.ts" */

/** In C they are numbered from 1. @type {api.Level[]} */
export const LEVELS = ["easy", "medium", "hard", "expert", "extreme"];
/** Likewise. @type {api.Step["kind"][]} */
const STEPS = ["hidden-single", "naked-single", "pointing", "claiming", "naked-subset", "hidden-subset", "fish", "reveal"];

/** @type {typeof api.grade} */
export const grade = (board, ...rest) => {
  optional(board, rest);
  const invalid = faultOfBoard(board);
  if (invalid) return invalid;
  const status = c.sudoku_grade(BOARD, CELL);
  return status === OK ? LEVELS[ints(CELL, 1)[0] - 1] : fault(status);
};

/** @type {typeof api.hint} */
export const hint = (board, ...rest) => {
  optional(board, rest);
  const invalid = faultOfBoard(board);
  if (invalid) return invalid;
  const status = c.sudoku_hint(BOARD, REST, REST + 4, REST + 8, REST + 12);
  if (status !== OK) return status === END ? null : fault(status);
  const [cell, digit, levelNumber, unitNumber] = ints(REST, 4);
  const level = LEVELS[levelNumber - 1];
  const unit = /** @type {const} */ (["row", "column", "box"])[Math.floor(unitNumber / 9)] ?? null;
  const steps = [stepAt(0)];
  while (steps[steps.length - 1].struck.some((digits) => digits.length > 0)) steps.push(stepAt(steps.length));
  return { cell, digit, level, unit, message: steps.map((step) => step.message).join(" "), steps };
};

/** A step of the hint for the board that was last written. @param {number} index @returns {api.Step} */
function stepAt(index) {
  const [pattern, struck] = [REST, REST + 2 * 81];
  c.sudoku_hint_step(BOARD, index, CELL, pattern, struck, MESSAGE, MESSAGE_SIZE);
  const message = textToNul(MESSAGE);
  return { kind: STEPS[ints(CELL, 1)[0] - 1], pattern: digitsAt(pattern), struck: digitsAt(struck), message };
}

/** @type {typeof api.mistakes} */
export const mistakes = (puzzle, board, ...rest) => {
  optional(board, rest);
  const length = writePair(puzzle, /** @type {api.Board} */ (isArrayLike(board) ? board : []));
  const malformed = c.sudoku_check(SECOND, length, CELL, OTHER);
  if (malformed < OK) return fault(malformed, ints(CELL, 1)[0]);
  const status = c.sudoku_mistakes(BOARD, SECOND, REST);
  if (status !== OK && status !== WRONG_DIGIT) return faultOf(c.sudoku_check(BOARD, 81, CELL, OTHER)) ?? fault(status);
  return Array.from(bytes(REST, 81)).flatMap((isWrong, cell) => (isWrong ? [cell] : []));
};
