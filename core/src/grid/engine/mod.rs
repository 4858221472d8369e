//! Solves and generates grids of any size, under any groups. It shares nothing with the 9x9 solver.
//!
//! ```text
//! list the rules: rows, columns, boxes and the caller's groups             rules
//! add the rules that follow from those                                     totals, leftovers
//! loop:
//!     strike candidates by the rules, until none strikes more              deduce
//!     if a rule is broken: blame its cells                                 choose
//!     else if the grid is full: hand out that solution
//!     else: guess in the cell with the most blame per candidate, and       choose
//!           go round again; but until there is a solution, now and then
//!           undo every guess instead                                       search
//!     undo the last guess and strike its number, or stop if there is none  search
//! ```
//!
//! A rule with a sum strikes through `cage` and `combinations`, or through `sums`. `effort` pays for
//! the guesses and the deductions, and `room` finds the tables their stack. `generate` takes the first
//! solution, and empties its cells.

mod cage;
mod candidates;
mod choose;
mod combinations;
mod deduce;
mod effort;
mod generate;
mod leftovers;
mod numbers;
mod room;
mod rules;
mod search;
mod sums;
mod totals;

use super::{Grid, GridError, Group};
use crate::generate::Random;
use candidates::{Candidates, Contradiction};
use effort::Effort;
use room::with_candidates;
use search::search;

/// The longest side of a grid that can be solved or generated.
pub const MAX_SOLVE_SIZE: usize = 25;

/// The effort that the C library allows a search, unless it is told otherwise.
pub const DEFAULT_EFFORT: usize = 100_000;

const MOST_CELLS: usize = MAX_SOLVE_SIZE * MAX_SOLVE_SIZE;

impl<N: Copy + TryInto<u8>> Grid<'_, N> {
    /// Gives `each` distinct solutions, row by row, until there are no more or it has had `limit`.
    /// Returns how many it had, which is 0 for a grid with a conflict.
    ///
    /// Such a search can take years, so each guess takes an item from `effort`. Under very many groups
    /// a costly guess takes several, and so may the deductions before the first. Pass a range such as
    /// `0..DEFAULT_EFFORT`, or an iterator that ends when a user cancels. The same arguments give the
    /// same result on every platform, but a later release may need another effort, or find the
    /// solutions in another order.
    ///
    /// An optimised build needs 48 KB of stack up to 16x16, or 64 KB with hundreds of groups. A larger
    /// grid needs 256 KB.
    ///
    /// # Errors
    ///
    /// Those of [`conflicts`](Self::conflicts), then [`GridError::TooLarge`] and [`GridError::GaveUp`].
    ///
    /// ```
    /// # use sudoku_validator_core::{DEFAULT_EFFORT, Grid, GridError};
    /// let empty = Grid::new(&[0; 16], 2)?;
    /// assert_eq!(empty.for_each_solution([], 1000, 0..DEFAULT_EFFORT, |_| {}), Ok(288));
    /// assert_eq!(empty.for_each_solution([], 1000, 0..1, |_| {}), Err(GridError::GaveUp { count: 0 }));
    /// # Ok::<(), GridError>(())
    /// ```
    pub fn for_each_solution(
        &self,
        groups: impl IntoIterator<Item = Group> + Clone,
        limit: usize,
        effort: impl IntoIterator,
        mut each: impl FnMut(&[u8]),
    ) -> Result<usize, GridError> {
        self.conflicts(groups.clone(), &mut [])?;
        let mut effort = effort.into_iter();
        with_candidates(self.size, self.box_width, groups, &mut |candidates| {
            if limit == 0 || self.give_numbers(candidates).is_err() {
                return Ok(0);
            }
            let take_unit = &mut || effort.next().is_some();
            search(candidates, &mut Random(0), limit, &mut Effort::new(take_unit), &mut each)
        })
    }

    fn give_numbers(&self, candidates: &mut Candidates) -> Result<(), Contradiction> {
        (0..self.numbers.len()).try_for_each(|it| candidates.give(it as u16, self.number(it) as u8))
    }
}
