// Checks boards through koffi. Usage: npm install && node validate.js [LIBRARY]
import process from "node:process";
import koffi from "koffi";

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const names = { win32: "sudoku_validator.dll", darwin: "libsudoku_validator.1.dylib" };
const name = names[process.platform] ?? "libsudoku_validator.so.1";
const library = koffi.load(process.argv[2] ?? name);
// Without _Out_, koffi does not copy the two cells back.
const check = library.func("int sudoku_check(const uint8_t *cells, size_t len, _Out_ int *cell, _Out_ int *other)");
const statusString = library.func("const char *sudoku_status_string(int status)");

/**
 * @param {string} board
 * @returns {string}
 */
function describe(board) {
  // The length is that of the bytes, not of the UTF-16 string.
  const cells = new TextEncoder().encode(board);
  const [cell, other] = [[0], [0]];
  const status = check(cells, cells.length, cell, other);
  if (status === 0) return "valid";
  const reason = statusString(status);
  return status > 0 ? `${reason}: cells ${other[0]} and ${cell[0]}` : reason;
}

const puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
console.log(describe(puzzle));
console.log(describe("8" + puzzle.slice(1)));
console.log(describe(puzzle + "1"));
