//! The rules of sudoku, written as naively as possible. This file shares no code with the library.

// These are the statuses of the C interface.
pub const ROW: i32 = 1;
pub const COLUMN: i32 = 2;
pub const BOX: i32 = 4;
pub const CLUE_CHANGED: i32 = 256;
pub const UNFINISHED: i32 = 512;
pub const ERR_CELL: i32 = -3;

pub fn is_empty(byte: u8) -> bool {
    byte == b'.' || byte == b'0'
}

/// Returns the kinds of unit that two cells share, as the OR of `ROW`, `COLUMN` and `BOX`. A cell
/// shares none with itself.
pub fn shared_units(a: usize, b: usize) -> i32 {
    let row_a = a / 9;
    let row_b = b / 9;
    let column_a = a % 9;
    let column_b = b % 9;
    let same_box = row_a / 3 == row_b / 3 && column_a / 3 == column_b / 3;
    let units = ROW * i32::from(row_a == row_b)
        + COLUMN * i32::from(column_a == column_b)
        + BOX * i32::from(same_box);
    if a == b { 0 } else { units }
}

/// Returns what `sudoku_check` must report: the status, the cell at fault, and the earlier cell
/// that it repeats. A cell that does not apply is -1.
pub fn check(board: &[u8; 81]) -> (i32, i32, i32) {
    if let Some(cell) = board.iter().position(|b| !b".0123456789".contains(b)) {
        return (ERR_CELL, cell as i32, -1);
    }
    for cell in (0..81).filter(|&cell| !is_empty(board[cell])) {
        for unit in [ROW, COLUMN, BOX] {
            for other in 0..cell {
                if board[other] == board[cell] && shared_units(cell, other) & unit != 0 {
                    return (unit, cell as i32, other as i32);
                }
            }
        }
    }
    (0, -1, -1)
}

pub fn is_valid(board: &[u8; 81]) -> bool {
    check(board).0 == 0
}
