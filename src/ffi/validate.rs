//! The exports that judge boards, and those that describe the library.

use core::ffi::{c_char, c_int, c_uchar};
use core::slice;

use super::pointers;
use super::status::{self, SUDOKU_ERR_ARGUMENT, SUDOKU_ERR_LENGTH, SUDOKU_ERR_NULL, SUDOKU_OK};
use crate::board::CELLS;
use crate::check::{self, Fault};
use crate::kernel;

/// Returns 1 if no digit stands twice in any row, column or box, else 0.
///
/// The empty board is valid, and valid does not mean solvable. NULL, a short
/// string and a malformed cell give 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_is_valid(cells81: *const c_char) -> c_int {
    // SAFETY: the caller passes a `cells81`.
    let board = unsafe { pointers::board(cells81) };
    board.map_or(0, kernel::verdict)
}

/// Gives the verdict of sudoku_is_valid with its reason, on exactly len bytes.
/// On a valid board it is the quicker of the two, as it seeks no NUL.
///
/// Returns the first of these that applies, called "the check status" below:
///
///   SUDOKU_ERR_NULL    cells is NULL.
///   SUDOKU_ERR_LENGTH  len is not 81.
///   SUDOKU_ERR_CELL    *cell is the first malformed byte, NUL included.
///   SUDOKU_ROW_CONFLICT, SUDOKU_COLUMN_CONFLICT or SUDOKU_BOX_CONFLICT
///                      *cell is the first cell in reading order that repeats
///                      an earlier one, tried by row, then column, then box.
///                      *other is that earlier cell.
///   SUDOKU_OK          The board is valid.
///
/// cell and other may be NULL. One that does not apply is set to -1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_check(
    cells: *const c_char,
    len: usize,
    cell: *mut c_int,
    other: *mut c_int,
) -> c_int {
    let (status, later, earlier) = if cells.is_null() {
        (SUDOKU_ERR_NULL, -1, -1)
    } else if len != CELLS {
        (SUDOKU_ERR_LENGTH, -1, -1)
    } else {
        // SAFETY: the caller passes `len` readable bytes, and `len` is a board's size.
        match check::check(unsafe { &*cells.cast() }) {
            Ok(()) => (SUDOKU_OK, -1, -1),
            Err(fault) => {
                let (later, earlier) = cells_of(fault);
                (status::of_fault(fault), later, earlier)
            }
        }
    };
    // SAFETY: the caller passes outputs that are NULL or writable.
    unsafe {
        pointers::write(cell, later);
        pointers::write(other, earlier);
    }
    status
}

fn cells_of(fault: Fault) -> (c_int, c_int) {
    match fault {
        Fault::Length => (-1, -1),
        Fault::Malformed { cell } => (cell as c_int, -1),
        Fault::Conflict { cell, other, .. } => (cell as c_int, other as c_int),
    }
}

/// Validates count boards at once, at about the pace of memory.
///
/// valid[i] becomes 1 or 0 for the 81 bytes at boards + i * stride. The stride
/// is 81 for packed boards, 82 for lines, and 83 for CRLF lines. Exactly
/// (count - 1) * stride + 81 bytes must be readable; a NUL is a malformed cell.
/// The two buffers may not overlap.
///
/// SUDOKU_OK says that the call worked, not that every board is valid. A stride
/// under 81, or a size above PTRDIFF_MAX, is SUDOKU_ERR_ARGUMENT. A count of 0
/// succeeds whatever the rest. On an error valid is untouched.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_validate_many(
    boards: *const c_char,
    count: usize,
    stride: usize,
    valid: *mut c_uchar,
) -> c_int {
    if count == 0 {
        return SUDOKU_OK;
    }
    if boards.is_null() || valid.is_null() {
        return SUDOKU_ERR_NULL;
    }
    let size = (count - 1).saturating_mul(stride).saturating_add(CELLS);
    if stride < CELLS || size > isize::MAX as usize {
        return SUDOKU_ERR_ARGUMENT;
    }
    // SAFETY: the caller passes buffers of these sizes that do not overlap.
    let (boards, valid) = unsafe {
        (
            slice::from_raw_parts(boards.cast(), size),
            slice::from_raw_parts_mut(valid.cast(), count),
        )
    };
    kernel::validate_many(boards, stride, valid);
    SUDOKU_OK
}

/// Describes any status in an English sentence, with no capital or full stop.
/// The text is static and never NULL; do not free it. Its wording may change.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_status_string(status: c_int) -> *const c_char {
    status::sentence(status).as_ptr()
}

/// Returns the SUDOKU_VERSION_NUMBER of the library that is loaded.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_version() -> c_int {
    const {
        match c_int::from_str_radix(env!("SUDOKU_VERSION_NUMBER"), 10) {
            Ok(version) => version,
            Err(_) => panic!("build.rs sets a number"),
        }
    }
}
