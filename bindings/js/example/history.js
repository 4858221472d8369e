// The board, and those before and after it. They are kept in the browser, as addresses.
import { EMPTY, fromAddress, toAddress } from "./board.js";

/** @import { Board } from "./board.js" */

const KEY = "sudoku-validator";
const MOST_KEPT = 1000;

/** What was left: the boards, and which of them was shown. */
function stored() {
  try {
    const { addresses, shown } = JSON.parse(localStorage[KEY]);
    if (typeof addresses[shown] === "string") return { boards: addresses.map(fromAddress), shown };
  } catch {
    // There is nothing yet, or storage is switched off.
  }
  return { boards: [EMPTY], shown: 0 };
}

/** @type {{ boards: Board[], shown: number }} */
let { boards, shown } = stored();

function store() {
  try {
    localStorage[KEY] = JSON.stringify({ addresses: boards.map(toAddress), shown });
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
  if (toAddress(board) === toAddress(current())) return;
  boards = [...boards.slice(0, shown + 1), board].slice(-MOST_KEPT);
  shown = boards.length - 1;
  store();
}
