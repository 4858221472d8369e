//! Finds a grid whose symbol for an empty cell is unknown, with rows like `Row 1: 53++7++++`.
//!
//! Each such row consists of the same surrounding text, some digits, and one symbol for each digit
//! that it lacks. So if the bytes that are not digits are added up, every extra digit lowers the
//! sum by the same amount. Logs, tables and lists can have that property too. But in a log or a
//! table the numbers keep their places, and a list grows longer with each number.

use crate::read::Position;
use crate::read::classify::Fingerprint;
use crate::read::error::{Cause, ReadError};
use crate::read::limits::{MIN_DISPLACEMENTS, MIN_PATTERNS};

/// Up to nine successive lines with digits, whose sums differ as those of a grid's rows would.
#[derive(Default)]
pub(super) struct SimilarLines {
    start: Position,
    last: Fingerprint,
    last_position: Position,
    lines: u8,
    /// How the sum changes with the number of digits. It is zero until two lines differ.
    rate: Change,
    /// A set with one bit for the hash of each arrangement of numbers that was seen.
    patterns: u64,
    /// How often a line had more digits than its neighbour, and no more other bytes.
    displacements: u8,
}

/// The difference between two lines.
#[derive(Clone, Copy, Default)]
struct Change {
    digits: i32,
    sum: i32,
}

impl SimilarLines {
    pub(super) fn is_empty(&self) -> bool {
        self.lines == 0
    }

    pub(super) fn add(&mut self, line: &Fingerprint, position: Position) {
        if line.numbers == 0 {
            return;
        }
        let last = self.last;
        let difference = |new: u16, old: u16| i32::from(new.wrapping_sub(old) as i16);
        let change = Change {
            digits: difference(line.digits, last.digits),
            sum: difference(line.sum, last.sum),
        };
        let pattern_bit = |line: &Fingerprint| 1 << (line.pattern % 61);

        if self.is_empty() || change.digits == 0 && change.sum != 0 {
            // This line cannot share a grid with the last one.
            *self = Self { start: position, ..Self::default() };
        } else {
            let has_same_rate = change.digits * self.rate.sum == change.sum * self.rate.digits;
            if self.lines == 9 || !has_same_rate {
                // A new grid may have started with the last line.
                let patterns = pattern_bit(&last);
                *self = Self { start: self.last_position, lines: 1, patterns, ..Self::default() };
            }
            if change.digits != 0 {
                let displaces = change.digits * difference(line.others, last.others) <= 0;
                self.displacements += u8::from(displaces && line.numbers != last.numbers);
                self.rate = change;
            }
        }
        self.patterns |= pattern_bit(line);
        self.last = *line;
        self.last_position = position;
        self.lines += 1;
    }

    /// Returns an error if the lines so far look like a grid.
    pub(super) fn error(&self) -> Option<ReadError> {
        let is_grid =
            self.patterns.count_ones() >= MIN_PATTERNS && self.displacements >= MIN_DISPLACEMENTS;
        is_grid.then_some(ReadError { cause: Cause::UnknownMarks, position: self.start })
    }
}
