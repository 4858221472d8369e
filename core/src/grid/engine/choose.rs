//! Where to guess, and what.
//!
//! The cell is the one with the most past failures divided by its number of candidates. Constraint
//! solvers call this dom/wdeg. The number is the one that the cell last had, if it is still a
//! candidate, so that a restart rebuilds what went well. They call that phase saving.

use super::MOST_CELLS;
use super::candidates::Candidates;
use super::numbers::{bits, is_single, lowest};
use super::rules::{Rule, unmarked};
use crate::generate::Random;
use crate::invariant::Invariant;

/// When a cell has this many failures, all are halved, so that recent ones count for more.
const HALVING: u16 = 1024;

pub(super) struct Chooser<'a> {
    /// For each cell, how often a rule that has it could not be kept.
    failures: [u16; MOST_CELLS],
    /// For each cell, the number that it had when it was last seen filled, or 0.
    pub(super) last_numbers: [u8; MOST_CELLS],
    random: &'a mut Random,
}

impl<'a> Chooser<'a> {
    pub(super) fn new(random: &'a mut Random) -> Self {
        Self { failures: [1; _], last_numbers: [0; _], random }
    }

    pub(super) fn blame(&mut self, broken: Rule) {
        for &cell in broken.cells {
            let Some(failures) = self.failures.get_mut(usize::from(unmarked(cell))).always() else {
                return;
            };
            *failures += 1;
            if *failures == HALVING {
                self.failures.iter_mut().for_each(|failures| *failures = failures.div_ceil(2));
            }
        }
    }

    /// A cell and its number. With none, the grid is full, and `last_numbers` is that grid.
    pub(super) fn choose(&mut self, candidates: &Candidates) -> Option<(u16, u8)> {
        let (mut best, mut best_failures, mut best_count) = (None, 0, 1);
        let history = self.failures.iter().zip(&mut self.last_numbers);
        for ((cell, &numbers), (&failures, last)) in
            (0..).zip(candidates.of_each_cell()).zip(history)
        {
            if is_single(numbers) {
                *last = lowest(numbers) as u8;
            } else if u32::from(failures) * best_count > best_failures * numbers.count_ones() {
                (best, best_failures, best_count) =
                    (Some((cell, *last)), failures.into(), numbers.count_ones());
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
