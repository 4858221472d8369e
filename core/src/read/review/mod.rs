//! Stage 5: the [`Fingerprint`]s of lines that gave no result go in, and an error may come out.
//!
//! This stage reports grids whose rows would each pass for a title, and so be skipped.
//!
//! - `similar` finds a grid with an unknown symbol for empty cells, such as `Row 1: 53++7++++`.
//! - `lettered` finds a grid with letters for digits, such as `EC..G....`.

mod lettered;
mod similar;

use super::Position;
use super::classify::Fingerprint;
use super::error::ReadError;
use lettered::LetteredRows;
use similar::SimilarLines;

#[derive(Default)]
pub(crate) struct Review {
    similar: SimilarLines,
    lettered: LetteredRows,
}

impl Review {
    /// Whether no line so far could be part of an error.
    pub(crate) fn is_empty(&self) -> bool {
        self.similar.is_empty() && self.lettered.is_empty()
    }

    pub(crate) fn add(&mut self, line: &Fingerprint, position: Position) {
        self.similar.add(line, position);
        self.lettered.add(line.letters, position);
    }

    /// Returns an error if the lines so far look like a grid.
    pub(crate) fn error(&self) -> Option<ReadError> {
        self.lettered.error().or_else(|| self.similar.error())
    }
}
