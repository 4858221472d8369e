// Other sizes and rules. C has no default box, and checks no answer under rules, so that box and the
// order of an answer's faults are copies of the core's. tests/cases.tsv holds them to it.
import { MAX_SIZE, isArrayLike, withKeys, within } from "./arguments.js";
import { numbersOf } from "./cells.js";
import { REST, bytes, c, ints, reserve, sentence } from "./library.js";
import { CLUE_CHANGED, ERR_ARGUMENT, ERR_CELL, ERR_LENGTH, OK, UNFINISHED, fault } from "./status.js";

/** @import * as api from "./types.d.ts" */

const [ROW, COLUMN, BOX, GROUP, SUM] = [1, 2, 4, 64, 128];
const MOST_GROUPS = 2 ** 20;

/** As near to square as can be, and wider than high. @param {number} size */
function defaultBoxWidth(size) {
  let width = Math.ceil(Math.sqrt(size));
  while (size % width !== 0) width++;
  return width;
}

/** A group as sudoku_check_grid takes it. @param {api.Group} group @param {number} index */
function pack(group, index) {
  const { cells, sum } = withKeys(group, `group ${index}`, ["cells", "sum"]);
  if (!isArrayLike(cells)) throw new TypeError(`the cells of group ${index} must be an array`);
  const number = (/** @type {unknown} */ value) =>
    within(value, `a cell or sum of group ${index}`, 2 ** 31 - 1);
  const count = within(cells.length, `the length of group ${index}`, MAX_SIZE);
  return [count, number(sum ?? 0), ...Array.from(cells, number)];
}

/** @typedef {{ list: Int32Array, widthFor: (size: number) => number }} Packed */

/** The rules as C takes them, with the box's width for a size. @param {api.Rules} rules @returns {Packed} */
export function packRules(rules) {
  const { boxWidth, groups } = withKeys(rules, "the rules", ["boxWidth", "groups"]);
  if (!Array.isArray(groups ?? [])) throw new TypeError("groups must be an array");
  within(groups?.length ?? 0, "the number of groups", MOST_GROUPS);
  const list = Int32Array.from(Array.from(groups ?? [], pack).flat());
  const asked = within(boxWidth ?? 0, "boxWidth", MAX_SIZE);
  return { list, widthFor: (size) => (typeof boxWidth === "number" ? asked : defaultBoxWidth(size)) };
}

/** Writes ints at an address from REST on, and returns their end. @param {number} address @param {ArrayLike<number>} numbers */
function writeInts(address, numbers) {
  reserve(address + 4 * numbers.length - REST);
  ints(address, numbers.length).set(numbers);
  return address + 4 * numbers.length;
}

/**
 * The status, or null if the numbers are no square. `written` is the first five arguments of
 * sudoku_check_grid, whose memory ends at `end`.
 * @param {number[]} numbers @param {Packed} rules
 */
function checkGrid(numbers, { list, widthFor }) {
  const size = Math.sqrt(numbers.length);
  if (size === 0 || !Number.isInteger(size)) return null;
  const [width, values] = [widthFor(size), REST + MAX_SIZE ** 2];
  const packed = writeInts(values, numbers);
  const [written, end] = [[values, size, width, packed, list.length], writeInts(packed, list)];
  return { numbers, size, width, status: c.sudoku_check_grid(...written, 0), written, end };
}

/** The rules that each cell breaks, of the grid that was last checked. @param {{ written: number[], size: number }} grid */
export function flagsOf({ written, size }) {
  c.sudoku_check_grid(...written, REST);
  return Array.from(bytes(REST, size ** 2));
}

/** As `checkGrid`, and null too for text of a length that the rules are not for. @param {api.Board} board @param {Packed} rules */
export function judge(board, rules) {
  const grid = checkGrid(numbersOf(board), rules);
  if (typeof board === "string" && board.length !== 81) {
    return [16, 36].includes(board.length) && grid?.status !== ERR_ARGUMENT ? grid : null;
  }
  if (grid?.status === ERR_ARGUMENT) throw new RangeError(sentence(ERR_ARGUMENT));
  return grid;
}

/** As `checkGrid`, where bad input is misuse. @param {api.Board} board @param {Packed} rules */
export function wellFormedGrid(board, rules) {
  const grid = checkGrid(numbersOf(board), rules);
  if (!grid) throw new RangeError(`the side of a grid must be a whole number from 1 to ${MAX_SIZE}`);
  if (grid.status < OK) throw new RangeError(sentence(grid.status));
  return grid;
}

/** As `wellFormedGrid`, where text of another length is misuse too. @param {api.Board} board @param {Packed} rules */
export function puzzleOf(board, rules) {
  const grid = wellFormedGrid(board, rules);
  if (typeof board !== "string" || [16, 36, 81].includes(board.length)) return grid;
  throw new RangeError("a string must be 16, 36 or 81 cells");
}

/** @param {api.Board} puzzle @param {api.Board} answer @param {Packed} rules */
export function faultOfAnswer(puzzle, answer, rules) {
  const { numbers: clues, size, width } = puzzleOf(puzzle, rules);
  const grid = numbersOf(answer).length === clues.length ? judge(answer, rules) : null;
  if (!grid) return fault(ERR_LENGTH, -1, -1, "the answer is not the size of its puzzle");
  const [{ numbers, status }, flags] = [grid, flagsOf(grid)];
  if (status === ERR_CELL) return fault(status, flags.findIndex(Boolean));

  const changed = clues.findIndex((clue, cell) => clue !== 0 && clue !== numbers[cell]);
  if (changed >= 0) return fault(CLUE_CHANGED, changed);
  for (const [cell, number] of numbers.entries()) {
    for (const [unit, wide] of [[ROW, size], [COLUMN, 1], [BOX, width]]) {
      const tile = (/** @type {number} */ at) =>
        size * Math.floor(Math.floor(at / size) / (size / wide)) + Math.floor((at % size) / wide);
      const isTwin = (/** @type {number} */ other, /** @type {number} */ at) =>
        other === number && tile(at) === tile(cell);
      const other = flags[cell] & unit ? numbers.findIndex(isTwin) : cell;
      if (other < cell) return fault(unit, cell, other);
    }
  }
  const rule = [GROUP, SUM].find((rule) => flags.some((flag) => flag & rule));
  if (rule) return fault(rule, flags.findIndex((flag) => flag & rule));
  return numbers.includes(0) ? fault(UNFINISHED, numbers.indexOf(0)) : null;
}
