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
//! The right-hand column names the module. To strike a candidate is to rule that number out of its
//! cell, and to blame a cell is to count a failure against it. The other modules are:
//!
//! - `candidates` holds the state of the search, as the bit sets of `numbers`.
//! - `cage` and `combinations` apply the sum of a cage. `sums` applies a sum whose numbers may repeat.
//! - `effort` limits the guesses and the deductions.
//! - `tables` puts the tables on the stack, in a size that suits the grid.
//! - `generate` takes the first solution, and empties its cells.

mod cage;
mod candidates;
mod choose;
mod combinations;
mod deduce;
mod effort;
mod generate;
mod leftovers;
mod numbers;
mod rules;
mod search;
mod sums;
mod tables;
mod totals;

use super::{Grid, GridError, Group};
use crate::generate::Random;
use candidates::{Candidates, Contradiction};
use effort::Effort;
use search::search;
use tables::with_candidates;

/// The longest side of a grid that can be solved or generated.
pub const MAX_SOLVE_SIZE: usize = 25;

/// The longest list of groups that a grid to solve or generate can have. A list's length is the
/// number of cells in its groups, plus two for each group, as in the C library's `groups_len`.
pub const MAX_GROUPS_LEN: usize = 16_384;

/// The effort that the C library allows a search, unless it is told otherwise.
pub const DEFAULT_EFFORT: usize = 100_000;

const MAX_CELLS: usize = MAX_SOLVE_SIZE * MAX_SOLVE_SIZE;

impl<N: Copy + TryInto<u8>> Grid<'_, N> {
    /// Calls `each` with distinct solutions, until there are no more or `limit` have been found. A
    /// solution is its numbers, row by row. Returns how many were found, which is 0 for a grid with a
    /// conflict.
    ///
    /// A search can take years, so each guess takes an item from `effort`, and the search gives up when
    /// there is none left. Pass a range such as `0..DEFAULT_EFFORT`, or an iterator that ends when a
    /// user cancels. With very many groups, the deductions after a guess can take further items, and so
    /// can those before the first guess.
    ///
    /// The same arguments give the same result on every platform. A later release may need a different
    /// effort, or find the solutions in another order.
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
        // This refuses bad groups and numbers. A mere conflict is found below, as no solution.
        self.conflicts(groups.clone(), &mut [])?;
        let mut effort = effort.into_iter();
        with_candidates(self.size, self.box_width, groups, &mut |candidates| {
            if limit == 0 || self.place_numbers(candidates).is_err() {
                return Ok(0);
            }
            let take_item = &mut || effort.next().is_some();
            search(candidates, &mut Random(0), limit, &mut Effort::new(take_item), &mut each)
        })
    }

    fn place_numbers(&self, candidates: &mut Candidates) -> Result<(), Contradiction> {
        (0..self.numbers.len())
            .try_for_each(|cell| candidates.place(cell as u16, self.number(cell) as u8))
    }
}
