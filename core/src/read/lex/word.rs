//! Decides what a word is: cells, cells with a fault in them, or prose.

use core::cell::Cell;

use super::alphabet::{Class, class};
use crate::board::text::CELLS;
use crate::read::limits::{
    HASH_LENGTHS, MAX_CELLS_OFF, MIN_CHARACTERS_PER_STRAY, MIN_CLUES, MIN_ROW_CELLS, OTHER_SIZES,
};

/// Only this many characters of a word are examined.
pub(crate) const MAX_WORD_LEN: usize = 128;

/// Receives the characters of a word, each folded to one byte.
pub(crate) type WordBuffer = [u8; MAX_WORD_LEN];

const WORDS_FOR_EMPTY: [&[u8]; 5] = [b"null", b"none", b"nan", b"nil", b"na"];

#[derive(Clone, Copy)]
pub(crate) enum Word {
    /// `5` or `53..7....`
    Cells(CellWord),
    /// Cells with a few stray characters, as in `6..l95...`, or with one unknown mark, as in
    /// `53oo7oooo`.
    Damaged(CellWord),
    /// A board that a spreadsheet took for a number: `4.30E+78`.
    Rounded,
    /// A single character that is not a cell.
    Stray,
    /// Any other word. It carries a hash of its text, so that a repeat can be recognised.
    Prose(u32),
}

#[derive(Clone, Copy, Default)]
pub(crate) struct CellWord {
    /// The number of cells.
    pub(crate) size: u8,
    /// How many of them are `0` to `9`.
    pub(crate) digits: u8,
    pub(crate) resembles: Resembles,
}

impl CellWord {
    pub(super) fn single(cell: u8) -> Self {
        Self { size: 1, digits: cell.is_ascii_digit().into(), resembles: Resembles::Nothing }
    }
}

/// What else a word of cells could be.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Resembles {
    #[default]
    Nothing,
    /// `1465`
    Integer,
    /// `12.5`
    Decimal,
    /// `5.0`, which is the one cell `5` unless the words around it have three cells too.
    Float,
    /// `---`
    Rule,
}

/// The counts and the hash of a word's characters, which the lexer gathers as it copies them.
#[derive(Clone, Copy, Default)]
pub(super) struct Characters {
    /// Has one byte each for digits, marks, strokes and letters. Signs count as letters.
    counts: u32,
    hash: u32,
}

impl Characters {
    pub(crate) fn add(&mut self, byte: u8) {
        self.counts += 1 << Self::shift(class(byte));
        self.hash = self.hash.wrapping_add(byte.into()).wrapping_mul(31);
    }

    pub(crate) fn count(self, class: Class) -> u8 {
        (self.counts >> Self::shift(class)) as u8
    }

    fn shift(class: Class) -> u32 {
        8 * (class as u32).min(Class::Letter as u32)
    }
}

/// Decides what `word` is. If it is cells, they are left at its start, without any markup.
pub(super) fn interpret(word: &mut [u8], characters: Characters) -> Word {
    let digits = characters.count(Class::Digit);
    let marks = characters.count(Class::Mark);
    let strokes = characters.count(Class::Stroke);
    let letters = characters.count(Class::Letter);
    let size = word.len() as u8;
    let cells = |resembles| Word::Cells(CellWord { size, digits, resembles });
    let prose = Word::Prose(characters.hash);
    match word {
        [cell] if letters == 0 => Word::Cells(CellWord::single(*cell)),
        [_] => Word::Stray,
        // A bold board ends a sentence: `**534678912...345286179**.`
        [bold @ .., b'.']
            if bold.len() == CELLS + 4 && bold.starts_with(b"**") && bold.ends_with(b"**") =>
        {
            interpret(bold, characters)
        }
        // Stars mean bold only around a whole cell, row or board. `**53..7**` is a row of nine.
        [b'*', b'*', bold @ .., b'*', b'*']
            if letters == 0 && digits > 0 && matches!(bold.len(), 1 | 9 | CELLS) =>
        {
            let size = bold.len() as u8;
            // This does what `copy_within(2.., 0)` does, but cannot panic.
            let cells = Cell::from_mut(word).as_slice_of_cells();
            cells.iter().zip(cells.iter().skip(2)).for_each(|(to, from)| to.set(from.get()));
            Word::Cells(CellWord { size, digits, resembles: Resembles::Nothing })
        }
        // `5.00` is one cell, but a word such as `5.0000000` could also be a box, row or board.
        [b'0'..=b'9', rest @ ..] if is_zero_fraction(rest) => match (usize::from(size), letters) {
            (3 | 9, 0) => cells(Resembles::Float),
            (CELLS, 0) => cells(Resembles::Nothing),
            _ => Word::Cells(CellWord { size: 1, digits: 1, resembles: Resembles::Nothing }),
        },
        _ if is_date(word) => prose,
        _ if letters > 0 => interpret_letters(word, digits, letters).unwrap_or(prose),
        // A rule may have dots for its corners: `.---.---.`
        _ if digits == 0 && marks < strokes.div_ceil(2) => cells(Resembles::Rule),
        _ if digits == size => cells(Resembles::Integer),
        [b'0'..=b'9', inside @ .., b'0'..=b'9'] if digits + 1 == size && inside.contains(&b'.') => {
            cells(Resembles::Decimal)
        }
        _ => cells(Resembles::Nothing),
    }
}

/// Whether `text` can follow a digit without changing its value: `.`, `.000`, `.0e+00` or `E+00`.
fn is_zero_fraction(text: &[u8]) -> bool {
    fn past_zeros(text: &[u8]) -> &[u8] {
        text.get(text.iter().take_while(|&&byte| byte == b'0').count()..).unwrap_or_default()
    }
    match text.strip_prefix(b".").map_or(text, past_zeros) {
        [b'e' | b'E', b'+', b'0', zeros @ ..] => past_zeros(zeros).is_empty(),
        rest => rest.is_empty(),
    }
}

/// Whether `word` is a number of 81 digits, less up to 20 leading zeros, in scientific notation.
/// Examples are `4.30E+78`, and the `3E+078` that follows a decimal comma.
pub(super) fn is_rounded(word: &[u8]) -> bool {
    let figures = word.iter().take_while(|byte| matches!(byte, b'0'..=b'9' | b'.')).count();
    let Some([b'e' | b'E', b'+', power @ ..]) = word.get(figures..) else { return false };
    let power = power.strip_prefix(b"0").unwrap_or(power);
    figures > 0 && matches!(power, [b'6' | b'7', b'0'..=b'9'] | b"80")
}

/// Whether the last of `cells` could be the end of a sentence instead: it is a `.` or a `?`, and no
/// other cell has that mark.
pub(crate) fn ends_in_stop(cells: &[u8]) -> bool {
    matches!(cells, [others @ .., stop @ (b'.' | b'?')] if others.iter().all(|cell| cell != stop))
}

/// Recognises `20241231`, `2023-2024`, and `2024-12-31` or `31.12.2024` with or without a time.
fn is_date(word: &[u8]) -> bool {
    let fits = |pattern: &[u8]| {
        let fits_one = |(byte, wanted): (&u8, &u8)| match wanted {
            b'9' => byte.is_ascii_digit(),
            _ => matches!(byte, b'-' | b'.'),
        };
        word.iter().zip(pattern).all(fits_one)
    };
    let is_year = |digits: &[u8]| digits.starts_with(b"19") || digits.starts_with(b"20");
    match word {
        [_, _, _, _, b'0' | b'1', _, b'0'..=b'3', _] => is_year(word) && fits(b"99999999"),
        [_, _, _, _, b'-', end @ ..] if end.len() == 4 => {
            is_year(word) && is_year(end) && fits(b"9999-9999")
        }
        _ if word.len() == 10 || word.get(10) == Some(&b'T') => {
            fits(b"9999-99-99") || fits(b"99-99-9999")
        }
        _ => false,
    }
}

/// Interprets a word with letters as an empty cell or as damaged cells. Returns `None` for prose.
fn interpret_letters(word: &mut [u8], digits: u8, letters: u8) -> Option<Word> {
    if WORDS_FOR_EMPTY.iter().any(|name| word.eq_ignore_ascii_case(name)) {
        word.fill(b'.');
        return Some(Word::Cells(CellWord::single(b'.')));
    }
    let size = word.len();
    if size.abs_diff(CELLS) <= MAX_CELLS_OFF && has_letters_for_digits(word) {
        // The letters count as digits, so that the word is not taken for a dotted line.
        let digits = digits + letters;
        return Some(Word::Damaged(CellWord { size: size as u8, digits, ..CellWord::default() }));
    }
    let mut strays = word.iter().filter(|&&byte| !class(byte).is_cell());
    let first = strays.next();
    let has_one_mark = strays.all(|stray| Some(stray) == first);
    let is_damaged = match size {
        // `53o`, but not `45%`
        3 => has_one_mark && word.last() != Some(&b'%'),
        MIN_ROW_CELLS.. => {
            let has_few_strays = MIN_CHARACTERS_PER_STRAY * usize::from(letters) <= size;
            (has_one_mark || has_few_strays) && !is_hash(word)
        }
        _ => false,
    };
    let cells = CellWord { size: size as u8, digits, resembles: Resembles::Nothing };
    is_damaged.then_some(Word::Damaged(cells))
}

/// Whether `word` has a puzzle's clues, written with up to nine different letters:
/// `EC..G....F..AIE`
pub(crate) fn has_letters_for_digits(word: &[u8]) -> bool {
    let mut alphabet = 0_u64;
    let mut clues = 0;
    for &byte in word {
        if class(byte) == Class::Letter {
            alphabet |= 1 << (byte.to_ascii_lowercase() % 64);
        }
        clues += usize::from(byte != b'0' && (byte.is_ascii_alphanumeric() || !byte.is_ascii()));
    }
    clues >= MIN_CLUES && (2..=9).contains(&alphabet.count_ones())
}

/// Whether `word` is a hash or a UUID in hexadecimal.
fn is_hash(word: &[u8]) -> bool {
    // A word of 12 or 16 characters with capitals could be a row of a larger grid instead.
    let to_lower_case = if OTHER_SIZES.contains(&word.len()) { 0 } else { b'a' - b'A' };
    let is_hex = |&byte: &u8| matches!(byte | to_lower_case, b'-' | b'0'..=b'9' | b'a'..=b'f');
    (HASH_LENGTHS.contains(&word.len()) || word.len() == MAX_WORD_LEN) && word.iter().all(is_hex)
}
