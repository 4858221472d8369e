// The saved games, which all tabs share through localStorage.
//
// Tabs cannot lock localStorage, so no item is ever rewritten. Each game has an item of its own. To
// save it, a tab writes a new item under a random key, and only then removes the previous one. If two
// tabs continue the same game at the same moment, each leaves an item, and both boards survive.
import { digits, fromAddress, isPlayed, puzzleOf, withoutSolver } from "./board.js";
import { attempt, checkedState } from "./state.js";

/** @import { State } from "./state.js" */
/** @typedef {{ key: string, time: number, state: State }} Save */

/** The 4 is the version of the format. upgrade.js reads the earlier versions. */
const PREFIX = "sudoku-validator/4/";

/**
 * The items that the browser refused to store, so that this tab can still list them.
 * @type {Map<string, string>}
 */
const refused = new Map();
let lastTime = 0;

/**
 * Whether an item will outlast this tab.
 * @param {string} key
 */
export const isStored = (key) => !refused.has(key);

/**
 * Writes an item in place of the one at `oldKey`, and returns its key.
 * @param {string} text
 * @param {string} [oldKey]
 */
export function writeItem(text, oldKey) {
  const key = PREFIX + Math.random().toString(36).slice(2);
  try {
    localStorage.setItem(key, text);
  } catch {
    refused.set(oldKey ?? key, text);
    return oldKey ?? key;
  }
  if (oldKey) {
    localStorage.removeItem(oldKey);
    refused.delete(oldKey);
  }
  return key;
}

/**
 * Saves a game in place of its save at `oldKey`, and returns the new key.
 * @param {State} state
 * @param {string} [oldKey]
 */
export function save(state, oldKey) {
  // Saves within one millisecond must still sort in order.
  lastTime = Math.max(Date.now(), lastTime + 1);
  return writeItem(JSON.stringify({ time: lastTime, state }), oldKey);
}

/** Returns every save, newest first. A damaged item is counted, and left in storage. */
export function readSaves() {
  const items = new Map([...(attempt(() => Object.entries(localStorage)) ?? []), ...refused]);
  /** @type {Save[]} */
  const saves = [];
  let damaged = 0;
  for (const [key, text] of items) {
    if (!key.startsWith(PREFIX)) continue;
    try {
      const { time, state } = JSON.parse(text);
      saves.push({ key, time: new Date(time).getTime() || 0, state: checkedState(state) });
    } catch {
      damaged += 1;
    }
  }
  return { saves: saves.sort((a, b) => b.time - a.time), damaged };
}

/**
 * Drops the empty boards, and each save whose puzzle and moves are all in a newer save.
 * @param {Save[]} saves The saves, newest first.
 */
export function distinctGames(saves) {
  /**
   * For each puzzle, the digits of its newer saves.
   * @type {Map<string, number[][]>}
   */
  const seen = new Map();
  return saves.filter(({ state }) => {
    const board = withoutSolver(fromAddress(state.address));
    const puzzle = [isPlayed(board), puzzleOf(board), state.beforeEdit].join();
    const newer = seen.get(puzzle) ?? [];
    seen.set(puzzle, [...newer, digits(board)]);
    const isCovered = newer.some((other) => board.every(({ digit }, cell) => !digit || digit === other[cell]));
    return Boolean(state.address || state.beforeEdit) && !isCovered;
  });
}
