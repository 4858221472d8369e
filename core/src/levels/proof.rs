//! The steps that prove a cell, with none to spare.

use super::techniques::{self, House, MarksByCell, Nine, Technique};
use crate::invariant::Invariant;
use crate::{Board, Cell, Level, Unit};

/// Each step strikes a candidate, and the 64 empty cells that a puzzle can have keep one each.
const MOST_STEPS: usize = 64 * 8;

/// A cell, its digit, and the unit in which it is that digit's one place, if that is the reason.
pub(super) type Single = (Cell, Nine, Option<Unit>);

/// The plainest first.
const REASONS: [Option<Unit>; 4] = [Some(Unit::Box), Some(Unit::Row), Some(Unit::Column), None];

pub(super) struct Proof {
    /// A step that was dropped leaves a `None`.
    steps: [Option<Technique>; MOST_STEPS],
    len: usize,
    pub(super) single: Single,
}

impl Proof {
    /// Strikes until a cell is proven, with one step if one will do. The board's first single must
    /// need the striking of this `level`.
    pub(super) fn find(board: &Board, level: Level) -> Option<Self> {
        let (start, sizes) =
            (MarksByCell::of(board), 1..=if level == Level::Expert { 4 } else { 1 });
        let (mut steps, mut single) = ([None; MOST_STEPS], None);
        let mut is_enough = |step: Technique| {
            let mut marks = start;
            marks.strike(&step.struck(&start));
            (steps[0], single) = (Some(step), marks.single());
            single.is_some()
        };
        let mut len: usize =
            sizes.clone().any(|size| techniques::find(&start, size, &mut is_enough)).into();

        // Each round takes all the steps of the smallest size that has any.
        let mut marks = start;
        while single.is_none() {
            let before = marks;
            let mut take = |step: Technique, marks: &mut MarksByCell| {
                let struck = step.struck(marks);
                if struck != MarksByCell::NONE
                    && let Some(free) = steps.get_mut(len).always()
                {
                    marks.strike(&struck);
                    (*free, len, single) = (Some(step), len + 1, marks.single());
                }
                single.is_some()
            };
            sizes.clone().find(|&size| {
                techniques::find(&before, size, &mut |step| take(step, &mut marks));
                marks != before
            })?;
        }
        let mut proof = Self { steps, len, single: single? };
        // First what the single's own reason can do without, then what any reason can.
        proof.drop_needless_steps(&start, &[proof.single.2]);
        proof.drop_needless_steps(&start, &REASONS);
        Some(proof)
    }

    /// Drops each step, the last first, without which one of these `reasons` still proves the cell.
    fn drop_needless_steps(&mut self, start: &MarksByCell, reasons: &[Option<Unit>]) {
        let (cell, digit, _) = self.single;
        for index in (0..self.len.min(MOST_STEPS)).rev() {
            let Some(dropped) = self.steps[index].take() else { continue };
            let (mut marks, mut next) = (*start, 0);
            while let Some(step) = self.next_step(&mut next, &marks) {
                marks.strike(&step.struck(&marks));
            }
            match reasons.iter().map(|&unit| (cell, digit, unit)).find(|&it| proves(&marks, it)) {
                Some(single) => self.single = single,
                None => self.steps[index] = Some(dropped),
            }
        }
    }

    /// The first step from `next` on whose pattern these marks have. Moves `next` past it.
    pub(super) fn next_step(&self, next: &mut usize, marks: &MarksByCell) -> Option<Technique> {
        self.steps.get(*next..self.len).always()?.iter().find_map(|step| {
            *next += 1;
            (*step)?.again(marks)
        })
    }
}

fn proves(marks: &MarksByCell, (cell, digit, unit): Single) -> bool {
    match unit {
        Some(unit) => marks.places(House::of(cell, unit), digit).is_power_of_two(),
        None => marks.0[cell].0 == digit,
    }
}
