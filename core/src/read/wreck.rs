//! Rows that are no board. The law: if they are mostly cells, they are an error.

use super::Position;
use super::assemble::Extent;
use super::classify::{Role, Row};
use super::error::{Cause, ReadError};
use super::limits::{OTHER_SIZES, RUN_LINES, RUN_WORTH, TWO_ROWS};
use super::run::{self, Run};

/// Takes any number of rows in the same memory.
#[derive(Default)]
pub(super) struct Wreck {
    extent: Extent,
    in_array: bool,
    start: Position,
    blame: Option<ReadError>,
    last: Row,
    rows: usize,
    cells: usize,
    /// The rows that are as wide as the first.
    width: usize,
    rows_as_wide: usize,
    damaged_rows: usize,
    shows_empty_cells: bool,
    has_holes: bool,
    has_plain_row: bool,
    has_content: bool,
}

impl Wreck {
    pub(super) fn new(extent: Extent, run: &Run, blame: Option<ReadError>) -> Self {
        Self { extent, in_array: run.in_array, start: run.position(0), blame, ..Self::default() }
    }

    pub(super) fn add(&mut self, row: &Row, position: Position) {
        if row.role == Role::Dashes {
            return;
        }
        if row.is_damaged() && self.blame.is_none() {
            self.blame = Some(ReadError { cause: row.damage(), position });
        }
        let width = if row.is_damaged() { row.size.into() } else { row.slots.get().len() };
        self.width = if self.rows == 0 { width } else { self.width };
        self.rows_as_wide += usize::from(width == self.width);
        self.rows += 1;
        self.cells = self.cells.saturating_add(row.size.into());
        self.damaged_rows += usize::from(row.is_damaged());
        self.shows_empty_cells |= row.shows_empty_cells;
        self.has_holes |= row.has_holes;
        self.has_plain_row |= row.is_plain && row.has_content;
        self.has_content |= row.has_content;
        self.last = *row;
    }

    /// Whether it may go on past the rows that it was given.
    pub(super) fn is_open(&self) -> bool {
        !matches!(self.extent, Extent::Rows(_))
            || self.damaged_rows == self.rows && self.width != 9 && self.rows < self.width
    }

    pub(super) fn takes(&self, row: &Row) -> bool {
        // The bands of a grid of another size belong together.
        let is_more_of_it =
            self.damaged_rows == self.rows && row.is_damaged() && row.size == self.last.size;
        let is_near = row.above.blanks == 0 || self.in_array;
        run::follows(&self.last, row, self.in_array)
            && (is_more_of_it || is_near && (row.is_damaged() || self.extent != Extent::Scraps))
    }

    /// The error that it is, unless it may be something else than a board.
    pub(super) fn error(&self) -> Option<ReadError> {
        let is_loud = self.has_plain_row
            || self.has_content && self.rows >= RUN_LINES && self.cells >= RUN_WORTH;
        let at_start = |cause| ReadError { cause, position: self.start };
        let is_usual = |rows: usize| self.rows >= RUN_LINES && 2 * rows > self.rows;
        let is_regular = is_usual(self.rows_as_wide);
        let is_square = is_regular && self.rows == self.width;
        let is_ragged =
            self.has_holes && self.rows_as_wide < self.rows && self.cells < 8 * self.rows;
        is_loud.then(|| match self.blame {
            // `1 2 3 4`, four times
            _ if is_square && OTHER_SIZES.contains(&self.rows) => {
                at_start(Cause::OtherSize(self.rows))
            }
            // `53..7....   534678912`
            _ if is_regular && TWO_ROWS.contains(&self.width) => at_start(Cause::SideBySide),
            // `53::7::::`
            Some(ReadError { cause: Cause::UnknownMarks, .. }) => at_start(Cause::UnknownMarks),
            Some(blame @ ReadError { cause: Cause::NotACell(_), .. }) => blame,
            // `5 3     7`, above `6     1 9 5`
            _ if is_usual(self.damaged_rows) && is_ragged && !self.shows_empty_cells => {
                at_start(Cause::UnknownMarks)
            }
            Some(blame) => blame,
            None if self.rows < 9 => at_start(Cause::MissingRows(self.rows)),
            None => at_start(Cause::ExtraRows),
        })
    }
}
