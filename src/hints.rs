//! The exports that help a player who is stuck.

use core::ffi::{c_char, c_int, c_uchar, c_ushort};
use core::fmt::Write;

use crate::message::Message;
use crate::pointers::{self, CELLS};
use crate::status::*;
use crate::{Digits, Fault, Hint, Step, StepKind, Unit};

/// A digit has one place left in a row, column or box. Where that is its last
/// empty cell, sudoku_hint_step's message calls it a full house.
pub const SUDOKU_STEP_HIDDEN_SINGLE: c_int = 1;
/// A cell has one candidate left: one digit that could still go there.
pub const SUDOKU_STEP_NAKED_SINGLE: c_int = 2;
/// A digit's places in a box all lie in one row or column, so it cannot be in
/// the rest of that line.
pub const SUDOKU_STEP_POINTING: c_int = 3;
/// A digit's places in a row or column all lie in one box, so it cannot be in
/// the rest of that box.
pub const SUDOKU_STEP_CLAIMING: c_int = 4;
/// N cells of a unit have only N candidates between them, where N is 2 to 4. So
/// the unit's other cells cannot hold those digits.
pub const SUDOKU_STEP_NAKED_SUBSET: c_int = 5;
/// N digits have only N places between them in a unit, where N is 2 to 4. So
/// those cells cannot hold any other digit.
pub const SUDOKU_STEP_HIDDEN_SUBSET: c_int = 6;
/// A digit's places in N rows all lie in N columns, where N is 2 to 4. So it
/// cannot be in the rest of those columns. The same holds with rows and columns
/// swapped. With N = 2, this is an X-wing.
pub const SUDOKU_STEP_FISH: c_int = 7;
/// None of the other steps can fill a cell, so this one reveals a digit of the
/// solution.
pub const SUDOKU_STEP_REVEAL: c_int = 8;

// cbindgen needs the values above as literals. This checks that they agree with the core's.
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

/// Finds a player's wrong digits, even those that cause no conflict.
///
/// Each of the 81 flags becomes 1 where cells81 has a digit that the puzzle's one
/// solution does not, else 0. Returns the first of these that applies:
///
///   SUDOKU_ERR_NULL
///   SUDOKU_ERR_ARGUMENT  The puzzle is short or malformed.
///   SUDOKU_ERR_LENGTH, SUDOKU_ERR_CELL
///                        The player's board is short or malformed.
///   a conflict, SUDOKU_NO_SOLUTION or SUDOKU_MANY_SOLUTIONS
///                        The puzzle does not have exactly one solution, and this
///                        is what sudoku_solve would return.
///   SUDOKU_WRONG_DIGIT   At least one flag is 1. On any other status, all are 0.
///   SUDOKU_OK            No digit is wrong, whether or not the board is full.
///
/// This function, sudoku_hint and sudoku_hint_step each need at most 32 KB of
/// stack.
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
    unsafe { pointers::write_required(flags81.cast(), flags, status) }
}

/// Gives a hint: an empty cell and its digit. It picks a cell that can be deduced
/// with steps of the lowest possible level. If there are several, it may pick any.
///
///   *cell   The cell, 0 to 80.
///   *digit  Its digit, as the number 1 to 9.
///   *level  The level of the steps that deduce it. SUDOKU_LEVEL_EXTREME means
///           that no cell can be deduced. The hint then reveals the solution's
///           digit in a cell that has the fewest candidates, counted after the
///           steps have ruled out all that they can.
///   *unit   The unit in which the digit has one place left, after the hint's
///           steps: rows are 0 to 8, columns 9 to 17 and boxes 18 to 26. It is -1
///           if the reason is instead that the cell has one candidate left, and
///           at the extreme level.
///
/// Returns what sudoku_solve would, so a player's wrong digit gives a conflict
/// or SUDOKU_NO_SOLUTION: sudoku_mistakes finds that digit. A complete board
/// gives SUDOKU_END. On any status but SUDOKU_OK, *cell and *unit are -1, and
/// *digit and *level are 0. level and unit may be NULL.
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

/// Returns the number of a hint's unit, as the header defines it, or -1 if it has none.
fn unit_of(Hint { cell, unit, .. }: Hint) -> c_int {
    unit.map_or(-1, |unit| match unit {
        Unit::Row => cell.row() as c_int,
        Unit::Column => 9 + cell.column() as c_int,
        Unit::Box => 18 + cell.box_index() as c_int,
    })
}

/// Explains the hint that sudoku_hint gives, one step at a time. Call it with an
/// index of 0, 1, 2 and so on, until it returns SUDOKU_END.
///
/// The last step fills the hint's cell, and each earlier step strikes (rules out)
/// candidates. An empty cell's candidates begin as the digits that its row, column
/// and box lack, and each step works on what the earlier steps left. Every step is
/// needed. If a single striking step is enough to deduce a cell at the hint's
/// level, the hint has only one.
///
///   *kind      A SUDOKU_STEP_... constant.
///   pattern81  The candidates that the step's reasoning uses, as masks like
///              those of sudoku_candidates. In the last step, this is the hint's
///              digit.
///   struck81   The candidates that the step rules out, as masks too.
///   message    English for a player: "Pointing pair: in box 7, the digit 4 can
///              only go in r7c1 or r7c3, so no other cell of row 7 can be 4."
///              message and size work as in sudoku_read_explained, and 256 bytes
///              are always enough. The wording may change in any release.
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
    // The board is copied before the message is cleared, because the two may overlap.
    // SAFETY: the caller passes a `cells81`.
    let board = unsafe { pointers::board(cells81) };
    // SAFETY: the caller passes NULL or room for `size` bytes.
    let mut message = unsafe { Message::new(message, size) };
    let step = match (board, usize::try_from(index)) {
        _ if message.is_none() || cells81.is_null() => Err(SUDOKU_ERR_NULL),
        (_, Err(_)) => Err(SUDOKU_ERR_ARGUMENT),
        (board, Ok(index)) => board.and_then(|board| or_end(board.hint_step(index))),
    };
    let masks = |field: fn(&Step) -> [Digits; CELLS]| {
        step.as_ref().map_or([0; CELLS], |step| field(step).map(Digits::bits))
    };
    // SAFETY: the caller passes outputs that are NULL or writable.
    unsafe {
        pointers::write(kind, step.as_ref().map_or(0, |step| step.kind as c_int));
        pointers::write(pattern81.cast(), masks(|step| step.pattern));
        pointers::write(struck81.cast(), masks(|step| step.struck));
    }
    if let (Some(message), Ok(step)) = (&mut message, &step) {
        // The write fails only if the message is cut short, which is allowed.
        _ = write!(message, "{step}");
    }
    step.err().unwrap_or(SUDOKU_OK)
}

/// Turns a fault into its status, and `None` into `SUDOKU_END`.
fn or_end<T>(found: Result<Option<T>, Fault>) -> Result<T, c_int> {
    found.map_err(Fault::status)?.ok_or(SUDOKU_END)
}
