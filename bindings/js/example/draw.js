// Shows a board, and any help or trouble. Nothing here changes one.
import { conflicts, isComplete } from "../index.js";
import { digits, isPlayed } from "./board.js";
import { mode, status } from "./words.js";

/** @import { Hint, Step } from "../types.d.ts" */
/** @import { Board } from "./board.js" */

/**
 * What is shown beside the board, until the next change.
 * @typedef {object} View
 * @property {string} [note]
 * @property {Hint} [hint] It stays once its cell is filled.
 * @property {Step} [step] The one step of the hint that is drawn, if one was chosen.
 * @property {number[]} [wrong] The cells with wrong digits.
 * @property {{ cause: string, text: string }} [error] It takes the place of the status.
 */

/** @param {string} id */
export const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {object} properties */
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** Where a cell is drawn. @param {number} cell */
function placeOf(cell) {
  const [row, column] = [Math.floor(cell / 9), cell % 9];
  return { row, column, box: 3 * Math.floor(row / 3) + Math.floor(column / 3) };
}

// A phone shows no keyboard of its own for these: the page has a keypad.
export const inputs = Array.from({ length: 81 }, () => make("input", { inputMode: "none", autocomplete: "off" }));
// The steps say in words what these show.
const marks = inputs.map(() => make("div", { className: "marks", ariaHidden: "true" }));
inputs.forEach((input, cell) => element("grid").appendChild(make("div", {})).append(input, marks[cell]));

/** The grid is one stop for the Tab key. @param {number} cell */
export function putCursor(cell) {
  inputs.forEach((input, at) => (input.tabIndex = at === cell ? 0 : -1));
}

/** A screen reader repeats a line whenever it is set. @param {string} id @param {string} text */
function say(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** The candidates that these steps rest on or strike in a cell, each in its own ninth of it. @param {Step[]} steps @param {number} cell */
const candidatesOf = (steps, cell) =>
  /** @type {const} */ (["pattern", "struck"]).flatMap((className) =>
    [...new Set(steps.flatMap((step) => step[className][cell]))].map((digit) => {
      const mark = make("span", { className, textContent: digit });
      mark.style.gridArea = `${Math.ceil(digit / 3)} / ${((digit - 1) % 3) + 1}`;
      return mark;
    }),
  );

/** @param {Board} board @param {View} view */
function drawCells(board, { hint, step, wrong = [] }) {
  const [broken, steps] = [conflicts(digits(board)), step ? [step] : (hint?.steps ?? [])];
  inputs.forEach((input, cell) => {
    const [{ digit, from }, place] = [board[cell], placeOf(cell)];
    const [isHinted, isWrong] = [hint?.cell === cell, wrong.includes(cell)];
    const source = { clue: ", clue", player: "", solver: ", from the solver" }[from];
    const remark = isHinted ? ", hinted" : isWrong ? ", wrong" : "";
    input.value = String(digit || "");
    input.className = from;
    input.readOnly = from === "clue";
    input.ariaLabel = `Row ${place.row + 1}, column ${place.column + 1}${source}${remark}`;
    input.ariaInvalid = String(broken[cell].length > 0 || isWrong);
    input.classList.toggle("hinted", isHinted);
    input.classList.toggle("wrong", isWrong);
    input.classList.toggle("unit", !!hint?.unit && place[hint.unit] === placeOf(hint.cell)[hint.unit]);
    marks[cell].replaceChildren(...(digit ? [] : candidatesOf(steps, cell)));
  });
}

/** @type {Hint | undefined} */
let listedHint;

/** @param {View} view */
function drawSteps({ hint, step: chosen }) {
  const steps = hint?.steps ?? [];
  if (hint !== listedHint) {
    const items = steps.map(() => make("li", {}));
    steps.forEach((step, index) => items[index].append(make("button", { textContent: step.message, value: index })));
    element("steps").replaceChildren(...items);
    listedHint = hint;
  }
  element("steps").querySelectorAll("button").forEach((it, index) => (it.ariaPressed = String(steps[index] === chosen)));
  element("colours").hidden = steps.length < 2;
}

/** @param {Board} board @param {View} view @param {{ canUndo: boolean, canRedo: boolean }} history */
export function draw(board, view, { canUndo, canRedo }) {
  const { note = "", hint, wrong, error } = view;
  drawCells(board, view);
  drawSteps(view);
  document.body.className = error ? "error" : isComplete(digits(board)) ? "solved" : "";
  say("status", error?.cause ?? status(board));
  say("damage", error?.text ?? "");
  say("note", note);
  say("mode", mode(board));
  say("play", isPlayed(board) ? "Edit clues" : "Play it");
  say("hint", wrong ? "Take back" : hint && !board[hint.cell].digit ? "Fill it" : "Hint");
  element("legend").hidden = !hint && !wrong;
  element("skip").hidden = isPlayed(board);
  // A disabled button would drop the keyboard's focus.
  element("undo").ariaDisabled = String(!canUndo);
  element("redo").ariaDisabled = String(!canRedo);
}
