//! A queue of the lines ahead of the reader. Each line is scanned and classified when it is first
//! asked for, and kept until it is used.

use super::line::{Above, Line};
use super::{Fingerprint, classify};
use crate::read::limits::MAX_LINES_AHEAD;
use crate::read::scan::{Content, Scanner, Segment};
use crate::read::source::Source;
use crate::read::{Position, RawBoard};

#[derive(Clone, Copy, Default)]
pub(crate) struct Entry {
    pub(crate) line: Line,
    pub(crate) position: Position,
    /// Is all zeros for a sound row or a board, which need no review.
    pub(crate) fingerprint: Fingerprint,
    /// The offset at which the next line starts.
    pub(crate) end: usize,
}

#[derive(Default)]
pub(crate) struct Window {
    /// A ring buffer of `len` entries, starting at `first`.
    entries: [Entry; MAX_LINES_AHEAD],
    first: usize,
    len: usize,
    /// Empty lines, rules and comments get no entry. They are noted here for the row below them.
    above: Above,
    scanner: Scanner,
}

impl Window {
    /// Whether the window holds nothing that could affect how the next line is read.
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.len == 0 && !self.above.opens_array
    }

    /// Returns an entry that [`get`](Self::get) has already fetched.
    pub(crate) fn at(&self, index: usize) -> &Entry {
        &self.entries[self.slot(index)]
    }

    /// Returns the entry at `index`, or `None` if the text ends or the window is full. The entries
    /// before it must have been asked for already.
    pub(crate) fn get(&mut self, index: usize, source: &mut Source) -> Option<&Entry> {
        let is_there = index < self.len || self.len < MAX_LINES_AHEAD && self.fetch(source);
        is_there.then(|| self.at(index))
    }

    /// Returns the entry that was fetched last, unless it has been removed.
    pub(crate) fn last(&self) -> Option<&Entry> {
        self.len.checked_sub(1).map(|index| self.at(index))
    }

    /// Returns the cells of the [`Line::Board`] in the window. No stage looks past a board, so it
    /// is always the line that was scanned last.
    pub(crate) fn board(&self) -> RawBoard {
        self.scanner.board
    }

    /// Drops the first `count` entries.
    pub(crate) fn remove(&mut self, count: usize) {
        self.first = self.slot(count);
        self.len -= count;
    }

    fn slot(&self, index: usize) -> usize {
        (self.first + index) % MAX_LINES_AHEAD
    }

    /// Adds an entry. Returns false if the text ends first.
    fn fetch(&mut self, source: &mut Source) -> bool {
        loop {
            // Empty lines skip the scanner, because C's readers may each pass over the same ones.
            if let Some(len) = source.rest.line_end() {
                source.advance(len, 1, len);
                self.above.empty_lines = self.above.empty_lines.saturating_add(1);
                continue;
            }
            if !self.scanner.scan(source) {
                source.has_ended = true;
                return false;
            }
            let segment @ Segment { content, span, comment, .. } = &self.scanner.segment;
            let entry = &mut self.entries[self.slot(self.len)];
            let (line, offset) = classify(segment, source.rest);
            entry.line = line;
            entry.position = source.position(offset);
            let is_understood = matches!(content, Content::Row | Content::Board);
            let to_review = source.rest.first(if is_understood { 0 } else { span.end });
            source.advance(span.end, span.lines, span.last_line_end);
            if let Some(comment) = comment {
                source.advance(comment.end, comment.lines, comment.last_line_end);
            }

            match &mut entry.line {
                Line::Empty => self.above.empty_lines = self.above.empty_lines.saturating_add(1),
                Line::Rule => self.above.has_rule = true,
                Line::Comment => self.above.has_comment = true,
                line => {
                    let opens_array =
                        matches!(line, Line::Title(title) if title.nesting.opens_list);
                    if let Line::Row(row) | Line::Title(row) = line {
                        row.above = self.above;
                    }
                    self.above = Above { opens_array, ..Above::default() };
                    entry.fingerprint = Fingerprint::of(to_review);
                    entry.end = source.position(0).offset;
                    self.len += 1;
                    return true;
                }
            }
        }
    }
}
