//! None, one or many solutions, by depth-first search.

mod candidates;
mod cell_set;
mod guess;
#[allow(unsafe_code)]
mod lanes;
#[cfg(test)]
mod tests;

use core::ops::ControlFlow::{self, Break, Continue};

use crate::{Board, Cell, Digit};
use candidates::{Candidates, Choice, Contradiction};
use guess::Failures;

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

/// After this many failures the search starts again, once, and guesses with care. Most of the
/// hardest published puzzles are done before.
const PATIENCE: u64 = 300;

/// From then on, blame halves after this many failures.
const HALF_LIFE: u64 = 16;

impl Board {
    /// Searches for two solutions. It needs at most 64 KB of stack.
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
        let count =
            self.search(2, &mut |solution| _ = first.get_or_insert_with(|| solution.to_board()));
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
        self.search(limit, &mut |_| {})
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
        self.search(limit, &mut |solution| each(solution.to_board()))
    }

    fn search(&self, limit: usize, each: &mut dyn FnMut(&Candidates)) -> usize {
        if limit == 0 || !self.is_valid() {
            0
        } else {
            Search::run(&Candidates::of(self), limit, each).found
        }
    }
}

/// Whether a valid board has a solution in which the empty `cell` is not `digit`.
pub(crate) fn has_solution_without(board: &Board, cell: Cell, digit: Digit) -> bool {
    let mut candidates = Candidates::of(board);
    candidates.rule_out(Choice { digit, cell });
    Search::run(&candidates, 1, &mut |_| {}).found > 0
}

struct Search<'a> {
    limit: usize,
    each: &'a mut dyn FnMut(&Candidates),
    found: usize,
    failures: Failures,
    failure_count: u64,
    /// How many times candidates were propagated. The tests hold it down.
    nodes: u64,
}

enum Stop {
    AtTheLimit,
    OutOfPatience,
}

impl<'a> Search<'a> {
    fn run(start: &Candidates, limit: usize, each: &'a mut dyn FnMut(&Candidates)) -> Self {
        let mut search =
            Self { limit, each, found: 0, failures: Failures::NONE, failure_count: 0, nodes: 0 };
        while let Break(Stop::OutOfPatience) = search.explore(*start, None) {}
        search
    }

    /// Each level of recursion solves a cell, so there are at most 81.
    fn explore(
        &mut self,
        mut candidates: Candidates,
        mut last: Option<Choice>,
    ) -> ControlFlow<Stop> {
        loop {
            self.nodes += 1;
            if let Err(contradiction) = candidates.propagate(last) {
                return self.fail(last, &contradiction);
            }
            let Some(guess) = self.guess(&candidates) else {
                return self.succeed(&candidates);
            };
            last = Some(guess);
            let mut if_right = candidates;
            if_right.place(guess);
            self.explore(if_right, last)?;
            candidates.rule_out(guess);
        }
    }

    /// There is none when every cell is solved.
    fn guess(&self, candidates: &Candidates) -> Option<Choice> {
        if candidates.is_solved() {
            return None;
        }
        let quick = (self.failure_count < PATIENCE).then(|| self.failures.quick_guess(candidates));
        quick.flatten().or_else(|| self.failures.careful_guess(candidates))
    }

    fn fail(&mut self, guess: Option<Choice>, contradiction: &Contradiction) -> ControlFlow<Stop> {
        self.failure_count += 1;
        if self.failure_count > PATIENCE && self.failure_count.is_multiple_of(HALF_LIFE) {
            self.failures.fade();
        }
        if let Some(guess) = guess {
            self.failures.blame_guess(guess);
        }
        // Finding the cause takes time, and pays only in a long search.
        if self.failure_count >= PATIENCE / 2 {
            self.failures.blame_cause(contradiction);
        }
        // Starting again would find a solution twice.
        if self.failure_count == PATIENCE && self.found == 0 {
            Break(Stop::OutOfPatience)
        } else {
            Continue(())
        }
    }

    fn succeed(&mut self, candidates: &Candidates) -> ControlFlow<Stop> {
        (self.each)(candidates);
        self.found += 1;
        if self.found == self.limit { Break(Stop::AtTheLimit) } else { Continue(()) }
    }
}
