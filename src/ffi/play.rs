//! The exports for puzzle programs.

use core::ffi::{c_char, c_int, c_uchar, c_ushort};

use super::pointers;
use super::status::{self, SUDOKU_ERR_CELL, SUDOKU_ERR_NULL, SUDOKU_OK};
use crate::board::{self, Board, CELLS, NOT_A_CELL};
use crate::{check, play};

/// Returns 1 if the board is valid and no cell is empty, else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_is_complete(cells81: *const c_char) -> c_int {
    // SAFETY: the caller passes a `cells81`.
    let board = unsafe { pointers::board(cells81) };
    board.is_ok_and(play::is_complete).into()
}

/// Returns 1 if no other cell in the row, column or box of cell (0 to 80) holds
/// digit (the number 1 to 9, not a character), else 0.
///
/// The cell's own digit and conflicts elsewhere do not matter, so a player may
/// overwrite a mistake. A malformed board gives 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_can_place(
    cells81: *const c_char,
    cell: c_int,
    digit: c_int,
) -> c_int {
    // SAFETY: the caller passes a `cells81`.
    match (unsafe { well_formed(cells81) }, cell, digit) {
        (Ok(board), 0..=80, 1..=9) => {
            play::can_place(board, cell as usize, play::cell_of(digit as u8)).into()
        }
        _ => 0,
    }
}

/// Finds every conflict, for a program that paints them.
///
/// Each of the 81 flags becomes the OR of the SUDOKU_..._CONFLICT values of the
/// units in which that cell's digit repeats, else 0. Returns the check status.
/// On a negative status every flag is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_conflicts(cells81: *const c_char, flags81: *mut c_uchar) -> c_int {
    // SAFETY: the caller passes a `cells81`.
    let found = unsafe { pointers::board(cells81) }.and_then(|board| {
        play::conflicts(board, |unit| status::of_conflict(unit) as u8).map_err(status::of_fault)
    });
    let (status, flags) = match found {
        Ok((first, flags)) => (first.into(), flags),
        Err(status) => (status, [0; CELLS]),
    };
    // SAFETY: the caller passes room for 81 flags.
    unsafe { pointers::answer(flags81.cast(), flags, status) }
}

/// Finds the digits that each cell could take: its pencil marks.
///
/// Bit d - 1 of each of the 81 masks is what sudoku_can_place says of digit d in
/// that cell, for filled cells too. Returns SUDOKU_OK for any well-formed board,
/// conflicts or not. On a negative status every mask is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_candidates(
    cells81: *const c_char,
    masks81: *mut c_ushort,
) -> c_int {
    // SAFETY: the caller passes a `cells81`.
    let (status, masks) = match unsafe { well_formed(cells81) } {
        Ok(board) => (SUDOKU_OK, play::candidates(board)),
        Err(status) => (status, [0; CELLS]),
    };
    // SAFETY: the caller passes room for 81 masks.
    unsafe { pointers::answer(masks81.cast(), masks, status) }
}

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
    unsafe {
        let values = pointers::read(values81.cast::<[c_int; CELLS]>());
        write_cells(
            values.map(|v| v.map(|n| u8::try_from(n).unwrap_or(u8::MAX))),
            cells81,
        )
    }
}

/// As sudoku_cells_from_ints, from 81 numbers of one byte each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_cells_from_bytes(
    values81: *const c_uchar,
    cells81: *mut c_char,
) -> c_int {
    // SAFETY: the caller passes 81 values and room for a board.
    unsafe { write_cells(pointers::read(values81.cast()), cells81) }
}

/// # Safety
///
/// As for [`pointers::board`].
#[inline(never)]
unsafe fn well_formed<'a>(cells81: *const c_char) -> Result<&'a Board, c_int> {
    // SAFETY: the caller's promise.
    let board = unsafe { pointers::board(cells81) }?;
    check::well_formed(board).map_err(status::of_fault)?;
    Ok(board)
}

/// # Safety
///
/// `cells81` is NULL or has room for a board.
#[inline(never)]
unsafe fn write_cells(numbers: Option<[u8; CELLS]>, cells81: *mut c_char) -> c_int {
    let (status, cells) = match numbers.map(|numbers| numbers.map(play::cell_of)) {
        None => (SUDOKU_ERR_NULL, [NOT_A_CELL; CELLS]),
        Some(cells) if board::all(&cells, |cell| cell != NOT_A_CELL) => (SUDOKU_OK, cells),
        Some(cells) => (SUDOKU_ERR_CELL, cells),
    };
    // SAFETY: the caller's promise.
    unsafe { pointers::answer(cells81.cast(), cells, status) }
}
