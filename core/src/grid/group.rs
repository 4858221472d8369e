//! Extra rules, as sets of cells.

use core::fmt;

use super::MAX_SIZE;

/// Cells of a [`Grid`](crate::Grid) in which no number may repeat: a diagonal, a jigsaw region, a
/// window, a killer cage or a knight's-move pair. Groups may overlap.
///
/// ```
/// # use sudoku_validator_core::{Conflicts, Grid, Group};
/// let grid = Grid::new(&[1, 2, 2, 1], 0)?;
/// assert_eq!(grid.conflicts([Group::new([0, 1]), Group::new([0, 3])], &mut [])?, Conflicts::GROUP);
/// # Ok::<(), sudoku_validator_core::GridError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Group {
    /// The last is room for a cell too many.
    cells: [u16; MAX_SIZE + 1],
    count: usize,
    sum: u32,
}

impl Group {
    /// The group of these cells, which are numbered from 0, row by row. A grid takes it if they
    /// are distinct, and number from one to its size.
    ///
    /// ```
    /// # use sudoku_validator_core::{Grid, GridError, Group};
    /// let grid = Grid::new(&[0; 16], 2)?;
    /// assert!(grid.check([Group::new([5, 6, 9, 10])]).is_ok());
    /// assert_eq!(grid.check([Group::new([5, 16])]), Err(GridError::Group { index: 0 }));
    /// # Ok::<(), GridError>(())
    /// ```
    #[must_use]
    pub fn new(cells: impl IntoIterator<Item = usize>) -> Self {
        let mut group = Self { cells: [0; MAX_SIZE + 1], count: 0, sum: 0 };
        for (slot, cell) in group.cells.iter_mut().zip(cells) {
            *slot = cell.try_into().unwrap_or(u16::MAX);
            group.count += 1;
        }
        group
    }

    /// The same group as a killer cage. A full one must add up to `sum`, and an unfinished one to
    /// less. A `sum` of 0 sets no rule.
    ///
    /// ```
    /// # use sudoku_validator_core::{Conflicts, Grid, Group};
    /// let grid = Grid::new(&[1, 2, 2, 1], 0)?;
    /// assert_eq!(grid.conflicts([Group::new([0, 1]).with_sum(4)], &mut [])?, Conflicts::SUM);
    /// # Ok::<(), sudoku_validator_core::GridError>(())
    /// ```
    #[must_use]
    pub const fn with_sum(self, sum: u32) -> Self {
        Self { sum, ..self }
    }

    /// The two long diagonals of a grid of this size.
    ///
    /// ```
    /// # use sudoku_validator_core::Group;
    /// assert_eq!(Group::diagonals(3), [Group::new([0, 4, 8]), Group::new([2, 4, 6])]);
    /// ```
    #[must_use]
    pub fn diagonals(size: usize) -> [Self; 2] {
        let cell = |row: usize, column: usize| row.saturating_mul(size).saturating_add(column);
        [
            Self::new((0..size).map(|row| cell(row, row))),
            Self::new((0..size).map(|row| cell(row, size - 1 - row))),
        ]
    }

    /// A group for each distinct label in `map`, which has a label for each cell.
    ///
    /// ```
    /// # use sudoku_validator_core::Group;
    /// assert!(Group::regions(b"abba").eq([Group::new([0, 3]), Group::new([1, 2])]));
    /// ```
    pub fn regions<Label: PartialEq>(map: &[Label]) -> impl Iterator<Item = Self> + Clone {
        let cells_with =
            move |label| (0..map.len()).filter(move |&cell| map.get(cell) == Some(label));
        map.iter()
            .enumerate()
            .filter(move |&(cell, label)| cells_with(label).next() == Some(cell))
            .map(move |(_, label)| Self::new(cells_with(label)))
    }

    /// Its cells, in the order in which they were given.
    ///
    /// ```
    /// # use sudoku_validator_core::Group;
    /// assert!(Group::diagonals(3)[1].cells().eq([2, 4, 6]));
    /// ```
    pub fn cells(&self) -> impl Iterator<Item = usize> + Clone {
        self.cells.iter().take(self.count).map(|&cell| cell.into())
    }

    /// What it must add up to, or 0.
    ///
    /// ```
    /// # use sudoku_validator_core::Group;
    /// assert_eq!(Group::new([0, 1]).with_sum(4).sum(), 4);
    /// ```
    #[must_use]
    pub const fn sum(&self) -> u32 {
        self.sum
    }

    /// Whether a grid of this size takes it. `members` has a bit for each cell. They are all clear
    /// before, and after a group that fits.
    pub(super) fn fits(&self, size: usize, members: &mut [u64]) -> bool {
        let mut toggle = |cell: usize| {
            members.get_mut(cell / 64).is_some_and(|bits| {
                *bits ^= 1 << (cell % 64);
                *bits >> (cell % 64) & 1 != 0
            })
        };
        let fits = (1..=size).contains(&self.count)
            && self.cells().all(|cell| cell < size * size && toggle(cell));
        self.cells().for_each(|cell| _ = toggle(cell));
        fits
    }
}

impl fmt::Debug for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Group")
            .field("cells", &self.cells.get(..self.count).unwrap_or_default())
            .field("sum", &self.sum)
            .finish()
    }
}
