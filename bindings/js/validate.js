// Says whether a board is valid, and why not.
import { isList, optionalArgument, refuseExtra, withoutIndex } from "./arguments.js";
import { passRules, writeAndCheck, writeToJudge, writeWellFormed } from "./board.js";
import { readBoard } from "./cells.js";
import { USUAL_RULES, flagsOf, packRules, writeGridToJudge, writeWellFormedGrid } from "./grid.js";
import { BOARD, RESULT, SCRATCH, c, memory } from "./library.js";
import { isOneBoardAsStrings } from "./slips.js";
import { OK, brokenRules } from "./status.js";

/** @import { Cells } from "./cells.js" */
/** @import { PackedRules } from "./grid.js" */
/** @import * as api from "./types.d.ts" */

const ONE_BOARD_ADVICE = "for one board call isValid, or pass [board]";

/** @param {api.Rules | undefined} rules */
const packIfGiven = (rules) => (rules === undefined ? null : packRules(rules));

/**
 * Returns the rules for a board that came without any, or null if it is to be a plain 9x9 board.
 * Rows show their own size. Text or a flat array does not: it could be a 9x9 board that was cut off.
 * @param {Cells} cells
 */
const impliedRules = (cells) => (cells.form === "rows" && cells.count !== 81 ? USUAL_RULES : null);

/**
 * @param {Cells} cells
 * @param {PackedRules | null} rules
 */
function areValid(cells, rules) {
  if (rules !== null) return writeGridToJudge(cells.toGrid(), rules)?.status === OK;
  if (writeToJudge(cells, passRules) !== 81) return false;
  // A batch of one board is the quickest call: sudoku_is_valid would first look for a NUL, and
  // sudoku_check would go on to find the fault.
  c.sudoku_validate_many(BOARD, 1, 81, RESULT);
  return memory.bytes[RESULT] === 1;
}

/**
 * @param {api.Board} board
 * @param {unknown[]} rest
 */
export function isValid(board, ...rest) {
  const rules = packIfGiven(optionalArgument(withoutIndex(board, rest), "isValid(board, rules)"));
  const cells = readBoard(board);
  return areValid(cells, rules ?? impliedRules(cells));
}

/**
 * Judges one item of a list of boards.
 * @param {unknown} board
 * @param {PackedRules | null} rules
 */
function isValidItem(board, rules) {
  const cells = readBoard(board);
  // When one board is passed in place of a list, each of its rows looks like a tiny flat board.
  if (cells.form === "flat" && (cells.count === 4 || cells.count === 9)) {
    throw new RangeError(`these ${cells.count} cells look like a row: ${ONE_BOARD_ADVICE}; pass a tiny grid as rows`);
  }
  return areValid(cells, rules);
}

/**
 * Returns a copy of an error whose message names the board that caused it.
 * @param {unknown} error
 * @param {number} index
 */
function withIndex(error, index) {
  for (const Kind of [TypeError, RangeError]) {
    if (error instanceof Kind) return new Kind(`at index ${index}: ${error.message}`, { cause: error });
  }
  return error;
}

/**
 * @param {Iterable<api.Board>} boards
 * @param {unknown[]} rest
 */
export function validateMany(boards, ...rest) {
  const rules = packIfGiven(optionalArgument(withoutIndex(boards, rest), "validateMany(boards, rules)"));
  if (typeof boards !== "object" || !(isList(boards) || Symbol.iterator in Object(boards))) {
    throw new TypeError(`boards come as an array or another iterable: ${ONE_BOARD_ADVICE}`);
  }
  // Each board is judged as it arrives, because a generator may yield the same array again and again.
  /** @type {unknown[]} */
  const firstItems = [];
  const verdicts = Array.from(boards, (board, index) => {
    if (index < 81) firstItems.push(board);
    try {
      return isValidItem(board, rules);
    } catch (error) {
      throw withIndex(error, index);
    }
  });
  if (verdicts.length <= 81 && !verdicts.includes(true) && isOneBoardAsStrings(firstItems)) {
    throw new RangeError(`these strings look like the rows or cells of one board: ${ONE_BOARD_ADVICE}`);
  }
  return verdicts;
}

/** @type {typeof api.check} */
export const check = (board, ...rest) => {
  refuseExtra(withoutIndex(board, rest), "check(board), or conflicts(board, rules) for other rules");
  return writeAndCheck(board);
};

/**
 * @param {api.Board} board
 * @param {unknown[]} rest
 */
export function isComplete(board, ...rest) {
  const rules = packIfGiven(optionalArgument(withoutIndex(board, rest), "isComplete(board, rules)"));
  const cells = readBoard(board);
  if (rules === null) return writeToJudge(cells, passRules) === 81 && c.sudoku_is_complete(BOARD) === 1;
  const grid = writeGridToJudge(cells.toGrid(), rules);
  return grid?.status === OK && !grid.numbers.includes(0);
}

/**
 * @param {api.Board} board
 * @param {unknown[]} rest
 * @returns {api.Rule[][]}
 */
export function conflicts(board, ...rest) {
  const givenRules = packIfGiven(optionalArgument(withoutIndex(board, rest), "conflicts(board, rules)"));
  const cells = readBoard(board);
  const rules = givenRules ?? impliedRules(cells);
  if (rules !== null) return flagsOf(writeWellFormedGrid(cells.toGrid(), rules)).map(brokenRules);
  writeWellFormed(cells, passRules);
  c.sudoku_conflicts(BOARD, SCRATCH);
  const broken = Array(81);
  for (let cell = 0; cell < 81; cell++) broken[cell] = brokenRules(memory.bytes[SCRATCH + cell]);
  return broken;
}
