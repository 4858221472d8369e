//! The next cell to fill, and why.

use core::hash::{Hash, Hasher};
use core::{fmt, iter};

use super::marks::MarksByDigit;
use super::proof::Proof;
use super::step::{Conclusion, Step};
use super::techniques::{House, MarksByCell};
use super::{Level, grading};
use crate::invariant::Invariant;
use crate::{Board, Cell, Digit, Fault, Unit};

/// A cell to fill next. It displays as text that a game can show: its steps, with a space between
/// them.
///
/// ```
/// # use sudoku_validator_core::Board;
/// let mut board = Board::generate(0, 81);
/// board[sudoku_validator_core::Cell::new(0, 4).unwrap()] = None;
/// let words = "Full house: r1c5 is the last empty cell of box 2, which lacks only 2.";
/// assert_eq!(board.hint()?.unwrap().to_string(), words);
/// # Ok::<(), sudoku_validator_core::Fault>(())
/// ```
#[derive(Clone, Copy, Debug, Eq)]
pub struct Hint {
    /// It is empty.
    pub cell: Cell,
    /// What the solution has there.
    pub digit: Digit,
    /// The level whose steps prove it. [`Level::Extreme`] proves nothing: its cell is one with the
    /// fewest candidates, once every step has struck what it can.
    pub level: Level,
    /// The cell's unit in which the digit has one place left, after the hint's steps. Without
    /// one, the cell has one candidate left, or the level is extreme.
    pub unit: Option<Unit>,
    board: Board,
}

impl Board {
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
        self.only_solution().map(|solution| self.hint_with(&solution, &mut None))
    }

    /// For the C library, which is asked for one step at a time: the hint's `steps().nth(index)`,
    /// with one search for the proof in place of two.
    #[doc(hidden)]
    pub fn hint_step(&self, index: usize) -> Result<Option<Step>, Fault> {
        self.only_solution().map(|solution| self.step_with(&solution, index))
    }

    #[inline(never)] // Its stack must not be added to the solver's.
    fn step_with(&self, solution: &Self, index: usize) -> Option<Step> {
        let mut proof = None;
        let mut replay = self.hint_with(solution, &mut proof)?.replay();
        iter::from_fn(|| replay.next(proof.as_ref())).nth(index)
    }

    /// Leaves the `proof` that chose the cell, if it took one.
    #[inline(never)] // Likewise.
    fn hint_with(&self, solution: &Self, proof: &mut Option<Proof>) -> Option<Hint> {
        let mut marks = MarksByDigit::of(self, solution);
        let (level, cell, unit) = match grading::next(&mut marks, Level::Expert) {
            Some(fill) if needs_striking(fill.level) => {
                let (cell, _, unit) = proof.insert(Proof::find(self, fill.level).always()?).single;
                (fill.level, cell, unit)
            }
            Some(fill) => {
                let cell = fill.cells.iter().next().always()?;
                (fill.level, cell, self.unit_lacking_only(cell).or(fill.unit))
            }
            None => (Level::Extreme, marks.cell_with_fewest_candidates()?, None),
        };
        Some(Hint { cell, digit: solution[cell].always()?, level, unit, board: *self })
    }

    /// A unit of which this is the last empty cell. There is no plainer reason.
    fn unit_lacking_only(&self, cell: Cell) -> Option<Unit> {
        let is_full =
            |unit| House::of(cell, unit).cells().iter().all(|&it| it == cell || self[it].is_some());
        [Unit::Box, Unit::Row, Unit::Column].into_iter().find(|&unit| is_full(unit))
    }
}

fn needs_striking(level: Level) -> bool {
    matches!(level, Level::Hard | Level::Expert)
}

impl Hint {
    /// The proof, in order. Each step but the last strikes candidates, and sees what those before it
    /// left. The last fills the cell. No step is needless, and if one striking step can prove a cell
    /// at this level, there is just one.
    ///
    /// ```
    /// # use sudoku_validator_core::{Board, StepKind};
    /// let board: Board =
    ///     "5.7.9.4..2.95.4.7.8.47.6.95392617548158342769746958.3.681475923975.....4423..9.57".parse()?;
    /// let kinds: Vec<_> = board.hint()?.unwrap().steps().map(|step| step.kind).collect();
    /// assert_eq!(kinds, [StepKind::Pointing, StepKind::HiddenSingle]);
    /// # Ok::<(), sudoku_validator_core::Fault>(())
    /// ```
    pub fn steps(&self) -> impl Iterator<Item = Step> + use<> {
        let proof = needs_striking(self.level)
            .then(|| Proof::find(&self.board, self.level).always())
            .flatten();
        let mut replay = self.replay();
        iter::from_fn(move || replay.next(proof.as_ref()))
    }

    fn replay(&self) -> Replay {
        Replay { marks: MarksByCell::of(&self.board), next: 0, given: 0, hint: Some(*self) }
    }

    fn conclusion(&self) -> Conclusion {
        let Self { cell, digit, level, unit, .. } = *self;
        Conclusion { cell, digit, unit, is_proven: level != Level::Extreme }
    }
}

/// How far the steps of a proof have been given.
struct Replay {
    marks: MarksByCell,
    /// Where to go on in the proof, which has gaps.
    next: usize,
    given: usize,
    /// Until the last step has been given.
    hint: Option<Hint>,
}

impl Replay {
    fn next(&mut self, proof: Option<&Proof>) -> Option<Step> {
        let Some(technique) = proof.and_then(|it| it.next_step(&mut self.next, &self.marks)) else {
            return self
                .hint
                .take()
                .map(|it| Step::filling(it.conclusion(), &it.board, self.given));
        };
        let step = Step::striking(technique, &self.marks);
        self.marks.strike(&MarksByCell(step.struck));
        self.given += 1;
        Some(step)
    }
}

/// Two hints are equal if their public fields are, whatever their boards.
impl PartialEq for Hint {
    fn eq(&self, other: &Self) -> bool {
        (self.conclusion(), self.level) == (other.conclusion(), other.level)
    }
}

impl Hash for Hint {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.conclusion(), self.level).hash(hasher);
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.steps().enumerate().try_for_each(|(index, step)| {
            f.write_str(if index == 0 { "" } else { " " }).and_then(|()| step.fmt(f))
        })
    }
}
