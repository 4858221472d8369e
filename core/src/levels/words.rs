//! A step in English, for a player who may be a beginner. None takes more than 255 bytes.

use core::fmt::{self, Display, Formatter};

use super::step::{Conclusion, Reason, Start, Step};
use super::techniques::{House, MarksByCell, Nine, Technique, members};
use crate::Unit;

impl Display for Step {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.reason {
            Reason::Strike(technique) => explain_strike(f, technique, &MarksByCell(self.pattern)),
            Reason::Fill(conclusion, start) => explain_fill(f, conclusion, start),
        }
    }
}

fn explain_strike(f: &mut Formatter, technique: Technique, pattern: &MarksByCell) -> fmt::Result {
    let (any_cell, all_cells) = (List(pattern.cells(), "or"), List(pattern.cells(), "and"));
    let size = pattern.cells().count();
    let tuple = if size == 2 {
        "pair"
    } else if size == 3 {
        "triple"
    } else {
        "quad"
    };
    match technique {
        Technique::Locked { digit, house, other } => {
            let name = if house.unit() == Unit::Box { "Pointing" } else { "Claiming" };
            let digit = any_of(digit);
            write!(f, "{name} {tuple}: in {house}, the digit {digit} can only go in {any_cell}, ")?;
            write!(f, "so no other cell of {other} can be {digit}.")
        }
        Technique::NakedSubset { house, digits, .. } => {
            let (all, any) = (all_of(digits), any_of(digits));
            write!(f, "Naked {tuple}: {all_cells} can only take the digits {all}. ")?;
            write!(f, "They use those up, so no other cell of {house} can be {any}.")
        }
        Technique::HiddenSubset { house, digits, .. } => {
            let all = all_of(digits);
            write!(f, "Hidden {tuple}: in {house}, the digits {all} can only go in {all_cells}. ")?;
            f.write_str("They fill those cells, so no other digit can go there.")
        }
        Technique::Fish { digit, unit, lines, across } => {
            let name = match lines.count_ones() {
                2 => "X-wing",
                3 => "Swordfish",
                _ => "Jellyfish",
            };
            let other = if unit == Unit::Row { Unit::Column } else { Unit::Row };
            let (digit, lines, across) = (any_of(digit), all_of(lines), all_of(across));
            write!(f, "{name}: in {unit}s {lines}, the digit {digit} can only go in {any_cell}. ")?;
            write!(f, "That gives {other}s {across} their {digit}s, ")?;
            write!(f, "so their other cells cannot be {digit}.")
        }
    }
}

fn explain_fill(f: &mut Formatter, conclusion: Conclusion, start: Start) -> fmt::Result {
    let Conclusion { cell, digit, unit, is_proven } = conclusion;
    let steps = if start.steps_since == 1 { "The step above" } else { "The steps above" };
    match unit.map(|unit| House::of(cell, unit)) {
        Some(house) if start.other_empty == 0 => {
            write!(
                f,
                "Full house: {cell} is the last empty cell of {house}, which lacks only {digit}."
            )
        }
        Some(house) => {
            write!(f, "Hidden single: {digit} has one place in {house}: {cell}. ")?;
            let unit = house.unit();
            if start.other_places == 0 {
                f.write_str("Every")?;
            } else {
                let cells = List(house.cells_at(start.other_places), "and");
                write!(f, "{steps} ruled it out of {cells}, and ")?;
                if start.other_places == start.other_empty {
                    return write!(f, "that {unit} has no other empty cell.");
                }
                f.write_str("every")?;
            }
            let crossing = List(Unit::ALL.into_iter().filter(|&other| other != unit), "or");
            write!(f, " other empty cell of that {unit} already has {digit} in its {crossing}.")
        }
        None if is_proven => {
            write!(f, "Naked single: {cell} can only be {digit}. ")?;
            match start.other_digits {
                0 => f.write_str("Its"),
                digits => write!(f, "{steps} ruled out {}, and its", all_of(digits)),
            }?;
            f.write_str(" row, column and box already have every other digit.")
        }
        None => {
            let digits = any_of(start.other_digits | 1 << digit.index());
            f.write_str("Reveal: the next move takes more than these hints can explain. ")?;
            write!(f, "Cell {cell} could be {digits}, and the right digit is {digit}.")
        }
    }
}

/// Digits or lines, counted from 1.
fn any_of(set: Nine) -> impl Display {
    numbers(set, "or")
}

fn all_of(set: Nine) -> impl Display {
    numbers(set, "and")
}

fn numbers(set: Nine, word: &'static str) -> impl Display {
    List(members(set).map(|index| index + 1), word)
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
