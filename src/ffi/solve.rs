//! The export that solves a board.

use core::ffi::{c_char, c_int};

use super::pointers;
use super::status::{self, SUDOKU_MANY_SOLUTIONS, SUDOKU_NO_SOLUTION, SUDOKU_OK};
use crate::check;
use crate::solve::{self, Solutions};

/// Says whether the board has no solution, one, or many.
///
///   SUDOKU_OK              Exactly one, which is written to solution81.
///   SUDOKU_MANY_SOLUTIONS  Several. One of them is written.
///   SUDOKU_NO_SOLUTION     The board is valid, but cannot be completed.
///   any other              The check status of a board that is not valid.
///
/// solution81 may be NULL. In the last two cases it is untouched, so solving in
/// place never destroys a puzzle. It needs at most 64 KB of stack.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_solve(cells81: *const c_char, solution81: *mut c_char) -> c_int {
    // SAFETY: the caller passes a `cells81`.
    let board = match unsafe { pointers::board(cells81) } {
        Ok(board) => board,
        Err(status) => return status,
    };
    // Not `check::check`, which would bring a second copy of the kernels into the solver's object.
    if let Err(fault) = check::first_fault(board) {
        return status::of_fault(fault);
    }
    let (status, solution) = match solve::solve(board) {
        Solutions::None => return SUDOKU_NO_SOLUTION,
        Solutions::One(solution) => (SUDOKU_OK, solution),
        Solutions::Many(solution) => (SUDOKU_MANY_SOLUTIONS, solution),
    };
    // SAFETY: the caller passes NULL or room for a board.
    unsafe { pointers::write(solution81.cast(), solution) };
    status
}
