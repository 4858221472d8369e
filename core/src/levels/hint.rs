//! Hints: the next cell to fill, and the steps that prove its digit.

use core::hash::{Hash, Hasher};
use core::{fmt, iter};

use super::marks_by_cell::MarksByCell;
use super::marks_by_digit::MarksByDigit;
use super::proof::Proof;
use super::step::{Conclusion, Step};
use super::unit_id::UnitId;
use super::{Level, grading};
use crate::invariant::Invariant;
use crate::{Board, Cell, Digit, Fault, Unit};

/// A cell to fill next. It displays as text that a game can show: the messages of its steps, joined
/// by spaces.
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
    /// The cell to fill, which is empty on the board.
    pub cell: Cell,
    /// The digit that the solution has in that cell.
    pub digit: Digit,
    /// The level whose steps prove the digit. A hint of [`Level::Extreme`] has no proof. It reveals
    /// a cell that has the fewest candidates after every step has struck what it can.
    pub level: Level,
    /// The kind of unit in which the cell is the digit's only place, after the hint's steps. It is
    /// `None` if the reason is that the cell has one candidate left, or if the level is extreme.
    pub unit: Option<Unit>,
    board: Board,
}

impl Board {
    /// Returns a hint for the next cell to fill, or `None` if the board is complete.
    ///
    /// The hint uses the lowest level whose steps prove any cell. So if a player follows the hints
    /// to the solution, the level of the hardest one is the puzzle's grade. When several cells can
    /// be proven, it is not specified which one the hint names.
    ///
    /// # Errors
    ///
    /// Fails as [`grade`](Self::grade) does, unless the board has exactly one solution. A board on
    /// which a player has put a wrong digit has none.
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

    /// Returns the same as `steps().nth(index)` on the board's hint, but searches for the proof
    /// once instead of twice. It exists for the C library, whose callers ask for one step at a
    /// time.
    #[doc(hidden)]
    pub fn hint_step(&self, index: usize) -> Result<Option<Step>, Fault> {
        self.only_solution().map(|solution| self.step_with(&solution, index))
    }

    // This is not inlined, so that its large frame is not on the stack while the solver runs.
    #[inline(never)]
    fn step_with(&self, solution: &Self, index: usize) -> Option<Step> {
        let mut proof = None;
        let mut replay = self.hint_with(solution, &mut proof)?.replay();
        iter::from_fn(|| replay.next(proof.as_ref())).nth(index)
    }

    /// Returns the hint for a board whose `solution` is known. If it had to find a proof to choose
    /// the cell, it leaves that in `proof` for the caller to reuse.
    // This is not inlined, so that its large frame is not on the stack while the solver runs.
    #[inline(never)]
    fn hint_with(&self, solution: &Self, proof: &mut Option<Proof>) -> Option<Hint> {
        let mut marks = MarksByDigit::of(self, solution);
        let (level, cell, unit) = match grading::next_fill(&mut marks, Level::Expert) {
            Some(fill) if needs_striking(fill.level) => {
                let proof = proof.insert(Proof::find(self, fill.level).always()?);
                (fill.level, proof.single.cell, proof.single.hidden_in)
            }
            Some(fill) => {
                let cell = fill.cells.iter().next().always()?;
                (fill.level, cell, self.unit_lacking_only(cell).or(fill.unit))
            }
            None => (Level::Extreme, marks.cell_with_fewest_candidates()?, None),
        };
        Some(Hint { cell, digit: solution[cell].always()?, level, unit, board: *self })
    }

    /// Returns the kind of a unit in which `cell` is the last empty cell, if there is one. A hint
    /// prefers that reason to any other, because it is the plainest.
    fn unit_lacking_only(&self, cell: Cell) -> Option<Unit> {
        [Unit::Box, Unit::Row, Unit::Column].into_iter().find(|&kind| {
            let cells = UnitId::of(cell, kind).cells();
            cells.iter().all(|&other| other == cell || self[other].is_some())
        })
    }
}

/// Returns whether a hint of this level strikes candidates before it fills its cell.
fn needs_striking(level: Level) -> bool {
    matches!(level, Level::Hard | Level::Expert)
}

impl Hint {
    /// Returns the steps of the proof, in order.
    ///
    /// The last step fills the cell. Each step before it strikes candidates, starting from those
    /// that the earlier steps left. No step can be left out. If one striking step of this level is
    /// enough to prove some cell, the proof has only one.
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
        Replay { marks: MarksByCell::of(&self.board), cursor: 0, steps_taken: 0, hint: Some(*self) }
    }

    fn conclusion(&self) -> Conclusion {
        let Self { cell, digit, level, unit, .. } = *self;
        Conclusion { cell, digit, unit, is_proven: level != Level::Extreme }
    }
}

/// The state of an iteration over a hint's steps.
struct Replay {
    /// The candidates that are left after the steps so far.
    marks: MarksByCell,
    /// The index at which to go on in the proof. It also counts the gaps that dropped steps left.
    cursor: usize,
    /// The number of striking steps that have been returned.
    steps_taken: usize,
    /// The hint, which becomes `None` when its last step has been returned.
    hint: Option<Hint>,
}

impl Replay {
    fn next(&mut self, proof: Option<&Proof>) -> Option<Step> {
        let technique = proof.and_then(|proof| proof.next_step(&mut self.cursor, &self.marks));
        let Some(technique) = technique else {
            let hint = self.hint.take()?;
            return Some(Step::filling(hint.conclusion(), &hint.board, self.steps_taken));
        };
        let step = Step::striking(technique, &self.marks);
        self.marks.strike(&MarksByCell(step.struck));
        self.steps_taken += 1;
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
        for (index, step) in self.steps().enumerate() {
            if index > 0 {
                f.write_str(" ")?;
            }
            step.fmt(f)?;
        }
        Ok(())
    }
}
