//! One step of a hint, and its words.

use core::fmt::{self, Display, Formatter};

use super::techniques::{House, MarksByCell, Nine, Technique, members};
use crate::{Cell, Digit, Digits, Unit};

/// What kind of reasoning a [`Step`] is. As numbers, they are those of the C interface.
///
/// ```
/// assert_eq!(sudoku_validator_core::StepKind::NakedSubset.name(), "naked-subset");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StepKind {
    /// A digit has one place left in a row, column or box.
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

/// One of a [`Hint`](crate::Hint)'s steps. It displays as a sentence for a player.
///
/// ```
/// # use sudoku_validator_core::{Board, StepKind};
/// let board: Board = format!(".{}", &Board::generate(0, 81).to_string()[1..]).parse()?;
/// let step = board.hint()?.unwrap().steps().next().unwrap();
/// assert_eq!((step.kind, step.pattern[0].len()), (StepKind::HiddenSingle, 1));
/// assert!(step.to_string().starts_with("Hidden single: "));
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
    reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Reason {
    Strike(Technique),
    Fill(Conclusion),
}

/// What a hint comes to. It displays as a clause, with no capital or full stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Conclusion {
    pub(super) cell: Cell,
    pub(super) digit: Digit,
    pub(super) unit: Option<Unit>,
    pub(super) is_proven: bool,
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

    pub(super) fn filling(conclusion: Conclusion) -> Self {
        let kind = match conclusion {
            Conclusion { is_proven: false, .. } => StepKind::Reveal,
            Conclusion { unit: Some(_), .. } => StepKind::HiddenSingle,
            Conclusion { unit: None, .. } => StepKind::NakedSingle,
        };
        let mut pattern = MarksByCell::NONE.0;
        pattern[conclusion.cell] = Digits(1 << conclusion.digit.index());
        Self { kind, pattern, struck: MarksByCell::NONE.0, reason: Reason::Fill(conclusion) }
    }

    /// Its sentence without the full stop.
    pub(super) fn explain(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let pattern = MarksByCell(self.pattern);
        let (cells, size) = (pattern.cells(), pattern.cells().count());
        let (any_cell, all_cells) = (List(cells.clone(), "or"), List(cells, "and"));
        let any_of = |set: Nine| List(members(set).map(|index| index + 1), "or");
        let all_of = |set: Nine| List(members(set).map(|index| index + 1), "and");
        let tuple = if size == 2 {
            "pair"
        } else if size == 3 {
            "triple"
        } else {
            "quad"
        };
        match self.reason {
            Reason::Fill(conclusion) => match self.kind {
                StepKind::HiddenSingle => write!(f, "Hidden single: {conclusion}"),
                StepKind::NakedSingle => write!(f, "Naked single: {conclusion}"),
                _ => write!(f, "Reveal: {conclusion}"),
            },
            Reason::Strike(Technique::Locked { digit, house, other }) => {
                let name = if self.kind == StepKind::Pointing { "Pointing" } else { "Claiming" };
                let digit = any_of(digit);
                write!(f, "{name} {tuple}: in {house}, {digit} can only go in {any_cell}, ")?;
                write!(f, "so no other cell of {other} can be {digit}")
            }
            Reason::Strike(Technique::NakedSubset { house, digits, .. }) => {
                let digits = any_of(digits);
                write!(f, "Naked {tuple}: {all_cells} can only be {digits}. ")?;
                write!(f, "They use those digits up, so no other cell of {house} can be {digits}")
            }
            Reason::Strike(Technique::HiddenSubset { house, digits, .. }) => {
                let digits = all_of(digits);
                write!(f, "Hidden {tuple}: in {house}, {digits} can only go in {all_cells}. ")?;
                f.write_str("They fill those cells, so no other digit can go there")
            }
            Reason::Strike(Technique::Fish { digit, unit, lines, across }) => {
                let name = match lines.count_ones() {
                    2 => "X-wing",
                    3 => "Swordfish",
                    _ => "Jellyfish",
                };
                let other = if unit == Unit::Row { Unit::Column } else { Unit::Row };
                let (digit, lines, across) = (any_of(digit), all_of(lines), all_of(across));
                write!(f, "{name}: in {unit}s {lines}, {digit} can only go in {any_cell}. ")?;
                write!(
                    f,
                    "That gives {other}s {across} their {digit}s, so their other cells cannot be {digit}"
                )
            }
        }
    }
}

impl Display for Step {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.explain(f).and_then(|()| f.write_str("."))
    }
}

impl Display for Conclusion {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { cell, digit, unit, is_proven } = *self;
        match unit.map(|unit| House::of(cell, unit)) {
            Some(house) => write!(f, "{digit} has one place in {house}: {cell}"),
            None if is_proven => write!(f, "{cell} has one candidate: {digit}"),
            None => write!(f, "no step proves a cell, but the solution has {digit} in {cell}"),
        }
    }
}

impl Display for House {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.unit(), self.number())
    }
}

/// Items with commas between them, and this word before the last: `1, 2 or 3`.
struct List<Items>(Items, &'static str);

impl<Items: Iterator<Item: Display> + Clone> Display for List<Items> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let count = self.0.clone().count();
        self.0.clone().enumerate().try_for_each(|(index, item)| match index {
            0 => write!(f, "{item}"),
            _ if index + 1 == count => write!(f, " {} {item}", self.1),
            _ => write!(f, ", {item}"),
        })
    }
}
