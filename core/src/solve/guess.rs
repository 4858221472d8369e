//! What to guess next.
//!
//! A sparse board can hide a small contradiction that a search meets again under every guess made
//! elsewhere. Counting failures finds it: what keeps failing is guessed first.

use super::candidates::{Candidates, Choice};
use crate::Digit;
use crate::board::cell_set::{BITS, CellSet, NEIGHBOURS, bits};

/// How often each cell has had a part in a failure. Fading keeps the counts small.
pub(super) struct Blame([u16; BITS]);

impl Blame {
    pub(super) const NONE: Self = Self([0; BITS]);

    pub(super) fn add(&mut self, bit: usize) {
        self.0.get_mut(bit).into_iter().for_each(|count| *count += 1);
    }

    /// Lets recent failures outweigh those in a part of the search that is over.
    pub(super) fn fade(&mut self) {
        self.0.iter_mut().for_each(|count| *count /= 2);
    }

    /// Of the cells with `two` candidates, the one with most unsolved neighbours and failures.
    /// Cheap, and best for puzzles that people publish.
    #[inline(always)]
    pub(super) fn quick_guess(&self, two: CellSet, unsolved: CellSet) -> u8 {
        let mut best = 0;
        for bit in bits(two) {
            let score = (NEIGHBOURS[bit] & unsolved).count_ones() + u32::from(self.0[bit]);
            best = best.max(score << 8 | bit as u32);
        }
        best as u8
    }

    /// Of all cells, the one with the fewest candidates for its failures. This is known as
    /// dom/wdeg.
    pub(super) fn careful_guess(&self, candidates: &Candidates, unsolved: CellSet) -> u8 {
        let (mut best, mut best_options, mut best_weight) = (0, 1, 0);
        for bit in bits(unsolved) {
            let weight = u32::from(self.0[bit]) + 1;
            let wins = |options| options * best_weight < best_options * weight;
            // Most could not win even with two candidates, and need not be counted.
            if wins(2)
                && let options = digits_at(candidates, bit as u8).count_ones()
                && wins(options)
            {
                (best, best_options, best_weight) = (bit, options, weight);
            }
        }
        best as u8
    }
}

/// Bit `d - 1` for each digit `d` that the cell could take.
#[inline(always)]
fn digits_at(candidates: &Candidates, bit: u8) -> u32 {
    let has = |digit| {
        u32::from(
            candidates.places(digit).to_le_bytes()[usize::from(bit / 8 % 16)] >> (bit % 8) & 1,
        )
    };
    Digit::all().rfold(0, |digits, digit| digits << 1 | has(digit))
}

/// The cell's smallest candidate.
#[inline(always)]
pub(super) fn first_choice(candidates: &Candidates, bit: u8) -> Option<Choice> {
    Some(Choice { digit: Digit::new(digits_at(candidates, bit).trailing_zeros() as u8 + 1)?, bit })
}
