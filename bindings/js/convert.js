// Finds 9x9 boards in text, and converts a board from one form to another.
import { refuseExtra, withoutIndex } from "./arguments.js";
import { only9x9, writeWellFormed } from "./board.js";
import { readBoard } from "./cells.js";
import { BOARD, MESSAGE, MESSAGE_SIZE, RESULT, SCRATCH, SECOND_BOARD, SECOND_RESULT } from "./library.js";
import { boardAt, bytesAt, c, intsAt, stringAt, writeText } from "./library.js";
import { END, OK } from "./status.js";

/** @import * as api from "./types.d.ts" */

const LF = 10;
const CR = 13;

/**
 * Counts the line ends from offset `start` up to `end`. A line ends in LF, CR LF or a lone CR.
 * @param {Uint8Array} bytes
 * @param {number} start
 * @param {number} end
 */
function countLineEnds(bytes, start, end) {
  let count = 0;
  for (let index = start; index < end; index++) {
    if (bytes[index] === LF || (bytes[index] === CR && bytes[index + 1] !== LF)) count++;
  }
  return count;
}

/** @type {typeof api.read} */
export const read = (text, ...rest) => {
  refuseExtra(withoutIndex(text, rest), "read(text)");
  if (typeof text !== "string") throw new TypeError('the text must be a string, as from readFileSync(path, "utf8")');
  const bytes = writeText(text);
  // The reader keeps its own position at RESULT, and writes where each find starts to SECOND_RESULT.
  const position = intsAt(RESULT, 1);
  const start = intsAt(SECOND_RESULT, 1);
  position[0] = 0;

  const found = [];
  let line = 1;
  let previousStart = 0;
  for (;;) {
    const status = c.sudoku_read_explained(SCRATCH, bytes.length, RESULT, BOARD, SECOND_RESULT, MESSAGE, MESSAGE_SIZE);
    if (status === END) return found;
    line += countLineEnds(bytes, previousStart, start[0]);
    previousStart = Math.max(previousStart, start[0]);
    if (status === OK) found.push({ board: boardAt(BOARD), line });
    else found.push({ error: /** @type {api.Sentence} */ (stringAt(MESSAGE)), line });
  }
};

/** @type {typeof api.toText} */
export const toText = (board, ...rest) => {
  refuseExtra(withoutIndex(board, rest), "toText(board)");
  writeWellFormed(readBoard(board), only9x9);
  return boardAt(BOARD).replaceAll("0", ".");
};

/** @type {typeof api.toNumbers} */
export const toNumbers = (board, ...rest) => {
  refuseExtra(withoutIndex(board, rest), "toNumbers(board)");
  writeWellFormed(readBoard(board), only9x9);
  c.sudoku_cells_to_bytes(BOARD, SECOND_BOARD);
  return Array.from(bytesAt(SECOND_BOARD, 81));
};

/** @type {typeof api.toRows} */
export const toRows = (board, ...rest) => {
  refuseExtra(withoutIndex(board, rest), "toRows(board)");
  const numbers = toNumbers(board);
  return Array.from({ length: 9 }, (_, row) => numbers.slice(9 * row, 9 * row + 9));
};
