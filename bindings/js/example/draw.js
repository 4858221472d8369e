// Shows a board. Nothing here changes one.
import { conflicts } from "../index.js";
import { digits } from "./board.js";
import { status } from "./words.js";

/** @import { Hint } from "../types.d.ts" */
/** @import { Board } from "./board.js" */

/** @param {string} id */
export const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** Where a cell is drawn. @param {number} cell */
function placeOf(cell) {
  const [row, column] = [Math.floor(cell / 9), cell % 9];
  return { row, column, box: 3 * Math.floor(row / 3) + Math.floor(column / 3) };
}

export const inputs = Array.from({ length: 81 }, () => {
  const input = Object.assign(document.createElement("input"), {
    inputMode: "numeric",
    autocomplete: "off",
    tabIndex: -1,
  });
  return element("grid").appendChild(input);
});

/** The grid is one stop for the Tab key. @param {number} cell */
export function putCursor(cell) {
  inputs.forEach((input, at) => (input.tabIndex = at === cell ? 0 : -1));
}

/** A screen reader repeats a line whenever it is set. @param {string} id @param {string} text */
function say(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** @param {{ board: Board, hint?: Hint, note?: string, canUndo: boolean, canRedo: boolean }} state */
export function draw({ board, hint, note = "", canUndo, canRedo }) {
  const broken = conflicts(digits(board));
  inputs.forEach((input, cell) => {
    const [{ digit, from }, place] = [board[cell], placeOf(cell)];
    const isHinted = hint?.cell === cell;
    const source = { clue: ", clue", player: "", solver: ", from the solver" }[from];
    input.value = String(digit || "");
    input.className = from;
    input.readOnly = from === "clue";
    input.ariaLabel = `Row ${place.row + 1}, column ${place.column + 1}${source}${isHinted ? ", hinted" : ""}`;
    input.ariaInvalid = String(broken[cell].length > 0);
    input.classList.toggle("hinted", isHinted);
    input.classList.toggle("unit", !!hint?.unit && place[hint.unit] === placeOf(hint.cell)[hint.unit]);
  });
  say("status", status(board));
  say("note", note);
  say("hint", hint ? "Fill it" : "Hint");
  // A disabled button would drop the keyboard's focus.
  element("undo").ariaDisabled = String(!canUndo);
  element("redo").ariaDisabled = String(!canRedo);
}
