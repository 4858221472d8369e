//! Depth-first search, which both the solver and the generator use.

use super::MAX_CELLS;
use super::candidates::Candidates;
use super::choose::Chooser;
use super::deduce::{RuleSet, deduce};
use super::effort::{Effort, OutOfEffort};
use super::numbers::only;
use crate::GridError;
use crate::generate::Random;
use crate::invariant::Invariant;

/// Calls `each` with up to `limit` solutions, and returns their count. `limit` must not be 0.
#[inline(never)] // If this were inlined, its locals would stay on the stack during the caller's other work.
pub(super) fn search(
    candidates: &mut Candidates,
    random: &mut Random,
    limit: usize,
    effort: &mut Effort,
    each: &mut dyn FnMut(&[u8]),
) -> Result<usize, GridError> {
    let mut chooser = Chooser::new(random);
    let mut guesses = Guesses::NONE;
    let has_sums = candidates.rules.groups().any(|group| group.sum != 0);
    let cell_count = candidates.of_each_cell().len();
    let mut restarts = RestartSchedule { run_length: cell_count, guesses: 0 };
    let mut count = 0;
    loop {
        let gave_up = |OutOfEffort| GridError::GaveUp { count };
        if let Some(broken) = deduce(candidates, RuleSet::All, effort).map_err(gave_up)? {
            chooser.blame(broken);
        } else if let Some((cell, number)) = chooser.choose(candidates) {
            // Restarts end with the first solution, since a restart could find that solution again.
            if count == 0 && restarts.should_restart() {
                guesses.undo_all(candidates);
            } else {
                effort.pay_for_guess().map_err(gave_up)?;
                guesses.make(candidates, cell, number);
            }
            continue;
        } else {
            each(chooser.last_numbers.get(..cell_count).always().unwrap_or_default());
            count += 1;
        }
        let unused_are_alike = count == 0 && !has_sums;
        if count == limit || !guesses.backtrack(candidates, unused_are_alike) {
            return Ok(count);
        }
    }
}

/// Says when the search should undo all its guesses and start again. Without restarts, one bad early
/// guess could keep it in a huge subtree that has no solution.
struct RestartSchedule {
    /// How many guesses the present run may make.
    run_length: usize,
    /// How many it has made.
    guesses: usize,
}

impl RestartSchedule {
    /// Counts a guess, and returns true if the search should restart instead of making it. Each run
    /// is 1.5 times as long as the last, so some run is long enough to finish the search.
    fn should_restart(&mut self) -> bool {
        self.guesses += 1;
        let is_run_over = self.guesses > self.run_length;
        if is_run_over {
            self.run_length = self.run_length.saturating_add(self.run_length / 2);
            self.guesses = 0;
        }
        is_run_over
    }
}

#[derive(Clone, Copy)]
struct Guess {
    cell: u16,
    number: u8,
    /// The length of the trail before the guess. Undoing the guess goes back to it.
    trail_len: u16,
}

/// The stack of guesses that have not been undone. It cannot overflow, since each fills a cell.
struct Guesses {
    list: [Guess; MAX_CELLS],
    len: usize,
}

impl Guesses {
    const NONE: Self = Self { list: [Guess { cell: 0, number: 0, trail_len: 0 }; _], len: 0 };

    fn make(&mut self, candidates: &mut Candidates, cell: u16, number: u8) {
        if let Some(slot) = self.list.get_mut(self.len).always() {
            *slot = Guess { cell, number, trail_len: candidates.trail_len as u16 };
            self.len += 1;
        }
        _ = candidates.place(cell, number).always();
    }

    fn undo_all(&mut self, candidates: &mut Candidates) {
        if self.len > 0 {
            candidates.undo_to(self.list[0].trail_len.into());
            self.len = 0;
        }
    }

    /// Undoes the last guess, and strikes its number from its cell. Returns false if no guess is
    /// left, which ends the search.
    ///
    /// Without sums, two numbers that no cell holds yet can be swapped in any solution. So if one of
    /// them leads to no solution in this cell, neither does any other. With `unused_are_alike`, they
    /// are all struck together.
    fn backtrack(&mut self, candidates: &mut Candidates, unused_are_alike: bool) -> bool {
        while let Some(last) = self.len.checked_sub(1)
            && let Some(&Guess { cell, number, trail_len }) = self.list.get(last).always()
        {
            self.len = last;
            candidates.undo_to(trail_len.into());
            let used = if unused_are_alike { candidates.used_numbers() } else { !0 };
            let kept = if used & only(number) == 0 { used } else { !only(number) };
            // If that leaves the cell no candidate, the guess before this one has failed too.
            if candidates.keep_only(cell, kept).is_ok() {
                return true;
            }
        }
        false
    }
}
