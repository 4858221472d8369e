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
    /// This has one slot more than any grid allows, so that a list that is too long stays too long
    /// when it is cut to fit, and is refused.
    cells: [u16; MAX_SIZE + 1],
    count: usize,
    sum: u32,
}

impl Group {
    /// Makes a group of these cells, which are numbered from 0, row by row. A grid accepts the group
    /// if its cells are distinct and inside the grid, and there are 1 to `size` of them.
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

    /// Makes the group a killer cage. A full cage must add up to `sum`, and an unfinished one to
    /// less. A `sum` of 0 means that the group has no sum.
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

    /// Returns the two long diagonals of a grid of this size.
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

    /// Takes a label for each cell, row by row, and returns one group for each distinct label.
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

    /// Returns the group's cells, in the order in which they were given.
    ///
    /// ```
    /// # use sudoku_validator_core::Group;
    /// assert!(Group::diagonals(3)[1].cells().eq([2, 4, 6]));
    /// ```
    pub fn cells(&self) -> impl Iterator<Item = usize> + Clone {
        self.cells.iter().take(self.count).map(|&cell| cell.into())
    }

    /// Returns what the group must add up to, or 0 if it has no sum.
    ///
    /// ```
    /// # use sudoku_validator_core::Group;
    /// assert_eq!(Group::new([0, 1]).with_sum(4).sum(), 4);
    /// ```
    #[must_use]
    pub const fn sum(&self) -> u32 {
        self.sum
    }

    /// Returns whether a grid of this size accepts the group.
    ///
    /// `seen` is scratch space with a bit for each cell, which finds a cell that is listed twice. It
    /// must be all zeros. If the group fits, it is all zeros again afterwards, ready for the next.
    pub(super) fn fits(&self, size: usize, seen: &mut [u64]) -> bool {
        // This flips a cell's bit, and returns whether the bit is then set.
        let mut toggle = |cell: usize| {
            seen.get_mut(cell / 64).is_some_and(|bits| {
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
