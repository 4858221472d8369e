// A board of any shape into the library's memory, a byte for each cell. Every function comes this way.
import { MAX_SIZE, isArrayLike } from "./arguments.js";
import { BOARD, CELL, OTHER, c, memory, sentence } from "./library.js";
import { OK, faultOf } from "./status.js";

/** @import * as api from "./types.d.ts" */

// A number is written as the digit 0 plus itself, so that a 9x9 board is the text that C takes.
const DOT = 46;
const ZERO = 48;
const NINE = 57;
const NOT_A_CELL = 255;

/** @param {number} number */
const byteOfNumber = (number) => ((number & 127) === number || number === MAX_SIZE ? ZERO + number : NOT_A_CELL);

/** Those below the digits are no cells to C either, but for the dot. @param {number} code */
const byteOfCharacter = (code) => (code <= NINE ? code : NOT_A_CELL);

/** The number of a written cell. A bad cell's is out of every grid's range. @param {number} byte */
export const numberOf = (byte) => (byte === DOT ? 0 : byte - ZERO);

/** For a cell that is neither a number nor one character. @param {ArrayLike<unknown>} cells @param {number} index */
function byteOfOther(cells, index) {
  const cell = cells[index];
  const isHole = cell === undefined && Array.isArray(cells) && !(index in cells);
  if (cell === null || cell === "" || isHole) return ZERO;
  const isDigits = typeof cell === "bigint" || (typeof cell === "string" && /^\d+$/.test(cell));
  return isDigits ? byteOfNumber(Number(cell)) : NOT_A_CELL;
}

/** Writes a row or a flat board, and says whether it has an object. @param {ArrayLike<unknown>} cells @param {number} count @param {number} address */
function writeRun(cells, count, address) {
  const heap = memory.bytes;
  let hasObject = false;
  if (typeof cells === "string") {
    for (let index = 0; index < count; index++) heap[address + index] = byteOfCharacter(cells.charCodeAt(index));
    return hasObject;
  }
  for (let index = 0; index < count; index++) {
    const cell = cells[index];
    if (typeof cell === "number") {
      heap[address + index] = byteOfNumber(cell);
    } else if (typeof cell === "string" && cell.length === 1) {
      heap[address + index] = byteOfCharacter(cell.charCodeAt(0));
    } else {
      heap[address + index] = byteOfOther(cells, index);
      hasObject ||= typeof cell === "object" && cell !== null;
    }
  }
  return hasObject;
}

/**
 * Writes a board, and returns its number of cells: 0 if its rows are no square, or it is too large.
 * @param {api.Board} board @param {number} address
 */
export function writeCells(board, address) {
  if (!isArrayLike(board)) throw new TypeError("a board is a string or an array");
  const size = board.length;
  if (!Number.isInteger(size) || size < 0 || size > MAX_SIZE ** 2) return 0;
  let rows = 0;
  for (; typeof board !== "string" && rows < size && size > 1 && size <= MAX_SIZE; rows++) {
    const row = /** @type {ArrayLike<unknown>} */ (board[rows]);
    if (row?.length !== size) break;
    writeRun(row, size, address + rows * size);
  }
  if (rows === size) return size * size;
  return writeRun(board, size, address) ? 0 : size;
}

/** Writes a board that must be well formed, and returns its address. @param {api.Board} board */
export function wellFormed(board) {
  const status = c.sudoku_check(BOARD, writeCells(board, BOARD), 0, 0);
  if (status < OK) throw new RangeError(sentence(status));
  return BOARD;
}

/** Writes a board, and says why it is not valid. @param {api.Board} board */
export const faultOfBoard = (board) => faultOf(c.sudoku_check(BOARD, writeCells(board, BOARD), CELL, OTHER));
