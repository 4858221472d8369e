// The forms of input that the installed package takes, and what it does with bad input: bad content
// is a finding, and a slip of the program is an error that names the cure.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { test } from "node:test";

import * as sudoku from "sudoku-validator-wasm";

import { EIGHTS, PUZZLE, SOLVED, nested, numbers, sparse } from "./boards.js";

/** Every function that takes a board, as a function of that board alone. */
const BOARD_CALLS = {
  isValid: sudoku.isValid,
  validateMany: (board) => sudoku.validateMany([board]),
  isComplete: sudoku.isComplete,
  check: sudoku.check,
  conflicts: sudoku.conflicts,
  isSolution: (board) => sudoku.isSolution(board, SOLVED),
  checkAnswer: (board) => sudoku.checkAnswer(board, SOLVED),
  mistakes: (board) => sudoku.mistakes(board, EIGHTS),
  canPlace: (board) => sudoku.canPlace(board, 2, 4),
  candidates: sudoku.candidates,
  grade: sudoku.grade,
  hint: sudoku.hint,
  solve: sudoku.solve,
  solutions: (board) => sudoku.solutions(board, 2),
  countSolutions: sudoku.countSolutions,
  toText: sudoku.toText,
  toNumbers: sudoku.toNumbers,
  toRows: sudoku.toRows,
};

/** The same for calls with rules. */
const BOARD_CALLS_WITH_RULES = [
  (board) => sudoku.isValid(board, {}),
  (board) => sudoku.validateMany([board], {}),
  (board) => sudoku.isComplete(board, {}),
  (board) => sudoku.conflicts(board, {}),
  (board) => sudoku.isSolution(board, SOLVED, {}),
  (board) => sudoku.solve(board, {}),
  (board) => sudoku.countSolutions(board, {}),
  (board) => sudoku.generate({ solution: board, seed: 1 }),
];

const ALL_BOARD_CALLS = [...Object.values(BOARD_CALLS), ...BOARD_CALLS_WITH_RULES];

/** Every call that takes an answer, as a function of an answer to PUZZLE. */
const ANSWER_CALLS = [
  (answer) => sudoku.isSolution(PUZZLE, answer),
  (answer) => sudoku.isSolution(PUZZLE, answer, {}),
  (answer) => sudoku.checkAnswer(PUZZLE, answer),
  (answer) => sudoku.checkAnswer(PUZZLE, answer, {}),
  (answer) => sudoku.mistakes(PUZZLE, answer),
];

const FLAT_FORMS = [
  String,
  numbers,
  sparse,
  (board) => [...board],
  (board) => [...sparse(board)],
  (board) => numbers(board).map(BigInt),
  (board) => numbers(board).map((number) => number || null),
  (board) => numbers(board).map((number) => String(number || "")),
  (board) => Uint8Array.from(numbers(board)),
  (board) => Float64Array.from(numbers(board)),
  (board) => BigInt64Array.from(numbers(board), BigInt),
];

const FORMS = [
  ...FLAT_FORMS,
  ...FLAT_FORMS.map((form) => (board) => nested(form(board))),
  (board) => `\ufeff \t${board}\r\n`,
  (board) => nested(board).map((row) => `${row}\r`),
  (board) => ({ ...numbers(board), length: 81 }),
];

/** A collection whose cells cannot be read by index. */
const unindexed = (cells) => ({ length: cells.length, [Symbol.iterator]: () => cells.values() });

test("every function takes every form of a board", () => {
  assert.equal(sudoku.toText(numbers(PUZZLE)), PUZZLE);
  assert.deepEqual(sudoku.toNumbers(PUZZLE), numbers(PUZZLE));
  assert.deepEqual(sudoku.toRows(PUZZLE), nested(numbers(PUZZLE)));
  for (const form of FORMS) {
    assert.deepEqual(sudoku.validateMany([form(PUZZLE), form(EIGHTS)]), [true, false]);
    for (const call of ALL_BOARD_CALLS) assert.deepEqual(call(form(PUZZLE)), call(PUZZLE));
  }
  assert.equal(sudoku.isValid([...Array(81)]), true);
});

test("an answer may also be a BigInt, or the only item of an array", () => {
  const wrong = SOLVED.replace("4", "1");
  assert.deepEqual(
    [SOLVED, wrong].map((answer) => sudoku.isSolution(PUZZLE, answer)),
    [true, false],
  );
  for (const form of [...FORMS, BigInt]) {
    for (const wrap of [(answer) => answer, (answer) => [answer], (answer) => [[answer]]]) {
      for (const call of ANSWER_CALLS) {
        assert.deepEqual([SOLVED, wrong].map(form).map(wrap).map(call), [SOLVED, wrong].map(call));
      }
    }
  }
  assert.equal(sudoku.isSolution([[0]], [[1]], {}), true);
  assert.equal(sudoku.checkAnswer([[0]], [[null]], {}).kind, "unfinished");
});

test("a getter of a board may call the library", () => {
  // The last call reads a longer text each time, so that the library's memory grows.
  let textLength = 2 ** 20;
  const others = [
    () => sudoku.checkAnswer(".".repeat(81), "1".repeat(81)),
    () => sudoku.isValid(nested(numbers(".".repeat(81))), {}),
    () => sudoku.generate({ seed: 1 }),
    () => {
      textLength += 2 ** 17;
      sudoku.read(SOLVED.padEnd(textLength));
    },
  ];
  for (const other of others) {
    const computed = (cells, index) => {
      const value = cells[index];
      const get = () => {
        other();
        return value;
      };
      return Object.defineProperty(cells, index, { get });
    };
    for (const form of [(board) => computed(nested(numbers(board)), 8), (board) => computed(numbers(board), 80)]) {
      assert.deepEqual(sudoku.validateMany([PUZZLE, EIGHTS].map(form)), [true, false]);
      assert.deepEqual(sudoku.validateMany([PUZZLE, EIGHTS].map(form), {}), [true, false]);
      assert.equal(sudoku.solve(form(PUZZLE)), SOLVED);
      assert.equal(sudoku.checkAnswer(form(PUZZLE), form(SOLVED)), null);
      assert.equal(sudoku.checkAnswer(form(EIGHTS), form(SOLVED)).kind, "clue-changed");
      assert.deepEqual(sudoku.mistakes(form(PUZZLE), form(EIGHTS)), [0]);
    }
  }
});

test("text of the wrong length is a finding", () => {
  for (const board of ["", " ", PUZZLE + "1", PUZZLE + "\0", PUZZLE.slice(1) + "\n", ".".repeat(64)]) {
    // A valid board is checked first, in case its cells are left in the library's memory.
    assert.ok(sudoku.isValid(SOLVED) && !sudoku.isValid(board) && !sudoku.isComplete(board));
    assert.ok(!sudoku.isValid(board, {}) && !sudoku.isComplete(board, {}));
    for (const call of [sudoku.check, sudoku.grade, sudoku.hint]) assert.equal(call(board).kind, "length");
    assert.throws(() => sudoku.solve(board), RangeError);
  }
  assert.equal(sudoku.isValid(".".repeat(16), { boxWidth: 3 }), false);
});

test("a bad cell is a finding, and never wraps around to a digit", () => {
  const cells = [-1, 10, 254, 257, 2 ** 32 + 1, 2n ** 64n + 1n, 1.5, NaN, "x", " 1", "1234", "no idea", true];
  const lists = cells.map((cell) => [...Array(80).fill(0), cell]);
  const texts = ["\u0131", "\0", "x"].map((cell) => ".".repeat(80) + cell);
  for (const board of [...lists, ...lists.map(nested), ...texts]) {
    assert.equal(sudoku.isValid(board), false);
    assert.deepEqual([sudoku.check(board).kind, sudoku.check(board).cell], ["malformed", 80]);
    assert.throws(() => sudoku.solve(board), /cell 80.*neither a digit nor empty/);
    assert.throws(() => sudoku.solve(board, {}), /cell 80.*neither a digit nor empty/);
  }
  assert.throws(() => sudoku.canPlace(PUZZLE, 2 ** 32 + 2, 4), /cell must be/);
  assert.throws(() => sudoku.generate({ seed: -1 }), /seed must be/);
});

test("a board of the wrong shape or type is an error in every function", () => {
  const rows = nested(numbers(PUZZLE));
  const objects = numbers(PUZZLE).map((value) => ({ value }));
  for (const [board, name, message] of [
    [[], "RangeError", /has 0/],
    [numbers(PUZZLE).slice(1), "RangeError", /80 cells/],
    [rows.slice(1), "RangeError", /row 0 has 9 cells, but there are 8 rows/],
    [[...rows.slice(1), [1, 2]], "RangeError", /row 8 has 2 cells/],
    [["53..7", ...nested(PUZZLE).slice(1)], "RangeError", /row 0 has 5 cells/],
    [[PUZZLE], "RangeError", /pass one board/],
    [Array(4).fill(PUZZLE), "RangeError", /pass one board/],
    [[rows], "RangeError", /pass one board/],
    [Array(129).fill(Array(129)), "RangeError", /up to 128x128/],
    [Array(2 ** 32 - 1), "RangeError", /128x128/],
    [objects, "TypeError", /cell 0 must be a number or a string/],
    [nested(objects), "TypeError", /cell 0 must be a number or a string/],
    [unindexed(numbers(PUZZLE)), "TypeError", /by index/],
    [rows.map(unindexed), "TypeError", /by index/],
    [Buffer.from(PUZZLE), "TypeError", /decode/],
    [Buffer.from(`\ufeff${PUZZLE}\n`), "TypeError", /decode/],
    [BigInt(SOLVED), "TypeError", /as a string/],
    [Promise.resolve(PUZZLE), "TypeError", /a string or an array/],
    [() => PUZZLE, "TypeError", /a string or an array/],
  ]) {
    for (const call of ALL_BOARD_CALLS) assert.throws(() => call(board), { name, message }, `${call} of ${message}`);
  }
  assert.throws(() => sudoku.isValid(null), TypeError);
});

test("without rules, only isValid and conflicts take rows of another size", () => {
  const { isValid, conflicts, ...others } = BOARD_CALLS;
  for (const size of [4, 6, 16]) {
    const rows = sudoku.generate({ size, seed: 1, clues: size ** 2 });
    const repeated = [rows[1], ...rows.slice(1)];
    assert.deepEqual([rows, repeated].map(isValid), [true, false]);
    assert.deepEqual(conflicts(repeated)[0], ["column", "box"]);
    const advice = { name: "RangeError", message: new RegExp(`${size}x${size} board, pass rules`) };
    for (const call of Object.values(others)) assert.throws(() => call(rows), advice);
    // A flat array could be a 9x9 board that was cut off.
    for (const call of Object.values(BOARD_CALLS)) assert.throws(() => call(rows.flat()), advice);
    assert.equal(isValid(rows.flat(), {}), true);
  }
});

test("validateMany refuses one board in place of a list", () => {
  const four = ["12..", "....", "....", "...1"];
  const boards = [nested(numbers(PUZZLE)), nested(PUZZLE), [...nested(PUZZLE), ""], [...PUZZLE], four];
  for (const rules of [undefined, {}]) {
    for (const board of boards) {
      assert.throws(() => sudoku.validateMany(board, rules), { name: "RangeError", message: /call isValid/ });
    }
    assert.throws(() => sudoku.validateMany(numbers(PUZZLE), rules), TypeError);
    assert.throws(() => sudoku.validateMany([PUZZLE, Array(80)], rules), { name: "RangeError", message: /index 1/ });
    for (const texts of [Array(16).fill(""), Array(4).fill("none"), ["53..7...."]]) {
      assert.deepEqual(
        sudoku.validateMany(texts, rules),
        texts.map(() => false),
      );
    }
  }
  assert.deepEqual(
    sudoku.validateMany(
      [
        [
          [1, 2],
          [2, 1],
        ],
      ],
      {},
    ),
    [true],
  );
});

test("rules that do not fit the board are an error that says why", () => {
  assert.throws(() => sudoku.isValid(PUZZLE, { boxWidth: 2 }), /boxWidth must divide the grid's size, 9/);
  assert.throws(() => sudoku.isValid(PUZZLE, { groups: [{ cells: [81] }] }), /each from 0 to 80/);
  assert.throws(() => sudoku.solve(PUZZLE, { groups: [{ cells: [1, 1] }] }), /distinct cells/);
});

test("a bad answer is just wrong", () => {
  const loop = [];
  loop.push(loop);
  const ragged = nested(numbers(SOLVED).slice(1));
  const values = [null, undefined, NaN, Infinity, 5, 0.5, 5n, true, "I give up", new Error("timed out")];
  const collections = [{}, { length: 81 }, [], new Uint8Array(), ragged, ragged.flat(), loop];
  for (const answer of [...values, ...collections]) {
    const findings = ANSWER_CALLS.map((call) => call(answer).kind ?? call(answer));
    assert.deepEqual(findings, [false, false, "length", "length", "length"]);
  }
  const objects = nested(numbers(SOLVED).map((value) => ({ value })));
  assert.equal(sudoku.checkAnswer(PUZZLE, objects).kind, "malformed");
});

test("an answer that the program has yet to unpack is a TypeError", () => {
  for (const [answer, message] of [
    [Number(SOLVED), /as a string or a BigInt/],
    [[Number(SOLVED)], /as a string or a BigInt/],
    [Promise.resolve(SOLVED), /await/],
    [() => SOLVED, /its result/],
    [numbers(SOLVED).values(), /in an array/],
    [unindexed(numbers(SOLVED)), /in an array/],
    [Buffer.from(`${SOLVED}\n`), /decode/],
    [new TextEncoder().encode(SOLVED).buffer, /decode/],
  ]) {
    for (const call of ANSWER_CALLS) assert.throws(() => call(answer), { name: "TypeError", message });
  }
});

test("an argument is either used or a TypeError", () => {
  for (const [call, cause] of [
    [() => sudoku.generate(42), /options must be an object/],
    [() => sudoku.generate({ difficulty: "hard" }), /not "difficulty"/],
    [() => sudoku.generate({ seed: "1" }), /seed must be a number/],
    [() => sudoku.generate({ symmetry: "mirror" }), /needs a level/],
    [() => sudoku.generate({ level: 3 }), /level must be one of easy/],
    [() => sudoku.isValid(PUZZLE, { box_width: 3 }), /not "box_width"/],
    [() => sudoku.isValid(PUZZLE, [{ cells: [0] }]), /rules must be an object/],
    [() => sudoku.isValid(PUZZLE, { groups: [[0, 1]] }), /group 0 must be an object/],
    [() => sudoku.isValid("short", { groups: [{ cells: [0], total: 5 }] }), /not "total"/],
    [() => sudoku.isComplete(SOLVED, { groups: new Set() }), /groups must be an array/],
    [() => sudoku.validateMany(5), /iterable/],
    [() => sudoku.validateMany(PUZZLE), /iterable/],
    [() => sudoku.validateMany([PUZZLE, null]), /index 1/],
    [() => sudoku.validateMany([PUZZLE], {}, {}), /does not take/],
    [() => sudoku.canPlace(PUZZLE, 2, 4, {}), /does not take/],
    [() => sudoku.canPlace(PUZZLE, 0, 2, 4), /9 \* row \+ column/],
    [() => sudoku.canPlace(PUZZLE, 0, 2, undefined), /9 \* row \+ column/],
    [() => sudoku.isSolution(PUZZLE), /missing/],
    [() => sudoku.checkAnswer(PUZZLE), /missing/],
    [() => sudoku.mistakes(PUZZLE), /missing/],
    [() => sudoku.isSolution(PUZZLE, SOLVED, 3), /rules must be an object/],
    [() => sudoku.checkAnswer(PUZZLE, SOLVED, 3), /rules must be an object/],
    [() => sudoku.mistakes(PUZZLE, SOLVED, 3), /does not take/],
    [() => sudoku.solutions(PUZZLE, 2, 3), /rules must be an object/],
    [() => sudoku.solutions(PUZZLE, { limit: 2 }), /call solutions\(board, limit/],
    [() => sudoku.countSolutions(PUZZLE, 5), /{ limit }/],
    [() => sudoku.countSolutions(PUZZLE, 5, {}), /{ limit }/],
    [() => sudoku.countSolutions(PUZZLE, undefined, {}), /{ limit }/],
    [() => sudoku.countSolutions(PUZZLE, { max: 5 }), /not "max"/],
    [() => sudoku.isValid({}, PUZZLE), /rules must be an object/],
    [() => sudoku.isValid(PUZZLE, -1), /rules must be an object/],
    [() => sudoku.generate(undefined, 5, { size: 6 }), /does not take/],
    [() => sudoku.solutions(PUZZLE, 2, {}, {}), /does not take/],
    [() => sudoku.countSolutions(PUZZLE, { limit: "2" }), /limit must be a number/],
    [() => sudoku.solve(PUZZLE, { limit: 2 }), /not "limit"/],
    [() => sudoku.isValid(PUZZLE, { effort: 2 }), /not "effort"/],
    [() => sudoku.generate({ size: 6, level: "easy" }), /level is only/],
    [() => sudoku.generate({ solution: PUZZLE, level: "easy" }), /level is only/],
    [() => sudoku.regions([{}, {}, {}, {}]), /a label must be/],
    [() => sudoku.regions(5), /a string or an array/],
    [() => sudoku.generate({ effort: 5 }), /effort needs/],
  ]) {
    assert.throws(call, { name: "TypeError", message: cause });
  }
  for (const name of ["check", "candidates", "grade", "hint", "read", "toText", "toRows"]) {
    assert.throws(() => sudoku[name](PUZZLE, { groups: [] }), TypeError);
  }
});

test("the functions of one board serve as callbacks", () => {
  const boards = [PUZZLE, EIGHTS, SOLVED];
  const names = "isValid isComplete check conflicts candidates solve grade hint read toText toNumbers toRows";
  for (const ask of names.split(" ").map((name) => sudoku[name])) {
    const right = boards.map((board) => ask(board));
    assert.deepEqual([boards.map(ask), Array.from(boards, ask)], [right, right]);
  }
  assert.deepEqual(boards.map(sudoku.countSolutions), [1, 0, 1]);
  assert.throws(() => Array.from(boards, sudoku.countSolutions), { name: "TypeError", message: /{ limit }/ });
  assert.equal(new Set(Array.from({ length: 3 }, sudoku.generate)).size, 3);
});

test("a function with two required arguments is not a callback", () => {
  for (const call of [sudoku.isSolution, sudoku.checkAnswer, sudoku.mistakes, sudoku.solutions, sudoku.canPlace]) {
    assert.throws(() => [PUZZLE].map(call), TypeError);
  }
});
