//! Stage 2: the tokens of a line go in, and a [`Segment`] comes out. It says whether the line holds
//! a row, a board or a list, and counts everything else on it.
//!
//! - `sequence` collects words of cells until some other token ends them.
//! - `fields` decides whether a finished sequence is a row or a board.
//! - `stats` counts what the line contains.
//! - `block_comment` finds the end of a comment of several lines.
//! - `segment` has the types that come out.

mod block_comment;
pub(crate) mod fields;
mod segment;
mod sequence;
mod stats;

use super::RawBoard;
use super::lex::alphabet::{Class, class};
use super::lex::word::{Word, ends_in_stop};
use super::lex::{After, Filler, Lexer, Token};
use super::limits::{MAX_FIELDS, MAX_LIST_BYTES, MIN_BOARD_CELLS, MIN_LIST_CELLS, NEARLY_A_BOARD};
use super::source::{Bytes, Source};
use crate::board::text::{self, CELLS, Text};
use block_comment::Ending;
use fields::{Fields, Shape};
use segment::Span;
pub(crate) use segment::{Content, Segment};
use sequence::{Edge, Sequence, SequenceStats};
pub(crate) use stats::LineStats;

#[derive(Default)]
pub(crate) struct Scanner {
    /// The latest segment.
    pub(crate) segment: Segment,
    /// The cells of the latest segment, if its content is a board.
    pub(crate) board: RawBoard,
    sequence: Sequence,
    progress: Progress,
    /// The counts of whatever follows the segment's board or list.
    trailing_stats: LineStats,
}

/// What the scanner remembers on its way through a segment.
#[derive(Default)]
struct Progress {
    /// Is set once there is a board or a list. The segment ends here if another one follows.
    cut: Option<usize>,
    /// The offset of the current sequence, including its opening bracket.
    sequence_start: usize,
    /// The offset of its first word.
    first_word: usize,
    follows: Follows,
    is_board_in_threes: bool,
    /// Whether the latest bracket was opened after the line's cells, as in `53..7.... (easy`.
    is_bracket_a_remark: bool,
}

/// What stands directly before the current sequence.
#[derive(Default)]
struct Follows {
    quote: bool,
    tag: bool,
    /// The sequence continues a sentence, and is not a field, a string or part of a link.
    sentence: bool,
}

/// Why the scanner gave up on a list over several lines.
#[derive(PartialEq, Eq)]
enum ListFailure {
    /// The lines are not one row or one board.
    NotOneList,
    TextEnded,
}

impl Scanner {
    /// Scans the segment that `source` starts with, without consuming it. Returns false if that
    /// takes more text than there is.
    pub(crate) fn scan(&mut self, source: &mut Source) -> bool {
        let text = source.rest;
        if text.len() == 0 {
            return false;
        }
        if let Err(failure) = self.try_scan(text, true) {
            if failure == ListFailure::TextEnded {
                if !source.is_last {
                    return false;
                }
                source.open_list = Some(source.position(0).offset);
            }
            // This cannot fail, since the segment ends with its first line.
            _ = self.try_scan(text, false);
        }
        if self.segment.comment.is_some() && !self.scan_block_comment(source) {
            return false;
        }
        // A line of 81 dashes can be classified only together with the next line.
        let Segment { stats, span, .. } = &self.segment;
        source.is_last || !stats.contains.word_of_81_dashes || span.end < text.len()
    }

    /// Measures the comment that the segment leaves open. Returns false if that takes more text.
    #[cold]
    fn scan_block_comment(&mut self, source: &mut Source) -> bool {
        let below = source.rest.after(self.segment.span.end);
        let (span, ending) = block_comment::rest(below);
        let hides_text = || !below.first(span.end).iter().all(|byte| byte.is_ascii_whitespace());
        if ending == Ending::Reopened || ending != Ending::Closed && hides_text() {
            self.segment.content = Content::UnclosedComment;
        }
        self.segment.comment = Some(span);
        source.has_ended |= ending == Ending::TextEnded;
        !source.needs_more_text()
    }

    fn try_scan(&mut self, text: Bytes, lists_may_span: bool) -> Result<(), ListFailure> {
        self.segment = Segment::default();
        self.progress = Progress::default();
        self.sequence.restart(Edge::Sign);
        let lexer = &mut Lexer::new(text);
        loop {
            let starts_line = lexer.after == After::LineStart;
            let mut token = lexer.next(self.sequence.buffer());
            let may_span = lists_may_span
                && self.progress.cut.is_none()
                && !self.progress.is_bracket_a_remark
                && self.sequence.is_in_list();
            if starts_line && (may_span || matches!(token, Token::Open | Token::Close)) {
                // In an array, tabs at the start of a line are an indent and not empty fields.
                lexer.gap = lexer.gap.without(Filler::Tab);
            }
            if may_span && (lexer.gap.has_empty_field() || lexer.is_in_block_comment) {
                return Err(ListFailure::NotOneList);
            }
            if self.sequence.stats.cells >= NEARLY_A_BOARD
                && matches!(token, Token::Word(Word::Cells(_)))
                && self.sequence.is_complete_before(lexer.gap, text.after(lexer.start))
            {
                token = lexer.insert_break();
            }
            if let Token::Word(Word::Cells(word)) = &mut token {
                *word = self.sequence.without_stop(*word);
                // A word of 81 cells is a board by itself, so it joins no sequence.
                let is_board = usize::from(word.size) == CELLS;
                self.note_what_precedes(is_board, lexer);
                if !is_board {
                    self.sequence.push(*word, lexer.gap);
                    if self.sequence.stats.cells == CELLS
                        && text.get(lexer.end) == Some(b' ')
                        && !self.sequence.is_in_list()
                    {
                        lexer.note_board_or_list();
                    }
                    continue;
                }
            }
            if may_span && self.list_continues(token, lexer)? {
                self.add_line_end(lexer);
                continue;
            }
            let end = self.end_sequence(token, lexer);
            // `[1234\n]` is neither a row nor a board, so its lines are scanned one by one.
            if self.segment.span.lines > 0 && self.progress.cut.is_none() {
                return Err(ListFailure::NotOneList);
            }
            if let Some(end) = end.or_else(|| self.add_token(token, lexer)) {
                self.segment.span.end = end;
                self.segment.context.cell_characters = lexer.cell_characters;
                self.segment.context.other_words = lexer.other_words;
                return Ok(());
            }
        }
    }

    /// Records what precedes the lexer's word of cells, if it starts a sequence or `is_board`.
    fn note_what_precedes(&mut self, is_board: bool, lexer: &Lexer) {
        let starts_sequence = self.sequence.stats.words == 0;
        let progress = &mut self.progress;
        if starts_sequence || is_board {
            progress.follows.sentence =
                lexer.has_prose && lexer.previous != b'=' && !lexer.gap.separates_fields();
        }
        if starts_sequence {
            progress.first_word = lexer.start;
            progress.follows.tag = lexer.gap_has_tag;
            progress.follows.quote = class(lexer.previous) == Class::Quote;
        }
    }

    fn add_line_end(&mut self, lexer: &Lexer) {
        self.segment.span.lines += 1;
        self.segment.span.last_line_end = lexer.end;
    }

    /// Whether `token` is a line end within a list.
    fn list_continues(&self, token: Token, lexer: &Lexer) -> Result<bool, ListFailure> {
        let cells = self.sequence.stats.cells;
        let is_first_line = self.segment.span.lines == 0;
        match token {
            _ if lexer.end > MAX_LIST_BYTES || cells > CELLS => Err(ListFailure::NotOneList),
            // A whole board needs no closing bracket.
            _ if is_first_line && cells == CELLS => Ok(false),
            Token::LineEnd => Ok(true),
            Token::TextEnd => Err(ListFailure::TextEnded),
            _ if is_first_line => Ok(false),
            Token::Close if cells == CELLS || (MIN_LIST_CELLS..=MAX_FIELDS).contains(&cells) => {
                Ok(false)
            }
            _ => Err(ListFailure::NotOneList),
        }
    }

    /// Finishes the sequence that `token` ends. If that sequence belongs to the next segment,
    /// returns the offset at which this one ends.
    fn end_sequence(&mut self, token: Token, lexer: &mut Lexer) -> Option<usize> {
        if self.sequence.stats.words == 0 && lexer.gap.is_empty() {
            return None;
        }
        let edge = match token {
            Token::Word(_) => Edge::Word,
            Token::Close => Edge::Bracket,
            _ => Edge::Sign,
        };
        let shape = self.sequence.close(lexer.gap, edge);
        let SequenceStats { words, cells, last_word_size, .. } = self.sequence.stats;
        let is_first = self.progress.cut.is_none();
        let is_list = self.sequence.is_in_list() && edge == Edge::Bracket;
        let is_row = matches!(shape, Shape::Row(_));
        // A list that is not a row may be a damaged one. After a row, it is a remark instead.
        let is_damaged_row = words >= MIN_LIST_CELLS
            && cells < MIN_BOARD_CELLS
            && !self.sequence.is_numbers()
            && !(is_first && self.segment.content == Content::Row);
        let needs_own_segment = shape == Shape::Board || is_list && (is_row || is_damaged_row);
        if shape == Shape::Board
            && self.may_be_board_and_triples(&self.sequence.fields, self.sequence.group_size() == 3)
        {
            self.keep(Content::BoardAndTriples, 0, lexer.start, false, lexer);
            return None;
        }
        if needs_own_segment && let Some(cut) = self.cut_before(self.progress.sequence_start) {
            return Some(cut);
        }

        if is_first && let Shape::Row(fields) = shape {
            let ends_at_sign = matches!(token, Token::Break);
            self.keep_row(Fields { ends_at_sign, ..fields }, is_list, lexer);
        }
        if is_first && (is_row || needs_own_segment) {
            self.segment.row_stats = self.sequence.stats;
        }
        let stats = if is_first { &mut self.segment.stats } else { &mut self.trailing_stats };
        let width = lexer.start.saturating_sub(self.progress.first_word);
        stats.add_sequence(&self.sequence, shape, width);
        if needs_own_segment {
            let content = match shape {
                Shape::Board => Content::Board,
                Shape::Row(_) => Content::Row,
                Shape::Neither { .. } => Content::List,
            };
            self.board = RawBoard(self.sequence.fields);
            self.progress.is_board_in_threes = self.sequence.group_size() == 3;
            self.segment.brackets.is_list = is_list;
            if is_list {
                self.keep(content, self.progress.sequence_start, lexer.end, false, lexer);
            } else {
                let may_have_stop = last_word_size > 1 && !lexer.gap.separates_fields();
                self.keep(content, 0, lexer.start, may_have_stop, lexer);
            }
        }
        None
    }

    /// Whether either these 81 `cells` or the board before them may be a list of candidates for the
    /// other. HoDoKu writes those as numbers such as `294 555 285`. They are just another board if
    /// both are written in threes, or if they keep the other's clues as its solution would.
    #[cold]
    fn may_be_board_and_triples(&self, cells: &Text, are_in_threes: bool) -> bool {
        let Segment { content, stats, .. } = &self.segment;
        let is_full = |cells: &Text| cells.iter().all(|&cell| text::is_digit(cell));
        if *content != Content::Board {
            // HoDoKu puts a `+` before each placed digit, which makes its board a damaged one.
            let follows_damaged_board =
                self.progress.cut.is_none() && stats.has_damaged_board() && stats.largest_word > 3;
            let follows_triples = *content == Content::BoardAndTriples;
            return (follows_damaged_board || follows_triples) && are_in_threes && is_full(cells);
        }
        let (board, triples) = match (self.progress.is_board_in_threes, are_in_threes) {
            (false, true) => (&self.board.0, cells),
            (true, false) => (cells, &self.board.0),
            _ => return false,
        };
        let changes_clue = |(&clue, &cell): (&u8, &u8)| text::is_digit(clue) && clue != cell;
        is_full(triples) && board.iter().zip(triples).any(changes_clue)
    }

    /// A segment holds only one board or list, sound or damaged. If it already has one, returns the
    /// offset at which it must end, given that the next starts at `start`.
    fn cut_before(&self, start: usize) -> Option<usize> {
        self.progress.cut.or(self.segment.stats.has_damaged_board().then_some(start))
    }

    fn keep_row(&mut self, row: Fields, is_list: bool, lexer: &Lexer) {
        let Segment { content, stats, context, .. } = &mut self.segment;
        let is_only_row = is_list || *content == Content::Nothing;
        *content = if is_only_row { Content::Row } else { Content::TwoRows };
        context.words_before = stats.cell_words + stats.other_words;
        context.has_remark = false;
        context.is_quoted = self.progress.follows.quote
            || self.progress.follows.tag && lexer.open_tags > 0
            || lexer.gap_has_tag && lexer.open_tags < 0
            || lexer.gap.has(Filler::Quote) && context.words_before == 0;
        self.segment.row = row;
    }

    /// Makes the board or the list at `start..end` the segment's content. `may_have_stop` says
    /// whether its last character is placed as a full stop would be.
    fn keep(
        &mut self,
        content: Content,
        start: usize,
        end: usize,
        may_have_stop: bool,
        lexer: &mut Lexer,
    ) {
        self.segment.content = content;
        self.segment.start = start;
        self.segment.context.has_remark = false;
        self.segment.context.may_end_sentence = may_have_stop
            && self.progress.follows.sentence
            && ends_in_stop(&self.board.0)
            && !lexer.is_field_at(end);
        self.progress.cut = Some(end);
        self.trailing_stats = LineStats::default();
        lexer.note_board_or_list();
    }

    /// Handles a token that is not part of a sequence, and starts the next sequence. If the segment
    /// is over instead, returns the offset at which it ends.
    fn add_token(&mut self, token: Token, lexer: &mut Lexer) -> Option<usize> {
        let follows_cells = self.sequence.stats.words > 0;
        let is_in_list = self.sequence.is_in_list();
        let Segment { content, span, stats, brackets, context, .. } = &mut self.segment;
        let progress = &mut self.progress;
        let stats = if progress.cut.is_none() { stats } else { &mut self.trailing_stats };
        stats.add_token(token, lexer.start, &self.sequence);
        let mut edge = Edge::Sign;
        match token {
            // Only a word of 81 cells gets here.
            Token::Word(Word::Cells(_)) => {
                edge = Edge::Word;
                let cells = *self.sequence.buffer().first_chunk()?;
                if cells == [b'-'; CELLS] {
                    stats.contains.strokes = true;
                    stats.contains.word_of_81_dashes = true;
                } else if self.progress.is_board_in_threes
                    && self.may_be_board_and_triples(&cells, false)
                {
                    // The triples came first, as in `294 555 285 ... 53..7....6..195`.
                    self.keep(Content::BoardAndTriples, 0, lexer.end, false, lexer);
                } else if let Some(cut) = self.cut_before(lexer.start) {
                    return Some(cut);
                } else {
                    self.board = RawBoard(cells);
                    self.keep(Content::Board, lexer.start, lexer.end, true, lexer);
                }
            }
            Token::Word(Word::Rounded) => match self.cut_before(lexer.start) {
                None => self.keep(Content::Rounded, lexer.start, lexer.end, false, lexer),
                cut => return cut,
            },
            Token::Word(_) => {
                edge = Edge::Word;
                context.has_remark = true;
            }
            Token::Open => {
                edge = Edge::Bracket;
                brackets.depth += isize::from(progress.cut.is_none());
                progress.is_bracket_a_remark =
                    *content != Content::Nothing || stats.is_board_sized();
            }
            Token::Close => match progress.cut {
                None => brackets.depth = (brackets.depth - 1).max(0),
                // Brackets that close directly after a list belong to its segment.
                Some(cut)
                    if cut == lexer.end || cut == progress.sequence_start && !follows_cells =>
                {
                    brackets.depth -= 1;
                    progress.cut = Some(lexer.end);
                }
                Some(_) => {}
            },
            Token::Break => {}
            // An open list or a damaged board after the content becomes the next segment. A comment
            // must not be skipped before this check. The next segment might not see a comment
            // there, and then every segment of a long line would pass over all the rest of it.
            Token::Comment | Token::LineEnd | Token::TextEnd
                if progress.cut.is_some() && (is_in_list || stats.has_damaged_board()) =>
            {
                return progress.cut;
            }
            Token::Comment => {
                lexer.skip_comment();
                progress.cut = progress.cut.and(Some(lexer.end));
            }
            Token::Nul => {
                *content = Content::Nul;
                return Some(lexer.end);
            }
            Token::LineEnd | Token::TextEnd => {
                brackets.is_unclosed = is_in_list && !progress.is_bracket_a_remark;
                span.ends_line = true;
                self.segment.comment = lexer.is_in_block_comment.then(Span::default);
                self.add_line_end(lexer);
                return Some(lexer.end);
            }
        }
        self.progress.sequence_start = if edge == Edge::Bracket { lexer.start } else { lexer.end };
        self.sequence.restart(edge);
        None
    }
}
