//! A stretch's cells, empty fields and labels, laid out in slots, and whether they are a row or a board.

use super::lex::{Filler, Gap};
use super::limits::{MOST_FIELDS, MOST_LABELS};
use crate::board::text::{self, CELLS};

/// The slot of an empty field. Any other below 128 is a cell as it was written.
pub(super) const EMPTY: u8 = b' ';
/// Marks the slot of a word that can only be a label. The rest is the word's last byte.
pub(super) const ASIDE: u8 = 0x80;

/// A row's fields, one byte for each.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Slots {
    pub(super) bytes: [u8; MOST_FIELDS],
    pub(super) len: u8,
    /// What parts the fields. Unless it is spaces, they may be empty.
    pub(super) separator: Filler,
    /// A sign such as `->` follows the last.
    pub(super) ends_at_sign: bool,
}

impl Slots {
    pub(super) fn get(&self) -> &[u8] {
        &self.bytes[..usize::from(self.len).min(MOST_FIELDS)]
    }

    pub(super) fn has(&self, slot: u8) -> bool {
        self.get().iter().copied().any(|other| other == slot)
    }

    /// Whether an empty cell is written out, rather than left as an empty field.
    pub(super) fn has_marks(&self) -> bool {
        self.marks().next().is_some()
    }

    pub(super) fn marks(&self) -> impl Iterator<Item = u8> {
        self.get().iter().copied().filter(|slot| !matches!(*slot, EMPTY | b'1'..=b'9' | ASIDE..))
    }

    /// Without the empty fields.
    pub(super) fn written(&self) -> Self {
        let mut written = Self { ends_at_sign: self.ends_at_sign, ..Self::default() };
        for &slot in self.get().iter().filter(|&&slot| slot != EMPTY) {
            written.bytes[usize::from(written.len) % MOST_FIELDS] = slot;
            written.len += 1;
        }
        written
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// Nine of its slots could be a row.
    Row(Slots),
    /// Its cells are the stretch's `slots`.
    Board,
    /// With this many empty fields.
    Neither(usize),
}

/// Stores slots as far as there is room, and counts them all.
#[derive(Default)]
pub(super) struct Layout {
    separator: Option<Filler>,
    /// Then `||` is one heavy bar.
    pads_bars: bool,
    /// A row's labels are for its grid to judge. A board's are dropped.
    keeps_labels: bool,
    len: usize,
    /// Up to the last slot that is not empty.
    written_len: usize,
    cells: usize,
    empties: usize,
    /// The cells before the first label that has any.
    before_label: usize,
}

impl Layout {
    pub(super) fn new(separator: Option<Filler>, pads_bars: bool, keeps_labels: bool) -> Self {
        Self { separator, pads_bars, keeps_labels, ..Self::default() }
    }

    pub(super) fn add(&mut self, slots: &mut [u8; CELLS], slot: u8) {
        match slot {
            EMPTY => self.empties += 1,
            ASIDE.. => {
                if self.before_label == 0 {
                    self.before_label = self.cells;
                }
                if !self.keeps_labels {
                    return;
                }
            }
            _ => self.cells += 1,
        }
        slots.get_mut(self.len).into_iter().for_each(|free| *free = slot);
        self.len += 1;
        self.written_len = if slot == EMPTY { self.written_len } else { self.len };
    }

    /// Each of the `words_beside` it accounts for one separator, and any more part empty fields.
    pub(super) fn add_gap(&mut self, slots: &mut [u8; CELLS], gap: Gap, words_beside: usize) {
        if let Some(separator) = self.separator.filter(|&separator| gap.has(separator)) {
            let counts_double = separator == Filler::Bar && !self.pads_bars;
            let doubled = if counts_double { gap.count(Filler::SecondBar) } else { 0 };
            (words_beside..=gap.count(separator) + doubled).for_each(|_| self.add(slots, EMPTY));
        }
    }

    /// A row has at most `most_cells`, of which any beyond nine must be labels.
    pub(super) fn shape(&self, slots: &[u8; CELLS], most_cells: usize) -> Shape {
        if self.is_row(most_cells) {
            let bytes = core::array::from_fn(|slot| slots[slot]);
            let len = self.len.min(MOST_FIELDS) as u8;
            let separator = self.separator.unwrap_or_default();
            Shape::Row(Slots { bytes, len, separator, ends_at_sign: false })
        } else if self.is_board(slots) {
            Shape::Board
        } else {
            // Bars at the ends are a border.
            let border = if self.separator == Some(Filler::Bar) { 2 } else { 0 };
            Shape::Neither(self.empties.saturating_sub(border))
        }
    }

    /// `5 3 12 . 7`: a word that is no cell follows more than this many, and is not at the end.
    fn has_label_after(&self, cells: usize) -> bool {
        (cells + 1..self.cells).contains(&self.before_label)
    }

    fn is_row(&self, most_cells: usize) -> bool {
        let fits = self.written_len <= MOST_FIELDS && self.len < CELLS;
        let has_nine = self.cells <= most_cells && self.cells + self.empties >= 9;
        fits && has_nine && !self.has_label_after(MOST_LABELS)
    }

    fn is_board(&self, slots: &[u8; CELLS]) -> bool {
        let has_marks = || slots.iter().take(self.written_len).any(|&cell| !text::is_digit(cell));
        match self.empties {
            _ if self.len != CELLS || self.cells + self.empties != CELLS => false,
            // `5 3 . . 7`
            0 => !self.has_label_after(0),
            // `5|3|||7`: the bars at its ends may be a border.
            _ if self.separator == Some(Filler::Bar) => false,
            // `5,3,0,0,7,` and 80 in all: a last separator does not stand for a cell that was lost.
            1 if self.written_len < CELLS && has_marks() => false,
            // `5,3,,,7`
            _ => true,
        }
    }
}
