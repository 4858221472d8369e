// Runs tests/cases.tsv, which every front end must answer alike. That file explains its format.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import process from "node:process";
import { test } from "node:test";

import * as sudoku from "sudoku-validator-wasm";

function parseGroup(text) {
  const [cells, sum = 0] = text.split("=");
  return { cells: cells.split(",").map(Number), sum: Number(sum) };
}

function parseRules(text) {
  if (text === "-") return undefined;
  const [box, ...groups] = text.split(" ");
  const [kind, width] = box.split("=");
  return { boxWidth: kind === "box" ? Number(width) : undefined, groups: groups.map(parseGroup) };
}

/** Parses the board or the argument of a row that is marked `bindings`. */
function parseValue(text) {
  if (/^(["[]|null$)/.test(text)) return JSON.parse(text);
  if (text.startsWith("int:")) return BigInt(text.slice("int:".length));
  if (text.startsWith("float:")) return Number(text.slice("float:".length));
  return text;
}

// The next functions write results in the file's notation.

const words = (parts) => parts.filter((part) => part !== null).join(" ") || "none";
const yesOrNo = (verdict) => ({ true: "yes", false: "no" })[verdict];
const showFault = (fault) => (fault === null ? "ok" : words([fault.kind, fault.cell, fault.other]));

/** Writes `cell:items` for each cell whose list is not empty. */
const showCells = (lists, separator) =>
  words(lists.map((list, cell) => (list.length > 0 ? `${cell}:${list.join(separator)}` : null)));

const showStep = (step) =>
  words([step.kind, showCells(step.pattern, ""), "/", showCells(step.struck, ""), step.message]);

function showBoard(board) {
  if (board === null) return "none";
  return Array.isArray(board) ? board.flat().join("").replaceAll("0", ".") : board;
}

/** Finds the default width of a box, which is the first width whose next cell is outside cell 0's box. */
function defaultBoxWidth(size) {
  const isInFirstBox = (column) => {
    const cells = Array(size * size);
    cells[0] = 1;
    cells[column] = 1;
    return sudoku.conflicts(cells, {})[0].includes("box");
  };
  let width = 1;
  while (width < size && (size % width !== 0 || isInFirstBox(width))) width++;
  return width;
}

/** Each question takes the board, the argument and the rules. */
const QUESTIONS = {
  valid: (board, _, rules) => yesOrNo(sudoku.isValid(board, rules)),
  complete: (board, _, rules) => yesOrNo(sudoku.isComplete(board, rules)),
  check: (board) => showFault(sudoku.check(board)),
  answer: (puzzle, answer, rules) => showFault(sudoku.checkAnswer(puzzle, answer, rules)),
  solution: (puzzle, answer, rules) => yesOrNo(sudoku.isSolution(puzzle, answer, rules)),
  conflicts: (board, _, rules) => showCells(sudoku.conflicts(board, rules), "+"),
  place: (board, move) => yesOrNo(sudoku.canPlace(board, ...move.split(" ").map(Number))),
  candidates: (board, cell) => sudoku.candidates(board)[cell].join(""),
  solve: (board, _, rules) => showBoard(sudoku.solve(board, rules)),
  count(board, argument, rules) {
    const [limit, effort] = argument.split(" ").map(Number);
    return String(sudoku.countSolutions(board, { ...rules, limit, effort }));
  },
  generate(board, argument, rules) {
    const [seed, clues, ...names] = argument.split(" ");
    const options = { seed: Number(seed), clues: Number(clues) };
    if (rules) return showBoard(sudoku.generate({ ...options, ...rules, solution: board, symmetry: names }));
    if (names.length === 0) return sudoku.generate(options);
    return sudoku.generate({ ...options, level: names[0], symmetry: names.slice(1) });
  },
  grade(board) {
    const level = sudoku.grade(board);
    return level.kind ?? level;
  },
  hint(board) {
    const hint = sudoku.hint(board);
    if (hint === null) return "none";
    return hint.kind ?? words([hint.cell, hint.digit, hint.level, hint.unit ?? "none"]);
  },
  reason: (board) => sudoku.hint(board).message,
  steps: (board) => words(sudoku.hint(board).steps.map(showStep)),
  mistakes(puzzle, board) {
    const cells = sudoku.mistakes(puzzle, board);
    return cells.kind ?? words(cells);
  },
  read(text) {
    const items = sudoku.read(text.replaceAll("\\n", "\n"));
    return words(items.map((item) => `${item.line}:${item.board ?? item.error}`));
  },
  boxes: () => words(Array.from({ length: 128 }, (_, index) => defaultBoxWidth(index + 1))),
  "valid-many": (boards, _, rules) => words(sudoku.validateMany(boards, rules).map(yesOrNo)),
  // The package has no bulk call for these two, so each board gets the single question.
  "solution-many": (puzzles, answers, rules) =>
    words(puzzles.map((puzzle, index) => QUESTIONS.solution(puzzle, answers[index], rules))),
  "solve-many": (boards, _, rules) => words(boards.map((board) => QUESTIONS.solve(board, _, rules))),
};

/** Returns the result of a call, or the file's word for the error that it throws. */
function outcome(call) {
  try {
    return call();
  } catch (error) {
    if (error instanceof sudoku.GaveUpError) return "gave-up";
    if (error instanceof RangeError) return "refused";
    if (error instanceof TypeError) return "wrong-type";
    throw error;
  }
}

test("the shared cases", () => {
  const lines = readFileSync(`${process.env.SOURCE}/tests/cases.tsv`, "utf8").match(/^[^#\r\n].*/gm);
  assert.ok(lines.length > 100);
  for (const line of lines) {
    const [question, board, argument, rules, right, mark] = line.split("\t");
    assert.ok(question in QUESTIONS, `${question} is not a known question`);
    const parse = mark === "bindings" ? parseValue : String;
    const answer = outcome(() => QUESTIONS[question](parse(board), parse(argument), parseRules(rules)));
    assert.equal(answer, right, `${line}\ngave ${answer}`);
  }
});
