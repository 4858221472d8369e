//! Says whether a board is valid, and finds the first fault of one that is not.

use crate::board::text::{self, CELLS, Text};
use crate::rules::triples::{self, Triples};
use crate::{Board, Cell, Fault, Unit, kernel};

/// Returns whether `cells` is a board of exactly 81 cells with no digit twice in a row, column or
/// box.
///
/// ```
/// # use sudoku_validator_core::is_valid;
/// assert!(is_valid([b'.'; 81]));
/// assert!(!is_valid([b'5'; 81]));
/// assert!(!is_valid("too short"));
/// ```
#[inline]
#[must_use]
pub fn is_valid(cells: impl AsRef<[u8]>) -> bool {
    exactly_81(cells.as_ref()).is_ok_and(kernel::is_valid)
}

/// Makes the same test as [`is_valid`], and says what is wrong with a board that fails it.
///
/// # Errors
///
/// Returns the first of these that applies:
///
/// 1. [`Fault::Length`].
/// 2. [`Fault::Malformed`], for the first malformed byte.
/// 3. [`Fault::Conflict`], for the first cell in reading order that repeats an earlier one. If it
///    does so in several units, its row is reported before its column, and that before its box.
///
/// ```
/// # use sudoku_validator_core::{Fault, check};
/// assert_eq!(check(format!("{:.<81}", "77x")), Err(Fault::Malformed { cell: 2 }));
/// ```
#[inline]
pub fn check(cells: impl AsRef<[u8]>) -> Result<(), Fault> {
    let cells = exactly_81(cells.as_ref())?;
    if kernel::is_valid(cells) { Ok(()) } else { first_fault(cells) }
}

impl Board {
    /// Returns whether no digit appears twice in a row, column or box.
    ///
    /// ```
    /// # use sudoku_validator_core::Board;
    /// assert!(Board::EMPTY.is_valid());
    /// ```
    #[must_use]
    pub fn is_valid(&self) -> bool {
        is_valid(text::each(&self.to_numbers(), |number| b'0' + number))
    }

    /// Makes the same test as [`is_valid`](Self::is_valid), and names the first conflict.
    ///
    /// # Errors
    ///
    /// Returns the same [`Fault::Conflict`] as [`check`] does.
    ///
    /// ```
    /// # use sudoku_validator_core::{Board, Fault, Unit};
    /// let board = Board::from_numbers(&[5; 81])?;
    /// assert_eq!(board.check(), Err(Fault::Conflict { unit: Unit::Row, cell: 1, other: 0 }));
    /// # Ok::<(), Fault>(())
    /// ```
    pub fn check(&self) -> Result<(), Fault> {
        if self.is_valid() { Ok(()) } else { first_conflict(&self.to_numbers()) }
    }
}

pub(crate) fn exactly_81<T>(cells: &[T]) -> Result<&[T; CELLS], Fault> {
    cells.try_into().map_err(|_| Fault::Length)
}

#[inline]
pub(crate) fn well_formed(cells: &Text) -> Result<(), Fault> {
    match text::first_failing(|cell| text::is_cell(cells[cell])) {
        Some(cell) => Err(Fault::Malformed { cell }),
        None => Ok(()),
    }
}

// This is not inlined, so that the code which a valid board runs stays short.
#[inline(never)]
fn first_fault(cells: &Text) -> Result<(), Fault> {
    well_formed(cells).and_then(|()| first_conflict(cells))
}

/// Reports the first conflict of a well-formed board. The `cells` may be text or the numbers 0 to
/// 9.
fn first_conflict(cells: &Text) -> Result<(), Fault> {
    let Some((cell, unit)) = first_repeat(&triples::of(cells)) else {
        return Ok(());
    };
    let other = cell.cells_of(unit).find(|&other| cells[other] == cells[cell]);
    Err(Fault::Conflict { unit, cell: cell.index(), other: other.unwrap_or(cell).index() })
}

/// Returns the first cell that repeats an earlier one, and the first kind of unit in which it does.
///
/// The loop tests the three cells of a triple at once. Each field of `in_row`, `in_columns` and
/// `in_boxes` holds the digits that come before that field's cell in its unit. (`in_boxes` leaves
/// out the cell's own triple, since a repeat there is also a repeat in the row.)
fn first_repeat(bands: &Triples) -> Option<(Cell, Unit)> {
    let mut in_columns = [0; 3];
    let mut first_cell = 0;
    for band in bands {
        let mut in_boxes = [0; 3];
        for row in band {
            let mut in_row = 0;
            for (stack, &triple) in row.iter().enumerate() {
                in_row |= triples::to_the_left(triple);
                let repeats = triple & (in_row | in_columns[stack] | in_boxes[stack]);
                if repeats != 0 {
                    let bit = repeats.trailing_zeros();
                    let unit = match [in_row, in_columns[stack]].map(|digits| digits >> bit & 1) {
                        [1, _] => Unit::Row,
                        [_, 1] => Unit::Column,
                        _ => Unit::Box,
                    };
                    let cell = first_cell + (bit / triples::FIELD_BITS) as usize;
                    return Some((Cell::from_index(cell)?, unit));
                }
                let all_three = triple | triples::other_two(triple);
                in_row |= all_three;
                in_boxes[stack] |= all_three;
                in_columns[stack] |= triple;
                first_cell += 3;
            }
        }
    }
    None
}
