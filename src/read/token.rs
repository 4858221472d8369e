//! Bytes to tokens. Only ASCII and a few UTF-8 sequences have a meaning; the rest are letters.

use super::word::{self, Word};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Separator {
    Tab,
    Bar,
    /// Or a semicolon.
    Comma,
}

#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    Word(Word<'a>),
    Separator(Separator),
    /// Ends a label, or else is a bar.
    Colon,
    /// Ends a label, or else is part of a rule.
    Equals,
    /// Part of a rule, and never a cell.
    Stroke,
    Quote,
    Open,
    Close,
    /// `#`, `%`, `//` or `/*`: starts a comment, where one may stand.
    Comment,
    Punctuation,
    LineEnd,
    TextEnd,
}

#[derive(Clone, Copy)]
pub(super) struct Tokens<'a> {
    text: &'a [u8],
    /// Where the last token started.
    pub(super) start: usize,
    /// Where it ended.
    pub(super) end: usize,
    follows_word: bool,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a [u8], at: usize) -> Self {
        Self {
            text,
            start: at,
            end: at,
            follows_word: false,
        }
    }

    pub(super) fn rest(&self) -> &'a [u8] {
        self.text.get(self.end..).unwrap_or_default()
    }

    /// The last token and all after it.
    pub(super) fn current(&self) -> &'a [u8] {
        self.text.get(self.start..).unwrap_or_default()
    }

    #[inline(never)]
    pub(super) fn next(&mut self) -> Token<'a> {
        loop {
            self.start = self.end;
            let rest = self.rest();
            // In `53**7****/*98...` it is a bar and an empty cell.
            let is_bar = core::mem::take(&mut self.follows_word) && rest.starts_with(b"/*");
            let Some((token, size)) = symbol(if is_bar { b"/" } else { rest }) else {
                self.follows_word = true;
                let word = Word::at(rest);
                self.end += word.bytes.len();
                return Token::Word(word);
            };
            self.end += size;
            if let Some(token) = token {
                return token;
            }
        }
    }

    /// After [`Token::Comment`], moves to the end of the line, or past a `*/` on it.
    #[inline(never)]
    pub(super) fn skip_comment(&mut self) {
        let is_block = self.current().starts_with(b"/*");
        loop {
            match self.rest() {
                [] | [b'\r' | b'\n', ..] => return,
                [b'*', b'/', ..] if is_block => return self.end += 2,
                _ => self.end += 1,
            }
        }
    }

    /// Moves past the end of the line, whatever it holds.
    pub(super) fn skip_line(&mut self) {
        while !matches!(self.next(), Token::LineEnd | Token::TextEnd) {}
    }

    /// Whether the last token has a cell hard against each side, as a slip of the finger has.
    pub(super) fn is_amid_cells(&self, line_start: usize) -> bool {
        let is_cell = |at: usize| self.text.get(at).is_some_and(|&byte| word::is_cell(byte));
        self.start > line_start && is_cell(self.start - 1) && is_cell(self.end)
    }
}

/// What starts `text` and its size, unless that is a word. White space is no token.
#[inline(never)]
pub(super) fn symbol(text: &[u8]) -> Option<(Option<Token<'static>>, usize)> {
    const BAR: Token = Token::Separator(Separator::Bar);
    let (token, size) = match *text {
        [] => (Token::TextEnd, 0),
        [b'\r', b'\n', ..] => (Token::LineEnd, 2),
        [b'\r' | b'\n', ..] => (Token::LineEnd, 1),
        // Form feed and Ctrl-Z end old files. Then the no-break space and the byte-order mark.
        [b' ' | 0x0C | 0x1A, ..] => return Some((None, 1)),
        [0xC2, 0xA0, ..] => return Some((None, 2)),
        [0xEF, 0xBB, 0xBF, ..] => return Some((None, 3)),

        // The slashes of a web address start no comment: a board may follow.
        [b':', b'/', b'/', ..] => (Token::Punctuation, 3),
        [b'/', b'/' | b'*', ..] => (Token::Comment, 2),
        [b'#' | b'%', ..] => (Token::Comment, 1),
        [b',' | b';', ..] => (Token::Separator(Separator::Comma), 1),
        [b'\t', ..] => (Token::Separator(Separator::Tab), 1),
        [b'|' | b'!' | b'/', ..] => (BAR, 1),
        [b':', ..] => (Token::Colon, 1),
        [b'=', ..] => (Token::Equals, 1),
        [b'+' | b'~', ..] => (Token::Stroke, 1),
        [b'"' | b'\'' | b'`', ..] => (Token::Quote, 1),
        [b'[' | b'{' | b'(', ..] => (Token::Open, 1),
        [b']' | b'}' | b')', ..] => (Token::Close, 1),

        // │ ┃ ┆ ┇ ┊ ┋, then ╎ ╏ ║, then the rest of the box-drawing block and the long dashes.
        [0xE2, 0x94, 0x82 | 0x83 | 0x86 | 0x87 | 0x8A | 0x8B, ..]
        | [0xE2, 0x95, 0x8E | 0x8F | 0x91, ..] => (BAR, 3),
        [0xE2, 0x94 | 0x95, 0x80..=0xBF, ..] | [0xE2, 0x80, 0x93..=0x95, ..] => (Token::Stroke, 3),

        [byte, ..] if word::is_cell(byte) || word::is_letter(byte) => return None,
        _ => (Token::Punctuation, 1),
    };
    Some((Some(token), size))
}
