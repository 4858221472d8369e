//! Finds all the candidates that naked subsets, hidden subsets and fish of any size strike.
//!
//! These techniques share one argument. Some *holders* must each take a different *option*. If N of
//! them have only N options between them, they use those up, and every other holder loses them.
//!
//! | | holders | a holder's options |
//! | --- | --- | --- |
//! | naked subset | the empty cells of a row, column or box | its candidates |
//! | fish | the rows that lack one digit | the columns in which the digit could go |
//!
//! A hidden subset strikes the same candidates as the naked subset that the unit's other empty
//! cells form. Likewise, a fish in columns strikes the same as a fish in the other rows. So neither
//! needs code of its own.

use super::cells::Cells;
use super::marks_by_digit::{ByDigit, MarksByDigit};
use crate::board::cell_set;
use crate::{Cell, Digits};

/// The options of every holder, as sets of bits, indexed by `[holder][case]`. A *case* is one
/// separate problem: a unit for subsets, or a digit for fish. Up to 32 cases lie side by side, so
/// that the loops over them compile to vector code.
///
/// Each holder is numbered by the option that it has in the solution: in a row, the cell that will
/// be a 5 is holder 4, and owns option 4. A holder that is already filled has no options.
type Options = [[u16; 32]; 9];

/// Returns the candidates that subsets strike. Each row, column and box is a case.
pub(super) fn subsets(marks: &MarksByDigit) -> ByDigit {
    let candidates = marks.candidates();
    let mut options = [[0; 32]; 9];
    for cell in marks.empty.iter() {
        for unit in cell.unit_indices() {
            options[marks.solution_digit(cell)][unit % 32] = candidates[cell_set::bit_of(cell)];
        }
    }
    let lost = lost_options(&options);
    let mut struck = [Cells::NONE; 9];
    for cell in cells_to_strike(marks, &lost) {
        let [in_row, in_column, in_box] =
            cell.unit_indices().map(|unit| lost[marks.solution_digit(cell)][unit % 32]);
        for digit in Digits(in_row | in_column | in_box) {
            struck[digit.index()] = struck[digit.index()] | Cells::of(cell_set::of(cell));
        }
    }
    struck
}

/// Returns the candidates that fish strike. Each digit is a case. As a holder, a row is numbered by
/// the column in which the solution has that digit.
pub(super) fn fish(marks: &MarksByDigit) -> ByDigit {
    let row_start = |cell: Cell| cell_set::bit_of(cell) - cell.column();
    let mut options = [[0; 32]; 9];
    for cell in marks.empty.iter() {
        let row = marks.places[marks.solution_digit(cell)].set() >> row_start(cell);
        options[cell.column()][marks.solution_digit(cell)] = row as u16 & 0o777;
    }
    let lost = lost_options(&options);
    let mut struck = [Cells::NONE; 9];
    for cell in cells_to_strike(marks, &lost) {
        let digit = marks.solution_digit(cell);
        let columns = lost[cell.column()][digit];
        struck[digit] = struck[digit] | Cells::of(u128::from(columns) << row_start(cell));
    }
    struck
}

/// Returns the empty cells, for the caller to look up what each one loses. Usually no holder loses
/// anything, and then it returns no cells, to save that work.
fn cells_to_strike(marks: &MarksByDigit, lost: &Options) -> impl Iterator<Item = Cell> {
    let any = lost.as_flattened().iter().fold(0, |any, options| any | options);
    if any == 0 { Cells::NONE } else { marks.empty }.iter()
}

/// Returns the options that each holder loses, because a subset of other holders uses them up.
///
/// A subset's N options are exactly those that its N holders own. So if a subset has a holder, it
/// also has the owner of each of that holder's options, and so on. Following these links from one
/// option gives the smallest subset that uses it up, and every holder outside that subset loses it.
fn lost_options(options: &Options) -> Options {
    let pairs = || (0..81).map(|pair| (pair / 9, pair % 9));
    // Warshall's algorithm follows the links: `subsets[option]` becomes that option's subset.
    let mut subsets = *options;
    for (owner, option) in pairs() {
        let linked = subsets[owner];
        for (subset, linked) in subsets[option].iter_mut().zip(&linked) {
            *subset |= if *subset & 1 << owner == 0 { 0 } else { *linked };
        }
    }
    // Start from all of a holder's options, and take away those whose subset includes the holder.
    let mut lost = *options;
    for (option, holder) in pairs() {
        for (options, subset) in lost[holder].iter_mut().zip(&subsets[option]) {
            *options &= if subset & 1 << holder == 0 { !0 } else { !(1 << option) };
        }
    }
    lost
}
