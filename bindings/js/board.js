// Hands 9x9 boards with the usual rules to the C library. grid.js does the same for all others.
import { readBoard } from "./cells.js";
import { defaultBoxWidth } from "./grid.js";
import { BOARD, RESULT, SECOND_RESULT, c, intAt } from "./library.js";
import { ERR_CELL, ERR_LENGTH, describe, faultOfCall } from "./status.js";

/** @import { Cells } from "./cells.js" */

/**
 * What to tell a caller who passed a grid of another size. It depends on the function.
 * @typedef {(size: number) => string} Advice
 */

/** @type {Advice} */
export const passRules = (size) =>
  `for a ${size}x${size} board, pass rules: {} for the usual boxes, or { boxWidth: ${defaultBoxWidth(size)} }`;

/** @type {Advice} */
export const addRulesToLimit = (size) =>
  `for a ${size}x${size} board, add rules to the limit, as in { limit, boxWidth: ${defaultBoxWidth(size)} }`;

/** @type {Advice} */
export const only9x9 = (size) =>
  `this function takes only 9x9 boards: for a ${size}x${size} board, pass rules to isValid, conflicts or solve`;

/**
 * Returns the error for a board that does not have 81 cells.
 * @param {Cells} cells
 * @param {Advice} advice
 */
function sizeError({ count, form }, advice) {
  const size = Math.sqrt(count);
  const cause = form === "text" ? describe(ERR_LENGTH) : `the board has ${count} cells, not 81`;
  return new RangeError(Number.isInteger(size) && size > 0 ? `${cause}; ${advice(size)}` : cause);
}

/**
 * Writes a board to be judged to BOARD, and returns its number of cells. Text of the wrong length
 * may have been typed by a player, so it is left for the caller to report. An array of the wrong
 * length was built by the program, so it throws.
 * @param {Cells} cells
 * @param {Advice} advice
 */
export function writeToJudge(cells, advice) {
  if (cells.count !== 81 && cells.form !== "text") throw sizeError(cells, advice);
  return cells.writeTo(BOARD);
}

/**
 * Writes a board to BOARD, and throws unless it has 81 cells that are each a digit or empty.
 * @param {Cells} cells
 * @param {Advice} advice
 */
export function writeWellFormed(cells, advice) {
  if (cells.count !== 81) throw sizeError(cells, advice);
  cells.writeTo(BOARD);
  if (c.sudoku_check(BOARD, 81, RESULT, 0) === ERR_CELL) {
    throw new RangeError(`at cell ${intAt(RESULT)}: ${describe(ERR_CELL)}`);
  }
}

/**
 * Writes a board to BOARD. Returns the fault that makes it not valid, or null.
 * @param {unknown} board
 */
export function writeAndCheck(board) {
  const count = writeToJudge(readBoard(board), only9x9);
  return faultOfCall(c.sudoku_check(BOARD, count, RESULT, SECOND_RESULT));
}
