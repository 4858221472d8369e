//! Other sizes and rules: one plain path, apart from the 9x9 code.

mod answer;
mod engine;
mod error;
mod group;

use crate::Conflicts;
pub use engine::{DEFAULT_EFFORT, MAX_SOLVE_SIZE};
pub use error::GridError;
pub use group::Group;

/// The longest side of a [`Grid`].
pub const MAX_SIZE: usize = 128;

/// The usual width of a box in a grid of this size: as near to square as can be, and wider than
/// high.
///
/// ```
/// # use sudoku_validator_core::default_box_width;
/// assert_eq!([4, 6, 9, 12].map(default_box_width), [2, 3, 3, 4]);
/// ```
#[must_use]
pub fn default_box_width(size: usize) -> usize {
    (1..=size.isqrt())
        .rfind(|&height| size.is_multiple_of(height))
        .map_or(0, |height| size / height)
}

/// A square of numbers of any size up to [`MAX_SIZE`], to be checked, solved or made a puzzle of: 0 for
/// empty, else 1 to its size.
///
/// ```
/// use sudoku_validator_core::{Conflicts, Grid, GridError, Group};
///
/// let numbers = [
///     1, 2, 0, 0,
///     0, 0, 0, 2,
///     0, 0, 1, 0,
///     0, 0, 0, 0,
/// ];
/// let grid = Grid::new(&numbers, 2)?;
/// assert_eq!(grid.check([]), Ok(()));
/// assert_eq!(grid.check(Group::diagonals(4)), Err(GridError::Conflict { broken: Conflicts::GROUP }));
/// # Ok::<(), GridError>(())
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

    /// Whether the grid takes these groups, whatever its numbers are.
    ///
    /// # Errors
    ///
    /// [`GridError::Group`].
    ///
    /// ```
    /// # use sudoku_validator_core::{Grid, GridError, Group};
    /// let grid = Grid::new(&[0; 16], 2)?;
    /// assert_eq!(grid.check_groups(Group::diagonals(9)), Err(GridError::Group { index: 0 }));
    /// # Ok::<(), GridError>(())
    /// ```
    pub fn check_groups(&self, groups: impl IntoIterator<Item = Group>) -> Result<(), GridError> {
        self.for_each_group(groups, |_| {})
    }

    /// Checks that no cell breaks a rule of its row, its column, its box or one of the `groups`.
    /// Time is linear in the cells of the grid and of the groups.
    ///
    /// # Errors
    ///
    /// The first that applies of [`GridError::Group`], [`GridError::Number`] and
    /// [`GridError::Conflict`].
    ///
    /// ```
    /// # use sudoku_validator_core::{Conflicts, Grid, GridError};
    /// Grid::new(&[1, 2, 0, 0], 0)?.check([])?;
    /// let outcome = Grid::new(&[1, 1, 0, 0], 0)?.check([]);
    /// assert_eq!(outcome, Err(GridError::Conflict { broken: Conflicts::ROW }));
    /// # Ok::<(), GridError>(())
    /// ```
    pub fn check(&self, groups: impl IntoIterator<Item = Group>) -> Result<(), GridError> {
        match self.conflicts(groups, &mut [])? {
            Conflicts::NONE => Ok(()),
            broken => Err(GridError::Conflict { broken }),
        }
    }

    /// Returns every kind of rule that the grid breaks, and sets each of the `flags` to the rules
    /// that its cell breaks. Cells past the end of `flags` are not flagged, so pass `&mut []` if you
    /// want only the result.
    ///
    /// # Errors
    ///
    /// [`GridError::Group`], after which the flags mean nothing. Or else [`GridError::Number`]: then
    /// the flags of the numbers out of range have every bit set, and the others none.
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
        self.for_each_group(groups, |group| {
            self.find_repeats(group.cells(), Conflicts::GROUP, &mut found);
            self.find_missed_sum(group, &mut found);
        })?;

        let repeats = |first| with_room(self.size, |room| self.repeats(first, room));
        let high_repeats = if self.size > 64 { repeats(65) } else { Some(Conflicts::NONE) };
        let Some(repeats) = repeats(1).zip(high_repeats).map(|(low, high)| low | high) else {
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

    /// Stops at the first that does not fit.
    fn for_each_group(
        &self,
        groups: impl IntoIterator<Item = Group>,
        mut each: impl FnMut(&Group),
    ) -> Result<(), GridError> {
        let mut groups = groups.into_iter().enumerate();
        with_room(self.size, |members| {
            groups.try_for_each(|(index, group)| {
                let fits = group.fits(self.size, members);
                fits.then(|| each(&group)).ok_or(GridError::Group { index })
            })
        })
    }

    /// The kinds of unit in which one of the 64 numbers from `first` on repeats, unless any number
    /// is out of range.
    #[inline(never)] // Its loop needs every register.
    fn repeats(&self, first: usize, room: &mut [u64]) -> Option<Conflicts> {
        // Sets of numbers, with bit 0 for `first`.
        let (columns, boxes) = room.split_at_mut(room.len() / 2);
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
                self.find_repeats((0..self.size).map(cell), rule, found);
            }
        }
    }

    fn find_repeats(
        &self,
        cells: impl Iterator<Item = usize> + Clone,
        rule: Conflicts,
        found: &mut Findings,
    ) {
        let mut counts = [0_u8; 256];
        cells.clone().for_each(|cell| counts[self.number(cell)] += 1);
        counts[0] = 0;
        cells.filter(|&cell| counts[self.number(cell)] > 1).for_each(|cell| found.add(cell, rule));
    }

    fn find_missed_sum(&self, group: &Group, found: &mut Findings) {
        let numbers = group.cells().map(|cell| self.number(cell) as u32);
        let (total, is_full) = numbers
            .fold((0, true), |(total, is_full), number| (total + number, is_full && number != 0));
        if group.sum() != 0 && if is_full { total != group.sum() } else { total >= group.sum() } {
            group
                .cells()
                .filter(|&cell| self.number(cell) != 0)
                .for_each(|cell| found.add(cell, Conflicts::SUM));
        }
    }
}

/// Lends `work` zeroed words: two for each row, which is also at least a bit for each cell. A small
/// grid takes little stack.
fn with_room<T>(size: usize, work: impl FnOnce(&mut [u64]) -> T) -> T {
    const SMALL: usize = 16;
    #[inline(never)] // Inlined, the larger frame would be every grid's.
    fn lend<const WORDS: usize, T>(work: impl FnOnce(&mut [u64]) -> T) -> T {
        work(&mut [0; WORDS])
    }
    if size <= SMALL { lend::<{ 2 * SMALL }, T>(work) } else { lend::<{ 2 * MAX_SIZE }, T>(work) }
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
