//! Writes a step's message in English, for a player who may be a beginner.
//!
//! No message may be longer than 255 bytes, because the C header promises that a buffer of 256
//! holds any.

use core::fmt::{self, Display, Formatter};

use super::marks_by_cell::MarksByCell;
use super::small_set::{SmallSet, members};
use super::step::{Alternatives, Conclusion, Reason, Step};
use super::techniques::Technique;
use super::unit_id::UnitId;
use crate::Unit;

impl Display for Step {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.reason {
            Reason::Strike(technique) => explain_strike(f, technique, &MarksByCell(self.pattern)),
            Reason::Fill(conclusion, before) => explain_fill(f, conclusion, before),
        }
    }
}

fn explain_strike(f: &mut Formatter, technique: Technique, pattern: &MarksByCell) -> fmt::Result {
    let any_cell = List(pattern.cells(), "or");
    let all_cells = List(pattern.cells(), "and");
    let tuple = match pattern.cells().count() {
        2 => "pair",
        3 => "triple",
        _ => "quad",
    };
    match technique {
        Technique::Locked { digit, unit, other } => {
            let name = if unit.kind() == Unit::Box { "Pointing" } else { "Claiming" };
            let digit = any_of(digit);
            write!(f, "{name} {tuple}: in {unit}, the digit {digit} can only go in {any_cell}, ")?;
            write!(f, "so no other cell of {other} can be {digit}.")
        }
        Technique::NakedSubset { unit, digits, .. } => {
            let all = all_of(digits);
            let any = any_of(digits);
            write!(f, "Naked {tuple}: {all_cells} can only take the digits {all}. ")?;
            write!(f, "They use those up, so no other cell of {unit} can be {any}.")
        }
        Technique::HiddenSubset { unit, digits, .. } => {
            let all = all_of(digits);
            write!(f, "Hidden {tuple}: in {unit}, the digits {all} can only go in {all_cells}. ")?;
            f.write_str("They fill those cells, so no other digit can go there.")
        }
        Technique::Fish { digit, kind, lines, across } => {
            let name = match lines.count_ones() {
                2 => "X-wing",
                3 => "Swordfish",
                _ => "Jellyfish",
            };
            let other = if kind == Unit::Row { Unit::Column } else { Unit::Row };
            let digit = any_of(digit);
            let lines = all_of(lines);
            let across = all_of(across);
            write!(f, "{name}: in {kind}s {lines}, the digit {digit} can only go in {any_cell}. ")?;
            write!(f, "That gives {other}s {across} their {digit}s, ")?;
            write!(f, "so their other cells cannot be {digit}.")
        }
    }
}

fn explain_fill(f: &mut Formatter, conclusion: Conclusion, before: Alternatives) -> fmt::Result {
    let Conclusion { cell, digit, unit, is_proven } = conclusion;
    let steps = if before.earlier_steps == 1 { "The step above" } else { "The steps above" };
    match unit.map(|kind| UnitId::of(cell, kind)) {
        Some(unit) if before.other_empty == 0 => {
            write!(
                f,
                "Full house: {cell} is the last empty cell of {unit}, which lacks only {digit}."
            )
        }
        Some(unit) => {
            write!(f, "Hidden single: {digit} has one place in {unit}: {cell}. ")?;
            let kind = unit.kind();
            if before.other_places == 0 {
                f.write_str("Every")?;
            } else {
                let cells = List(unit.cells_at(before.other_places), "and");
                write!(f, "{steps} ruled it out of {cells}, and ")?;
                if before.other_places == before.other_empty {
                    return write!(f, "that {kind} has no other empty cell.");
                }
                f.write_str("every")?;
            }
            let crossing = List(Unit::ALL.into_iter().filter(|&other| other != kind), "or");
            write!(f, " other empty cell of that {kind} already has {digit} in its {crossing}.")
        }
        None if is_proven => {
            write!(f, "Naked single: {cell} can only be {digit}. ")?;
            if before.other_digits == 0 {
                f.write_str("Its")?;
            } else {
                write!(f, "{steps} ruled out {}, and its", all_of(before.other_digits))?;
            }
            f.write_str(" row, column and box already have every other digit.")
        }
        None => {
            let digits = any_of(before.other_digits | 1 << digit.index());
            f.write_str("Reveal: the next move takes more than these hints can explain. ")?;
            write!(f, "Cell {cell} could be {digits}, and the right digit is {digit}.")
        }
    }
}

/// Lists a set of digits or lines as `1, 2 or 3`.
fn any_of(set: SmallSet) -> impl Display {
    numbers(set, "or")
}

/// Lists a set of digits or lines as `1, 2 and 3`.
fn all_of(set: SmallSet) -> impl Display {
    numbers(set, "and")
}

fn numbers(set: SmallSet, word: &'static str) -> impl Display {
    List(members(set).map(|index| index + 1), word)
}

/// Displays items with commas between them, and the given word before the last: `1, 2 or 3`.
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
