// The questions of tests/cases.tsv, which every front end answers alike.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import process from "node:process";
import { test } from "node:test";

import * as sudoku from "sudoku-validator-wasm";

function rulesOf(text) {
  if (text === "-") return undefined;
  const [[box, width], ...groups] = text.split(" ").map((rule) => rule.split("="));
  return {
    boxWidth: box === "box" ? Number(width) : undefined,
    groups: groups.map(([cells, sum = 0]) => ({ cells: cells.split(",").map(Number), sum: Number(sum) })),
  };
}

const words = (parts) => parts.filter((part) => part !== null).join(" ");
const verdict = (fault) => (fault ? words([fault.kind, fault.cell, fault.other]) : "ok");
const finding = (it) => (it?.digit ? words([it.cell, it.digit, it.level, it.unit ?? "none"]) : (it?.kind ?? it));

const noted = (cells) => words(cells.map((it, cell) => (it.length ? `${cell}:${it.join("")}` : null))) || "none";

const spelled = (it) => (Array.isArray(it) ? it.flat().join("").replaceAll("0", ".") : it);

/** How many cells of a first row of 1s share the first one's box. */
function defaultBox(size) {
  const shares = (column) =>
    sudoku.conflicts(Object.assign(Array(size * size), { 0: 1, [column]: 1 }), {})[0].includes("box");
  let width = 1;
  while (width < size && (size % width !== 0 || shares(width))) width++;
  return width;
}

const QUESTIONS = {
  valid: (board, _, rules) => sudoku.isValid(board, rules),
  complete: (board, _, rules) => sudoku.isComplete(board, rules),
  check: (board) => verdict(sudoku.check(board)),
  answer: (board, answer, rules) => verdict(sudoku.checkAnswer(board, answer, rules)),
  conflicts: (board, _, rules) =>
    words(sudoku.conflicts(board, rules).map((it, cell) => (it.length ? `${cell}:${it.join("+")}` : null))),
  place: (board, move) => sudoku.canPlace(board, ...move.split(" ").map(Number)),
  candidates: (board, cell) => sudoku.candidates(board)[cell].join(""),
  solve: (board, _, rules) => spelled(sudoku.solve(board, rules)),
  count(board, limits, rules) {
    const [limit, effort] = limits.split(" ").map(Number);
    return String(sudoku.countSolutions(board, { ...rules, limit, effort }));
  },
  generate(board, order, rules) {
    const [seed, clues, ...names] = order.split(" ");
    const [level, ...symmetry] = names;
    const numbers = { seed: Number(seed), clues: Number(clues) };
    if (rules) return spelled(sudoku.generate({ ...numbers, solution: board, symmetry: names, ...rules }));
    return sudoku.generate({ ...numbers, level, symmetry: level && symmetry });
  },
  grade: (board) => finding(sudoku.grade(board)),
  hint: (board) => finding(sudoku.hint(board)),
  reason: (board) => sudoku.hint(board).message,
  steps: (board) => words(sudoku.hint(board).steps.flatMap((it) => [it.kind, noted(it.pattern), "/", noted(it.struck), it.message])),
  mistakes: (puzzle, board) => [sudoku.mistakes(puzzle, board)].map((it) => it.kind ?? words(it))[0],
  read: (text) => words(sudoku.read(text.replaceAll("\\n", "\n")).map((it) => `${it.line}:${it.board ?? it.error}`)),
  boxes: () => words(Array.from({ length: 128 }, (_, index) => defaultBox(index + 1))),
};

test("the shared cases", () => {
  const cases = readFileSync(`${process.env.SOURCE}/tests/cases.tsv`, "utf8").match(/^[^#\r\n].*/gm);
  assert.ok(cases.length > 100);
  for (const line of cases) {
    const [question, board, argument, rules, right] = line.split("\t");
    let answer = "refused";
    try {
      answer = QUESTIONS[question](board, argument, rulesOf(rules));
    } catch (error) {
      if (error instanceof sudoku.GaveUpError) answer = "gave-up";
      else if (!(error instanceof RangeError)) throw error;
    }
    assert.equal({ true: "yes", false: "no" }[answer] ?? (answer || "none"), right, `${line}\ngave ${answer}`);
  }
});
