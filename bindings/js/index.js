// JavaScript's values in, the C library's answers out. types.d.ts documents each export.
import { isArrayLike, optional, within } from "./arguments.js";
import { faultOfBoard, wellFormed, writeCells, writePair } from "./cells.js";
import { faultOfAnswer, flagsOf, judge, packRules, wellFormedGrid } from "./grid.js";
import { BOARD, CELL, MESSAGE, MESSAGE_SIZE, OTHER, REST, SECOND } from "./library.js";
import { bytes, c, digitsAt, ints, memory, textAt, textToNul, writeText } from "./library.js";
import { END, OK, faultOf, rulesOf } from "./status.js";

export { grade, hint, mistakes } from "./hints.js";
export { countSolutions, generate, solutions, solve } from "./search.js";
export { GaveUpError, diagonals, regions } from "./variants.js";

/** @import * as api from "./types.d.ts" */

const number = c.sudoku_version();
export const version = [number / 10000, (number / 100) % 100, number % 100].map(Math.floor).join(".");

/** @param {api.Board} board @param {unknown[]} rest */
export function isValid(board, ...rest) {
  const rules = optional(board, rest, "rules");
  if (rules !== undefined) return judge(board, packRules(rules))?.status === OK;
  // A batch of one has neither a NUL to seek nor a fault to find.
  return writeCells(board) === 81 && c.sudoku_validate_many(BOARD, 1, 81, CELL) === OK && memory.bytes[CELL] === 1;
}

/** @param {Iterable<api.Board>} boards @param {unknown[]} rest */
export function validateMany(boards, ...rest) {
  const rules = optional(boards, rest, "rules");
  if (typeof boards !== "object" || !(isArrayLike(boards) || Symbol.iterator in Object(boards))) {
    throw new TypeError("boards come as an array or another iterable");
  }
  const packed = rules === undefined ? null : packRules(rules);
  return Array.from(boards, (board, index) => {
    if (!isArrayLike(board)) throw new TypeError(`at index ${index}: a board is a string or an array`);
    return packed ? judge(board, packed)?.status === OK : isValid(board);
  });
}

/** @type {typeof api.check} */
export const check = (board, ...rest) => {
  optional(board, rest);
  return faultOfBoard(board);
};

/** @param {api.Board} puzzle @param {unknown} answer @param {unknown[]} rest */
export function checkAnswer(puzzle, answer, ...rest) {
  const rules = optional(answer, rest, "rules");
  // It comes from a player or a model, so a bad one is just wrong.
  const board = /** @type {api.Board} */ (isArrayLike(answer) ? answer : []);
  if (rules !== undefined) return faultOfAnswer(puzzle, board, packRules(rules));
  return faultOf(c.sudoku_check_answer(BOARD, SECOND, writePair(puzzle, board), CELL, OTHER));
}

/** @param {api.Board} board @param {unknown[]} rest */
export function isComplete(board, ...rest) {
  const rules = optional(board, rest, "rules");
  if (rules === undefined) return writeCells(board) === 81 && c.sudoku_is_complete(BOARD) === 1;
  const grid = judge(board, packRules(rules));
  return grid?.status === OK && !grid.numbers.includes(0);
}

/** @type {typeof api.canPlace} */
export const canPlace = (board, cell, digit, ...rest) => {
  optional(digit, rest);
  return c.sudoku_can_place(wellFormed(board), within(cell, "cell", 80), within(digit, "digit", 9, 1)) === 1;
};

/** @param {api.Board} board @param {unknown[]} rest */
export function conflicts(board, ...rest) {
  const rules = optional(board, rest, "rules");
  if (rules !== undefined) return flagsOf(wellFormedGrid(board, packRules(rules))).map(rulesOf);
  c.sudoku_conflicts(wellFormed(board), REST);
  const broken = Array(81);
  for (let cell = 0; cell < 81; cell++) broken[cell] = rulesOf(memory.bytes[REST + cell]);
  return broken;
}

/** @type {typeof api.candidates} */
export const candidates = (board, ...rest) => {
  optional(board, rest);
  c.sudoku_candidates(wellFormed(board), REST);
  return digitsAt(REST);
};

/** @type {typeof api.read} */
export const read = (text, ...rest) => {
  optional(text, rest);
  if (typeof text !== "string") throw new TypeError("the text must be a string");
  const input = writeText(text);
  const places = ints(CELL, 2).fill(0);
  const found = [];
  for (let line = 1, counted = 0; ; ) {
    const status = c.sudoku_read_explained(REST, input.length, CELL, BOARD, OTHER, MESSAGE, MESSAGE_SIZE);
    if (status === END) return found;
    for (; counted < places[1]; counted++) {
      if (input[counted] === 10 || (input[counted] === 13 && input[counted + 1] !== 10)) line++;
    }
    const error = () => /** @type {api.Sentence} */ (textToNul(MESSAGE));
    found.push(status === OK ? { board: textAt(BOARD), line } : { error: error(), line });
  }
};

/** @type {typeof api.toNumbers} */
export const toNumbers = (board, ...rest) => {
  optional(board, rest);
  c.sudoku_cells_to_bytes(wellFormed(board), SECOND);
  return Array.from(bytes(SECOND, 81));
};

/** @type {typeof api.toRows} */
export const toRows = (board, ...rest) => {
  const numbers = toNumbers(board, ...rest);
  return Array.from({ length: 9 }, (_, row) => numbers.slice(9 * row, 9 * row + 9));
};

/** @type {typeof api.toText} */
export const toText = (board, ...rest) => {
  optional(board, rest);
  return textAt(wellFormed(board)).replaceAll("0", ".");
};
