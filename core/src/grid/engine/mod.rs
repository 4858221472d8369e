//! Solves and generates grids of any size, under any groups. It shares nothing with the 9x9 solver.
//!
//! | file | job |
//! | --- | --- |
//! | `rules` | rows, columns, boxes and the caller's groups, as one list |
//! | `totals` | further sums, which follow from the cages and the known total of each row, column and box |
//! | `deduce`, `cage` | what each rule strikes from the cells' candidates |
//! | `search` | guesses, where the rules settle nothing |
//! | `generate` | new puzzles |

mod cage;
mod deduce;
mod generate;
mod rules;
mod search;
mod totals;

use super::{Grid, GridError, Group};
use deduce::Deducer;
pub use generate::generate_grid;
use rules::{Buckets, Rules};

/// The longest side of a grid that can be solved or generated.
pub const MAX_SOLVE_SIZE: usize = 25;

/// How many guesses the C library allows a search, unless it is told otherwise.
pub const DEFAULT_EFFORT: usize = 100_000;

const MOST_CELLS: usize = MAX_SOLVE_SIZE * MAX_SOLVE_SIZE;

/// A set of numbers: bit `n - 1` is the number `n`.
type Numbers = u32;

/// The bits of a set, from the lowest.
fn bits(mut set: Numbers) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros());
        set &= set.wrapping_sub(1);
        bit
    })
}

/// The rules and the candidates cannot both be kept.
struct Contradiction;

/// Is called before each guess, and may refuse it.
type Effort<'a> = &'a mut dyn FnMut() -> bool;

type Work<'a> = &'a mut dyn FnMut(&mut Deducer) -> Result<usize, GridError>;
type WorkInRoom<'a> = &'a mut dyn FnMut(&mut [Buckets], &mut [u16]) -> Result<usize, GridError>;

/// Gives `work` an empty grid under these rules, whose groups have been checked. A grid of up to
/// 16x16 takes less stack.
fn with_deducer(
    [size, box_width]: [usize; 2],
    groups: &mut dyn Iterator<Item = Group>,
    work: Work,
) -> Result<usize, GridError> {
    #[inline(never)] // Inlined, the larger frame would be every grid's.
    fn lend<const CELLS: usize, const CANDIDATES: usize>(
        work: WorkInRoom,
    ) -> Result<usize, GridError> {
        work(&mut [0; CELLS], &mut [0; CANDIDATES])
    }
    let lend = match size {
        ..=16 => lend::<{ 16 * 16 }, { 16 * 16 * 15 }>,
        17..=MAX_SOLVE_SIZE => lend::<MOST_CELLS, { MOST_CELLS * 24 }>,
        _ => return Err(GridError::TooLarge),
    };
    lend(&mut |buckets_of_cells, trail| {
        let list = &mut [0; rules::CAPACITY];
        let mut rules = Rules::new(size, list, buckets_of_cells);
        rules.add_units(box_width);
        rules.add_groups(groups)?;
        totals::add(&mut rules, box_width);
        work(&mut Deducer::new(&rules, &mut [0; deduce::SLOTS], trail))
    })
}

impl<N: Copy + TryInto<u8>> Grid<'_, N> {
    /// Gives `each` distinct solutions, row by row, until there are no more or it has had `limit`.
    /// Returns how many it had, which is 0 for a grid with a conflict.
    ///
    /// Such a search can take years, so each guess takes an item from `effort`. Pass a range such
    /// as `0..DEFAULT_EFFORT`, or an iterator that ends when a user cancels. The same arguments give
    /// the same result on every platform, but a later release may need another number of guesses, or
    /// find the solutions in another order. It needs 64 KB of stack up to 16x16, and 256 KB above.
    ///
    /// # Errors
    ///
    /// Those of [`check`](Self::check), then [`GridError::TooLarge`] and [`GridError::GaveUp`].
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
        self.check(groups.clone())?;
        let mut effort = effort.into_iter();
        with_deducer([self.size, self.box_width], &mut groups.into_iter(), &mut |deducer| {
            let mut clues = (0..self.numbers.len()).map(|cell| (cell, self.number(cell) as u8));
            if limit == 0 || clues.try_for_each(|(cell, clue)| deducer.give(cell, clue)).is_err() {
                return Ok(0);
            }
            let effort = &mut || effort.next().is_some();
            search::Search::new(None).run(deducer, limit, effort, &mut each)
        })
    }
}
