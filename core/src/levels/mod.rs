//! Grades puzzles, and gives hints that explain the next move.
//!
//! Both work as a player does, in steps. A step either fills a cell or *strikes* candidates, which
//! means that it rules them out. The steps are implemented twice:
//!
//! - Grading must be fast, so it takes each kind of step everywhere on the board at once. Start at
//!   [`grading`], which works on [`marks_by_digit`] with the help of [`cells`] and [`subsets`].
//! - A hint must be explained, so it takes one step at a time. Start at [`hint`]. [`techniques`]
//!   finds the steps in [`marks_by_cell`], [`proof`] keeps those that are needed, and [`step`] and
//!   [`words`] present them.
//!
//! Whatever a step could deduce can still be deduced after any other step. So the steps of a level
//! always reach the same board, in whichever order they are taken. That makes a grade a fact about
//! the puzzle, which no release may change.

mod cells;
mod grading;
mod hint;
mod marks_by_cell;
mod marks_by_digit;
mod proof;
mod small_set;
mod step;
mod subsets;
mod techniques;
#[cfg(test)]
mod tests;
mod unit_id;
mod words;

use core::fmt;

use crate::{Board, Fault, Solutions};
pub use hint::Hint;
use marks_by_digit::MarksByDigit;
pub use step::{Step, StepKind};

/// How hard a puzzle is, by the steps that a player needs to solve it. Each level also allows the
/// steps of those before it. Cast to an integer, the levels are 1 to 5.
///
/// ```
/// # use sudoku_validator_core::Level;
/// assert!(Level::Hard < Level::Expert);
/// assert_eq!(Level::Hard.to_string(), "hard");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Needs only a digit's one place in a box, or the last empty cell of a row or column.
    Easy = 1,
    /// Also needs a digit's one place in a row or column, or a cell that only one digit fits.
    Medium,
    /// Also needs [`StepKind::Pointing`] or [`StepKind::Claiming`].
    Hard,
    /// Also needs pairs, triples, X-wings and the like; [`StepKind`] explains them.
    Expert,
    /// Needs more than those, such as chains or guessing.
    Extreme,
}

impl Level {
    /// All the levels, from the easiest to the hardest.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// Returns `easy`, `medium`, `hard`, `expert` or `extreme`.
    ///
    /// ```
    /// # use sudoku_validator_core::Level;
    /// assert_eq!(Level::ALL.into_iter().find(|level| level.name() == "hard"), Some(Level::Hard));
    /// ```
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Board {
    /// Returns the lowest level whose steps are enough to fill the board. A full board is easy.
    ///
    /// # Errors
    ///
    /// [`Fault::Conflict`], [`Fault::NoSolution`] or [`Fault::ManySolutions`].
    ///
    /// ```
    /// # use sudoku_validator_core::{Board, Fault, Level};
    /// assert_eq!(Board::generate(1, 70).grade(), Ok(Level::Easy));
    /// assert_eq!(Board::EMPTY.grade(), Err(Fault::ManySolutions));
    /// ```
    pub fn grade(&self) -> Result<Level, Fault> {
        Ok(level_of(self, &self.only_solution()?, Level::Expert))
    }

    /// Returns, for each cell, whether the player's `board` has a digit there that differs from
    /// this puzzle's solution. An empty cell is never wrong.
    ///
    /// # Errors
    ///
    /// Fails as [`grade`](Self::grade) does, unless this puzzle has exactly one solution.
    ///
    /// ```
    /// # use sudoku_validator_core::Board;
    /// let text = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let puzzle: Board = text.parse()?;
    /// let board: Board = text.replacen('.', "1", 1).parse()?;
    /// assert!(board.is_valid());
    /// assert_eq!(puzzle.mistakes(&board)?.iter().position(|&is_wrong| is_wrong), Some(2));
    /// # Ok::<(), sudoku_validator_core::Fault>(())
    /// ```
    pub fn mistakes(&self, board: &Self) -> Result<[bool; 81], Fault> {
        let right = self.only_solution()?.to_numbers();
        let written = board.to_numbers();
        Ok(core::array::from_fn(|cell| written[cell] != 0 && written[cell] != right[cell]))
    }

    fn only_solution(&self) -> Result<Self, Fault> {
        match self.solve() {
            Solutions::One(solution) => Ok(solution),
            Solutions::Many(_) => Err(Fault::ManySolutions),
            Solutions::None => self.check().and(Err(Fault::NoSolution)),
        }
    }
}

/// Grades a board whose `solution` is known, using only the steps of the levels up to `max_level`.
///
/// Returns [`Level::Extreme`] if those steps do not fill the board. They never fill a board that
/// has a second solution.
pub(crate) fn level_of(board: &Board, solution: &Board, max_level: Level) -> Level {
    let mut marks = MarksByDigit::of(board, solution);
    let mut level = Level::Easy;
    while !marks.empty.is_empty() {
        let Some(fill) = grading::next_fill(&mut marks, max_level) else { return Level::Extreme };
        marks.fill(fill.cells);
        level = level.max(fill.level);
        // Naked singles are the cheapest step to compute. Once the puzzle is known to be at least
        // medium they cannot raise its level, so they are taken first.
        while level >= Level::Medium
            && let cells = grading::naked_singles(&marks)
            && !cells.is_empty()
        {
            marks.fill(cells);
        }
    }
    level
}
