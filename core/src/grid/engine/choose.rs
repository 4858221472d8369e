//! Chooses the cell and the number of the next guess.
//!
//! The cell is the one with the most past failures divided by its number of candidates. Constraint
//! solvers call this dom/wdeg. The number is the one that the cell last had, if it is still a
//! candidate, so that a restart rebuilds what went well. They call that phase saving.

use super::MAX_CELLS;
use super::candidates::Candidates;
use super::numbers::{bits, is_single, lowest};
use super::rules::{Rule, unmarked};
use crate::generate::Random;
use crate::invariant::Invariant;

/// When one cell reaches this many failures, every cell's count is halved, so that recent failures
/// weigh more than old ones.
const MAX_FAILURES: u16 = 1024;

pub(super) struct Chooser<'a> {
    /// For each cell, how often one of its rules was broken. The counts start at 1.
    failures: [u16; MAX_CELLS],
    /// For each cell, the number that it had when it was last seen filled, or 0.
    pub(super) last_numbers: [u8; MAX_CELLS],
    random: &'a mut Random,
}

impl<'a> Chooser<'a> {
    pub(super) fn new(random: &'a mut Random) -> Self {
        Self { failures: [1; _], last_numbers: [0; _], random }
    }

    /// Counts a failure against each cell of the `broken` rule.
    pub(super) fn blame(&mut self, broken: Rule) {
        for &cell in broken.cells {
            let Some(failures) = self.failures.get_mut(usize::from(unmarked(cell))).always() else {
                return;
            };
            *failures += 1;
            if *failures == MAX_FAILURES {
                self.failures.iter_mut().for_each(|failures| *failures = failures.div_ceil(2));
            }
        }
    }

    /// Returns the cell and the number to guess next. Returns `None` if the grid is full, and then
    /// `last_numbers` holds the solution.
    pub(super) fn choose(&mut self, candidates: &Candidates) -> Option<(u16, u8)> {
        // The best cell has the highest ratio of failures to candidates. Ratios are compared by
        // cross-multiplying, which needs no division.
        let mut best = None;
        let mut best_failures = 0;
        let mut best_count = 1;
        let history = self.failures.iter().zip(&mut self.last_numbers);
        for ((cell, &numbers), (&failures, last)) in
            (0..).zip(candidates.of_each_cell()).zip(history)
        {
            if is_single(numbers) {
                *last = lowest(numbers) as u8;
            } else if u32::from(failures) * best_count > best_failures * numbers.count_ones() {
                best = Some((cell, *last));
                best_failures = failures.into();
                best_count = numbers.count_ones();
            }
        }
        let (cell, last) = best?;
        let mut numbers = bits(candidates.of(cell)).map(|bit| bit as u8 + 1);
        if numbers.clone().any(|number| number == last) {
            return Some((cell, last));
        }
        Some((cell, numbers.nth(self.random.below(best_count as usize)).always()?))
    }
}
