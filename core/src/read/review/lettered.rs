//! Finds a grid with letters for digits.

use crate::read::Position;
use crate::read::classify::Letters;
use crate::read::error::{Cause, ReadError};
use crate::read::limits::MIN_MARKS_BEFORE_LETTERS;

/// Successive lines of nine letters and marks.
#[derive(Default)]
pub(super) struct LetteredRows {
    /// The error that names the first letter.
    first: Option<ReadError>,
    rows: u8,
    marks_before_letters: u8,
}

impl LetteredRows {
    pub(super) fn is_empty(&self) -> bool {
        self.rows == 0
    }

    pub(super) fn add(&mut self, line: Option<Letters>, mut position: Position) {
        if self.error().is_some() {
            return;
        }
        if line.is_none() || self.rows == 9 {
            *self = Self::default();
        }
        let Some(line) = line else { return };
        position.offset = position.offset.wrapping_add(line.offset.into());
        position.column += usize::from(line.offset);
        let cause = Cause::NotACell(line.first.into());
        self.first = self.first.or(Some(ReadError { cause, position }));
        self.rows += 1;
        self.marks_before_letters += line.marks_before;
    }

    pub(super) fn error(&self) -> Option<ReadError> {
        let is_grid = self.rows == 9 && self.marks_before_letters >= MIN_MARKS_BEFORE_LETTERS;
        self.first.filter(|_| is_grid)
    }
}
