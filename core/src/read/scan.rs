//! One line's tokens to a census of them, and the row or board among them.
//!
//! A line with several boards or lists is cut into pieces, each of which counts as a line. A list
//! that spans lines counts as one.

use super::Written;
use super::alphabet::{Class, class};
use super::census::Census;
use super::comment::After;
use super::layout::{Shape, Slots};
use super::lex::{Filler, Lexer, Token};
use super::limits::{BOARD_WORTH, LONGEST_LIST, MOST_FIELDS, SHORTEST_LIST};
use super::source::Bytes;
use super::stretch::{Edge, Stretch, Tally};
use super::word::{Word, ends_in_stop};
use crate::board::text::CELLS;

/// The best that a line has to offer.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Find {
    #[default]
    Nothing,
    Row,
    TwoRows,
    /// A list that is no row.
    List,
    Board,
    Rounded,
    Nul,
}

#[derive(Default)]
pub(super) struct Piece {
    pub(super) find: Find,
    /// Where the board or the list starts.
    pub(super) start: usize,
    pub(super) is_list: bool,
    /// A quote or a tag sets its row off from the words on the line: `So <answer>534678912`.
    pub(super) is_quoted: bool,
    /// `The answer is 5346...8617.`: 81 cells, or 80 and a full stop.
    pub(super) may_end_sentence: bool,
    /// The lexer's `characters` and `others`.
    pub(super) counts: [usize; 2],
    pub(super) words_before: usize,
    pub(super) has_remark: bool,
    /// How many more brackets it opens than it closes. Those before its cells close nothing.
    pub(super) depth: isize,
    /// It ends within a list, which the next lines may close.
    pub(super) is_unclosed: bool,
    /// The last bracket opened after the line's cells.
    is_bracket_a_remark: bool,
    pub(super) ends_line: bool,
    /// Where the next line or piece starts.
    pub(super) end: usize,
    /// How many line ends it has, and where the last of them ends.
    pub(super) lines: usize,
    pub(super) last_line: usize,
    /// Once there is a board or a list: where to cut if there is another.
    cut: Option<usize>,
    /// Where the stretch starts, with its bracket if it has one, and where its first word does.
    stretch_start: usize,
    first_word: usize,
    follows_quote: bool,
    follows_tag: bool,
    /// Its first word goes on with a sentence, and is no field, string or part of a link.
    follows_words: bool,
}

/// Why a list over several lines was given up.
#[derive(PartialEq, Eq)]
pub(super) enum NoList {
    NotOne,
    TextEnded,
}

#[derive(Default)]
pub(super) struct Scan {
    pub(super) piece: Piece,
    /// Of the whole line or, if it has a board or a list, up to the end of that.
    pub(super) census: Census,
    /// Of what follows a board or a list.
    remarks: Census,
    pub(super) row: (Slots, Tally),
    pub(super) board: Written,
    stretch: Stretch,
}

impl Scan {
    /// Scans the line that `text` starts with. Only if it `spans` does a list go on to the next.
    pub(super) fn line(&mut self, text: Bytes, spans: bool) -> Result<(), NoList> {
        (self.piece, self.census) = Default::default();
        self.stretch.restart(Edge::Sign);
        let lexer = &mut Lexer::new(text);
        loop {
            let starts_line = lexer.after == After::Nothing;
            let mut token = lexer.next(self.stretch.room());
            let may_span = spans && self.piece.cut.is_none() && !self.piece.is_bracket_a_remark;
            let is_spanning = may_span && self.stretch.is_in_list();
            if starts_line && (is_spanning || matches!(token, Token::Open | Token::Close)) {
                // Here they are an indent, not empty fields.
                lexer.gap = lexer.gap.without(Filler::Tab);
            }
            if is_spanning && lexer.gap.has_empty_field() {
                return Err(NoList::NotOne);
            }
            if let Token::Word(Word::Cells(word)) = &mut token {
                *word = self.stretch.without_stop(*word);
                if self.stretch.tally.words == 0 || usize::from(word.size) == CELLS {
                    self.piece.follows_words =
                        lexer.has_prose && lexer.before != b'=' && !lexer.gap.parts_fields();
                }
                if self.stretch.tally.words == 0 {
                    let piece = &mut self.piece;
                    (piece.first_word, piece.follows_tag) = (lexer.start, lexer.gap_has_tag);
                    piece.follows_quote = class(lexer.before) == Class::Quote;
                }
                if usize::from(word.size) != CELLS {
                    self.stretch.push(*word, lexer.gap);
                    let is_spaced = text.get(lexer.end) == Some(b' ');
                    if self.stretch.tally.cells == CELLS && is_spaced && !self.stretch.is_in_list()
                    {
                        lexer.follows_find();
                    }
                    continue;
                }
            }
            if is_spanning && self.list_goes_on(token, lexer)? {
                (self.piece.lines, self.piece.last_line) = (self.piece.lines + 1, lexer.end);
                continue;
            }
            let end = self.end_stretch(token, lexer);
            // `[1234\n]` is neither a row nor a board, so its lines stand apart.
            if self.piece.lines > 0 && self.piece.cut.is_none() {
                return Err(NoList::NotOne);
            }
            if let Some(end) = end.or_else(|| self.take(token, lexer)) {
                (self.piece.end, self.piece.counts) = (end, [lexer.characters, lexer.others]);
                return Ok(());
            }
        }
    }

    /// Whether `token` is a line end within a list.
    fn list_goes_on(&self, token: Token, lexer: &Lexer) -> Result<bool, NoList> {
        let cells = self.stretch.tally.cells;
        match token {
            _ if lexer.end > LONGEST_LIST || cells > CELLS => Err(NoList::NotOne),
            // A whole board needs no closing bracket.
            _ if self.piece.lines == 0 && cells == CELLS => Ok(false),
            Token::LineEnd => Ok(true),
            Token::TextEnd => Err(NoList::TextEnded),
            _ if self.piece.lines == 0 => Ok(false),
            Token::Close if cells == CELLS || (SHORTEST_LIST..=MOST_FIELDS).contains(&cells) => {
                Ok(false)
            }
            _ => Err(NoList::NotOne),
        }
    }

    /// Accounts for the stretch that `token` ends. Returns the piece's end, if this is it.
    fn end_stretch(&mut self, token: Token, lexer: &mut Lexer) -> Option<usize> {
        if self.stretch.tally.words == 0 && lexer.gap.is_empty() {
            return None;
        }
        let edge = match token {
            Token::Word(_) => Edge::Word,
            Token::Close => Edge::Bracket,
            _ => Edge::Sign,
        };
        let shape = self.stretch.close(lexer.gap, edge);
        let (piece, stretch) = (&mut self.piece, &self.stretch);
        let is_list = stretch.is_in_list() && edge == Edge::Bracket;
        let (start, end) =
            if is_list { (piece.stretch_start, lexer.end) } else { (0, lexer.start) };
        let is_row = matches!(shape, Shape::Row(_));
        let follows_plain_row = piece.find == Find::Row && piece.cut.is_none();
        let Tally { words, cells, .. } = stretch.tally;
        let is_about_a_row = words >= SHORTEST_LIST && cells < BOARD_WORTH && !stretch.is_numbers();
        let stands_alone =
            shape == Shape::Board || is_list && (is_row || is_about_a_row && !follows_plain_row);
        if stands_alone && let Some(cut) = self.cut_before(self.piece.stretch_start) {
            return Some(cut);
        }

        let (piece, stretch) = (&mut self.piece, &self.stretch);
        if let (Shape::Row(slots), None) = (shape, piece.cut) {
            piece.find =
                if is_list || piece.find == Find::Nothing { Find::Row } else { Find::TwoRows };
            piece.words_before = self.census.words + self.census.others;
            piece.has_remark = false;
            piece.is_quoted = piece.follows_quote
                || piece.follows_tag && lexer.open_tags > 0
                || lexer.gap_has_tag && lexer.open_tags < 0
                || lexer.gap.has(Filler::Quote) && piece.words_before == 0;
            self.row.0 = Slots { ends_at_sign: matches!(token, Token::Break), ..slots };
        }
        if piece.cut.is_none() && (is_row || stands_alone) {
            self.row.1 = stretch.tally;
        }
        let census = if piece.cut.is_none() { &mut self.census } else { &mut self.remarks };
        census.add_stretch(stretch, shape, lexer.start.saturating_sub(piece.first_word));
        if stands_alone {
            let find = match shape {
                Shape::Board => Find::Board,
                Shape::Row(_) => Find::Row,
                Shape::Neither(_) => Find::List,
            };
            let is_in_text = stretch.tally.last_size > 1 && !is_list && !lexer.gap.parts_fields();
            self.board = Written(stretch.slots);
            self.keep(find, start, end, is_in_text, lexer);
            self.piece.is_list = is_list;
        }
        None
    }

    /// Where the piece ends, if it has no room for a board or a list that starts at `start`.
    fn cut_before(&self, start: usize) -> Option<usize> {
        self.piece.cut.or(self.census.has_a_damaged_board().then_some(start))
    }

    fn keep(&mut self, find: Find, start: usize, end: usize, is_in_text: bool, lexer: &mut Lexer) {
        let piece = &mut self.piece;
        (piece.find, piece.start, piece.cut, piece.has_remark) = (find, start, Some(end), false);
        piece.may_end_sentence = is_in_text
            && piece.follows_words
            && ends_in_stop(&self.board.0)
            && !lexer.is_field_at(end);
        self.remarks = Census::default();
        lexer.follows_find();
    }

    /// Accounts for a token that is not part of a stretch. Returns the piece's end, if this is it.
    fn take(&mut self, token: Token, lexer: &mut Lexer) -> Option<usize> {
        let (follows_cells, is_in_list) = (self.stretch.tally.words > 0, self.stretch.is_in_list());
        let piece = &mut self.piece;
        let census = if piece.cut.is_none() { &mut self.census } else { &mut self.remarks };
        census.add_token(token, lexer.start, &self.stretch);
        let mut edge = Edge::Sign;
        match token {
            Token::Word(Word::Cells(_)) => {
                edge = Edge::Word;
                let cells = *self.stretch.room().first_chunk()?;
                if cells == [b'-'; CELLS] {
                    (census.has_strokes, census.has_81_dashes) = (true, true);
                } else if let Some(cut) = self.cut_before(lexer.start) {
                    return Some(cut);
                } else {
                    self.board = Written(cells);
                    self.keep(Find::Board, lexer.start, lexer.end, true, lexer);
                }
            }
            Token::Word(Word::Rounded) => match self.cut_before(lexer.start) {
                None => self.keep(Find::Rounded, lexer.start, lexer.end, false, lexer),
                cut => return cut,
            },
            Token::Word(_) => (edge, piece.has_remark) = (Edge::Word, true),
            Token::Open => {
                edge = Edge::Bracket;
                piece.depth += isize::from(piece.cut.is_none());
                piece.is_bracket_a_remark =
                    piece.find != Find::Nothing || census.is_about_a_board();
            }
            Token::Close => match piece.cut {
                None => piece.depth = (piece.depth - 1).max(0),
                // Brackets directly after a list are part of its piece.
                Some(cut) if cut == lexer.end || cut == piece.stretch_start && !follows_cells => {
                    (piece.depth, piece.cut) = (piece.depth - 1, Some(lexer.end));
                }
                Some(_) => {}
            },
            Token::Break => {}
            // What is unfinished belongs to the next piece. The comment must not be skipped first:
            // that piece may not take it for one, and each would then pass over the whole line.
            Token::Comment | Token::LineEnd | Token::TextEnd
                if piece.cut.is_some() && (is_in_list || census.has_a_damaged_board()) =>
            {
                return piece.cut;
            }
            Token::Comment => {
                lexer.skip_comment();
                piece.cut = piece.cut.and(Some(lexer.end));
            }
            Token::Nul => {
                piece.find = Find::Nul;
                return Some(lexer.end);
            }
            Token::LineEnd | Token::TextEnd => {
                (piece.is_unclosed, piece.ends_line) =
                    (is_in_list && !piece.is_bracket_a_remark, true);
                (piece.lines, piece.last_line) = (piece.lines + 1, lexer.end);
                return Some(lexer.end);
            }
        }
        self.piece.stretch_start = if edge == Edge::Bracket { lexer.start } else { lexer.end };
        self.stretch.restart(edge);
        None
    }
}
