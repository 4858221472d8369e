//! A sequence is words of cells with nothing but gaps between them. Each row or board is one.

use super::fields::{FieldCollector, LABEL, Shape, Style};
use crate::board::text::{self, CELLS};
use crate::read::lex::alphabet::{Class, class};
use crate::read::lex::word::{CellWord, MAX_WORD_LEN, Resembles, WordBuffer, ends_in_stop};
use crate::read::lex::{Filler, Gap};
use crate::read::limits::{
    MAX_LABELS, MIN_BOARD_CELLS, MIN_LIST_CELLS, MIN_PENCILLED_CELLS, MIN_SMALL_BOARD_CLUES,
    NEARLY_A_BOARD,
};
use crate::read::source::Bytes;

/// The cells of a row or a board are grouped evenly, in words of one of these sizes.
const GROUP_SIZES: [usize; 4] = [1, 3, 9, 27];
const MAX_WORDS: usize = CELLS + MAX_LABELS;

/// The kind of token that stands before or after a sequence.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Edge {
    /// A sign, or the start or the end of the line.
    Sign,
    Bracket,
    Word,
}

/// The counts of a sequence. They go on when it grows too long to be stored.
#[derive(Clone, Copy, Default)]
pub(crate) struct SequenceStats {
    pub(crate) words: usize,
    pub(crate) cells: usize,
    pub(crate) digits: usize,
    /// Like `cells`, but a number such as `1465` counts as one, and a rule such as `---` as none.
    pub(crate) likely_cells: usize,
    /// The cells in words such as `---`.
    pub(crate) rule_cells: usize,
    /// The words such as `12.5` that are numbers rather than groups of cells.
    pub(crate) decimals: usize,
    /// The words such as `1465` that are numbers rather than groups of cells.
    integers: usize,
    /// Whether any word is two or more digits, even if it is a group of cells.
    pub(crate) has_integers: bool,
    /// The words that could list a cell's candidates, such as `138` or `1.3`.
    pub(crate) candidate_words: usize,
    /// The words of several cells that could not.
    pub(crate) other_long_words: usize,
    /// The union of all gaps.
    pub(crate) gaps: Gap,
    pub(crate) largest_word: usize,
    /// Whether the gap after nine cells is wider than any before it, as it is between two grids.
    pub(crate) has_gutter: bool,
    /// The side of a 4x4 or 6x6 board that is written as one word.
    small_side: Option<usize>,
    /// For each of the [`GROUP_SIZES`], the cells in words of that size.
    grouped_cells: [usize; 4],
    pub(crate) last_word_size: u8,
}

pub(super) struct Sequence {
    pub(crate) stats: SequenceStats,
    opening: Edge,
    words: [CellWord; MAX_WORDS],
    /// The gap before each word.
    gaps: [Gap; MAX_WORDS],
    /// The cells of all the words, and then room for one more word.
    cells: [u8; 2 * MAX_WORD_LEN],
    /// The fields that [`close`](Self::close) has found.
    pub(crate) fields: [u8; CELLS],
}

impl Default for Sequence {
    fn default() -> Self {
        Self {
            stats: SequenceStats::default(),
            opening: Edge::Sign,
            words: [CellWord::default(); MAX_WORDS],
            gaps: [Gap::default(); MAX_WORDS],
            cells: [0; 2 * MAX_WORD_LEN],
            fields: [0; CELLS],
        }
    }
}

impl Sequence {
    pub(crate) fn restart(&mut self, opening: Edge) {
        self.stats = SequenceStats::default();
        self.opening = opening;
    }

    pub(crate) fn is_in_list(&self) -> bool {
        self.opening == Edge::Bracket
    }

    /// Whether the sequence has nothing but strokes, as in `- - -` or `|:-:|:-:|`.
    pub(crate) fn is_all_strokes(&self) -> bool {
        self.stats.words > 0 && self.written().iter().all(|&cell| class(cell) == Class::Stroke)
    }

    /// Whether the sequence is mostly numbers above 9, as in `10, 4, 63, 27`.
    pub(crate) fn is_numbers(&self) -> bool {
        self.stats.words >= MIN_LIST_CELLS && 2 * self.stats.integers > self.stats.words
    }

    pub(crate) fn has_marks(&self) -> bool {
        self.written().iter().any(|&cell| !text::is_digit(cell))
    }

    /// Returns the side of a 4x4 or 6x6 board in the sequence, if there is one.
    pub(crate) fn small_side(&self) -> Option<usize> {
        let repeats_digit = |row: &[u8; 4]| {
            (1..4).any(|at| text::is_digit(row[at]) && row.iter().take(at).any(|&it| it == row[at]))
        };
        let is_grouped_evenly = match self.stats {
            // `1234,3412,2143,4321`, but not `2021,2022,2023,2024`
            SequenceStats { words: 4, largest_word: 4, .. } => {
                !self.written().as_chunks().0.iter().any(repeats_digit)
            }
            SequenceStats { largest_word, .. } => largest_word == 1,
        };
        self.stats.small_side.or_else(|| small_side(self.written()).filter(|_| is_grouped_evenly))
    }

    fn written(&self) -> &[u8] {
        &self.cells[..self.stats.cells.min(MAX_WORD_LEN)]
    }

    /// Takes the word that the lexer has just put in the [`buffer`](Self::buffer). If it ends with
    /// a full stop after a board's 81st cell, returns it without that stop.
    pub(crate) fn without_stop(&self, word: CellWord) -> CellWord {
        let size = usize::from(word.size);
        let end = self.written().len() + size;
        let start = if size > CELLS { end - size } else { 0 };
        let is_one_longer = size == CELLS + 1 || word.size == self.stats.last_word_size + 1;
        let board = self.cells.get(start..end).filter(|cells| cells.len() == CELLS + 1);
        let has_stop = size > 1 && is_one_longer && board.is_some_and(ends_in_stop);
        CellWord { size: word.size - u8::from(has_stop), ..word }
    }

    /// Returns the place for the lexer's next word. Once a sequence is too long to be a board, each
    /// word overwrites the one before it.
    pub(crate) fn buffer(&mut self) -> &mut WordBuffer {
        let taken = self.stats.cells.min(MAX_WORD_LEN);
        self.cells[taken..].first_chunk_mut().expect("half of the buffer is always free")
    }

    /// Whether the sequence is a board, sound or damaged, that ends at `gap` because another starts
    /// in `rest`. For that, `gap` must have a separator that the board does not use between its
    /// cells, as the comma in `... 7 9,5 3 4 ...`.
    #[cold]
    pub(crate) fn is_complete_before(&self, gap: Gap, rest: Bytes) -> bool {
        let separators = [Filler::Space, Filler::Tab, Filler::Comma, Filler::Bar, Filler::Quote];
        let ends_board = |&it: &Filler| self.cells_since(it, gap.count(it)) >= NEARLY_A_BOARD;
        let line = rest.iter().map(class).take_while(|&class| class != Class::LineEnd);
        // Part of a line of pencil marks, such as `124, 378, 138`, could pass for a board in threes.
        let are_pencil_marks =
            self.stats.other_long_words == 0 && self.stats.candidate_words >= MIN_PENCILLED_CELLS;
        !are_pencil_marks
            && self.stats.largest_word <= MIN_BOARD_CELLS
            && separators.iter().any(ends_board)
            && line.filter(|class| class.is_cell()).nth(MIN_BOARD_CELLS).is_some()
    }

    /// Counts the cells since the last gap that had at least `count` of `separator`.
    fn cells_since(&self, separator: Filler, count: usize) -> usize {
        let mut cells = 0;
        let words = self.words.get(..self.stats.words).unwrap_or_default();
        for (word, gap) in words.iter().zip(&self.gaps).rev() {
            cells += if word.resembles == Resembles::Float { 1 } else { usize::from(word.size) };
            if gap.count(separator) >= count {
                break;
            }
        }
        cells
    }

    /// Appends the word in the [`buffer`](Self::buffer), which follows `gap`.
    pub(crate) fn push(&mut self, word: CellWord, gap: Gap) {
        let stats = &mut self.stats;
        let size = usize::from(word.size);
        if stats.words < MAX_WORDS {
            self.words[stats.words] = word;
            self.gaps[stats.words] = gap;
        }
        let is_wider = |filler, usual| gap.count(filler) > stats.gaps.count(filler).max(usual);
        stats.has_gutter |=
            stats.cells == 9 && (is_wider(Filler::Space, 1) || is_wider(Filler::Tab, 0));
        stats.largest_word = stats.largest_word.max(size);
        stats.words += 1;
        stats.digits += if word.resembles == Resembles::Float { 1 } else { word.digits.into() };
        stats.gaps = stats.gaps.union(gap);
        if size == 1 || word.resembles == Resembles::Float {
            stats.cells += 1;
            stats.likely_cells += 1;
            stats.grouped_cells[0] += 1;
        } else {
            let cells = self.cells.get(stats.cells..stats.cells + size);
            stats.small_side = stats.small_side.or(cells.and_then(small_side));
            let taken = stats.cells.min(MAX_WORD_LEN);
            match self.cells.get(taken..taken + size).and_then(count_candidates) {
                Some(candidates) => stats.candidate_words += usize::from(candidates > 0),
                None => stats.other_long_words += 1,
            }
            let group = GROUP_SIZES.iter().position(|&group_size| group_size == size);
            if let Some(group) = group {
                stats.grouped_cells[group] += size;
            }
            // A word such as `530` is a group of cells if it follows another of its size.
            let is_group =
                size >= MIN_BOARD_CELLS || group.is_some() && word.size == stats.last_word_size;
            stats.cells += size;
            stats.has_integers |= word.resembles == Resembles::Integer;
            stats.integers += usize::from(word.resembles == Resembles::Integer && !is_group);
            stats.decimals += usize::from(word.resembles == Resembles::Decimal && !is_group);
            match word.resembles {
                Resembles::Rule => stats.rule_cells += size,
                Resembles::Integer | Resembles::Decimal if !is_group => stats.likely_cells += 1,
                _ => stats.likely_cells += size,
            }
        }
        stats.last_word_size = word.size;
    }

    /// Ends the sequence, and decides what it is. `last_gap` lies between its last word and the
    /// `closing` token.
    pub(crate) fn close(&mut self, last_gap: Gap, closing: Edge) -> Shape {
        const NEITHER: Shape = Shape::Neither { empty_fields: 0 };
        let pads_bars = self.stats.gaps.has(Filler::Space)
            || self.stats.words == 0 && last_gap.has(Filler::Space);
        self.stats.gaps = self.stats.gaps.union(last_gap);
        let SequenceStats { words, cells, rule_cells, gaps, .. } = self.stats;
        let separator =
            [Filler::Comma, Filler::Bar, Filler::Tab].into_iter().find(|&it| gaps.has(it));
        if words > MAX_WORDS || cells > MAX_WORD_LEN || words == 0 && separator.is_none() {
            return NEITHER;
        }

        // Fields may be empty only if the cells are too few, and one separator is between them all.
        let group_size = self.group_size();
        let separates_all =
            |&it: &Filler| self.gaps.iter().take(words).skip(1).all(|gap| gap.has(it));
        let separator =
            separator.filter(|it| group_size == 1 && cells < CELLS && separates_all(it));
        let style = Style { separator, pads_bars, keeps_labels: cells < CELLS };
        match self.collect_fields(style, group_size, last_gap, closing) {
            // 81 dashes in groups, as in `--------- ---------`, are a rule.
            Shape::Board if rule_cells == CELLS && self.fields[0] == b'-' => NEITHER,
            // A board with a stray space must not pass for a row with a long label.
            Shape::Row(_) if self.stats.likely_cells >= MIN_BOARD_CELLS => NEITHER,
            shape => shape,
        }
    }

    /// Fills `self.fields`. Words of `group_size` cells give their cells, and others are labels.
    fn collect_fields(
        &mut self,
        style: Style,
        group_size: usize,
        last_gap: Gap,
        closing: Edge,
    ) -> Shape {
        let words = self.stats.words;
        let separated_label = self.separated_label();
        let mut fields = FieldCollector::new(&mut self.fields, style);
        let mut rest = &self.cells[..];
        let mut follows_word = self.opening == Edge::Word;
        let mut is_bold = false;
        for (index, (word, &gap)) in self.words.iter().zip(&self.gaps).take(words).enumerate() {
            fields.add_gap(gap, usize::from(follows_word) + 1);
            let size = usize::from(word.size);
            let stored = if word.resembles == Resembles::Float { 1 } else { size };
            let (written, after) = rest.split_at_checked(stored).unwrap_or_default();
            rest = after;

            let closes_bold = is_bold || index + 1 == words;
            let unbolded = without_bold(written, closes_bold).filter(|it| it.len() == group_size);
            is_bold ^= unbolded.is_some();
            let written = unbolded.unwrap_or(written);
            if (size == group_size || written.len() == group_size) && separated_label != Some(index)
            {
                // `5.0` is one cell among single cells, and three cells among groups of three.
                for cell in 0..group_size {
                    fields.add(written.get(cell).copied().unwrap_or(b'0'));
                }
            } else {
                fields.add(written.last().map_or(LABEL, |last| last | LABEL));
            }
            follows_word = true;
        }
        fields.add_gap(last_gap, usize::from(follows_word) + usize::from(closing == Edge::Word));
        fields.shape(if group_size == 1 { 9 + MAX_LABELS } else { 9 })
    }

    /// Returns the size of word that holds the most cells.
    pub(crate) fn group_size(&self) -> usize {
        // `5.0000000` was counted as one cell, but on its own it is a row.
        if self.stats.words == 1 && self.stats.last_word_size == 9 {
            return 9;
        }
        let sizes = GROUP_SIZES.into_iter().zip(self.stats.grouped_cells);
        let used = sizes.filter(|&(_, cells)| cells > 0);
        used.max_by_key(|&(_, cells)| cells).map_or(1, |(size, _)| size)
    }

    /// Returns the index of a first or last word that the only separator sets apart from the
    /// others, as in `1 | 5 3 . . 7 . . . .`.
    fn separated_label(&self) -> Option<usize> {
        let words = self.stats.words;
        let gaps = self.gaps.iter().enumerate().take(words).skip(1);
        let mut separators = gaps.filter(|(_, gap)| gap.has(Filler::Comma) || gap.has(Filler::Bar));
        match (separators.next()?.0, separators.next()) {
            (1, None) if words >= 9 => Some(0),
            (last, None) if words >= 9 && last + 1 == words => Some(last),
            _ => None,
        }
    }
}

/// If `word` could be pencil marks, returns how many it has. They either ascend, as in `138`, or
/// each have a fixed place among marks: `1.3` and `.5.` in blocks of three by three, or
/// `1.3....8.` for cell after cell in one long word.
fn count_candidates(word: &[u8]) -> Option<usize> {
    let digits = || word.iter().enumerate().filter(|&(_, &cell)| text::is_digit(cell));
    let are_placed = |places: usize| {
        digits().all(|(at, &digit)| usize::from(digit - b'1') % places == at % places)
    };
    let ascends = || word.is_sorted_by(|&left, &right| text::is_digit(left) && left < right);
    let are_candidates = match word.len() {
        3 => are_placed(3) || ascends(),
        MAX_WORD_LEN => are_placed(9),
        _ => ascends(),
    };
    are_candidates.then(|| digits().count())
}

/// Strips the stars from the first or the last word of `**5 3 . . 7 . . . .**`. Stars may also mark
/// empty cells, so a word may have two at each end. Then `closes_bold` says which to strip.
fn without_bold(word: &[u8], closes_bold: bool) -> Option<&[u8]> {
    let opened = word.strip_prefix(b"**");
    let closed = word.strip_suffix(b"**");
    if closes_bold { closed.or(opened) } else { opened.or(closed) }
}

/// Returns 4 or 6 if `cells` fill a square with that side and no digit is above it, as in
/// `1..4..1..1..4..1`.
fn small_side(cells: &[u8]) -> Option<usize> {
    let side = [4, 6].into_iter().find(|side| side * side == cells.len())?;
    let clues = cells.iter().filter(|&&cell| text::is_digit(cell));
    let fits = clues.clone().all(|&clue| usize::from(clue - b'0') <= side);
    (fits && clues.count() >= MIN_SMALL_BOARD_CLUES).then_some(side)
}
