//! Bytes to tokens. Separators, markup and comments go no further, but as counts.

use super::alphabet::{self, Class, class};
use super::comment::{After, Sign};
use super::source::Bytes;
use super::word::{self, CellWord, Makeup, Word};
use crate::board::text::CELLS;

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

    pub(super) fn parts_fields(self) -> bool {
        [Filler::Comma, Filler::Tab, Filler::Bar, Filler::Quote].into_iter().any(|it| self.has(it))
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

#[derive(Default)]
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
    /// The characters of the words that could be cells, and how many other words there are.
    pub(super) characters: usize,
    pub(super) others: usize,
    /// There has been a word of prose, and not just a name such as a hash.
    pub(super) has_prose: bool,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: Bytes<'a>) -> Self {
        Self { text, last: b'\n', before: b'\n', ..Self::default() }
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
                Class::Digit | Class::Blank | Class::Stroke => return self.cells(byte, cells),
                Class::Letter => return self.word(cells),
                Class::Tab => Filler::Tab,
                Class::Comma => Filler::Comma,
                Class::Bar if self.before == byte => Filler::SecondBar,
                Class::Bar => Filler::Bar,
                Class::Ruling => Filler::Ruling,
                Class::Quote if self.takes_empty_string() => return single(b'.', cells),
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

    /// Most words that start with a cell are just that cell.
    fn cells(&mut self, first: u8, cells: &mut [u8; word::CAPACITY]) -> Token {
        let is_alone = matches!(self.rest().get(0), Some(b' ' | b',' | b'\n'));
        self.characters += usize::from(is_alone);
        if is_alone { single(first, cells) } else { self.word(cells) }
    }

    fn word(&mut self, cells: &mut [u8; word::CAPACITY]) -> Token {
        let (mut size, mut makeup, mut last) = (0, Makeup::default(), 0);
        let mut before_dashes = (size, makeup);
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
                // The dashes of `->` are no cells.
                (size, makeup) = if byte == b'>' { before_dashes } else { (size, makeup) };
                break;
            }
            if let Some(cell) = cells.get_mut(size) {
                *cell = byte;
                makeup.add(byte);
                size += 1;
            }
            before_dashes = if byte == b'-' { before_dashes } else { (size, makeup) };
            (self.end, last) = (next, byte);
        }
        let written = cells.get_mut(..size).unwrap_or_default();
        // Within a sentence, `1E+80` is just a number.
        let is_rounded = word::is_rounded(written)
            && (!self.has_prose || self.gap.parts_fields())
            && (self.is_field_at(self.end) || self.class_at(self.end) > Class::Space);
        let word = if is_rounded { Word::Rounded } else { word::spell(written, makeup) };
        let [digits, _, _, letters] = makeup.counts.to_le_bytes();
        match word {
            _ if size == 0 => return Token::Break,
            Word::Cells(_) => self.characters += size,
            // A row that lacks a cell may look like `20241231`, but never like `2024-12-31`.
            _ if letters == 0 && size == 8 => self.characters += size,
            _ => self.others += 1,
        }
        self.has_prose |= digits == 0 && matches!(word, Word::Prose(_));
        Token::Word(word)
    }

    /// Whether a field starts at `at`, rather than a new sentence: a separator, a number, a comment,
    /// or one last word such as a level.
    pub(super) fn is_field_at(&self, at: usize) -> bool {
        let text = self.text.after(at + self.text.after(at).span(|byte| byte == b' '));
        let word = text.span(|byte| byte.is_ascii_alphanumeric());
        matches!(
            text.peek(0),
            [b'0'..=b'9' | b'\t' | b',' | b';' | b'|' | b'&' | b'#' | b'%' | b'/']
        ) || word > 0 && matches!(text.peek(word), [b'\n' | b'\r'])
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
        let dashes = || rest.span(|byte| byte == b'-');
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
            (b'#' | b'%', _) => Err(self.word(cells)),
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
            // `<- a remark`
            (b'<', [b'-', _]) if self.class_at(self.end + dashes()) >= Class::Letter => {
                self.end += dashes();
                Err(Token::Break)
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
                if is_empty && !closes { Err(single(b'.', cells)) } else { Ok(Filler::Space) }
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

fn single(cell: u8, cells: &mut [u8; word::CAPACITY]) -> Token {
    cells[0] = cell;
    Token::Word(Word::Cells(CellWord::single(cell)))
}
