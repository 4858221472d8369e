// The state of a game. Undo, a reload and the list of games each restore a whole state.
import { firstEmpty, fromAddress, toAddress } from "./board.js";

/** @import { Board } from "./board.js" */

/**
 * @typedef {object} State
 * @property {string} address The board, as `toAddress` writes it.
 * @property {number} cursor The selected cell. Keys typed after the last cell take it beyond 80.
 * @property {boolean} isTyping True if typing moved the cursor here, and not a click or an arrow.
 * @property {string} beforeEdit While clues are edited, the address of the board that has the
 *   player's moves. At other times it is empty.
 */

/**
 * @param {Board} board
 * @returns {State}
 */
export const newState = (board) => ({
  address: toAddress(board),
  cursor: firstEmpty(board),
  isTyping: false,
  beforeEdit: "",
});

/**
 * Checks a state that was read from storage, and gives any missing field its default.
 * It throws if a board is damaged.
 * @param {Partial<State>} stored
 * @returns {State}
 */
export function checkedState({ address, cursor = -1, isTyping, beforeEdit = "" }) {
  if (typeof address !== "string") throw new TypeError("the save has no board");
  const board = fromAddress(address);
  return {
    address: toAddress(board),
    cursor: Number.isInteger(cursor) && cursor >= 0 ? cursor : firstEmpty(board),
    isTyping: isTyping === true,
    beforeEdit: toAddress(fromAddress(beforeEdit)),
  };
}

/**
 * Returns what `action` returns, or undefined if it throws. Any use of storage can throw, because
 * it may be full or switched off, and its contents may be damaged.
 * @template T
 * @param {() => T} action
 */
export function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}
