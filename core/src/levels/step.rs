//! One step of a hint. `words` explains it.

use super::techniques::{House, MarksByCell, Nine, Technique};
use crate::{Board, Cell, Digit, Digits, Unit};

/// What kind of reasoning a [`Step`] is. As numbers, they are those of the C interface.
///
/// ```
/// assert_eq!(sudoku_validator_core::StepKind::NakedSubset.name(), "naked-subset");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StepKind {
    /// A digit has one place left in a row, column or box. Where that is its last empty cell, the
    /// words call it a full house.
    HiddenSingle = 1,
    /// A cell has one candidate left.
    NakedSingle,
    /// A digit's places in a box all lie in one line, so it cannot be in the rest of that line.
    Pointing,
    /// A digit's places in a line all lie in one box, so it cannot be in the rest of that box.
    Claiming,
    /// Two to four cells of a unit have as many candidates between them, so its other cells cannot
    /// have those.
    NakedSubset,
    /// Two to four digits have as many places in a unit between them, so those cells can have no
    /// other digit.
    HiddenSubset,
    /// A digit's places in two to four rows lie in as many columns, so it cannot be in the rest of
    /// those columns; or the reverse. These are the X-wing, the swordfish and the jellyfish.
    Fish,
    /// No step proves a cell, so this gives the solution's digit.
    Reveal,
}

impl StepKind {
    /// `hidden-single`, `naked-single`, `pointing`, `claiming`, `naked-subset`, `hidden-subset`,
    /// `fish` or `reveal`.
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
    /// Which reasoning it is.
    pub kind: StepKind,
    /// For each cell, the candidates that the step rests on. The last step has just the hint's digit.
    pub pattern: [Digits; 81],
    /// For each cell, the candidates that the step rules out. The last step has none.
    pub struck: [Digits; 81],
    pub(super) reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Reason {
    Strike(Technique),
    Fill(Conclusion, Start),
}

/// What a hint comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Conclusion {
    pub(super) cell: Cell,
    pub(super) digit: Digit,
    pub(super) unit: Option<Unit>,
    pub(super) is_proven: bool,
}

/// How things stood around a hint's cell, before any step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Start {
    /// The cell's other candidates.
    pub(super) other_digits: Nine,
    /// As positions in the hint's unit: its other empty cells, and those that could take the digit.
    pub(super) other_empty: Nine,
    pub(super) other_places: Nine,
    pub(super) steps_since: usize,
}

impl Step {
    pub(super) fn striking(technique: Technique, marks: &MarksByCell) -> Self {
        let kind = match technique {
            Technique::Locked { house, .. } if house.unit() == Unit::Box => StepKind::Pointing,
            Technique::Locked { .. } => StepKind::Claiming,
            Technique::NakedSubset { .. } => StepKind::NakedSubset,
            Technique::HiddenSubset { .. } => StepKind::HiddenSubset,
            Technique::Fish { .. } => StepKind::Fish,
        };
        let (pattern, struck) = (technique.pattern(marks).0, technique.struck(marks).0);
        Self { kind, pattern, struck, reason: Reason::Strike(technique) }
    }

    pub(super) fn filling(conclusion: Conclusion, board: &Board, steps_since: usize) -> Self {
        let kind = match conclusion {
            Conclusion { is_proven: false, .. } => StepKind::Reveal,
            Conclusion { unit: Some(_), .. } => StepKind::HiddenSingle,
            Conclusion { unit: None, .. } => StepKind::NakedSingle,
        };
        let (cell, digit) = (conclusion.cell, 1 << conclusion.digit.index());
        let mut others = MarksByCell::of(board);
        let other_digits = core::mem::take(&mut others.0[cell].0) & !digit;
        let house = conclusion.unit.map(|unit| House::of(cell, unit));
        let places = |digits| house.map_or(0, |house| others.places(house, digits));
        let start = Start {
            other_digits,
            other_empty: places(!0),
            other_places: places(digit),
            steps_since,
        };
        let mut pattern = MarksByCell::NONE.0;
        pattern[cell] = Digits(digit);
        Self { kind, pattern, struck: MarksByCell::NONE.0, reason: Reason::Fill(conclusion, start) }
    }
}
