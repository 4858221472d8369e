//! Collects rows that are not a board. If they are mostly cells, they give one error together.

use super::run::{self, Run};
use crate::read::Position;
use crate::read::classify::{Role, Row};
use crate::read::error::{Cause, ReadError};
use crate::read::limits::{
    MIN_PENCILLED_CELLS, MIN_RUN_CELLS, MIN_RUN_LINES, OTHER_SIZES, TWO_ROWS,
};

/// How far a damaged grid reaches.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Extent {
    Rows(usize),
    /// Nothing else shows where the next grid starts.
    #[default]
    UntilEmptyLine,
    /// The lines so far are too short to be rows, so a sound row would start a new grid.
    UntilSoundRow,
}

/// A summary of the rows of a damaged grid. It takes the same memory for any number of them.
#[derive(Default)]
pub(crate) struct DamagedGrid {
    extent: Extent,
    in_array: bool,
    start: Position,
    /// The first fault in a single row.
    fault: Option<ReadError>,
    last: Row,
    rows: usize,
    damaged_rows: usize,
    cells: usize,
    pencilled_cells: usize,
    /// The width of the first row.
    width: usize,
    /// The number of rows that have that width.
    rows_as_wide: usize,
    any_row: AnyRow,
}

/// What holds for at least one row of a damaged grid.
#[derive(Default)]
struct AnyRow {
    shows_empty_cells: bool,
    has_wide_gaps: bool,
    has_content: bool,
    /// The row is an error even on its own.
    is_clear: bool,
}

impl DamagedGrid {
    pub(super) fn new(extent: Extent, run: &Run, fault: Option<ReadError>) -> Self {
        Self { extent, in_array: run.in_array, start: run.position(0), fault, ..Self::default() }
    }

    pub(crate) fn add(&mut self, row: &Row, position: Position) {
        if row.role == Role::Dashes {
            return;
        }
        if row.is_damaged() && self.fault.is_none() {
            self.fault = Some(ReadError { cause: row.damage(), position });
        }
        let width = if row.is_damaged() { row.size.into() } else { row.fields.get().len() };
        if self.rows == 0 {
            self.width = width;
        }
        self.rows_as_wide += usize::from(width == self.width);
        self.rows += 1;
        self.cells = self.cells.saturating_add(row.size.into());
        self.pencilled_cells = self.pencilled_cells.saturating_add(row.pencilled_cells.into());
        self.damaged_rows += usize::from(row.is_damaged());
        self.any_row.shows_empty_cells |= row.empty_cells.are_visible;
        self.any_row.has_wide_gaps |= row.empty_cells.may_be_gaps;
        self.any_row.has_content |= row.evidence.has_content;
        self.any_row.is_clear |= row.evidence.is_clear && row.evidence.has_content;
        self.last = *row;
    }

    /// Whether more rows may belong to this grid. Even with a fixed extent, it may be the start of
    /// a larger grid such as a 16x16.
    pub(crate) fn may_continue(&self) -> bool {
        !matches!(self.extent, Extent::Rows(_))
            || self.damaged_rows == self.rows && self.width != 9 && self.rows < self.width
    }

    /// Whether `row`, which comes next, belongs to this grid.
    pub(crate) fn continues_with(&self, row: &Row) -> bool {
        // The bands of a grid of another size belong together, even across empty lines.
        let is_same_size =
            self.damaged_rows == self.rows && row.is_damaged() && row.size == self.last.size;
        let is_adjacent = row.above.empty_lines == 0 || self.in_array;
        let is_in_extent = row.is_damaged() || self.extent != Extent::UntilSoundRow;
        run::follows(&self.last, row, self.in_array)
            && (is_same_size || is_adjacent && is_in_extent)
    }

    /// Returns the grid's error, or `None` if its rows may not have been meant as a board at all.
    pub(crate) fn error(&self) -> Option<ReadError> {
        let is_large = self.rows >= MIN_RUN_LINES && self.cells >= MIN_RUN_CELLS;
        let is_meant_as_board = self.any_row.is_clear || self.any_row.has_content && is_large;
        let at_start = |cause| ReadError { cause, position: self.start };
        let are_most = |rows: usize| self.rows >= MIN_RUN_LINES && 2 * rows > self.rows;
        let is_regular = are_most(self.rows_as_wide);
        let is_square = is_regular && self.rows == self.width;
        let is_ragged = self.any_row.has_wide_gaps
            && self.rows_as_wide < self.rows
            && self.cells < 8 * self.rows;
        is_meant_as_board.then(|| match self.fault {
            _ if self.pencilled_cells >= MIN_PENCILLED_CELLS => at_start(Cause::PencilMarks),
            // `1 2 3 4`, four times
            _ if is_square && OTHER_SIZES.contains(&self.rows) => {
                at_start(Cause::OtherSize(self.rows))
            }
            // `53..7....   534678912`
            _ if is_regular && TWO_ROWS.contains(&self.width) => at_start(Cause::SideBySide),
            // `53::7::::`
            Some(ReadError { cause: Cause::UnknownMarks, .. }) => at_start(Cause::UnknownMarks),
            Some(fault @ ReadError { cause: Cause::NotACell(_), .. }) => fault,
            // `5 3     7`, above `6     1 9 5`
            _ if are_most(self.damaged_rows) && is_ragged && !self.any_row.shows_empty_cells => {
                at_start(Cause::UnknownMarks)
            }
            Some(fault) => fault,
            None if self.rows < 9 => at_start(Cause::MissingRows(self.rows)),
            None => at_start(Cause::ExtraRows),
        })
    }
}
