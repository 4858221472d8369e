// Turns what the user does into changes of the board.
import { hint as findHint, read } from "../index.js";
import { EMPTY, digits, filled, fromAddress, newPuzzle, solved, toAddress, withDigit } from "./board.js";
import { draw, element, inputs, putCursor } from "./draw.js";
import { canMove, change, current, move } from "./history.js";
import { sentence } from "./words.js";

/** @import { Hint, Level } from "../types.d.ts" */
/** @import { Board } from "./board.js" */

/** @type {Record<string, number>} */
const ARROWS = { ArrowUp: -9, ArrowDown: 9, ArrowLeft: -1, ArrowRight: 1 };

/** The one that is shown, and not yet filled in. @type {Hint | undefined} */
let hint;

/** @param {string} [note] @param {Hint} [newHint] */
function show(note, newHint) {
  hint = newHint;
  draw({ board: current(), hint, note, canUndo: canMove(-1), canRedo: canMove(1) });
  const address = toAddress(current());
  if (location.hash.slice(1) !== address) history.replaceState(null, "", `#${address}`);
}

/** Text that is left in the paste box must not replace this board later. @param {Board} board @param {string} [note] */
function commit(board, note) {
  element("paste").value = "";
  change(board);
  show(note);
}

/** @param {-1 | 1} step */
function undoOrRedo(step) {
  move(step);
  commit(current());
}

/** @param {string} text */
function load(text) {
  const found = read(text);
  const [board, damage] = [found.find((it) => it.board)?.board, found.find((it) => it.error)];
  if (damage) return show(`Line ${damage.line}: ${damage.error}.`);
  if (!board) return show("No board was found in that text.");
  change(filled(EMPTY, board, "player"));
  show(found.length > 1 ? `The first of ${found.length} boards is shown.` : "");
}

function loadAddress() {
  try {
    commit(location.hash ? fromAddress(location.hash.slice(1)) : current());
  } catch (error) {
    show(`This link is damaged: ${/** @type {Error} */ (error).message}.`);
  }
}

/** A digit fills the cell, and a mark for empty empties it. Both move on. @param {number} cell @param {string} key */
function type(cell, key) {
  if (!/^[0-9. ]$/.test(key)) return;
  commit(withDigit(current(), cell, Number(key) || 0));
  inputs[Math.min(cell + 1, 80)].focus();
}

/** In an empty cell, Backspace takes back what was typed before it. @param {number} cell @param {boolean} goesBack */
function erase(cell, goesBack) {
  const target = goesBack && !current()[cell].digit ? Math.max(cell - 1, 0) : cell;
  commit(withDigit(current(), target, 0));
  inputs[target].focus();
}

inputs.forEach((input, cell) => {
  input.onfocus = () => putCursor(cell);
  input.onkeydown = (event) => {
    const { key } = event;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (key in ARROWS) inputs[(cell + ARROWS[key] + 81) % 81].focus();
    else if (key === "Backspace" || key === "Delete") erase(cell, key === "Backspace");
    else if (key.length === 1) type(cell, key);
    else return;
    event.preventDefault();
  };
  // A phone's keyboard names no key: it only changes the text.
  input.oninput = (event) => {
    const { data, inputType } = /** @type {InputEvent} */ (event);
    input.value = String(current()[cell].digit || "");
    if (inputType?.startsWith("delete")) erase(cell, false);
    else type(cell, data?.at(-1) ?? "");
  };
});

document.onpaste = (event) => {
  if (event.target === element("paste")) return;
  event.preventDefault();
  const [text, cell] = [event.clipboardData?.getData("text") ?? "", inputs.findIndex((it) => it === event.target)];
  element("paste").value = "";
  if (text.length === 1 && cell >= 0) type(cell, text);
  else load(text);
};

document.onkeydown = (event) => {
  const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  if ((key !== "z" && key !== "y") || event.target === element("paste")) return;
  event.preventDefault();
  undoOrRedo(key === "y" || event.shiftKey ? 1 : -1);
};

element("hint").onclick = () => {
  if (hint) return commit(withDigit(current(), hint.cell, hint.digit));
  const found = findHint(digits(current()));
  if (found && "digit" in found) show(sentence(found.message), found);
  else show(`There is no hint: ${found?.message ?? "the board is complete"}.`);
};
element("solve").onclick = () => {
  const board = solved(current());
  commit(board, board === current() ? "It cannot be solved." : "");
};
element("undo").onclick = () => undoOrRedo(-1);
element("redo").onclick = () => undoOrRedo(1);
element("new").onclick = () => commit(newPuzzle(/** @type {Level} */ (element("level").value)));
element("clear").onclick = () => commit(EMPTY);
element("paste").oninput = () => (element("paste").value.trim() ? load(element("paste").value) : show());
window.onhashchange = loadAddress;

element("controls").disabled = false;
loadAddress();
putCursor(0);
inputs[0].focus();
