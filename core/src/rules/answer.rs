//! Checks a player's answer against its puzzle.

use crate::board::text::{self, CELLS};
use crate::rules::check::{check, exactly_81};
use crate::{Board, Fault, is_valid};

impl Board {
    /// Checks that `answer`, which is 81 bytes of text, is a solution of this puzzle. The puzzle
    /// may have other solutions too.
    ///
    /// # Errors
    ///
    /// Returns the first of these that applies: [`Fault::Length`], [`Fault::Malformed`],
    /// [`Fault::ClueChanged`], [`Fault::Conflict`], [`Fault::Unfinished`].
    ///
    /// ```
    /// # use sudoku_validator_core::{Board, Fault};
    /// let puzzle = Board::generate(1, 30);
    /// let solution = Board::generate(1, 81);
    /// assert_eq!(puzzle.check_answer(solution.to_text()), Ok(()));
    /// assert!(matches!(puzzle.check_answer(puzzle.to_text()), Err(Fault::Unfinished { .. })));
    /// assert!(matches!(puzzle.check_answer([b'.'; 81]), Err(Fault::ClueChanged { .. })));
    /// ```
    #[inline]
    pub fn check_answer(&self, answer: impl AsRef<[u8]>) -> Result<(), Fault> {
        let clues = self.to_numbers();
        let answer = exactly_81(answer.as_ref())?;
        let keeps_clue = |cell: usize| (clues[cell] == 0) | (clues[cell] + b'0' == answer[cell]);
        // Both marks for an empty cell sort below `1`. A malformed byte is caught by other tests.
        let is_filled = |cell: usize| answer[cell] > b'0';

        if text::all(|cell| keeps_clue(cell) & is_filled(cell)) && is_valid(answer) {
            return Ok(());
        }
        // The answer is wrong. Find out why, in the documented order.
        let verdict = check(answer);
        if let Err(Fault::Malformed { .. }) = verdict {
            return verdict;
        }
        if let Some(cell) = (0..CELLS).find(|&cell| !keeps_clue(cell)) {
            return Err(Fault::ClueChanged { cell });
        }
        verdict?;
        match (0..CELLS).find(|&cell| !is_filled(cell)) {
            Some(cell) => Err(Fault::Unfinished { cell }),
            None => Ok(()),
        }
    }
}
