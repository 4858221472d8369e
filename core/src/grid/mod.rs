//! Grids of other sizes, or with other rules. This file checks them, and `engine` solves and generates
//! them. The code is plain and portable, and separate from the fast code for 9x9 boards.

mod answer;
mod engine;
mod error;
mod group;

use crate::{Conflicts, Unit};
pub use engine::{DEFAULT_EFFORT, MAX_GROUPS_LEN, MAX_SOLVE_SIZE};
pub use error::GridError;
pub use group::Group;

/// The longest side of a [`Grid`].
pub const MAX_SIZE: usize = 128;

/// Returns the usual width of a box in a grid of this size. Such a box is as near to square as can be,
/// and at least as wide as it is high.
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

/// A square of numbers to check, to solve, or to generate a puzzle from. Its size, which is the length
/// of a side, is at most [`MAX_SIZE`]. A cell holds 0 if it is empty, or else 1 to the size.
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
    /// Makes a grid of these `numbers`, row by row. A box is `box_width` cells wide and
    /// `size / box_width` high. With a `box_width` of 0 there are no boxes.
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

    /// Checks that these groups fit a grid of this size. It does not look at the grid's numbers.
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

        let Some(broken_units) = self.broken_units() else {
            let is_out_of_range = |cell: usize| self.number(cell) > self.size;
            for (cell, flag) in found.flags.iter_mut().enumerate() {
                *flag = Conflicts(if is_out_of_range(cell) { !0 } else { 0 });
            }
            return Err(GridError::Number {
                cell: (0..self.numbers.len()).take_while(|&cell| !is_out_of_range(cell)).count(),
            });
        };
        // Finding the cells to flag is slower, so it is done only for the kinds of unit that need it.
        for unit in Unit::ALL {
            if broken_units.contains(unit.into()) && !found.flags.is_empty() {
                self.find_repeats_in_units(unit, &mut found);
            }
        }
        Ok(found.all | broken_units)
    }

    /// Calls `each` with the groups in order, and fails at the first that does not fit the grid.
    fn for_each_group(
        &self,
        groups: impl IntoIterator<Item = Group>,
        mut each: impl FnMut(&Group),
    ) -> Result<(), GridError> {
        let mut groups = groups.into_iter().enumerate();
        with_scratch(self.size, |seen| {
            groups.try_for_each(|(index, group)| {
                let fits = group.fits(self.size, seen);
                fits.then(|| each(&group)).ok_or(GridError::Group { index })
            })
        })
    }

    /// Returns the kinds of unit in which a number repeats, or `None` if a number is out of range.
    fn broken_units(&self) -> Option<Conflicts> {
        // A set of numbers is one `u64`, so a grid with more than 64 numbers takes a second pass.
        let pass =
            |first| with_scratch(self.size, |scratch| self.broken_units_from(first, scratch));
        let high = if self.size > 64 { pass(65)? } else { Conflicts::NONE };
        Some(pass(1)? | high)
    }

    /// Works as `broken_units` does, but looks for repeats only of the 64 numbers from `first` on.
    #[inline(never)] // The inner loop needs every register, and inlining would take some away.
    fn broken_units_from(&self, first: usize, scratch: &mut [u64]) -> Option<Conflicts> {
        // Each `u64` here is a set of numbers, with bit 0 for `first`. The scratch space holds those
        // seen in each column, and in each box of the current band. A band is a row of boxes.
        let (columns, boxes) = scratch.split_at_mut(scratch.len() / 2);
        let mut repeated_in_rows = 0;
        let mut repeated_in_columns = 0;
        let mut repeated_in_boxes = 0;
        // Without boxes, each row stands in for a box, and what is found in it is ignored below.
        let width = if self.box_width == 0 { self.size } else { self.box_width };
        let height = self.size.checked_div(width)?;
        let mut rest = self.numbers;
        // A box has `size` cells, so there are `width` bands of `height` boxes each.
        for _band in 0..width {
            boxes.get_mut(..height)?.fill(0);
            for _row in 0..height {
                let mut seen_in_row = 0;
                let mut columns = &mut columns[..];
                for seen_in_box in boxes.get_mut(..height)? {
                    for (&number, seen_in_column) in
                        rest.split_off(..width)?.iter().zip(columns.split_off_mut(..width)?)
                    {
                        let number = number
                            .try_into()
                            .ok()
                            .map(usize::from)
                            .filter(|&number| number <= self.size)?;
                        // An empty cell, or a number that belongs to the other pass, gives no bit.
                        let offset = number.wrapping_sub(first);
                        let bit = u64::from(offset < 64) << (offset % 64);
                        repeated_in_rows |= seen_in_row & bit;
                        seen_in_row |= bit;
                        repeated_in_columns |= *seen_in_column & bit;
                        *seen_in_column |= bit;
                        repeated_in_boxes |= *seen_in_box & bit;
                        *seen_in_box |= bit;
                    }
                }
            }
        }
        let broken = |rule, repeated: u64| if repeated == 0 { Conflicts::NONE } else { rule };
        let repeated_in_boxes = if self.box_width == 0 { 0 } else { repeated_in_boxes };
        Some(
            broken(Conflicts::ROW, repeated_in_rows)
                | broken(Conflicts::COLUMN, repeated_in_columns)
                | broken(Conflicts::BOX, repeated_in_boxes),
        )
    }

    /// Returns the number in a cell. One that does not fit a `u8` gives 255, which is out of range.
    fn number(&self, cell: usize) -> usize {
        self.numbers.get(cell).map_or(0, |&number| number.try_into().unwrap_or(u8::MAX).into())
    }

    /// Returns the width and the height of a unit. Both are 0 for a box in a grid without boxes.
    fn shape_of(&self, unit: Unit) -> (usize, usize) {
        match unit {
            Unit::Row => (self.size, 1),
            Unit::Column => (1, self.size),
            Unit::Box => (self.box_width, self.size.checked_div(self.box_width).unwrap_or(0)),
        }
    }

    /// Flags the cells whose number repeats in any unit of this kind.
    fn find_repeats_in_units(&self, unit: Unit, found: &mut Findings) {
        let (width, height) = self.shape_of(unit);
        // A unit has `size` cells, so the grid is `width` units high and `height` units wide.
        for top in (0..width).map(|index| index * height) {
            for left in (0..height).map(|index| index * width) {
                let cell = |index: usize| {
                    let row = top + index.checked_div(width).unwrap_or(0);
                    let column = left + index.checked_rem(width).unwrap_or(0);
                    row * self.size + column
                };
                self.find_repeats((0..self.size).map(cell), unit.into(), found);
            }
        }
    }

    /// Flags with `rule` each of these cells whose number is in another of them too.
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

    /// Flags the filled cells of a group that misses its sum.
    fn find_missed_sum(&self, group: &Group, found: &mut Findings) {
        let mut total = 0;
        let mut is_full = true;
        for number in group.cells().map(|cell| self.number(cell) as u32) {
            total += number;
            is_full &= number != 0;
        }
        // An empty cell will add at least 1, so an unfinished group must stay below its sum.
        let is_missed = if is_full { total != group.sum() } else { total >= group.sum() };
        if group.sum() != 0 && is_missed {
            group
                .cells()
                .filter(|&cell| self.number(cell) != 0)
                .for_each(|cell| found.add(cell, Conflicts::SUM));
        }
    }
}

/// Calls `work` with zeroed scratch space: at least two words for each row of the grid, which is also
/// at least a bit for each cell. It comes in two sizes, so that a small grid takes little stack.
fn with_scratch<T>(size: usize, work: impl FnOnce(&mut [u64]) -> T) -> T {
    const SMALL: usize = 16;
    #[inline(never)] // If this were inlined, every grid would need the stack of the larger size.
    fn run<const WORDS: usize, T>(work: impl FnOnce(&mut [u64]) -> T) -> T {
        work(&mut [0; WORDS])
    }
    if size <= SMALL { run::<{ 2 * SMALL }, T>(work) } else { run::<{ 2 * MAX_SIZE }, T>(work) }
}

/// The rules found to be broken so far: by the whole grid, and by each cell.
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
