//! One step of a hint. [`words`](super::words) turns it into a message.

use super::marks_by_cell::MarksByCell;
use super::small_set::SmallSet;
use super::techniques::Technique;
use super::unit_id::UnitId;
use crate::{Board, Cell, Digit, Digits, Unit};

/// The kind of reasoning that a [`Step`] uses. Cast to an integer, it is the C interface's value.
///
/// ```
/// assert_eq!(sudoku_validator_core::StepKind::NakedSubset.name(), "naked-subset");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StepKind {
    /// A digit has one place left in a row, column or box. Where that is its last empty cell, the
    /// message calls it a full house.
    HiddenSingle = 1,
    /// A cell has one candidate left.
    NakedSingle,
    /// A digit's places in a box all lie in one line, so it cannot be in the rest of that line.
    Pointing,
    /// A digit's places in a line all lie in one box, so it cannot be in the rest of that box.
    Claiming,
    /// N cells of a unit have only N candidates between them, so the unit's other cells cannot hold
    /// those digits. N is 2, 3 or 4.
    NakedSubset,
    /// N digits have only N places in a unit between them, so those cells can hold no other digit.
    /// N is 2, 3 or 4.
    HiddenSubset,
    /// A digit's places in N rows lie in only N columns, so it cannot be in the rest of those
    /// columns. The same holds with rows and columns swapped. N is 2 for an X-wing, 3 for a
    /// swordfish and 4 for a jellyfish.
    Fish,
    /// No step proves a cell, so this gives the solution's digit.
    Reveal,
}

impl StepKind {
    /// Returns `hidden-single`, `naked-single`, `pointing`, `claiming`, `naked-subset`,
    /// `hidden-subset`, `fish` or `reveal`.
    ///
    /// ```
    /// assert_eq!(sudoku_validator_core::StepKind::Fish.name(), "fish");
    /// ```
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::HiddenSingle => "hidden-single",
            Self::NakedSingle => "naked-single",
            Self::Pointing => "pointing",
            Self::Claiming => "claiming",
            Self::NakedSubset => "naked-subset",
            Self::HiddenSubset => "hidden-subset",
            Self::Fish => "fish",
            Self::Reveal => "reveal",
        }
    }
}

/// One of a [`Hint`](crate::Hint)'s steps. It displays as a sentence or two for a player.
///
/// ```
/// # use sudoku_validator_core::{Board, StepKind};
/// let board: Board = format!(".{}", &Board::generate(0, 81).to_string()[1..]).parse()?;
/// let step = board.hint()?.unwrap().steps().next().unwrap();
/// assert_eq!((step.kind, step.pattern[0].len()), (StepKind::HiddenSingle, 1));
/// assert!(step.to_string().starts_with("Full house: "));
/// # Ok::<(), sudoku_validator_core::Fault>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    /// The kind of reasoning that the step uses.
    pub kind: StepKind,
    /// For each cell, the candidates that the step rests on. The last step has just the hint's
    /// digit.
    pub pattern: [Digits; 81],
    /// For each cell, the candidates that the step rules out. The last step has none.
    pub struck: [Digits; 81],
    pub(super) reason: Reason,
}

/// The facts from which a step's message is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Reason {
    Strike(Technique),
    Fill(Conclusion, Alternatives),
}

/// The cell that a hint fills. The first three fields are those of [`Hint`](crate::Hint).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Conclusion {
    pub(super) cell: Cell,
    pub(super) digit: Digit,
    pub(super) unit: Option<Unit>,
    /// This is false if the digit is only revealed from the solution.
    pub(super) is_proven: bool,
}

/// The alternatives to a hint's conclusion, as they were before any of its steps. The last step's
/// message uses them to say what the board's digits ruled out, and what the earlier steps did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Alternatives {
    /// The cell's other candidates.
    pub(super) other_digits: SmallSet,
    /// The positions of the other empty cells in the hint's unit.
    pub(super) other_empty: SmallSet,
    /// The positions of those other cells that could take the hint's digit.
    pub(super) other_places: SmallSet,
    /// The number of striking steps that come before the last step.
    pub(super) earlier_steps: usize,
}

impl Step {
    /// Makes the step that applies `technique` to `marks`.
    pub(super) fn striking(technique: Technique, marks: &MarksByCell) -> Self {
        let kind = match technique {
            Technique::Locked { unit, .. } if unit.kind() == Unit::Box => StepKind::Pointing,
            Technique::Locked { .. } => StepKind::Claiming,
            Technique::NakedSubset { .. } => StepKind::NakedSubset,
            Technique::HiddenSubset { .. } => StepKind::HiddenSubset,
            Technique::Fish { .. } => StepKind::Fish,
        };
        let pattern = technique.pattern(marks).0;
        let struck = technique.struck(marks).0;
        Self { kind, pattern, struck, reason: Reason::Strike(technique) }
    }

    /// Makes a hint's last step, which fills its cell.
    pub(super) fn filling(conclusion: Conclusion, board: &Board, earlier_steps: usize) -> Self {
        let kind = match conclusion {
            Conclusion { is_proven: false, .. } => StepKind::Reveal,
            Conclusion { unit: Some(_), .. } => StepKind::HiddenSingle,
            Conclusion { unit: None, .. } => StepKind::NakedSingle,
        };
        let cell = conclusion.cell;
        let digit = 1 << conclusion.digit.index();
        let mut marks = MarksByCell::of(board);
        let other_digits = marks.0[cell].0 & !digit;
        // With the cell's own marks cleared, `places` finds only the unit's other cells.
        marks.0[cell] = Digits(0);
        let unit = conclusion.unit.map(|kind| UnitId::of(cell, kind));
        let places = |digits| unit.map_or(0, |unit| marks.places(unit, digits));
        let alternatives = Alternatives {
            other_digits,
            other_empty: places(!0),
            other_places: places(digit),
            earlier_steps,
        };
        let mut pattern = MarksByCell::NONE.0;
        pattern[cell] = Digits(digit);
        let reason = Reason::Fill(conclusion, alternatives);
        Self { kind, pattern, struck: MarksByCell::NONE.0, reason }
    }
}
