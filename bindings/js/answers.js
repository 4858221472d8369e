// Compares an answer with its puzzle.
//
// The puzzle comes from the program, so a malformed one throws. The answer comes from a player or
// a language model, so a bad one is a finding.
import { isList, optionalArgument, refuseExtra } from "./arguments.js";
import { only9x9, passRules, writeWellFormed } from "./board.js";
import { Cells, readBoard } from "./cells.js";
import { flagsOf, packRules, writeGrid, writeWellFormedGrid } from "./grid.js";
import { BOARD, RESULT, SCRATCH, SECOND_BOARD, SECOND_RESULT, bytesAt, c } from "./library.js";
import { hasCell } from "./slips.js";
import { BOX_CONFLICT, COLUMN_CONFLICT, GROUP_CONFLICT, ROW_CONFLICT, SUM_CONFLICT } from "./status.js";
import { CLUE_CHANGED, ERR_CELL, ERR_LENGTH, OK, UNFINISHED, WRONG_DIGIT, fault, faultOfCall } from "./status.js";

/** @import { Advice } from "./board.js" */
/** @import { PackedRules, WrittenGrid } from "./grid.js" */
/** @import * as api from "./types.d.ts" */

/** A float holds 15 decimal digits for certain, so one of this size may have been rounded. */
const MIN_ROUNDED_FLOAT = 1e15;

/**
 * Throws if an answer is a value that may hold a right answer, but which the program has yet to
 * unpack. Calling it wrong would give every such answer a score of zero.
 * @param {any} answer
 */
function refuseUnreadable(answer) {
  if (Number.isFinite(answer) && answer >= MIN_ROUNDED_FLOAT) {
    throw new TypeError("the answer is too long for a number to keep its digits: load it as a string or a BigInt");
  }
  if (typeof answer === "function") throw new TypeError("the answer is a function: pass its result");
  if (typeof answer !== "object" || answer === null) return;
  if (typeof answer.then === "function") throw new TypeError("the answer is a promise: await it");
  if (Symbol.iterator in answer || Symbol.asyncIterator in answer) {
    throw new TypeError("the answer is an iterable: collect its cells or rows in an array");
  }
  if (["ArrayBuffer", "DataView", "Blob", "Response"].includes(answer[Symbol.toStringTag])) {
    throw new TypeError("the answer is bytes: decode them to a string");
  }
}

/**
 * Returns the item inside a list of one, such as a regular expression's match or a batch of one.
 * An empty cell stays in its list, since that is a 1x1 grid.
 * @param {unknown} value
 */
const unwrap = (value) => (isList(value) && value.length === 1 && value[0] ? value[0] : value);

/**
 * Reads an answer. One that is no board at all has no cells.
 * @param {unknown} given
 */
function readAnswer(given) {
  // A table with one row and one column wraps its answer twice.
  const answer = unwrap(unwrap(given));
  if (typeof answer === "string") return Cells.of(answer);
  if (isList(answer) && (answer.length === 0 || hasCell(answer, 0))) return Cells.of(answer);
  refuseUnreadable(answer);
  const isInteger = typeof answer === "bigint" || Number.isInteger(answer);
  return Cells.of(isInteger ? String(answer) : "");
}

/**
 * Throws if a call left out the answer. An answer that is passed as `undefined` is just wrong.
 * @param {unknown[]} rest The arguments after the puzzle.
 * @param {string} usage The right form of the call.
 */
function requireAnswer(rest, usage) {
  if (rest.length === 0) throw new TypeError(`an argument is missing: call ${usage}`);
}

/**
 * Writes a 9x9 puzzle to BOARD and its answer to SECOND_BOARD. Returns the answer's number of cells.
 * @param {unknown} puzzle
 * @param {unknown} answer
 * @param {Advice} advice
 */
function writePair(puzzle, answer, advice) {
  // Both are read before either is written, since a getter of the answer may call this library.
  const puzzleCells = readBoard(puzzle);
  const answerCells = readAnswer(answer);
  writeWellFormed(puzzleCells, advice);
  return answerCells.writeTo(SECOND_BOARD);
}

/**
 * Returns the fault for the first cell that repeats an earlier one in a row, column or box, or null.
 * @param {WrittenGrid} grid
 * @param {number[]} flags
 */
function firstRepeat({ numbers, size, boxWidth }, flags) {
  // Every unit is a rectangle of `size` cells, so its width is enough to describe it.
  const units = [
    { conflict: ROW_CONFLICT, width: size },
    { conflict: COLUMN_CONFLICT, width: 1 },
    { conflict: BOX_CONFLICT, width: boxWidth },
  ];
  /** @type {(cell: number, width: number) => number} */
  const unitOf = (cell, width) => {
    const row = Math.floor(cell / size);
    const column = cell % size;
    const height = size / width;
    return size * Math.floor(row / height) + Math.floor(column / width);
  };
  for (const [cell, number] of numbers.entries()) {
    for (const { conflict, width } of units) {
      if ((flags[cell] & conflict) === 0) continue;
      const unit = unitOf(cell, width);
      const first = numbers.findIndex((other, index) => other === number && unitOf(index, width) === unit);
      if (first < cell) return fault(conflict, cell, first);
    }
  }
  return null;
}

/**
 * Returns the first fault of an answer under any rules, or null. The C interface has no such call,
 * so this repeats the core's order of faults. tests/cases.tsv checks that the two agree.
 * @param {unknown} puzzle
 * @param {unknown} answer
 * @param {PackedRules} rules
 */
function faultUnderRules(puzzle, answer, rules) {
  const clues = writeWellFormedGrid(readBoard(puzzle).toGrid(), rules).numbers;
  const { numbers } = readAnswer(answer).toGrid();
  if (numbers.length !== clues.length) {
    return { ...fault(ERR_LENGTH), message: "the answer is not the size of its puzzle" };
  }
  const grid = writeGrid(numbers, rules);
  const flags = flagsOf(grid);
  if (grid.status === ERR_CELL) return fault(ERR_CELL, flags.findIndex(Boolean));

  const changed = clues.findIndex((clue, cell) => clue !== 0 && clue !== numbers[cell]);
  if (changed >= 0) return fault(CLUE_CHANGED, changed);
  const repeat = firstRepeat(grid, flags);
  if (repeat !== null) return repeat;
  for (const conflict of [GROUP_CONFLICT, SUM_CONFLICT]) {
    const cell = flags.findIndex((flag) => flag & conflict);
    if (cell >= 0) return fault(conflict, cell);
  }
  return numbers.includes(0) ? fault(UNFINISHED, numbers.indexOf(0)) : null;
}

/**
 * Does the work of `checkAnswer` and `isSolution`.
 * @param {unknown} puzzle
 * @param {unknown[]} rest The answer and any rules.
 * @param {string} usage The right form of the call.
 */
function faultOfAnswer(puzzle, rest, usage) {
  requireAnswer(rest, usage);
  const answer = rest[0];
  const rules = rest.length > 1 ? optionalArgument(rest.slice(1), usage) : undefined;
  if (rules !== undefined) return faultUnderRules(puzzle, answer, packRules(rules));
  const count = writePair(puzzle, answer, passRules);
  return faultOfCall(c.sudoku_check_answer(BOARD, SECOND_BOARD, count, RESULT, SECOND_RESULT));
}

/**
 * @param {api.Board} puzzle
 * @param {unknown[]} rest
 */
export const checkAnswer = (puzzle, ...rest) => faultOfAnswer(puzzle, rest, "checkAnswer(puzzle, answer, rules)");

/**
 * @param {api.Board} puzzle
 * @param {unknown[]} rest
 */
export const isSolution = (puzzle, ...rest) =>
  faultOfAnswer(puzzle, rest, "isSolution(puzzle, answer, rules)") === null;

/** @type {typeof api.mistakes} */
export const mistakes = (puzzle, ...rest) => {
  const usage = "mistakes(puzzle, board)";
  requireAnswer(rest, usage);
  refuseExtra(rest.slice(1), usage);
  const count = writePair(puzzle, rest[0], only9x9);
  const boardStatus = c.sudoku_check(SECOND_BOARD, count, RESULT, SECOND_RESULT);
  if (boardStatus < OK) return /** @type {api.Fault} */ (faultOfCall(boardStatus));

  const status = c.sudoku_mistakes(BOARD, SECOND_BOARD, SCRATCH);
  if (status === OK || status === WRONG_DIGIT) {
    return Array.from(bytesAt(SCRATCH, 81)).flatMap((isWrong, cell) => (isWrong ? [cell] : []));
  }
  // The puzzle is at fault. If it has a conflict, only sudoku_check can name the cells.
  return faultOfCall(c.sudoku_check(BOARD, 81, RESULT, SECOND_RESULT)) ?? fault(status);
};
