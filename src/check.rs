//! The exports that say why a board is not valid, and check many boards at once.

use core::ffi::{c_char, c_int, c_uchar};

use crate::pointers::{self, BoardText, CELLS};
use crate::status::{SUDOKU_ERR_ARGUMENT, SUDOKU_ERR_NULL, SUDOKU_OK};
use crate::{check, validate_many};

/// Checks a board of exactly len bytes, and says why it is not valid. On a valid
/// board it is faster than sudoku_is_valid, which must first look for a NUL.
///
/// Returns the first of these that applies:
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
/// cell and other may be NULL. Each is set to -1 if the status names no such cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_check(
    cells: *const c_char,
    len: usize,
    cell: *mut c_int,
    other: *mut c_int,
) -> c_int {
    // SAFETY: the caller passes `len` readable bytes, and outputs that are NULL or writable.
    unsafe { pointers::report(pointers::counted_cells(cells, len).map(check), cell, other) }
}

/// Validates count boards at once, about as fast as memory can supply them.
///
/// Sets valid[i] to 1 if the 81 bytes at boards + i * stride are a valid board,
/// else to 0. The stride is 81 for packed boards, 82 for lines, and 83 for CRLF
/// lines. All (count - 1) * stride + 81 bytes must be readable, since a NUL does
/// not end the input: it is a malformed cell. The two buffers must not overlap.
///
/// SUDOKU_OK says that the call worked, not that every board is valid. A stride
/// under 81, or a total size above PTRDIFF_MAX, gives SUDOKU_ERR_ARGUMENT. A count
/// of 0 succeeds, whatever the other arguments are. On an error, valid is
/// untouched.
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
    let mut board = boards.wrapping_sub(stride);
    let boards = (0..count).map(move |_| {
        board = board.wrapping_add(stride);
        // SAFETY: each board is readable. The bytes between them, which may be uninitialised, are
        // left out.
        unsafe { &*board.cast::<BoardText>() }
    });
    let mut next = valid;
    // SAFETY: the caller passes room for `count` verdicts, and there is one for each board.
    validate_many(boards, move |is_valid| unsafe {
        next.write(is_valid.into());
        next = next.add(1);
    });
    SUDOKU_OK
}
