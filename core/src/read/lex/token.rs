//! What the lexer hands on: tokens, and the gaps between them.

use super::word::Word;

#[derive(Clone, Copy)]
pub(crate) enum Token {
    Word(Word),
    /// An opening bracket of any kind.
    Open,
    Close,
    /// A sign that never stands within a row, such as `=` or the colon after a label.
    Break,
    /// The start of a comment that follows a board or a list. The lexer has not skipped it yet,
    /// because the scanner may end the segment before it.
    Comment,
    LineEnd,
    TextEnd,
    Nul,
}

/// Something that may stand between two tokens.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Filler {
    #[default]
    Space,
    Tab,
    Comma,
    Bar,
    /// A bar directly after another, as in `||`.
    SecondBar,
    Ruling,
    Quote,
    Comment,
}

/// Counts each kind of [`Filler`] between two tokens. Each count has one byte, and stops at 127.
#[derive(Clone, Copy, Default)]
pub(crate) struct Gap(u64);

impl Gap {
    pub(super) fn add(&mut self, filler: Filler) {
        self.0 += 1 << (8 * filler as u32);
        // A count that has reached 128 goes back to 127.
        self.0 -= (self.0 & 0x8080_8080_8080_8080) >> 7;
    }

    pub(crate) fn count(self, filler: Filler) -> usize {
        usize::from((self.0 >> (8 * filler as u32)) as u8)
    }

    pub(crate) fn has(self, filler: Filler) -> bool {
        self.count(filler) != 0
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn without(self, filler: Filler) -> Self {
        Self(self.0 & !(0xFF << (8 * filler as u32)))
    }

    /// Whether the gap separates two fields, rather than two words of a sentence.
    pub(crate) fn separates_fields(self) -> bool {
        [Filler::Comma, Filler::Tab, Filler::Bar, Filler::Quote].into_iter().any(|it| self.has(it))
    }

    /// Whether the gap has two separators: `,,` or `| |`, or two tabs that do not pad a comma.
    pub(crate) fn has_empty_field(self) -> bool {
        let bars = self.count(Filler::Bar) + self.count(Filler::SecondBar);
        self.count(Filler::Comma) > 1
            || bars > 1
            || self.count(Filler::Tab) > 1 && !self.has(Filler::Comma)
    }

    /// Returns a gap with the fillers of both. Its counts are not exact, but each is at least the
    /// higher of the two.
    pub(crate) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
