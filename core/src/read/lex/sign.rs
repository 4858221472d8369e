//! The characters whose meaning depends on their neighbours: `# % / : = < > \`.

use super::alphabet::{Class, class};
use super::comment::CommentSign;
use super::word::{Word, WordBuffer};
use super::{After, Filler, Lexer, Token, single_cell};
use crate::read::source::Bytes;

/// What a sign turns out to be.
pub(super) enum Meaning {
    Filler(Filler),
    Token(Token),
}

const BREAK: Meaning = Meaning::Token(Token::Break);

impl<'a> Lexer<'a> {
    /// Interprets the sign that was just read, and moves past anything that belongs to it.
    pub(super) fn sign(&mut self, sign: u8, cells: &mut WordBuffer) -> Meaning {
        let rest = self.rest();
        let dashes = || rest.span(|byte| byte == b'-');
        match (sign, rest.peek(0)) {
            // `# easy`, `% easy`, `// easy` or `/* easy */`
            (b'#' | b'%', _) | (b'/', [b'/' | b'*']) if self.starts_comment() => {
                if let Some(len) = self.comment_sign().first_field_len() {
                    self.end += len;
                    self.other_words += 1;
                    return Meaning::Token(Token::Word(Word::Prose(0)));
                }
                if self.after == After::BoardOrList {
                    return Meaning::Token(Token::Comment);
                }
                self.skip_comment();
                Meaning::Filler(Filler::Comment)
            }
            // `#12`
            (b'#' | b'%', _) => Meaning::Token(self.word(cells)),
            // `https://`
            (b':', [b'/']) if rest.get(1) == Some(b'/') => {
                self.end += 2;
                BREAK
            }
            // `Row 1: `
            (b':', _) if self.colon_ends_label() => BREAK,
            // `5 3 . : . 7 .` or `53..7..../6..195...`
            (b':' | b'/', _) => Meaning::Filler(Filler::Bar),
            // `\hline`, or an escaped line end such as `\n`
            (b'\\', _) if letters(rest) > 0 => {
                self.end += letters(rest);
                Meaning::Filler(Filler::Ruling)
            }
            // In `& 9 \\ 6 &`, the end of a LaTeX row separates two cells, since another row
            // follows.
            (b'\\', [b'\\']) if starts_latex_row(rest.after(1)) => {
                self.end += 1;
                Meaning::Filler(Filler::Comma)
            }
            // `<- a remark`
            (b'<', [b'-']) if !self.class_at(self.end + dashes()).is_cell() => {
                self.end += dashes();
                BREAK
            }
            (b'<', _) => self.tag(cells),
            // `x = `, or a rule such as `=====`
            (b'=', _) => {
                self.gap.add(Filler::Ruling);
                BREAK
            }
            _ => BREAK,
        }
    }

    /// Interprets a `<`. A tag such as `<td>` or `</td>` counts as a space, and an empty element
    /// such as `<td></td>` as an empty cell.
    fn tag(&mut self, cells: &mut WordBuffer) -> Meaning {
        let rest = self.rest();
        let closes = rest.get(0) == Some(b'/');
        let name = letters(rest.after(closes.into()));
        let len = usize::from(closes) + name;
        if name == 0 || rest.get(len) != Some(b'>') {
            return BREAK;
        }
        self.end += len + 1;
        self.gap_has_tag = true;
        self.open_tags += if closes { -1 } else { 1 };
        let is_empty = matches!(self.rest().peek(0), [b'<', b'/', _] | [b' ', b'<', b'/']);
        if is_empty && !closes {
            Meaning::Token(single_cell(b'.', cells))
        } else {
            Meaning::Filler(Filler::Space)
        }
    }

    /// Whether a colon ends a label. One that separates boxes has a space on both sides or neither.
    fn colon_ends_label(&self) -> bool {
        let is_space = |class| matches!(class, Class::Space | Class::Tab);
        match self.after {
            After::LineStart => false,
            After::Prose => true,
            _ => !is_space(class(self.previous)) && is_space(self.class_at(self.end)),
        }
    }

    fn comment_sign(&self) -> CommentSign<'a> {
        CommentSign {
            byte: self.current,
            after: self.after,
            previous: class(self.previous),
            next: self.class_at(self.end),
            rest: self.rest(),
        }
    }

    fn starts_comment(&mut self) -> bool {
        let sign = self.comment_sign();
        let no_comment_until = match sign.byte {
            b'/' => &mut self.no_slash_comment_until,
            _ => &mut self.no_hash_comment_until,
        };
        if self.start < *no_comment_until || sign.is_ordinary_text() {
            return false;
        }
        let Some(len) = sign.span_among_cells() else { return true };
        *no_comment_until = self.end + len;
        false
    }

    /// Moves past the comment whose first character was just read, up to the end of its line.
    pub(crate) fn skip_comment(&mut self) {
        let sign = self.comment_sign();
        let len = sign.comment_len(usize::MAX);
        let is_closed = len >= 3 && sign.rest.chunk(len - 2) == Some(b"*/");
        self.is_in_block_comment = sign.may_span_lines() && !is_closed;
        self.end += len;
    }
}

/// Counts the letters that `text` starts with.
fn letters(text: Bytes) -> usize {
    text.span(|byte| byte.is_ascii_alphabetic())
}

/// Whether a `&` comes before the line or the LaTeX row ends.
fn starts_latex_row(text: Bytes) -> bool {
    let stop = (0..)
        .map(|at| text.peek(at))
        .find(|pair| matches!(pair, [b'&' | b'\n' | b'\r', _] | [b'\\', b'\\']));
    matches!(stop, Some([b'&', _]))
}
