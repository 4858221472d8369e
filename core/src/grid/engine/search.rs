//! Depth-first search. It guesses where the rules have failed most, for each candidate.

use super::deduce::{Deducer, SLOTS, is_single, lowest};
use super::{Effort, MOST_CELLS, Numbers, bits};
use crate::GridError;
use crate::generate::Random;

/// When a cell has this many failures, all are halved, so that recent ones count for more.
const HALVING: u16 = 1024;

pub(super) struct Search<'a> {
    /// For each cell, how often a rule that has it could not be kept.
    failures: [u16; MOST_CELLS],
    /// Chooses each guess's number. Without it, that is the lowest.
    random: Option<&'a mut Random>,
}

#[derive(Clone, Copy)]
struct Guess {
    cell: u16,
    bit: u8,
    /// How many candidates were struck before it.
    struck: u16,
}

impl<'a> Search<'a> {
    pub(super) fn new(random: Option<&'a mut Random>) -> Self {
        Self { failures: [1; MOST_CELLS], random }
    }

    /// Gives `each` up to `limit` solutions, and returns their count. `limit` is not 0.
    pub(super) fn run(
        &mut self,
        grid: &mut Deducer,
        limit: usize,
        may_guess: Effort,
        each: &mut dyn FnMut(&[u8]),
    ) -> Result<usize, GridError> {
        // Each guess fills a cell.
        let mut guesses = [Guess { cell: 0, bit: 0, struck: 0 }; MOST_CELLS];
        let (mut depth, mut count) = (0, 0);
        loop {
            match grid.deduce().map(|()| self.choose_cell(grid)) {
                Ok(Some(cell)) => {
                    let guess = guesses.get_mut(depth).filter(|_| may_guess());
                    let bit = self.choose_number(grid.of(cell));
                    *guess.ok_or(GridError::GaveUp { count })? =
                        Guess { cell, bit, struck: grid.struck as u16 };
                    depth += 1;
                    _ = grid.keep(cell, 1 << bit);
                    continue;
                }
                Ok(None) => {
                    let solution: [u8; MOST_CELLS] =
                        core::array::from_fn(|cell| lowest(grid.of(cell)) as u8);
                    each(solution.get(..grid.candidates().len()).unwrap_or_default());
                    count += 1;
                }
                Err(rule) => rule.cells.iter().for_each(|&cell| self.blame(cell)),
            }
            let last = depth.checked_sub(1).and_then(|last| guesses.get(last));
            let Some(&Guess { cell, bit, struck }) = last.filter(|_| count < limit) else {
                return Ok(count);
            };
            depth -= 1;
            grid.undo_to(struck.into());
            // This cannot fail: the cell had another candidate.
            _ = grid.keep(cell, !(1 << bit));
        }
    }

    fn blame(&mut self, cell: u16) {
        let Some(failures) = self.failures.get_mut(usize::from(cell) % SLOTS) else { return };
        *failures += 1;
        if *failures == HALVING {
            self.failures.iter_mut().for_each(|failures| *failures = failures.div_ceil(2));
        }
    }

    fn choose_cell(&self, grid: &Deducer) -> Option<u16> {
        let (mut best, mut best_failures, mut best_count) = (None, 0, 1);
        for ((cell, &numbers), &failures) in (0..).zip(grid.candidates()).zip(&self.failures) {
            let (failures, count) = (u32::from(failures), numbers.count_ones());
            if !is_single(numbers) && failures * best_count > best_failures * count {
                (best, best_failures, best_count) = (Some(cell), failures, count);
            }
        }
        best
    }

    fn choose_number(&mut self, numbers: Numbers) -> u8 {
        let skipped =
            self.random.as_mut().map_or(0, |random| random.below(numbers.count_ones() as usize));
        bits(numbers).nth(skipped).unwrap_or(0) as u8
    }
}
