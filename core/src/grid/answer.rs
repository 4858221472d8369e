//! Checks whether an answer solves a puzzle of any size, under any rules.

use super::{Grid, GridError, Group, MAX_SIZE};
use crate::{Conflicts, Fault, Unit};

impl<N: Copy + TryInto<u8>> Grid<'_, N> {
    /// Returns `None` if `answer` solves this puzzle, or else the reason why it does not. To ask
    /// whether a grid is complete, pass its own numbers as the answer. The call needs 20 KB of stack.
    ///
    /// The fault is the first that applies: [`Fault::AnswerSize`], [`Fault::Malformed`],
    /// [`Fault::ClueChanged`], [`Fault::Conflict`] as [`check`](crate::check) chooses it,
    /// [`Fault::GroupConflict`], [`Fault::SumMissed`], [`Fault::Unfinished`].
    ///
    /// # Errors
    ///
    /// Those that [`conflicts`](Self::conflicts) has for the puzzle and the groups.
    ///
    /// ```
    /// # use sudoku_validator_core::{Fault, Grid};
    /// let puzzle = Grid::new(&[1, 0, 0, 0], 0)?;
    /// assert_eq!(puzzle.check_answer(&[1, 2, 2, 1], [])?, None);
    /// assert_eq!(puzzle.check_answer(&[2, 1, 1, 2], [])?, Some(Fault::ClueChanged { cell: 0 }));
    /// # Ok::<(), sudoku_validator_core::GridError>(())
    /// ```
    pub fn check_answer(
        &self,
        answer: &[N],
        groups: impl IntoIterator<Item = Group>,
    ) -> Result<Option<Fault>, GridError> {
        if answer.len() != self.numbers.len() || self.conflicts([], &mut []).is_err() {
            // An error in the groups or the puzzle comes before any fault of the answer.
            return self.conflicts(groups, &mut []).map(|_| Some(Fault::AnswerSize));
        }
        let answer = Grid { numbers: answer, ..*self };
        let mut flags = [Conflicts::NONE; MAX_SIZE * MAX_SIZE];
        match answer.conflicts(groups, &mut flags) {
            Err(GridError::Number { cell }) => return Ok(Some(Fault::Malformed { cell })),
            outcome => outcome?,
        };

        let cells = || 0..self.numbers.len();
        let first_to_break = |rule| cells().find(|&cell| flags[cell].contains(rule));
        let changes_clue = |&cell: &usize| ![0, answer.number(cell)].contains(&self.number(cell));
        let conflict = |cell: usize| {
            let mut units = Unit::ALL.into_iter().filter(|&unit| flags[cell].contains(unit.into()));
            units.find_map(|unit| {
                Some(Fault::Conflict {
                    unit,
                    cell,
                    other: answer.first_with_same_number(cell, unit)?,
                })
            })
        };
        let empty_cell = || cells().find(|&cell| answer.number(cell) == 0);
        Ok((cells().find(changes_clue).map(|cell| Fault::ClueChanged { cell }))
            .or_else(|| cells().find_map(conflict))
            .or_else(|| first_to_break(Conflicts::GROUP).map(|cell| Fault::GroupConflict { cell }))
            .or_else(|| first_to_break(Conflicts::SUM).map(|cell| Fault::SumMissed { cell }))
            .or_else(|| empty_cell().map(|cell| Fault::Unfinished { cell })))
    }

    /// Returns the first cell before `cell` that is in the same `unit` and has the same number.
    fn first_with_same_number(&self, cell: usize, unit: Unit) -> Option<usize> {
        let (width, height) = self.shape_of(unit);
        let unit_of = |cell: usize| (cell / self.size / height, cell % self.size / width);
        (0..cell).find(|&other| {
            self.number(other) == self.number(cell) && unit_of(other) == unit_of(cell)
        })
    }
}
