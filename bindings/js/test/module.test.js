// What each function of the installed package returns for good input. input.test.js has the forms
// of input and the errors, and the rules of the game are tested with the core.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import process from "node:process";
import { test } from "node:test";

import * as sudoku from "sudoku-validator-wasm";

import { EIGHTS, PUZZLE, SOLVED } from "./boards.js";

test("validateMany reads its rules once", () => {
  let reads = 0;
  const group = {
    get cells() {
      reads++;
      return [0, 30];
    },
  };
  const twice = "1".padEnd(30, ".") + "1".padEnd(51, ".");
  assert.deepEqual(sudoku.validateMany([PUZZLE, twice, PUZZLE], { groups: [group] }), [true, false, true]);
  assert.equal(reads, 1);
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
  const found = sudoku.conflicts(
    [
      [1, 2],
      [2, 1],
    ],
    { boxWidth: 0, groups },
  );
  assert.deepEqual(found, [["group"], ["group", "sum"], ["group", "sum"], ["group"]]);
  const largest = sudoku.conflicts([128, 128, ...Array(128 * 128 - 2).fill(0)], { boxWidth: 16 });
  assert.deepEqual(largest.flat(), ["row", "box", "row", "box"]);
  assert.throws(() => sudoku.conflicts([0, 0, 0], { boxWidth: 0 }), /side of a grid/);
  assert.throws(() => sudoku.conflicts([0, 0, 0, 3], { boxWidth: 0 }), RangeError);
});

test("solving and generating", () => {
  assert.deepEqual([PUZZLE, EIGHTS].map(sudoku.solve), [SOLVED, null]);
  assert.deepEqual(
    [EIGHTS, PUZZLE, ".".repeat(81)].map((b) => sudoku.countSolutions(b)),
    [0, 1, 2],
  );
  assert.equal(new Set(sudoku.solutions(".".repeat(81), 5000)).size, 5000);
  assert.match(sudoku.generate({ seed: 2026, clues: 30 }), /^84\.3\.\.9\.\.2\.\.\.\.8\.\.7/);
  assert.notEqual(sudoku.generate(), sudoku.generate());
});

test("a limit alone uses the 9x9 solver, which never gives up", () => {
  const empty = ".".repeat(81);
  assert.equal(sudoku.countSolutions(empty, { limit: 200_000 }), 200_000);
  assert.throws(() => sudoku.countSolutions(empty, { limit: 200_000, groups: [] }), sudoku.GaveUpError);
  assert.equal(sudoku.countSolutions(".".repeat(16), { limit: 1000, groups: [] }), 288);
  assert.throws(() => sudoku.countSolutions(".".repeat(16), { limit: 1000 }), /{ limit, boxWidth: 2 }/);
});

test("solving and generating with rules", () => {
  const rules = { groups: sudoku.diagonals(12) };
  const puzzle = sudoku.generate({ seed: 1, size: 12, ...rules });
  const solution = sudoku.generate({ seed: 1, size: 12, clues: 144, ...rules });
  assert.deepEqual(sudoku.solve(puzzle, rules), solution);
  assert.deepEqual(sudoku.solutions(puzzle, 1e6, rules), [solution]);
  assert.equal(sudoku.countSolutions(puzzle, rules), 1);
  assert.equal(sudoku.isSolution(puzzle, solution, rules), true);
  assert.equal(new Set(sudoku.solutions(".".repeat(16), 2000, {}).map(String)).size, 288);
  assert.deepEqual(sudoku.solve(PUZZLE, {}), sudoku.toRows(SOLVED));
  for (const one of [[[0]], [0], ["."], [["."]], [[1]]]) assert.deepEqual(sudoku.solve(one, {}), [[1]]);
  assert.deepEqual(sudoku.regions("abba"), [{ cells: [0, 3] }, { cells: [1, 2] }]);

  const gaveUp = (error) => error instanceof sudoku.GaveUpError && /effort above 3$/.test(error.message);
  assert.throws(() => sudoku.solve(Array(256).fill(0), { effort: 3 }), gaveUp);
  assert.throws(() => sudoku.solve(Array(36 ** 2).fill(0), {}), /at most 25/);
  const pairs = (count) => ({ groups: Array(count).fill({ cells: [0, 1] }) });
  assert.equal(sudoku.countSolutions(PUZZLE, pairs(16384 / 4)), 1);
  assert.throws(() => sudoku.countSolutions(PUZZLE, pairs(16384 / 4 + 1)), /at most 16384 numbers/);
  assert.throws(() => sudoku.generate({ size: 3, groups: sudoku.diagonals(3) }), /no grid keeps/);
});

test("reading", () => {
  const [first, second, ...rest] = sudoku.read(`é\r${PUZZLE}\r\n5${`${SOLVED}\n`.repeat(5000)}`);
  assert.deepEqual(first, { board: PUZZLE, line: 2 });
  assert.deepEqual(second, { error: "this board has 82 cells, not 81", line: 3 });
  assert.deepEqual(rest.at(-1), { board: SOLVED, line: 5002 });
  assert.deepEqual(sudoku.read(`%41\n${PUZZLE.replaceAll(".", "·")}`), [{ board: PUZZLE, line: 2 }]);
  for (const [stray, shown] of [
    ["é", "é"],
    ["😀", "😀"],
    ["\ud83d", "\ufffd"],
  ]) {
    assert.equal(sudoku.read(PUZZLE.replace(".", stray))[0].error, `\`${shown}\` is not a cell`);
  }
});

test("regions take flat or nested labels", () => {
  const flat = ["abba\n", " aa ", ["north", "south", "south", "north"], Int16Array.of(700, -1, -1, 700)];
  const rows = [
    ["ab", "ba"],
    ["ab\r", "ba\r"],
    ["🟥🟦", "🟦🟥"],
    [
      [0, 1],
      [1, 0],
    ],
  ];
  for (const labels of [...flat, ...rows]) {
    assert.deepEqual(sudoku.regions(labels), sudoku.regions("abba"));
  }
  for (const labels of [[[1, 2], [1]], ["aab", "abb", "cc"], [1, 2, 3], "ab ba", ""]) {
    assert.throws(() => sudoku.regions(labels), /a label for each cell/);
  }
});

test("generate starts from a solution, and spends at least the default effort", () => {
  assert.deepEqual(sudoku.generate({ solution: PUZZLE, clues: 81 }), sudoku.toRows(SOLVED));
  assert.throws(() => sudoku.generate({ size: 6, solution: PUZZLE }), /not 6x6/);
  assert.throws(() => sudoku.generate({ solution: "5".repeat(81) }), /has the solution's numbers/);
  assert.deepEqual(sudoku.generate({ seed: 1, size: 16, effort: 1 }), sudoku.generate({ seed: 1, size: 16 }));
  // These eleven cells must all differ in a grid of ten numbers, which a search cannot soon disprove.
  const cells = [1, ...Array.from({ length: 10 }, (_, row) => 11 * row)];
  const groups = cells.flatMap((a, index) => cells.slice(0, index).map((b) => ({ cells: [a, b] })));
  groups.push({ cells: [2, 3], sum: 11 });
  assert.throws(() => sudoku.generate({ seed: 1, size: 10, groups, effort: 5 }), /effort above 100000$/);
});

test("the manuals' examples, and the version", () => {
  // The comments in a sample are what it must print.
  for (const page of [`${process.env.SOURCE}/docs/javascript.md`, "node_modules/sudoku-validator-wasm/README.md"]) {
    for (const example of readFileSync(page, "utf8").match(/(?<=```js\n)[^`]*/g)) {
      const printed = execFileSync(process.execPath, ["--input-type=module", "-e", example]);
      assert.equal(String(printed), example.match(/(?<=\/\/ ).*\n/g).join(""));
    }
  }
  const { version } = JSON.parse(readFileSync("node_modules/sudoku-validator-wasm/package.json"));
  assert.deepEqual([sudoku.version, version], [process.env.VERSION, process.env.VERSION]);
});
