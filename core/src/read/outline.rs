//! The law, for a grid whose empty cells are spelled in a way that the lexer cannot know.
//!
//! Its rows may pass for titles. But a row is its frame, some digits, and one blank for each digit
//! that it lacks. So if the bytes besides digits are added up, each further digit lowers the sum by
//! the same amount. Logs, tables and lists can do so too, but in a log or a table the numbers keep
//! their places, and a list grows longer with each.

use super::Position;
use super::error::{Cause, ReadError};
use super::limits::{DISPLACEMENTS, PATTERNS};
use super::source::Bytes;

/// What is known of a line without a grammar. Its counts wrap.
#[derive(Clone, Copy, Default)]
pub(super) struct Outline {
    numbers: u16,
    digits: u16,
    others: u16,
    /// The sum of the other bytes, but for spaces, which may have been trimmed.
    weight: u16,
    /// A hash of where the numbers stand among the other bytes.
    pattern: u16,
}

impl Outline {
    pub(super) fn of(line: Bytes) -> Self {
        let (mut outline, mut in_number) = (Self::default(), false);
        let add = |count: &mut u16, more| *count = count.wrapping_add(more);
        for (at, byte) in line.iter().enumerate() {
            if byte.is_ascii_digit() {
                add(&mut outline.digits, 1);
                if !in_number {
                    add(&mut outline.numbers, 1);
                    outline.pattern = outline.pattern.wrapping_mul(31) ^ !outline.others;
                }
            } else {
                let is_label = matches!(byte, b'A'..=b'I')
                    && matches!(line.get(at + 1), Some(..b'0' | b':' | b'|'));
                let weight = if is_label { b'A' } else { byte }.saturating_sub(b' ');
                add(&mut outline.others, 1);
                add(&mut outline.weight, weight.into());
            }
            in_number = byte.is_ascii_digit();
        }
        outline
    }
}

/// Up to nine lines with digits that look alike, and gave neither a board nor an error.
#[derive(Default)]
pub(super) struct Lookalikes {
    start: Position,
    last: (Outline, Position),
    lines: u8,
    /// So many more digits came with so much more weight.
    blank: (i32, i32),
    /// A set of hashes.
    patterns: u64,
    /// How often a line had more digits than its neighbour, and no more of anything else.
    displacements: u8,
}

impl Lookalikes {
    pub(super) fn is_empty(&self) -> bool {
        self.lines == 0
    }

    pub(super) fn add(&mut self, line: &Outline, position: Position) {
        if line.numbers == 0 {
            return;
        }
        let (last, last_position) = self.last;
        let more = |now: u16, before: u16| i32::from(now.wrapping_sub(before) as i16);
        let (digits, weight) = (more(line.digits, last.digits), more(line.weight, last.weight));
        let pattern = |outline: &Outline| 1 << (outline.pattern % 61);

        if self.is_empty() || digits == 0 && weight != 0 {
            *self = Self { start: position, ..Self::default() };
        } else {
            if self.lines == 9 || digits * self.blank.1 != weight * self.blank.0 {
                let patterns = pattern(&last);
                *self = Self { start: last_position, lines: 1, patterns, ..Self::default() };
            }
            if digits != 0 {
                let takes_room = digits * more(line.others, last.others) <= 0;
                self.displacements += u8::from(takes_room && line.numbers != last.numbers);
                self.blank = (digits, weight);
            }
        }
        self.patterns |= pattern(line);
        (self.last, self.lines) = ((*line, position), self.lines + 1);
    }

    pub(super) fn error(&self) -> Option<ReadError> {
        let is_grid = self.patterns.count_ones() >= PATTERNS && self.displacements >= DISPLACEMENTS;
        is_grid.then_some(ReadError { cause: Cause::UnknownMarks, position: self.start })
    }
}
