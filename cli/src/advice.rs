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
        _ => false,
    }
}

/// Whether `text` has lines as long as the rows of a large grid, or a line as long as a whole one.
/// Such a grid may write its numbers from 10 on as letters, which the reader takes for slips or prose.
pub fn has_large_grid(text: &[u8]) -> bool {
    const SIDES: [usize; 3] = [12, 16, 25];
    /// A title may have as many letters as a row has cells, so one such line proves nothing.
    const MIN_ROWS: usize = 4;

    let is_cell = |byte: &&u8| byte.is_ascii_alphanumeric() || b"._-*?".contains(byte);
    let mut rows = 0;
    for line in text.split(|byte| b"\r\n".contains(byte)) {
        let cells = line.iter().filter(is_cell).count();
        let fields = line.split(|byte| b",;\t".contains(byte)).count();
        let has_length = |length: usize| cells == length || fields == length;
        rows += usize::from(SIDES.into_iter().any(has_length));
        if rows >= MIN_ROWS || SIDES.into_iter().any(|side| has_length(side * side)) {
            return true;
        }
    }
    false
}
