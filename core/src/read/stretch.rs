//! A stretch: words of cells with only separators between them. Rows and boards are stretches.

use super::alphabet::{Class, class};
use super::layout::{ASIDE, Layout, Shape};
use super::lex::{Filler, Gap};
use super::limits::{BOARD_WORTH, FEWEST_SMALL_CLUES, MOST_LABELS, SHORTEST_LIST};
use super::word::{self, CellWord, Look, ends_in_stop};
use crate::board::text::{self, CELLS};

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
    /// The words that are whole numbers above 9, rather than groups of cells.
    numbers: usize,
    pub(super) has_integers: bool,
    pub(super) gaps: Gap,
    pub(super) largest_word: usize,
    /// After nine cells comes a gap wider than any before.
    pub(super) has_gutter: bool,
    /// The side of a smaller board that one word spells.
    small_side: Option<usize>,
    /// The cells in words of each of the [`GRAINS`].
    grouped: [usize; 4],
    pub(super) last_size: u8,
}

pub(super) struct Stretch {
    pub(super) tally: Tally,
    opening: Edge,
    words: [CellWord; MOST_WORDS],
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
            words: [CellWord::default(); MOST_WORDS],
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
        self.tally.words > 0 && self.written().iter().all(|&cell| class(cell) == Class::Stroke)
    }

    /// `10, 4, 63, 27`
    pub(super) fn is_numbers(&self) -> bool {
        self.tally.words >= SHORTEST_LIST && 2 * self.tally.numbers > self.tally.words
    }

    pub(super) fn has_marks(&self) -> bool {
        self.written().iter().any(|&cell| !text::is_digit(cell))
    }

    /// The side of a 4x4 or 6x6 board that it holds.
    pub(super) fn small_side(&self) -> Option<usize> {
        // `1234,3412,2143,4321`, but not `2021,2022,2023,2024`
        let repeats = |row: &[u8; 4]| {
            (1..4).any(|at| text::is_digit(row[at]) && row.iter().take(at).any(|&it| it == row[at]))
        };
        let is_even = match self.tally {
            Tally { words: 4, largest_word: 4, .. } => {
                !self.written().as_chunks().0.iter().any(repeats)
            }
            Tally { largest_word, .. } => largest_word == 1,
        };
        self.tally.small_side.or_else(|| small_side(self.written()).filter(|_| is_even))
    }

    fn written(&self) -> &[u8] {
        &self.cells[..self.tally.cells.min(word::CAPACITY)]
    }

    /// The word in the [`room`](Self::room), less a full stop after a board's 81st cell.
    pub(super) fn without_stop(&self, word: CellWord) -> CellWord {
        let (size, end) = (usize::from(word.size), self.written().len() + usize::from(word.size));
        let start = if size > CELLS { end - size } else { 0 };
        let is_one_longer = size == CELLS + 1 || word.size == self.tally.last_size + 1;
        let board = self.cells.get(start..end).filter(|cells| cells.len() == CELLS + 1);
        let has_stop = size > 1 && is_one_longer && board.is_some_and(ends_in_stop);
        CellWord { size: word.size - u8::from(has_stop), ..word }
    }

    /// Where the lexer is to put the next word. Past a board's size, cells are only counted.
    pub(super) fn room(&mut self) -> &mut [u8; word::CAPACITY] {
        let taken = self.tally.cells.min(word::CAPACITY);
        self.cells[taken..].first_chunk_mut().expect("half of the buffer is always free")
    }

    pub(super) fn push(&mut self, word: CellWord, gap: Gap) {
        let (tally, size) = (&mut self.tally, usize::from(word.size));
        if tally.words < MOST_WORDS {
            (self.words[tally.words], self.gaps[tally.words]) = (word, gap);
        }
        let is_wider = |filler, least| gap.count(filler) > tally.gaps.count(filler).max(least);
        tally.has_gutter |=
            tally.cells == 9 && (is_wider(Filler::Space, 1) || is_wider(Filler::Tab, 0));
        tally.largest_word = tally.largest_word.max(size);
        tally.words += 1;
        tally.digits += if word.look == Look::Float { 1 } else { word.digits.into() };
        tally.gaps = tally.gaps.or(gap);
        if size == 1 || word.look == Look::Float {
            tally.cells += 1;
            tally.worth += 1;
            tally.grouped[0] += 1;
        } else {
            let cells = self.cells.get(tally.cells..tally.cells + size);
            tally.small_side = tally.small_side.or(cells.and_then(small_side));
            let grain = GRAINS.iter().position(|&grain| grain == size);
            grain.into_iter().for_each(|grain| tally.grouped[grain] += size);
            let is_grouped = size >= BOARD_WORTH || grain.is_some() && word.size == tally.last_size;
            tally.cells += size;
            tally.has_integers |= word.look == Look::Integer;
            tally.numbers += usize::from(word.look == Look::Integer && !is_grouped);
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
        let Tally { words, cells, strokes, gaps, .. } = self.tally;
        let separator =
            [Filler::Comma, Filler::Bar, Filler::Tab].into_iter().find(|&it| gaps.has(it));
        if words > MOST_WORDS || cells > word::CAPACITY || words == 0 && separator.is_none() {
            return Shape::Neither(0);
        }

        let (grain, set_off) = (self.grain(), self.set_off_word());
        // Fields may be empty only where one separator parts all the cells, and they are too few.
        let parts_all = |&it: &Filler| self.gaps.iter().take(words).skip(1).all(|gap| gap.has(it));
        let separator = separator.filter(|it| grain == 1 && cells < CELLS && parts_all(it));
        let mut layout = Layout::new(separator, pads_bars, cells < CELLS);

        let (mut rest, mut words_beside, mut is_bold) =
            (&self.cells[..], usize::from(self.opening == Edge::Word), false);
        for (index, (word, &gap)) in self.words.iter().zip(&self.gaps).take(words).enumerate() {
            layout.add_gap(&mut self.slots, gap, words_beside + 1);
            let (size, is_float) = (usize::from(word.size), word.look == Look::Float);
            let written;
            (written, rest) =
                rest.split_at_checked(if is_float { 1 } else { size }).unwrap_or_default();
            // The first and the last word of `**5 3 . . 7 . . . .**`
            // Stars may also mark empty cells, so a word with two at each end goes by its place.
            let (opened, closed) = (written.strip_prefix(b"**"), written.strip_suffix(b"**"));
            let closes = is_bold || index + 1 == words;
            let bold = if closes { closed.or(opened) } else { opened.or(closed) };
            let bold = bold.filter(|bold| bold.len() == grain);
            is_bold ^= bold.is_some();
            let written = bold.unwrap_or(written);
            if (size == grain || written.len() == grain) && set_off != Some(index) {
                // `5.0` is one cell among single ones, and three among threes.
                for cell in 0..grain {
                    layout.add(&mut self.slots, written.get(cell).copied().unwrap_or(b'0'));
                }
            } else {
                layout.add(&mut self.slots, written.last().map_or(ASIDE, |last| last | ASIDE));
            }
            words_beside = 1;
        }
        layout.add_gap(&mut self.slots, gap, words_beside + usize::from(closing == Edge::Word));
        match layout.shape(&self.slots, if grain == 1 { 9 + MOST_LABELS } else { 9 }) {
            // `--------- ---------`, and so on, is a rule.
            Shape::Board if strokes == CELLS && self.slots[0] == b'-' => Shape::Neither(0),
            // A board with a stray space is no row with a long label.
            Shape::Row(_) if self.tally.worth >= BOARD_WORTH => Shape::Neither(0),
            shape => shape,
        }
    }

    /// The size of word that holds the most cells. Words of another size are labels.
    fn grain(&self) -> usize {
        // `5.0000000` alone
        if self.tally.words == 1 && self.tally.last_size == 9 {
            return 9;
        }
        let grains = GRAINS.into_iter().zip(self.tally.grouped).filter(|&(_, cells)| cells > 0);
        grains.max_by_key(|&(_, cells)| cells).map_or(1, |(grain, _)| grain)
    }

    /// `1 | 5 3 . . 7 . . . .`: a first or last word that the only separator sets off.
    fn set_off_word(&self) -> Option<usize> {
        let words = self.tally.words;
        let gaps = self.gaps.iter().enumerate().take(words).skip(1);
        let mut parted = gaps.filter(|(_, gap)| gap.has(Filler::Comma) || gap.has(Filler::Bar));
        match (parted.next()?.0, parted.next()) {
            (1, None) if words >= 9 => Some(0),
            (last, None) if words >= 9 && last + 1 == words => Some(last),
            _ => None,
        }
    }
}

/// `1..4..1..1..4..1`: the cells fill a square, and no digit is above its side.
fn small_side(cells: &[u8]) -> Option<usize> {
    let side = [4, 6].into_iter().find(|side| side * side == cells.len())?;
    let clues = cells.iter().filter(|&&cell| text::is_digit(cell));
    let fits = clues.clone().all(|&clue| usize::from(clue - b'0') <= side);
    (fits && clues.count() >= FEWEST_SMALL_CLUES).then_some(side)
}
