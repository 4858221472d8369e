// JavaScript's values in, the C library's answers out. types.d.ts documents each export.
import { BOARD, CELL, OTHER, REST, SECOND } from "./library.js";
import { bytes, c, ints, reserve, sentence, shorts, textAt, writeText } from "./library.js";

/** @import * as api from "./types.d.ts" */

const [OK, END, ERR_LENGTH] = [0, 32, -2];
/** @type {[number, api.Rule][]} */
const RULES = [[1, "row"], [2, "column"], [4, "box"], [64, "group"], [128, "sum"]];
/** @type {Record<number, api.Fault["kind"]>} */
const KINDS = {
  1: "row", 2: "column", 4: "box", 256: "clue-changed", 512: "unfinished",
  [ERR_LENGTH]: "length", [-3]: "malformed",
};
const LARGEST_GRID = 128 * 128;

/** @param {number} value @param {string} name @param {number} most */
function within(value, name, most, least = 0) {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new RangeError(`${name} must be a whole number from ${least} to ${most}`);
}

/** A cell's number, or -1. WebAssembly would wrap a large one around. @param {unknown} cell */
function numberOf(cell) {
  if (cell === null || cell === "" || cell === ".") return 0;
  const isDigits = typeof cell === "bigint" || (typeof cell === "string" && /^\d+$/.test(cell));
  const number = isDigits ? Number(cell) : cell;
  return typeof number === "number" && (number & 0xff) === number ? number : -1;
}

/** Its numbers, row by row, or none if its rows are no square. @param {api.Board} board */
function numbersOf(board) {
  if (typeof board?.length !== "number") throw new TypeError("a board is a string or an array");
  /** @param {unknown} row @returns {row is ArrayLike<unknown>} */
  const isRow = (row) => board.length > 1 && Object(row).length === board.length;
  if (board.length > LARGEST_GRID) return [];
  const items = Array.from(/** @type {ArrayLike<unknown>} */ (board));
  if (items.every(isRow)) {
    return items.length ** 2 > LARGEST_GRID ? [] : items.flatMap((row) => Array.from(row, numberOf));
  }
  return items.some((item) => typeof item === "object" && item !== null) ? [] : items.map(numberOf);
}

/** Writes a board, if it has 81 cells, and returns its length or 0. @param {api.Board} board */
function write(board, address = BOARD) {
  const cells = typeof board === "string" ? board : numbersOf(board);
  if (cells.length !== 81) return 0;
  if (typeof cells === "string") {
    writeText(cells, address);
  } else {
    ints(REST, 81).set(cells);
    c.sudoku_cells_from_ints(REST, address);
  }
  return 81;
}

/** Writes a board that must be well formed, and returns its address. @param {api.Board} board */
function wellFormed(board) {
  const status = c.sudoku_check(BOARD, write(board), 0, 0);
  if (status < OK) throw new RangeError(sentence(status));
  return BOARD;
}

/** @param {number} status @returns {api.Fault | null} */
function faultOf(status) {
  const [cell, other] = Array.from(ints(CELL, 2), (cell) => (cell < 0 ? null : cell));
  return status === OK ? null : { kind: KINDS[status], message: sentence(status), cell, other };
}

/** Leaves the flags at REST, and returns their number. @param {api.Board} board @param {api.Rules} rules */
function checkGrid(board, { boxWidth, groups = [] }) {
  const numbers = numbersOf(board);
  const size = within(Math.sqrt(numbers.length), "the side of a grid", 128, 1);
  const list = groups.flatMap(({ cells, sum = 0 }) => [cells.length, sum, ...Array.from(cells)]);
  const input = [...numbers, ...list.map((number) => within(number, "a cell or sum", 2 ** 31 - 1))];
  reserve(LARGEST_GRID + 4 * input.length);
  const address = REST + LARGEST_GRID;
  ints(address, input.length).set(input);
  const width = within(boxWidth, "boxWidth", size);
  const status = c.sudoku_check_grid(address, size, width, address + 4 * size ** 2, list.length, REST);
  if (status < OK) throw new RangeError(sentence(status));
  return numbers.length;
}

/** @param {api.Board} board @param {number} limit @param {number} address */
function search(board, limit, address) {
  c.sudoku_solutions(wellFormed(board), limit, address, CELL);
  return ints(CELL, 1)[0];
}

const number = c.sudoku_version();
export const version = [number / 10000, (number / 100) % 100, number % 100].map(Math.floor).join(".");

/** @type {typeof api.isValid} */
export const isValid = (board) => write(board) > 0 && c.sudoku_is_valid(BOARD) === 1;

/** @type {typeof api.validateMany} */
export const validateMany = (boards) => Array.from(boards, (board) => isValid(board));

/** @type {typeof api.check} */
export const check = (board) => faultOf(c.sudoku_check(BOARD, write(board), CELL, OTHER));

/** @type {typeof api.checkAnswer} */
export const checkAnswer = (puzzle, answer) =>
  faultOf(c.sudoku_check_answer(wellFormed(puzzle), SECOND, write(answer, SECOND), CELL, OTHER));

/** @type {typeof api.isComplete} */
export const isComplete = (board) => write(board) > 0 && c.sudoku_is_complete(BOARD) === 1;

/** @type {typeof api.canPlace} */
export const canPlace = (board, cell, digit) =>
  c.sudoku_can_place(wellFormed(board), within(cell, "cell", 80), within(digit, "digit", 9, 1)) === 1;

/** @type {typeof api.conflicts} */
export const conflicts = (board, rules) => {
  if (!rules) c.sudoku_conflicts(wellFormed(board), REST);
  const count = rules ? checkGrid(board, rules) : 81;
  return Array.from(bytes(REST, count), (flags) =>
    RULES.filter(([flag]) => flags & flag).map(([, rule]) => rule),
  );
};

/** @type {typeof api.candidates} */
export const candidates = (board) => {
  c.sudoku_candidates(wellFormed(board), REST);
  const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  return Array.from(shorts(REST, 81), (mask) => digits.filter((_, bit) => (mask >> bit) & 1));
};

/** @type {typeof api.solve} */
export const solve = (board) => solutions(board, 1)[0] ?? null;

/** @type {typeof api.countSolutions} */
export const countSolutions = (board, limit = 2) => search(board, within(limit, "limit", 2 ** 31 - 1), 0);

/** @type {typeof api.solutions} */
export const solutions = (board, limit) => {
  reserve(81 * within(limit, "limit", 1e6));
  return Array.from({ length: search(board, limit, REST) }, (_, index) => textAt(REST + 81 * index));
};

/** @type {typeof api.generate} */
export const generate = ({ seed = Math.floor(Math.random() * 2 ** 32), clues = 0 } = {}) => {
  c.sudoku_generate(within(seed, "seed", 2 ** 32 - 1), within(clues, "clues", 81), BOARD);
  return textAt(BOARD);
};

/** @type {typeof api.read} */
export const read = (text) => {
  if (typeof text !== "string") throw new TypeError("the text must be a string");
  const input = new TextEncoder().encode(text);
  reserve(input.length);
  bytes(REST, input.length).set(input);
  const places = ints(CELL, 2).fill(0);
  const found = [];
  for (let line = 1, counted = 0; ; ) {
    const status = c.sudoku_read(REST, input.length, CELL, BOARD, OTHER);
    if (status === END) return found;
    for (; counted < places[1]; counted++) {
      if (input[counted] === 10 || (input[counted] === 13 && input[counted + 1] !== 10)) line++;
    }
    found.push(status === OK ? { board: textAt(BOARD), line } : { error: sentence(status), line });
  }
};

/** @type {typeof api.toNumbers} */
export const toNumbers = (board) => {
  c.sudoku_cells_to_bytes(wellFormed(board), SECOND);
  return Array.from(bytes(SECOND, 81));
};

/** @type {typeof api.toText} */
export const toText = (board) => textAt(BOARD, write(toNumbers(board)));
