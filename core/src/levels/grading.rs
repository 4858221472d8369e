//! The steps of each level, each taken everywhere at once: the quick way to a grade.
//!
//! | level | steps |
//! | --- | --- |
//! | easy | fill [`one_place`] in a box, or the [`last_cell`] of a row or column |
//! | medium | fill [`one_place`] in a row or column, or a cell with [`one_candidate`] |
//! | hard | strike [`locked_candidates`] |
//! | expert | strike by [`subsets`] and [`fish`] |

use super::cells::Cells;
use super::marks::{ByDigit, MarksByDigit};
use super::subsets::{fish, subsets};
use crate::Level::{self, Easy, Expert, Hard, Medium};
use crate::Unit::{self, Box, Column, Row};

/// The cells that one step proves, and the kind of unit that it looked at.
pub(super) struct Fill {
    pub(super) cells: Cells,
    pub(super) unit: Option<Unit>,
    pub(super) level: Level,
}

/// Cells that can be filled at the lowest level that has any, up to `hardest`. It strikes what it
/// must to find them.
pub(super) fn next(marks: &mut MarksByDigit, hardest: Level) -> Option<Fill> {
    let mut striking = Easy;
    loop {
        let found = |level: Level, unit, cells: Cells| {
            (!cells.is_empty()).then_some(Fill { cells, unit, level: level.max(striking) })
        };
        let easy = found(Easy, Some(Box), one_place(marks, Box))
            .or_else(|| found(Easy, Some(Row), last_cell(marks, Row)))
            .or_else(|| found(Easy, Some(Column), last_cell(marks, Column)));
        if easy.is_some() || hardest < Medium {
            return easy;
        }
        let medium = found(Medium, Some(Row), one_place(marks, Row))
            .or_else(|| found(Medium, Some(Column), one_place(marks, Column)))
            .or_else(|| found(Medium, None, one_candidate(marks)));
        if medium.is_some() {
            return medium;
        }
        if hardest >= Hard && marks.strike(locked_candidates(marks)) {
            striking = striking.max(Hard);
        } else if hardest >= Expert && (marks.strike(subsets(marks)) || marks.strike(fish(marks))) {
            striking = Expert;
        } else {
            return None;
        }
    }
}

/// The cells that are some digit's one place in their unit.
#[inline(always)] // Here and below, so that the unit is a constant.
fn one_place(marks: &MarksByDigit, unit: Unit) -> Cells {
    marks.places.iter().fold(Cells::NONE, |cells, places| cells | places.alone_in(unit))
}

/// The cells that are the last empty one of their line.
#[inline(always)]
fn last_cell(marks: &MarksByDigit, line: Unit) -> Cells {
    marks.empty.alone_in(line)
}

pub(super) fn one_candidate(marks: &MarksByDigit) -> Cells {
    let add = |(once, twice), &places: &Cells| (once | places, twice | once & places);
    let (once, twice) = marks.places.iter().fold((Cells::NONE, Cells::NONE), add);
    once - twice
}

/// Where a digit's places in one unit all lie in another, the rest of that other.
fn locked_candidates(marks: &MarksByDigit) -> ByDigit {
    #[inline(always)]
    fn along(places: Cells, line: Unit) -> Cells {
        let crossings = places.crossings(line);
        let (all_of_box, all_of_line) = (crossings.alone_in(Box), crossings.alone_in(line));
        let locked = (all_of_box | all_of_line).whole_crossings(line);
        (all_of_box.whole(line) | all_of_line.whole(Box)) - locked
    }
    marks.places.map(|places| along(places, Row) | along(places, Column))
}
