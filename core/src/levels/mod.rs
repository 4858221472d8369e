//! How hard a puzzle is, and what comes next. `grading` has what each level may do, and `hint`
//! explains the next cell with the help of `techniques`, `proof` and `step`.
//!
//! A step that applies goes on applying as the board fills, so the order of steps cannot change
//! where they end. That makes a grade a fact about the puzzle, which no release may change.

mod cells;
mod grading;
mod hint;
mod marks;
mod proof;
mod step;
mod subsets;
mod techniques;
#[cfg(test)]
mod tests;
mod words;

use core::fmt;

use crate::{Board, Fault, Solutions};
pub use hint::Hint;
use marks::MarksByDigit;
pub use step::{Step, StepKind};

/// What a puzzle asks of a player. Each level has the steps of those before it. As numbers, they
/// are 1 to 5.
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
    /// From the easiest to the hardest.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// `easy`, `medium`, `hard`, `expert` or `extreme`.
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
    /// The lowest level whose steps fill the board. A full board is easy.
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

    /// For each cell, whether the player's `board` has a digit there that this puzzle's one
    /// solution does not. An empty cell is never wrong.
    ///
    /// # Errors
    ///
    /// As for [`grade`](Self::grade), of the puzzle.
    ///
    /// ```
    /// # use sudoku_validator_core::Board;
    /// let text = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let (puzzle, board): (Board, Board) = (text.parse()?, text.replacen('.', "1", 1).parse()?);
    /// assert!(board.is_valid());
    /// assert_eq!(puzzle.mistakes(&board)?.iter().position(|&is_wrong| is_wrong), Some(2));
    /// # Ok::<(), sudoku_validator_core::Fault>(())
    /// ```
    pub fn mistakes(&self, board: &Self) -> Result<[bool; 81], Fault> {
        let (right, written) = (self.only_solution()?.to_numbers(), board.to_numbers());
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

/// The grade of a board that has this solution. It is extreme if the steps up to `hardest` do not
/// fill the board, as they cannot if it has another solution too.
pub(crate) fn level_of(board: &Board, solution: &Board, hardest: Level) -> Level {
    let (mut marks, mut level) = (MarksByDigit::of(board, solution), Level::Easy);
    while !marks.empty.is_empty() {
        let Some(fill) = grading::next(&mut marks, hardest) else { return Level::Extreme };
        marks.fill(fill.cells);
        level = level.max(fill.level);
        // The cheapest step, once it can no longer raise the level.
        while level >= Level::Medium
            && let cells = grading::one_candidate(&marks)
            && !cells.is_empty()
        {
            marks.fill(cells);
        }
    }
    level
}
