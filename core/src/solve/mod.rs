//! The 9x9 solver, which finds out whether a board has no solution, one, or many.
//!
//! [`search`](mod@search) is a depth-first search. At each node, [`candidates`] deduces all that
//! follows without a guess, and [`guess`] chooses what to try next.
//!
//! The search is written once, generic over a vector type, [`pair::Pair`]. [`baseline`] compiles it
//! for every CPU of the target, and on x86 `avx2` compiles it a second time. Its functions are
//! `inline(always)`, because only inlined code is compiled with its caller's target features.

#[cfg(target_feature = "sse2")]
#[allow(unsafe_code)]
mod avx2;
mod baseline;
mod candidates;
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
use search::{OnSolution, Search};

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
    /// One of several solutions.
    Many(Board),
}

impl Board {
    /// Solves the board, and says whether the solution is the only one. The search stops at the
    /// second solution, and needs at most 32 KB of stack.
    ///
    /// ```
    /// # use sudoku_validator_core::{Board, Solutions};
    /// // The first row needs a 9 in its last cell, but that column already has one.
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
        match first {
            None => Solutions::None,
            Some(solution) if count == 1 => Solutions::One(solution),
            Some(solution) => Solutions::Many(solution),
        }
    }

    /// Counts the solutions, up to `limit`. A higher limit can take more time, but no more memory.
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

    /// Calls `each` with every solution, up to `limit`, and returns how many it found. The order of
    /// the solutions is not specified.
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

    /// Works like [`for_each_solution`](Self::for_each_solution), but also stops when `each`
    /// returns `Break`. Use it for a search that a user can cancel.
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

    fn search(&self, limit: usize, on_solution: OnSolution) -> usize {
        if limit == 0 || !self.is_valid() {
            return 0;
        }
        search(&Candidates::of(self), limit, on_solution)
    }

    /// Returns the number of nodes that a search for two solutions visits. Only the benchmarks
    /// enable this method, for the program that looks for the solver's worst boards.
    #[cfg(feature = "count-nodes")]
    pub fn nodes(&self) -> u64 {
        let each = &mut |_: &Candidates| Continue(());
        let mut search = Search::new(2, each);
        run_fastest(&mut search, &Candidates::of(self));
        search.nodes
    }
}

/// Passes up to `limit` solutions to `on_solution`, and returns how many it found.
fn search(start: &Candidates, limit: usize, on_solution: OnSolution) -> usize {
    let mut search = Search::new(limit, on_solution);
    run_fastest(&mut search, start);
    search.found
}

/// Runs the fastest build of the search that this CPU supports.
fn run_fastest(search: &mut Search, start: &Candidates) {
    #[cfg(target_feature = "sse2")]
    avx2::run_or_fall_back(search, start);
    #[cfg(not(target_feature = "sse2"))]
    baseline::run(search, start);
}

/// Returns whether a valid board has a solution in which the empty `cell` does not hold `digit`.
pub(crate) fn has_solution_without(board: &Board, cell: Cell, digit: Digit) -> bool {
    let mut candidates = Candidates::of(board);
    candidates.rule_out(Choice { digit, bit: cell_set::bit_of(cell) as u8 });
    search(&candidates, 1, &mut |_| Continue(())) > 0
}
