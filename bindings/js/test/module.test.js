// The installed package, in Node.js. The rules of the game are tested with the core.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import process from "node:process";
import { test } from "node:test";

import * as sudoku from "sudoku-validator-wasm";

const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const EIGHTS = "8" + PUZZLE.slice(1);

const numbers = (board) => [...board.replaceAll(".", "0")].map(Number);
const nested = (cells) => Array.from({ length: 9 }, (_, row) => cells.slice(9 * row, 9 * row + 9));
const sparse = (board) =>
  Object.assign(Array(81), Object.fromEntries(numbers(board).map((n, cell) => [cell, n]).filter(([, n]) => n)));

test("every form of a board", () => {
  const flat = [String, numbers, (b) => [...b], (b) => Uint8Array.from(numbers(b)), sparse];
  for (const form of [...flat, ...flat.map((form) => (board) => nested(form(board)))]) {
    assert.equal(sudoku.toText(form(PUZZLE)), PUZZLE);
    assert.deepEqual(sudoku.validateMany([form(PUZZLE), form(EIGHTS)]), [true, false]);
    assert.equal(sudoku.checkAnswer(form(PUZZLE), form(SOLVED)), null);
  }
  assert.deepEqual(sudoku.toNumbers(PUZZLE), numbers(PUZZLE));
  assert.deepEqual(sudoku.toRows(PUZZLE), nested(numbers(PUZZLE)));
});

test("a getter of a board may call the library", () => {
  const others = [
    () => sudoku.checkAnswer(".".repeat(81), "1".repeat(81)),
    () => sudoku.isValid(nested(numbers(".".repeat(81))), {}),
    () => sudoku.generate({ seed: 1 }),
    () => sudoku.read(SOLVED.padEnd((room += 2 ** 17))),
  ];
  let room = 2 ** 20;
  for (const other of others) {
    const computed = (cells, index) => {
      const value = cells[index];
      return Object.defineProperty(cells, index, { get: () => (other(), value) });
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

test("a board of the wrong shape is never valid", () => {
  const ragged = [Array(8).fill(0), Array(10).fill(0), ...nested(numbers(PUZZLE)).slice(2)];
  for (const board of ["", PUZZLE + "1", PUZZLE + "\0", PUZZLE.slice(1), [], ragged]) {
    assert.ok(sudoku.isValid(PUZZLE) && !sudoku.isValid(board) && !sudoku.isComplete(board));
    assert.equal(sudoku.check(board).kind, "length");
  }
  assert.throws(() => sudoku.isValid(null), TypeError);
});

test("a bad cell never wraps around", () => {
  const cells = [-1, 10, 254, 257, 2 ** 32 + 1, 1.5, NaN, "x", " 1", undefined, true];
  const texts = ["\u0131", "\0", "x"].map((cell) => ".".repeat(80) + cell);
  for (const board of [...cells.map((cell) => [...Array(80).fill(0), cell]), ...texts]) {
    assert.equal(sudoku.isValid(board), false);
    assert.deepEqual([sudoku.check(board).kind, sudoku.check(board).cell], ["malformed", 80]);
    assert.throws(() => sudoku.solve(board), /neither a digit nor empty/);
  }
  assert.throws(() => sudoku.canPlace(PUZZLE, 2 ** 32 + 2, 4), /cell must be/);
  assert.throws(() => sudoku.generate({ seed: -1 }), /seed must be/);
});

test("an argument is honoured, or is a TypeError", () => {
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
  const names = "isValid isComplete check conflicts candidates solve grade hint read toText toRows";
  for (const ask of names.split(" ").map((name) => sudoku[name])) {
    const right = boards.map((board) => ask(board));
    assert.deepEqual([boards.map(ask), Array.from(boards, ask)], [right, right]);
  }
  assert.deepEqual(boards.map(sudoku.countSolutions), [1, 0, 1]);
  assert.equal(new Set(Array.from({ length: 3 }, sudoku.generate)).size, 3);
});

test("a whole number in the place of an index is the manual's exception", () => {
  assert.equal(sudoku.isValid(PUZZLE, 2), true);
  assert.throws(() => Array.from([PUZZLE, PUZZLE], sudoku.countSolutions), /{ limit }/);
});

test("a bad answer is just wrong", () => {
  for (const answer of [null, undefined, NaN, 5, {}, [], numbers(SOLVED).slice(1)]) {
    assert.equal(sudoku.checkAnswer(PUZZLE, answer).kind, "length");
    assert.equal(sudoku.checkAnswer(PUZZLE, answer, {}).kind, "length");
  }
});

test("small boards need rules", () => {
  assert.ok(sudoku.isValid(".".repeat(36), {}) && !sudoku.isValid(Array(36).fill(0)));
  assert.deepEqual(sudoku.validateMany(["1234341221434321", "11".padEnd(16, ".")], {}), [true, false]);
  assert.ok(!sudoku.isValid(".".repeat(64), {}) && !sudoku.isValid(".".repeat(16), { boxWidth: 3 }));
});

test("validateMany reads its rules once", () => {
  let reads = 0;
  const groups = [{ get cells() { return reads++, [0, 30]; } }];
  const twice = "1".padEnd(30, ".") + "1".padEnd(51, ".");
  assert.deepEqual([sudoku.validateMany([PUZZLE, twice, PUZZLE], { groups }), reads], [[true, false, true], 1]);
});

test("play", () => {
  const message = "a digit stands twice in a box";
  assert.deepEqual(sudoku.check(EIGHTS), { kind: "box", message, cell: 20, other: 0 });
  assert.equal(sudoku.checkAnswer(PUZZLE, EIGHTS).kind, "clue-changed");
  assert.equal(sudoku.checkAnswer(PUZZLE, PUZZLE).kind, "unfinished");
  assert.deepEqual(sudoku.conflicts(EIGHTS).slice(0, 2), [["column", "box"], []]);
  assert.deepEqual(sudoku.candidates(PUZZLE)[2], [1, 2, 4]);
  assert.ok(sudoku.canPlace(PUZZLE, 2, 4) && !sudoku.canPlace(PUZZLE, 2, 5));
  assert.ok(sudoku.isComplete(SOLVED) && !sudoku.isComplete(PUZZLE));
});

test("other sizes and rules", () => {
  const groups = [{ cells: [0, 3] }, { cells: [1, 2], sum: 3 }];
  const found = sudoku.conflicts([[1, 2], [2, 1]], { boxWidth: 0, groups });
  assert.deepEqual(found, [["group"], ["group", "sum"], ["group", "sum"], ["group"]]);
  const largest = sudoku.conflicts([128, 128, ...Array(128 * 128 - 2).fill(0)], { boxWidth: 16 });
  assert.deepEqual(largest.flat(), ["row", "box", "row", "box"]);
  assert.throws(() => sudoku.conflicts([0, 0, 0], { boxWidth: 0 }), /side of a grid/);
  assert.throws(() => sudoku.conflicts([0, 0, 0, 3], { boxWidth: 0 }), RangeError);
});

test("solving and generating", () => {
  assert.deepEqual([PUZZLE, EIGHTS].map(sudoku.solve), [SOLVED, null]);
  assert.deepEqual([EIGHTS, PUZZLE, ".".repeat(81)].map((b) => sudoku.countSolutions(b)), [0, 1, 2]);
  assert.equal(new Set(sudoku.solutions(".".repeat(81), 5000)).size, 5000);
  assert.match(sudoku.generate({ seed: 2026, clues: 30 }), /^84\.3\.\.9\.\.2\.\.\.\.8\.\.7/);
  assert.notEqual(sudoku.generate(), sudoku.generate());
});

test("solving and generating with rules", () => {
  const rules = { groups: sudoku.diagonals(12) };
  const puzzle = sudoku.generate({ seed: 1, size: 12, ...rules });
  const solution = sudoku.generate({ seed: 1, size: 12, clues: 144, ...rules });
  assert.deepEqual([sudoku.solve(puzzle, rules), ...sudoku.solutions(puzzle, 1e6, rules)], [solution, solution]);
  assert.deepEqual([sudoku.countSolutions(puzzle, rules), sudoku.checkAnswer(puzzle, solution, rules)], [1, null]);
  assert.equal(new Set(sudoku.solutions(".".repeat(16), 2000, {}).map(String)).size, 288);
  assert.deepEqual(sudoku.solve(PUZZLE, {}), sudoku.toRows(SOLVED));
  for (const one of [[[0]], [0], ["."], [["."]], [[1]]]) assert.deepEqual(sudoku.solve(one, {}), [[1]]);
  assert.deepEqual(sudoku.regions("abba"), [{ cells: [0, 3] }, { cells: [1, 2] }]);

  const gaveUp = (error) => error instanceof sudoku.GaveUpError && /effort above 3$/.test(error.message);
  assert.throws(() => sudoku.solve(Array(256).fill(0), { effort: 3 }), gaveUp);
  assert.throws(() => sudoku.solve(Array(36 ** 2).fill(0), {}), /at most 25/);
  assert.throws(() => sudoku.generate({ size: 3, groups: sudoku.diagonals(3) }), /no grid keeps/);
});

test("reading", () => {
  const [first, second, ...rest] = sudoku.read(`é\r${PUZZLE}\r\n5${`${SOLVED}\n`.repeat(5000)}`);
  assert.deepEqual(first, { board: PUZZLE, line: 2 });
  assert.deepEqual(second, { error: "this board has 82 cells, not 81", line: 3 });
  assert.deepEqual(rest.at(-1), { board: SOLVED, line: 5002 });
  assert.deepEqual(sudoku.read(`%41\n${PUZZLE.replaceAll(".", "·")}`), [{ board: PUZZLE, line: 2 }]);
  for (const [stray, shown] of [["é", "é"], ["😀", "😀"], ["\ud83d", "\ufffd"]]) {
    assert.equal(sudoku.read(PUZZLE.replace(".", stray))[0].error, `\`${shown}\` is not a cell`);
  }
});

test("regions take flat or nested labels", () => {
  for (const labels of [["ab", "ba"], ["north", "south", "south", "north"], Int16Array.of(700, -1, -1, 700), [[0, 1], [1, 0]]]) {
    assert.deepEqual(sudoku.regions(labels), sudoku.regions("abba"));
  }
  for (const labels of [[[1, 2], [1]], ["aab", "abb", "cc"], [1, 2, 3]]) {
    assert.throws(() => sudoku.regions(labels), /a label for each cell/);
  }
});

test("generate starts from a solution, and spends at least the default effort", () => {
  assert.deepEqual(sudoku.generate({ solution: PUZZLE, clues: 81 }), sudoku.toRows(SOLVED));
  assert.throws(() => sudoku.generate({ size: 6, solution: PUZZLE }), /not 6x6/);
  assert.throws(() => sudoku.generate({ solution: "5".repeat(81) }), /has the solution's numbers/);
  assert.deepEqual(sudoku.generate({ seed: 1, size: 16, effort: 1 }), sudoku.generate({ seed: 1, size: 16 }));
  // Eleven cells that must all differ, in a grid of ten numbers.
  const cells = [1, ...Array.from({ length: 10 }, (_, row) => 11 * row)];
  const groups = cells.flatMap((a, index) => cells.slice(0, index).map((b) => ({ cells: [a, b] })));
  groups.push({ cells: [2, 3], sum: 11 });
  assert.throws(() => sudoku.generate({ seed: 1, size: 10, groups, effort: 5 }), /effort above 100000$/);
});

test("the manuals' examples, and the version", () => {
  for (const page of [`${process.env.SOURCE}/docs/javascript.md`, "node_modules/sudoku-validator-wasm/README.md"]) {
    for (const example of readFileSync(page, "utf8").match(/(?<=```js\n)[^`]*/g)) {
      const printed = execFileSync(process.execPath, ["--input-type=module", "-e", example]);
      assert.equal(String(printed), example.match(/(?<=\/\/ ).*\n/g).join(""));
    }
  }
  const { version } = JSON.parse(readFileSync("node_modules/sudoku-validator-wasm/package.json"));
  assert.deepEqual([sudoku.version, version], [process.env.VERSION, process.env.VERSION]);
});
