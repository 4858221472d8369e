//! The exports that grade puzzles, and make puzzles of a level.

use core::ffi::{c_char, c_int, c_uint};

use crate::status::*;
use crate::{Board, Fault, Level, Symmetry, pointers};

/// Needs only a digit's one place in a box, or the last empty cell of a row or
/// column. docs/levels.md explains every level, with an example.
pub const SUDOKU_LEVEL_EASY: c_int = 1;
/// Also needs a digit's one place in a row or column, or a cell that only one
/// digit fits.
pub const SUDOKU_LEVEL_MEDIUM: c_int = 2;
/// Also needs to rule digits out, by SUDOKU_STEP_POINTING or SUDOKU_STEP_CLAIMING.
pub const SUDOKU_LEVEL_HARD: c_int = 3;
/// Also needs pairs, triples, X-wings and the like: the other SUDOKU_STEP_ kinds.
pub const SUDOKU_LEVEL_EXPERT: c_int = 4;
/// Needs more than those, such as chains or guessing.
pub const SUDOKU_LEVEL_EXTREME: c_int = 5;

/// The clues may stand anywhere.
pub const SUDOKU_SYMMETRY_NONE: c_int = 0;
/// The pattern of clues looks the same after half a turn.
pub const SUDOKU_SYMMETRY_HALF_TURN: c_int = 1;
/// It looks the same after a quarter of a turn.
pub const SUDOKU_SYMMETRY_QUARTER_TURN: c_int = 2;
/// It looks the same with left and right swapped.
pub const SUDOKU_SYMMETRY_MIRROR: c_int = 4;
/// It looks the same with top and bottom swapped.
pub const SUDOKU_SYMMETRY_FLIP: c_int = 8;
/// It looks the same with rows and columns swapped.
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

/// `None` if there is an unknown flag.
pub(crate) fn symmetries_of(flags: c_int) -> Option<impl Iterator<Item = Symmetry>> {
    let unknown = SYMMETRIES.iter().fold(flags, |others, (flag, _)| others & !flag);
    let known = SYMMETRIES.iter().filter(move |(flag, _)| flags & flag != 0).map(|(_, it)| *it);
    (unknown == SUDOKU_SYMMETRY_NONE).then_some(known)
}

/// Says how hard a puzzle is, and returns what sudoku_solve would.
///
/// On SUDOKU_OK, *level is the lowest level whose steps fill the board; a full
/// board is easy. Otherwise it is 0. The order of the steps does not matter, so
/// a puzzle has the same level in every release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_grade(cells81: *const c_char, level: *mut c_int) -> c_int {
    // SAFETY: the caller passes a `cells81`.
    let board = unsafe { pointers::board(cells81) };
    let (status, grade) = match board.and_then(|board| board.grade().map_err(Fault::status)) {
        Ok(grade) => (SUDOKU_OK, grade as c_int),
        Err(status) => (status, 0),
    };
    // SAFETY: the caller passes a writable level.
    unsafe { pointers::answer(level, grade, status) }
}

/// Makes a puzzle with one solution and exactly this level.
///
/// symmetry is an OR of SUDOKU_SYMMETRY_... flags, all of which the pattern of
/// clues obeys. So cells come and go in sets, called orbits.
///
/// With clues at 0, no orbit can be emptied without raising the level or
/// allowing a second solution. Otherwise orbits are given back to that puzzle in
/// one random order, skipping any that would lower the level, until it has at
/// least clues or none can be given. The level always holds; the count is a wish.
///
/// An unknown level or flag, or clues outside 0 to 81, is SUDOKU_ERR_ARGUMENT,
/// and nothing is written. The four arguments give the same puzzle on every
/// platform and in every release. Like sudoku_grade, it needs at most 32 KB of
/// stack.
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
