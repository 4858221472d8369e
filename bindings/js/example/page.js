// The page's entry point. It connects the browser's events to play.js, which changes the game on the
// board, and to games.js, which opens another game. docs/page.md has a map of the other modules.
import { isPlayed } from "./board.js";
import { element } from "./dom.js";
import { focusGrid, redraw, selectedCell, show } from "./draw.js";
import { checkPasteBox, clearBoard, newPuzzle, openGamesDialog, openNewDialog, openText, visit } from "./games.js";
import { inputs } from "./grid.js";
import { board, hasSession, travel } from "./history.js";
import { backspace, editClues, eraseSelected, giveHint, select, solveBoard, startPlaying, type } from "./play.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowUp: -9, ArrowDown: 9, ArrowLeft: -1, ArrowRight: 1 };

const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

/** @param {-1 | 1} direction */
function undoOrRedo(direction) {
  travel(direction);
  show();
}

inputs.forEach((input, cell) => {
  input.onclick = () => select(cell);
  input.onfocus = () => {
    if (cell !== selectedCell()) select(cell);
  };
  // An input method, such as a phone's keyboard, changes the text without naming a key.
  input.oninput = (event) => {
    const { data, inputType } = /** @type {InputEvent} */ (event);
    if (inputType?.startsWith("delete")) eraseSelected();
    else if (data) type(data.slice(-1));
    else redraw();
  };
});

// Typing goes to the grid wherever the focus is, unless a dialog is open. Only the space bar and the
// arrows stay with a focused button or text, since they press the one and scroll the other.
document.onkeydown = (event) => {
  const { key, target } = event;
  if (isDialogOpen() || event.altKey) return;
  const isForGrid = target === document.body || inputs.some((input) => input === target);
  if (event.ctrlKey || event.metaKey) {
    if (!/^[yz]$/i.test(key)) return;
    undoOrRedo(/y/i.test(key) || event.shiftKey ? 1 : -1);
  } else if (key === "Backspace") backspace();
  else if (key === "Delete") eraseSelected();
  else if (key in ARROWS && isForGrid) select((selectedCell() + ARROWS[key] + 81) % 81);
  else if (key.length === 1 && (key !== " " || isForGrid)) type(key);
  else return;
  event.preventDefault();
  focusGrid();
};

// After a click or a tap, the grid takes the focus back, so that the next space skips a cell and does
// not press the button again. A press by keyboard has a `detail` of 0, and leaves the focus alone.
document.onclick = ({ detail }) => {
  if (detail > 0 && !isDialogOpen() && !getSelection()?.toString()) focusGrid();
};

// Pasted text replaces whatever is in the paste box, so that a second try is not added to the first.
// One character is an edit: it goes to the selected cell, or to the caret in the box.
document.onpaste = (event) => {
  const text = event.clipboardData?.getData("text") ?? "";
  if (text === "" || (text.length === 1 && isDialogOpen())) return;
  event.preventDefault();
  if (text.length === 1) type(text);
  else openText(text);
};
// A phone's keyboard can paste without that event.
element("paste").onbeforeinput = (event) => {
  if (!event.data || event.data.length < 81) return;
  event.preventDefault();
  openText(event.data);
};
// Typed text waits for Open. If it opened at its 81st cell, any further keys would land on the board.
element("paste").oninput = checkPasteBox;
element("open-text").onclick = () => openText(element("paste").value);

for (const key of element("keys").querySelectorAll("button")) {
  if (key.value) key.onclick = () => type(key.value);
}
element("erase").onclick = backspace;
element("undo").onclick = () => undoOrRedo(-1);
element("redo").onclick = () => undoOrRedo(1);
element("hint").onclick = giveHint;
element("solve").onclick = solveBoard;
element("play").onclick = () => {
  if (isPlayed(board())) editClues();
  else startPlaying();
  focusGrid();
};
element("open-new").onclick = () => openNewDialog();
element("open-games").onclick = openGamesDialog;
element("new").onclick = newPuzzle;
element("clear").onclick = clearBoard;
window.onhashchange = ({ newURL }) => visit(new URL(newURL).hash.slice(1));

// After a reload, the tab's history is trusted over its address, which the browser may have refused to update.
const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
visit(hasSession && navigation?.type === "reload" ? "" : location.hash.slice(1));
element("controls").disabled = false;
focusGrid();
