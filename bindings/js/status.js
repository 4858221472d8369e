// The C library's statuses, and the faults that they stand for.
import { RESULT, c, intsAt, stringAt } from "./library.js";

/** @import * as api from "./types.d.ts" */

// These are the header's constants, without the prefix SUDOKU_.
export const OK = 0;
export const ROW_CONFLICT = 1;
export const COLUMN_CONFLICT = 2;
export const BOX_CONFLICT = 4;
const NO_SOLUTION = 8;
const MANY_SOLUTIONS = 16;
export const END = 32;
export const GROUP_CONFLICT = 64;
export const SUM_CONFLICT = 128;
export const CLUE_CHANGED = 256;
export const UNFINISHED = 512;
export const WRONG_DIGIT = 1024;
export const GAVE_UP = 2048;
export const ERR_LENGTH = -2;
export const ERR_CELL = -3;
export const ERR_ARGUMENT = -4;

/** @type {[number, api.Rule][]} */
const RULES = [
  [ROW_CONFLICT, "row"],
  [COLUMN_CONFLICT, "column"],
  [BOX_CONFLICT, "box"],
  [GROUP_CONFLICT, "group"],
  [SUM_CONFLICT, "sum"],
];

/**
 * The `kind` of the fault for each status.
 * @type {Record<number, any>}
 */
const KINDS = {
  ...Object.fromEntries(RULES),
  [NO_SOLUTION]: "no-solution",
  [MANY_SOLUTIONS]: "many-solutions",
  [CLUE_CHANGED]: "clue-changed",
  [UNFINISHED]: "unfinished",
  [ERR_LENGTH]: "length",
  [ERR_CELL]: "malformed",
};

/**
 * Returns the library's sentence for a status.
 * @param {number} status
 */
export const describe = (status) => stringAt(c.sudoku_status_string(status));

/**
 * Returns the names of the rules that a cell breaks, given its conflict flags.
 * @param {number} flags
 */
export const brokenRules = (flags) =>
  flags === 0 ? [] : RULES.filter(([flag]) => flags & flag).map(([, rule]) => rule);

/**
 * Returns the fault for a status. As in C, a `cell` or `other` of -1 means that there is none.
 * @param {number} status
 * @returns {api.Fault}
 */
export const fault = (status, cell = -1, other = -1) => ({
  kind: KINDS[status],
  message: describe(status),
  cell: cell < 0 ? null : cell,
  other: other < 0 ? null : other,
});

/**
 * Returns the fault for the status of the last call, or null if it succeeded. That call must have
 * written its two cells to RESULT and SECOND_RESULT.
 * @param {number} status
 */
export const faultOfCall = (status) => (status === OK ? null : fault(status, ...intsAt(RESULT, 2)));
