// Recognises the slips that a program makes when it passes a board, so that each gets an error that
// names the cure. Without these checks, such a board would simply be called not valid.
import { MAX_SIZE, isList } from "./arguments.js";

/** No cell needs more characters than the largest number has. */
const MAX_CELL_LENGTH = String(MAX_SIZE).length;

/** The lengths that a board may have as a string: 4x4, 6x6 and 9x9. */
export const TEXT_LENGTHS = [16, 36, 81];

/**
 * Says whether a list has a cell at `index`. A hole in an array is an empty cell. But a collection
 * with a length and a `get` method would seem to be all holes, and must not pass as the empty board.
 * @param {ArrayLike<unknown>} list
 * @param {number} index
 */
export const hasCell = (list, index) => Array.isArray(list) || index in list;

/**
 * Returns an error if a row or a flat board has an item that no player could have typed, such as
 * `{ value: 5 }`. Otherwise returns null.
 * @param {ArrayLike<unknown>} cells
 * @param {number} firstCell The number of its first cell in the whole board.
 */
export function slipInCells(cells, firstCell) {
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    if (cell !== null && ["object", "function", "symbol"].includes(typeof cell)) {
      return new TypeError(`cell ${firstCell + index} must be a number or a string: pass each cell's digit`);
    }
    if (!hasCell(cells, index)) return new TypeError("the cells cannot be read by index: pass them as an array");
  }
  return null;
}

/**
 * Returns an error if a list that is not a square of rows is not a list of cells either.
 * Otherwise returns null.
 * @param {ArrayLike<unknown>} list
 */
export function slipInFlatList(list) {
  const size = list.length;
  const items = Array.from(list, (item) => (typeof item === "string" ? item.trim() : item));
  const lengths = items.map((item) => (typeof item === "string" || isList(item) ? item.length : 1));
  const hasRows =
    items.some((item, index) => isList(item) || (size > 1 && lengths[index] === size)) ||
    lengths.every((length) => length > MAX_CELL_LENGTH);
  if (!hasRows) return slipInCells(list, 0);

  const row = lengths.findIndex((length) => length !== size);
  const cause = row < 0 ? `there are ${size} rows` : `row ${row} has ${lengths[row]} cells, but there are ${size} rows`;
  return new RangeError(`${cause}: pass one board, as a square of up to ${MAX_SIZE}x${MAX_SIZE}`);
}

/**
 * Throws if a typed array holds text, as the Buffer from `readFileSync` does, and not numbers.
 * @param {ArrayLike<any>} codes
 */
export function refuseEncodedText(codes) {
  // The code of "." is 46, so only a grid of that size or more could mean such a code as a number.
  if (codes.length >= 46 ** 2) return;
  // The lowest code in text is the tab's, 9. This loop clears a real board within a cell or two.
  for (let index = 0; index < codes.length; index++) {
    if (codes[index] < 9) return;
  }
  const text = String.fromCharCode(...Array.from(codes, Number));
  if (/^(\xef\xbb\xbf)?\s*[\d.][\s -~]*$/.test(text)) {
    throw new TypeError('these bytes are text: decode them to a string, as readFileSync(path, "utf8") does');
  }
}

/**
 * Says whether a list of strings is the rows or the cells of one board, rather than a list of boards.
 * @param {unknown[]} items
 */
export function isOneBoardAsStrings(items) {
  if (items.length > 81 || !items.every((item) => typeof item === "string")) return false;
  const filled = items.map((item) => item.trim()).filter((item) => item !== "");
  if (filled.length === 0 || !filled.every((item) => /^[\d.]+$/.test(item))) return false;
  const areCells = TEXT_LENGTHS.includes(items.length) && filled.every((item) => item.length === 1);
  const areRows = TEXT_LENGTHS.includes(filled.length ** 2) && filled.every((item) => item.length === filled.length);
  return areCells || areRows;
}
