//! The exports that a game needs: legal moves, conflicts, pencil marks and checking an answer.

use core::ffi::{c_char, c_int, c_uchar, c_ushort};

use crate::pointers::{self, CELLS};
use crate::status::{SUDOKU_ERR_ARGUMENT, SUDOKU_ERR_NULL, SUDOKU_OK};
use crate::{Board, Cell, Conflicts, Digit, Digits, is_complete};

/// Returns 1 if the board is valid and no cell is empty, else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_is_complete(cells81: *const c_char) -> c_int {
    // SAFETY: the caller passes a `cells81`.
    unsafe { pointers::cells(cells81) }.is_ok_and(is_complete).into()
}

/// Returns 1 if digit can go in cell, because no other cell in its row, column or
/// box holds that digit. Otherwise it returns 0. cell is 0 to 80, and digit is the
/// number 1 to 9, not a character.
///
/// The cell's own digit and conflicts elsewhere do not matter, so a player may
/// overwrite a mistake. A malformed board gives 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_can_place(
    cells81: *const c_char,
    cell: c_int,
    digit: c_int,
) -> c_int {
    let cell = cell.try_into().ok().and_then(Cell::from_index);
    let digit = digit.try_into().ok().and_then(Digit::new);
    // SAFETY: the caller passes a `cells81`.
    match (&unsafe { pointers::board(cells81) }, cell, digit) {
        (Ok(board), Some(cell), Some(digit)) => board.can_place(cell, digit).into(),
        _ => 0,
    }
}

/// Finds every cell that has a conflict, so that a game can highlight them.
///
/// Sets each of the 81 flags to the OR of SUDOKU_ROW_CONFLICT,
/// SUDOKU_COLUMN_CONFLICT and SUDOKU_BOX_CONFLICT for the units in which that
/// cell's digit repeats, or to 0. Returns what sudoku_check would. On a negative
/// status every flag is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_conflicts(cells81: *const c_char, flags81: *mut c_uchar) -> c_int {
    // SAFETY: the caller passes a `cells81`.
    let (status, flags) = match &unsafe { pointers::board(cells81) } {
        Ok(board) => match board.check() {
            Ok(()) => (SUDOKU_OK, [Conflicts::NONE; CELLS]),
            Err(fault) => (fault.status(), board.conflicts()),
        },
        Err(status) => (*status, [Conflicts::NONE; CELLS]),
    };
    // SAFETY: the caller passes room for 81 flags.
    unsafe { pointers::write_required(flags81.cast(), flags, status) }
}

/// Finds the digits that each cell could take: its pencil marks.
///
/// Bit d - 1 of each of the 81 masks is what sudoku_can_place says of digit d in
/// that cell, for filled cells too. Returns SUDOKU_OK for any well-formed board,
/// even one with conflicts. On a negative status every mask is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_candidates(
    cells81: *const c_char,
    masks81: *mut c_ushort,
) -> c_int {
    // SAFETY: the caller passes a `cells81`.
    let (status, masks) = match unsafe { pointers::board(cells81) } {
        Ok(board) => (SUDOKU_OK, board.candidates().map(Digits::bits)),
        Err(status) => (status, [0; CELLS]),
    };
    // SAFETY: the caller passes room for 81 masks.
    unsafe { pointers::write_required(masks81.cast(), masks, status) }
}

/// Says whether answer, which is exactly len bytes, solves the puzzle.
///
/// Returns the first of these that applies:
///
///   SUDOKU_ERR_NULL      Either board is NULL.
///   SUDOKU_ERR_ARGUMENT  The puzzle is short or malformed.
///   SUDOKU_ERR_LENGTH, SUDOKU_ERR_CELL
///                        The answer has the wrong length or a bad byte, as
///                        sudoku_check would report it.
///   SUDOKU_CLUE_CHANGED  *cell is the first clue that the answer lacks.
///   SUDOKU_ROW_CONFLICT, SUDOKU_COLUMN_CONFLICT or SUDOKU_BOX_CONFLICT
///                        The answer has a conflict. *cell and *other are set as
///                        by sudoku_check.
///   SUDOKU_UNFINISHED    *cell is the answer's first empty cell.
///   SUDOKU_OK            The answer is a solution. There may be others.
///
/// cell and other may be NULL. Each is set to -1 if the status names no such cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_check_answer(
    puzzle81: *const c_char,
    answer: *const c_char,
    len: usize,
    cell: *mut c_int,
    other: *mut c_int,
) -> c_int {
    // SAFETY: the caller passes a `cells81`, `len` readable bytes, and outputs that are NULL or
    // writable.
    unsafe {
        let verdict = match (
            &pointers::cells(puzzle81).map(Board::from_text),
            pointers::counted_cells(answer, len),
        ) {
            (Ok(Ok(puzzle)), answer) => answer.map(|answer| puzzle.check_answer(answer)),
            (Err(SUDOKU_ERR_NULL), _) | (_, Err(SUDOKU_ERR_NULL)) => Err(SUDOKU_ERR_NULL),
            _ => Err(SUDOKU_ERR_ARGUMENT),
        };
        pointers::report(verdict, cell, other)
    }
}
