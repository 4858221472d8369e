// Solving and generating. A plain 9x9 board has a solver of its own, and any other goes to variants.js.
import { oneOf, optional, withKeys, within } from "./arguments.js";
import { wellFormed } from "./cells.js";
import { LEVELS } from "./hints.js";
import { BOARD, CELL, REST, c, ints, reserve, textAt } from "./library.js";
import { countWithRules, generateWithRules, solutionsWithRules } from "./variants.js";

/** @import * as api from "./types.d.ts" */

/** In C they are 0, and then a bit each. @type {api.Symmetry[]} */
const SYMMETRIES = ["none", "half-turn", "quarter-turn", "mirror", "flip", "diagonal"];

/** @param {api.Board} board @param {number} limit @param {number} address */
function search(board, limit, address) {
  c.sudoku_solutions(wellFormed(board), limit, address, CELL);
  return ints(CELL, 1)[0];
}

/** @param {api.Board} board @param {unknown[]} rest */
export const solve = (board, ...rest) => solutions(board, 1, optional(board, rest, "rules"))[0] ?? null;

/** @param {api.Board} board @param {any[]} rest */
export function countSolutions(board, ...rest) {
  if (typeof rest[0] === "number" && !Array.isArray(rest[1])) {
    throw new TypeError("the limit is an option: call countSolutions(board, { limit })");
  }
  const options = optional(board, rest, "rules");
  if (options === undefined) return search(board, 2, 0);
  const { limit: asked, ...rules } = withKeys(options, "the options", ["limit", "boxWidth", "groups", "effort"]);
  const limit = within(asked ?? 2, "limit", 2 ** 31 - 1);
  const isLimitAlone = "limit" in options && !Object.values(rules).some(isGiven);
  return isLimitAlone ? search(board, limit, 0) : countWithRules(board, limit, rules);
}

/** @param {api.Board} board @param {number} limit @param {unknown[]} rest */
export function solutions(board, limit, ...rest) {
  const rules = optional(limit, rest, "rules");
  within(limit, "limit", 1e6);
  if (rules !== undefined) return solutionsWithRules(board, limit, rules);
  reserve(81 * limit);
  return Array.from({ length: search(board, limit, REST) }, (_, index) => textAt(REST + 81 * index));
}

/** @param {unknown} value */
const isGiven = (value) => value !== undefined && value !== null;

/** @param {api.Options & api.Variant} [options] @param {unknown[]} rest */
export function generate(options, ...rest) {
  optional(options, rest);
  const keys = ["seed", "clues", "level", "symmetry", "size", "boxWidth", "groups", "effort", "solution"];
  const { seed, level, symmetry, ...others } = withKeys(options ?? {}, "the options", keys);
  const chosenSeed = within(seed ?? Math.floor(Math.random() * 2 ** 32), "seed", 2 ** 32 - 1);
  const flags = [symmetry ?? []].flat().reduce((all, name) => all | ((1 << oneOf(name, "symmetry", SYMMETRIES)) >> 1), 0);
  if ([others.size, others.boxWidth, others.groups, others.solution].some(isGiven)) {
    if (!isGiven(level)) return generateWithRules(chosenSeed, flags, others);
    throw new TypeError("a level is only for 9x9 puzzles with no size, rules or solution");
  }
  if (isGiven(others.effort)) throw new TypeError("an effort needs a size, a boxWidth or groups");
  const count = within(others.clues ?? 0, "clues", 81);
  if (!isGiven(level)) {
    if (isGiven(symmetry)) throw new TypeError("a symmetry needs a level, a size or rules");
    c.sudoku_generate(chosenSeed, count, BOARD);
  } else {
    c.sudoku_generate_graded(chosenSeed, oneOf(level, "level", LEVELS) + 1, flags, count, BOARD);
  }
  return textAt(BOARD);
}
