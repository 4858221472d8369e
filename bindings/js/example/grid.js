// Draws the 81 cells: their digits, the cursor, and the picture of a hint.
import { conflicts } from "../index.js";
import { digits } from "./board.js";
import { element, make } from "./dom.js";

/** @import { Hint, Step } from "../types.d.ts" */
/** @import { Board } from "./board.js" */
/** @import { View } from "./draw.js" */

const CELLS = [...Array(81).keys()];
/**
 * For each cell, the numbers of its three units, counted from 1 as in a hint's text.
 * @type {Record<string, number>[]}
 */
const UNITS = CELLS.map((cell) => {
  const row = Math.floor(cell / 9);
  const column = cell % 9;
  return { row: row + 1, column: column + 1, box: 3 * Math.floor(row / 3) + Math.floor(column / 3) + 1 };
});

/**
 * Returns the cells of a cell's row, column and box.
 * @param {number} cell
 */
const cellsAround = (cell) =>
  CELLS.filter((other) => Object.entries(UNITS[cell]).some(([kind, number]) => UNITS[other][kind] === number));

// The page has a keypad, so `inputMode` keeps a phone's own keyboard away.
export const inputs = CELLS.map(() => make("input", { inputMode: "none", autocomplete: "off" }));
// Screen readers skip the marks, because a hint's steps say the same in words.
const marks = CELLS.map(() => make("div", { className: "marks", ariaHidden: "true" }));
element("grid").append(...CELLS.map((cell) => make("div", {}, inputs[cell], marks[cell])));

/**
 * @param {Board} board
 * @param {number} selected
 * @param {View} view
 */
export function drawGrid(board, selected, { hint, step, wrong = [] }) {
  const broken = conflicts(digits(board));
  inputs.forEach((input, cell) => {
    const { digit, from } = board[cell];
    const source = { clue: ", clue", player: "", solver: ", from the solver" }[from];
    const remark = hint?.cell === cell ? "hinted" : wrong.includes(cell) ? "wrong" : "";
    input.value = String(digit || "");
    input.className = `${from} ${remark}`;
    input.readOnly = from === "clue";
    // The whole grid is one stop for the Tab key.
    input.tabIndex = cell === selected ? 0 : -1;
    input.ariaLabel = `Row ${UNITS[cell].row}, column ${UNITS[cell].column}${source}${remark && `, ${remark}`}`;
    input.ariaInvalid = String(broken[cell].length > 0 || remark === "wrong");
    marks[cell].replaceChildren();
  });
  if (hint) drawHint(digits(board), hint, step);
}

/**
 * Draws the chosen step, with every candidate that has been struck up to it. If no step is chosen,
 * it draws the marks of all steps and shades the last.
 * @param {number[]} board
 * @param {Hint} hint
 * @param {Step} [chosen]
 */
function drawHint(board, { steps, cell, digit, unit }, chosen) {
  const step = chosen ?? steps[steps.length - 1];
  for (const earlier of steps.slice(0, steps.indexOf(step) + 1)) {
    drawMarks(earlier.struck, "struck");
    if (!chosen || earlier === chosen) drawMarks(earlier.pattern, "pattern");
  }
  const shaded = step.kind === "naked-single" ? cellsAround(cell) : cellsOfNamedUnits(step.message);
  for (const other of shaded) inputs[other].classList.add("unit");

  // A hidden single rests on the digits that keep its digit out of the unit's other empty cells.
  // A naked single rests on all the digits around its cell.
  if (!step.kind.endsWith("single")) return;
  const blockers = unit
    ? shaded
        .filter((other) => !board[other] && other !== cell)
        .flatMap(cellsAround)
        .filter((other) => board[other] === digit)
    : shaded.filter((other) => board[other]);
  for (const other of blockers) inputs[other].classList.toggle("blocker", other !== cell);
}

/**
 * Returns the cells of the units that a step's text names, as in "box 2" or "rows 2, 5 and 9".
 * A pair can lie in both a row and a box, and only the text says which of them the step uses.
 * @param {string} message
 */
function cellsOfNamedUnits(message) {
  const named = [...message.matchAll(/\b(row|column|box)s? (\d(?:(?:,| and) \d)*)/g)];
  return CELLS.filter((cell) => named.some(([, kind, numbers]) => numbers.includes(String(UNITS[cell][kind]))));
}

/**
 * Draws each candidate in its own ninth of an empty cell.
 * @param {number[][]} candidates
 * @param {string} className
 */
function drawMarks(candidates, className) {
  for (const cell of CELLS.filter((cell) => !inputs[cell].value)) {
    for (const digit of candidates[cell]) {
      const style = `grid-area: ${Math.ceil(digit / 3)} / ${((digit - 1) % 3) + 1}`;
      marks[cell].append(make("span", { className, style }, String(digit)));
    }
  }
}
