//! The constants of the C interface.

#![forbid(unsafe_code)]

use core::ffi::{CStr, c_int};

use crate::{Fault, Unit};

/// The number of cells in a board.
#[allow(dead_code, reason = "only the header uses it")]
pub const SUDOKU_CELLS: c_int = 81;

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
/// There is no further board in the text.
pub const SUDOKU_END: c_int = 32;

/// A required pointer is NULL.
pub const SUDOKU_ERR_NULL: c_int = -1;
/// The board is not 81 cells long.
pub const SUDOKU_ERR_LENGTH: c_int = -2;
/// A cell is neither a digit nor empty.
pub const SUDOKU_ERR_CELL: c_int = -3;
/// A stride, count or offset is out of range.
pub const SUDOKU_ERR_ARGUMENT: c_int = -4;
/// A line of the text is neither a row of nine cells nor a whole board.
pub const SUDOKU_ERR_SYNTAX: c_int = -5;
/// A grid in the text has fewer than nine rows.
pub const SUDOKU_ERR_INCOMPLETE: c_int = -6;
/// The text holds a NUL byte: it is UTF-16 or binary, not UTF-8.
pub const SUDOKU_ERR_ENCODING: c_int = -7;

pub(super) fn of_conflict(unit: Unit) -> c_int {
    match unit {
        Unit::Row => SUDOKU_ROW_CONFLICT,
        Unit::Column => SUDOKU_COLUMN_CONFLICT,
        Unit::Box => SUDOKU_BOX_CONFLICT,
    }
}

pub(super) fn of_fault(fault: Fault) -> c_int {
    match fault {
        Fault::Length => SUDOKU_ERR_LENGTH,
        Fault::Malformed { .. } => SUDOKU_ERR_CELL,
        Fault::Conflict { unit, .. } => of_conflict(unit),
    }
}

pub(super) fn sentence(status: c_int) -> &'static CStr {
    match status {
        SUDOKU_OK => c"no fault was found",
        SUDOKU_ROW_CONFLICT => c"a digit stands twice in a row",
        SUDOKU_COLUMN_CONFLICT => c"a digit stands twice in a column",
        SUDOKU_BOX_CONFLICT => c"a digit stands twice in a box",
        SUDOKU_NO_SOLUTION => c"the board has no solution",
        SUDOKU_MANY_SOLUTIONS => c"the board has more than one solution",
        SUDOKU_END => c"there is no further board in the text",
        SUDOKU_ERR_NULL => c"a required pointer is NULL",
        SUDOKU_ERR_LENGTH => c"the board is not 81 cells long",
        SUDOKU_ERR_CELL => c"a cell is neither a digit nor empty",
        SUDOKU_ERR_ARGUMENT => c"a stride, count or offset is out of range",
        SUDOKU_ERR_SYNTAX => c"the line is neither a row of nine cells nor a board of 81",
        SUDOKU_ERR_INCOMPLETE => c"the grid has fewer than nine rows",
        SUDOKU_ERR_ENCODING => c"the text holds a NUL byte: it is UTF-16 or binary, not UTF-8",
        _ => c"the status is unknown",
    }
}
