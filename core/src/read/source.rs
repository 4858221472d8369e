//! The text that is left to read, and its position in the stream.

use super::Position;

/// A slice of the text. The reader gets every byte through this type, so that a test can count how
/// often it looks at them.
#[derive(Clone, Copy, Default)]
pub(super) struct Bytes<'a>(&'a [u8]);

impl<'a> Bytes<'a> {
    #[inline]
    pub(super) fn chunk<const N: usize>(self, at: usize) -> Option<&'a [u8; N]> {
        #[cfg(test)]
        super::tests::count_work(N);
        self.0.get(at..)?.first_chunk()
    }

    #[inline]
    pub(super) fn get(self, at: usize) -> Option<u8> {
        self.chunk(at).map(|&[byte]| byte)
    }

    /// Returns the `N` bytes from `at` on. Any that lie past the end of the text are `\n`.
    #[inline]
    pub(super) fn peek<const N: usize>(self, at: usize) -> [u8; N] {
        core::array::from_fn(|ahead| self.get(at + ahead).unwrap_or(b'\n'))
    }

    #[inline]
    pub(super) fn iter(self) -> impl Iterator<Item = u8> + Clone {
        (0..).map_while(move |at| self.get(at))
    }

    /// If the text starts with a line end, returns the length of that.
    #[inline]
    pub(super) fn line_end(self) -> Option<usize> {
        match self.get(0)? {
            b'\r' if self.get(1) == Some(b'\n') => Some(2),
            b'\r' | b'\n' => Some(1),
            _ => None,
        }
    }

    /// Counts the bytes at the start that pass `test`.
    #[inline]
    pub(super) fn span(self, test: impl Fn(u8) -> bool) -> usize {
        self.iter().take_while(|&byte| test(byte)).count()
    }

    #[inline]
    pub(super) fn after(self, len: usize) -> Self {
        Self(self.0.get(len..).unwrap_or_default())
    }

    pub(super) fn first(self, len: usize) -> Self {
        Self(self.0.get(..len).unwrap_or(self.0))
    }

    #[inline]
    pub(super) fn len(self) -> usize {
        self.0.len()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub(super) offset: usize,
    pub(super) line: usize,
    line_start: usize,
}

impl Cursor {
    pub(super) const START: Self = Self { offset: 0, line: 1, line_start: 0 };
}

/// The whole lines that are left to read.
pub(super) struct Source<'a> {
    pub(super) rest: Bytes<'a>,
    pub(super) cursor: Cursor,
    /// Whether this is the end of the stream, so that no more text will come.
    pub(super) is_last: bool,
    /// Whether a stage has asked for a line beyond the end of the text.
    pub(super) has_ended: bool,
    /// The offset of a line whose list was still open where the text ended.
    pub(super) open_list: Option<usize>,
}

impl<'a> Source<'a> {
    #[inline]
    pub(super) fn new(rest: &'a [u8], cursor: Cursor, is_last: bool) -> Self {
        Self { rest: Bytes(rest), cursor, is_last, has_ended: false, open_list: None }
    }

    /// Whether a stage has asked for a line that a later chunk may still bring.
    pub(super) fn needs_more_text(&self) -> bool {
        self.has_ended && !self.is_last
    }

    /// Returns the position `ahead` bytes further on the current line. Offsets wrap around, because
    /// a stream may be endless.
    #[inline]
    pub(super) fn position(&self, ahead: usize) -> Position {
        let offset = self.cursor.offset.wrapping_add(ahead);
        let column = offset.wrapping_sub(self.cursor.line_start) + 1;
        Position { offset, line: self.cursor.line, column }
    }

    /// Consumes `len` bytes. They contain `lines` line ends, and the last of those ends
    /// `last_line_end` bytes from their start.
    #[inline]
    pub(super) fn advance(&mut self, len: usize, lines: usize, last_line_end: usize) {
        if lines > 0 {
            self.cursor.line = self.cursor.line.wrapping_add(lines);
            self.cursor.line_start = self.cursor.offset.wrapping_add(last_line_end);
        }
        self.cursor.offset = self.cursor.offset.wrapping_add(len);
        self.rest = self.rest.after(len);
    }
}
