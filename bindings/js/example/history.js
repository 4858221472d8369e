// The state of play, and those before and after it. A tab keeps its own in its session. The next visit
// gets those of the tab that was used last, and below them the last board of each recent game.
import { EMPTY, firstEmpty, fromAddress, isPlayed, toAddress } from "./board.js";

/** @import { Board } from "./board.js" */

/**
 * @typedef {object} State
 * @property {string} address The board.
 * @property {number} game It changes with a new board, but not with a move.
 * @property {number} cursor While copying, it counts on past the last cell.
 * @property {boolean} [hasMovedOn] Whether typing put the cursor there.
 */

const KEY = "sudoku-validator";
const MOST_STATES = 1000;
const MOST_GAMES = 50;

/** @param {Board} board @returns {State} */
export const newGame = (board, game = Math.random()) => ({ address: toAddress(board), game, cursor: firstEmpty(board) });

/** @param {"sessionStorage" | "localStorage"} storage @returns {{ states: State[], shown: number } | undefined} */
function stored(storage) {
  try {
    // Releases up to 1.3 kept only `addresses`.
    /** @type {{ addresses: string[], states?: State[], shown: number, left?: [number, string][] }} */
    const { addresses, states = addresses.map((it) => newGame(fromAddress(it))), shown, left = [] } = JSON.parse(window[storage][KEY]);
    const others = left.filter(([, address]) => !states.some((it) => it.address === address));
    fromAddress(states[shown].address);
    return { states: [...others.map(([game, it]) => newGame(fromAddress(it), game)), ...states], shown: others.length + shown };
  } catch {
    // There is nothing yet, or storage is switched off.
  }
}

export const session = stored("sessionStorage");
let { states, shown } = session ?? stored("localStorage") ?? { states: [newGame(EMPTY)], shown: 0 };

export const state = () => states[shown];
export const current = () => fromAddress(state().address);
const thisGame = () => states.filter(({ game }) => game === state().game).map(({ address }) => address);

/** @param {string[]} [outdated] After a move, this tab's earlier boards of the game. */
function store(outdated) {
  try {
    sessionStorage[KEY] = JSON.stringify({ states, shown });
    /** @type {[number, string][]} */
    let left = JSON.parse(localStorage[KEY] ?? "{}").left ?? [];
    if (outdated && state().address) {
      left = left.filter(([, it]) => it !== state().address && !outdated.includes(it));
      left.push([state().game, state().address]);
    }
    localStorage[KEY] = JSON.stringify({ states, shown, left: left.slice(-MOST_GAMES) });
  } catch {
    // The page's address still has the board.
  }
}

/** This game as it was before its clues were edited, if they were. */
export const lastPlayed = () => thisGame().map(fromAddress).reverse().find(isPlayed) ?? EMPTY;

/** @param {number} step */
export const canMove = (step) => shown + step in states;

/** -1 undoes, and 1 redoes. @param {number} step */
export function move(step) {
  if (canMove(step)) shown += step;
  store();
}

/** Only a change of the board is a step for Undo. @param {Partial<State>} changes */
export function change(changes) {
  const next = { ...state(), hasMovedOn: false, ...changes };
  if (next.address === state().address) {
    states[shown] = { ...next, game: state().game };
    return store();
  }
  const outdated = next.game === state().game ? thisGame() : [];
  states = [...states.slice(0, shown + 1), next].slice(-MOST_STATES);
  shown = states.length - 1;
  store(outdated);
}
