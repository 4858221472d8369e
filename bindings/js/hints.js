// Helps a player of a 9x9 board: legal moves, levels and hints. The C library words the hints.
import { extraArgumentError, integerInRange, refuseExtra, withoutIndex } from "./arguments.js";
import { only9x9, writeAndCheck, writeWellFormed } from "./board.js";
import { readBoard } from "./cells.js";
import { BOARD, MESSAGE, MESSAGE_SIZE, RESULT, SCRATCH, c, digitsAt, intAt, intsAt, stringAt } from "./library.js";
import { END, OK, fault } from "./status.js";

/** @import * as api from "./types.d.ts" */

/**
 * The levels, in the order of C's SUDOKU_LEVEL_ constants, which start at 1.
 * @type {api.Level[]}
 */
export const LEVELS = ["easy", "medium", "hard", "expert", "extreme"];

/**
 * The kinds of step, in the order of C's SUDOKU_STEP_ constants, which start at 1.
 * @type {api.Step["kind"][]}
 */
const STEP_KINDS = [
  "hidden-single",
  "naked-single",
  "pointing",
  "claiming",
  "naked-subset",
  "hidden-subset",
  "fish",
  "reveal",
];

/** C numbers the units from 0 to 26, with nine of each kind in this order. */
const UNIT_KINDS = /** @type {const} */ (["row", "column", "box"]);

/** @type {typeof api.canPlace} */
export const canPlace = (board, cell, digit, ...rest) => {
  // Even `undefined` is refused, since it may be an empty cell's digit after a row and a column.
  if (rest.length > 0) throw extraArgumentError("canPlace(board, cell, digit), where cell is 9 * row + column");
  writeWellFormed(readBoard(board), only9x9);
  return c.sudoku_can_place(BOARD, integerInRange(cell, "cell", 0, 80), integerInRange(digit, "digit", 1, 9)) === 1;
};

/** @type {typeof api.candidates} */
export const candidates = (board, ...rest) => {
  refuseExtra(withoutIndex(board, rest), "candidates(board)");
  writeWellFormed(readBoard(board), only9x9);
  c.sudoku_candidates(BOARD, SCRATCH);
  return digitsAt(SCRATCH);
};

/** @type {typeof api.grade} */
export const grade = (board, ...rest) => {
  refuseExtra(withoutIndex(board, rest), "grade(board)");
  const invalid = writeAndCheck(board);
  if (invalid) return invalid;
  const status = c.sudoku_grade(BOARD, RESULT);
  return status === OK ? LEVELS[intAt(RESULT) - 1] : fault(status);
};

/**
 * Returns one step of the hint for the board at BOARD.
 * @param {number} index
 * @returns {api.Step}
 */
function hintStep(index) {
  const pattern = SCRATCH;
  const struck = pattern + 81 * Uint16Array.BYTES_PER_ELEMENT;
  c.sudoku_hint_step(BOARD, index, RESULT, pattern, struck, MESSAGE, MESSAGE_SIZE);
  return {
    kind: STEP_KINDS[intAt(RESULT) - 1],
    pattern: digitsAt(pattern),
    struck: digitsAt(struck),
    message: stringAt(MESSAGE),
  };
}

/** Returns all the steps of the hint for the board at BOARD. */
function hintSteps() {
  const steps = [];
  for (;;) {
    const step = hintStep(steps.length);
    steps.push(step);
    // Every step strikes candidates, except the last, which fills the cell.
    if (step.struck.every((digits) => digits.length === 0)) return steps;
  }
}

/** @type {typeof api.hint} */
export const hint = (board, ...rest) => {
  refuseExtra(withoutIndex(board, rest), "hint(board)");
  const invalid = writeAndCheck(board);
  if (invalid) return invalid;
  const status = c.sudoku_hint(BOARD, SCRATCH, SCRATCH + 4, SCRATCH + 8, SCRATCH + 12);
  if (status === END) return null;
  if (status !== OK) return fault(status);
  const [cell, digit, level, unit] = intsAt(SCRATCH, 4);
  const steps = hintSteps();
  return {
    cell,
    digit,
    level: LEVELS[level - 1],
    unit: unit < 0 ? null : UNIT_KINDS[Math.floor(unit / 9)],
    message: steps.map((step) => step.message).join(" "),
    steps,
  };
};
