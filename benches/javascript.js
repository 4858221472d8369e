// Times the JavaScript package on every shape of board, against a hand-written loop.
// Each shape is timed in a process of its own. A real program keeps its boards in one shape, and the
// engine optimises a function less well once it has seen several.
import { execFileSync } from "node:child_process";
import process from "node:process";

import { Bench } from "tinybench";

import { conflicts, generate, isValid, toNumbers, toRows, validateMany } from "../bindings/js/index.js";

/** @type {Record<string, (text: string) => any>} */
const SHAPES = {
  "a string": (text) => text,
  "nine arrays of numbers": toRows,
  "nine arrays of strings": (text) => toRows(text).map((row) => row.map((number) => String(number || "."))),
  "a flat array": toNumbers,
  "a Uint8Array": (text) => Uint8Array.from(toNumbers(text)),
};

/**
 * The validator that a program would otherwise write for itself.
 * @param {(number | string)[][]} board
 */
function bitmaskLoop(board) {
  const rows = Array(9).fill(0);
  const columns = Array(9).fill(0);
  const boxes = Array(9).fill(0);
  for (let row = 0; row < 9; row++) {
    for (let column = 0; column < 9; column++) {
      const cell = board[row][column];
      if (cell === 0 || cell === ".") continue;
      const bit = 1 << Number(cell);
      const box = 3 * Math.floor(row / 3) + Math.floor(column / 3);
      if ((rows[row] | columns[column] | boxes[box]) & bit) return false;
      rows[row] |= bit;
      columns[column] |= bit;
      boxes[box] |= bit;
    }
  }
  return true;
}

/**
 * Times one shape of board, and prints its row of the table.
 * @param {string} shape
 * @param {number} clues
 */
function measure(shape, clues) {
  const texts = Array.from({ length: 1000 }, (_, seed) => /** @type {string} */ (generate({ seed, clues })));
  const boards = texts.map(SHAPES[shape]);
  const rows = shape.startsWith("nine") ? boards : texts.map(toRows);
  const bench = new Bench({ time: 400, throws: true })
    .add("loop", () => rows.every(bitmaskLoop))
    .add("isValid", () => boards.every((board) => isValid(board)))
    .add("validateMany", () => validateMany(boards))
    .add("conflicts", () => boards.every((board) => conflicts(board)));
  // A latency is in milliseconds for 1,000 boards, so 1,000 times it is in nanoseconds for one board.
  const times = bench.runSync().map(({ result }) => ("latency" in result ? 1000 * result.latency.p50 : NaN));
  const [loop, ...ours] = times;
  const cells = ours.map((time) => `${time.toFixed(0)} (${(time / loop).toFixed(2)})`);
  console.log(`| ${shape}, ${clues} clues | ${loop.toFixed(0)} | ${cells.join(" | ")} |`);
}

const [, script, shape, clues] = process.argv;
if (shape) {
  measure(shape, Number(clues));
} else {
  console.log("| ns (ratio) | bitmask loop | `isValid` | `validateMany` | `conflicts` |");
  for (const shape of Object.keys(SHAPES)) {
    for (const clues of ["30", "81"]) execFileSync(process.execPath, [script, shape, clues], { stdio: "inherit" });
  }
}
