//! Symmetric patterns of clues, in a grid of any size.

use crate::invariant::Invariant;

/// A way in which a puzzle's pattern of clues looks the same.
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
    /// After half a turn.
    HalfTurn = 1,
    /// After a quarter of a turn.
    QuarterTurn = 2,
    /// With left and right swapped.
    Mirror = 4,
    /// With top and bottom swapped.
    Flip = 8,
    /// With rows and columns swapped.
    Diagonal = 16,
}

impl Symmetry {
    /// Every one.
    pub const ALL: &[Self] =
        &[Self::HalfTurn, Self::QuarterTurn, Self::Mirror, Self::Flip, Self::Diagonal];

    /// `half-turn`, `quarter-turn`, `mirror`, `flip` or `diagonal`.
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

    /// Where it takes a cell of a grid of this size.
    fn image(self, cell: u16, size: u16) -> u16 {
        let (row, last) = (cell.checked_div(size).always().unwrap_or(0), size - 1);
        let column = cell - row * size;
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

/// A set of symmetries: the OR of their values.
#[derive(Clone, Copy)]
pub(crate) struct Symmetries(pub(super) u8);

impl Symmetries {
    pub(crate) fn of(symmetries: impl IntoIterator<Item = Symmetry>) -> Self {
        Self(symmetries.into_iter().fold(0, |flags, symmetry| flags | symmetry as u8))
    }

    /// Every cell to which they can take this one, in a grid of this size.
    pub(crate) fn orbit(self, cell: u16, size: u16) -> Orbit {
        let (mut orbit, mut next) = (Orbit { cells: [cell; _], len: 1 }, 0);
        while let Some(&from) = orbit.cells().get(next) {
            for symmetry in Symmetry::ALL.iter().filter(|&&it| self.0 & it as u8 != 0) {
                let image = symmetry.image(from, size);
                if !orbit.cells().contains(&image)
                    && let Some(free) = orbit.cells.get_mut(orbit.len).always()
                {
                    (*free, orbit.len) = (image, orbit.len + 1);
                }
            }
            next += 1;
        }
        orbit
    }
}

/// Cells that are all clues or all empty. A square can be turned and flipped in eight ways.
pub(crate) struct Orbit {
    cells: [u16; 8],
    len: usize,
}

impl Orbit {
    pub(crate) fn cells(&self) -> &[u16] {
        self.cells.get(..self.len).always().unwrap_or_default()
    }

    /// An orbit goes by its first cell in reading order.
    pub(crate) fn begins_at(&self, cell: u16) -> bool {
        self.cells().iter().all(|&other| other >= cell)
    }
}
