//! The exports for puzzle programs.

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
    let cell = cell.try_into().ok().and_then(Cell::from_index);
    let digit = digit.try_into().ok().and_then(Digit::new);
    // SAFETY: the caller passes a `cells81`.
    match (&unsafe { pointers::board(cells81) }, cell, digit) {
        (Ok(board), Some(cell), Some(digit)) => board.can_place(cell, digit).into(),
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
    let (status, flags) = match &unsafe { pointers::board(cells81) } {
        Ok(board) => match board.check() {
            Ok(()) => (SUDOKU_OK, [Conflicts::NONE; CELLS]),
            Err(fault) => (fault.status(), board.conflicts()),
        },
        Err(status) => (*status, [Conflicts::NONE; CELLS]),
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
    let (status, masks) = match unsafe { pointers::board(cells81) } {
        Ok(board) => (SUDOKU_OK, board.candidates().map(Digits::bits)),
        Err(status) => (status, [0; CELLS]),
    };
    // SAFETY: the caller passes room for 81 masks.
    unsafe { pointers::answer(masks81.cast(), masks, status) }
}

/// Says whether answer, which is exactly len bytes, solves the puzzle.
///
/// Returns the first of these that applies:
///
///   SUDOKU_ERR_NULL      Either board is NULL.
///   SUDOKU_ERR_ARGUMENT  The puzzle is short or malformed.
///   SUDOKU_ERR_LENGTH, SUDOKU_ERR_CELL
///                        The answer is, as for sudoku_check.
///   SUDOKU_CLUE_CHANGED  *cell is the first clue that the answer lacks.
///   a conflict           The answer has one, as for sudoku_check.
///   SUDOKU_UNFINISHED    All is well so far, but *cell is the first empty cell.
///   SUDOKU_OK            It is a solution, whether or not the only one.
///
/// cell and other may be NULL. One that does not apply is set to -1.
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
