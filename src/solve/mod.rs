//! None, one or many solutions, by depth-first search.

mod candidates;
mod cell_set;
mod guess;
#[allow(unsafe_code)]
mod lanes;
#[cfg(test)]
mod tests;

use core::ops::ControlFlow::{self, Break, Continue};

use crate::board::Board;
use candidates::{Candidates, Choice, Contradiction};
use guess::Failures;

pub(crate) enum Solutions {
    None,
    One(Board),
    /// One of them.
    Many(Board),
}

/// After this many failures the search starts again, once, and guesses with care. Most of the
/// hardest published puzzles are done before.
const PATIENCE: u64 = 300;

/// From then on, blame halves after this many failures.
const HALF_LIFE: u64 = 16;

/// The board is valid.
pub(crate) fn solve(board: &Board) -> Solutions {
    Search::run(board).found
}

struct Search {
    found: Solutions,
    failures: Failures,
    failure_count: u64,
    /// How many times candidates were propagated. The tests hold it down.
    nodes: u64,
}

enum Stop {
    SecondSolution,
    OutOfPatience,
}

impl Search {
    fn run(board: &Board) -> Self {
        let mut search = Self {
            found: Solutions::None,
            failures: Failures::NONE,
            failure_count: 0,
            nodes: 0,
        };
        let start = Candidates::of(board);
        while let Break(Stop::OutOfPatience) = search.explore(start, None) {
            search.found = Solutions::None;
        }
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
        quick
            .flatten()
            .or_else(|| self.failures.careful_guess(candidates))
    }

    #[inline(never)]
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
        if self.failure_count == PATIENCE {
            Break(Stop::OutOfPatience)
        } else {
            Continue(())
        }
    }

    #[inline(never)]
    fn succeed(&mut self, candidates: &Candidates) -> ControlFlow<Stop> {
        if let Solutions::One(first) = self.found {
            self.found = Solutions::Many(first);
            return Break(Stop::SecondSolution);
        }
        self.found = Solutions::One(candidates.to_board());
        Continue(())
    }
}
