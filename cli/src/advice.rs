//! What the command suggests when its input cannot be read.

use sudoku_validator_core::Cause;

pub const BOARD_AS_ARGUMENT: &str =
    "this is a board, not a file: pipe it, as in `echo BOARD | sudoku-validator check`";
pub const BINARY_FILE: &str = "If it is a workbook or another binary file, save it as CSV or text";
pub const OTHER_SIZE: &str = "this command reads only 9x9 boards";

/// Whether an argument is itself a board, perhaps with too few or too many cells.
pub fn is_a_board(argument: &str) -> bool {
    match sudoku_validator_core::read(argument).next() {
        Some(Ok(_)) => true,
        Some(Err(error)) => matches!(error.cause, Cause::BoardLength(_)),
        None => false,
    }
}

/// Whether a sound grid of another size is a likely source of this error. The errors that one slip
/// in a 9x9 board usually gives, such as a row of 8 or 10 cells, do not count.
pub fn suggests_other_size(cause: Cause) -> bool {
    match cause {
        Cause::OtherSize(_) => true,
        Cause::RowLength(cells) => matches!(cells, 4..=6 | 12..),
        // The reader stops counting at 128 cells, so such a line may hold a 12x12 or a larger grid.
        Cause::BoardLength(128..) => true,
        Cause::BoardLength(cells) => cells != 81 && cells.isqrt().pow(2) == cells,
        // A 12x12 or a 16x16 may write its numbers from 10 on as these letters. Any other letter is
        // more likely a slip, such as `l` for 1 or `O` for 0.
        Cause::NotACell(character) => matches!(character, 'A'..='G' | 'a'..='g'),
        _ => false,
    }
}
