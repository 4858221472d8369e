// This tab's undo history. It lives in sessionStorage, so it survives a reload and no other tab
// sees it. Every change is also saved to the list of games (saves.js).
import { EMPTY, fromAddress } from "./board.js";
import { isStored, save, writeItem } from "./saves.js";
import { attempt, checkedState, newState } from "./state.js";
import { upgrade } from "./upgrade.js";

/** @import { State } from "./state.js" */

/**
 * @typedef {object} History
 * @property {{ game: number, state: State }[]} entries The states, oldest first. The entries of one
 *   game are next to each other, and have the same number.
 * @property {number} shown The index of the entry that is on the board.
 * @property {Record<number, string | undefined>} keys For each game, the key of its save.
 */

const SESSION_KEY = "sudoku-validator/4";
const MAX_ENTRIES = 1000;

/**
 * Throws if the tab has no history, or a damaged one.
 * @returns {History}
 */
function readSession() {
  /** @type {History} */
  const stored = JSON.parse(sessionStorage[SESSION_KEY]);
  const entries = stored.entries.map(({ game, state }) => ({ game, state: checkedState(state) }));
  if (!Number.isInteger(stored.shown) || !entries[stored.shown]) throw new RangeError("no entry is shown");
  return { entries, shown: stored.shown, keys: { ...stored.keys } };
}

// The tab's own save is upgraded last, so that its games are the newest in the list.
const oldShared = upgrade("localStorage");
const oldSession = upgrade("sessionStorage");
const session = attempt(readSession) ?? oldSession;
/** @type {History} */
let { entries, shown, keys } = session ?? oldShared ?? { entries: [], shown: -1, keys: {} };

/** Whether this tab had the page open before it was last loaded. */
export const hasSession = session !== undefined;
export const hasGame = () => entries.length > 0;
export const state = () => entries[shown]?.state ?? newState(EMPTY);
export const board = () => fromAddress(state().address);
const currentKey = () => keys[entries[shown]?.game];
export const isSaved = () => isStored(currentKey() ?? "");

function storeSession() {
  try {
    sessionStorage.setItem(SESSION_KEY, JSON.stringify({ entries, shown, keys }));
  } catch {
    // A reload must not bring back an older history. Without one, it opens the page's address.
    attempt(() => sessionStorage.removeItem(SESSION_KEY));
  }
}

function store({ game, state } = entries[shown]) {
  keys[game] = save(state, keys[game]);
  storeSession();
}

/**
 * @param {number} game
 * @param {State} state
 */
function push(game, state) {
  entries = [...entries.slice(0, shown + 1), { game, state }].slice(-MAX_ENTRIES);
  shown = entries.length - 1;
  store();
}

/**
 * Starts another game. If `key` is given, the game continues that save.
 * @param {State} state
 * @param {string} [key]
 */
export function startGame(state, key) {
  const game = Math.random();
  keys[game] = key;
  push(game, state);
}

/**
 * Changes the state, as a step that Undo takes back.
 * @param {Partial<State>} changes
 */
export function addStep(changes) {
  push(entries[shown].game, { ...state(), isTyping: false, ...changes });
}

/**
 * Selects a cell. This is not a step for Undo.
 * @param {number} cursor
 */
export function setCursor(cursor) {
  entries[shown].state = { ...state(), cursor, isTyping: false };
  store();
}

/** @param {-1 | 1} direction -1 for Undo, and 1 for Redo. */
export const canTravel = (direction) => shown + direction in entries;

/** @param {-1 | 1} direction -1 for Undo, and 1 for Redo. */
export function travel(direction) {
  if (!canTravel(direction)) return;
  const { game } = entries[shown];
  shown += direction;
  // Undoing all the way through a game, to reach an earlier one, must not cost that game its moves.
  if (entries[shown].game !== game) store(entries.filter((entry) => entry.game === game).pop());
  store();
}

// A tab that continues this tab's game replaces its save. The board is still open here, so it
// needs a save of its own again.
window.addEventListener("storage", ({ key, oldValue, newValue }) => {
  if (key !== currentKey() || oldValue === null || newValue !== null) return;
  keys[entries[shown].game] = writeItem(oldValue);
  storeSession();
});

if (hasGame()) store();
