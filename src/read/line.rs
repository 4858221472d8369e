//! What a line is. A list counts as a line of its own, and so does each board on a line of several.

use super::cells::{self, BLANK, Cells, Layout};
use super::scan::{self, Census, List, Stop};
use super::token::{Separator, Token, Tokens};
use super::word::{self, HALF_A_BOARD};
use crate::board::{Board, CELLS};

pub(super) struct Line {
    pub(super) kind: Kind,
    pub(super) start: usize,
    /// Where the next one starts.
    pub(super) end: usize,
}

pub(super) enum Kind {
    Board(Board),
    BadBoard,
    Row(Row),
    /// Too little for a row: a count, a size, or bare separators.
    Short {
        size: usize,
        has_digits: bool,
    },
    /// From an opening bracket to the end of the text.
    Unclosed {
        is_like_a_row: bool,
    },
    Rule,
    Blank,
    Comment,
    /// `opens` if it leaves an array open.
    Title {
        opens: bool,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Row {
    /// As they were written.
    pub(super) cells: [u8; 9],
    pub(super) role: Role,
    pub(super) fields: usize,
    pub(super) is_list: bool,
}

/// What else a row might be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Certain,
    /// Column numbers or empty boxes, which may be a table's heading.
    Heading,
    /// Bare separators, which may be a spreadsheet's margin.
    Margin,
    /// Nine of `-`, `_` or `*`, which may be a rule.
    Strokes,
    /// Nine dashes with nothing between them, which are always taken for a rule.
    Dashes,
    /// Near enough to nine cells to stand in for one row.
    Damaged,
    /// Perhaps half a row or two rows, so that the count of rows is lost.
    Garbled,
}

impl Row {
    pub(super) fn damaged(size: usize, is_list: bool) -> Self {
        let role = if (7..=12).contains(&size) {
            Role::Damaged
        } else {
            Role::Garbled
        };
        Self {
            cells: [0; 9],
            role,
            fields: 0,
            is_list,
        }
    }
}

/// The line that starts at `start`, which is before the end of the text.
#[inline(never)]
pub(super) fn at(text: &[u8], start: usize) -> Line {
    let mut tokens = Tokens::new(text, start);
    let (census, stop) = scan::line(&mut tokens, false);
    let (kind, start, end) = match stop {
        Stop::LineEnd => {
            let cells = Tokens::new(text, census.label_end.unwrap_or(start));
            (plain_line(&census, cells, tokens.start), start, tokens.end)
        }
        Stop::LikeABoard(word) => match word.board() {
            Some(board) => (Kind::Board(*board), tokens.start, past_remarks(tokens)),
            None => (Kind::BadBoard, start, past_remarks(tokens)),
        },
        Stop::Unclosed { is_like_a_row } => (Kind::Unclosed { is_like_a_row }, start, text.len()),
        Stop::List(_) if census.words > 0 || census.has_brackets => (
            Kind::Title {
                opens: census.opens,
            },
            start,
            tokens.start,
        ),
        Stop::List(list) => {
            let after = Tokens::new(text, list.end);
            match list_line(&list) {
                row @ Kind::Row(_) => (row, tokens.start, past_comma(after)),
                board => (board, tokens.start, past_remarks(after)),
            }
        }
    };
    Line { kind, start, end }
}

/// Skips what follows a board, as far as another board, a list or the next line.
#[inline(never)]
fn past_remarks(mut tokens: Tokens) -> usize {
    match scan::line(&mut tokens, true).1 {
        Stop::LineEnd => tokens.end,
        _ => tokens.start,
    }
}

/// Skips the comma, comment and line end that may follow a list.
fn past_comma(mut tokens: Tokens) -> usize {
    loop {
        match tokens.next() {
            Token::Separator(_) => {}
            Token::Comment => tokens.skip_comment(),
            Token::LineEnd => return tokens.end,
            _ => return tokens.start,
        }
    }
}

fn list_line(list: &List) -> Kind {
    match cells::read(list.inside, list.end, Layout::List).filter(|_| list.census.strays == 0) {
        Some(cells) => sound_line(&cells, Layout::List),
        None if list.census.cells > HALF_A_BOARD => Kind::BadBoard,
        None => Kind::Row(Row::damaged(9, true)),
    }
}

fn plain_line(census: &Census, tokens: Tokens, end: usize) -> Kind {
    let (layout, separators) = census.separator();
    if census.prose_words == 0
        && census.strays == 0
        && !census.has_brackets
        && let Some(cells) = cells::read(tokens, end, layout)
        // The nine digits of `Seed: 123456789` are no row.
        && (cells.count == CELLS || census.label_end.is_none())
    {
        return sound_line(&cells, layout);
    }

    let title = Kind::Title {
        opens: census.opens,
    };
    let is_ruled = census.has_strokes || census.words == 0 && census.bars > 0;
    let size = if separators >= 6 {
        separators + 1
    } else {
        census.cells + census.strays
    };
    let damaged = Kind::Row(Row::damaged(size, census.has_brackets));
    if is_ruled
        && census.digits == 0
        && census.commas == 0
        && !census.has_prose()
        && !census.has_brackets
    {
        Kind::Rule
    } else if census.cells > HALF_A_BOARD.max(2 * census.strays) {
        Kind::BadBoard
    } else if census.has_prose() {
        // One word among eight cells, as in `5,3,NaN,...`.
        let has_nine_items = census.words == 9 || matches!(separators, 8..=10);
        let is_row =
            census.label_end.is_none() && census.prose_words == 1 && census.lone_cells >= 3;
        if is_row && has_nine_items {
            Kind::Row(Row::damaged(9, census.has_brackets))
        } else {
            title
        }
    } else if census.strays > 0 {
        if size.max(census.cells) >= 6 && 3 * census.strays <= size.max(census.cells) {
            damaged
        } else {
            title
        }
    } else if census.words == 0 && (census.has_brackets || census.quotes > 0 && census.commas == 0)
    {
        title
    } else if census.words == 0 && census.commas == 0 {
        if census.has_comment {
            Kind::Comment
        } else {
            Kind::Blank
        }
    } else if census.words == 0 || separators < 3 && is_a_count(census) {
        if census.has_brackets {
            title
        } else {
            Kind::Short {
                size,
                has_digits: census.digits > 0,
            }
        }
    } else {
        damaged
    }
}

/// Such as `1465`, `9 9`, `9x9` or `3.`.
fn is_a_count(census: &Census) -> bool {
    census.cells < 4 || census.words <= 3 && census.cells <= 7 && census.cells <= census.digits + 1
}

#[inline(never)]
fn sound_line(found: &Cells, layout: Layout) -> Kind {
    let first = found.cells[0];
    let is_uniform = found
        .cells
        .iter()
        .take(found.count)
        .all(|&cell| cell == first);
    let is_table = matches!(layout, Layout::Line(None | Some(Separator::Bar)));
    let is_strokes = is_uniform && is_table && word::is_stroke(first);
    if found.count == CELLS {
        // Such as the line under the heading of a wide Markdown table.
        return if is_strokes && first == b'-' && found.word_size > 1 {
            Kind::Rule
        } else {
            Kind::Board(found.cells)
        };
    }

    let cells = core::array::from_fn(|i| found.cells[i]);
    let is_list = matches!(layout, Layout::List);
    let role = match &cells {
        _ if is_list => Role::Certain,
        b"---------" if found.word_size == 9 => Role::Dashes,
        _ if is_strokes => Role::Strokes,
        b"123456789" | b"012345678" if found.word_size == 1 => Role::Heading,
        _ if is_uniform && first == BLANK && is_table => Role::Heading,
        _ if is_uniform && first == BLANK => Role::Margin,
        _ => Role::Certain,
    };
    Kind::Row(Row {
        cells,
        role,
        fields: if is_list { 0 } else { found.fields },
        is_list,
    })
}
