//! Chooses the cell and the digit to guess next.
//!
//! A sparse board can hide a small contradiction, which the search meets again under every guess
//! that it makes elsewhere. To find such a spot, the search counts the failures in which each cell
//! takes part, and prefers to guess in the cells that keep failing.
//!
//! A cell is named here by the position of its bit in a [`CellSet`].

use super::candidates::{Candidates, Choice};
use crate::Digit;
use crate::board::cell_set::{BITS, CellSet, NEIGHBOURS, bits};

/// The number of failures in which each cell has taken part. The search halves the counts
/// regularly, so they cannot overflow.
pub(super) struct FailureCounts([u16; BITS]);

impl FailureCounts {
    pub(super) const ZERO: Self = Self([0; BITS]);

    pub(super) fn add(&mut self, bit: usize) {
        if let Some(count) = self.0.get_mut(bit) {
            *count += 1;
        }
    }

    /// Halves every count, so that recent failures outweigh those from a finished part of the
    /// search.
    pub(super) fn halve(&mut self) {
        self.0.iter_mut().for_each(|count| *count /= 2);
    }

    /// Picks, among the cells with two candidates, the one whose unsolved neighbours and failures
    /// add up to the most. This rule is cheap, and works best on the puzzles that people publish.
    #[inline(always)]
    pub(super) fn pick_cell_quickly(&self, with_two_candidates: CellSet, unsolved: CellSet) -> u8 {
        // The score is packed above the cell's bit, so that `max` keeps both without a branch.
        let mut best = 0;
        for bit in bits(with_two_candidates) {
            let score = (NEIGHBOURS[bit] & unsolved).count_ones() + u32::from(self.0[bit]);
            best = best.max(score << 8 | bit as u32);
        }
        best as u8
    }

    /// Picks, among all unsolved cells, the one with the lowest ratio of candidates to failures.
    /// Constraint solvers know this rule as dom/wdeg.
    pub(super) fn pick_cell_carefully(&self, candidates: &Candidates, unsolved: CellSet) -> u8 {
        let mut best = 0;
        let mut best_count = 1;
        let mut best_weight = 0;
        for bit in bits(unsolved) {
            let weight = u32::from(self.0[bit]) + 1;
            // This is `count / weight < best_count / best_weight`, without the divisions.
            let wins = |count| count * best_weight < best_count * weight;
            // Most cells could not win even with two candidates, so theirs are not counted.
            if wins(2)
                && let count = digits_at(candidates, bit as u8).count_ones()
                && wins(count)
            {
                best = bit;
                best_count = count;
                best_weight = weight;
            }
        }
        best as u8
    }
}

/// Returns a cell's candidates as a mask, in which bit `d - 1` stands for the digit `d`.
#[inline(always)]
fn digits_at(candidates: &Candidates, bit: u8) -> u32 {
    let has = |digit| {
        let byte = candidates.places(digit).to_le_bytes()[usize::from(bit / 8 % 16)];
        u32::from(byte >> (bit % 8) & 1)
    };
    Digit::all().rfold(0, |digits, digit| digits << 1 | has(digit))
}

/// Returns the choice of a cell's smallest candidate, or `None` if it has no candidate.
#[inline(always)]
pub(super) fn first_choice(candidates: &Candidates, bit: u8) -> Option<Choice> {
    let digit = Digit::new(digits_at(candidates, bit).trailing_zeros() as u8 + 1)?;
    Some(Choice { digit, bit })
}
