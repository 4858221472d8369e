// The board, and those before and after it. They are kept in the browser, as addresses: each tab's
// own in its session, and those of the tab that was used last for the next visit.
import { EMPTY, fromAddress, toAddress } from "./board.js";

/** @import { Board } from "./board.js" */

const KEY = "sudoku-validator";
const MOST_KEPT = 1000;
const MOST_TABS = 20;
const TAB = Math.random();

/**
 * `left` has the last board of each recent tab, so that no tab's game is lost to another's.
 * @param {"sessionStorage" | "localStorage"} storage
 * @returns {{ boards: Board[], shown: number } | undefined}
 */
function stored(storage) {
  try {
    const { addresses, shown, left = [] } = JSON.parse(window[storage][KEY]);
    // Undo reaches those games, below this history.
    const others = [...new Set(new Map(left).values())].filter((address) => !addresses.includes(address));
    const boards = [...others, ...addresses].map(fromAddress);
    if (typeof addresses[shown] === "string") return { boards, shown: others.length + shown };
  } catch {
    // There is nothing yet, or storage is switched off.
  }
}

let { boards, shown } = stored("sessionStorage") ?? stored("localStorage") ?? { boards: [EMPTY], shown: 0 };

function store() {
  const addresses = boards.map(toAddress);
  try {
    sessionStorage[KEY] = JSON.stringify({ addresses, shown });
    /** @type {[number, string][]} */
    const others = JSON.parse(localStorage[KEY] ?? "{}").left ?? [];
    const left = [...others.filter(([tab]) => tab !== TAB), [TAB, addresses[shown]]].slice(-MOST_TABS);
    localStorage[KEY] = JSON.stringify({ addresses, shown, left });
  } catch {
    // The page's address still has the board.
  }
}

export const current = () => boards[shown];

/** @param {-1 | 1} step */
export const canMove = (step) => shown + step in boards;

/** Undoes or redoes. @param {-1 | 1} step */
export function move(step) {
  if (canMove(step)) shown += step;
  store();
}

/** @param {Board} board */
export function change(board) {
  if (toAddress(board) !== toAddress(current())) {
    boards = [...boards.slice(0, shown + 1), board].slice(-MOST_KEPT);
    shown = boards.length - 1;
  }
  store();
}
