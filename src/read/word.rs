//! A word is a run of cells and letters. Which it has tells boards and rows from prose.

use super::token;
use crate::board::{self, Board, CELLS};

/// More cells than this are an attempt at a whole board, not at a row.
pub(super) const HALF_A_BOARD: usize = CELLS / 2;

const FEWEST_CLUES: usize = 17;

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub(super) bytes: &'a [u8],
    /// Digits and all marks of empty.
    pub(super) cells: usize,
    /// `0` to `9`.
    pub(super) digits: usize,
    /// The marks of empty that also draw rules.
    pub(super) strokes: usize,
    /// Characters, not bytes.
    pub(super) letters: usize,
    /// A word of a title, rather than cells with a slip among them.
    pub(super) is_prose: bool,
}

// No short circuits in these two, so that a loop of them compiles to vector code.

pub(super) const fn is_stroke(byte: u8) -> bool {
    (byte == b'-') | (byte == b'_') | (byte == b'*')
}

pub(super) const fn is_cell(byte: u8) -> bool {
    byte.is_ascii_digit()
        | is_stroke(byte)
        | (byte == b'.')
        | (byte == b'?')
        | (byte | 0x20 == b'x')
}

pub(super) const fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || !byte.is_ascii()
}

/// A cell as the library writes it.
pub(super) const fn plain(cell: u8) -> u8 {
    if board::is_digit(cell) { cell } else { b'.' }
}

impl<'a> Word<'a> {
    /// The word that starts `text`.
    #[inline(never)]
    pub(super) fn at(text: &'a [u8]) -> Self {
        let mut word = Self {
            bytes: text,
            cells: 0,
            digits: 0,
            strokes: 0,
            letters: 0,
            is_prose: false,
        };
        let ends_at = |size: usize| text.get(size..).and_then(token::symbol).is_some();
        let (mut size, mut letters_in_a_row, mut continuations_due) = (0, 0, 0);
        while let Some(&byte) = text.get(size) {
            if is_cell(byte) {
                word.cells += 1;
                word.digits += usize::from(byte.is_ascii_digit());
                word.strokes += usize::from(is_stroke(byte));
                (letters_in_a_row, continuations_due) = (0, 0);
            } else if continuations_due > 0 && byte.leading_ones() == 1 {
                continuations_due -= 1;
            } else if byte.is_ascii_alphabetic() || !byte.is_ascii() && !ends_at(size) {
                word.letters += 1;
                letters_in_a_row += 1;
                continuations_due = byte.leading_ones().saturating_sub(1);
                word.is_prose |= letters_in_a_row == 3 || word.letters == 2 && word.cells == 0;
            } else {
                break;
            }
            size += 1;
        }

        // numpy.savetxt writes 5 as 5.000000000000000000e+00.
        if let Some(([.., b'0', b'e'], [b'+', b'0', b'0', ..])) = text.split_at_checked(size) {
            size += 3;
            word.letters -= 1;
            word.cells = 3;
        } else if is_date(text) && ends_at(10) {
            (size, word.is_prose) = (10, true);
        }
        word.bytes = text.get(..size).unwrap_or_default();
        word
    }

    pub(super) fn board(&self) -> Option<&'a Board> {
        self.bytes.try_into().ok().filter(|_| self.cells == CELLS)
    }

    /// A board or a failed attempt at one. A hash has too many letters, and a rule no other cells.
    pub(super) fn is_like_a_board(&self) -> bool {
        let own_cells = self.cells - self.strokes;
        let mostly_cells = self.cells > HALF_A_BOARD && self.cells >= 8 * self.letters;
        let least_own_cells = if self.is_prose { HALF_A_BOARD } else { 1 };
        let is_board_sized = self.cells + self.letters == CELLS;
        mostly_cells && own_cells >= least_own_cells
            || is_board_sized && (self.letters == 0 || self.digits >= FEWEST_CLUES)
    }

    /// Whether it is one digit written with a point: `5.`, `5.0` or `5.00e+00`.
    pub(super) fn is_decimal(&self) -> bool {
        let [b'0'..=b'9', b'.', fraction @ ..] = self.bytes else {
            return false;
        };
        let zeros = fraction.strip_suffix(b"e+00").unwrap_or(fraction);
        zeros.iter().all(|&byte| byte == b'0')
    }

    /// The word without Markdown's bold marks.
    pub(super) fn unmarked(&self) -> &'a [u8] {
        match self.bytes {
            [b'*', b'*', digit @ b'1'..=b'9', b'*', b'*'] => core::slice::from_ref(digit),
            bytes => bytes,
        }
    }

    pub(super) fn is_null(&self) -> bool {
        matches!(self.bytes, b"null" | b"None")
    }
}

/// 2024-12-31 or 31.12.2024, with `-`, `.` or `/`: else it would pass for a row of ten.
fn is_date(text: &[u8]) -> bool {
    let Some(date) = text.first_chunk::<10>() else {
        return false;
    };
    let (year, marks) = if date[2].is_ascii_digit() {
        (0, [4, 7])
    } else {
        (6, [2, 5])
    };
    matches!(date[marks[0]], b'-' | b'.' | b'/')
        && date[marks[0]] == date[marks[1]]
        && matches!([date[year], date[year + 1]], [b'1', b'9'] | [b'2', b'0'])
        && date.iter().filter(|byte| byte.is_ascii_digit()).count() == 8
}
