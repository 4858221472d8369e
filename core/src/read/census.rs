//! What a line has, counted: the measure of "mostly cells".

use super::layout::Shape;
use super::lex::{Filler, Gap, Token};
use super::limits::*;
use super::stretch::Stretch;
use super::word::{CellWord, Word};
use crate::board::text::CELLS;

#[derive(Default)]
pub(super) struct Census {
    /// Words of cells.
    pub(super) words: usize,
    /// Their cells, but for rules.
    pub(super) cells: usize,
    pub(super) digits: usize,
    /// Cells, and what may stand for them: empty fields, strays and repeated words.
    pub(super) worth: usize,
    /// The worth of its lists of numbers above 9.
    numbers: usize,
    pub(super) empty_fields: usize,
    /// Distinct words of prose, and decimal numbers.
    pub(super) prose: usize,
    /// Words that are not cells, whatever they stand for.
    pub(super) others: usize,
    /// The cells of the longest stretch or spoilt word.
    pub(super) longest: usize,
    pub(super) largest_word: usize,
    /// One stretch or word is about a board by itself.
    has_big: bool,
    pub(super) is_scattered_stretch: bool,
    pub(super) small_side: Option<usize>,
    pub(super) has_gutter: bool,
    pub(super) has_marks: bool,
    pub(super) has_integers: bool,
    pub(super) has_strokes: bool,
    pub(super) has_81_dashes: bool,
    pub(super) has_brackets: bool,
    pub(super) gaps: Gap,
    /// Where the first word is that stands among cells and has something else.
    pub(super) stray: Option<usize>,
    /// That word is one character.
    pub(super) is_stray_a_letter: bool,
    /// Where a spoilt word is that is about a board by itself.
    pub(super) spoilt_board: Option<usize>,
    /// A word that is a stray if cells follow it.
    suspect: Option<usize>,
    recent_prose: [u32; RECENT_WORDS],
}

impl Census {
    pub(super) fn is_mostly_cells(&self) -> bool {
        self.worth >= CELLS_TO_A_WORD * self.prose
    }

    pub(super) fn has_fields(&self) -> bool {
        self.gaps.has(Filler::Comma) || self.gaps.has(Filler::Tab)
    }

    pub(super) fn is_about_a_board(&self) -> bool {
        let is_bare = self.others == 0 && self.cells >= BOARD_WORTH && !self.has_strokes;
        let worth = self.worth - self.empty_fields + self.empty_fields / FIELDS_TO_A_CELL;
        let is_spread_out = worth >= BOARD_WORTH && self.is_mostly_cells();
        (self.digits >= FEWEST_DIGITS || is_bare) && (self.has_big || is_spread_out)
    }

    /// Beside a sound board, a list of numbers is just another column.
    pub(super) fn has_a_damaged_board(&self) -> bool {
        self.is_about_a_board() && (self.numbers == 0 || self.worth - self.numbers >= BOARD_WORTH)
    }

    /// Whether a line of this `width` has a puzzle's clues, with room for its empty cells.
    pub(super) fn is_scattered(&self, width: usize) -> bool {
        is_scattered(self.digits.min(self.words), self.cells, width) && self.is_mostly_cells()
    }

    /// The stretch is `width` bytes wide.
    pub(super) fn add_stretch(&mut self, stretch: &Stretch, shape: Shape, width: usize) {
        let tally = &stretch.tally;
        let empty_fields = if let Shape::Neither(count) = shape { count } else { 0 };
        if tally.words > 0 {
            self.stray = self.stray.or(self.suspect);
        }
        self.words += tally.words;
        self.cells += tally.cells - tally.strokes;
        self.digits += tally.digits;
        self.worth += tally.worth + empty_fields;
        self.numbers += if stretch.is_numbers() { tally.worth } else { 0 };
        self.empty_fields += empty_fields;
        self.prose += tally.decimals;
        self.has_integers |= tally.has_integers;
        self.has_strokes |= tally.strokes > 0 || stretch.is_dashed();
        self.gaps = self.gaps.or(tally.gaps);
        // A word is one cell in `0 12 0 0 3 0 16`, and in nine such as `5 3 -1 -1 7 -1 -1 -1 -1`.
        let is_ungrouped = tally.words >= SHORTEST_LIST && tally.worth <= tally.words;
        let is_word_each = [9, CELLS].contains(&tally.words) && tally.largest_word < ROW_WORTH;
        let size = if is_ungrouped || is_word_each { tally.words } else { tally.cells };
        self.longest = self.longest.max(size + empty_fields);
        self.largest_word = self.largest_word.max(tally.largest_word);
        self.is_scattered_stretch |= is_scattered(tally.digits, tally.cells, width);
        self.has_big |= tally.worth >= BOARD_WORTH || self.is_scattered_stretch;
        self.small_side = self.small_side.or(stretch.small_side());
        self.has_gutter |= tally.has_gutter;
        self.has_marks |= stretch.has_marks();
    }

    /// The token is at `start`, and ends the stretch.
    pub(super) fn add_token(&mut self, token: Token, start: usize, stretch: &Stretch) {
        let (follows_cells, is_in_list) = (stretch.tally.words > 0, stretch.is_in_list());
        let suspect = self.suspect.take();
        self.has_brackets |= matches!(token, Token::Open | Token::Close);
        self.others +=
            usize::from(matches!(token, Token::Word(it) if !matches!(it, Word::Cells(_))));
        match token {
            // `[]` may stand for an empty cell.
            Token::Close => self.worth += usize::from(is_in_list && !follows_cells),
            Token::Word(Word::Prose(hash)) => {
                self.suspect = follows_cells.then_some(start);
                if self.recent_prose.contains(&hash) {
                    self.suspect = suspect.or(self.suspect);
                    self.worth += 1;
                } else {
                    self.recent_prose[self.prose % RECENT_WORDS] = hash;
                    self.prose += 1;
                }
            }
            Token::Word(Word::Spoilt(CellWord { size, digits, .. })) => {
                self.worth += usize::from(size);
                self.digits += usize::from(digits);
                self.longest = self.longest.max(size.into());
                if usize::from(size) >= BOARD_WORTH {
                    (self.has_big, self.spoilt_board) = (true, self.spoilt_board.or(Some(start)));
                }
                self.stray = self.stray.or(Some(start));
            }
            Token::Word(Word::Stray) => {
                self.worth += 1;
                self.suspect = Some(start);
                self.is_stray_a_letter |= self.stray.is_none();
                self.stray = self.stray.or(follows_cells.then_some(start));
            }
            _ => {}
        }
    }
}

fn is_scattered(digits: usize, cells: usize, width: usize) -> bool {
    digits >= FEWEST_CLUES && width >= SPACED_WIDTH.max(BYTES_TO_A_CLUE * cells)
}
