//! Finds the steps that prove a cell, for a hint that needs candidates to be struck first.
//!
//! If one step is enough to leave a single, that step is the proof. Otherwise steps are taken until
//! a single appears, and then those that it does not need are dropped.

use super::marks_by_cell::{MarksByCell, Single};
use super::techniques::{self, Technique};
use crate::invariant::Invariant;
use crate::{Board, Level, Unit};

/// A puzzle with one solution has at least 17 clues, and so at most 64 empty cells. Each of those
/// can lose eight candidates, and every step strikes at least one.
const MAX_STEPS: usize = 64 * 8;

/// Every value of [`Single::hidden_in`], starting with the reason that a player finds plainest.
const REASONS: [Option<Unit>; 4] = [Some(Unit::Box), Some(Unit::Row), Some(Unit::Column), None];

pub(super) struct Proof {
    /// The first `len` entries are the steps, in order. A step that was dropped leaves a `None`.
    steps: [Option<Technique>; MAX_STEPS],
    len: usize,
    /// The cell that the steps prove.
    pub(super) single: Single,
}

impl Proof {
    /// Finds a proof with the techniques of `level`, which is hard or expert. The board must have
    /// no single to begin with. Returns `None` if those techniques lead to none either.
    pub(super) fn find(board: &Board, level: Level) -> Option<Self> {
        let start = MarksByCell::of(board);
        let max_size = if level == Level::Expert { 4 } else { 1 };
        let mut steps = [None; MAX_STEPS];
        let mut single = None;

        // First look for one step that is enough by itself.
        let mut is_enough = |step: Technique| {
            let mut marks = start;
            marks.strike(&step.struck(&start));
            steps[0] = Some(step);
            single = marks.find_single();
            single.is_some()
        };
        let one_is_enough =
            (1..=max_size).any(|size| techniques::find(&start, size, &mut is_enough));
        let mut len = usize::from(one_is_enough);

        // Otherwise work in rounds. Each round takes all the steps of the smallest size that has
        // any.
        let mut marks = start;
        while single.is_none() {
            let before = marks;
            let mut take = |step: Technique, marks: &mut MarksByCell| {
                // An earlier step of this round may have struck the same candidates already.
                let struck = step.struck(marks);
                if struck != MarksByCell::NONE
                    && let Some(slot) = steps.get_mut(len).always()
                {
                    marks.strike(&struck);
                    *slot = Some(step);
                    len += 1;
                    single = marks.find_single();
                }
                single.is_some()
            };
            let has_struck = (1..=max_size).any(|size| {
                techniques::find(&before, size, &mut |step| take(step, &mut marks));
                marks != before
            });
            if !has_struck {
                return None;
            }
        }

        // Drop the steps that the single's own reason does not need. Then drop any more that become
        // needless if the cell is proven for another reason, such as by its row instead of its box.
        let mut proof = Self { steps, len, single: single? };
        proof.drop_needless_steps(&start, &[proof.single.hidden_in]);
        proof.drop_needless_steps(&start, &REASONS);
        Some(proof)
    }

    /// Tries the proof without each of its steps, from the last to the first. A step stays out if
    /// the rest still prove the cell for one of these `reasons`.
    fn drop_needless_steps(&mut self, start: &MarksByCell, reasons: &[Option<Unit>]) {
        let Single { cell, digit, .. } = self.single;
        for index in (0..self.len.min(MAX_STEPS)).rev() {
            let Some(dropped) = self.steps[index].take() else { continue };
            let mut marks = *start;
            let mut cursor = 0;
            while let Some(step) = self.next_step(&mut cursor, &marks) {
                marks.strike(&step.struck(&marks));
            }
            let mut singles = reasons.iter().map(|&hidden_in| Single { cell, digit, hidden_in });
            match singles.find(|&single| marks.proves(single)) {
                Some(single) => self.single = single,
                None => self.steps[index] = Some(dropped),
            }
        }
    }

    /// Returns the first step at or after the index `cursor` whose pattern is present in `marks`,
    /// and moves `cursor` past it.
    pub(super) fn next_step(&self, cursor: &mut usize, marks: &MarksByCell) -> Option<Technique> {
        self.steps.get(*cursor..self.len).always()?.iter().find_map(|step| {
            *cursor += 1;
            (*step)?.recheck(marks)
        })
    }
}
