//! Counts what a line holds, up to the first thing in it that stands alone: a board or a list.

use super::cells::Layout;
use super::token::{Separator, Token, Tokens};
use super::word::Word;

#[derive(Clone, Copy, Default)]
pub(super) struct Census {
    pub(super) words: usize,
    pub(super) prose_words: usize,
    /// Outside prose and runs of strokes.
    pub(super) cells: usize,
    pub(super) digits: usize,
    /// Digits and dots that stand alone.
    pub(super) lone_cells: usize,
    /// Letters and punctuation.
    pub(super) strays: usize,
    pub(super) has_strokes: bool,
    pub(super) tabs: usize,
    pub(super) bars: usize,
    pub(super) commas: usize,
    pub(super) quotes: usize,
    pub(super) has_comment: bool,
    pub(super) has_brackets: bool,
    /// The last bracket opens something.
    pub(super) opens: bool,
    /// Where a label such as `Puzzle 1:` ends. Only what follows it is counted.
    pub(super) label_end: Option<usize>,
}

impl Census {
    /// What parts the fields, and how often. Beside the others, tabs are only white space.
    pub(super) fn separator(&self) -> (Layout, usize) {
        let (kind, count) = match (self.commas, self.bars) {
            (0, 0) => (Separator::Tab, self.tabs),
            (0, bars) => (Separator::Bar, bars),
            (commas, _) => (Separator::Comma, commas),
        };
        (Layout::Line((count > 0).then_some(kind)), count)
    }

    pub(super) fn has_prose(&self) -> bool {
        self.prose_words > 0 || self.label_end.is_some()
    }

    #[inline(never)]
    fn add(&mut self, token: &Token) {
        match token {
            Token::Word(word) => self.add_word(word),
            Token::Separator(Separator::Tab) => self.tabs += 1,
            Token::Separator(Separator::Bar) | Token::Colon => self.bars += 1,
            Token::Separator(Separator::Comma) => self.commas += 1,
            Token::Equals | Token::Stroke => {
                self.has_strokes = true;
                self.strays += 1;
            }
            Token::Quote => self.quotes += 1,
            Token::Open | Token::Close => {
                self.has_brackets = true;
                self.opens = matches!(token, Token::Open);
            }
            Token::Comment | Token::Punctuation => self.strays += 1,
            Token::LineEnd | Token::TextEnd => {}
        }
    }

    fn add_word(&mut self, word: &Word) {
        self.words += 1;
        self.strays += word.letters;
        if word.is_prose {
            self.prose_words += 1;
            return;
        }
        self.has_strokes |= word.strokes > 0;
        self.digits += word.digits;
        if word.strokes < word.cells.max(2) {
            self.cells += word.cells;
        }
        self.lone_cells += usize::from(word.bytes.len() == 1 && word.cells > word.strokes);
    }
}

/// A pair of brackets around cells alone, which may span lines.
pub(super) struct List<'a> {
    pub(super) census: Census,
    /// Just inside the opening bracket.
    pub(super) inside: Tokens<'a>,
    /// Just after the closing one.
    pub(super) end: usize,
}

pub(super) enum Stop<'a> {
    LineEnd,
    LikeABoard(Word<'a>),
    List(List<'a>),
    /// The text ends inside what may be a list.
    Unclosed {
        is_like_a_row: bool,
    },
}

/// Leaves `tokens` on the token that stopped it.
#[inline(never)]
pub(super) fn line<'a>(tokens: &mut Tokens<'a>, follows_board: bool) -> (Census, Stop<'a>) {
    let start = tokens.end;
    let mut census = Census::default();
    loop {
        let token = tokens.next();
        match token {
            Token::LineEnd | Token::TextEnd => return (census, Stop::LineEnd),
            Token::Word(word) if word.is_like_a_board() => return (census, Stop::LikeABoard(word)),
            Token::Open => match list(*tokens, follows_board) {
                Some(stop) => return (census, stop),
                None => census.add(&token),
            },
            Token::Colon | Token::Equals if census.prose_words > 0 => {
                census = Census {
                    label_end: Some(tokens.end),
                    ..Census::default()
                };
            }
            Token::Comment if census.words == 0 && !follows_board && is_numbering(tokens) => {
                census.prose_words += 1;
            }
            // After prose it may be a part of it, as in `Puzzle #1:`, with a board to come.
            Token::Comment
                if !tokens.is_amid_cells(start) && (follows_board || census.prose_words == 0) =>
            {
                census.has_comment = true;
                tokens.skip_comment();
            }
            _ => census.add(&token),
        }
    }
}

/// Whether a comment mark is the `#` of `#12`.
fn is_numbering(tokens: &Tokens) -> bool {
    let number = Word::at(tokens.rest());
    tokens.current().starts_with(b"#")
        && (1..8).contains(&number.digits)
        && number.digits == number.bytes.len()
}

/// The list that the last token opens, unless it holds prose, a bracket, or too little for a row.
#[inline(never)]
fn list(inside: Tokens, follows_board: bool) -> Option<Stop> {
    // A round bracket that its line does not close is punctuation, as is any in a board's remarks.
    let may_span_lines = !follows_board && !inside.current().starts_with(b"(");
    let (mut tokens, mut census) = (inside, Census::default());
    let end = loop {
        match tokens.next() {
            Token::Close => break Some(tokens.end),
            Token::LineEnd | Token::TextEnd if !may_span_lines => return None,
            Token::TextEnd => break None,
            Token::Open | Token::Colon => return None,
            Token::Word(word) if word.is_null() => census.words += 1,
            Token::Word(word) if word.is_prose || word.is_like_a_board() => return None,
            Token::Comment => tokens.skip_comment(),
            token => census.add(&token),
        }
    };
    let items = census.words.max(census.commas + 1).max(census.quotes / 2);
    let is_like_a_row =
        items >= 4 || census.quotes > 0 && (census.cells >= 8 || census.has_strokes);
    let mostly_cells = 3 * census.strays <= items.max(census.cells);
    match end {
        Some(end) => (is_like_a_row && mostly_cells).then_some(Stop::List(List {
            census,
            inside,
            end,
        })),
        None => Some(Stop::Unclosed { is_like_a_row }),
    }
}
