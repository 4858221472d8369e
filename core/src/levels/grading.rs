//! The steps of each level, for grading. Each step is taken everywhere on the board at once, which
//! is much faster than finding its instances one at a time.
//!
//! | level | steps |
//! | --- | --- |
//! | easy | fill [`hidden_singles`] in boxes, or the [`last_cells`] of rows or columns |
//! | medium | fill [`hidden_singles`] in rows or columns, or [`naked_singles`] |
//! | hard | strike [`locked_candidates`] |
//! | expert | strike by [`subsets`] and [`fish`] |

use super::cells::Cells;
use super::marks_by_digit::{ByDigit, MarksByDigit};
use super::subsets::{fish, subsets};
use crate::Level::{self, Easy, Expert, Hard, Medium};
use crate::Unit::{self, Box, Column, Row};

/// The cells that one step proves.
pub(super) struct Fill {
    pub(super) cells: Cells,
    /// The kind of unit in which the cells are hidden singles, or `None` for naked singles.
    pub(super) unit: Option<Unit>,
    /// The level of the hardest step that was needed, including the strikes that came first.
    pub(super) level: Level,
}

/// Finds cells that can be filled, at the lowest level that proves any. If there is no single yet,
/// it strikes candidates from `marks` until there is one. Returns `None` if the steps up to
/// `max_level` prove no cell.
pub(super) fn next_fill(marks: &mut MarksByDigit, max_level: Level) -> Option<Fill> {
    let mut level_of_strikes = Easy;
    loop {
        let found = |level: Level, unit, cells: Cells| {
            (!cells.is_empty()).then_some(Fill { cells, unit, level: level.max(level_of_strikes) })
        };
        let easy = found(Easy, Some(Box), hidden_singles(marks, Box))
            .or_else(|| found(Easy, Some(Row), last_cells(marks, Row)))
            .or_else(|| found(Easy, Some(Column), last_cells(marks, Column)));
        if easy.is_some() || max_level < Medium {
            return easy;
        }
        let medium = found(Medium, Some(Row), hidden_singles(marks, Row))
            .or_else(|| found(Medium, Some(Column), hidden_singles(marks, Column)))
            .or_else(|| found(Medium, None, naked_singles(marks)));
        if medium.is_some() {
            return medium;
        }
        if max_level >= Hard && marks.strike(locked_candidates(marks)) {
            level_of_strikes = level_of_strikes.max(Hard);
        } else if max_level >= Expert && (marks.strike(subsets(marks)) || marks.strike(fish(marks)))
        {
            level_of_strikes = Expert;
        } else {
            return None;
        }
    }
}

// The functions below that take a `Unit` are always inlined, so that it becomes a constant.

/// Returns the cells that are some digit's only place in their unit of this `kind`.
#[inline(always)]
fn hidden_singles(marks: &MarksByDigit, kind: Unit) -> Cells {
    marks.places.iter().fold(Cells::NONE, |cells, places| cells | places.alone_in(kind))
}

/// Returns the cells that are the last empty one of their row, or of their column.
#[inline(always)]
fn last_cells(marks: &MarksByDigit, line: Unit) -> Cells {
    marks.empty.alone_in(line)
}

/// Returns the cells that have exactly one candidate.
pub(super) fn naked_singles(marks: &MarksByDigit) -> Cells {
    let mut once = Cells::NONE;
    let mut twice = Cells::NONE;
    for &places in &marks.places {
        twice = twice | once & places;
        once = once | places;
    }
    once - twice
}

/// Returns the candidates that pointing and claiming strike. If a digit's places in a box all lie
/// in one line, it is struck from the rest of that line. If its places in a line all lie in one
/// box, it is struck from the rest of that box.
fn locked_candidates(marks: &MarksByDigit) -> ByDigit {
    #[inline(always)]
    fn along(places: Cells, line: Unit) -> Cells {
        let crossings = places.crossings(line);
        let pointing = crossings.alone_in(Box);
        let claiming = crossings.alone_in(line);
        let locked = (pointing | claiming).whole_crossings(line);
        (pointing.whole(line) | claiming.whole(Box)) - locked
    }
    marks.places.map(|places| along(places, Row) | along(places, Column))
}
