//! A stretch: words of cells with only separators between them. Rows and boards are stretches.

use super::alphabet::{Class, class};
use super::lex::{Filler, Gap};
use super::limits::{BOARD_WORTH, MOST_FIELDS, MOST_LABELS};
use super::word::{self, Cells, Look};
use crate::text::{self, CELLS};

/// The slot of an empty field. Any other below 128 is a cell as it was written.
pub(super) const EMPTY: u8 = b' ';
/// Marks the slot of a word that can only be a label. The rest is the word's last byte.
pub(super) const ASIDE: u8 = 0x80;

/// Cells are grouped evenly, in words of one of these sizes.
const GRAINS: [usize; 4] = [1, 3, 9, 27];
const MOST_WORDS: usize = CELLS + MOST_LABELS;

/// What a stretch starts or ends at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Edge {
    Sign,
    Bracket,
    Word,
}

/// A row's fields, one byte for each.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Slots {
    pub(super) bytes: [u8; MOST_FIELDS],
    pub(super) len: u8,
    /// What parts the fields. Unless it is spaces, they may be empty.
    pub(super) separator: Filler,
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
        self.get().iter().any(|slot| !matches!(*slot, EMPTY | b'1'..=b'9' | ASIDE..))
    }

    /// Without the empty fields.
    pub(super) fn written(&self) -> Self {
        let mut written = Self::default();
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
    Neither {
        empty_fields: usize,
    },
}

/// What is counted of a stretch, however long it grows.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) words: usize,
    pub(super) cells: usize,
    pub(super) digits: usize,
    /// The cells that are not better explained as numbers or rules.
    pub(super) worth: usize,
    /// The cells in words of strokes.
    pub(super) strokes: usize,
    pub(super) decimals: usize,
    pub(super) has_integers: bool,
    pub(super) gaps: Gap,
    /// The cells in words of each of the [`GRAINS`].
    grouped: [usize; 4],
    last_size: u8,
}

pub(super) struct Stretch {
    pub(super) tally: Tally,
    opening: Edge,
    words: [Cells; MOST_WORDS],
    /// The one before each word.
    gaps: [Gap; MOST_WORDS],
    cells: [u8; 2 * word::CAPACITY],
    pub(super) slots: [u8; CELLS],
}

impl Default for Stretch {
    fn default() -> Self {
        Self {
            tally: Tally::default(),
            opening: Edge::Sign,
            words: [Cells::default(); MOST_WORDS],
            gaps: [Gap::default(); MOST_WORDS],
            cells: [0; 2 * word::CAPACITY],
            slots: [0; CELLS],
        }
    }
}

impl Stretch {
    pub(super) fn restart(&mut self, opening: Edge) {
        (self.tally, self.opening) = (Tally::default(), opening);
    }

    pub(super) fn is_in_list(&self) -> bool {
        self.opening == Edge::Bracket
    }

    /// Whether it is strokes alone, as in `- - -` or `|:-:|:-:|`.
    pub(super) fn is_dashed(&self) -> bool {
        let mut cells = self.cells.iter().take(self.tally.cells.min(word::CAPACITY));
        self.tally.words > 0 && cells.all(|&cell| class(cell) == Class::Stroke)
    }

    /// Where the lexer is to put the next word. Past a board's size, cells are only counted.
    pub(super) fn room(&mut self) -> &mut [u8; word::CAPACITY] {
        let taken = self.tally.cells.min(word::CAPACITY);
        self.cells[taken..].first_chunk_mut().expect("half of the buffer is always free")
    }

    pub(super) fn push(&mut self, word: Cells, gap: Gap) {
        let (tally, size) = (&mut self.tally, usize::from(word.size));
        if tally.words < MOST_WORDS {
            (self.words[tally.words], self.gaps[tally.words]) = (word, gap);
        }
        tally.words += 1;
        tally.digits += if word.look == Look::Float { 1 } else { word.digits.into() };
        tally.gaps = tally.gaps.or(gap);
        if size == 1 || word.look == Look::Float {
            tally.cells += 1;
            tally.worth += 1;
            tally.grouped[0] += 1;
        } else {
            let grain = GRAINS.iter().position(|&grain| grain == size);
            grain.into_iter().for_each(|grain| tally.grouped[grain] += size);
            let is_grouped = size >= BOARD_WORTH || grain.is_some() && word.size == tally.last_size;
            tally.cells += size;
            tally.has_integers |= word.look == Look::Integer;
            tally.decimals += usize::from(word.look == Look::Decimal && !is_grouped);
            match word.look {
                Look::Strokes => tally.strokes += size,
                Look::Integer | Look::Decimal if !is_grouped => tally.worth += 1,
                _ => tally.worth += size,
            }
        }
        tally.last_size = word.size;
    }

    /// Ends it, after this gap, and says what it is.
    pub(super) fn close(&mut self, gap: Gap, closing: Edge) -> Shape {
        let pads_bars =
            self.tally.gaps.has(Filler::Space) || self.tally.words == 0 && gap.has(Filler::Space);
        self.tally.gaps = self.tally.gaps.or(gap);
        let tally = self.tally;
        let separator = [Filler::Comma, Filler::Bar, Filler::Tab]
            .into_iter()
            .find(|&filler| tally.gaps.has(filler));
        let words = self.words.get(..tally.words).filter(|_| tally.cells <= word::CAPACITY);
        let Some(words) = words.filter(|words| !words.is_empty() || separator.is_some()) else {
            return Shape::Neither { empty_fields: 0 };
        };

        // The size of word that holds the most cells.
        let (mut grain, mut most) = (1, 1);
        for (size, cells) in GRAINS.into_iter().zip(tally.grouped) {
            if cells >= most {
                (grain, most) = (size, cells);
            }
        }
        let grain = if matches!(words, [only] if only.size == 9) { 9 } else { grain };
        let (mut fields, mut parted, mut last_parted) = (1, 0, 0);
        for (index, gap) in self.gaps.iter().enumerate().take(words.len()).skip(1) {
            fields += usize::from(separator.is_some_and(|separator| gap.has(separator)));
            if gap.has(Filler::Comma) || gap.has(Filler::Bar) {
                (parted, last_parted) = (parted + 1, index);
            }
        }
        // A first or last word that a separator sets off from words that have only spaces.
        let set_off = match last_parted {
            _ if parted != 1 || words.len() < 9 => None,
            1 => Some(0),
            last => Some(last).filter(|last| last + 1 == words.len()),
        };

        let is_short = tally.cells < CELLS;
        let separator = separator.filter(|_| fields >= words.len() && grain == 1 && is_short);

        let mut layout =
            Layout { separator, pads_bars, keeps_labels: is_short, ..Layout::default() };
        let (mut cells, mut words_beside) =
            (&self.cells[..], usize::from(self.opening == Edge::Word));
        for (index, (word, &gap)) in words.iter().zip(&self.gaps).enumerate() {
            layout.add_gap(&mut self.slots, gap, words_beside + 1);
            let (size, is_float) = (usize::from(word.size), word.look == Look::Float);
            let written;
            (written, cells) =
                cells.split_at_checked(if is_float { 1 } else { size }).unwrap_or_default();
            if (size == grain || is_float && grain == 1) && set_off != Some(index) {
                (0..grain).for_each(|cell| {
                    layout.add(&mut self.slots, *written.get(cell).unwrap_or(&b'0'))
                });
            } else {
                layout.add(&mut self.slots, written.last().map_or(ASIDE, |last| last | ASIDE));
            }
            words_beside = 1;
        }
        layout.add_gap(&mut self.slots, gap, words_beside + usize::from(closing == Edge::Word));
        layout.shape(&self.slots, if grain == 1 { 9 + MOST_LABELS } else { 9 }, tally.strokes)
    }
}

/// Stores slots as far as there is room, and counts them all.
#[derive(Default)]
struct Layout {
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
    fn add(&mut self, slots: &mut [u8; CELLS], slot: u8) {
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

    fn add_gap(&mut self, slots: &mut [u8; CELLS], gap: Gap, words_beside: usize) {
        if let Some(separator) = self.separator.filter(|&separator| gap.has(separator)) {
            let doubled = if separator == Filler::Bar && !self.pads_bars {
                gap.count(Filler::SecondBar)
            } else {
                0
            };
            (words_beside..=gap.count(separator) + doubled).for_each(|_| self.add(slots, EMPTY));
        }
    }

    fn shape(&self, slots: &[u8; CELLS], most_cells: usize, strokes: usize) -> Shape {
        let has_label_after = |cells| (cells + 1..self.cells).contains(&self.before_label);
        let is_row = self.cells <= most_cells && self.cells + self.empties >= 9;
        if is_row
            && !has_label_after(MOST_LABELS)
            && self.written_len <= MOST_FIELDS
            && self.len < CELLS
        {
            let (bytes, len) =
                (core::array::from_fn(|slot| slots[slot]), self.len.min(MOST_FIELDS) as u8);
            return Shape::Row(Slots { bytes, len, separator: self.separator.unwrap_or_default() });
        }
        let has_bars = self.separator == Some(Filler::Bar);
        // A separator at the end does not stand for a cell that was lost.
        let is_cut = self.empties == 1
            && self.written_len < CELLS
            && slots.iter().take(self.written_len).any(|&cell| !text::is_digit(cell));
        let is_sure = if self.empties == 0 { !has_label_after(0) } else { !has_bars && !is_cut };
        if self.len == CELLS
            && self.cells + self.empties == CELLS
            && is_sure
            && !(strokes == CELLS && slots[0] == b'-')
        {
            return Shape::Board;
        }
        // Bars at the ends are a border.
        Shape::Neither { empty_fields: self.empties.saturating_sub(if has_bars { 2 } else { 0 }) }
    }
}
