// Shows a board, and any help or trouble. Nothing here changes one.
import { conflicts, isComplete } from "../index.js";
import { digits, isPlayed, withoutSolver } from "./board.js";
import { canMove } from "./history.js";
import { status } from "./words.js";

/** @import { Hint, Step } from "../types.d.ts" */
/** @import { Board } from "./board.js" */

/**
 * What is shown beside the board, until the next change.
 * @typedef {object} View
 * @property {string} [note]
 * @property {Hint} [hint] It stays once its cell is filled.
 * @property {Step} [step] The one that was pressed.
 * @property {number[]} [wrong] The cells with wrong digits.
 * @property {{ cause: string, text: string }} [error] It takes the place of the status.
 */

/** @param {string} id */
export const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {object} properties */
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

const CELLS = [...Array(81).keys()];
const UNITS = ["row", "column", "box"];
/** @type {Record<string, number>[]} */
const PLACES = CELLS.map((cell) => {
  const [row, column] = [Math.floor(cell / 9), cell % 9];
  return { row, column, box: 3 * Math.floor(row / 3) + Math.floor(column / 3) };
});
/** The cells in a unit of this one. @param {string} unit @param {number} cell */
const around = (unit, cell) => CELLS.filter((other) => PLACES[other][unit] === PLACES[cell][unit]);

// A phone shows no keyboard of its own for these: the page has a keypad.
export const inputs = CELLS.map(() => make("input", { inputMode: "none", autocomplete: "off" }));
// The steps say in words what these show.
const marks = CELLS.map(() => make("div", { className: "marks", ariaHidden: "true" }));
for (const cell of CELLS) element("grid").appendChild(make("div", {})).append(inputs[cell], marks[cell]);

/** A screen reader repeats a line whenever it is set. @param {string} id @param {string} text */
function say(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** @param {Board} board @param {View} view */
function drawCells(board, { hint, wrong = [] }) {
  const broken = conflicts(digits(board));
  inputs.forEach((input, cell) => {
    const [{ digit, from }, { row, column }] = [board[cell], PLACES[cell]];
    const source = { clue: ", clue", player: "", solver: ", from the solver" }[from];
    const remark = hint?.cell === cell ? "hinted" : wrong.includes(cell) ? "wrong" : "";
    input.value = String(digit || "");
    input.className = `${from} ${remark}`;
    input.readOnly = from === "clue";
    input.ariaLabel = `Row ${row + 1}, column ${column + 1}${source}${remark && `, ${remark}`}`;
    input.ariaInvalid = String(broken[cell].length > 0 || remark === "wrong");
    marks[cell].replaceChildren();
  });
}

/** One step and all that is struck so far, or else the whole proof. @param {number[]} board @param {Hint} hint @param {Step} [chosen] */
function drawHint(board, { steps, cell, digit, unit }, chosen) {
  const step = chosen ?? steps[steps.length - 1];
  for (const each of steps.slice(0, steps.indexOf(step) + 1)) {
    drawMarks(each.struck, "struck");
    if (!chosen || each === chosen) drawMarks(each.pattern, "pattern");
  }
  const own = CELLS.filter((it) => step.pattern[it].length > 0);
  const isSingle = step.kind.endsWith("single");
  const units = (isSingle && unit ? [unit] : UNITS).map((it) => around(it, own[0]));
  const lines = own.flatMap((it) => [around("row", it), around("column", it)]);
  const shaded = (step.kind === "fish" ? lines : units.filter((cells) => own.every((it) => cells.includes(it)))).flat();
  for (const it of shaded) inputs[it].classList.add("unit");
  // What keeps the digit out of its unit's other cells, or other digits out of its cell.
  const blocked = unit ? shaded.filter((it) => !board[it] && it !== cell) : own;
  for (const it of blocked.flatMap((from) => UNITS.flatMap((name) => around(name, from)))) {
    if (isSingle && it !== cell && (unit ? board[it] === digit : board[it])) inputs[it].classList.add("blocker");
  }
}

/** Each digit has its own ninth of an empty cell. @param {number[][]} candidates @param {string} className */
function drawMarks(candidates, className) {
  for (const cell of CELLS.filter((it) => !inputs[it].value)) {
    for (const digit of candidates[cell]) {
      const style = `grid-area: ${Math.ceil(digit / 3)} / ${((digit - 1) % 3) + 1}`;
      marks[cell].append(make("span", { className, textContent: digit, style }));
    }
  }
}

/** @type {Hint | undefined} */
let listedHint;

/** @param {View} view */
function drawSteps({ hint, step: chosen }) {
  const steps = hint?.steps ?? [];
  if (hint !== listedHint) {
    element("steps").replaceChildren(...steps.map(() => make("li", {})));
    steps.forEach((step, value) => element("steps").children[value].append(make("button", { textContent: step.message, value })));
    listedHint = hint;
  }
  element("steps").querySelectorAll("button").forEach((it, index) => (it.ariaPressed = String(steps[index] === chosen)));
}

/** @param {Board} board @param {View} view */
export function draw(board, view) {
  const { note = "", hint, wrong, error } = view;
  drawCells(board, view);
  if (hint) drawHint(digits(board), hint, view.step);
  drawSteps(view);
  document.body.className = error ? "error" : isComplete(digits(withoutSolver(board))) ? "solved" : "";
  say("status", error?.cause ?? status(board));
  say("damage", error?.text ?? "");
  say("note", note);
  say("mode", isPlayed(board) ? "Playing. The clues are fixed." : "Copying a puzzle. The cursor moves on as you type.");
  say("play", isPlayed(board) ? "Edit clues" : "Play it");
  say("hint", wrong ? "Take back" : hint && !board[hint.cell].digit ? "Fill it" : "Hint");
  element("skip").hidden = isPlayed(board);
  // A disabled button would drop the keyboard's focus.
  element("undo").ariaDisabled = String(!canMove(-1));
  element("redo").ariaDisabled = String(!canMove(1));
}
