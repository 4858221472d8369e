//! Places the cells of a line or list that holds nothing else.
//!
//! There are two readings. By field, as in a spreadsheet, each field is one cell and may be empty.
//! As written, only the marks count, and they must be grouped evenly.

use super::token::{Separator, Token, Tokens};
use super::word::{self, Word};
use crate::board::{Board, CELLS};

/// An empty field, until `word::plain` turns it into an ordinary empty cell.
pub(super) const BLANK: u8 = b' ';

#[derive(Clone, Copy)]
pub(super) enum Layout {
    Line(Option<Separator>),
    List,
}

pub(super) struct Cells {
    /// As they were written.
    pub(super) cells: Board,
    /// 9 or 81.
    pub(super) count: usize,
    /// How many were written without a break between them.
    pub(super) word_size: usize,
    pub(super) fields: usize,
}

/// Whether all the sizes given to it are the same.
struct Evenness {
    size: usize,
    uneven: bool,
}

impl Evenness {
    fn add(&mut self, size: usize) {
        if size > 0 {
            self.uneven |= self.size > 0 && self.size != size;
            self.size = size;
        }
    }
}

struct Tally {
    /// Cell by cell, where `5.0` is three.
    written: Board,
    count: usize,
    /// Word by word, where `5.0` is one.
    by_word: Board,
    words: usize,
    by_field: Board,
    /// The first and last fields that hold anything.
    filled: Option<(usize, usize)>,
    field: usize,
    decimals: usize,
    nulls: usize,
    word_sizes: Evenness,
    group_sizes: Evenness,
    group_start: usize,
    crowded_field: bool,
    /// Runs of empty fields between cells.
    gaps: usize,
    gap_within_box: bool,
}

/// Reads the tokens up to `end`, which are words without letters, separators, quotes and comments.
#[inline(never)]
pub(super) fn read(mut tokens: Tokens, end: usize, layout: Layout) -> Option<Cells> {
    let (separator, is_list) = match layout {
        Layout::Line(separator) => (separator, false),
        Layout::List => (Some(Separator::Comma), true),
    };
    let mut tally = Tally::NEW;
    let mut quoted = false;
    while tokens.end < end {
        match tokens.next() {
            Token::Word(word) if word.is_null() => tally.add_null(),
            Token::Word(word) => tally.add_word(word),
            Token::Separator(kind) => tally.add_separator(kind, separator),
            Token::Colon => tally.add_separator(Separator::Bar, separator),
            Token::Quote => {
                quoted = !quoted;
                let closes_empty =
                    matches!(tokens.rest(), [b'"' | b'\'', ..] | [b' ', b'"' | b'\'', ..]);
                if is_list && quoted && closes_empty {
                    tally.add_null();
                }
            }
            Token::Comment => tokens.skip_comment(),
            _ => {}
        }
    }
    tally.end_group();

    let by_field = separator
        .filter(|_| !is_list)
        .and_then(|kind| tally.by_field(kind));
    by_field.or_else(|| tally.as_written(separator, is_list))
}

impl Tally {
    const NEW: Self = Self {
        written: [BLANK; CELLS],
        count: 0,
        by_word: [BLANK; CELLS],
        words: 0,
        by_field: [BLANK; CELLS],
        filled: None,
        field: 0,
        decimals: 0,
        nulls: 0,
        word_sizes: Evenness {
            size: 0,
            uneven: false,
        },
        group_sizes: Evenness {
            size: 0,
            uneven: false,
        },
        group_start: 0,
        crowded_field: false,
        gaps: 0,
        gap_within_box: false,
    };

    fn add_word(&mut self, word: Word) {
        self.decimals += usize::from(word.is_decimal());
        self.word_sizes.add(word.unmarked().len());
        self.add(word.unmarked());
    }

    fn add_null(&mut self) {
        self.nulls += 1;
        self.add(&[BLANK]);
    }

    #[inline(never)]
    fn add(&mut self, cells: &[u8]) {
        let (first, last) = self.filled.unwrap_or((self.field, self.field));
        self.crowded_field |= self.words > 0 && last == self.field;
        if self.field > last + 1 {
            self.gaps += 1;
            self.gap_within_box |= !self.count.is_multiple_of(3);
        }
        self.filled = Some((first, self.field));

        let put = |board: &mut Board, at: usize, cell: Option<&u8>| {
            if let (Some(slot), Some(&cell)) = (board.get_mut(at), cell) {
                *slot = cell;
            }
        };
        put(&mut self.by_field, self.field, cells.first());
        put(&mut self.by_word, self.words, cells.first());
        self.words += 1;
        for cell in cells {
            put(&mut self.written, self.count, Some(cell));
            self.count += 1;
        }
    }

    fn add_separator(&mut self, kind: Separator, between_fields: Option<Separator>) {
        self.field += usize::from(Some(kind) == between_fields);
        if kind != Separator::Tab {
            self.end_group();
        }
    }

    fn end_group(&mut self) {
        self.group_sizes.add(self.words - self.group_start);
        self.group_start = self.words;
    }

    fn has_one_cell_a_word(&self) -> bool {
        self.count == self.words || self.decimals + self.nulls == self.words
    }

    fn by_field(&self, separator: Separator) -> Option<Cells> {
        if self.crowded_field || !self.has_one_cell_a_word() {
            return None;
        }
        let (first, last) = self.filled.unwrap_or((1, 1));
        let (skipped, count) = match (separator, self.field + 1) {
            (Separator::Bar, 9) => (0, 9),
            (Separator::Bar, 11) if first > 0 => (1, 9),
            (Separator::Bar, _) => return None,
            (_, CELLS) => (0, CELLS),
            (_, 9..=word::HALF_A_BOARD) => (0, 9),
            _ => return None,
        };
        let mut cells = self.by_field;
        if skipped == 1 {
            cells.copy_within(1..10, 0);
        }
        // Where empty cells are written out, a bare separator at an end stands for a lost cell.
        let has_marks = cells
            .iter()
            .any(|&cell| cell != BLANK && word::plain(cell) == b'.');
        let has_bare_end =
            last < count - 1 + skipped || separator == Separator::Bar && first > skipped;
        let fits = last < count + skipped && !(has_marks && has_bare_end);
        fits.then_some(Cells {
            cells,
            count,
            word_size: 1,
            fields: self.field + 1,
        })
    }

    fn as_written(&self, separator: Option<Separator>, is_list: bool) -> Option<Cells> {
        let (cells, count, word_size) = if self.has_one_cell_a_word() {
            (self.by_word, self.words, 1)
        } else if self.word_sizes.uneven || self.nulls > 0 {
            return None;
        } else {
            (self.written, self.count, self.word_sizes.size)
        };
        // Empty fields may stand between the boxes, but not in place of a cell.
        let gaps_fit = self.gaps == 0 || !is_list && self.gaps > 1 && !self.gap_within_box;
        let starts_bare = separator == Some(Separator::Comma) && self.filled?.0 > 0;
        let fits =
            matches!(count, 9 | CELLS) && gaps_fit && !starts_bare && !self.group_sizes.uneven;
        fits.then_some(Cells {
            cells,
            count,
            word_size,
            fields: self.field + 1,
        })
    }
}
