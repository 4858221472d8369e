//! The conversions between the caller's pointers and Rust's values.

use core::ffi::{c_char, c_int};

use crate::status::{SUDOKU_CELLS, SUDOKU_ERR_LENGTH, SUDOKU_ERR_NULL, SUDOKU_OK};
use crate::{Board, Fault, runtime};

pub(crate) const CELLS: usize = SUDOKU_CELLS as usize;

/// A board as C stores it: 81 characters, with no NUL after them.
pub(crate) type BoardText = [u8; CELLS];

/// Stands for a cell that could not be written, so that the board never passes as valid.
pub(crate) const NOT_A_CELL: u8 = b'?';

/// Borrows a `cells81` argument, or returns the status for a NULL pointer or a short string.
///
/// # Safety
///
/// `cells81` is NULL, or readable up to its 81st byte or its first NUL. The cells are not used
/// after an output is written, since the two may overlap.
#[inline]
pub(crate) unsafe fn cells<'a>(cells81: *const c_char) -> Result<&'a BoardText, c_int> {
    if cells81.is_null() {
        return Err(SUDOKU_ERR_NULL);
    }
    // This search is over half of `sudoku_is_valid`, yet the kernel cannot take it over. A byte is
    // known to be readable only once all before it are known not to be NUL. So any wide load,
    // masked or within one page, may pass the end of a short string's allocation, and a loop over
    // single bytes is slower. `strnlen` is libc's to make quick, and the memory checkers know it.
    // SAFETY: `strnlen` stops where the caller's bytes do.
    if unsafe { runtime::strnlen(cells81, CELLS) } < CELLS {
        return Err(SUDOKU_ERR_LENGTH);
    }
    // SAFETY: no NUL came first, so all 81 bytes are readable.
    Ok(unsafe { &*cells81.cast() })
}

/// Copies a `cells81` argument, or returns the status that says why it is not a well-formed board.
///
/// # Safety
///
/// As for [`cells`].
pub(crate) unsafe fn board(cells81: *const c_char) -> Result<Board, c_int> {
    // SAFETY: the caller's promise.
    Board::from_text(unsafe { cells(cells81) }?).map_err(Fault::status)
}

/// Borrows a board that was passed with its length, or returns the status for a NULL pointer or a
/// length other than 81.
///
/// # Safety
///
/// `cells` has `len` readable bytes, which are not used after an output is written.
#[inline]
pub(crate) unsafe fn counted_cells<'a>(
    cells: *const c_char,
    len: usize,
) -> Result<&'a BoardText, c_int> {
    match (cells.is_null(), len) {
        (true, _) => Err(SUDOKU_ERR_NULL),
        // SAFETY: the caller's promise, where `len` is a board's size.
        (_, CELLS) => Ok(unsafe { &*cells.cast() }),
        _ => Err(SUDOKU_ERR_LENGTH),
    }
}

/// Writes the cells that a verdict names, or -1 for each that it lacks, and returns its status. The
/// outer `Err` is the status of a bad argument, and the inner one is the board's fault.
///
/// # Safety
///
/// As for [`write()`].
#[inline]
pub(crate) unsafe fn report(
    verdict: Result<Result<(), Fault>, c_int>,
    cell: *mut c_int,
    other: *mut c_int,
) -> c_int {
    let (status, [later, earlier]) = match verdict {
        Ok(Ok(())) => (SUDOKU_OK, [-1; 2]),
        Ok(Err(fault)) => {
            (fault.status(), fault.cells().map(|cell| cell.map_or(-1, |index| index as c_int)))
        }
        Err(status) => (status, [-1; 2]),
    };
    // SAFETY: the caller's promise.
    unsafe {
        write(cell, later);
        write(other, earlier);
    }
    status
}

/// Writes an output, unless it is NULL.
///
/// # Safety
///
/// `output` is NULL or writable. It may be uninitialised and unaligned.
#[inline]
pub(crate) unsafe fn write<T>(output: *mut T, value: T) {
    if !output.is_null() {
        // SAFETY: not NULL, so writable.
        unsafe { output.write_unaligned(value) }
    }
}

/// Writes a board, unless `cells81` is NULL.
///
/// # Safety
///
/// As for [`write()`].
pub(crate) unsafe fn write_board(cells81: *mut c_char, board: &Board) {
    // SAFETY: the caller's promise.
    unsafe { write(cells81.cast(), board.to_text()) }
}

/// Writes a required output and returns `status`. Returns `SUDOKU_ERR_NULL` if the output is NULL.
///
/// # Safety
///
/// As for [`write()`].
#[inline]
pub(crate) unsafe fn write_required<T>(output: *mut T, value: T, status: c_int) -> c_int {
    // SAFETY: the caller's promise.
    unsafe { write(output, value) };
    if output.is_null() { SUDOKU_ERR_NULL } else { status }
}

/// Copies an input, unless it is NULL.
///
/// # Safety
///
/// `input` is NULL or readable. It may be unaligned.
#[inline]
pub(crate) unsafe fn read<T: Copy>(input: *const T) -> Option<T> {
    // SAFETY: not NULL, so readable.
    (!input.is_null()).then(|| unsafe { input.read_unaligned() })
}
