//! None, one or many solutions, by depth-first search.
//!
//! There is one search, over any [`pair::Pair`] of vectors. Its functions are `inline(always)` so
//! that each build of it is compiled for its own instructions.

mod baseline;
mod candidates;
#[allow(unsafe_code)]
#[cfg_attr(target_feature = "sse2", path = "avx2.rs")]
mod chosen;
mod guess;
mod matching;
mod pair;
mod search;
#[allow(unsafe_code)]
mod stack;
#[cfg(test)]
mod tests;

use core::ops::ControlFlow::{self, Continue};

use crate::board::cell_set;
use crate::{Board, Cell, Digit};
use candidates::{Candidates, Choice};
use search::{Each, Search};

/// Whether a board has no solution, one, or many.
///
/// ```
/// # use sudoku_validator_core::{Board, Solutions};
/// assert!(matches!(Board::EMPTY.solve(), Solutions::Many(board) if board.is_complete()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Solutions {
    /// The board has a conflict, or cannot be completed.
    None,
    /// The only solution.
    One(Board),
    /// One of several.
    Many(Board),
}

impl Board {
    /// Searches for two solutions. It needs at most 32 KB of stack.
    ///
    /// ```
    /// # use sudoku_validator_core::{Board, Solutions};
    /// // The first row lacks a 9, which its last column has.
    /// let dead_end: Board = format!("{:.<81}", "12345678.........9").parse()?;
    /// assert!(dead_end.is_valid());
    /// assert_eq!(dead_end.solve(), Solutions::None);
    /// # Ok::<(), sudoku_validator_core::Fault>(())
    /// ```
    #[must_use]
    pub fn solve(&self) -> Solutions {
        let mut first = None;
        let count = self.search(2, &mut |solution| {
            first.get_or_insert_with(|| solution.to_board());
            Continue(())
        });
        first.map_or(Solutions::None, if count == 1 { Solutions::One } else { Solutions::Many })
    }

    /// How many solutions there are, up to `limit`. Time grows with `limit`, and memory does not.
    ///
    /// ```
    /// # use sudoku_validator_core::Board;
    /// assert_eq!(Board::EMPTY.count_solutions(1000), 1000);
    /// assert_eq!(Board::generate(1, 0).count_solutions(1000), 1);
    /// ```
    #[must_use]
    pub fn count_solutions(&self, limit: usize) -> usize {
        self.search(limit, &mut |_| Continue(()))
    }

    /// As [`count_solutions`](Self::count_solutions), and gives `each` the solutions, in no stated
    /// order.
    ///
    /// ```
    /// # use sudoku_validator_core::Board;
    /// let mut solutions = Vec::new();
    /// Board::EMPTY.for_each_solution(2, |solution| solutions.push(solution));
    /// assert_ne!(solutions[0], solutions[1]);
    /// ```
    pub fn for_each_solution(&self, limit: usize, mut each: impl FnMut(Self)) -> usize {
        self.try_for_each_solution(limit, |solution| {
            each(solution);
            Continue(())
        })
    }

    /// As [`for_each_solution`](Self::for_each_solution), until `each` breaks off: for a search
    /// that a user can cancel.
    ///
    /// ```
    /// # use std::ops::ControlFlow;
    /// # use sudoku_validator_core::Board;
    /// assert_eq!(Board::EMPTY.try_for_each_solution(usize::MAX, |_| ControlFlow::Break(())), 1);
    /// ```
    pub fn try_for_each_solution(
        &self,
        limit: usize,
        mut each: impl FnMut(Self) -> ControlFlow<()>,
    ) -> usize {
        self.search(limit, &mut |solution| each(solution.to_board()))
    }

    fn search(&self, limit: usize, each: Each) -> usize {
        if limit == 0 || !self.is_valid() { 0 } else { search(&Candidates::of(self), limit, each) }
    }

    /// The nodes that a search for two solutions takes. Only the benchmarks' climber has this.
    #[cfg(feature = "count-nodes")]
    pub fn nodes(&self) -> u64 {
        let each = &mut |_: &Candidates| Continue(());
        let mut search = Search::new(2, each);
        chosen::run(&mut search, &Candidates::of(self));
        search.nodes
    }
}

fn search(start: &Candidates, limit: usize, each: Each) -> usize {
    let mut search = Search::new(limit, each);
    chosen::run(&mut search, start);
    search.found
}

/// Whether a valid board has a solution in which the empty `cell` is not `digit`.
pub(crate) fn has_solution_without(board: &Board, cell: Cell, digit: Digit) -> bool {
    let mut candidates = Candidates::of(board);
    candidates.rule_out(Choice { digit, bit: cell_set::bit_of(cell) as u8 });
    search(&candidates, 1, &mut |_| Continue(())) > 0
}
