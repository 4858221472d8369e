//! Strikes by naked and hidden subsets, and by fish, of any size.
//!
//! They are all one argument. Some *holders* must each take a different *option*. If N of them have
//! only N options between them, they use those up, and every other holder loses those options.
//!
//! | | holders | a holder's options |
//! | --- | --- | --- |
//! | naked subset | the empty cells of a row, column or box | its candidates |
//! | fish | the rows that lack one digit | the columns in which the digit could go |
//!
//! A hidden subset strikes just what the naked subset of the unit's other cells does, and a fish by
//! columns what the fish of the other rows does. So neither needs code of its own.

use super::cells::Cells;
use super::marks::{ByDigit, MarksByDigit};
use crate::board::cell_set;
use crate::{Cell, Digits};

/// `[holder][case]` is that holder's options, as bits. A case is one unit, or one digit. Up to 32 lie
/// side by side, so that the loops compile to vector code.
///
/// Each holder is numbered by the option that it has in the solution: in a row, the cell that will
/// be a 5 is holder 4, and owns option 4. A holder that is already filled has no options.
type Options = [[u16; 32]; 9];

/// What subsets strike. Each row, column and box is a case.
pub(super) fn subsets(marks: &MarksByDigit) -> ByDigit {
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

/// What fish strike. Each digit is a case, and a row's number as a holder is the column in which the
/// solution has that digit.
pub(super) fn fish(marks: &MarksByDigit) -> ByDigit {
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
fn cells_to_strike(marks: &MarksByDigit, surplus: &Options) -> impl Iterator<Item = Cell> {
    let any = surplus.as_flattened().iter().fold(0, |any, options| any | options);
    if any == 0 { Cells::NONE } else { marks.empty }.iter()
}

/// The options that each holder loses, because a subset of other holders uses them up.
///
/// A subset's N options are exactly those that its N holders own. So if a subset has a holder, it also
/// has the owner of each of that holder's options, and so on. Following these links from one option
/// gives the smallest subset that uses it up, and every holder outside that subset loses it.
fn surplus(options: &Options) -> Options {
    let pairs = || (0..81).map(|pair| (pair / 9, pair % 9));
    // Warshall's algorithm follows the links: `subsets[option]` becomes that option's subset.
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
