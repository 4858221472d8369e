//! The 9x9 [`Board`] with its conversions, and the types that describe it.
//!
//! | module | contents |
//! | --- | --- |
//! | [`cell`] | [`Cell`], [`Digit`] and [`Unit`](crate::Unit) |
//! | [`sets`] | the sets of digits and of conflicts that are reported for each cell |
//! | [`cell_set`] | a set of cells as the bits of an integer, for the solver and the grader |
//! | [`text`] | a board as 81 unchecked bytes, for the kernels and the reader |
//!
//! The whole crate uses these words for the parts of a board:
//!
//! - A *unit* is a row, a column or a box. A *line* is a row or a column.
//! - A *band* is three boxes side by side, and a *stack* is three boxes one above another.
//! - A *triple* is the three cells that a row and a box share.
//! - A cell's *candidates* are the digits that could still go in it. A digit's *places* are the
//!   cells in which it is a candidate.

pub(crate) mod cell;
pub(crate) mod cell_set;
pub(crate) mod sets;
pub(crate) mod text;

use core::fmt::{self, Write};
use core::ops::{Index, IndexMut};
use core::str::FromStr;

use self::text::{CELLS, Text};
use crate::rules::check;
use crate::{Cell, Digit, Fault};

/// A 9x9 board. Every cell holds a digit or is empty, but the digits may conflict.
///
/// It displays as one line of 81 cells, or with `{:#}` as a grid.
///
/// ```
/// use sudoku_validator_core::{Board, Cell, Digit};
///
/// let text = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let mut board: Board = text.parse()?;
/// board[Cell::new(0, 2).unwrap()] = Digit::new(4);
/// assert!(board.is_valid());
/// assert!(board.to_string().starts_with("534.7....6"));
/// assert!(format!("{board:#}").starts_with("5 3 4 | . 7 . | . . .\n6"));
/// # Ok::<(), sudoku_validator_core::Fault>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
// With this alignment, the board in a `Result<Board, Fault>` shares no bytes with the `Fault`, so
// the compiler copies it as whole vectors.
#[repr(align(32))]
pub struct Board([Option<Digit>; CELLS]);

impl Board {
    /// The board with no digit.
    pub const EMPTY: Self = Self([None; CELLS]);

    /// Parses a board from exactly 81 bytes: `1` to `9`, and `.` or `0` for an empty cell.
    /// For any other layout, use [`read`](crate::read).
    ///
    /// # Errors
    ///
    /// [`Fault::Length`] or [`Fault::Malformed`].
    ///
    /// ```
    /// # use sudoku_validator_core::{Board, Fault};
    /// assert_eq!(Board::from_text([b'0'; 81]), Ok(Board::EMPTY));
    /// assert_eq!(Board::from_text("53..7"), Err(Fault::Length));
    /// ```
    #[inline]
    pub fn from_text(cells: impl AsRef<[u8]>) -> Result<Self, Fault> {
        let cells = check::exactly_81(cells.as_ref())?;
        check::well_formed(cells).map(|()| Self::from_marks(cells))
    }

    /// Converts text without checking it. Every byte other than `1` to `9` becomes an empty cell.
    #[inline]
    pub(crate) fn from_marks(cells: &Text) -> Self {
        Self(text::each(cells, |byte| Digit::new(byte.wrapping_sub(b'0'))))
    }

    /// Makes a board from exactly 81 integers of any type: 1 to 9, and 0 for an empty cell.
    ///
    /// # Errors
    ///
    /// [`Fault::Length`], or [`Fault::Malformed`] for a number out of range.
    ///
    /// ```
    /// # use sudoku_validator_core::{Board, Fault};
    /// let mut rows = [[0_i32; 9]; 9];
    /// assert_eq!(Board::from_numbers(rows.as_flattened()), Ok(Board::EMPTY));
    /// rows[1][0] = 257;
    /// assert_eq!(Board::from_numbers(rows.as_flattened()), Err(Fault::Malformed { cell: 9 }));
    /// ```
    #[inline]
    pub fn from_numbers<N: Copy + TryInto<u8>>(numbers: &[N]) -> Result<Self, Fault> {
        let numbers = text::each(check::exactly_81(numbers)?, |n| n.try_into().unwrap_or(u8::MAX));
        // A number above 9 becomes a byte above `9`, which `from_text` reports as malformed.
        let cells = text::each(&numbers, |number| number.saturating_add(b'0'));
        Self::from_text(cells)
    }

    /// Returns the cells as 81 bytes, with `.` for empty.
    ///
    /// ```
    /// # use sudoku_validator_core::Board;
    /// assert_eq!(Board::EMPTY.to_text(), [b'.'; 81]);
    /// ```
    #[inline]
    #[must_use]
    pub fn to_text(&self) -> [u8; 81] {
        text::each(&self.to_numbers(), |n| if n == 0 { b'.' } else { b'0' + n })
    }

    /// Returns the cells as 81 numbers, with 0 for empty.
    ///
    /// ```
    /// # use sudoku_validator_core::Board;
    /// assert_eq!(Board::EMPTY.to_numbers(), [0; 81]);
    /// ```
    #[inline]
    #[must_use]
    pub fn to_numbers(&self) -> [u8; 81] {
        text::each(&self.0, |digit| digit.map_or(0, Digit::get))
    }
}

/// Converts 81 numbers to a board's text, and also returns whether all of them were 0 to 9.
///
/// Any other number becomes `?`. The text is then not valid, and [`check`](crate::check) names the
/// first such cell.
///
/// ```
/// # use sudoku_validator_core::text_from_numbers;
/// let mut numbers = [0; 81];
/// numbers[..2].copy_from_slice(&[5, 257]);
/// let (text, are_in_range) = text_from_numbers(&numbers);
/// assert!(text.starts_with(b"5?.") && !are_in_range);
/// ```
#[inline]
#[must_use]
pub fn text_from_numbers<N: Copy + TryInto<u8>>(numbers: &[N; 81]) -> ([u8; 81], bool) {
    let numbers = text::each(numbers, |number| number.try_into().unwrap_or(u8::MAX));
    let cell = |number| match number {
        0 => b'.',
        1..=9 => b'0' + number,
        _ => b'?',
    };
    (text::each(&numbers, cell), text::all(|cell| numbers[cell] <= 9))
}

impl Default for Board {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Index<Cell> for Board {
    type Output = Option<Digit>;
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell]
    }
}

impl IndexMut<Cell> for Board {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell]
    }
}

impl FromStr for Board {
    type Err = Fault;
    fn from_str(cells: &str) -> Result<Self, Fault> {
        Self::from_text(cells)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = self.to_text();
        if !f.alternate() {
            return f.pad(str::from_utf8(&cells).map_err(|_| fmt::Error)?);
        }
        for (cell, byte) in cells.into_iter().enumerate() {
            f.write_str(match cell {
                0 => "",
                27 | 54 => "\n------+-------+------\n",
                _ if cell % 9 == 0 => "\n",
                _ if cell % 3 == 0 => " | ",
                _ => " ",
            })?;
            f.write_char(byte.into())?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
