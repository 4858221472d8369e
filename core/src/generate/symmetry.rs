//! Symmetric patterns of clues, in a grid of any size.

use crate::invariant::Invariant;

/// A turn or reflection of the board that leaves a puzzle's pattern of clues looking the same.
///
/// ```
/// # use sudoku_validator_core::{Board, Cell, Level, Symmetry};
/// let puzzle = Board::generate_graded(1, Level::Easy, [Symmetry::HalfTurn], 0);
/// let is_clue = |cell| puzzle[cell].is_some();
/// assert!(Cell::all().map(is_clue).eq(Cell::all().rev().map(is_clue)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// The pattern is the same after a turn of 180 degrees.
    HalfTurn = 1,
    /// The pattern is the same after a turn of 90 degrees.
    QuarterTurn = 2,
    /// The pattern is the same with left and right swapped.
    Mirror = 4,
    /// The pattern is the same with top and bottom swapped.
    Flip = 8,
    /// The pattern is the same with rows and columns swapped.
    Diagonal = 16,
}

impl Symmetry {
    /// All the symmetries.
    pub const ALL: &[Self] =
        &[Self::HalfTurn, Self::QuarterTurn, Self::Mirror, Self::Flip, Self::Diagonal];

    /// Returns `half-turn`, `quarter-turn`, `mirror`, `flip` or `diagonal`.
    ///
    /// ```
    /// assert_eq!(sudoku_validator_core::Symmetry::HalfTurn.name(), "half-turn");
    /// ```
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::HalfTurn => "half-turn",
            Self::QuarterTurn => "quarter-turn",
            Self::Mirror => "mirror",
            Self::Flip => "flip",
            Self::Diagonal => "diagonal",
        }
    }

    /// Returns the cell to which this symmetry moves `cell`, in a grid of `size` rows and columns.
    fn image(self, cell: u16, size: u16) -> u16 {
        let row = cell.checked_div(size).always().unwrap_or(0);
        let column = cell - row * size;
        let last = size - 1;
        let (row, column) = match self {
            Self::HalfTurn => (last - row, last - column),
            Self::QuarterTurn => (column, last - row),
            Self::Mirror => (row, last - column),
            Self::Flip => (last - row, column),
            Self::Diagonal => (column, row),
        };
        row * size + column
    }
}

/// A set of symmetries, stored as the bitwise OR of their values.
#[derive(Clone, Copy)]
pub(crate) struct Symmetries(pub(super) u8);

impl Symmetries {
    pub(crate) fn of(symmetries: impl IntoIterator<Item = Symmetry>) -> Self {
        Self(symmetries.into_iter().fold(0, |flags, symmetry| flags | symmetry as u8))
    }

    /// Returns the orbit of `cell` in a grid of `size` rows and columns: the cell itself, and every
    /// cell to which any sequence of these symmetries moves it.
    pub(crate) fn orbit(self, cell: u16, size: u16) -> Orbit {
        let mut orbit = Orbit { cells: [cell; _], len: 1 };
        let mut next = 0;
        while let Some(&from) = orbit.cells().get(next) {
            for symmetry in Symmetry::ALL.iter().filter(|&&it| self.0 & it as u8 != 0) {
                let image = symmetry.image(from, size);
                if !orbit.cells().contains(&image)
                    && let Some(free) = orbit.cells.get_mut(orbit.len).always()
                {
                    *free = image;
                    orbit.len += 1;
                }
            }
            next += 1;
        }
        orbit
    }
}

/// Cells that a symmetric puzzle must either all fill or all leave empty. There are at most eight,
/// because a square can be turned and flipped in eight ways.
pub(crate) struct Orbit {
    cells: [u16; 8],
    len: usize,
}

impl Orbit {
    pub(crate) fn cells(&self) -> &[u16] {
        self.cells.get(..self.len).always().unwrap_or_default()
    }

    /// Returns whether `cell` is the orbit's first in reading order. A loop over all cells uses
    /// this to visit each orbit once.
    pub(crate) fn begins_at(&self, cell: u16) -> bool {
        self.cells().iter().all(|&other| other >= cell)
    }
}
