//! Depth-first search, for solving and generating alike.

use super::MOST_CELLS;
use super::candidates::Candidates;
use super::choose::Chooser;
use super::deduce::{Using, deduce};
use super::effort::{Effort, Spent};
use super::numbers::only;
use crate::GridError;
use crate::generate::Random;
use crate::invariant::Invariant;

/// Gives `each` up to `limit` solutions, and returns their count. `limit` is not 0.
#[inline(never)] // Its stack must not be added to that of its caller's other work.
pub(super) fn search(
    candidates: &mut Candidates,
    random: &mut Random,
    limit: usize,
    effort: &mut Effort,
    each: &mut dyn FnMut(&[u8]),
) -> Result<usize, GridError> {
    let (mut chooser, mut guesses) = (Chooser::new(random), Guesses::NONE);
    let has_sums = candidates.rules.groups().any(|group| group.sum != 0);
    let cells = candidates.of_each_cell().len();
    let mut patience = Patience { allowed: cells, used: 0 };
    let mut count = 0;
    loop {
        let gave_up = |Spent| GridError::GaveUp { count };
        if let Some(broken) = deduce(candidates, Using::AllRules, effort).map_err(gave_up)? {
            chooser.blame(broken);
        } else if let Some((cell, number)) = chooser.choose(candidates) {
            // After a solution, a restart could find it again.
            if count == 0 && patience.runs_out() {
                guesses.undo_all(candidates);
            } else {
                effort.pay_for_guess().map_err(gave_up)?;
                guesses.make(candidates, cell, number);
            }
            continue;
        } else {
            each(chooser.last_numbers.get(..cells).always().unwrap_or_default());
            count += 1;
        }
        if count == limit || !guesses.strike_last(candidates, count == 0 && !has_sums) {
            return Ok(count);
        }
    }
}

/// A search can be lost for ages below one early guess, so it restarts after so many guesses.
struct Patience {
    allowed: usize,
    used: usize,
}

impl Patience {
    /// Each run is half as long again as the last, so one of them is long enough.
    fn runs_out(&mut self) -> bool {
        self.used += 1;
        let has_run_out = self.used > self.allowed;
        if has_run_out {
            *self = Self { allowed: self.allowed.saturating_add(self.allowed / 2), used: 0 };
        }
        has_run_out
    }
}

#[derive(Clone, Copy)]
struct Guess {
    cell: u16,
    number: u8,
    /// How many candidates were struck before it.
    struck: u16,
}

/// The guesses in force. There is room for them, since each fills a cell.
struct Guesses {
    list: [Guess; MOST_CELLS],
    len: usize,
}

impl Guesses {
    const NONE: Self = Self { list: [Guess { cell: 0, number: 0, struck: 0 }; _], len: 0 };

    fn make(&mut self, candidates: &mut Candidates, cell: u16, number: u8) {
        if let Some(free) = self.list.get_mut(self.len).always() {
            *free = Guess { cell, number, struck: candidates.struck as u16 };
            self.len += 1;
        }
        _ = candidates.give(cell, number).always();
    }

    fn undo_all(&mut self, candidates: &mut Candidates) {
        if self.len > 0 {
            candidates.undo_to(self.list[0].struck.into());
            self.len = 0;
        }
    }

    /// Undoes the last guess, and strikes its number from its cell. Says whether there was one.
    ///
    /// Without sums, the numbers that no cell has yet differ only in name. So if one of them leads
    /// to no solution, nor does any other. With `unused_are_alike`, they are all struck together.
    fn strike_last(&mut self, candidates: &mut Candidates, unused_are_alike: bool) -> bool {
        while let Some(last) = self.len.checked_sub(1)
            && let Some(&Guess { cell, number, struck }) = self.list.get(last).always()
        {
            self.len = last;
            candidates.undo_to(struck.into());
            let used = if unused_are_alike { candidates.used() } else { !0 };
            let kept = if used & only(number) == 0 { used } else { !only(number) };
            // If that leaves the cell nothing, the guess before it has failed too.
            if candidates.keep(cell, kept).is_ok() {
                return true;
            }
        }
        false
    }
}
