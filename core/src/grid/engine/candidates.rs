//! The numbers that each cell can still take. Every strike can be undone.

use super::numbers::{Numbers, bits, is_single, only, up_to};
use super::rules::{Buckets, Rules};
use crate::invariant::Invariant;

/// A power of two with room for every cell, so that an index needs no check.
pub(super) const SLOTS: usize = 1024;

#[inline]
fn slot(cell: u16) -> usize {
    debug_assert!(usize::from(cell) < SLOTS);
    usize::from(cell) % SLOTS
}

/// The rules and the candidates cannot both be kept.
pub(super) struct Contradiction;

pub(super) struct Candidates<'a> {
    pub(super) rules: &'a Rules<'a>,
    of_cells: &'a mut [Numbers; SLOTS],
    /// What was struck, in order: each is a cell times 32, plus a bit.
    trail: &'a mut [u16],
    pub(super) struck: usize,
    /// The buckets whose cells have changed since their rules were applied.
    pub(super) pending: Buckets,
}

impl<'a> Candidates<'a> {
    /// Those of an empty grid. The `trail` has room for all but one of each cell's.
    pub(super) fn new(
        rules: &'a Rules,
        of_cells: &'a mut [Numbers; SLOTS],
        trail: &'a mut [u16],
    ) -> Self {
        of_cells.fill(up_to(rules.size as i32));
        Self { rules, of_cells, trail, struck: 0, pending: !0 }
    }

    pub(super) fn of_each_cell(&self) -> &[Numbers] {
        self.of_cells.get(..self.rules.size * self.rules.size).always().unwrap_or_default()
    }

    #[inline]
    pub(super) fn of(&self, cell: u16) -> Numbers {
        self.of_cells[slot(cell)]
    }

    /// The numbers that the filled cells have.
    pub(super) fn used(&self) -> Numbers {
        let if_filled = |&numbers: &Numbers| if is_single(numbers) { numbers } else { 0 };
        self.of_each_cell().iter().map(if_filled).fold(0, |used, number| used | number)
    }

    /// Fills a cell, unless the number is 0.
    pub(super) fn give(&mut self, cell: u16, number: u8) -> Result<(), Contradiction> {
        if number == 0 { Ok(()) } else { self.keep(cell, only(number)) }
    }

    /// Strikes all of a cell's candidates but these, unless that would leave none.
    #[inline]
    pub(super) fn keep(&mut self, cell: u16, kept: Numbers) -> Result<(), Contradiction> {
        let lost = self.of(cell) & !kept;
        if lost == self.of(cell) {
            return Err(Contradiction);
        } else if lost != 0 {
            self.of_cells[slot(cell)] ^= lost;
            self.pending |= self.rules.buckets_of(cell);
            for bit in bits(lost) {
                if let Some(entry) = self.trail.get_mut(self.struck).always() {
                    *entry = cell << 5 | bit as u16;
                }
                self.struck += 1;
            }
        }
        Ok(())
    }

    /// Goes back to when this many candidates were struck, and no rule could strike more.
    pub(super) fn undo_to(&mut self, struck: usize) {
        for &entry in self.trail.get(struck..self.struck).always().unwrap_or_default() {
            self.of_cells[slot(entry >> 5)] |= 1 << (entry & 31);
        }
        (self.struck, self.pending) = (struck, 0);
    }

    /// Goes back to the empty grid.
    pub(super) fn clear(&mut self) {
        self.undo_to(0);
        self.pending = !0;
    }
}
