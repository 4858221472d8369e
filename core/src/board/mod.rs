//! The 9x9 board and its conversions. The modules beside this one have the types that describe a
//! board: its cells and digits, sets of them, and its form as text.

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

/// A 9x9 board. Each cell is a digit or empty, so it is well formed, but it may have conflicts.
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
// So aligned, it shares no bytes with the `Fault` of a `Result`, and is moved as whole vectors.
#[repr(align(32))]
pub struct Board([Option<Digit>; CELLS]);

impl Board {
    /// The board with no digit.
    pub const EMPTY: Self = Self([None; CELLS]);

    /// The board that exactly 81 bytes spell: `1` to `9`, and `.` or `0` for empty.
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

    /// Takes any byte but a digit for an empty cell.
    #[inline]
    pub(crate) fn from_marks(cells: &Text) -> Self {
        Self(text::each(cells, |byte| Digit::new(byte.wrapping_sub(b'0'))))
    }

    /// The board of exactly 81 integers of any type: 1 to 9, and 0 for empty.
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
        let cells = text::each(&numbers, |number| number.saturating_add(b'0'));
        Self::from_text(cells)
    }

    /// The cells as 81 bytes, with `.` for empty.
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

    /// The cells as 81 numbers, with 0 for empty.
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

/// The text of 81 numbers that may be out of range. Such a number becomes `?`, so the text is never
/// valid, and [`check`](crate::check) names the cell. Also says whether all were in range.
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
