//! The depth-first search.
//!
//! At each *node*, the search deduces all that it can. It has then found a solution, or it has met
//! a contradiction, which counts as a *failure*, or it must guess. A guess has two branches: first
//! the cell is given the digit, and later the digit is ruled out of the cell.
//!
//! Nearly all puzzles are solved fastest with cheap guesses and nothing more. A few sparse boards
//! make such a search crawl, so as the failures mount it adds three costlier measures: it looks for
//! crowded units ([`matching`]), it picks its cells more carefully ([`guess`]), and it restarts.
//! The constants below say when.

use core::ops::ControlFlow;

use super::candidates::{Candidates, Choice, Counts};
use super::guess::{self, FailureCounts};
use super::matching;
use super::pair::Pair;
use super::stack::Stack;
use crate::board::cell_set::{CellSet, bits};
use crate::board::text::CELLS;

/// After this many failures, the search starts to look for crowded units. Most of the hardest
/// published puzzles are solved with fewer.
const FAILURES_BEFORE_MATCHING: u64 = 200;
/// From then on, the search looks for a crowded unit at one node in this many.
const NODES_PER_MATCHING: u64 = 8;
/// After it finds a crowded unit, the search looks for one at every node, and picks its cells
/// carefully, until it has failed this many more times.
const CAREFUL_FAILURES: u64 = 8;
/// The search restarts when it has found this many crowded units. They show that it is guessing far
/// from the cause of its failures.
const CROWDED_UNITS_BEFORE_RESTART: u64 = 16;
/// After this many failures without a solution, the search restarts. It also picks every cell
/// carefully while it has at least this many failures for each solution that it has found.
const FAILURES_WHEN_STUCK: u64 = 4 * FAILURES_BEFORE_MATCHING;
/// Past `FAILURES_BEFORE_MATCHING`, the cells' failure counts are halved once in this many
/// failures.
const FAILURES_PER_HALVING: u64 = 16;

/// A callback that receives each solution. It returns `Break` to end the search.
pub(super) type OnSolution<'a> = &'a mut dyn FnMut(&Candidates) -> ControlFlow<()>;

pub(super) struct Search<'a> {
    /// The search ends when it has found this many solutions.
    limit: usize,
    on_solution: OnSolution<'a>,
    /// The number of solutions found so far.
    pub(super) found: usize,
    failures: u64,
    crowded_units: u64,
    /// The search is careful, as `CAREFUL_FAILURES` describes, until `failures` reaches this
    /// number.
    careful_until: u64,
    cell_failures: FailureCounts,
    /// The number of nodes visited. The tests use it as a measure of work that needs no clock.
    pub(super) nodes: u64,
}

impl<'a> Search<'a> {
    pub(super) fn new(limit: usize, on_solution: OnSolution<'a>) -> Self {
        Self {
            limit,
            on_solution,
            found: 0,
            failures: 0,
            crowded_units: 0,
            careful_until: 0,
            cell_failures: FailureCounts::ZERO,
            nodes: 0,
        }
    }

    #[inline(always)]
    pub(super) fn run<P: Pair>(&mut self, start: &Candidates) {
        // The stack holds the second branch of each open guess, together with that guess. Every
        // guess solves a cell, so it never needs more entries than there are cells.
        let mut untried = Stack::<_, CELLS>::new();
        let mut candidates = *start;
        let mut last_guess = None;
        loop {
            self.nodes += 1;
            let counts = candidates.propagate::<P>();
            if counts.as_ref().is_some_and(Counts::is_solved) {
                self.found += 1;
                if (self.on_solution)(&candidates).is_break() {
                    return;
                }
            } else if let Some(counts) = counts
                && let Some(guess) = self.guess(&candidates, counts)
            {
                last_guess = Some(guess);
                untried.push((candidates.without::<P>(guess), last_guess));
                candidates = candidates.with::<P>(guess);
                continue;
            } else {
                self.record_failure(last_guess);
            }

            // This branch is finished, so the search backtracks.
            match untried.pop() {
                Some(_) if self.should_restart() => {
                    // Stepping past the threshold keeps crowded units from causing another restart.
                    self.crowded_units = CROWDED_UNITS_BEFORE_RESTART + 1;
                    untried.clear();
                    candidates = *start;
                    last_guess = None;
                }
                Some((second_branch, guess)) if self.found < self.limit => {
                    candidates = second_branch;
                    last_guess = guess;
                }
                _ => return,
            }
        }
    }

    /// Returns whether to start again from the first node. The failure counts are kept, so the new
    /// search guesses first where the old one failed. A search that has found a solution never
    /// restarts, because it would find that solution again.
    #[inline(always)]
    fn should_restart(&self) -> bool {
        (self.crowded_units == CROWDED_UNITS_BEFORE_RESTART || self.failures == FAILURES_WHEN_STUCK)
            && self.found == 0
    }

    /// Returns the next guess, or `None` if it finds that a unit has more digits to place than
    /// cells that can hold them.
    #[inline(always)]
    fn guess<P: Pair>(&mut self, candidates: &Candidates, counts: Counts<P>) -> Option<Choice> {
        let unsolved = counts.twice.sets()[0];
        let with_two_candidates = counts.twice.without(counts.thrice).sets()[0];
        let is_careful = self.failures < self.careful_until;
        let is_stuck =
            self.failures >= FAILURES_WHEN_STUCK.saturating_mul(self.found.max(1) as u64);
        let is_matching_due = is_careful
            || self.failures >= FAILURES_BEFORE_MATCHING
                && self.nodes.is_multiple_of(NODES_PER_MATCHING);
        if is_matching_due && self.find_crowded_unit(candidates, unsolved) {
            return None;
        }
        let bit = if is_careful || is_stuck || with_two_candidates == 0 {
            self.cell_failures.pick_cell_carefully(candidates, unsolved)
        } else {
            self.cell_failures.pick_cell_quickly(with_two_candidates, unsolved)
        };
        guess::first_choice(candidates, bit)
    }

    /// Returns whether a unit is crowded. If one is, this counts a failure against each of the
    /// crowded cells, and makes the search careful for a while.
    fn find_crowded_unit(&mut self, candidates: &Candidates, unsolved: CellSet) -> bool {
        let Some(cells) = matching::crowded_cells(candidates, unsolved) else { return false };
        bits(cells).for_each(|bit| self.cell_failures.add(bit));
        self.crowded_units += 1;
        self.careful_until = self.failures + CAREFUL_FAILURES;
        true
    }

    fn record_failure(&mut self, last_guess: Option<Choice>) {
        self.failures += 1;
        if self.failures > FAILURES_BEFORE_MATCHING
            && self.failures.is_multiple_of(FAILURES_PER_HALVING)
        {
            self.cell_failures.halve();
        }
        if let Some(guess) = last_guess {
            self.cell_failures.add(guess.bit.into());
        }
    }
}
