//! Bytes to tokens. Separators, markup and comments go no further, but as counts.

use super::alphabet::{self, Class, class};
use super::limits::{BOARD_WORTH, COMMENT_SAMPLE, DIGITS_TO_A_SIGN, FEWEST_SIGNS, LABEL_DIGITS};
use super::word::{self, Cells, Makeup, Word};
use crate::text::{self, CELLS};

#[derive(Clone, Copy)]
pub(super) enum Token {
    Word(Word),
    Open,
    Close,
    /// A sign that no row has within it, such as `=` or a label's colon.
    Break,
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

    /// Whether it has two separators. Tabs that start a line may be its indent.
    pub(super) fn has_empty_field(self, starts_line: bool) -> bool {
        let bars = self.count(Filler::Bar) + self.count(Filler::SecondBar);
        self.count(Filler::Comma) > 1
            || bars > 1
            || !starts_line && self.count(Filler::Tab) > 1 && !self.has(Filler::Comma)
    }

    /// Has what either has, though its counts mean nothing.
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
    text: &'a [u8],
    /// Where the last token starts and ends, and what came before it.
    pub(super) start: usize,
    pub(super) end: usize,
    pub(super) gap: Gap,
    pub(super) after: After,
    /// The first characters of the last token or filler, and of the one before it.
    last: u8,
    pub(super) before: u8,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a [u8]) -> Self {
        Self {
            text,
            start: 0,
            end: 0,
            gap: Gap::default(),
            after: After::Nothing,
            last: b'\n',
            before: b'\n',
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

    fn token(&mut self, cells: &mut [u8; word::CAPACITY]) -> Token {
        self.gap = Gap::default();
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
                    self.end += usize::from(byte == b'\r' && self.rest().first() == Some(&b'\n'));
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
        #[cfg(test)]
        super::tests::count_work(1);
        let byte = *self.text.get(at)?;
        let (byte, width) =
            if byte.is_ascii() { (byte, 1) } else { alphabet::fold(self.text.get(at..)?) };
        Some((byte, at + width))
    }

    fn rest(&self) -> &'a [u8] {
        self.text.get(self.end..).unwrap_or_default()
    }

    fn class_at(&self, at: usize) -> Class {
        self.character(at).map_or(Class::LineEnd, |(byte, _)| class(byte))
    }

    fn word(&mut self, first: u8, cells: &mut [u8; word::CAPACITY]) -> Token {
        cells[0] = first;
        let is_alone = self.rest().first().is_some_and(|&next| matches!(next, b' ' | b',' | b'\n'));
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
        let inside = self.end + usize::from(self.rest().first() == Some(&b' '));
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
        let rest = self.rest();
        let letters =
            |text: &[u8]| text.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        match (sign, rest) {
            (b'#' | b'%', _) | (b'/', [b'/' | b'*', ..]) if self.starts_comment(sign) => {
                self.skip_comment(sign == b'/' && rest.first() == Some(&b'*'));
                Ok(Filler::Comment)
            }
            (b'#' | b'%', _) => Err(Token::Word(self.long_word(cells))),
            (b':', [b'/', b'/', ..]) => {
                self.end += 2;
                Err(Token::Break)
            }
            (b':', _) if self.ends_label() => Err(Token::Break),
            (b':' | b'/', _) => Ok(Filler::Bar),
            // A command, such as LaTeX's for a rule, or an escaped line end.
            (b'\\', _) if letters(rest) > 0 => {
                self.end += letters(rest);
                Ok(Filler::Ruling)
            }
            (b'<', [b'/', name @ ..] | name)
                if letters(name) > 0 && name.get(letters(name)) == Some(&b'>') =>
            {
                let opens = name.len() == rest.len();
                self.end += rest.len() - name.len() + letters(name) + 1;
                let is_empty =
                    opens && matches!(self.rest(), [b'<', b'/', ..] | [b' ', b'<', b'/', ..]);
                if is_empty { Err(empty_cell(cells)) } else { Ok(Filler::Space) }
            }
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
        self.after == After::Prose
            || self.after != After::Nothing
                && !is_space(class(self.before))
                && is_space(self.class_at(self.end))
    }

    fn starts_comment(&self, sign: u8) -> bool {
        let line = self
            .rest()
            .iter()
            .take(COMMENT_SAMPLE)
            .take_while(|&&byte| class(byte) != Class::LineEnd);
        let count = |test: &dyn Fn(u8) -> bool| line.clone().filter(|&&byte| test(byte)).count();
        let (before, next) = (class(self.before), self.class_at(self.end));

        let digits = line.clone().take_while(|byte| byte.is_ascii_digit()).count();
        let is_label = sign == b'#'
            && (1..=LABEL_DIGITS).contains(&digits)
            && self.class_at(self.end + digits) >= Class::Letter;
        let is_in_field = next == Class::Comma
            || next == Class::Quote && self.after != After::Nothing
            || matches!(before, Class::Comma | Class::Quote) && next != Class::Space;
        let is_empty_cell = || {
            let signs = count(&|byte| byte == sign);
            if signs == 0 || count(&|byte| byte == b'0' || class(byte) == Class::Blank) > 0 {
                return false;
            }
            let digits = count(&text::is_digit);
            let recurs = signs >= FEWEST_SIGNS && digits > 0;
            if count(&|byte| class(byte) == Class::Letter) > 0 {
                // As in `#N/A`, but not in `### Puzzle 1 ###`.
                recurs && digits <= DIGITS_TO_A_SIGN * signs && self.rest().first() != Some(&sign)
            } else {
                recurs || self.after == After::Other
            }
        };
        // In `53*/*7*`, the slash parts cells.
        let is_bar = before <= Class::Letter && self.after == After::Other && next == Class::Stroke;
        if if sign == b'/' { is_bar } else { is_label || is_in_field || is_empty_cell() } {
            return false;
        }
        match self.after {
            After::Nothing | After::Find => true,
            After::Prose => false,
            After::Other => count(&text::is_cell) < BOARD_WORTH,
        }
    }

    /// Stops before a line end or a NUL, or after `*/` if the comment `can_close`.
    fn skip_comment(&mut self, can_close: bool) {
        let mut rest = self.rest().get(can_close.into()..).unwrap_or_default();
        while let [byte, after @ ..] = rest
            && !matches!(byte, b'\n' | b'\r' | 0)
        {
            rest = after;
            if let (true, b'*', [b'/', after @ ..]) = (can_close, byte, after) {
                rest = after;
                break;
            }
        }
        #[cfg(test)]
        super::tests::count_work(self.rest().len() - rest.len());
        self.end = self.text.len() - rest.len();
    }
}

fn empty_cell(cells: &mut [u8; word::CAPACITY]) -> Token {
    cells[0] = b'.';
    Token::Word(Word::Cells(Cells::single(b'.')))
}
