// Turns what the user does into changes of the board.
import { grade, hint, mistakes, read } from "../index.js";
import { EMPTY, digits, filled, firstEmpty, fromAddress, isPlayed, layer, newPuzzle } from "./board.js";
import { puzzleOf, restarted, solved, toAddress, withDigit, withoutSolver } from "./board.js";
import { draw, element, inputs } from "./draw.js";
import { change, current, lastPlayed, move, newGame, session, state } from "./history.js";
import { named } from "./words.js";

/** @import { Board } from "./board.js" */
/** @import { View } from "./draw.js" */

/** @type {Record<string, number>} */
const ARROWS = { ArrowUp: -9, ArrowDown: 9, ArrowLeft: -1, ArrowRight: 1 };
const LINK = /#((?:clue|player|solver)=[^\s"'<>)]*?)[.,]?(?:[\s"'<>)]|$)/;

/** @type {View} */
let view = {};

const cursorCell = () => Math.min(state().cursor, 80);
const focusGrid = () => inputs[cursorCell()].focus({ preventScroll: true });

/** @param {View} [newView] */
function show(newView = {}) {
  // The messages are just below this button.
  if (!newView.hint || newView.hint !== view.hint) element("hint").scrollIntoView({ block: "nearest" });
  view = newView;
  draw(current(), view);
  goTo();
  share();
}

/** The grid is one stop for the Tab key. @param {number} [cursor] */
function goTo(cursor) {
  if (cursor !== undefined) change({ cursor });
  inputs.forEach((input, cell) => (input.tabIndex = cell === cursorCell() ? 0 : -1));
  if (element("grid").matches(":focus-within")) focusGrid();
}

function share() {
  if (location.hash.slice(1) === state().address) return;
  setTimeout(share, 1000);
  try {
    history.replaceState(null, "", `#${state().address}`);
  } catch {
    // Safari refuses an address that changes too often, and Chromium ignores it. Hence the timer.
  }
}

/** @param {Board} board @param {View} [newView] @param {Partial<import("./history.js").State>} [changes] */
function commit(board, newView, changes) {
  // Text that is left in the paste box must not replace this board later.
  element("paste").value = "";
  change({ address: toAddress(board), ...changes });
  show(newView);
}

/** @param {Board} board @param {View} [newView] */
const start = (board, newView) => commit(board, newView, newGame(board));

function loadAddress(address = location.hash.slice(1)) {
  try {
    if (address && address !== state().address) start(fromAddress(address));
    else commit(current(), {}, state());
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
    start(filled(EMPTY, board, "player"), { note: found.length > 1 ? `The first of ${found.length} boards is shown.` : "" });
  } else {
    show({ error: { cause: "No board was found in that text.", text } });
  }
}

/** A digit fills the cell, and a mark for empty empties it. While copying, both move on. @param {string} key */
function type(key) {
  if (!/^[0-9. ]$/.test(key)) return;
  const [{ cursor }, hasMovedOn] = [state(), !isPlayed(current())];
  const note = cursor > 80 ? "There is no cell left for that key." : "";
  commit(withDigit(current(), cursor, Number(key) || 0), { note }, { cursor: cursor + Number(hasMovedOn), hasMovedOn });
  focusGrid();
}

/** While copying, Backspace takes back what was typed before the cursor. @param {boolean} isBackspace */
function erase(isBackspace) {
  const { cursor, hasMovedOn } = state();
  const goesBack = isBackspace && !isPlayed(current()) && (hasMovedOn || !current()[cursor]?.digit);
  const cell = goesBack ? Math.max(cursor - 1, 0) : cursorCell();
  commit(withDigit(current(), cell, 0), {}, { cursor: cell });
  focusGrid();
}

/** Fixes the copied digits as clues, or says why they are no puzzle. */
function play() {
  const level = grade(puzzleOf(current()));
  if (typeof level !== "string") return show({ note: `This is no puzzle yet: ${level.message}.` });
  const board = filled(restarted(current(), "clue"), layer(lastPlayed(), "player"), "player");
  commit(board, {}, { cursor: firstEmpty(board) });
}

/** Wrong digits come first. A second press acts on what the first one showed. */
function help() {
  if (view.wrong) {
    const mended = view.wrong.reduce((board, cell) => withDigit(board, cell, 0), current());
    return commit(mended, { note: `Took back the ${named(current(), view.wrong)}.` });
  }
  if (view.hint && !current()[view.hint.cell].digit) return commit(withDigit(current(), view.hint.cell, view.hint.digit), view);
  if (!isPlayed(current())) play();
  if (!isPlayed(current())) return;
  const wrong = mistakes(puzzleOf(current()), digits(withoutSolver(current())));
  if (Array.isArray(wrong) && wrong.length > 0) {
    const note = `The ${named(current(), wrong)} ${wrong.length > 1 ? "are" : "is"} wrong.`;
    return commit(current(), { wrong, note }, { cursor: wrong[0] });
  }
  const found = hint(digits(current()));
  if (found && "digit" in found) commit(current(), { hint: found }, { cursor: found.cell });
  else show({ note: `There is no hint: ${found?.message ?? "the board is complete"}.` });
}

inputs.forEach((input, cell) => {
  input.onfocus = () => cell === cursorCell() || goTo(cell);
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
    element(/y/i.test(key) || event.shiftKey ? "redo" : "undo").click();
  } else if (key === "Backspace" || key === "Delete") erase(key === "Backspace");
  else if (isInGrid && key in ARROWS) goTo((cursorCell() + ARROWS[key] + 81) % 81);
  else if (isInGrid || target === document.body ? key.length === 1 : /^[0-9.]$/.test(key)) type(key);
  else return;
  event.preventDefault();
};

// After a click or a change of game, the grid takes the focus, so that a space does not press a button.
document.onclick = ({ target, detail }) => {
  if (target instanceof HTMLButtonElement && (detail > 0 || target.closest(".buttons"))) focusGrid();
};
for (const key of element("keypad").querySelectorAll("button")) key.onclick = () => type(key.value);
element("erase").onclick = () => erase(true);

// What is pasted takes the place of any damaged text that is left in the box.
document.onpaste = (event) => {
  element("paste").value = "";
  if (event.target === element("paste")) return;
  event.preventDefault();
  const text = event.clipboardData?.getData("text") ?? "";
  if (text.length === 1) type(text);
  else loadText(text);
};
// A phone's keyboard can paste without that event.
element("paste").onbeforeinput = ({ data }) => {
  if (data && data.length >= 81) element("paste").value = "";
};
element("paste").oninput = () => (element("paste").value.trim() ? loadText(element("paste").value) : show());

element("steps").onclick = ({ target }) => {
  const step = target instanceof HTMLButtonElement ? view.hint?.steps[Number(target.value)] : view.step;
  show({ ...view, step: step === view.step ? undefined : step });
};
element("hint").onclick = help;
element("play").onclick = () =>
  isPlayed(current()) ? commit(restarted(current(), "player"), { note: "Play it brings back your moves." }) : play();
element("solve").onclick = () => {
  const board = solved(current());
  commit(board ?? current(), { note: board ? "" : "It cannot be solved." });
};
for (const [id, step] of Object.entries({ undo: -1, redo: 1 })) {
  element(id).onclick = () => {
    move(step);
    show();
  };
}
element("new").onclick = () => start(newPuzzle(/** @type {import("../types.d.ts").Level} */ (element("level").value)));
element("clear").onclick = () => start(EMPTY);
window.onhashchange = () => loadAddress();

element("controls").disabled = false;
// After a reload, the address may be behind the session.
const visit = /** @type {PerformanceNavigationTiming} */ (performance.getEntriesByType("navigation")[0]);
loadAddress(session && visit?.type === "reload" ? "" : undefined);
focusGrid();
