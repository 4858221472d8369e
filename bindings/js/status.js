// The C library's statuses, and the faults that they stand for.
import { CELL, ints, sentence } from "./library.js";

/** @import * as api from "./types.d.ts" */

export const [OK, END, CLUE_CHANGED, UNFINISHED, WRONG_DIGIT, GAVE_UP] = [0, 32, 256, 512, 1024, 2048];
export const [ERR_LENGTH, ERR_CELL, ERR_ARGUMENT] = [-2, -3, -4];

/** @type {[number, api.Rule][]} */
const RULES = [[1, "row"], [2, "column"], [4, "box"], [64, "group"], [128, "sum"]];

/** The rules that a cell with these flags breaks. @param {number} flags */
export const rulesOf = (flags) => (flags === 0 ? [] : RULES.filter(([flag]) => flags & flag).map(([, rule]) => rule));

/** @type {Record<number, any>} */
const KINDS = {
  ...Object.fromEntries(RULES),
  8: "no-solution",
  16: "many-solutions",
  [CLUE_CHANGED]: "clue-changed",
  [UNFINISHED]: "unfinished",
  [ERR_LENGTH]: "length",
  [ERR_CELL]: "malformed",
};

/** A cell of -1 is none. @param {number} status @returns {api.Fault} */
export const fault = (status, cell = -1, other = -1, message = sentence(status)) => ({
  kind: KINDS[status],
  message,
  cell: cell < 0 ? null : cell,
  other: other < 0 ? null : other,
});

/** With the cells that the last call named. @param {number} status */
export const faultOf = (status) => (status === OK ? null : fault(status, ...ints(CELL, 2)));
