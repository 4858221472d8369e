//! What to guess next.
//!
//! A sparse board can hide a small contradiction that a search meets again under every guess made
//! elsewhere. Counting failures finds it: what keeps failing is guessed first.

use super::candidates::{Candidates, Choice, Contradiction, at_least};
use super::cell_set::{CellSet, UNITS};
use crate::text::CELLS;
use crate::{Cell, Digit};

/// What ran out of options is to blame more than the guess that led there, which counts as 1.
const BLAME_FOR_CAUSE: u16 = 4;

/// How much each thing to be decided is to blame for failures. Fading keeps the counts small.
pub(super) struct Failures {
    /// Which digit a cell takes.
    of_cell: [u16; CELLS],
    /// Where a digit goes in a unit.
    of_digit_in_unit: [[u16; 27]; 9],
}

impl Failures {
    pub(super) const NONE: Self = Self { of_cell: [0; CELLS], of_digit_in_unit: [[0; 27]; 9] };

    pub(super) fn blame_guess(&mut self, Choice { digit, cell }: Choice) {
        self.of_cell[cell.index()] += 1;
        for unit in cell.units() {
            self.of_digit_in_unit[digit.index()][unit] += 1;
        }
    }

    pub(super) fn blame_cause(&mut self, contradiction: &Contradiction) {
        match *contradiction {
            Contradiction::Cells(cells) => {
                if let Some(cell) = cells.cells().next() {
                    self.of_cell[cell.index()] += BLAME_FOR_CAUSE;
                }
            }
            Contradiction::Digit(digit, places) => {
                for unit in (0..27).filter(|&unit| (places & UNITS[unit]).is_empty()) {
                    self.of_digit_in_unit[digit.index()][unit] += BLAME_FOR_CAUSE;
                }
            }
        }
    }

    /// Lets recent failures outweigh those in a part of the search that is over.
    pub(super) fn fade(&mut self) {
        for counts in [&mut self.of_cell, self.of_digit_in_unit.as_flattened_mut()] {
            counts.iter_mut().for_each(|count| *count /= 2);
        }
    }

    /// Of the cells with two candidates, the one with most unsolved neighbours and failures.
    /// Cheap, and best for puzzles that people publish.
    pub(super) fn quick_guess(&self, candidates: &Candidates) -> Option<Choice> {
        let [_, two, three] = at_least(candidates.places);
        let score = |cell: &Cell| {
            let [row, column, square] = cell.unit_sets();
            let unsolved = (row | column | square) & !candidates.solved;
            unsolved.len() + u32::from(self.of_cell[cell.index()])
        };
        first_choice(candidates, (two & !three).cells().max_by_key(score)?)
    }

    /// Of all cells, and all digits in all units, the one with the fewest options for its failures.
    /// This is known as dom/wdeg.
    pub(super) fn careful_guess(&self, candidates: &Candidates) -> Option<Choice> {
        let mut best = Best { options: 1, weight: 0, choice: None };
        for cell in (CellSet::ALL & !candidates.solved).cells() {
            let options = || digits_in(candidates, cell).count() as u32;
            best.consider(self.of_cell[cell.index()], options, || first_choice(candidates, cell));
        }
        for (digit, failures) in Digit::all().zip(&self.of_digit_in_unit) {
            for (&unit, &failures) in UNITS.iter().zip(failures) {
                let places = candidates.places[digit.index()] & unit;
                let choice = || places.cells().next().map(|cell| Choice { digit, cell });
                best.consider(failures, || places.len(), choice);
            }
        }
        best.choice
    }
}

struct Best {
    options: u32,
    weight: u32,
    choice: Option<Choice>,
}

impl Best {
    #[inline(always)]
    fn consider(
        &mut self,
        failures: u16,
        options: impl Fn() -> u32,
        choice: impl Fn() -> Option<Choice>,
    ) {
        let weight = u32::from(failures) + 1;
        let would_win =
            |options: u32| options >= 2 && options * self.weight < self.options * weight;
        // Most could not win even with two options, and need not be counted.
        if would_win(2) {
            let options = options();
            if would_win(options) {
                *self = Self { options, weight, choice: choice() };
            }
        }
    }
}

fn digits_in(candidates: &Candidates, cell: Cell) -> impl Iterator<Item = Digit> {
    let cell = cell.as_set();
    Digit::all().filter(move |&digit| !(candidates.places[digit.index()] & cell).is_empty())
}

fn first_choice(candidates: &Candidates, cell: Cell) -> Option<Choice> {
    digits_in(candidates, cell).next().map(|digit| Choice { digit, cell })
}
