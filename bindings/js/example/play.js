// What the keys and buttons do to the game that is on the board.
import { grade, hint, mistakes, solve } from "../index.js";
import { EMPTY, countMoves, digits, filled, firstEmpty, fromAddress, isPlayed, layer } from "./board.js";
import { puzzleOf, toAddress, withDigit, withoutSolver } from "./board.js";
import { redraw, selectedCell, show, view } from "./draw.js";
import { addStep, board, setCursor, state } from "./history.js";
import { cellName, digitNames } from "./words.js";

/** @import { Board } from "./board.js" */
/** @import { View } from "./draw.js" */

/** A space, and the marks for an empty cell that pasted text may use (docs/layouts.md). */
const EMPTY_MARK = /^[ 0._\-*x?·•□×]$/i;

/**
 * Puts a board on the page, as a step for Undo if it differs.
 * @param {Board} next
 * @param {View} [newView]
 */
function changeBoard(next, newView) {
  if (toAddress(next) !== state().address) addStep({ address: toAddress(next) });
  show(newView);
}

/** @param {number} cell */
export function select(cell) {
  setCursor(cell);
  redraw();
}

/**
 * Types a digit or a mark for an empty cell, and refuses any other character.
 * @param {string} key
 */
export function type(key) {
  const digit = /^[1-9]$/.test(key) ? Number(key) : EMPTY_MARK.test(key) ? 0 : null;
  const refusal = { note: `“${key}” was not typed. Use 1 to 9, or 0 for an empty cell.`, isError: true };
  if (isPlayed(board())) return digit === null ? show(refusal) : move(digit);

  // While copying, every key is a step for Undo, even if it changes no cell. Otherwise Undo after
  // a stray key would remove the last good clue.
  const { cursor, isTyping } = state();
  if (digit === null) {
    addStep({ isTyping });
    show(refusal);
  } else {
    addStep({ address: toAddress(withDigit(board(), cursor, digit)), cursor: cursor + 1, isTyping: true });
    show(cursor > 80 ? { note: "There is no cell left for that key.", isError: true } : {});
  }
}

/**
 * Puts a digit, or 0, in the selected cell, and leaves the cursor there.
 * @param {number} digit
 */
function move(digit) {
  const cell = selectedCell();
  if (board()[cell].from === "clue") show({ note: `${cellName(cell)} is a clue. Press Edit clues to change it.` });
  else changeBoard(withDigit(board(), cell, digit));
}

export function eraseSelected() {
  setCursor(selectedCell());
  move(0);
}

/** Erases the cell that typing has just left. After a click or an arrow key, it erases the selected cell. */
export function backspace() {
  const { cursor, isTyping } = state();
  if (!isTyping || cursor === 0) return eraseSelected();
  addStep({ address: toAddress(withDigit(board(), cursor - 1, 0)), cursor: cursor - 1, isTyping });
  show();
}

/** Fixes the copied digits as clues and restores any moves, or says why the digits are not a puzzle. */
export function startPlaying() {
  const level = grade(puzzleOf(board()));
  if (typeof level !== "string") return show({ note: `This is not a puzzle yet: ${level.message}.` });
  const puzzle = filled(EMPTY, puzzleOf(board()), "clue");
  const next = filled(puzzle, layer(fromAddress(state().beforeEdit), "player"), "player");
  addStep({ address: toAddress(next), cursor: firstEmpty(next), beforeEdit: "" });
  show();
}

/** Makes the clues editable, and sets the moves aside for `startPlaying`. */
export function editClues() {
  const beforeEdit = countMoves(board()) > 0 ? state().address : "";
  addStep({ address: toAddress(filled(EMPTY, puzzleOf(board()), "player")), beforeEdit });
  show();
}

/** Marks the moves that differ from the puzzle's solution, and returns whether there are any. */
function showWrongMoves() {
  const wrong = mistakes(puzzleOf(board()), digits(withoutSolver(board())));
  if (!Array.isArray(wrong) || wrong.length === 0) return false;
  setCursor(wrong[0]);
  const verdict = wrong.length > 1 ? `${wrong.length} moves are wrong` : "A move is wrong";
  show({ wrong, note: `${verdict}: the ${digitNames(board(), wrong)}.` });
  return true;
}

/** Shows any wrong moves, or else the next cell to fill. A second press acts on what the first one showed. */
export function giveHint() {
  if (view.wrong) {
    const mended = view.wrong.reduce((next, cell) => withDigit(next, cell, 0), board());
    return changeBoard(mended, { note: `Took back the ${digitNames(board(), view.wrong)}.` });
  }
  if (view.hint && !board()[view.hint.cell].digit) {
    return changeBoard(withDigit(board(), view.hint.cell, view.hint.digit), view);
  }
  if (!isPlayed(board())) startPlaying();
  if (!isPlayed(board()) || showWrongMoves()) return;
  const found = hint(digits(board()));
  if (!found || !("digit" in found))
    return show({ note: `There is no hint: ${found?.message ?? "the board is complete"}.` });
  setCursor(found.cell);
  show({ hint: found, note: `${found.digit} goes in ${cellName(found.cell)}.` });
}

/** Fills every empty cell, or says whether the moves or the puzzle prevent that. */
export function solveBoard() {
  const unsolved = withoutSolver(board());
  const solution = /** @type {string | null} */ (solve(digits(unsolved)));
  if (solution) return changeBoard(filled(unsolved, solution, "solver"));
  if (showWrongMoves()) return;
  // A link can hold a puzzle with several solutions, where no single move can be blamed.
  show({
    note: solve(puzzleOf(unsolved))
      ? "A move is wrong: no solution has all your digits."
      : "This puzzle has no solution.",
  });
}
