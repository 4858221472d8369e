// JavaScript's values in, the C library's answers out. types.d.ts documents each export.
import { isArrayLike, oneOf, optional, withKeys, within } from "./arguments.js";
import { writeCells } from "./cells.js";
import { faultOfAnswer, judge, wellFormedGrid } from "./grid.js";
import { BOARD, CELL, MESSAGE, MESSAGE_SIZE, OTHER, REST, SECOND } from "./library.js";
import { bytes, bytesToNul, c, ints, memory, reserve, sentence, shorts, textAt } from "./library.js";
import { END, OK, WRONG_DIGIT, fault, rulesOf } from "./status.js";

/** @import * as api from "./types.d.ts" */

/** In C they are numbered from 1. @type {api.Level[]} */
const LEVELS = ["easy", "medium", "hard", "expert", "extreme"];
/** Likewise. @type {api.Step["kind"][]} */
const STEPS = ["hidden-single", "naked-single", "pointing", "claiming", "naked-subset", "hidden-subset", "fish", "reveal"];
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
/** In C they are 0, and then a bit each. @type {api.Symmetry[]} */
const SYMMETRIES = ["none", "half-turn", "quarter-turn", "mirror", "flip", "diagonal"];

/** Writes a board that must be well formed, and returns its address. @param {api.Board} board */
function wellFormed(board) {
  const status = c.sudoku_check(BOARD, writeCells(board, BOARD), 0, 0);
  if (status < OK) throw new RangeError(sentence(status));
  return BOARD;
}

/** The digits of each of 81 masks. @param {number} address */
function digitsAt(address) {
  const [masks, cells] = [shorts(address, 81), Array(81)];
  for (let cell = 0; cell < 81; cell++) cells[cell] = masks[cell] ? DIGITS.filter((_, bit) => (masks[cell] >> bit) & 1) : [];
  return /** @type {number[][]} */ (cells);
}

/** With the cells that the last call named. @param {number} status */
const faultOf = (status) => (status === OK ? null : fault(status, ...ints(CELL, 2)));

/** @param {api.Board} board @param {number} limit @param {number} address */
function search(board, limit, address) {
  c.sudoku_solutions(wellFormed(board), limit, address, CELL);
  return ints(CELL, 1)[0];
}

const number = c.sudoku_version();
export const version = [number / 10000, (number / 100) % 100, number % 100].map(Math.floor).join(".");

/** @param {api.Board} board @param {unknown[]} rest */
export function isValid(board, ...rest) {
  const rules = optional(board, rest, "rules");
  if (rules !== undefined) return judge(board, rules)?.status === OK;
  // A batch of one has neither a NUL to seek nor a fault to find.
  return writeCells(board, BOARD) === 81 && c.sudoku_validate_many(BOARD, 1, 81, CELL) === OK && memory.bytes[CELL] === 1;
}

/** @param {Iterable<api.Board>} boards @param {unknown[]} rest */
export function validateMany(boards, ...rest) {
  const rules = optional(boards, rest, "rules");
  if (typeof boards !== "object" || !(isArrayLike(boards) || Symbol.iterator in Object(boards))) {
    throw new TypeError("boards come as an array or another iterable");
  }
  return Array.from(boards, (board, index) => {
    if (!isArrayLike(board)) throw new TypeError(`at index ${index}: a board is a string or an array`);
    return rules === undefined ? isValid(board) : isValid(board, rules);
  });
}

/** @type {typeof api.check} */
export const check = (board, ...rest) => {
  optional(board, rest);
  return faultOf(c.sudoku_check(BOARD, writeCells(board, BOARD), CELL, OTHER));
};

/** @param {api.Board} puzzle @param {unknown} answer @param {unknown[]} rest */
export function checkAnswer(puzzle, answer, ...rest) {
  const rules = optional(answer, rest, "rules");
  // It comes from a player or a model, so a bad one is just wrong.
  const board = /** @type {api.Board} */ (isArrayLike(answer) ? answer : []);
  if (rules !== undefined) return faultOfAnswer(puzzle, board, rules);
  return faultOf(c.sudoku_check_answer(wellFormed(puzzle), SECOND, writeCells(board, SECOND), CELL, OTHER));
}

/** @param {api.Board} board @param {unknown[]} rest */
export function isComplete(board, ...rest) {
  const rules = optional(board, rest, "rules");
  if (rules === undefined) return writeCells(board, BOARD) === 81 && c.sudoku_is_complete(BOARD) === 1;
  const grid = judge(board, rules);
  return grid?.status === OK && !grid.numbers.includes(0);
}

/** @type {typeof api.canPlace} */
export const canPlace = (board, cell, digit, ...rest) => {
  optional(digit, rest);
  return c.sudoku_can_place(wellFormed(board), within(cell, "cell", 80), within(digit, "digit", 9, 1)) === 1;
};

/** @param {api.Board} board @param {unknown[]} rest */
export function conflicts(board, ...rest) {
  const rules = optional(board, rest, "rules");
  if (rules !== undefined) return wellFormedGrid(board, rules).flags.map(rulesOf);
  c.sudoku_conflicts(wellFormed(board), REST);
  const broken = Array(81);
  for (let cell = 0; cell < 81; cell++) broken[cell] = rulesOf(memory.bytes[REST + cell]);
  return broken;
}

/** @type {typeof api.candidates} */
export const candidates = (board, ...rest) => {
  optional(board, rest);
  c.sudoku_candidates(wellFormed(board), REST);
  return digitsAt(REST);
};

/** @type {typeof api.solve} */
export const solve = (board, ...rest) => {
  optional(board, rest);
  return solutions(board, 1)[0] ?? null;
};

/** @type {typeof api.countSolutions} */
export const countSolutions = (board, ...rest) =>
  search(board, within(optional(board, rest, "limit") ?? 2, "limit", 2 ** 31 - 1), 0);

/** @type {typeof api.solutions} */
export const solutions = (board, limit, ...rest) => {
  optional(limit, rest);
  reserve(81 * within(limit, "limit", 1e6));
  return Array.from({ length: search(board, limit, REST) }, (_, index) => textAt(REST + 81 * index));
};

/** @type {typeof api.grade} */
export const grade = (board, ...rest) => {
  const invalid = check(board, ...rest);
  if (invalid) return invalid;
  const status = c.sudoku_grade(BOARD, CELL);
  return status === OK ? LEVELS[ints(CELL, 1)[0] - 1] : fault(status);
};

/** @type {typeof api.hint} */
export const hint = (board, ...rest) => {
  const invalid = check(board, ...rest);
  if (invalid) return invalid;
  const status = c.sudoku_hint(BOARD, REST, REST + 4, REST + 8, REST + 12);
  if (status !== OK) return status === END ? null : fault(status);
  const [cell, digit, levelNumber, unitNumber] = ints(REST, 4);
  const level = LEVELS[levelNumber - 1];
  const unit = /** @type {const} */ (["row", "column", "box"])[Math.floor(unitNumber / 9)] ?? null;
  const steps = [stepAt(0)];
  while (steps[steps.length - 1].struck.some((digits) => digits.length > 0)) steps.push(stepAt(steps.length));
  // As the core puts it: no last full stop, and no name of a technique if there is only one step.
  const text = steps.map((step) => step.message).join(" ");
  const message = text.slice(steps.length > 1 ? 0 : text.indexOf(": ") + 2, -1);
  return { cell, digit, level, unit, message, steps };
};

/** A step of the hint for the board that was last written. @param {number} index @returns {api.Step} */
function stepAt(index) {
  const [pattern, struck] = [REST, REST + 2 * 81];
  c.sudoku_hint_step(BOARD, index, CELL, pattern, struck, MESSAGE, MESSAGE_SIZE);
  const message = String.fromCharCode(...bytesToNul(MESSAGE));
  return { kind: STEPS[ints(CELL, 1)[0] - 1], pattern: digitsAt(pattern), struck: digitsAt(struck), message };
}

/** @type {typeof api.mistakes} */
export const mistakes = (puzzle, board, ...rest) => {
  optional(board, rest);
  wellFormed(puzzle);
  const length = writeCells(/** @type {api.Board} */ (isArrayLike(board) ? board : []), SECOND);
  const malformed = c.sudoku_check(SECOND, length, CELL, OTHER);
  if (malformed < OK) return fault(malformed, ints(CELL, 1)[0]);
  const status = c.sudoku_mistakes(BOARD, SECOND, REST);
  if (status !== OK && status !== WRONG_DIGIT) return faultOf(c.sudoku_check(BOARD, 81, CELL, OTHER)) ?? fault(status);
  return Array.from(bytes(REST, 81)).flatMap((isWrong, cell) => (isWrong ? [cell] : []));
};

/** @type {typeof api.generate} */
export const generate = (options, ...rest) => {
  optional(options, rest);
  const keys = ["seed", "clues", "level", "symmetry"];
  const { seed, clues, level, symmetry } = withKeys(options ?? {}, "the options", keys);
  const chosenSeed = within(seed ?? Math.floor(Math.random() * 2 ** 32), "seed", 2 ** 32 - 1);
  const count = within(clues ?? 0, "clues", 81);
  if ((level ?? null) === null) {
    if ((symmetry ?? null) !== null) throw new TypeError("a symmetry needs a level");
    c.sudoku_generate(chosenSeed, count, BOARD);
  } else {
    const flags = [symmetry ?? []].flat().map((name) => (1 << oneOf(name, "symmetry", SYMMETRIES)) >> 1);
    const all = flags.reduce((all, flag) => all | flag, 0);
    c.sudoku_generate_graded(chosenSeed, oneOf(level, "level", LEVELS) + 1, all, count, BOARD);
  }
  return textAt(BOARD);
};

/** @type {typeof api.read} */
export const read = (text, ...rest) => {
  optional(text, rest);
  if (typeof text !== "string") throw new TypeError("the text must be a string");
  const [input, decoder] = [new TextEncoder().encode(text), new TextDecoder()];
  reserve(input.length);
  bytes(REST, input.length).set(input);
  const places = ints(CELL, 2).fill(0);
  const found = [];
  for (let line = 1, counted = 0; ; ) {
    const status = c.sudoku_read_explained(REST, input.length, CELL, BOARD, OTHER, MESSAGE, MESSAGE_SIZE);
    if (status === END) return found;
    for (; counted < places[1]; counted++) {
      if (input[counted] === 10 || (input[counted] === 13 && input[counted + 1] !== 10)) line++;
    }
    const error = () => /** @type {api.Sentence} */ (decoder.decode(bytesToNul(MESSAGE)));
    found.push(status === OK ? { board: textAt(BOARD), line } : { error: error(), line });
  }
};

/** @type {typeof api.toNumbers} */
export const toNumbers = (board, ...rest) => {
  optional(board, rest);
  c.sudoku_cells_to_bytes(wellFormed(board), SECOND);
  return Array.from(bytes(SECOND, 81));
};

/** @type {typeof api.toRows} */
export const toRows = (board, ...rest) => {
  const numbers = toNumbers(board, ...rest);
  return Array.from({ length: 9 }, (_, row) => numbers.slice(9 * row, 9 * row + 9));
};

/** @type {typeof api.toText} */
export const toText = (board, ...rest) => {
  optional(board, rest);
  return textAt(wellFormed(board)).replaceAll("0", ".");
};
