//! Other sizes and rules: one plain path, apart from the 9x9 code.

use core::fmt;

use crate::Conflicts;

const MAX_SIZE: usize = 128;

/// A square of numbers of any size up to 128, to be checked: 0 for empty, else 1 to its size.
///
/// ```
/// use sudoku_validator_core::{Conflicts, Grid, Group};
///
/// let numbers = [
///     1, 2, 0, 0,
///     0, 0, 0, 2,
///     0, 0, 1, 0,
///     0, 0, 0, 0,
/// ];
/// let grid = Grid::new(&numbers, 2)?;
/// assert!(grid.check([])?.is_empty());
/// assert_eq!(grid.check(Group::diagonals(4))?, Conflicts::GROUP);
/// # Ok::<(), sudoku_validator_core::GridError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Grid<'a, N> {
    numbers: &'a [N],
    size: usize,
    box_width: usize,
}

impl<'a, N: Copy + TryInto<u8>> Grid<'a, N> {
    /// The grid of these `numbers`, row by row. A box is `box_width` cells wide and
    /// `size / box_width` high. With 0 there are no boxes.
    ///
    /// # Errors
    ///
    /// [`GridError::Size`] or [`GridError::BoxWidth`].
    ///
    /// ```
    /// # use sudoku_validator_core::{Grid, GridError};
    /// assert!(Grid::new(&[0; 36], 3).is_ok());
    /// assert_eq!(Grid::new(&[0; 36], 4).err(), Some(GridError::BoxWidth));
    /// ```
    pub fn new(numbers: &'a [N], box_width: usize) -> Result<Self, GridError> {
        let size =
            (1..=MAX_SIZE).find(|size| size * size == numbers.len()).ok_or(GridError::Size)?;
        if box_width != 0 && !size.is_multiple_of(box_width) {
            return Err(GridError::BoxWidth);
        }
        Ok(Self { numbers, size, box_width })
    }

    /// Every rule that any cell breaks, in its row, its column, its box or one of the `groups`.
    /// Time is linear in the cells of the grid and of the groups.
    ///
    /// # Errors
    ///
    /// [`GridError::Group`], or else [`GridError::Number`].
    ///
    /// ```
    /// # use sudoku_validator_core::{Conflicts, Grid};
    /// assert_eq!(Grid::new(&[1, 1, 0, 0], 0)?.check([])?, Conflicts::ROW);
    /// # Ok::<(), sudoku_validator_core::GridError>(())
    /// ```
    pub fn check(&self, groups: impl IntoIterator<Item = Group>) -> Result<Conflicts, GridError> {
        self.conflicts(groups, &mut [])
    }

    /// As [`check`](Self::check), and sets each of the `flags` to the rules that its cell breaks.
    /// Cells past the end of `flags` are not flagged.
    ///
    /// # Errors
    ///
    /// As for `check`. With [`GridError::Number`], the flags of the numbers out of range have every
    /// bit set, and the others none. With [`GridError::Group`], they mean nothing.
    ///
    /// ```
    /// # use sudoku_validator_core::{Conflicts, Grid};
    /// let mut flags = [Conflicts::NONE; 4];
    /// Grid::new(&[1, 1, 0, 2], 0)?.conflicts([], &mut flags)?;
    /// assert_eq!(flags.map(Conflicts::is_empty), [false, false, true, true]);
    /// # Ok::<(), sudoku_validator_core::GridError>(())
    /// ```
    pub fn conflicts(
        &self,
        groups: impl IntoIterator<Item = Group>,
        flags: &mut [Conflicts],
    ) -> Result<Conflicts, GridError> {
        flags.fill(Conflicts::NONE);
        let mut found = Findings { all: Conflicts::NONE, flags };
        let mut members = None;
        for (index, group) in groups.into_iter().enumerate() {
            let members = members.get_or_insert([0; MAX_SIZE * MAX_SIZE / 8]);
            if !group.fits(self.size, members) {
                return Err(GridError::Group { index });
            }
            self.find_repeats(&group, Conflicts::GROUP, &mut found);
            self.find_missed_sum(&group, &mut found);
        }

        let high_repeats = if self.size > 64 { self.repeats(65) } else { Some(Conflicts::NONE) };
        let Some(repeats) = self.repeats(1).zip(high_repeats).map(|(low, high)| low | high) else {
            let is_out_of_range = |cell: usize| self.number(cell) > self.size;
            for (cell, flag) in found.flags.iter_mut().enumerate() {
                *flag = Conflicts(if is_out_of_range(cell) { !0 } else { 0 });
            }
            return Err(GridError::Number {
                cell: (0..self.numbers.len()).take_while(|&cell| !is_out_of_range(cell)).count(),
            });
        };
        let (size, box_height) = (self.size, self.size.checked_div(self.box_width).unwrap_or(0));
        for (rule, tile) in [
            (Conflicts::ROW, [size, 1]),
            (Conflicts::COLUMN, [1, size]),
            (Conflicts::BOX, [self.box_width, box_height]),
        ] {
            if repeats.contains(rule) && !found.flags.is_empty() {
                self.find_repeats_in_tiles(tile, rule, &mut found);
            }
        }
        Ok(found.all | repeats)
    }

    /// The kinds of unit in which one of the 64 numbers from `first` on repeats, unless any number
    /// is out of range.
    #[inline(never)] // Its loop needs every register.
    fn repeats(&self, first: usize) -> Option<Conflicts> {
        // Sets of numbers, with bit 0 for `first`.
        let (mut columns, mut boxes) = ([0_u64; MAX_SIZE], [0_u64; MAX_SIZE]);
        let (mut in_rows, mut in_columns, mut in_boxes) = (0, 0, 0);
        // Without boxes, each row stands in for one.
        let width = if self.box_width == 0 { self.size } else { self.box_width };
        let (mut rest, height) = (self.numbers, self.size.checked_div(width)?);
        for _band in 0..width {
            boxes.get_mut(..height)?.fill(0);
            for _ in 0..height {
                let (mut row, mut columns) = (0, &mut columns[..]);
                for square in boxes.get_mut(..height)? {
                    for (&number, column) in
                        rest.split_off(..width)?.iter().zip(columns.split_off_mut(..width)?)
                    {
                        let number = number
                            .try_into()
                            .ok()
                            .map(usize::from)
                            .filter(|&number| number <= self.size)?;
                        let bit = u64::from(number.wrapping_sub(first) < 64)
                            << (number.wrapping_sub(first) % 64);
                        (in_rows, row) = (in_rows | row & bit, row | bit);
                        (in_columns, *column) = (in_columns | *column & bit, *column | bit);
                        (in_boxes, *square) = (in_boxes | *square & bit, *square | bit);
                    }
                }
            }
        }
        let broken = |rule, repeats: u64| if repeats == 0 { Conflicts::NONE } else { rule };
        let in_boxes = if self.box_width == 0 { 0 } else { in_boxes };
        Some(
            broken(Conflicts::ROW, in_rows)
                | broken(Conflicts::COLUMN, in_columns)
                | broken(Conflicts::BOX, in_boxes),
        )
    }

    /// Too large a number is 255.
    fn number(&self, cell: usize) -> usize {
        self.numbers.get(cell).map_or(0, |&number| number.try_into().unwrap_or(u8::MAX).into())
    }

    /// Rows, columns and boxes are all rectangles that tile the grid.
    fn find_repeats_in_tiles(
        &self,
        [width, height]: [usize; 2],
        rule: Conflicts,
        found: &mut Findings,
    ) {
        // A tile has `size` cells, so as many lie side by side as one is high, and the reverse.
        for top in (0..width).map(|tile| tile * height) {
            for left in (0..height).map(|tile| tile * width) {
                let cell = |index: usize| {
                    (top + index.checked_div(width).unwrap_or(0)) * self.size
                        + left
                        + index.checked_rem(width).unwrap_or(0)
                };
                self.find_repeats(&Group::new((0..self.size).map(cell)), rule, found);
            }
        }
    }

    fn find_repeats(&self, group: &Group, rule: Conflicts, found: &mut Findings) {
        let mut counts = [0_u8; 256];
        group.cells().for_each(|cell| counts[self.number(cell)] += 1);
        counts[0] = 0;
        group
            .cells()
            .filter(|&cell| counts[self.number(cell)] > 1)
            .for_each(|cell| found.add(cell, rule));
    }

    fn find_missed_sum(&self, group: &Group, found: &mut Findings) {
        let numbers = group.cells().map(|cell| self.number(cell) as u32);
        let (total, is_full) = numbers
            .fold((0, true), |(total, is_full), number| (total + number, is_full && number != 0));
        if group.sum != 0 && if is_full { total != group.sum } else { total >= group.sum } {
            group
                .cells()
                .filter(|&cell| self.number(cell) != 0)
                .for_each(|cell| found.add(cell, Conflicts::SUM));
        }
    }
}

struct Findings<'a> {
    all: Conflicts,
    flags: &'a mut [Conflicts],
}

impl Findings<'_> {
    fn add(&mut self, cell: usize, rule: Conflicts) {
        self.all |= rule;
        if let Some(flag) = self.flags.get_mut(cell) {
            *flag |= rule;
        }
    }
}

/// Cells of a [`Grid`] in which no number may repeat: a diagonal, a jigsaw region, a window, a
/// killer cage or a knight's-move pair. Groups may overlap.
///
/// ```
/// # use sudoku_validator_core::{Conflicts, Grid, Group};
/// let grid = Grid::new(&[1, 2, 2, 1], 0)?;
/// assert_eq!(grid.check([Group::new([0, 1]), Group::new([0, 3])])?, Conflicts::GROUP);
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
    /// assert_eq!(grid.check([Group::new([0, 1]).with_sum(4)])?, Conflicts::SUM);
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

    fn cells(&self) -> impl Iterator<Item = usize> {
        self.cells.iter().take(self.count).map(|&cell| cell.into())
    }

    /// Whether a grid of this size takes it. `members` has a bit for each cell, all clear
    /// before and after.
    fn fits(&self, size: usize, members: &mut [u8; MAX_SIZE * MAX_SIZE / 8]) -> bool {
        let mut toggle = |cell: usize| {
            members.get_mut(cell / 8).is_some_and(|bits| {
                *bits ^= 1 << (cell % 8);
                *bits >> (cell % 8) & 1 != 0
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

/// Why a [`Grid`] cannot be judged.
///
/// ```
/// # use sudoku_validator_core::Grid;
/// let error = Grid::new(&[0, 3, 0, 0], 0)?.check([]).unwrap_err();
/// assert_eq!(error.to_string(), "the number in cell 1 is out of range");
/// # Ok::<(), sudoku_validator_core::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GridError {
    /// The numbers do not fill a square whose side is 1 to 128.
    Size,
    /// The width of a box does not divide the size.
    BoxWidth,
    /// A group is empty or too large, or has a cell twice or outside the grid.
    Group {
        /// The first such group, counted from 0.
        index: usize,
    },
    /// A number is negative or above the size.
    Number {
        /// The first such cell.
        cell: usize,
    },
}

impl fmt::Display for GridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size => write!(f, "the cells do not fill a square whose side is 1 to {MAX_SIZE}"),
            Self::BoxWidth => f.write_str("the width of a box does not divide the size"),
            Self::Group { index } => write!(
                f,
                "group {index} is empty or too large, or has a cell twice or outside the grid"
            ),
            Self::Number { cell } => write!(f, "the number in cell {cell} is out of range"),
        }
    }
}

impl core::error::Error for GridError {}
