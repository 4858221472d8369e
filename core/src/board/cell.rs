//! Cells, digits and units: the geometry of the 9x9 board.

use core::fmt;
use core::num::NonZeroU8;
use core::ops::{Index, IndexMut};

use crate::board::text::CELLS;

/// One of the 81 places on a board. It indexes a [`Board`](crate::Board), or any array of 81.
///
/// ```
/// # use sudoku_validator_core::Cell;
/// let cell = Cell::new(2, 5).unwrap();
/// assert_eq!(cell.to_string(), "r3c6");
///
/// let mut is_selected = [false; 81];
/// is_selected[cell] = true;
/// assert!(is_selected[23]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// Returns the cell in this row and column, or `None` unless both are 0 to 8.
    ///
    /// ```
    /// # use sudoku_validator_core::Cell;
    /// assert_eq!(Cell::new(8, 8), Cell::from_index(80));
    /// assert_eq!(Cell::new(0, 9), None);
    /// ```
    #[must_use]
    pub const fn new(row: usize, column: usize) -> Option<Self> {
        if row < 9 && column < 9 { Self::from_index(9 * row + column) } else { None }
    }

    /// Returns the cell with this index, or `None` unless it is 0 to 80. Cells are numbered row by
    /// row.
    ///
    /// ```
    /// # use sudoku_validator_core::Cell;
    /// assert_eq!(Cell::from_index(9), Cell::new(1, 0));
    /// assert_eq!(Cell::from_index(81), None);
    /// ```
    #[must_use]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < CELLS { Some(Self(index as u8)) } else { None }
    }

    /// Returns every cell, row by row.
    ///
    /// ```
    /// # use sudoku_validator_core::Cell;
    /// assert_eq!(Cell::all().filter(|cell| cell.row() == cell.column()).count(), 9);
    /// ```
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..CELLS as u8).map(Self)
    }

    /// Returns the cell's index, 0 to 80.
    ///
    /// ```
    /// # use sudoku_validator_core::Cell;
    /// assert_eq!(Cell::new(2, 5).unwrap().index(), 23);
    /// ```
    #[must_use]
    pub const fn index(self) -> usize {
        // The index is always in range. The comparison proves that to the compiler, which can then
        // leave out bounds checks, and so their panics, wherever a cell indexes an array.
        if (self.0 as usize) < CELLS { self.0 as usize } else { CELLS - 1 }
    }

    /// Returns the cell's row, 0 to 8 from the top.
    ///
    /// ```
    /// # use sudoku_validator_core::Cell;
    /// assert_eq!(Cell::from_index(23).unwrap().row(), 2);
    /// ```
    #[must_use]
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// Returns the cell's column, 0 to 8 from the left.
    ///
    /// ```
    /// # use sudoku_validator_core::Cell;
    /// assert_eq!(Cell::from_index(23).unwrap().column(), 5);
    /// ```
    #[must_use]
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// Returns the cell's box, 0 to 8 in reading order.
    ///
    /// ```
    /// # use sudoku_validator_core::Cell;
    /// assert_eq!(Cell::new(3, 8).unwrap().box_index(), 5);
    /// ```
    #[must_use]
    pub const fn box_index(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    /// Returns the indices of the cell's row, column and box among the board's 27 units. The rows
    /// are units 0 to 8, the columns 9 to 17, and the boxes 18 to 26.
    pub(crate) const fn unit_indices(self) -> [usize; 3] {
        [self.row(), 9 + self.column(), 18 + self.box_index()]
    }

    /// Returns the nine cells of this cell's row, column or box, in reading order.
    pub(crate) fn cells_of(self, kind: Unit) -> impl Iterator<Item = Self> {
        UNIT_CELLS[self.unit_indices()[kind as usize] % UNIT_CELLS.len()].iter().copied()
    }
}

/// The cells of each unit in reading order, indexed as by [`Cell::unit_indices`].
pub(crate) static UNIT_CELLS: [[Cell; 9]; 27] = {
    let mut units = [[Cell(0); 9]; 27];
    let mut index = 0;
    while let Some(cell) = Cell::from_index(index) {
        let [row_unit, column_unit, box_unit] = cell.unit_indices();
        units[row_unit][cell.column()] = cell;
        units[column_unit][cell.row()] = cell;
        units[box_unit][cell.row() % 3 * 3 + cell.column() % 3] = cell;
        index += 1;
    }
    units
};

/// Writes the cell as players do, counting from 1: `r1c1` to `r9c9`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl<T> Index<Cell> for [T; CELLS] {
    type Output = T;
    fn index(&self, cell: Cell) -> &T {
        &self[cell.index()]
    }
}

impl<T> IndexMut<Cell> for [T; CELLS] {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self[cell.index()]
    }
}

/// A number from 1 to 9. A cell holds an `Option<Digit>`, which is `None` if it is empty.
///
/// ```
/// # use sudoku_validator_core::Digit;
/// assert_eq!(Digit::new(7).unwrap().to_string(), "7");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// Returns the digit, or `None` unless `number` is 1 to 9.
    ///
    /// ```
    /// # use sudoku_validator_core::Digit;
    /// assert!(Digit::new(9).is_some());
    /// assert_eq!([Digit::new(0), Digit::new(10)], [None, None]);
    /// ```
    #[must_use]
    pub const fn new(number: u8) -> Option<Self> {
        // A number above 9 is turned into 0 instead of returning early, so that a loop over a
        // board's cells compiles without branches.
        match NonZeroU8::new(if number <= 9 { number } else { 0 }) {
            Some(number) => Some(Self(number)),
            None => None,
        }
    }

    /// Returns the digits 1 to 9, in order.
    ///
    /// ```
    /// # use sudoku_validator_core::Digit;
    /// assert_eq!(Digit::all().map(Digit::get).sum::<u8>(), 45);
    /// ```
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..9).map(|index| Self(NonZeroU8::MIN.saturating_add(index)))
    }

    /// Returns the digit as a number, 1 to 9.
    ///
    /// ```
    /// # use sudoku_validator_core::Digit;
    /// assert_eq!(Digit::new(7).map(Digit::get), Some(7));
    /// ```
    #[must_use]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// Returns the digit minus one. As in [`Cell::index`], the comparison is there only to prove to
    /// the compiler that the result is 0 to 8.
    pub(crate) const fn index(self) -> usize {
        let index = self.get().wrapping_sub(1) as usize;
        if index < 9 { index } else { 8 }
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A kind of unit. A unit is a row, a column or a box: nine cells in which no digit may repeat.
///
/// ```
/// # use sudoku_validator_core::{Fault, Unit, check};
/// let board = format!("{:.<81}", "77");
/// assert!(matches!(check(board), Err(Fault::Conflict { unit: Unit::Row, .. })));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unit {
    /// Nine cells across.
    Row,
    /// Nine cells down.
    Column,
    /// Three cells by three.
    Box,
}

impl Unit {
    pub(crate) const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Box];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
        }
    }
}

/// Writes `row`, `column` or `box`.
impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
