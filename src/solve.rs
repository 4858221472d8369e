//! The exports that solve boards and make puzzles.

use core::ffi::{c_char, c_int, c_uint};

use crate::pointers::{self, CELLS};
use crate::status::*;
use crate::{Board, Fault, Solutions};

/// Says whether the board has no solution, one, or many.
///
///   SUDOKU_OK              Exactly one, which is written to solution81.
///   SUDOKU_MANY_SOLUTIONS  Several. One of them is written.
///   SUDOKU_NO_SOLUTION     The board is valid, but cannot be completed.
///   any other              The check status of a board that is not valid.
///
/// solution81 may be NULL. In the last two cases it is untouched, so solving in
/// place never destroys a puzzle. It needs at most 32 KB of stack.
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

/// Finds distinct solutions until there are no more or it has limit, and sets
/// *count. Time grows with limit, and memory does not.
///
/// Unless solutions is NULL, it has room for limit boards, and the first *count
/// are written, packed, in no stated order. Returns the check status, so
/// SUDOKU_OK with a count of 0 is a valid board without a solution. On any other
/// status the count is 0.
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
        pointers::answer(count, found, status)
    }
}

/// Makes a puzzle with exactly one solution.
///
/// It fills a grid at random, then empties its cells in random order, skipping
/// any whose loss would allow a second solution, until clues remain or none can
/// go. So 81 gives the full grid, and 0 a minimal puzzle. Outside 0 to 81 it is
/// SUDOKU_ERR_ARGUMENT, and nothing is written.
///
/// One seed has one solution and one order, whatever clues is, on every platform
/// and in every release. A low count is often missed: 3% of seeds end above 26
/// clues, 44% above 24, and almost all above 20. Few clues does not mean hard:
/// for a level, see sudoku_generate_graded.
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
