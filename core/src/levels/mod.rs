//! How hard a puzzle is, and what comes next. `steps` has what each level may do.
//!
//! A step that applies goes on applying as the board fills, so the order of steps cannot change
//! where they end. That makes a grade a fact about the puzzle, which no release may change.

mod cells;
mod marks;
mod steps;
mod subsets;

use core::fmt;

use crate::{Board, Cell, Digit, Fault, Solutions, Unit};
use marks::Marks;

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
    /// Fill a digit's one place in a box, or the last empty cell of a row or column.
    Easy = 1,
    /// Fill a digit's one place in a row or column, or a cell with one candidate.
    Medium,
    /// Strike locked candidates.
    Hard,
    /// Strike by subsets and fish of any size.
    Expert,
    /// Whatever those steps do not finish.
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

/// A cell to fill next. It displays as a sentence that a game can show.
///
/// ```
/// # use sudoku_validator_core::Board;
/// let mut board = Board::generate(0, 81);
/// board[sudoku_validator_core::Cell::new(0, 4).unwrap()] = None;
/// assert_eq!(board.hint()?.unwrap().to_string(), "2 has one place in box 2: r1c5");
/// # Ok::<(), sudoku_validator_core::Fault>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Hint {
    /// It is empty.
    pub cell: Cell,
    /// What the solution has there.
    pub digit: Digit,
    /// The level whose steps prove it. [`Level::Extreme`] proves nothing: its cell is one with the
    /// fewest candidates.
    pub level: Level,
    /// The cell's unit in which the digit has one place left, after that level's striking. Without
    /// one, the cell has one candidate left, or the level is extreme.
    pub unit: Option<Unit>,
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cell, digit, level, unit } = *self;
        match unit {
            Some(unit) => {
                let number = cell.units()[unit as usize] % 9 + 1;
                write!(f, "{digit} has one place in {unit} {number}: {cell}")?;
            }
            None if level == Level::Extreme => {
                write!(f, "no step proves a cell, but the solution has {digit} in {cell}")?;
            }
            None => write!(f, "{cell} has one candidate: {digit}")?,
        }
        f.write_str(match level {
            Level::Hard => ", after striking locked candidates",
            Level::Expert => ", after striking by subsets and fish",
            _ => "",
        })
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

    /// An empty cell that the board's digits prove, at the lowest level at which any can be
    /// proven. So the hardest hint on the way to the solution is the puzzle's grade. Which of
    /// several cells it names is not promised. A complete board has none.
    ///
    /// # Errors
    ///
    /// As for [`grade`](Self::grade), so a player's wrong digit is one.
    ///
    /// ```
    /// # use sudoku_validator_core::Board;
    /// let mut board = Board::generate(1, 0);
    /// while let Some(hint) = board.hint()? {
    ///     board[hint.cell] = Some(hint.digit);
    /// }
    /// assert!(board.is_complete());
    /// # Ok::<(), sudoku_validator_core::Fault>(())
    /// ```
    pub fn hint(&self) -> Result<Option<Hint>, Fault> {
        let solution = self.only_solution()?;
        let mut marks = Marks::of(self, &solution);
        let (level, cell, unit) = match steps::next(&mut marks, Level::Expert) {
            Some(fill) => (fill.level, fill.cells.iter().next(), fill.unit),
            None => (Level::Extreme, marks.cell_with_fewest_candidates(), None),
        };
        Ok(cell.and_then(|cell| Some(Hint { cell, digit: solution[cell]?, level, unit })))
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
    let (mut marks, mut level) = (Marks::of(board, solution), Level::Easy);
    while !marks.empty.is_empty() {
        let Some(fill) = steps::next(&mut marks, hardest) else { return Level::Extreme };
        marks.fill(fill.cells);
        level = level.max(fill.level);
        // The cheapest step, once it can no longer raise the level.
        while level >= Level::Medium
            && let cells = steps::one_candidate(&marks)
            && !cells.is_empty()
        {
            marks.fill(cells);
        }
    }
    level
}
