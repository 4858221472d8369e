// The ways to put another game on the board: a link, the New dialog and the list of saved games.
import { generate } from "../index.js";
import { EMPTY, countMoves, digits, filled, fromAddress, isCorrection, isPlayed } from "./board.js";
import { levelOf, puzzleOf } from "./board.js";
import { element, make, say } from "./dom.js";
import { focusGrid, show } from "./draw.js";
import { addStep, hasGame, startGame, state } from "./history.js";
import { readAddress, readText } from "./paste.js";
import { distinctGames, readSaves } from "./saves.js";
import { newState } from "./state.js";
import { counted, summary } from "./words.js";

/** @import { Level } from "../types.d.ts" */
/** @import { Board } from "./board.js" */
/** @import { View } from "./draw.js" */
/** @import { Save } from "./saves.js" */

const dateFormat = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * Closing a dialog puts the focus back on the cell that had it, and that selects the cell. So this
 * must be called before the game changes.
 */
function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Shows the game that was opened, and gives the keyboard to the board.
 * @param {View} [view]
 */
function showGame(view) {
  show(view);
  showLevel();
  focusGrid();
}

/** Sets the level menu to the level of the game that is being played, or else of the last one that was. */
function showLevel() {
  const states = [state(), ...readSaves().saves.map((save) => save.state)];
  const played = states.find(({ address }) => isPlayed(fromAddress(address)));
  element("level").value = (played && levelOf(fromAddress(played.address))) ?? "easy";
}

/**
 * Opens a board. If it has a save, the game goes on from there, with its cursor.
 * @param {Board} board
 */
function openBoard(board) {
  const opened = newState(board);
  if (hasGame() && opened.address === state().address) return;
  const saved = readSaves().saves.find((save) => save.state.address === opened.address);
  startGame(saved?.state ?? opened, saved?.key);
}

/**
 * Opens the page's own address. If that is empty or damaged, a new tab continues the newest save.
 * @param {string} address
 */
export function visit(address) {
  closeDialogs();
  const { board, cause } = readAddress(address);
  if (address && board) openBoard(board);
  if (!hasGame()) {
    const [newest] = readSaves().saves;
    startGame(newest?.state ?? newState(EMPTY), newest?.key);
  }
  showGame({ note: cause, isError: !board });
}

export function newPuzzle() {
  closeDialogs();
  const level = /** @type {Level} */ (element("level").value);
  startGame(newState(filled(EMPTY, /** @type {string} */ (generate({ level, symmetry: "half-turn" })), "clue")));
  showGame();
}

export function clearBoard() {
  closeDialogs();
  startGame(newState(EMPTY));
  showGame();
}

/**
 * Opens the board in a text. If there is none, the New dialog shows the text and the cause.
 * @param {string} text
 */
export function openText(text) {
  const { board, note = "" } = readText(text);
  if (!board) return openNewDialog(text);
  closeDialogs();
  const { beforeEdit } = state();
  if (beforeEdit && countMoves(board) === 0 && isCorrection(fromAddress(beforeEdit), board)) {
    // The edit goes on in the same game, so that Play it still brings back the moves.
    addStep({ ...newState(filled(EMPTY, puzzleOf(board), "player")), beforeEdit });
    return showGame({ note });
  }
  startGame(newState(board));
  showGame({ note: beforeEdit ? `This is another game. Your moves are kept under Games. ${note}` : note });
}

/** Says what is wrong, if anything, with the text in the paste box. */
export function checkPasteBox() {
  const text = element("paste").value;
  const { cause = "", line = "" } = text.trim() ? readText(text) : {};
  say("cause", cause);
  say("damage", line);
}

/**
 * The grid takes the focus first, so that it gets it back when the dialog closes.
 * @param {string} id
 */
function openDialog(id) {
  if (element(id).open) return;
  closeDialogs();
  focusGrid();
  element(id).showModal();
}

/** Opens the New dialog, with this text in its paste box. */
export function openNewDialog(text = "") {
  if (!element("new-dialog").open) showLevel();
  element("paste").value = text;
  checkPasteBox();
  openDialog("new-dialog");
}

export function openGamesDialog() {
  const { saves, damaged } = readSaves();
  const games = distinctGames(saves);
  element("games").replaceChildren(...games.map(listItem));
  const damage = damaged > 0 ? `${counted(damaged, "damaged save")} could not be read in full.` : "";
  say("games-note", damage || (games.length > 0 ? "" : "There are no saved games yet."));
  openDialog("games-dialog");
}

/**
 * Makes the button that opens a save, with a small picture of its board.
 * @param {Save} save
 */
function listItem({ key, time, state: saved }) {
  const isShown = saved.address === state().address && saved.beforeEdit === state().beforeEdit;
  const picture = digits(fromAddress(saved.address))
    .join("")
    .replaceAll("0", ".")
    .replace(/.{9}(?!$)/g, "$&\n");
  const words = make("span", {}, summary(saved), make("small", {}, isShown ? "On the board" : dateFormat.format(time)));
  const button = make("button", {}, make("span", { className: "picture", ariaHidden: "true" }, picture), words);
  button.onclick = () => {
    closeDialogs();
    if (!isShown) startGame(saved, key);
    showGame();
  };
  return make("li", {}, button);
}
