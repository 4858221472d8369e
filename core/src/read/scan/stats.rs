//! Counts what a line contains, to decide whether it is mostly cells.

use super::fields::Shape;
use super::sequence::Sequence;
use crate::board::text::CELLS;
use crate::read::lex::word::{CellWord, Word};
use crate::read::lex::{Filler, Gap, Token};
use crate::read::limits::*;

#[derive(Default)]
pub(crate) struct LineStats {
    /// The number of words that are cells.
    pub(crate) cell_words: usize,
    /// The number of all other words.
    pub(crate) other_words: usize,
    /// The number of distinct words of prose, and of decimal numbers.
    pub(crate) prose: usize,
    /// The cells in the `cell_words`, except for those in rules such as `---`.
    pub(crate) cells: usize,
    pub(crate) digits: usize,
    /// An estimate of how many cells the writer meant. A number counts as one, and so does whatever
    /// may stand for a cell: an empty field, a stray character or a repeated word.
    pub(crate) likely_cells: usize,
    /// How many of the `likely_cells` are in lists of numbers above 9.
    in_number_lists: usize,
    pub(crate) empty_fields: usize,
    /// The cells in the longest sequence or damaged word.
    pub(crate) longest: usize,
    pub(crate) largest_word: usize,
    /// The words that could list a cell's candidates, and the other words of several cells.
    pub(crate) candidate_words: usize,
    other_long_words: usize,
    /// The side of a 4x4 or 6x6 board on the line.
    pub(crate) small_side: Option<usize>,
    /// The union of all gaps.
    pub(crate) gaps: Gap,
    pub(crate) contains: Contains,
    pub(crate) strays: Strays,
    /// The hashes of the latest words of prose.
    recent_prose: [u32; RECENT_WORDS],
}

/// Which kinds of text occur anywhere on a line.
#[derive(Default)]
pub(crate) struct Contains {
    pub(crate) marks: bool,
    pub(crate) integers: bool,
    /// A word or a sequence of nothing but strokes, which may be a rule.
    pub(crate) strokes: bool,
    pub(crate) word_of_81_dashes: bool,
    pub(crate) brackets: bool,
    /// A wide gap after nine cells, as between two grids.
    pub(crate) gutter: bool,
    /// A sequence with so many spaces that they may be the empty cells of a board.
    pub(crate) scattered_sequence: bool,
    /// One sequence or word that is large enough to be meant as a board.
    board_sized_part: bool,
}

/// Where a line has characters among its cells that are not cells. Offsets count from its start.
#[derive(Default)]
pub(crate) struct Strays {
    /// The offset of the first word that has such a character.
    pub(crate) first: Option<usize>,
    /// Whether that word is a single character.
    pub(crate) is_one_character: bool,
    /// The offset of the first damaged word that is large enough to be meant as a board.
    pub(crate) damaged_board: Option<usize>,
    /// The number of words that are one such character.
    single_characters: usize,
    /// The offset of a word that will count as a stray if cells follow it.
    pending: Option<usize>,
}

impl LineStats {
    pub(crate) fn is_mostly_cells(&self) -> bool {
        self.likely_cells >= MIN_CELLS_PER_WORD * self.prose
    }

    pub(crate) fn has_fields(&self) -> bool {
        self.gaps.has(Filler::Comma) || self.gaps.has(Filler::Tab)
    }

    /// Whether the line has so many cells that it must be meant as a board.
    pub(crate) fn is_board_sized(&self) -> bool {
        let is_only_cells =
            self.other_words == 0 && self.cells >= MIN_BOARD_CELLS && !self.contains.strokes;
        let cells =
            self.likely_cells - self.empty_fields + self.empty_fields / EMPTY_FIELDS_PER_CELL;
        let is_spread_out = cells >= MIN_BOARD_CELLS && self.is_mostly_cells();
        // `E C . . G . . . .`, and so on
        let has_letters_for_digits = self.strays.single_characters >= MIN_LETTERED_CLUES
            && cells.abs_diff(CELLS) <= MAX_CELLS_OFF;
        (self.digits >= MIN_DIGITS_AMONG_WORDS || is_only_cells || has_letters_for_digits)
            && (self.contains.board_sized_part || is_spread_out)
    }

    /// Whether the line has one word for each of `cells`, apart from labels, and each could be a
    /// digit, an empty cell or pencil marks.
    pub(crate) fn may_be_pencil_marks(&self, cells: usize) -> bool {
        self.other_long_words == 0
            && self.likely_cells <= self.cells + MAX_LABELS
            && self.strays.damaged_board.is_none()
            && (cells..=cells + MAX_LABELS).contains(&self.cell_words)
    }

    /// Whether the text beside a sound board is a damaged one. A list of numbers does not count
    /// there, since it is just another column.
    pub(super) fn has_damaged_board(&self) -> bool {
        self.is_board_sized()
            && (self.in_number_lists == 0
                || self.likely_cells - self.in_number_lists >= MIN_BOARD_CELLS)
    }

    /// Whether the line, which is `width` bytes wide, has a puzzle's clues in separate words, with
    /// room between them for its empty cells.
    pub(crate) fn is_scattered(&self, width: usize) -> bool {
        is_scattered(self.digits.min(self.cell_words), self.cells, width) && self.is_mostly_cells()
    }

    /// Counts a finished sequence, which is `width` bytes wide.
    pub(super) fn add_sequence(&mut self, sequence: &Sequence, shape: Shape, width: usize) {
        let stats = &sequence.stats;
        let empty_fields =
            if let Shape::Neither { empty_fields } = shape { empty_fields } else { 0 };
        if stats.words > 0 {
            self.strays.first = self.strays.first.or(self.strays.pending);
        }
        self.cell_words += stats.words;
        self.cells += stats.cells - stats.rule_cells;
        self.digits += stats.digits;
        self.likely_cells += stats.likely_cells + empty_fields;
        self.in_number_lists += if sequence.is_numbers() { stats.likely_cells } else { 0 };
        self.empty_fields += empty_fields;
        self.prose += stats.decimals;
        self.candidate_words += stats.candidate_words;
        self.other_long_words += stats.other_long_words;
        self.gaps = self.gaps.union(stats.gaps);
        self.largest_word = self.largest_word.max(stats.largest_word);
        self.small_side = self.small_side.or(sequence.small_side());

        // Each word is one cell in `0 12 0 0 3 0 16`, and also where there are just 9 or 81 short
        // words, as in `5 3 -1 -1 7 -1 -1 -1 -1`.
        let is_ungrouped = stats.words >= MIN_LIST_CELLS && stats.likely_cells <= stats.words;
        let has_word_per_cell =
            [9, CELLS].contains(&stats.words) && stats.largest_word < MIN_ROW_CELLS;
        let size = if is_ungrouped || has_word_per_cell { stats.words } else { stats.cells };
        self.longest = self.longest.max(size + empty_fields);

        let contains = &mut self.contains;
        contains.marks |= sequence.has_marks();
        contains.integers |= stats.has_integers;
        contains.strokes |= stats.rule_cells > 0 || sequence.is_all_strokes();
        contains.gutter |= stats.has_gutter;
        contains.scattered_sequence |= is_scattered(stats.digits, stats.cells, width);
        contains.board_sized_part |=
            stats.likely_cells >= MIN_BOARD_CELLS || contains.scattered_sequence;
    }

    /// Counts the token at offset `start`, which ends `sequence`.
    pub(super) fn add_token(&mut self, token: Token, start: usize, sequence: &Sequence) {
        let follows_cells = sequence.stats.words > 0;
        let strays = &mut self.strays;
        let pending = strays.pending.take();
        self.contains.brackets |= matches!(token, Token::Open | Token::Close);
        self.other_words +=
            usize::from(matches!(token, Token::Word(it) if !matches!(it, Word::Cells(_))));
        match token {
            // `[]` may stand for an empty cell.
            Token::Close if sequence.is_in_list() && !follows_cells => self.likely_cells += 1,
            Token::Word(Word::Prose(hash)) => {
                strays.pending = follows_cells.then_some(start);
                if self.recent_prose.contains(&hash) {
                    strays.pending = pending.or(strays.pending);
                    self.likely_cells += 1;
                } else {
                    self.recent_prose[self.prose % RECENT_WORDS] = hash;
                    self.prose += 1;
                }
            }
            Token::Word(Word::Damaged(CellWord { size, digits, .. })) => {
                self.likely_cells += usize::from(size);
                self.digits += usize::from(digits);
                self.longest = self.longest.max(size.into());
                if usize::from(size) >= MIN_BOARD_CELLS {
                    self.contains.board_sized_part = true;
                    strays.damaged_board = strays.damaged_board.or(Some(start));
                }
                strays.first = strays.first.or(Some(start));
            }
            Token::Word(Word::Stray) => {
                self.likely_cells += 1;
                strays.single_characters += 1;
                strays.pending = Some(start);
                strays.is_one_character |= strays.first.is_none();
                // A full board of letters has no cells for them to follow.
                if follows_cells || strays.single_characters >= NEARLY_A_BOARD {
                    strays.first = strays.first.or(Some(start));
                }
            }
            _ => {}
        }
    }
}

fn is_scattered(digits: usize, cells: usize, width: usize) -> bool {
    digits >= MIN_CLUES && width >= MIN_SCATTERED_WIDTH.max(MIN_BYTES_PER_CLUE * cells)
}
