// Moves the games that earlier releases saved into the list of games. Each release kept one undo
// history, which ran through many games, as JSON under one key:
//
//   version 1 (1.2)  { addresses, shown }
//   version 2 (1.3)  { addresses, shown, left }
//   version 3 (1.4)  { states: [{ address, game, cursor, hasMovedOn }], shown, left }
//
// `shown` is an index into the history. `left` holds other recent boards, as [id, address].
// Versions 2 and 3 also kept each tab's history in sessionStorage, without `left`.
import { countMoves, fromAddress, isPlayed, withoutSolver } from "./board.js";
import { isStored, readSaves, save, writeItem } from "./saves.js";
import { attempt, checkedState } from "./state.js";

/** @import { History } from "./history.js" */
/** @import { State } from "./state.js" */
/** @typedef {{ game?: number, state: State }} OldEntry */

const OLD_KEY = "sudoku-validator";
const ADDRESS = /(?:&?(?:clue|player|solver)=\d{81})+/g;

/**
 * Throws if any part of the save is damaged.
 * @param {string} text
 */
function parse(text) {
  /** @type {{ addresses: string[], states?: (State & { game: number, hasMovedOn: boolean })[], shown: number, left?: [number, string][] }} */
  const { addresses, states, shown, left = [] } = JSON.parse(text);
  /** @type {OldEntry[]} */
  const entries = states
    ? states.map((old) => ({ game: old.game, state: checkedState({ ...old, isTyping: old.hasMovedOn }) }))
    : addresses.map((address) => ({ state: checkedState({ address }) }));
  if (!Number.isInteger(shown) || !entries[shown]) throw new RangeError("no entry is shown");
  return { entries, shown, others: left.map(([, address]) => checkedState({ address })) };
}

/**
 * Makes a history of the boards that can still be found in a damaged save.
 * @param {string} text
 */
function salvage(text) {
  const entries = Array.from(text.matchAll(ADDRESS), ([address]) => ({ state: checkedState({ address }) }));
  return { entries, shown: entries.length - 1, others: [] };
}

/**
 * Whether `next` continues the game of `previous`. Only version 3 numbers its games, and it gave a
 * new number to every move that it took from an earlier version. So a step that looks like one
 * move, or like Play it, also continues a game.
 * @param {OldEntry} previous
 * @param {OldEntry} next
 */
function isSameGame(previous, next) {
  const isNumbered = next.game !== undefined;
  if (isNumbered && previous.game === next.game) return true;
  const before = withoutSolver(fromAddress(previous.state.address));
  const after = withoutSolver(fromAddress(next.state.address));
  const changed = before.filter(({ digit }, cell) => digit !== after[cell].digit);
  if (isPlayed(before) !== isPlayed(after)) return changed.length === 0 && isPlayed(after);
  // Where the numbers differ, a digit that was erased or replaced may be the end of a game.
  return changed.length <= 1 && !(isNumbered && changed[0]?.digit);
}

/**
 * Numbers the games of an old history, and finds the moves that Edit clues set aside.
 * @param {OldEntry[]} oldEntries
 */
function splitIntoGames(oldEntries) {
  let game = 0;
  let beforeEdit = "";
  return oldEntries.map(({ state }, index) => {
    if (index > 0 && !isSameGame(oldEntries[index - 1], oldEntries[index])) {
      game += 1;
      beforeEdit = "";
    }
    const board = fromAddress(state.address);
    if (!isPlayed(board)) return { game, state: { ...state, beforeEdit } };
    beforeEdit = countMoves(board) > 0 ? state.address : "";
    return { game, state };
  });
}

/**
 * Saves every game of an old save, and returns its history. The old save is removed only once all
 * its games are stored.
 * @param {"localStorage" | "sessionStorage"} storage
 * @returns {History | undefined}
 */
export function upgrade(storage) {
  const text = attempt(() => window[storage].getItem(OLD_KEY));
  if (!text) return undefined;
  const parsed = attempt(() => parse(text));
  const { entries: oldEntries, shown, others } = parsed ?? salvage(text);
  const entries = splitIntoGames(oldEntries);

  // An upgrade that ran out of room is tried again on the next visit, and must not double its saves.
  const idOf = (/** @type {State} */ state) => `${state.address} ${state.beforeEdit}`;
  const known = new Map(readSaves().saves.map(({ key, state }) => [idOf(state), key]));
  /** @param {State} state */
  function keep(state) {
    const key = save(state, known.get(idOf(state)));
    known.set(idOf(state), key);
    return key;
  }
  others.forEach(keep);
  /** @type {History["keys"]} */
  const keys = {};
  entries.forEach(({ game, state }, index) => {
    if (entries[index + 1]?.game !== game) keys[game] = keep(state);
  });
  if (entries.length > 0) keys[entries[shown].game] = keep(entries[shown].state);

  // The text of a damaged save is kept too, and the list of games reports it.
  const isKept = [...known.values()].every(isStored) && (parsed || isStored(writeItem(text)));
  if (isKept) window[storage].removeItem(OLD_KEY);
  return entries.length > 0 ? { entries, shown, keys } : undefined;
}
