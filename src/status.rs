//! The constants of the C interface, and what they mean.

use core::ffi::{CStr, c_char, c_int};

use crate::{Conflicts, Fault, MAX_SIZE, MAX_SOLVE_SIZE};

/// The number of cells in a board.
pub const SUDOKU_CELLS: c_int = 81;
/// The longest side of a grid that sudoku_check_grid accepts.
pub const SUDOKU_MAX_SIZE: c_int = 128;
/// The longest side of a grid that can be solved or generated.
pub const SUDOKU_MAX_SOLVE_SIZE: c_int = 25;

/// Success.
pub const SUDOKU_OK: c_int = 0;
/// A digit stands twice in a row.
pub const SUDOKU_ROW_CONFLICT: c_int = 1;
/// A digit stands twice in a column.
pub const SUDOKU_COLUMN_CONFLICT: c_int = 2;
/// A digit stands twice in a box.
pub const SUDOKU_BOX_CONFLICT: c_int = 4;
/// The board has no conflict, yet it cannot be completed.
pub const SUDOKU_NO_SOLUTION: c_int = 8;
/// The board can be completed in more than one way.
pub const SUDOKU_MANY_SOLUTIONS: c_int = 16;
/// There is no further board in the text, no empty cell for a hint, or no
/// further step.
pub const SUDOKU_END: c_int = 32;
/// A number stands twice in one of the caller's groups.
pub const SUDOKU_GROUP_CONFLICT: c_int = 64;
/// The numbers in one of the caller's groups do not fit its sum.
pub const SUDOKU_SUM_CONFLICT: c_int = 128;
/// The answer lacks one of the puzzle's clues.
pub const SUDOKU_CLUE_CHANGED: c_int = 256;
/// The answer has an empty cell.
pub const SUDOKU_UNFINISHED: c_int = 512;
/// The board has a digit that the puzzle's solution does not.
pub const SUDOKU_WRONG_DIGIT: c_int = 1024;
/// A search reached the limit set by its effort argument before it was done. More
/// effort may find a solution, or show that there is none.
pub const SUDOKU_GAVE_UP: c_int = 2048;

/// A required pointer is NULL.
pub const SUDOKU_ERR_NULL: c_int = -1;
/// The board is not 81 cells long.
pub const SUDOKU_ERR_LENGTH: c_int = -2;
/// A cell is neither a digit nor empty.
pub const SUDOKU_ERR_CELL: c_int = -3;
/// An argument is out of range, or a puzzle to check against is malformed.
pub const SUDOKU_ERR_ARGUMENT: c_int = -4;
/// A line of the text is neither a row of nine cells nor a whole board.
pub const SUDOKU_ERR_SYNTAX: c_int = -5;
/// A grid in the text has fewer than nine rows.
pub const SUDOKU_ERR_INCOMPLETE: c_int = -6;
/// The text holds a NUL byte: it is UTF-16 or binary, not UTF-8.
pub const SUDOKU_ERR_ENCODING: c_int = -7;

// cbindgen needs the values above as literals. This checks that they agree with the core's.
const _: () = assert!(
    Conflicts::ROW.bits() as c_int == SUDOKU_ROW_CONFLICT
        && Conflicts::COLUMN.bits() as c_int == SUDOKU_COLUMN_CONFLICT
        && Conflicts::BOX.bits() as c_int == SUDOKU_BOX_CONFLICT
        && Conflicts::GROUP.bits() as c_int == SUDOKU_GROUP_CONFLICT
        && Conflicts::SUM.bits() as c_int == SUDOKU_SUM_CONFLICT
        && Fault::Length.status() == SUDOKU_ERR_LENGTH
        && Fault::Malformed { cell: 0 }.status() == SUDOKU_ERR_CELL
        && Fault::ClueChanged { cell: 0 }.status() == SUDOKU_CLUE_CHANGED
        && Fault::Unfinished { cell: 0 }.status() == SUDOKU_UNFINISHED
        && Fault::NoSolution.status() == SUDOKU_NO_SOLUTION
        && Fault::ManySolutions.status() == SUDOKU_MANY_SOLUTIONS
        && MAX_SOLVE_SIZE as c_int == SUDOKU_MAX_SOLVE_SIZE
        && MAX_SIZE as c_int == SUDOKU_MAX_SIZE
);

/// Describes any status in an English sentence, with no capital or full stop.
/// The text is static and never NULL; do not free it. Its wording may change.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_status_string(status: c_int) -> *const c_char {
    sentence(status).as_ptr()
}

fn sentence(status: c_int) -> &'static CStr {
    match status {
        SUDOKU_OK => c"no fault was found",
        SUDOKU_ROW_CONFLICT => c"a digit stands twice in a row",
        SUDOKU_COLUMN_CONFLICT => c"a digit stands twice in a column",
        SUDOKU_BOX_CONFLICT => c"a digit stands twice in a box",
        SUDOKU_NO_SOLUTION => c"the board has no solution",
        SUDOKU_MANY_SOLUTIONS => c"the board has more than one solution",
        SUDOKU_END => c"there is no further board in the text, no empty cell, or no further step",
        SUDOKU_GROUP_CONFLICT => c"a number stands twice in a group",
        SUDOKU_SUM_CONFLICT => c"a group misses its sum",
        SUDOKU_CLUE_CHANGED => c"the answer lacks one of the puzzle's clues",
        SUDOKU_UNFINISHED => c"the answer has an empty cell",
        SUDOKU_WRONG_DIGIT => c"a digit differs from the puzzle's solution",
        SUDOKU_GAVE_UP => c"the search gave up before it was done",
        SUDOKU_ERR_NULL => c"a required pointer is NULL",
        SUDOKU_ERR_LENGTH => c"the board is not 81 cells long",
        SUDOKU_ERR_CELL => c"a cell is neither a digit nor empty",
        SUDOKU_ERR_ARGUMENT => c"an argument is out of range or malformed",
        SUDOKU_ERR_SYNTAX => c"the line is neither a row of nine cells nor a board of 81",
        SUDOKU_ERR_INCOMPLETE => c"the grid has fewer than nine rows",
        SUDOKU_ERR_ENCODING => c"the text holds a NUL byte: it is UTF-16 or binary, not UTF-8",
        _ => c"the status is unknown",
    }
}
