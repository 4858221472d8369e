// Hands grids of any size, with any rules, to the C library.
import { MAX_INT, MAX_SIZE, integerInRange, isList, withKnownKeys } from "./arguments.js";
import { SCRATCH, bytesAt, c, intsAt, reserve } from "./library.js";
import { TEXT_LENGTHS } from "./slips.js";
import { ERR_ARGUMENT, ERR_CELL, describe } from "./status.js";

/** @import { Grid } from "./cells.js" */
/** @import * as api from "./types.d.ts" */

/** This keeps the memory that the groups need within what WebAssembly can address. */
const MAX_GROUPS = 2 ** 20;

// From SCRATCH on, the memory holds a flag for each cell, then the grid's numbers, then its groups.
const FLAGS = SCRATCH;
export const NUMBERS = FLAGS + MAX_SIZE ** 2;

/**
 * Returns the width of the box that is nearest to square, and no higher than it is wide.
 * The C interface has no default box, so this repeats the core's rule. tests/cases.tsv checks
 * that the two agree.
 * @param {number} size
 */
export function defaultBoxWidth(size) {
  let width = Math.ceil(Math.sqrt(size));
  while (size % width !== 0) width++;
  return width;
}

/**
 * @typedef {object} PackedRules Rules in the form that C takes.
 * @property {number | null} boxWidth It is null for the default, which depends on the grid's size.
 * @property {Int32Array} groups The count, the sum and the cells of each group in turn.
 */

/**
 * @param {api.Group} group
 * @param {number} index
 */
function packGroup(group, index) {
  const { cells, sum } = withKnownKeys(group, `group ${index}`, ["cells", "sum"]);
  if (!isList(cells)) throw new TypeError(`the cells of group ${index} must be an array`);
  return [
    integerInRange(cells.length, `the length of group ${index}`, 1, MAX_SIZE),
    integerInRange(sum ?? 0, `the sum of group ${index}`, 0, MAX_INT),
    ...Array.from(cells, (cell) => integerInRange(cell, `a cell of group ${index}`, 0, MAX_INT)),
  ];
}

/**
 * @param {api.Rules} rules
 * @returns {PackedRules}
 */
export function packRules(rules) {
  const { boxWidth = null, groups } = withKnownKeys(rules, "the rules", ["boxWidth", "groups"]);
  const list = groups ?? [];
  if (!Array.isArray(list)) throw new TypeError("groups must be an array");
  integerInRange(list.length, "the number of groups", 0, MAX_GROUPS);
  return {
    boxWidth: boxWidth === null ? null : integerInRange(boxWidth, "boxWidth", 0, MAX_SIZE),
    groups: Int32Array.from(Array.from(list, packGroup).flat()),
  };
}

/** Rows, columns and the default boxes. */
export const USUAL_RULES = packRules({});

/**
 * @typedef {object} WrittenGrid A grid in the library's memory. It lasts until the next is written.
 * @property {number[]} numbers
 * @property {number} size
 * @property {number} boxWidth
 * @property {number} status What sudoku_check_grid says of it.
 * @property {number[]} args The first five arguments of sudoku_check_grid and of the searches.
 * @property {number} end The first free address after it.
 */

/**
 * Writes ints at `address`, and returns the address after them.
 * @param {number} address
 * @param {ArrayLike<number>} numbers
 */
function writeInts(address, numbers) {
  reserve(address, 4 * numbers.length);
  intsAt(address, numbers.length).set(numbers);
  return address + 4 * numbers.length;
}

/**
 * Writes a grid and its rules, and checks it. Throws if the numbers do not fill a square.
 * @param {number[]} numbers
 * @param {PackedRules} rules
 * @returns {WrittenGrid}
 */
export function writeGrid(numbers, rules) {
  const size = Math.sqrt(numbers.length);
  if (!Number.isInteger(size)) {
    throw new RangeError(`${numbers.length} cells do not fill a square: the side of a grid must be a whole number`);
  }
  const boxWidth = rules.boxWidth ?? defaultBoxWidth(size);
  const groupsAddress = writeInts(NUMBERS, numbers);
  const end = writeInts(groupsAddress, rules.groups);
  const args = [NUMBERS, size, boxWidth, groupsAddress, rules.groups.length];
  return { numbers, size, boxWidth, status: c.sudoku_check_grid(...args, 0), args, end };
}

/**
 * Returns each cell's conflict flags. In a grid with bad cells, only those cells are flagged.
 * @param {WrittenGrid} grid
 */
export function flagsOf({ args, size }) {
  c.sudoku_check_grid(...args, FLAGS);
  return Array.from(bytesAt(FLAGS, size ** 2));
}

/**
 * Returns the error for rules that do not fit a grid.
 * @param {WrittenGrid} grid
 */
function rulesError({ size, boxWidth }) {
  if (boxWidth !== 0 && size % boxWidth !== 0) {
    return new RangeError(`boxWidth must divide the grid's size, ${size}, or be 0 for no boxes`);
  }
  return new RangeError(`a group must have at most ${size} distinct cells, each from 0 to ${size ** 2 - 1}`);
}

/**
 * Writes a grid to be judged. Returns null for text of the wrong length, which is a finding.
 * @param {Grid} grid
 * @param {PackedRules} rules
 */
export function writeGridToJudge({ numbers, isText }, rules) {
  if (isText && !TEXT_LENGTHS.includes(numbers.length)) return null;
  const written = writeGrid(numbers, rules);
  if (written.status !== ERR_ARGUMENT) return written;
  // Short text that the rules do not fit may be a 9x9 board that was cut off, so the rules are not
  // blamed for it.
  if (isText && numbers.length < 81) return null;
  throw rulesError(written);
}

/**
 * Writes a grid, and throws unless its length, its cells and its rules are all well formed.
 * @param {Grid} grid
 * @param {PackedRules} rules
 */
export function writeWellFormedGrid({ numbers, isText }, rules) {
  if (isText && !TEXT_LENGTHS.includes(numbers.length)) {
    throw new RangeError("a string must be 16, 36 or 81 cells: pass a grid of another size as rows");
  }
  const written = writeGrid(numbers, rules);
  if (written.status === ERR_ARGUMENT) throw rulesError(written);
  if (written.status === ERR_CELL) {
    throw new RangeError(`at cell ${flagsOf(written).findIndex(Boolean)}: ${describe(ERR_CELL)}`);
  }
  return written;
}
