//! One line's tokens to a census of them, and the row or board among them.
//!
//! A line with several boards or lists is cut into pieces, each of which counts as a line. A list
//! that spans lines counts as one.

use super::Marks;
use super::alphabet::{Class, class};
use super::census::Census;
use super::lex::{After, Lexer, Token};
use super::limits::{BOARD_WORTH, LONGEST_LIST, MOST_FIELDS, SHORTEST_LIST};
use super::stretch::{Edge, Shape, Slots, Stretch, Tally};
use super::word::Word;
use crate::text::CELLS;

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
    Nul,
}

#[derive(Default)]
pub(super) struct Piece {
    pub(super) find: Find,
    /// Where the board or the list starts.
    pub(super) start: usize,
    pub(super) is_list: bool,
    pub(super) is_quoted: bool,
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
    before_first_word: u8,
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
    pub(super) board: Marks,
    stretch: Stretch,
}

impl Scan {
    /// Scans the line that `text` starts with. Only if it `spans` does a list go on to the next.
    pub(super) fn line(&mut self, text: &[u8], spans: bool) -> Result<(), NoList> {
        (self.piece, self.census) = Default::default();
        self.stretch.restart(Edge::Sign);
        let lexer = &mut Lexer::new(text);
        loop {
            let starts_line = lexer.after == After::Nothing;
            let token = lexer.next(self.stretch.room());
            let is_spanning = spans && self.piece.cut.is_none() && self.stretch.is_in_list();
            if is_spanning && lexer.gap.has_empty_field(starts_line) {
                return Err(NoList::NotOne);
            }
            if let Token::Word(Word::Cells(word)) = token
                && usize::from(word.size) != CELLS
            {
                if self.stretch.tally.words == 0 {
                    (self.piece.first_word, self.piece.before_first_word) =
                        (lexer.start, lexer.before);
                }
                self.stretch.push(word, lexer.gap);
            } else if is_spanning && self.list_goes_on(token, lexer)? {
                self.piece.count_line(lexer);
            } else if let Some(end) =
                self.end_stretch(token, lexer).or_else(|| self.take(token, lexer))
            {
                self.piece.end = end;
                return Ok(());
            }
        }
    }

    /// Whether `token` is a line end within a list.
    fn list_goes_on(&self, token: Token, lexer: &Lexer) -> Result<bool, NoList> {
        let cells = self.stretch.tally.cells;
        match token {
            _ if lexer.end > LONGEST_LIST || cells > CELLS => Err(NoList::NotOne),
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
        let is_about_a_row =
            stretch.tally.words >= SHORTEST_LIST && stretch.tally.cells < BOARD_WORTH;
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
            piece.is_quoted = class(piece.before_first_word) == Class::Quote;
            self.row.0 = slots;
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
                Shape::Neither { .. } => Find::List,
            };
            self.board = Marks(stretch.slots);
            self.keep(find, start, end, lexer);
            self.piece.is_list = is_list;
        }
        None
    }

    /// Where the piece ends, if it has no room for a board or a list that starts at `start`.
    fn cut_before(&self, start: usize) -> Option<usize> {
        self.piece.cut.or(self.census.is_about_a_board().then_some(start))
    }

    fn keep(&mut self, find: Find, start: usize, end: usize, lexer: &mut Lexer) {
        let piece = &mut self.piece;
        (piece.find, piece.start, piece.cut, piece.has_remark) = (find, start, Some(end), false);
        (self.remarks, lexer.after) = (Census::default(), After::Find);
    }

    /// Accounts for a token that is not part of a stretch. Returns the piece's end, if this is it.
    fn take(&mut self, token: Token, lexer: &mut Lexer) -> Option<usize> {
        let (follows_cells, is_in_list) = (self.stretch.tally.words > 0, self.stretch.is_in_list());
        let piece = &mut self.piece;
        let census = if piece.cut.is_none() { &mut self.census } else { &mut self.remarks };
        census.add_token(token, lexer.start, follows_cells, is_in_list);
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
                    self.board = Marks(cells);
                    self.keep(Find::Board, lexer.start, lexer.end, lexer);
                }
            }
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
            Token::Nul => {
                piece.find = Find::Nul;
                return Some(lexer.end);
            }
            Token::LineEnd | Token::TextEnd => {
                if piece.cut.is_some() && (is_in_list || census.is_about_a_board()) {
                    return piece.cut;
                }
                (piece.is_unclosed, piece.ends_line) =
                    (is_in_list && !piece.is_bracket_a_remark, true);
                piece.count_line(lexer);
                return Some(lexer.end);
            }
        }
        self.piece.stretch_start = if edge == Edge::Bracket { lexer.start } else { lexer.end };
        self.stretch.restart(edge);
        None
    }
}

impl Piece {
    fn count_line(&mut self, lexer: &Lexer) {
        (self.lines, self.last_line) = (self.lines + 1, lexer.end);
    }
}
