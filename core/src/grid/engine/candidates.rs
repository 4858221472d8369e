//! The candidates of each cell: the numbers that it can still take. A cell with one candidate is
//! filled. To strike a candidate is to rule it out, and every strike is recorded so that it can be
//! undone.

use super::numbers::{Numbers, bits, is_single, only, up_to};
use super::rules::{Buckets, Rules};
use crate::invariant::Invariant;

/// The length of the table of candidates. It is a power of two above the number of cells, so a cheap
/// mask takes the place of a bounds check.
pub(super) const SLOTS: usize = 1024;

#[inline]
fn slot(cell: u16) -> usize {
    debug_assert!(usize::from(cell) < SLOTS);
    usize::from(cell) % SLOTS
}

/// No choice among the candidates that are left can obey the rules.
pub(super) struct Contradiction;

pub(super) struct Candidates<'a> {
    pub(super) rules: &'a Rules<'a>,
    of_cells: &'a mut [Numbers; SLOTS],
    /// The undo log. It has an entry for each strike, in order: `cell << 5 | (number - 1)`.
    trail: &'a mut [u16],
    pub(super) trail_len: usize,
    /// The buckets whose rules must be applied again, because one of their cells has changed.
    pub(super) pending: Buckets,
}

impl<'a> Candidates<'a> {
    /// Returns the candidates of an empty grid. `trail` must be long enough to record the strike of
    /// all but one candidate in each cell.
    pub(super) fn new(
        rules: &'a Rules,
        of_cells: &'a mut [Numbers; SLOTS],
        trail: &'a mut [u16],
    ) -> Self {
        of_cells.fill(up_to(rules.size as i32));
        Self { rules, of_cells, trail, trail_len: 0, pending: !0 }
    }

    pub(super) fn of_each_cell(&self) -> &[Numbers] {
        self.of_cells.get(..self.rules.size * self.rules.size).always().unwrap_or_default()
    }

    #[inline]
    pub(super) fn of(&self, cell: u16) -> Numbers {
        self.of_cells[slot(cell)]
    }

    /// Returns the numbers that the filled cells hold.
    pub(super) fn used_numbers(&self) -> Numbers {
        let if_filled = |&numbers: &Numbers| if is_single(numbers) { numbers } else { 0 };
        self.of_each_cell().iter().map(if_filled).fold(0, |used, number| used | number)
    }

    /// Fills a cell with `number`. For 0, which stands for an empty cell, it does nothing.
    pub(super) fn place(&mut self, cell: u16, number: u8) -> Result<(), Contradiction> {
        if number == 0 { Ok(()) } else { self.keep_only(cell, only(number)) }
    }

    /// Strikes each of a cell's candidates that is not in `kept`. If that would leave the cell none,
    /// it strikes nothing and fails.
    #[inline]
    pub(super) fn keep_only(&mut self, cell: u16, kept: Numbers) -> Result<(), Contradiction> {
        let struck = self.of(cell) & !kept;
        if struck == self.of(cell) {
            return Err(Contradiction);
        } else if struck != 0 {
            self.of_cells[slot(cell)] ^= struck;
            self.pending |= self.rules.buckets_of(cell);
            for bit in bits(struck) {
                if let Some(entry) = self.trail.get_mut(self.trail_len).always() {
                    *entry = cell << 5 | bit as u16;
                }
                self.trail_len += 1;
            }
        }
        Ok(())
    }

    /// Undoes every strike since the trail had this length. Deduction must have been finished at
    /// that point, because no rule is left pending.
    pub(super) fn undo_to(&mut self, trail_len: usize) {
        for &entry in self.trail.get(trail_len..self.trail_len).always().unwrap_or_default() {
            self.of_cells[slot(entry >> 5)] |= 1 << (entry & 31);
        }
        self.trail_len = trail_len;
        self.pending = 0;
    }

    /// Goes back to the empty grid, with every rule pending.
    pub(super) fn clear(&mut self) {
        self.undo_to(0);
        self.pending = !0;
    }
}
