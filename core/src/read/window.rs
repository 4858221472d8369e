//! The lines ahead of the reader, classified once and kept until they are used.

use super::classify::{Above, Line, classify};
use super::limits::MOST_LINES;
use super::outline::{Lookalikes, Outline};
use super::scan::{Find, NoList, Scan};
use super::{Position, Source};

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub(super) line: Line,
    pub(super) position: Position,
    pub(super) outline: Outline,
    /// The offset of what follows it.
    pub(super) end: usize,
}

#[derive(Default)]
pub(super) struct Window {
    entries: [Entry; MOST_LINES],
    first: usize,
    len: usize,
    /// Empty lines, rules and comments take no entry: they are noted for the row below them.
    above: Above,
    /// Of the last line. Nothing looks past a board, so it still has the cells of one.
    pub(super) scan: Scan,
    /// Of the entries that were removed since the last result.
    pub(super) lookalikes: Lookalikes,
}

impl Window {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.len == 0 && !self.above.opens_array && self.lookalikes.is_empty()
    }

    /// An entry that [`get`](Self::get) has given.
    pub(super) fn at(&self, index: usize) -> &Entry {
        &self.entries[self.slot(index)]
    }

    fn slot(&self, index: usize) -> usize {
        (self.first + index) % MOST_LINES
    }

    /// Entries are asked for in order.
    pub(super) fn get(&mut self, index: usize, source: &mut Source) -> Option<&Entry> {
        (index < self.len || self.len < MOST_LINES && self.fetch(source)).then(|| self.at(index))
    }

    /// Drops the first `count` entries, and returns where the last of them ends.
    pub(super) fn remove(&mut self, count: usize) -> usize {
        for index in 0..count {
            let Entry { outline, position, .. } = *self.at(index);
            self.lookalikes.add(&outline, position);
        }
        let end = self.at(count.saturating_sub(1)).end;
        (self.first, self.len) = (self.slot(count), self.len - count);
        end
    }

    /// Adds an entry, unless the text ends first.
    fn fetch(&mut self, source: &mut Source) -> bool {
        loop {
            // Spare an empty line a scan: a new reader may pass over it many times.
            if let Some(len) = source.rest.line_end() {
                source.advance(len, 1, len);
                self.above.blanks = self.above.blanks.saturating_add(1);
                continue;
            }
            let entry = &mut self.entries[self.slot(self.len)];
            if !scan_line(&mut self.scan, source) {
                source.has_ended = true;
                return false;
            }
            let (piece, at);
            (piece, (entry.line, at)) = (&self.scan.piece, classify(&self.scan, source.rest));
            entry.position = source.position(at);
            let is_understood = piece.find == Find::Row || piece.find == Find::Board;
            let unknown = source.rest.first(if is_understood { 0 } else { piece.end });
            source.advance(piece.end, piece.lines, piece.last_line);

            match &mut entry.line {
                Line::Blank => self.above.blanks = self.above.blanks.saturating_add(1),
                Line::Rule => self.above.has_rule = true,
                Line::Comment => self.above.has_comment = true,
                line => {
                    let opens_array = matches!(line, Line::Title(title) if title.opens_list);
                    if let Line::Row(row) | Line::Title(row) = line {
                        row.above = self.above;
                    }
                    self.above = Above { opens_array, ..Above::default() };
                    entry.outline = Outline::of(unknown);
                    entry.end = source.position(0).offset;
                    self.len += 1;
                    return true;
                }
            }
        }
    }
}

/// Scans the next line, with those below it if they close its list. Fails for lack of text.
fn scan_line(scan: &mut Scan, source: &mut Source) -> bool {
    let text = source.rest;
    if text.len() == 0 {
        return false;
    }
    if let Err(no_list) = scan.line(text, true) {
        if no_list == NoList::TextEnded {
            if !source.is_last {
                return false;
            }
            source.open_list = Some(source.position(0).offset);
        }
        _ = scan.line(text, false);
    }
    // What a line of 81 dashes is depends on the next.
    source.is_last || !scan.census.has_81_dashes || scan.piece.end < text.len()
}
