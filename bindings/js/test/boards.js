// Boards that several tests share, and their other forms.

export const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/** The puzzle with an 8 in its first cell, which repeats one in that box and one in that column. */
export const EIGHTS = "8" + PUZZLE.slice(1);

export const numbers = (board) => [...board.replaceAll(".", "0")].map(Number);
export const nested = (cells) => Array.from({ length: 9 }, (_, row) => cells.slice(9 * row, 9 * row + 9));

/** Returns the board as an array with a hole for each empty cell. */
export function sparse(board) {
  const cells = Array(81);
  for (const [cell, number] of numbers(board).entries()) {
    if (number !== 0) cells[cell] = number;
  }
  return cells;
}
