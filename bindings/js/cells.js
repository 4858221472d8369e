// Reads a board in any of its forms into one byte for each cell. Every board comes through here.
//
// A number is stored as the character "0" plus that number, so the bytes of a 9x9 board are the
// text that the C library takes. A bad cell is stored as a byte that is out of range in any grid.
import { MAX_SIZE, isList } from "./arguments.js";
import { memory } from "./library.js";
import { hasCell, refuseEncodedText, slipInFlatList, slipInCells } from "./slips.js";

const DOT = ".".charCodeAt(0);
const ZERO = "0".charCodeAt(0);
const NINE = "9".charCodeAt(0);
const BAD_CELL = 255;
const MAX_CELLS = MAX_SIZE ** 2;

/**
 * The mask is a quick test for a whole number from 0 to 127.
 * @param {number} number
 */
const byteOfNumber = (number) => ((number & 127) === number || number === MAX_SIZE ? ZERO + number : BAD_CELL);

/**
 * A character above "9" must not be kept, because it would be read as a number above 9. One below
 * "0" can be kept, because it is either the dot or out of range.
 * @param {number} code
 */
const byteOfCharacter = (code) => (code <= NINE ? code : BAD_CELL);

/**
 * Converts an item that is neither a number nor a single character.
 * @param {unknown} cell
 * @param {ArrayLike<unknown>} cells The list that holds it.
 * @param {number} index Its index in that list.
 */
function byteOfOther(cell, cells, index) {
  if (cell === null || cell === "" || (cell === undefined && hasCell(cells, index))) return ZERO;
  const isInteger = typeof cell === "bigint" || (typeof cell === "string" && /^\d+$/.test(cell));
  return isInteger ? byteOfNumber(Number(cell)) : BAD_CELL;
}

/**
 * Converts `count` characters into `bytes`, from index `start` on.
 * @param {string} text
 * @param {number} count
 * @param {Uint8Array} bytes
 * @param {number} start
 */
function readCharacters(text, count, bytes, start) {
  for (let index = 0; index < count; index++) bytes[start + index] = byteOfCharacter(text.charCodeAt(index));
}

/**
 * Converts the `count` items of a row or a flat board into `bytes`, from index `start` on.
 * Returns false if some item does not look like a cell, so that the caller can look for a slip.
 * @param {ArrayLike<unknown>} cells
 * @param {number} count
 * @param {Uint8Array} bytes
 * @param {number} start
 */
function readItems(cells, count, bytes, start) {
  let areAllCells = true;
  for (let index = 0; index < count; index++) {
    const cell = cells[index];
    if (typeof cell === "number") {
      bytes[start + index] = byteOfNumber(cell);
    } else if (typeof cell === "string" && cell.length === 1) {
      bytes[start + index] = byteOfCharacter(cell.charCodeAt(0));
    } else {
      const byte = byteOfOther(cell, cells, index);
      bytes[start + index] = byte;
      if (byte === BAD_CELL) areAllCells = false;
    }
  }
  return areAllCells;
}

/**
 * The cells of one board, outside the library's memory.
 *
 * A board may have getters, and a getter may call this library. So the cells stay here until the
 * last has been read, and each board that is being read has a `Cells` of its own.
 */
export class Cells {
  /**
   * Instances to use again, since allocating one takes much longer than checking a board.
   * @type {Cells[]}
   */
  static spare = [];

  bytes = new Uint8Array(MAX_CELLS);
  /** This view is kept, since making one takes as long as reading a board. */
  first81 = this.bytes.subarray(0, 81);
  /** The number of cells. It is 0 for ragged rows, for text above 81 cells, and for too large a list. */
  count = 0;
  /** @type {"text" | "flat" | "rows"} */
  form = "text";
  /**
   * What is wrong with the board's shape or with the type of a cell, if anything. It is not thrown
   * here, because in an answer it only means that the answer is wrong.
   * @type {Error | null}
   */
  slip = null;

  /**
   * Reads a board. The caller uses the result up with `writeTo` or `toGrid`.
   * @param {string | ArrayLike<unknown>} board
   */
  static of(board) {
    const cells = Cells.spare.pop() ?? new Cells();
    cells.count = 0;
    cells.slip = null;
    if (typeof board === "string") cells.readText(board.trim());
    else cells.readList(board);
    return cells;
  }

  /** @param {string} text */
  readText(text) {
    this.form = "text";
    if (text.length > 81) return;
    this.count = text.length;
    readCharacters(text, text.length, this.bytes, 0);
  }

  /** @param {ArrayLike<unknown>} list */
  readList(list) {
    const length = list.length;
    if (!Number.isInteger(length) || length < 1 || length > MAX_CELLS) {
      this.form = "flat";
      this.slip = new RangeError(`a board has 1 to ${MAX_SIZE}x${MAX_SIZE} cells, but this one has ${length}`);
      return;
    }
    if (length <= MAX_SIZE && this.readRows(list, length)) {
      this.form = "rows";
      this.count = length * length;
      return;
    }
    this.form = "flat";
    if (ArrayBuffer.isView(list)) refuseEncodedText(list);
    this.slip = readItems(list, length, this.bytes, 0) ? null : slipInFlatList(list);
    // Ragged rows have no cells to judge, but a cell of the wrong type still has its place.
    this.count = this.slip instanceof RangeError ? 0 : length;
  }

  /**
   * Reads `size` rows of `size` cells. Returns false as soon as an item is not such a row.
   * @param {ArrayLike<unknown>} rows
   * @param {number} size
   */
  readRows(rows, size) {
    const bytes = this.bytes;
    for (let index = 0; index < size; index++) {
      const row = /** @type {string | ArrayLike<unknown>} */ (rows[index]);
      if (typeof row === "string") {
        // A row that has the right length is not trimmed, so a space in it is reported as a bad cell.
        const text = row.length > size ? row.trim() : row;
        if (text.length !== size || size === 1) return false;
        readCharacters(text, size, bytes, index * size);
      } else {
        if (row?.length !== size) return false;
        if (!readItems(row, size, bytes, index * size)) this.slip ??= slipInCells(row, index * size);
      }
    }
    return true;
  }

  /**
   * Copies a 9x9 board to `address` in the library's memory. Returns the number of cells, and
   * copies nothing unless that is 81.
   * @param {number} address
   */
  writeTo(address) {
    if (this.count === 81) memory.bytes.set(this.first81, address);
    Cells.spare.push(this);
    return this.count;
  }

  /**
   * Returns the cells as numbers, for a board of any size.
   * @returns {Grid}
   */
  toGrid() {
    const numbers = Array(this.count);
    for (let cell = 0; cell < this.count; cell++) {
      numbers[cell] = this.bytes[cell] === DOT ? 0 : this.bytes[cell] - ZERO;
    }
    Cells.spare.push(this);
    return { numbers, isText: this.form === "text" };
  }
}

/**
 * @typedef {object} Grid A board of any size.
 * @property {number[]} numbers Its cells, row by row. 0 is empty, and a bad cell is out of range.
 * @property {boolean} isText Whether it was given as one string.
 */

/**
 * Reads a board that the program is responsible for, and throws if its type or shape is wrong.
 * @param {unknown} board
 */
export function readBoard(board) {
  if (typeof board !== "string" && !isList(board)) {
    const isNumber = typeof board === "number" || typeof board === "bigint";
    const advice = isNumber ? ", not a number: load its digits as a string, which keeps them all" : "";
    throw new TypeError(`a board is a string or an array${advice}`);
  }
  const cells = Cells.of(board);
  if (cells.slip !== null) throw cells.slip;
  return cells;
}
