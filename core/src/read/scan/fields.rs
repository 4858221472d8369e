//! Arranges the cells, empty fields and labels of a sequence as fields of one byte each, and
//! decides whether those are a row or a board.

use crate::board::text::{self, CELLS};
use crate::read::lex::{Filler, Gap};
use crate::read::limits::{MAX_FIELDS, MAX_LABELS};

/// The byte for an empty field, such as the one in `5,,3`. Any other byte below 128 is a cell as it
/// was written.
pub(crate) const EMPTY: u8 = b' ';
/// This bit is set for a word that can only be a label, such as `12`. The other bits hold the
/// word's last character.
pub(crate) const LABEL: u8 = 0x80;

/// The fields of one row.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Fields {
    pub(crate) bytes: [u8; MAX_FIELDS],
    pub(crate) len: u8,
    /// What separates the fields. They can be empty unless this is a space.
    pub(crate) separator: Filler,
    /// Whether a sign such as `->` follows the last field.
    pub(crate) ends_at_sign: bool,
}

impl Fields {
    pub(crate) fn get(&self) -> &[u8] {
        &self.bytes[..usize::from(self.len).min(MAX_FIELDS)]
    }

    pub(crate) fn has(&self, field: u8) -> bool {
        self.get().iter().copied().any(|other| other == field)
    }

    /// Whether any empty cell is written with a mark, rather than left as an empty field.
    pub(crate) fn has_marks(&self) -> bool {
        self.marks().next().is_some()
    }

    pub(crate) fn marks(&self) -> impl Iterator<Item = u8> {
        self.get().iter().copied().filter(|field| !matches!(*field, EMPTY | b'1'..=b'9' | LABEL..))
    }

    /// Returns the fields that are not empty.
    pub(crate) fn written(&self) -> Self {
        let mut written = Self { ends_at_sign: self.ends_at_sign, ..Self::default() };
        for &field in self.get().iter().filter(|&&field| field != EMPTY) {
            written.bytes[usize::from(written.len) % MAX_FIELDS] = field;
            written.len += 1;
        }
        written
    }
}

/// What a finished sequence is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// Nine of these fields could be a row.
    Row(Fields),
    /// It is a board, whose cells are in the sequence's `fields`.
    Board,
    Neither {
        empty_fields: usize,
    },
}

/// Collects the fields of a sequence. It stores as many as there is room for, and counts them all.
pub(super) struct FieldCollector<'a> {
    fields: &'a mut [u8; CELLS],
    style: Style,
    len: usize,
    /// The length without any empty fields at the end.
    written_len: usize,
    cells: usize,
    empty_fields: usize,
    /// The number of cells before the first label that follows a cell, or 0.
    cells_before_label: usize,
}

/// How the fields of a sequence are written.
pub(super) struct Style {
    /// What separates fields that may be empty, if they may.
    pub(crate) separator: Option<Filler>,
    /// Whether bars have spaces beside them. If so, `||` is one heavy bar, and not an empty field.
    pub(crate) pads_bars: bool,
    /// A row keeps its labels, so that its grid can compare them. A board's labels are dropped.
    pub(crate) keeps_labels: bool,
}

impl<'a> FieldCollector<'a> {
    pub(crate) fn new(fields: &'a mut [u8; CELLS], style: Style) -> Self {
        Self {
            fields,
            style,
            len: 0,
            written_len: 0,
            cells: 0,
            empty_fields: 0,
            cells_before_label: 0,
        }
    }

    pub(crate) fn add(&mut self, field: u8) {
        match field {
            EMPTY => self.empty_fields += 1,
            LABEL.. => {
                if self.cells_before_label == 0 {
                    self.cells_before_label = self.cells;
                }
                if !self.style.keeps_labels {
                    return;
                }
            }
            _ => self.cells += 1,
        }
        if let Some(free) = self.fields.get_mut(self.len) {
            *free = field;
        }
        self.len += 1;
        if field != EMPTY {
            self.written_len = self.len;
        }
    }

    /// Adds the empty fields in `gap`. A gap with n separators touches n + 1 fields, and all of
    /// them are empty except for the `words_beside` it, of which there are up to two.
    pub(crate) fn add_gap(&mut self, gap: Gap, words_beside: usize) {
        if let Some(separator) = self.style.separator.filter(|&separator| gap.has(separator)) {
            let second_bars_count = separator == Filler::Bar && !self.style.pads_bars;
            let second_bars = if second_bars_count { gap.count(Filler::SecondBar) } else { 0 };
            for _ in words_beside..gap.count(separator) + second_bars + 1 {
                self.add(EMPTY);
            }
        }
    }

    /// Decides what the fields are. A row may have up to `max_row_cells` cells, and those beyond
    /// nine must later prove to be labels.
    pub(crate) fn shape(&self, max_row_cells: usize) -> Shape {
        if self.is_row(max_row_cells) {
            Shape::Row(Fields {
                bytes: core::array::from_fn(|field| self.fields[field]),
                len: self.len.min(MAX_FIELDS) as u8,
                separator: self.style.separator.unwrap_or_default(),
                ends_at_sign: false,
            })
        } else if self.is_board() {
            Shape::Board
        } else {
            // Bars at both ends are a border, with no fields outside it.
            let border = if self.style.separator == Some(Filler::Bar) { 2 } else { 0 };
            Shape::Neither { empty_fields: self.empty_fields.saturating_sub(border) }
        }
    }

    /// Whether a label stands among the cells, as in `5 3 12 . 7`: it has more than `cells` of them
    /// before it, and at least one after it.
    fn has_label_after(&self, cells: usize) -> bool {
        (cells + 1..self.cells).contains(&self.cells_before_label)
    }

    fn is_row(&self, max_cells: usize) -> bool {
        let fits = self.written_len <= MAX_FIELDS && self.len < CELLS;
        let has_nine = self.cells <= max_cells && self.cells + self.empty_fields >= 9;
        fits && has_nine && !self.has_label_after(MAX_LABELS)
    }

    fn is_board(&self) -> bool {
        let has_marks =
            || self.fields.iter().take(self.written_len).any(|&cell| !text::is_digit(cell));
        match self.empty_fields {
            _ if self.len != CELLS || self.cells + self.empty_fields != CELLS => false,
            // `5 3 . . 7`
            0 => !self.has_label_after(0),
            // In `5|3|||7`, bars at the ends could be empty cells or a border.
            _ if self.style.separator == Some(Filler::Bar) => false,
            // After 80 cells such as `5,3,0,0,7,`, a last separator must not hide a lost cell.
            1 if self.written_len < CELLS && has_marks() => false,
            // `5,3,,,7`
            _ => true,
        }
    }
}
