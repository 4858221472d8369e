// Solves and generates grids of other sizes, or with other rules.
import { MAX_UNSIGNED, integerInRange, isGiven, withKnownKeys } from "./arguments.js";
import { readBoard } from "./cells.js";
import { NUMBERS, packRules, writeWellFormedGrid } from "./grid.js";
import { RESULT, c, intAt, intsAt, reserve } from "./library.js";
import { ERR_ARGUMENT, GAVE_UP, OK, describe } from "./status.js";

/** @import { WrittenGrid } from "./grid.js" */
/** @import * as api from "./types.d.ts" */

/** The options that every search takes. */
export const SEARCH_KEYS = ["boxWidth", "groups", "effort"];

// The header states these three values, but the compiled library has no call that returns them.
const DEFAULT_EFFORT = 100_000;
const MAX_SOLVE_SIZE = 25;
/** The largest `groups_len` of a search. The library enforces it, and this copy only words the error. */
const MAX_GROUPS_LEN = 16_384;

/**
 * Room for up to this many solutions is reserved at once. For a larger limit the solutions are
 * counted first, because WebAssembly's memory never shrinks.
 */
const MAX_UNCOUNTED_SOLUTIONS = 1000;

export class GaveUpError extends Error {
  name = "GaveUpError";
}

/**
 * Throws if a search gave up, or if the library refused to start it.
 * @param {number} status
 * @param {WrittenGrid} grid
 * @param {number} effort
 */
function refuseUnfinished(status, grid, effort) {
  if (status === GAVE_UP) throw new GaveUpError(`${describe(status)}: to try harder, pass an effort above ${effort}`);
  if (status !== ERR_ARGUMENT) return;
  // The grid has passed sudoku_check_grid, so it can only have broken one of the search's own limits.
  if (grid.size > MAX_SOLVE_SIZE) throw new RangeError(`a search takes a side of at most ${MAX_SOLVE_SIZE}`);
  throw new RangeError(`the groups of a search take at most ${MAX_GROUPS_LEN} numbers: the cells of each, plus two`);
}

/** @param {number | undefined} effort */
const effortOrDefault = (effort) => integerInRange(effort ?? DEFAULT_EFFORT, "effort", 1, MAX_UNSIGNED);

/**
 * Returns the grid of ints at `address` as rows.
 * @param {number} address
 * @param {number} size
 */
const rowsAt = (address, size) => Array.from({ length: size }, (_, row) => [...intsAt(address + 4 * size * row, size)]);

/**
 * Checks the options of a search, and writes its grid.
 * @param {api.Board} board
 * @param {api.Search} options
 */
function prepareSearch(board, options) {
  const { boxWidth, groups, effort } = withKnownKeys(options, "the rules", SEARCH_KEYS);
  const rules = packRules({ boxWidth, groups });
  return { effort: effortOrDefault(effort), grid: writeWellFormedGrid(readBoard(board).toGrid(), rules) };
}

/**
 * Finds up to `limit` solutions, and returns how many there were.
 * @param {{ grid: WrittenGrid, effort: number }} search
 * @param {number} limit
 * @param {number} address Where to write the solutions, or 0 only to count them.
 */
function runSearch({ grid, effort }, limit, address) {
  const status = c.sudoku_grid_solutions(...grid.args, effort, limit, address, RESULT);
  refuseUnfinished(status, grid, effort);
  return intAt(RESULT);
}

/**
 * @param {api.Board} board
 * @param {number} limit
 * @param {api.Search} options
 */
export const countWithRules = (board, limit, options) => runSearch(prepareSearch(board, options), limit, 0);

/**
 * @param {api.Board} board
 * @param {number} limit
 * @param {api.Search} options
 */
export function solutionsWithRules(board, limit, options) {
  const search = prepareSearch(board, options);
  const { size, end } = search.grid;
  const bytesPerGrid = 4 * size ** 2;
  const capacity = limit > MAX_UNCOUNTED_SOLUTIONS ? runSearch(search, limit, 0) : limit;
  reserve(end, capacity * bytesPerGrid);
  const count = runSearch(search, capacity, end);
  return Array.from({ length: count }, (_, index) => rowsAt(end + index * bytesPerGrid, size));
}

/**
 * @param {number} seed
 * @param {number} symmetry C's SUDOKU_SYMMETRY_ flags.
 * @param {api.Variant} options
 */
export function generateWithRules(seed, symmetry, options) {
  const { solution, clues, boxWidth, groups } = options;
  const size = integerInRange(options.size ?? 9, "size", 1, MAX_SOLVE_SIZE);
  const effort = Math.max(effortOrDefault(options.effort), DEFAULT_EFFORT);
  const rules = packRules({ boxWidth, groups });
  const grid = writeWellFormedGrid(readBoard(solution ?? Array(size ** 2).fill(0)).toGrid(), rules);
  if (isGiven(options.size) && grid.size !== size) throw new RangeError(`the solution is not ${size}x${size}`);
  const minClues = integerInRange(clues ?? 0, "clues", 0, grid.size ** 2);

  // The puzzle is written over the grid's own numbers.
  const status = c.sudoku_generate_from_grid(...grid.args, effort, seed, symmetry, minClues, NUMBERS);
  refuseUnfinished(status, grid, effort);
  if (status !== OK) {
    throw new RangeError(`no grid keeps these rules${isGiven(solution) ? " and has the solution's numbers" : ""}`);
  }
  return rowsAt(NUMBERS, grid.size);
}
