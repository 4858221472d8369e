//! What a word spells: cells, prose, or cells with a fault in them.

use core::cell::Cell;

use super::alphabet::{Class, class};
use super::limits::{LONGEST_HASH, OTHER_SIZES, ROW_WORTH, SHORTEST_HASH, SIZE_TO_A_STRAY};
use crate::board::text::CELLS;

/// A word is judged by this many of its first characters.
pub(super) const CAPACITY: usize = 128;

const WORDS_FOR_EMPTY: [&[u8]; 5] = [b"null", b"none", b"nan", b"nil", b"na"];

#[derive(Clone, Copy)]
pub(super) enum Word {
    Cells(CellWord),
    /// Cells, but for a few strays or for one mark that we do not know.
    Spoilt(CellWord),
    /// A board that a spreadsheet took for a number: `4.30E+78`.
    Rounded,
    /// One character that is no cell.
    Stray,
    /// With a hash, by which a repeat is known.
    Prose(u32),
}

#[derive(Clone, Copy, Default)]
pub(super) struct CellWord {
    pub(super) size: u8,
    pub(super) digits: u8,
    pub(super) look: Look,
}

/// What else a word of cells could be.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Look {
    #[default]
    Nothing,
    /// `1465`
    Integer,
    /// `12.5`
    Decimal,
    /// `5.0`, which is one cell unless its neighbours have three too.
    Float,
    /// `---`
    Strokes,
}

/// What is gathered of a word's characters as they are lexed.
#[derive(Clone, Copy, Default)]
pub(super) struct Makeup {
    /// How many are of each class: a byte for each.
    pub(super) counts: u32,
    hash: u32,
}

impl Makeup {
    pub(super) fn add(&mut self, byte: u8) {
        self.counts += 1 << (8 * (class(byte) as u32).min(Class::Letter as u32));
        self.hash = self.hash.wrapping_add(byte.into()).wrapping_mul(31);
    }
}

impl CellWord {
    pub(super) fn single(cell: u8) -> Self {
        Self { size: 1, digits: cell.is_ascii_digit().into(), look: Look::Nothing }
    }
}

/// Judges a word. If it is cells, they are left at the start of `word`.
pub(super) fn spell(word: &mut [u8], makeup: Makeup) -> Word {
    let [digits, blanks, strokes, letters] = makeup.counts.to_le_bytes();
    let size = word.len() as u8;
    let cells = |look| Word::Cells(CellWord { size, digits, look });
    match word {
        [cell] if letters == 0 => Word::Cells(CellWord::single(*cell)),
        [_] => Word::Stray,
        // `**534678912...345286179**.`
        [bold @ .., b'.']
            if bold.len() == CELLS + 4 && bold.starts_with(b"**") && bold.ends_with(b"**") =>
        {
            spell(bold, makeup)
        }
        // Compact rows could be mistaken for bold text of five cells.
        [b'*', b'*', bold @ .., b'*', b'*']
            if letters == 0 && digits > 0 && matches!(bold.len(), 1 | 9 | CELLS) =>
        {
            let size = bold.len() as u8;
            let cells = Cell::from_mut(word).as_slice_of_cells();
            cells.iter().zip(cells.iter().skip(2)).for_each(|(to, from)| to.set(from.get()));
            Word::Cells(CellWord { size, digits, look: Look::Nothing })
        }
        [b'0'..=b'9', rest @ ..] if is_zero_fraction(rest) => match (usize::from(size), letters) {
            (3 | 9, 0) => cells(Look::Float),
            (CELLS, 0) => cells(Look::Nothing),
            _ => Word::Cells(CellWord { size: 1, digits: 1, look: Look::Nothing }),
        },
        _ if is_date(word) => Word::Prose(makeup.hash),
        _ if letters > 0 => with_letters(word, digits, letters).unwrap_or(Word::Prose(makeup.hash)),
        // A rule may have dots for its corners.
        _ if digits == 0 && blanks < strokes.div_ceil(2) => cells(Look::Strokes),
        _ if digits == size => cells(Look::Integer),
        [b'0'..=b'9', inside @ .., b'0'..=b'9'] if digits + 1 == size && inside.contains(&b'.') => {
            cells(Look::Decimal)
        }
        _ => cells(Look::Nothing),
    }
}

/// What may follow a digit without changing its value: `.`, `.000`, `.0e+00` or `E+00`.
fn is_zero_fraction(text: &[u8]) -> bool {
    fn past_zeros(text: &[u8]) -> &[u8] {
        text.get(text.iter().take_while(|&&byte| byte == b'0').count()..).unwrap_or_default()
    }
    match text.strip_prefix(b".").map_or(text, past_zeros) {
        [b'e' | b'E', b'+', b'0', zeros @ ..] => past_zeros(zeros).is_empty(),
        rest => rest.is_empty(),
    }
}

/// `4.30E+78`, or `3E+078` after a decimal comma: 81 digits, less up to 20 leading zeros.
pub(super) fn is_rounded(word: &[u8]) -> bool {
    let figures = word.iter().take_while(|byte| matches!(byte, b'0'..=b'9' | b'.')).count();
    let Some([b'e' | b'E', b'+', power @ ..]) = word.get(figures..) else { return false };
    let power = power.strip_prefix(b"0").unwrap_or(power);
    figures > 0 && matches!(power, [b'6' | b'7', b'0'..=b'9'] | b"80")
}

/// Whether the last of these cells could end a sentence instead: no other has its mark.
pub(super) fn ends_in_stop(cells: &[u8]) -> bool {
    matches!(cells, [others @ .., stop @ (b'.' | b'?')] if others.iter().all(|cell| cell != stop))
}

/// `2024-12-31` or `31.12.2024`, perhaps with a time after it, or `20241231`, or `2023-2024`.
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

/// A word for an empty cell, or a spoilt one.
fn with_letters(word: &mut [u8], digits: u8, letters: u8) -> Option<Word> {
    if WORDS_FOR_EMPTY.iter().any(|name| word.eq_ignore_ascii_case(name)) {
        word.fill(b'.');
        return Some(Word::Cells(CellWord::single(b'.')));
    }
    let size = word.len();
    let mut strays = word.iter().filter(|&&byte| class(byte) >= Class::Letter);
    let first = strays.next();
    let has_one_mark = strays.all(|stray| Some(stray) == first);
    let is_spoilt = match size {
        3 => has_one_mark && word.last() != Some(&b'%'),
        ROW_WORTH.. => {
            (has_one_mark || SIZE_TO_A_STRAY * usize::from(letters) <= size) && !is_hash(word)
        }
        _ => false,
    };
    is_spoilt.then_some(Word::Spoilt(CellWord { size: size as u8, digits, look: Look::Nothing }))
}

/// A word of hexadecimal digits, which may be a UUID.
fn is_hash(word: &[u8]) -> bool {
    // In capitals, it could be a row of a 12x12 or 16x16 grid.
    let case = if OTHER_SIZES.contains(&word.len()) { 0 } else { b'a' - b'A' };
    let is_hexadecimal = |&byte: &u8| matches!(byte | case, b'-' | b'0'..=b'9' | b'a'..=b'f');
    matches!(word.len(), SHORTEST_HASH..=LONGEST_HASH | CAPACITY) && word.iter().all(is_hexadecimal)
}
