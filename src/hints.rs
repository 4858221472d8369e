//! The exports that help a player who is stuck.

use core::ffi::{c_char, c_int, c_uchar, c_ushort};
use core::fmt::Write;

use crate::message::Message;
use crate::pointers::{self, CELLS};
use crate::status::*;
use crate::{Digits, Fault, Hint, Step, StepKind, Unit};

/// A digit has one place left in a row, column or box. Where that is its last
/// empty cell, the message calls it a full house.
pub const SUDOKU_STEP_HIDDEN_SINGLE: c_int = 1;
/// A cell has one candidate left: one digit that could still go there.
pub const SUDOKU_STEP_NAKED_SINGLE: c_int = 2;
/// A digit's places in a box all lie in one row or column, so it cannot be in
/// the rest of that line.
pub const SUDOKU_STEP_POINTING: c_int = 3;
/// A digit's places in a row or column all lie in one box, so it cannot be in
/// the rest of that box.
pub const SUDOKU_STEP_CLAIMING: c_int = 4;
/// Two to four cells of a row, column or box have as many candidates between
/// them, so its other cells cannot be those digits.
pub const SUDOKU_STEP_NAKED_SUBSET: c_int = 5;
/// Two to four digits have as many places between them in a row, column or box,
/// so those cells can be no other digit.
pub const SUDOKU_STEP_HIDDEN_SUBSET: c_int = 6;
/// A digit's places in two to four rows lie in as many columns, so it cannot be
/// in the rest of those columns; or the reverse. The X-wing is the smallest.
pub const SUDOKU_STEP_FISH: c_int = 7;
/// No step proves a cell, so this gives the solution's digit.
pub const SUDOKU_STEP_REVEAL: c_int = 8;

const _: () = assert!(
    StepKind::HiddenSingle as c_int == SUDOKU_STEP_HIDDEN_SINGLE
        && StepKind::NakedSingle as c_int == SUDOKU_STEP_NAKED_SINGLE
        && StepKind::Pointing as c_int == SUDOKU_STEP_POINTING
        && StepKind::Claiming as c_int == SUDOKU_STEP_CLAIMING
        && StepKind::NakedSubset as c_int == SUDOKU_STEP_NAKED_SUBSET
        && StepKind::HiddenSubset as c_int == SUDOKU_STEP_HIDDEN_SUBSET
        && StepKind::Fish as c_int == SUDOKU_STEP_FISH
        && StepKind::Reveal as c_int == SUDOKU_STEP_REVEAL
);

/// Finds a player's wrong digits, whether or not they clash with anything.
///
/// Each of the 81 flags becomes 1 where cells81 has a digit that the puzzle's one
/// solution does not, else 0. Returns the first of these that applies:
///
///   SUDOKU_ERR_NULL
///   SUDOKU_ERR_ARGUMENT  The puzzle is short or malformed.
///   SUDOKU_ERR_LENGTH, SUDOKU_ERR_CELL
///                        The player's board is short or malformed.
///   what sudoku_solve says of a puzzle without exactly one solution
///   SUDOKU_WRONG_DIGIT   A flag is set. With any other status, none is.
///   SUDOKU_OK            No digit is wrong, whether or not the board is full.
///
/// Like the hints, it needs at most 32 KB of stack.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_mistakes(
    puzzle81: *const c_char,
    cells81: *const c_char,
    flags81: *mut c_uchar,
) -> c_int {
    // SAFETY: the caller passes two `cells81`.
    let flags = match unsafe { (pointers::board(puzzle81), pointers::board(cells81)) } {
        (Err(SUDOKU_ERR_NULL), _) | (_, Err(SUDOKU_ERR_NULL)) => Err(SUDOKU_ERR_NULL),
        (Err(_), _) => Err(SUDOKU_ERR_ARGUMENT),
        (Ok(puzzle), board) => {
            board.and_then(|board| puzzle.mistakes(&board).map_err(Fault::status))
        }
    };
    let (status, flags) = match flags {
        Ok(flags) => (if flags == [false; CELLS] { SUDOKU_OK } else { SUDOKU_WRONG_DIGIT }, flags),
        Err(status) => (status, [false; CELLS]),
    };
    // SAFETY: the caller passes room for 81 flags, and a `bool` is a byte of 0 or 1.
    unsafe { pointers::answer(flags81.cast(), flags, status) }
}

/// Names an empty cell that the board's digits prove, at the lowest level at
/// which any can be proven. Which of several it names is not promised.
///
///   *cell   0 to 80.
///   *digit  The number 1 to 9.
///   *level  The level whose steps prove it. SUDOKU_LEVEL_EXTREME proves
///           nothing: it gives the solution's digit for a cell with the fewest
///           candidates, counted after every step has struck what it can.
///   *unit   Where the digit has one place left, after the hint's steps:
///           rows are 0 to 8, columns 9 to 17 and boxes 18 to 26. It is -1 if
///           instead the cell has one candidate left, and at the extreme level.
///
/// Returns what sudoku_solve would, so a player's wrong digit gives a conflict
/// or SUDOKU_NO_SOLUTION: sudoku_mistakes finds that digit. A complete board
/// gives SUDOKU_END. On any status but SUDOKU_OK, *cell and *unit are -1 and the
/// others 0. level and unit may be NULL.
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
    let hint = board.and_then(|board| or_end(board.hint()));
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

/// Gives step index, from 0, of the proof of what sudoku_hint says.
///
/// The last step fills the hint's cell; past it the status is SUDOKU_END. Each
/// earlier step strikes candidates. These begin as the digits that an empty
/// cell's row, column and box lack, and each step sees what the earlier ones
/// left. No step is needless, and if one striking step can prove a cell at the
/// hint's level, there is just one.
///
///   *kind      A SUDOKU_STEP_ constant.
///   pattern81  The candidates that the step rests on, as the masks of
///              sudoku_candidates. In the last step, the hint's digit.
///   struck81   The candidates that the step rules out.
///   message    English for a player: "Pointing pair: in box 7, the digit 4 can
///              only go in r7c1 or r7c3, so no other cell of row 7 can be 4."
///              It is written as by sudoku_read_explained; 256 bytes hold any.
///              The wording may change in any release.
///
/// Returns what sudoku_hint would, or SUDOKU_ERR_ARGUMENT for a negative index.
/// On any status but SUDOKU_OK, the kind and the masks are 0 and the message is
/// empty. kind, pattern81 and struck81 may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_hint_step(
    cells81: *const c_char,
    index: c_int,
    kind: *mut c_int,
    pattern81: *mut c_ushort,
    struck81: *mut c_ushort,
    message: *mut c_char,
    size: usize,
) -> c_int {
    // SAFETY: the caller passes a `cells81`, which is copied first, and NULL or room for `size` bytes.
    let (board, mut message) = unsafe { (pointers::board(cells81), Message::new(message, size)) };
    let step = match (board, usize::try_from(index)) {
        _ if message.is_none() || cells81.is_null() => Err(SUDOKU_ERR_NULL),
        (_, Err(_)) => Err(SUDOKU_ERR_ARGUMENT),
        (board, Ok(index)) => board.and_then(|board| or_end(board.hint_step(index))),
    };
    let masks = |of: fn(&Step) -> [Digits; CELLS]| {
        step.as_ref().map_or([0; CELLS], |it| of(it).map(Digits::bits))
    };
    // SAFETY: the caller passes outputs that are NULL or writable.
    unsafe {
        pointers::write(kind, step.as_ref().map_or(0, |step| step.kind as c_int));
        pointers::write(pattern81.cast(), masks(|step| step.pattern));
        pointers::write(struck81.cast(), masks(|step| step.struck));
    }
    // The write fails only where the message is cut.
    _ = message.as_mut().zip(step.as_ref().ok()).map(|(message, step)| write!(message, "{step}"));
    step.err().unwrap_or(SUDOKU_OK)
}

fn or_end<T>(found: Result<Option<T>, Fault>) -> Result<T, c_int> {
    found.map_err(Fault::status)?.ok_or(SUDOKU_END)
}
