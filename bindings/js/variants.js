// Solving and generating grids of other sizes or with other rules, and the groups of common variants.
import { MAX_SIZE, isArrayLike, optional, withKeys, within } from "./arguments.js";
import { packRules, puzzleOf } from "./grid.js";
import { CELL, REST, c, ints, reserve, sentence } from "./library.js";
import { ERR_ARGUMENT, GAVE_UP, OK } from "./status.js";

/** @import * as api from "./types.d.ts" */

const DEFAULT_EFFORT = 100_000;
const MAX_SOLVE_SIZE = 25;

export class GaveUpError extends Error {
  name = "GaveUpError";
}

/** @param {number} status @param {number} effort */
function refuseUnfinished(status, effort) {
  if (status === GAVE_UP) throw new GaveUpError(`${sentence(status)}: to try harder, pass an effort above ${effort}`);
  if (status !== ERR_ARGUMENT) return;
  const limits = `a side of at most ${MAX_SOLVE_SIZE}, a boxWidth that divides it, and groups that fit it`;
  throw new RangeError(`a search takes ${limits} and take at most 16384 numbers`);
}

/** @param {number | undefined} effort */
const effortOf = (effort) => within(effort ?? DEFAULT_EFFORT, "effort", 2 ** 32 - 1, 1);

/** @param {number} address @param {number} size */
const rowsAt = (address, size) => Array.from({ length: size }, (_, row) => [...ints(address + 4 * size * row, size)]);

/** Writes the grid, and gives a search of it that writes to an address, or to none. @param {api.Board} board @param {api.Search} search */
function prepare(board, search) {
  const { effort: asked, ...rules } = withKeys(search, "the rules", ["boxWidth", "groups", "effort"]);
  const [effort, { written, size, end }] = [effortOf(asked), puzzleOf(board, packRules(rules))];
  const run = (/** @type {number} */ limit, address = 0) => {
    refuseUnfinished(c.sudoku_grid_solutions(...written, effort, limit, address, CELL), effort);
    return ints(CELL, 1)[0];
  };
  return { run, size, end };
}

/** @param {api.Board} board @param {number} limit @param {api.Search} search */
export const countWithRules = (board, limit, search) => prepare(board, search).run(limit);

/** @param {api.Board} board @param {number} limit @param {api.Search} search */
export function solutionsWithRules(board, limit, search) {
  const { run, size, end } = prepare(board, search);
  // Memory never shrinks, so a large limit is not reserved until the solutions have been counted.
  const [most, gridBytes] = [limit > 1000 ? run(limit) : limit, 4 * size ** 2];
  reserve(end + most * gridBytes - REST);
  return Array.from({ length: run(most, end) }, (_, index) => rowsAt(end + index * gridBytes, size));
}

/** @param {number} seed @param {number} symmetry C's flags. @param {api.Variant} options */
export function generateWithRules(seed, symmetry, { size: askedSize, solution, clues, effort: asked, ...rules }) {
  const side = within(askedSize ?? 9, "size", MAX_SOLVE_SIZE, 1);
  const effort = Math.max(effortOf(asked), DEFAULT_EFFORT);
  const { written, size } = puzzleOf(solution ?? Array(side ** 2).fill(0), packRules(rules));
  if (size !== (askedSize ?? size)) throw new RangeError(`the solution is not ${side}x${side}`);
  const [values] = written;
  const status = c.sudoku_generate_from_grid(...written, effort, seed, symmetry, within(clues ?? 0, "clues", size ** 2), values);
  refuseUnfinished(status, effort);
  if (status !== OK) throw new RangeError(`no grid keeps these rules${solution ? " and has the solution's numbers" : ""}`);
  return rowsAt(values, size);
}

/** @type {typeof api.diagonals} */
export const diagonals = (size, ...rest) => {
  optional(size, rest);
  const rows = [...Array(within(size, "size", MAX_SIZE, 1)).keys()];
  return [{ cells: rows.map((row) => row * size + row) }, { cells: rows.map((row) => row * size + size - 1 - row) }];
};

/** A label for each cell. A string is a row if it is as long as the list. @param {api.Labels} labels */
function flatLabels(labels) {
  if (typeof labels === "string") return [...labels];
  if (!isArrayLike(labels)) throw new TypeError("the labels must be a string or an array");
  const size = within(labels.length, "the number of labels", MAX_SIZE ** 2, 1);
  const items = Array.from(/** @type {ArrayLike<any>} */ (labels));
  const isRow = (/** @type {any} */ item) => item?.length === size && size <= MAX_SIZE;
  const hasRows = items.some((item) => (typeof item === "string" ? isRow(item) && size > 1 : isArrayLike(item)));
  if (hasRows ? !items.every(isRow) : !Number.isInteger(Math.sqrt(size))) {
    throw new RangeError(`there must be a label for each cell: a grid is a square of up to ${MAX_SIZE}`);
  }
  const flat = hasRows ? items.flatMap((row) => Array.from(row)) : items;
  if (flat.every((label) => ["string", "number", "bigint"].includes(typeof label))) return flat;
  throw new TypeError("a label must be a string or a number");
}

/** @type {typeof api.regions} */
export const regions = (labels, ...rest) => {
  optional(labels, rest);
  /** @type {Map<unknown, number[]>} */
  const cells = new Map();
  flatLabels(labels).forEach((label, cell) => cells.set(label, cells.get(label) ?? []).get(label)?.push(cell));
  return Array.from(cells.values(), (cells) => ({ cells }));
};
