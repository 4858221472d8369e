//! The exports that grade puzzles, and make puzzles of a level.

use core::ffi::{c_char, c_int, c_uint};

use crate::status::*;
use crate::{Board, Fault, Level, Symmetry, pointers};

/// The puzzle needs only a digit's one place in a box, or the last empty cell of
/// a row or column. docs/levels.md explains every level, with an example.
pub const SUDOKU_LEVEL_EASY: c_int = 1;
/// The puzzle also needs a digit's one place in a row or column, or a cell that
/// only one digit fits.
pub const SUDOKU_LEVEL_MEDIUM: c_int = 2;
/// The puzzle also needs digits to be ruled out, by SUDOKU_STEP_POINTING or
/// SUDOKU_STEP_CLAIMING.
pub const SUDOKU_LEVEL_HARD: c_int = 3;
/// The puzzle also needs pairs, triples, X-wings and the like:
/// SUDOKU_STEP_NAKED_SUBSET, SUDOKU_STEP_HIDDEN_SUBSET or SUDOKU_STEP_FISH.
pub const SUDOKU_LEVEL_EXPERT: c_int = 4;
/// The puzzle needs more than those steps, such as chains or guessing.
pub const SUDOKU_LEVEL_EXTREME: c_int = 5;

/// The clues may stand anywhere.
pub const SUDOKU_SYMMETRY_NONE: c_int = 0;
/// The pattern of clues looks the same after half a turn.
pub const SUDOKU_SYMMETRY_HALF_TURN: c_int = 1;
/// The pattern of clues looks the same after a quarter of a turn.
pub const SUDOKU_SYMMETRY_QUARTER_TURN: c_int = 2;
/// The pattern of clues looks the same with left and right swapped.
pub const SUDOKU_SYMMETRY_MIRROR: c_int = 4;
/// The pattern of clues looks the same with top and bottom swapped.
pub const SUDOKU_SYMMETRY_FLIP: c_int = 8;
/// The pattern of clues looks the same with rows and columns swapped.
pub const SUDOKU_SYMMETRY_DIAGONAL: c_int = 16;

const LEVELS: [(c_int, Level); 5] = [
    (SUDOKU_LEVEL_EASY, Level::Easy),
    (SUDOKU_LEVEL_MEDIUM, Level::Medium),
    (SUDOKU_LEVEL_HARD, Level::Hard),
    (SUDOKU_LEVEL_EXPERT, Level::Expert),
    (SUDOKU_LEVEL_EXTREME, Level::Extreme),
];

const SYMMETRIES: [(c_int, Symmetry); 5] = [
    (SUDOKU_SYMMETRY_HALF_TURN, Symmetry::HalfTurn),
    (SUDOKU_SYMMETRY_QUARTER_TURN, Symmetry::QuarterTurn),
    (SUDOKU_SYMMETRY_MIRROR, Symmetry::Mirror),
    (SUDOKU_SYMMETRY_FLIP, Symmetry::Flip),
    (SUDOKU_SYMMETRY_DIAGONAL, Symmetry::Diagonal),
];

/// Returns the symmetries that `flags` names, or `None` if it has an unknown flag.
pub(crate) fn symmetries_of(flags: c_int) -> Option<impl Iterator<Item = Symmetry>> {
    let unknown = SYMMETRIES.iter().fold(flags, |others, (flag, _)| others & !flag);
    let known =
        SYMMETRIES.iter().filter(move |(flag, _)| flags & flag != 0).map(|(_, symmetry)| *symmetry);
    (unknown == SUDOKU_SYMMETRY_NONE).then_some(known)
}

/// Says how hard a puzzle is, and returns what sudoku_solve would.
///
/// On SUDOKU_OK, *level is the lowest SUDOKU_LEVEL_... whose steps fill the board;
/// a full board is easy. On any other status, *level is 0. The order of the steps
/// does not matter, so a puzzle has the same level in every release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_grade(cells81: *const c_char, level: *mut c_int) -> c_int {
    // SAFETY: the caller passes a `cells81`.
    let board = unsafe { pointers::board(cells81) };
    let (status, grade) = match board.and_then(|board| board.grade().map_err(Fault::status)) {
        Ok(grade) => (SUDOKU_OK, grade as c_int),
        Err(status) => (status, 0),
    };
    // SAFETY: the caller passes a writable level.
    unsafe { pointers::write_required(level, grade, status) }
}

/// Makes a puzzle with one solution and exactly this level.
///
/// symmetry is an OR of SUDOKU_SYMMETRY_... flags, all of which the pattern of
/// clues obeys. So a cell is emptied or filled together with its mirror images or
/// rotations. Such a set of cells is called an orbit.
///
/// If clues is 0, no orbit of the puzzle can be emptied without raising the level
/// or allowing a second solution. For a higher count, it starts from that puzzle
/// and fills orbits in again, in one random order, but skips any that would lower
/// the level. It stops when there are at least that many clues, or when no orbit
/// can be added. So the level is guaranteed, and the number of clues is not.
///
/// For an unknown level or flag, or clues outside 0 to 81, it returns
/// SUDOKU_ERR_ARGUMENT and writes nothing. The same four arguments give the same
/// puzzle on every platform and in every release. This function and sudoku_grade
/// each need at most 32 KB of stack.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_generate_graded(
    seed: c_uint,
    level: c_int,
    symmetry: c_int,
    clues: c_int,
    puzzle81: *mut c_char,
) -> c_int {
    let level = LEVELS.iter().find(|(number, _)| *number == level);
    match (level, symmetries_of(symmetry), clues) {
        _ if puzzle81.is_null() => SUDOKU_ERR_NULL,
        (Some(&(_, level)), Some(symmetries), 0..=SUDOKU_CELLS) => {
            let puzzle = Board::generate_graded(seed, level, symmetries, clues as usize);
            // SAFETY: the caller passes room for a board.
            unsafe { pointers::write_board(puzzle81, &puzzle) };
            SUDOKU_OK
        }
        _ => SUDOKU_ERR_ARGUMENT,
    }
}
