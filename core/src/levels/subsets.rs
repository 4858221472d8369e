//! Subsets and fish of any size, which are one fact: where N holders have N options between them,
//! no other holder can have those.
//!
//! | | holders | options |
//! | --- | --- | --- |
//! | subsets | the cells of a unit | their candidates |
//! | fish | the rows | the columns in which they have one digit |
//!
//! Hidden subsets and fish by columns are the same, seen from the other side.

use super::cells::Cells;
use super::marks::{ByDigit, Marks};
use crate::{Cell, Digits, cell_set};

/// Up to 32 problems side by side, for vector code: `[holder][problem]` is that holder's options,
/// as bits. A holder's index is the option that the solution gives it. One that is already filled
/// has no options.
type Options = [[u16; 32]; 9];

/// A problem for each unit.
pub(super) fn subsets(marks: &Marks) -> ByDigit {
    let (candidates, mut options) = (marks.candidates(), [[0; 32]; 9]);
    for cell in marks.empty.iter() {
        for unit in cell.units() {
            options[marks.answer(cell)][unit % 32] = candidates[cell_set::bit_of(cell)];
        }
    }
    let (surplus, mut struck) = (surplus(&options), [Cells::NONE; 9]);
    for cell in cells_to_strike(marks, &surplus) {
        let [row, column, square] = cell.units().map(|unit| surplus[marks.answer(cell)][unit % 32]);
        for digit in Digits(row | column | square) {
            struck[digit.index()] = struck[digit.index()] | Cells::of(cell_set::of(cell));
        }
    }
    struck
}

/// A problem for each digit. A row is known by the cell in which the solution has that digit.
pub(super) fn fish(marks: &Marks) -> ByDigit {
    let row_start = |cell: Cell| cell_set::bit_of(cell) - cell.column();
    let mut options = [[0; 32]; 9];
    for cell in marks.empty.iter() {
        let row = marks.places[marks.answer(cell)].set() >> row_start(cell);
        options[cell.column()][marks.answer(cell)] = row as u16 & 0o777;
    }
    let (surplus, mut struck) = (surplus(&options), [Cells::NONE; 9]);
    for cell in cells_to_strike(marks, &surplus) {
        let (digit, columns) = (marks.answer(cell), &surplus[cell.column()]);
        struck[digit] = struck[digit] | Cells::of(u128::from(columns[digit]) << row_start(cell));
    }
    struck
}

/// The empty cells, unless there is nothing to strike, as is usual.
fn cells_to_strike(marks: &Marks, surplus: &Options) -> impl Iterator<Item = Cell> {
    let any = surplus.as_flattened().iter().fold(0, |any, options| any | options);
    if any == 0 { Cells::NONE } else { marks.empty }.iter()
}

/// Each holder's options that a subset of other holders needs.
///
/// No subsets are tried. N holders have at least their own N options in the solution, so a subset
/// has no others: with a holder, it has the owner of each of that holder's options. Following
/// these links from one option gives the smallest subset that needs it.
fn surplus(options: &Options) -> Options {
    let pairs = || (0..81).map(|pair| (pair / 9, pair % 9));
    let (mut subsets, mut surplus) = (*options, *options);
    for (owner, option) in pairs() {
        let linked = subsets[owner];
        for (subset, linked) in subsets[option].iter_mut().zip(&linked) {
            *subset |= if *subset & 1 << owner == 0 { 0 } else { *linked };
        }
    }
    for (option, holder) in pairs() {
        for (options, subset) in surplus[holder].iter_mut().zip(&subsets[option]) {
            *options &= if subset & 1 << holder == 0 { !0 } else { !(1 << option) };
        }
    }
    surplus
}
