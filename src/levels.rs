//! The exports that grade puzzles, give hints and make puzzles of a level.

use core::ffi::{c_char, c_int, c_uint};

use crate::status::*;
use crate::{Board, Fault, Hint, Level, Symmetry, Unit, pointers};

/// Fill a digit's one place in a box, or the last empty cell of a row or column.
pub const SUDOKU_LEVEL_EASY: c_int = 1;
/// Also fill a digit's one place in a row or column, or a cell with one candidate.
pub const SUDOKU_LEVEL_MEDIUM: c_int = 2;
/// Also strike locked candidates.
pub const SUDOKU_LEVEL_HARD: c_int = 3;
/// Also strike by subsets and fish of any size.
pub const SUDOKU_LEVEL_EXPERT: c_int = 4;
/// Whatever those steps do not finish.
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

/// Names an empty cell that the board's digits prove, at the lowest level at
/// which any can be proven. Which of several it names is not promised.
///
///   *cell   0 to 80.
///   *digit  The number 1 to 9.
///   *level  The level whose steps prove it. SUDOKU_LEVEL_EXTREME proves
///           nothing: it gives the solution's digit for a cell with the fewest
///           candidates.
///   *unit   Where the digit has one place left, after that level's striking:
///           rows are 0 to 8, columns 9 to 17 and boxes 18 to 26. It is -1 if
///           instead the cell has one candidate left, and at the extreme level.
///
/// Returns what sudoku_solve would, so a player's wrong digit gives a conflict
/// or SUDOKU_NO_SOLUTION. A complete board gives SUDOKU_END. On any status but
/// SUDOKU_OK, *cell and *unit are -1 and the others 0. level and unit may be
/// NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_hint(
    cells81: *const c_char,
    cell: *mut c_int,
    digit: *mut c_int,
    level: *mut c_int,
    unit: *mut c_int,
) -> c_int {
    let board = if cell.is_null() || digit.is_null() {
        Err(SUDOKU_ERR_NULL)
    } else {
        // SAFETY: the caller passes a `cells81`.
        unsafe { pointers::board(cells81) }
    };
    let hint = board.and_then(|board| board.hint().map_err(Fault::status)?.ok_or(SUDOKU_END));
    let values = hint.map_or([-1, 0, 0, -1], |hint| {
        [hint.cell.index() as c_int, hint.digit.get().into(), hint.level as c_int, unit_of(hint)]
    });
    for (output, value) in [cell, digit, level, unit].into_iter().zip(values) {
        // SAFETY: the caller passes outputs that are NULL or writable.
        unsafe { pointers::write(output, value) };
    }
    hint.err().unwrap_or(SUDOKU_OK)
}

fn unit_of(Hint { cell, unit, .. }: Hint) -> c_int {
    unit.map_or(-1, |unit| match unit {
        Unit::Row => cell.row() as c_int,
        Unit::Column => 9 + cell.column() as c_int,
        Unit::Box => 18 + cell.box_index() as c_int,
    })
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
/// platform and in every release. Like sudoku_grade and sudoku_hint, it needs at
/// most 32 KB of stack.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_generate_graded(
    seed: c_uint,
    level: c_int,
    symmetry: c_int,
    clues: c_int,
    puzzle81: *mut c_char,
) -> c_int {
    let level = LEVELS.iter().find(|(number, _)| *number == level);
    let unknown_flags = SYMMETRIES.iter().fold(symmetry, |flags, (flag, _)| flags & !flag);
    let symmetries = SYMMETRIES.iter().filter(|(flag, _)| symmetry & flag != 0).map(|(_, it)| *it);
    match (level, unknown_flags, clues) {
        _ if puzzle81.is_null() => SUDOKU_ERR_NULL,
        (Some(&(_, level)), SUDOKU_SYMMETRY_NONE, 0..=SUDOKU_CELLS) => {
            let puzzle = Board::generate_graded(seed, level, symmetries, clues as usize);
            // SAFETY: the caller passes room for a board.
            unsafe { pointers::write_board(puzzle81, &puzzle) };
            SUDOKU_OK
        }
        _ => SUDOKU_ERR_ARGUMENT,
    }
}
