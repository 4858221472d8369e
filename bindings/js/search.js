// Solves and generates. A plain 9x9 board has a faster solver of its own, which never gives up.
// Any other board goes on to variants.js.
import { MAX_INT, MAX_UNSIGNED, indexOfChoice, integerInRange, isCallFromMap, isGiven } from "./arguments.js";
import { optionalArgument, refuseExtra, withKnownKeys, withoutIndex } from "./arguments.js";
import { addRulesToLimit, passRules, writeWellFormed } from "./board.js";
import { readBoard } from "./cells.js";
import { LEVELS } from "./hints.js";
import { BOARD, RESULT, SCRATCH, boardAt, c, intAt, reserve } from "./library.js";
import { SEARCH_KEYS, countWithRules, generateWithRules, solutionsWithRules } from "./variants.js";

/** @import * as api from "./types.d.ts" */

/** Two solutions are enough to tell none, one and many apart. */
const DEFAULT_COUNT_LIMIT = 2;

/** The most solutions that one call may return, since they are all held in memory. */
const MAX_SOLUTIONS = 1e6;

/**
 * C's SUDOKU_SYMMETRY_ flag for each symmetry.
 * @type {Record<api.Symmetry, number>}
 */
const SYMMETRY_FLAGS = { none: 0, "half-turn": 1, "quarter-turn": 2, mirror: 4, flip: 8, diagonal: 16 };

/**
 * Finds up to `limit` solutions of a 9x9 board, and returns how many there were.
 * @param {api.Board} board
 * @param {number} limit
 * @param {number} address Where to write the solutions, or 0 only to count them.
 */
function search9x9(board, limit, address, advice = passRules) {
  writeWellFormed(readBoard(board), advice);
  c.sudoku_solutions(BOARD, limit, address, RESULT);
  return intAt(RESULT);
}

/**
 * @param {api.Board} board
 * @param {number} limit
 * @param {unknown[]} rest
 */
export function solutions(board, limit, ...rest) {
  const rules = optionalArgument(rest, "solutions(board, limit, rules)");
  if (typeof limit !== "number") throw new TypeError("limit must be a number: call solutions(board, limit, rules)");
  integerInRange(limit, "limit", 0, MAX_SOLUTIONS);
  if (rules !== undefined) return solutionsWithRules(board, limit, rules);
  reserve(SCRATCH, 81 * limit);
  const count = search9x9(board, limit, SCRATCH);
  return Array.from({ length: count }, (_, index) => boardAt(SCRATCH + 81 * index));
}

/**
 * @param {api.Board} board
 * @param {unknown[]} rest
 */
export function solve(board, ...rest) {
  const rules = optionalArgument(withoutIndex(board, rest), "solve(board, rules)");
  return solutions(board, 1, rules)[0] ?? null;
}

/**
 * @param {api.Board} board
 * @param {unknown[]} rest
 */
export function countSolutions(board, ...rest) {
  const usage = "countSolutions(board, { limit })";
  // A lone number could be a limit or the index that `Array.from` adds. Either guess could give a
  // wrong count, so the number is refused. With `map`, the array shows that it is an index.
  const given = isCallFromMap(board, rest) ? [] : rest;
  if (typeof given[0] === "number") {
    throw new TypeError(`the limit is an option: call ${usage}, or boards.map(countSolutions) for many boards`);
  }
  const options = optionalArgument(given, `${usage}, with any rules beside the limit`);
  if (options === undefined) return search9x9(board, DEFAULT_COUNT_LIMIT, 0);

  const { boxWidth, groups, effort } = withKnownKeys(options, "the options", ["limit", ...SEARCH_KEYS]);
  const limit = integerInRange(options.limit ?? DEFAULT_COUNT_LIMIT, "limit", 0, MAX_INT);
  const isLimitAlone = "limit" in options && ![boxWidth, groups, effort].some(isGiven);
  if (isLimitAlone) return search9x9(board, limit, 0, addRulesToLimit);
  return countWithRules(board, limit, { boxWidth, groups, effort });
}

/**
 * Returns C's flags for one symmetry or a list of them.
 * @param {api.Options["symmetry"]} symmetry
 */
function symmetryFlags(symmetry) {
  let flags = 0;
  for (const name of [symmetry ?? []].flat()) {
    const index = indexOfChoice(name, "symmetry", Object.keys(SYMMETRY_FLAGS));
    flags |= Object.values(SYMMETRY_FLAGS)[index];
  }
  return flags;
}

/**
 * @param {api.Options & api.Variant} [givenOptions]
 * @param {unknown[]} rest
 */
export function generate(givenOptions, ...rest) {
  refuseExtra(withoutIndex(givenOptions, rest), "generate(options), with any rules among the options");
  const keys = ["seed", "clues", "level", "symmetry", "size", "solution", ...SEARCH_KEYS];
  const options = withKnownKeys(givenOptions ?? {}, "the options", keys);
  const seed = integerInRange(options.seed ?? Math.floor(Math.random() * 2 ** 32), "seed", 0, MAX_UNSIGNED);
  const symmetry = symmetryFlags(options.symmetry);

  if ([options.size, options.boxWidth, options.groups, options.solution].some(isGiven)) {
    if (isGiven(options.level)) throw new TypeError("a level is only for 9x9 puzzles with no size, rules or solution");
    return generateWithRules(seed, symmetry, options);
  }
  if (isGiven(options.effort)) throw new TypeError("an effort needs a size, a boxWidth or groups");
  const clues = integerInRange(options.clues ?? 0, "clues", 0, 81);
  if (isGiven(options.level)) {
    const level = indexOfChoice(options.level, "level", LEVELS) + 1;
    c.sudoku_generate_graded(seed, level, symmetry, clues, BOARD);
  } else {
    if (isGiven(options.symmetry)) throw new TypeError("a symmetry needs a level, a size or rules");
    c.sudoku_generate(seed, clues, BOARD);
  }
  return boardAt(BOARD);
}
