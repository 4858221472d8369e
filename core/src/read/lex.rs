//! Bytes to tokens. Separators, markup and comments go no further, but as counts.

use super::alphabet::{self, Class, class};
use super::comment::Sign;
use super::source::Bytes;
use super::word::{self, Cells, Makeup, Word};
use crate::text::CELLS;

#[derive(Clone, Copy)]
pub(super) enum Token {
    Word(Word),
    Open,
    Close,
    /// A sign that no row has within it, such as `=` or a label's colon.
    Break,
    /// A comment after a board or a list, which is not yet skipped: the piece may end before it.
    Comment,
    LineEnd,
    TextEnd,
    Nul,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Filler {
    #[default]
    Space,
    Tab,
    Comma,
    Bar,
    /// A bar directly after another.
    SecondBar,
    Ruling,
    Quote,
    Comment,
}

/// What stands between two tokens: a byte for each [`Filler`], which counts to 127.
#[derive(Clone, Copy, Default)]
pub(super) struct Gap(u64);

impl Gap {
    fn add(&mut self, filler: Filler) {
        self.0 += 1 << (8 * filler as u32);
        self.0 -= (self.0 & 0x8080_8080_8080_8080) >> 7;
    }

    pub(super) fn count(self, filler: Filler) -> usize {
        usize::from((self.0 >> (8 * filler as u32)) as u8)
    }

    pub(super) fn has(self, filler: Filler) -> bool {
        self.count(filler) != 0
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn without(self, filler: Filler) -> Self {
        Self(self.0 & !(0xFF << (8 * filler as u32)))
    }

    /// Whether it has two separators: `,,` or `| |`, or two tabs that are not padding.
    pub(super) fn has_empty_field(self) -> bool {
        let bars = self.count(Filler::Bar) + self.count(Filler::SecondBar);
        self.count(Filler::Comma) > 1
            || bars > 1
            || self.count(Filler::Tab) > 1 && !self.has(Filler::Comma)
    }

    /// Has what either has, with counts no lower than the higher of theirs.
    pub(super) fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// What a comment sign follows on its line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum After {
    Nothing,
    Prose,
    Other,
    /// A board or a list, however long ago.
    Find,
}

pub(super) struct Lexer<'a> {
    text: Bytes<'a>,
    /// Where the last token starts and ends, and what came before it.
    pub(super) start: usize,
    pub(super) end: usize,
    pub(super) gap: Gap,
    pub(super) after: After,
    /// The first characters of the last token or filler, and of the one before it.
    last: u8,
    pub(super) before: u8,
    /// Whether the gap has a tag, and how many more tags the text has opened than closed.
    pub(super) gap_has_tag: bool,
    pub(super) open_tags: isize,
    /// Up to here, `#` and `%` are known to stand among cells, and slashes up to the second.
    no_comment_until: [usize; 2],
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: Bytes<'a>) -> Self {
        Self {
            text,
            start: 0,
            end: 0,
            gap: Gap::default(),
            after: After::Nothing,
            last: b'\n',
            before: b'\n',
            gap_has_tag: false,
            open_tags: 0,
            no_comment_until: [0; 2],
        }
    }

    /// The next token. If it is cells, they are at the start of `cells`.
    pub(super) fn next(&mut self, cells: &mut [u8; word::CAPACITY]) -> Token {
        let token = self.token(cells);
        self.after = match token {
            Token::LineEnd => After::Nothing,
            _ if self.after == After::Find => After::Find,
            Token::Word(Word::Prose(_)) => After::Prose,
            _ => After::Other,
        };
        token
    }

    /// Tells it that a board or a list has ended, or may have.
    pub(super) fn follows_find(&mut self) {
        (self.after, self.no_comment_until) = (After::Find, [0; 2]);
    }

    fn token(&mut self, cells: &mut [u8; word::CAPACITY]) -> Token {
        (self.gap, self.gap_has_tag) = (Gap::default(), false);
        loop {
            self.start = self.end;
            let Some((byte, next)) = self.character(self.start) else {
                return Token::TextEnd;
            };
            (self.end, self.before, self.last) = (next, self.last, byte);
            let filler = match class(byte) {
                Class::Space => Filler::Space,
                Class::Digit | Class::Blank | Class::Stroke | Class::Letter => {
                    return self.word(byte, cells);
                }
                Class::Tab => Filler::Tab,
                Class::Comma => Filler::Comma,
                Class::Bar if self.before == byte => Filler::SecondBar,
                Class::Bar => Filler::Bar,
                Class::Ruling => Filler::Ruling,
                Class::Quote if self.takes_empty_string() => return empty_cell(cells),
                Class::Quote => Filler::Quote,
                Class::Open => return Token::Open,
                Class::Close => return Token::Close,
                Class::Nul => return Token::Nul,
                Class::LineEnd => {
                    self.end += usize::from(byte == b'\r' && self.rest().get(0) == Some(b'\n'));
                    return Token::LineEnd;
                }
                Class::Sign => match self.sign(byte, cells) {
                    Ok(filler) => filler,
                    Err(token) => return token,
                },
            };
            self.gap.add(filler);
        }
    }

    /// The character at `at`, folded to a byte, and where the next one starts.
    fn character(&self, at: usize) -> Option<(u8, usize)> {
        let byte = self.text.get(at)?;
        let (byte, width) =
            if byte.is_ascii() { (byte, 1) } else { alphabet::fold(self.text.after(at))? };
        Some((byte, at + width))
    }

    fn rest(&self) -> Bytes<'a> {
        self.text.after(self.end)
    }

    fn class_at(&self, at: usize) -> Class {
        self.character(at).map_or(Class::LineEnd, |(byte, _)| class(byte))
    }

    fn word(&mut self, first: u8, cells: &mut [u8; word::CAPACITY]) -> Token {
        cells[0] = first;
        let is_alone = matches!(self.rest().get(0), Some(b' ' | b',' | b'\n'));
        Token::Word(if is_alone && class(first) < Class::Letter {
            Word::Cells(Cells::single(first))
        } else {
            self.long_word(cells)
        })
    }

    fn long_word(&mut self, cells: &mut [u8; word::CAPACITY]) -> Word {
        let (mut size, mut makeup, mut last) = (0, Makeup::default(), 0);
        self.end = self.start;
        while let Some((byte, next)) = self.character(self.end) {
            let is_within = || match byte {
                // A comment may touch a row or a board.
                b'#' | b'%' => !matches!(size, 9 | CELLS) || last == byte,
                // `5.0e+00`
                b'+' => matches!(last, b'e' | b'E'),
                _ => false,
            };
            if class(byte) > Class::Letter && !is_within() {
                break;
            }
            if let Some(cell) = cells.get_mut(size) {
                *cell = byte;
                makeup.add(byte);
                size += 1;
            }
            (self.end, last) = (next, byte);
        }
        word::spell(cells.get_mut(..size).unwrap_or_default(), makeup)
    }

    /// Takes the rest of `""` or `" "`, unless either quote belongs to another string.
    fn takes_empty_string(&mut self) -> bool {
        let touches = |class| class <= Class::Letter || class == Class::Quote;
        let inside = self.end + usize::from(self.rest().get(0) == Some(b' '));
        match self.character(inside) {
            Some((quote, next))
                if class(quote) == Class::Quote
                    && !touches(class(self.before))
                    && !touches(self.class_at(next)) =>
            {
                self.end = next;
                true
            }
            _ => false,
        }
    }

    /// A sign is filler, or else a token.
    fn sign(&mut self, sign: u8, cells: &mut [u8; word::CAPACITY]) -> Result<Filler, Token> {
        let letters = |text: Bytes| text.span(|byte| byte.is_ascii_alphabetic());
        let rest = self.rest();
        match (sign, rest.peek(0)) {
            // `# easy`, `% easy`, `// easy` or `/* easy */`
            (b'#' | b'%', _) | (b'/', [b'/' | b'*', _]) if self.starts_comment() => {
                if self.after == After::Find {
                    return Err(Token::Comment);
                }
                self.skip_comment();
                Ok(Filler::Comment)
            }
            // `#12`
            (b'#' | b'%', _) => Err(Token::Word(self.long_word(cells))),
            // `https://`
            (b':', [b'/', b'/']) => {
                self.end += 2;
                Err(Token::Break)
            }
            // `Row 1: `
            (b':', _) if self.ends_label() => Err(Token::Break),
            // `5 3 . : . 7 .` or `53..7..../6..195...`
            (b':' | b'/', _) => Ok(Filler::Bar),
            // `\hline`, or an escaped line end
            (b'\\', _) if letters(rest) > 0 => {
                self.end += letters(rest);
                Ok(Filler::Ruling)
            }
            // `& 9 \\ 6 &`: LaTeX's end of a row parts two cells, if another row is on the line.
            (b'\\', [b'\\', _]) if starts_latex_row(rest.after(1)) => {
                self.end += 1;
                Ok(Filler::Comma)
            }
            // `<td>` or `</td>`
            (b'<', [first, _]) => {
                let closes = first == b'/';
                let name = letters(rest.after(closes.into()));
                let len = usize::from(closes) + name;
                (name > 0 && rest.get(len) == Some(b'>')).then_some(()).ok_or(Token::Break)?;
                (self.end, self.gap_has_tag) = (self.end + len + 1, true);
                self.open_tags += if closes { -1 } else { 1 };
                let is_empty = matches!(self.rest().peek(0), [b'<', b'/', _] | [b' ', b'<', b'/']);
                if is_empty && !closes { Err(empty_cell(cells)) } else { Ok(Filler::Space) }
            }
            // `x = `, or a rule: `=====`
            (b'=', _) => {
                self.gap.add(Filler::Ruling);
                Err(Token::Break)
            }
            _ => Err(Token::Break),
        }
    }

    /// A colon that parts boxes has a space on both sides, or on neither.
    fn ends_label(&self) -> bool {
        let is_space = |class| matches!(class, Class::Space | Class::Tab);
        match self.after {
            After::Nothing => false,
            After::Prose => true,
            _ => !is_space(class(self.before)) && is_space(self.class_at(self.end)),
        }
    }

    fn comment_sign(&self) -> Sign<'a> {
        let (before, next) = (class(self.before), self.class_at(self.end));
        Sign { byte: self.last, after: self.after, before, next, rest: self.rest() }
    }

    fn starts_comment(&mut self) -> bool {
        let sign = self.comment_sign();
        let until = &mut self.no_comment_until[usize::from(sign.byte == b'/')];
        if self.start < *until || sign.is_plainly_text() {
            return false;
        }
        sign.among_cells().map(|len| *until = self.end + len).is_none()
    }

    pub(super) fn skip_comment(&mut self) {
        self.end += self.comment_sign().comment_len(usize::MAX);
    }
}

/// Whether a `&` comes before the line or the row ends.
fn starts_latex_row(text: Bytes) -> bool {
    let stop = (0..)
        .map(|at| text.peek(at))
        .find(|pair| matches!(pair, [b'&' | b'\n' | b'\r', _] | [b'\\', b'\\']));
    matches!(stop, Some([b'&', _]))
}

fn empty_cell(cells: &mut [u8; word::CAPACITY]) -> Token {
    cells[0] = b'.';
    Token::Word(Word::Cells(Cells::single(b'.')))
}
