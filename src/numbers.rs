//! The exports for programs that keep their boards as numbers.

use core::ffi::{c_char, c_int, c_uchar};

use crate::pointers::{self, CELLS, NOT_A_CELL};
use crate::status::{SUDOKU_ERR_CELL, SUDOKU_ERR_NULL, SUDOKU_OK};
use crate::text_from_numbers;

/// Makes a board from 81 numbers, such as an int[9][9]: 1 to 9, and 0 for empty.
///
/// A number out of range gives SUDOKU_ERR_CELL and becomes '?'. So the board is
/// not valid even if the status is ignored, and sudoku_check names the cell. If
/// values81 is NULL, every cell becomes '?'.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_cells_from_ints(
    values81: *const c_int,
    cells81: *mut c_char,
) -> c_int {
    // SAFETY: the caller passes 81 values and room for a board.
    unsafe { write_cells(values81, cells81) }
}

/// Does what sudoku_cells_from_ints does, for 81 numbers of one byte each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_cells_from_bytes(
    values81: *const c_uchar,
    cells81: *mut c_char,
) -> c_int {
    // SAFETY: the caller passes 81 values and room for a board.
    unsafe { write_cells(values81, cells81) }
}

/// Writes a board as 81 numbers, such as an int[9][9]: 1 to 9, and 0 for empty.
///
/// Returns SUDOKU_OK for any well-formed board, even one with conflicts. On an
/// error values81 is untouched, so a game's grid is never half overwritten.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_cells_to_ints(
    cells81: *const c_char,
    values81: *mut c_int,
) -> c_int {
    // SAFETY: the caller passes a `cells81` and room for 81 values.
    unsafe { write_numbers(cells81, values81) }
}

/// Does what sudoku_cells_to_ints does, for 81 numbers of one byte each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_cells_to_bytes(
    cells81: *const c_char,
    values81: *mut c_uchar,
) -> c_int {
    // SAFETY: the caller passes a `cells81` and room for 81 values.
    unsafe { write_numbers(cells81, values81) }
}

/// # Safety
///
/// `values81` is NULL or has 81 values, and `cells81` is NULL or has room for a board.
unsafe fn write_cells<N: Copy + TryInto<u8>>(values81: *const N, cells81: *mut c_char) -> c_int {
    // SAFETY: the caller's promise.
    let (cells, status) = match unsafe { pointers::read(values81.cast::<[N; CELLS]>()) } {
        Some(values) => {
            let (cells, are_in_range) = text_from_numbers(&values);
            (cells, if are_in_range { SUDOKU_OK } else { SUDOKU_ERR_CELL })
        }
        None => ([NOT_A_CELL; CELLS], SUDOKU_ERR_NULL),
    };
    // SAFETY: the caller's promise.
    unsafe { pointers::write_required(cells81.cast(), cells, status) }
}

/// # Safety
///
/// As for [`pointers::cells`], and `values81` is NULL or has room for 81 values.
unsafe fn write_numbers<N: From<u8>>(cells81: *const c_char, values81: *mut N) -> c_int {
    // SAFETY: the caller's promise.
    unsafe {
        match pointers::board(cells81) {
            Ok(board) => pointers::write_required(
                values81.cast(),
                board.to_numbers().map(N::from),
                SUDOKU_OK,
            ),
            Err(_) if values81.is_null() => SUDOKU_ERR_NULL,
            Err(status) => status,
        }
    }
}
