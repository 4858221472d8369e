// Turns what the user does into changes of the board.
import { grade, hint, mistakes, read } from "../index.js";
import { EMPTY, digits, filled, fromAddress, isPlayed, newPuzzle, puzzleOf } from "./board.js";
import { restarted, solved, toAddress, withDigit, withoutSolver } from "./board.js";
import { draw, element, inputs, putCursor } from "./draw.js";
import { canMove, change, current, move } from "./history.js";
import { wrongDigits } from "./words.js";

/** @import { Level } from "../types.d.ts" */
/** @import { Board } from "./board.js" */
/** @import { View } from "./draw.js" */

/** @type {Record<string, number>} */
const ARROWS = { ArrowUp: -9, ArrowDown: 9, ArrowLeft: -1, ArrowRight: 1 };
const LINK = /#((?:clue|player|solver)=[^\s"'<>)]*?)[.,]?(?:[\s"'<>)]|$)/;

/** @type {View} */
let view = {};
let cursor = 0;
/** While copying, the cell that the cursor has just moved on from. @type {number | undefined} */
let justTyped;

/** @param {View} [newView] */
function show(newView = {}) {
  view = newView;
  draw(current(), view, { canUndo: canMove(-1), canRedo: canMove(1) });
  const address = toAddress(current());
  if (location.hash.slice(1) !== address) history.replaceState(null, "", `#${address}`);
}

/** Text that is left in the paste box must not replace this board later. @param {Board} board @param {View} [newView] */
function commit(board, newView) {
  element("paste").value = "";
  justTyped = undefined;
  change(board);
  show(newView);
}

/** @param {number} cell */
function goTo(cell) {
  [cursor, justTyped] = [cell, undefined];
  putCursor(cell);
  inputs[cell].focus();
}

/** Shows a new board, with the cursor in its first empty cell. @param {Board} board */
function start(board) {
  commit(board);
  goTo(Math.max(digits(board).indexOf(0), 0));
}

/** @param {-1 | 1} step */
function undoOrRedo(step) {
  move(step);
  commit(current());
}

/** @param {string} address */
function loadAddress(address) {
  try {
    commit(fromAddress(address));
  } catch (error) {
    show({ error: { cause: `This link is damaged: ${/** @type {Error} */ (error).message}.`, text: address } });
  }
}

/** @param {string} text */
function loadText(text) {
  const link = text.match(LINK);
  if (link) return loadAddress(link[1]);
  const found = read(text);
  const [board, damage] = [found.find((it) => it.board)?.board, found.find((it) => it.error)];
  if (damage) {
    const line = text.split(/\r\n?|\n/)[damage.line - 1];
    show({ error: { cause: `Line ${damage.line}: ${damage.error}.`, text: line } });
  } else if (board) {
    commit(filled(EMPTY, board, "player"), { note: found.length > 1 ? `The first of ${found.length} boards is shown.` : "" });
  } else {
    show({ error: { cause: "No board was found in that text.", text } });
  }
}

/** A digit fills the cell, and a mark for empty empties it. While copying, both move on. @param {string} key */
function type(key) {
  const [cell, isPastEnd] = [cursor, justTyped === 80];
  if (!/^[0-9. ]$/.test(key) || isPastEnd) return;
  commit(withDigit(current(), cell, Number(key) || 0));
  goTo(isPlayed(current()) ? cell : Math.min(cell + 1, 80));
  if (!isPlayed(current())) justTyped = cell;
}

/** While copying, Backspace takes back what was typed before the cursor. @param {boolean} isBackspace */
function erase(isBackspace) {
  const goesBack = isBackspace && !isPlayed(current());
  const cell = goesBack ? (justTyped ?? (current()[cursor].digit ? cursor : Math.max(cursor - 1, 0))) : cursor;
  commit(withDigit(current(), cell, 0));
  goTo(cell);
}

/** Fixes the copied digits as clues, or says why they are no puzzle. */
function play() {
  const level = grade(puzzleOf(current()));
  if (typeof level === "string") start(restarted(current(), "clue"));
  else show({ note: `This is no puzzle yet: ${level.message}.` });
}

/** Wrong digits come first. A second press acts on what the first one showed. */
function help() {
  if (view.wrong) return commit(view.wrong.reduce((board, cell) => withDigit(board, cell, 0), current()));
  if (view.hint && !current()[view.hint.cell].digit) {
    return commit(withDigit(current(), view.hint.cell, view.hint.digit), view);
  }
  if (!isPlayed(current())) play();
  if (!isPlayed(current())) return;
  const wrong = mistakes(puzzleOf(current()), digits(withoutSolver(current())));
  if (Array.isArray(wrong) && wrong.length > 0) return show({ wrong, note: wrongDigits(current(), wrong) });
  const found = hint(digits(current()));
  if (found && "digit" in found) show({ hint: found });
  else show({ note: `There is no hint: ${found?.message ?? "the board is complete"}.` });
}

inputs.forEach((input, cell) => {
  input.onfocus = () => cell === cursor || goTo(cell);
  input.onclick = () => goTo(cell);
  // An input method names no key: it only changes the text.
  input.oninput = (event) => {
    const { data, inputType } = /** @type {InputEvent} */ (event);
    input.value = String(current()[cell].digit || "");
    if (inputType?.startsWith("delete")) erase(false);
    else type(data?.at(-1) ?? "");
  };
});

// Digits go to the grid wherever the focus is, but for the paste box.
document.onkeydown = (event) => {
  const { key, target } = event;
  const isInGrid = inputs.some((input) => input === target);
  if (target === element("paste") || event.altKey) return;
  if (event.ctrlKey || event.metaKey) {
    if (!/^[yz]$/i.test(key)) return;
    undoOrRedo(/y/i.test(key) || event.shiftKey ? 1 : -1);
  } else if (key === "Backspace" || key === "Delete") erase(key === "Backspace");
  else if (isInGrid && key in ARROWS) goTo((cursor + ARROWS[key] + 81) % 81);
  else if (isInGrid ? key.length === 1 : /^[0-9.]$/.test(key)) type(key);
  else return;
  event.preventDefault();
};

// A key of the keypad leaves the focus in the grid.
element("keypad").onpointerdown = (event) => event.preventDefault();
element("keypad").querySelectorAll("button").forEach((key) => {
  key.onclick = () => (key.id === "erase" ? erase(true) : type(key.id === "skip" ? "0" : key.textContent));
});

document.onpaste = (event) => {
  if (event.target === element("paste")) return;
  event.preventDefault();
  const text = event.clipboardData?.getData("text") ?? "";
  element("paste").value = "";
  if (text.length === 1) type(text);
  else loadText(text);
};
// A whole board takes the place of any damaged one that is left in the box.
element("paste").onbeforeinput = ({ data }) => {
  if (data && (LINK.test(data) || read(data).some((it) => it.board))) element("paste").value = "";
};
element("paste").oninput = () => (element("paste").value.trim() ? loadText(element("paste").value) : show());

element("steps").onclick = ({ target }) => {
  const step = target instanceof HTMLButtonElement ? view.hint?.steps[Number(target.value)] : view.step;
  show({ ...view, step: step === view.step ? undefined : step });
};
element("hint").onclick = help;
element("play").onclick = () => (isPlayed(current()) ? start(restarted(current(), "player")) : play());
element("solve").onclick = () => {
  const board = solved(current());
  commit(board ?? current(), { note: board ? "" : "It cannot be solved." });
};
element("undo").onclick = () => undoOrRedo(-1);
element("redo").onclick = () => undoOrRedo(1);
element("new").onclick = () => start(newPuzzle(/** @type {Level} */ (element("level").value)));
element("clear").onclick = () => start(EMPTY);
window.onhashchange = () => loadAddress(location.hash.slice(1) || toAddress(current()));

element("controls").disabled = false;
loadAddress(location.hash.slice(1) || toAddress(current()));
goTo(0);
