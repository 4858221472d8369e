//! The exports that solve boards and make puzzles.

use core::ffi::{c_char, c_int, c_uint};

use crate::pointers::{self, CELLS};
use crate::status::*;
use crate::{Board, Fault, Solutions};

/// Solves a board, and says whether it has no solution, one, or many.
///
///   SUDOKU_OK              It has exactly one, which is written to solution81.
///   SUDOKU_MANY_SOLUTIONS  It has several, and one of them is written.
///   SUDOKU_NO_SOLUTION     The board is valid, but cannot be completed.
///   any other              The board is not valid, and this is what sudoku_check
///                          would return.
///
/// solution81 may be NULL. In the last two cases it is untouched, so solving in
/// place never destroys a puzzle. The call needs at most 32 KB of stack.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_solve(cells81: *const c_char, solution81: *mut c_char) -> c_int {
    // SAFETY: the caller passes a `cells81`.
    let (status, solution) = match unsafe { valid_board(cells81) }.map(|board| board.solve()) {
        Ok(Solutions::One(solution)) => (SUDOKU_OK, solution),
        Ok(Solutions::Many(solution)) => (SUDOKU_MANY_SOLUTIONS, solution),
        Ok(Solutions::None) => return SUDOKU_NO_SOLUTION,
        Err(status) => return status,
    };
    // SAFETY: the caller passes NULL or room for a board.
    unsafe { pointers::write_board(solution81, &solution) };
    status
}

/// Finds distinct solutions until there are no more or it has found limit of them,
/// and sets *count to their number. Time grows with limit, and memory does not.
///
/// Pass NULL for solutions to only count them. Otherwise it must have room for
/// limit * 81 bytes, and *count boards are written there back to back, in no
/// particular order.
///
/// Returns what sudoku_check would. So a valid board without a solution gives
/// SUDOKU_OK and a count of 0. On any other status the count is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_solutions(
    cells81: *const c_char,
    limit: usize,
    solutions: *mut c_char,
    count: *mut usize,
) -> c_int {
    if count.is_null() {
        return SUDOKU_ERR_NULL;
    }
    let mut next = solutions;
    // SAFETY: the caller passes a `cells81`, a writable count, and NULL or room for `limit` boards.
    unsafe {
        let (status, found) = match valid_board(cells81) {
            Err(status) => (status, 0),
            Ok(board) if solutions.is_null() => (SUDOKU_OK, board.count_solutions(limit)),
            Ok(board) => {
                let write = |solution: Board| {
                    pointers::write_board(next, &solution);
                    next = next.add(CELLS);
                };
                (SUDOKU_OK, board.for_each_solution(limit, write))
            }
        };
        pointers::write_required(count, found, status)
    }
}

/// Makes a puzzle with exactly one solution.
///
/// It fills a grid at random. Then it empties the cells in random order, but skips
/// any whose loss would allow a second solution. It stops when the number of
/// filled cells is down to clues, or when no more can be emptied. So 81 gives the
/// full grid, and 0 a puzzle in which every clue is needed. If clues is outside 0
/// to 81, it returns SUDOKU_ERR_ARGUMENT and writes nothing.
///
/// The seed alone decides the solution and the order of emptying, on every
/// platform and in every release. A low count of clues is often not reached: 3% of
/// seeds end above 26 clues, 44% above 24, and almost all above 20. Few clues do
/// not make a puzzle hard: to choose a level, use sudoku_generate_graded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_generate(
    seed: c_uint,
    clues: c_int,
    puzzle81: *mut c_char,
) -> c_int {
    match clues {
        _ if puzzle81.is_null() => SUDOKU_ERR_NULL,
        0..=SUDOKU_CELLS => {
            let puzzle = Board::generate(seed, clues as usize);
            // SAFETY: the caller passes room for a board.
            unsafe { pointers::write_board(puzzle81, &puzzle) };
            SUDOKU_OK
        }
        _ => SUDOKU_ERR_ARGUMENT,
    }
}

/// # Safety
///
/// As for [`pointers::cells`].
unsafe fn valid_board(cells81: *const c_char) -> Result<Board, c_int> {
    // SAFETY: the caller's promise.
    let board = unsafe { pointers::board(cells81) }?;
    board.check().map(|()| board).map_err(Fault::status)
}
