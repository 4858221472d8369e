//! The depth-first search, and when it takes more care.

use core::ops::ControlFlow;

use super::candidates::{Candidates, Choice, Counts};
use super::guess::{self, Blame};
use super::matching;
use super::pair::Pair;
use super::stack::Stack;
use crate::board::cell_set::{CellSet, bits};
use crate::board::text::CELLS;

/// After this many failures the search starts to look for crowded units, now and then. Most of the
/// hardest published puzzles are done before.
const PATIENCE: u64 = 200;
/// It looks at one node in this many.
const SAMPLE: u64 = 8;
/// For this many failures after it finds one, it looks at every node, and guesses by blame.
const CARE: u64 = 8;
/// It starts again after this many crowds: they show that it is stuck far from their cause.
const CROWDS_TO_RESTART: u64 = 16;
/// After this many failures for each solution it starts again, and always guesses by blame.
const STUCK: u64 = 4 * PATIENCE;
/// Once out of patience, blame halves after this many failures.
const HALF_LIFE: u64 = 16;

/// Is given each solution, and may end the search.
pub(super) type Each<'a> = &'a mut dyn FnMut(&Candidates) -> ControlFlow<()>;

pub(super) struct Search<'a> {
    limit: usize,
    each: Each<'a>,
    pub(super) found: usize,
    failures: u64,
    crowds: u64,
    /// The failures until which it takes care.
    care_until: u64,
    blame: Blame,
    /// How many times candidates were propagated. The tests hold it down.
    pub(super) nodes: u64,
}

impl<'a> Search<'a> {
    pub(super) fn new(limit: usize, each: Each<'a>) -> Self {
        Self {
            limit,
            each,
            found: 0,
            failures: 0,
            crowds: 0,
            care_until: 0,
            blame: Blame::NONE,
            nodes: 0,
        }
    }

    #[inline(always)]
    pub(super) fn run<P: Pair>(&mut self, start: &Candidates) {
        // What is left to try if each guess is wrong. A guess solves a cell, so there is room.
        let mut untried = Stack::<_, CELLS>::new();
        let (mut candidates, mut last) = (*start, None);
        loop {
            self.nodes += 1;
            let counts = candidates.propagate::<P>();
            if counts.as_ref().is_some_and(Counts::is_solved) {
                self.found += 1;
                if (self.each)(&candidates).is_break() {
                    return;
                }
            } else if let Some(counts) = counts
                && let Some(guess) = self.guess(&candidates, counts)
            {
                last = Some(guess);
                untried.push((candidates.without::<P>(guess), last));
                candidates = candidates.with::<P>(guess);
                continue;
            } else {
                self.fail(last);
            }
            match untried.pop() {
                // Not once there is a solution, which would be found twice.
                Some(_)
                    if (self.crowds == CROWDS_TO_RESTART || self.failures == STUCK)
                        && self.found == 0 =>
                {
                    self.crowds = CROWDS_TO_RESTART + 1;
                    untried.clear();
                    (candidates, last) = (*start, None);
                }
                Some(next) if self.found < self.limit => (candidates, last) = next,
                _ => return,
            }
        }
    }

    /// There is none if a unit is crowded.
    #[inline(always)]
    fn guess<P: Pair>(&mut self, candidates: &Candidates, counts: Counts<P>) -> Option<Choice> {
        let (unsolved, two) =
            (counts.twice.sets()[0], counts.twice.without(counts.thrice).sets()[0]);
        let takes_care = self.failures < self.care_until;
        let is_stuck = self.failures >= STUCK.saturating_mul(self.found.max(1) as u64);
        if (takes_care || self.failures >= PATIENCE && self.nodes.is_multiple_of(SAMPLE))
            && self.is_crowded(candidates, unsolved)
        {
            return None;
        }
        let bit = if takes_care || is_stuck || two == 0 {
            self.blame.careful_guess(candidates, unsolved)
        } else {
            self.blame.quick_guess(two, unsolved)
        };
        guess::first_choice(candidates, bit)
    }

    fn is_crowded(&mut self, candidates: &Candidates, unsolved: CellSet) -> bool {
        let Some(cells) = matching::crowded_cells(candidates, unsolved) else { return false };
        bits(cells).for_each(|bit| self.blame.add(bit));
        (self.crowds, self.care_until) = (self.crowds + 1, self.failures + CARE);
        true
    }

    fn fail(&mut self, guess: Option<Choice>) {
        self.failures += 1;
        if self.failures > PATIENCE && self.failures.is_multiple_of(HALF_LIFE) {
            self.blame.fade();
        }
        if let Some(guess) = guess {
            self.blame.add(guess.bit.into());
        }
    }
}
