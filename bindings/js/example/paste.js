// Finds the board in a text that the user pasted.
import { read } from "../index.js";
import { EMPTY, filled, fromAddress } from "./board.js";

/** @import { Board } from "./board.js" */

/**
 * What a text holds. It has either a `board` or a `cause`.
 * @typedef {object} Found
 * @property {Board} [board]
 * @property {string} [note] A remark on the board.
 * @property {string} [cause] Why there is no board.
 * @property {string} [line] The line that is at fault.
 */

/** Matches the address in a link to this page, without the punctuation of any sentence around it. */
const LINK = /#((?:clue|player|solver)=[^\s"'<>)]*?)[.,]?(?:[\s"'<>)]|$)/;

/**
 * @param {string} address
 * @returns {Found}
 */
export function readAddress(address) {
  try {
    return { board: fromAddress(address) };
  } catch (error) {
    return { cause: `This link is damaged: ${/** @type {Error} */ (error).message}.` };
  }
}

/**
 * Reads a link to this page, or a board in any layout that the package knows.
 * @param {string} text
 * @returns {Found}
 */
export function readText(text) {
  const link = text.match(LINK);
  if (link) return readAddress(link[1]);
  const found = read(text);
  const damage = found.find(({ error }) => error);
  if (damage) return { cause: `Line ${damage.line}: ${damage.error}.`, line: text.split(/\r\n?|\n/)[damage.line - 1] };
  if (!found[0]?.board) return { cause: "No board was found in that text." };
  const note = found.length > 1 ? `The first of ${found.length} boards is shown.` : "";
  return { board: filled(EMPTY, found[0].board, "player"), note };
}
