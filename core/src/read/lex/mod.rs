//! Stage 1: bytes go in, and [`Token`]s come out.
//!
//! A token is a word, a bracket, a sign or the end of a line. Separators, markup and comments are
//! not tokens: they are only counted, in the [`Gap`] before the next token.
//!
//! - `alphabet` gives each character a class, and folds Unicode to ASCII.
//! - `word` decides whether a word is cells, damaged cells or prose.
//! - `sign` handles the characters whose meaning depends on their neighbours.
//! - `comment` decides whether a sign starts a comment.

pub(crate) mod alphabet;
mod comment;
mod sign;
mod token;
pub(crate) mod word;

use super::source::Bytes;
use crate::board::text::CELLS;
use alphabet::{Class, class};
pub(crate) use token::{Filler, Gap, Token};
use word::{CellWord, Characters, Word, WordBuffer};

/// What precedes the lexer's position on its line.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum After {
    #[default]
    LineStart,
    /// The last token is a word of prose.
    Prose,
    /// The last token is anything else.
    Other,
    /// The line has had a board or a list, even if other tokens have come since.
    BoardOrList,
}

#[derive(Default)]
pub(crate) struct Lexer<'a> {
    text: Bytes<'a>,
    /// The offsets at which the latest token starts and ends.
    pub(crate) start: usize,
    pub(crate) end: usize,
    /// What stands before the latest token.
    pub(crate) gap: Gap,
    pub(crate) after: After,
    /// The first character of the latest token or filler.
    current: u8,
    /// The first character of the token or filler before that.
    pub(crate) previous: u8,
    /// Whether the gap has a tag such as `<td>`.
    pub(crate) gap_has_tag: bool,
    /// How many more tags have been opened than closed.
    pub(crate) open_tags: isize,
    /// Up to this offset, `#` and `%` are known to stand among cells, and so to start no comment.
    no_hash_comment_until: usize,
    /// The same holds for `/` up to this offset.
    no_slash_comment_until: usize,
    /// Whether the line ends within a `/* */` comment.
    pub(crate) is_in_block_comment: bool,
    /// The number of characters so far in words that could be cells.
    pub(crate) cell_characters: usize,
    /// The number of all other words so far.
    pub(crate) other_words: usize,
    /// Whether there has been a word of prose without digits. A hash or an id does not count.
    pub(crate) has_prose: bool,
}

impl<'a> Lexer<'a> {
    pub(crate) fn new(text: Bytes<'a>) -> Self {
        Self { text, current: b'\n', previous: b'\n', ..Self::default() }
    }

    /// Returns the next token. If that is a word of cells, they are left at the start of `cells`.
    pub(crate) fn next(&mut self, cells: &mut WordBuffer) -> Token {
        let token = self.token(cells);
        self.after = match token {
            Token::LineEnd => After::LineStart,
            _ if self.after == After::BoardOrList => After::BoardOrList,
            Token::Word(Word::Prose(_)) => After::Prose,
            _ => After::Other,
        };
        token
    }

    /// Tells the lexer that a board or a list has ended, or may have. A comment sign is more likely
    /// to start a comment there.
    pub(crate) fn note_board_or_list(&mut self) {
        self.after = After::BoardOrList;
        self.no_hash_comment_until = 0;
        self.no_slash_comment_until = 0;
    }

    /// Puts the latest token back, and returns a break to stand before it.
    pub(crate) fn insert_break(&mut self) -> Token {
        self.end = self.start;
        self.gap = Gap::default();
        Token::Break
    }

    fn token(&mut self, cells: &mut WordBuffer) -> Token {
        self.gap = Gap::default();
        self.gap_has_tag = false;
        loop {
            self.start = self.end;
            let Some((byte, next)) = self.character(self.start) else {
                return Token::TextEnd;
            };
            self.end = next;
            self.previous = self.current;
            self.current = byte;
            let filler = match class(byte) {
                Class::Space => Filler::Space,
                Class::Digit | Class::Mark | Class::Stroke => return self.cells(byte, cells),
                Class::Letter => return self.word(cells),
                Class::Tab => Filler::Tab,
                Class::Comma => Filler::Comma,
                Class::Bar if self.previous == byte => Filler::SecondBar,
                Class::Bar => Filler::Bar,
                Class::Ruling => Filler::Ruling,
                Class::Quote if self.skip_empty_string() => return single_cell(b'.', cells),
                Class::Quote => Filler::Quote,
                Class::Open => return Token::Open,
                Class::Close => return Token::Close,
                Class::Nul => return Token::Nul,
                Class::LineEnd => {
                    self.end += usize::from(byte == b'\r' && self.rest().get(0) == Some(b'\n'));
                    return Token::LineEnd;
                }
                Class::Sign => match self.sign(byte, cells) {
                    sign::Meaning::Filler(filler) => filler,
                    sign::Meaning::Token(token) => return token,
                },
            };
            self.gap.add(filler);
        }
    }

    /// Returns the character at `at`, folded to one byte, and the offset of the next character.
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

    /// Lexes a word that starts with a cell. Most such words are just that cell, which is quicker.
    fn cells(&mut self, first: u8, cells: &mut WordBuffer) -> Token {
        let is_alone = matches!(self.rest().get(0), Some(b' ' | b',' | b'\n'));
        self.cell_characters += usize::from(is_alone);
        if is_alone { single_cell(first, cells) } else { self.word(cells) }
    }

    fn word(&mut self, cells: &mut WordBuffer) -> Token {
        let (size, characters) = self.copy_word(cells);
        let written = cells.get_mut(..size).unwrap_or_default();
        // Only a whole field can be a rounded board. Within a sentence, `1E+80` is just a number.
        let is_rounded = word::is_rounded(written)
            && (!self.has_prose || self.gap.separates_fields())
            && (self.is_field_at(self.end) || self.class_at(self.end) > Class::Space);
        let word = if is_rounded { Word::Rounded } else { word::interpret(written, characters) };
        match word {
            _ if size == 0 => return Token::Break,
            Word::Cells(_) => self.cell_characters += size,
            // A row that lacks a cell may look like `20241231`, but never like `2024-12-31`.
            _ if characters.count(Class::Letter) == 0 && size == 8 => self.cell_characters += size,
            _ => self.other_words += 1,
        }
        self.has_prose |= characters.count(Class::Digit) == 0 && matches!(word, Word::Prose(_));
        Token::Word(word)
    }

    /// Moves past the word at `self.start`, and copies as much of it as fits into `buffer`. Returns
    /// the number of characters copied, and their counts.
    fn copy_word(&mut self, buffer: &mut WordBuffer) -> (usize, Characters) {
        let mut size = 0;
        let mut characters = Characters::default();
        let mut before_dashes = (size, characters);
        let mut last = 0;
        self.end = self.start;
        while let Some((byte, next)) = self.character(self.end) {
            let continues_word = || match byte {
                // A comment may follow a whole row or board directly, as in `53..7....#1`.
                b'#' | b'%' => !matches!(size, 9 | CELLS) || last == byte,
                // `5.0e+00`
                b'+' => matches!(last, b'e' | b'E'),
                _ => false,
            };
            if !class(byte).is_in_word() && !continues_word() {
                if byte == b'>' {
                    // The dashes of an arrow, `->`, are not cells.
                    return before_dashes;
                }
                break;
            }
            if let Some(free) = buffer.get_mut(size) {
                *free = byte;
                characters.add(byte);
                size += 1;
            }
            if byte != b'-' {
                before_dashes = (size, characters);
            }
            self.end = next;
            last = byte;
        }
        (size, characters)
    }

    /// Whether the text at `at` is another field rather than a new sentence. That means a
    /// separator, a number, a comment, or one last word such as a level.
    pub(crate) fn is_field_at(&self, at: usize) -> bool {
        let text = self.text.after(at + self.text.after(at).span(|byte| byte == b' '));
        let word = text.span(|byte| byte.is_ascii_alphanumeric());
        matches!(
            text.peek(0),
            [b'0'..=b'9' | b'\t' | b',' | b';' | b'|' | b'&' | b'#' | b'%' | b'/']
        ) || word > 0 && matches!(text.peek(word), [b'\n' | b'\r'])
    }

    /// If the current quote opens `""` or `" "`, skips the rest of that and returns true. Quotes
    /// that touch a word or a third quote belong to other strings, as in `"5" "3"`.
    fn skip_empty_string(&mut self) -> bool {
        let touches = |class: Class| class.is_in_word() || class == Class::Quote;
        let inside = self.end + usize::from(self.rest().get(0) == Some(b' '));
        match self.character(inside) {
            Some((quote, next))
                if class(quote) == Class::Quote
                    && !touches(class(self.previous))
                    && !touches(self.class_at(next)) =>
            {
                self.end = next;
                true
            }
            _ => false,
        }
    }
}

fn single_cell(cell: u8, cells: &mut WordBuffer) -> Token {
    cells[0] = cell;
    Token::Word(Word::Cells(CellWord::single(cell)))
}
