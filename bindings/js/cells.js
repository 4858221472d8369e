// A board of any shape into the library's memory, a byte for each cell. Every function comes this way.
import { MAX_SIZE, isArrayLike } from "./arguments.js";
import { BOARD, CELL, OTHER, SECOND, c, memory, sentence } from "./library.js";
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
const numberOf = (byte) => (byte === DOT ? 0 : byte - ZERO);

/** For a cell that is neither a number nor one character. @param {ArrayLike<unknown>} cells @param {number} index */
function byteOfOther(cells, index) {
  const cell = cells[index];
  const isHole = cell === undefined && Array.isArray(cells) && !(index in cells);
  if (cell === null || cell === "" || isHole) return ZERO;
  const isDigits = typeof cell === "bigint" || (typeof cell === "string" && /^\d+$/.test(cell));
  return isDigits ? byteOfNumber(Number(cell)) : NOT_A_CELL;
}

/** Reads a row or a flat board, and says whether it has an object. @param {ArrayLike<unknown>} cells @param {number} count @param {Uint8Array} bytes @param {number} start */
function readRun(cells, count, bytes, start) {
  let hasObject = false;
  if (typeof cells === "string") {
    for (let index = 0; index < count; index++) bytes[start + index] = byteOfCharacter(cells.charCodeAt(index));
    return hasObject;
  }
  for (let index = 0; index < count; index++) {
    const cell = cells[index];
    if (typeof cell === "number") {
      bytes[start + index] = byteOfNumber(cell);
    } else if (typeof cell === "string" && cell.length === 1) {
      bytes[start + index] = byteOfCharacter(cell.charCodeAt(0));
    } else {
      bytes[start + index] = byteOfOther(cells, index);
      hasObject ||= typeof cell === "object" && cell !== null;
    }
  }
  return hasObject;
}

/** Returns the number of cells: 0 if the rows are no square, or too large. @param {api.Board} board @param {Uint8Array} bytes */
function readCells(board, bytes) {
  if (!isArrayLike(board)) throw new TypeError("a board is a string or an array");
  const size = board.length;
  if (!Number.isInteger(size) || size < 0 || size > MAX_SIZE ** 2) return 0;
  let rows = 0;
  for (; typeof board !== "string" && rows < size && size <= MAX_SIZE; rows++) {
    const row = /** @type {ArrayLike<unknown>} */ (board[rows]);
    if (row?.length !== size) break;
    readRun(row, size, bytes, rows * size);
  }
  if (rows === size) return size * size;
  return readRun(board, size, bytes, 0) ? 0 : size;
}

/**
 * Room for a board that is being read. A getter of that board may call this library, so its cells
 * stay out of the library's memory until the last is read, and each call takes a draft of its own.
 */
class Draft {
  /** @type {Draft[]} */
  static spare = [];
  bytes = new Uint8Array(MAX_SIZE ** 2);
  // Making a view takes as long as reading a board.
  first81 = this.bytes.subarray(0, 81);
  count = 0;

  /** @param {api.Board} board */
  static of(board) {
    const draft = Draft.spare.pop() ?? new Draft();
    draft.count = readCells(board, draft.bytes);
    return draft;
  }

  /** Returns the number of cells. The draft is then used up. @param {number} address */
  writeTo(address) {
    memory.bytes.set(this.count === 81 ? this.first81 : this.bytes.subarray(0, this.count), address);
    Draft.spare.push(this);
    return this.count;
  }
}

/** Writes a board to BOARD, and returns its number of cells. @param {api.Board} board */
export const writeCells = (board) => Draft.of(board).writeTo(BOARD);

/** Row by row. @param {api.Board} board */
export function numbersOf(board) {
  const numbers = Array(writeCells(board));
  for (let cell = 0; cell < numbers.length; cell++) numbers[cell] = numberOf(memory.bytes[BOARD + cell]);
  return /** @type {number[]} */ (numbers);
}

/** @param {number} count */
function refuseMalformed(count) {
  const status = c.sudoku_check(BOARD, count, 0, 0);
  if (status < OK) throw new RangeError(sentence(status));
}

/** Writes a board that must be well formed, and returns its address. @param {api.Board} board */
export function wellFormed(board) {
  refuseMalformed(writeCells(board));
  return BOARD;
}

/** Writes a well-formed puzzle to BOARD and any answer to SECOND. Returns the answer's number of cells. @param {api.Board} puzzle @param {api.Board} answer */
export function writePair(puzzle, answer) {
  const [first, second] = [Draft.of(puzzle), Draft.of(answer)];
  refuseMalformed(first.writeTo(BOARD));
  return second.writeTo(SECOND);
}

/** Writes a board, and says why it is not valid. @param {api.Board} board */
export const faultOfBoard = (board) => faultOf(c.sudoku_check(BOARD, writeCells(board), CELL, OTHER));
