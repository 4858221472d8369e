//! What is wrong with one line that is mostly cells. This changes no board, only an error's cause.

use super::alphabet::{self, Class, class};
use super::census::Census;
use super::error::Cause;
use super::limits::{BOARD_WORTH, NEARLY_A_BOARD, ROW_WORTH};
use super::source::Bytes;
use crate::board::text::CELLS;

/// A character that is no cell, and where in its line it is.
pub(super) type Stray = (char, usize);

/// Why a board's worth of cells is no board, and where in the line the fault is.
pub(super) fn board(census: &Census, line: Bytes) -> (Cause, usize) {
    let not_a_cell = |(stray, at)| (Cause::NotACell(stray), at);
    let Census { largest_word, longest, .. } = *census;
    let is_one_word = largest_word >= BOARD_WORTH;
    let is_scattered =
        census.is_scattered_stretch && census.cells < NEARLY_A_BOARD || longest < ROW_WORTH;
    let cause = match stray(census.spoilt_board, line).ok_or_else(|| stray(census.stray, line)) {
        // `Bo,53..7....6..l95....98....6.`
        Ok(within_board) => return not_a_cell(within_board),
        // `53::7::::6::195::::98::::6:`, and so on
        _ if colons_for_empty(line) == Some(CELLS) => Cause::UnknownMarks,
        // `3,Bo,53..7....6..195....98....6.,2.5`: what stands beside it is no part of it.
        _ if is_one_word && (census.has_fields() || longest < largest_word + 9) => {
            Cause::BoardLength(largest_word)
        }
        // `5 3 . . 7 . . . . 6 . . l 9 5`, but not `3,Bo,5,3,0,0,7` and nearly all the rest
        Err(Some(among_cells)) if census.is_stray_a_letter || longest < NEARLY_A_BOARD => {
            return not_a_cell(among_cells);
        }
        // `53..7....   6..195...   .98....6.`
        _ if census.has_gutter && longest.is_multiple_of(9) => Cause::SideBySide,
        // `53  7    6  195    98    6 8   6`
        _ if is_scattered && !census.has_marks && !census.has_fields() => Cause::UnknownMarks,
        _ => Cause::BoardLength(longest),
    };
    (cause, 0)
}

/// The first character that is no cell in the word that starts at `word`. A date has none.
pub(super) fn stray(word: Option<usize>, line: Bytes) -> Option<Stray> {
    let mut at = word?;
    loop {
        let (byte, width) = alphabet::fold(line.after(at))?;
        match class(byte) {
            Class::Digit | Class::Blank | Class::Stroke => at += width,
            Class::Letter | Class::Sign => break Some((alphabet::decode(line.after(at)).0, at)),
            _ => break None,
        }
    }
}

/// The stray of a row whose cells the lexer took for separators or prose.
pub(super) fn disguised_row(line: Bytes) -> Option<Stray> {
    if colons_for_empty(line) == Some(9) { Some((':', 0)) } else { prefix_of_cells(line) }
}

/// How many cells a line such as `53::7::::` has, if it has nothing else.
fn colons_for_empty(line: Bytes) -> Option<usize> {
    let mut cells = line.iter().filter(|byte| !byte.is_ascii_whitespace());
    let add = |(size, has_colon), cell| {
        matches!(cell, b'1'..=b':').then_some((size + 1, has_colon || cell == b':'))
    };
    cells.try_fold((0, false), add).and_then(|(size, has_colon)| has_colon.then_some(size))
}

/// The first prefix in nine words such as `5 3 u4 u6`. Those of a heading, `c1 c2` or `A1 B1`,
/// count up or stay the same, and a label, `r1`, is alone at the start.
fn prefix_of_cells(line: Bytes) -> Option<Stray> {
    let (mut words, mut prefix, mut is_label, mut steps) = (0, None, true, 0_u8);
    let (mut at, mut last_digit) = (0, 0);
    while at < line.len() && words <= 9 {
        let (digit, len) = match line.peek(at) {
            [letter, digit @ b'0'..=b'9', ..=b',' | b';' | b'|']
                if letter.is_ascii_alphabetic() =>
            {
                (prefix, is_label) = (prefix.or(Some((letter.into(), at))), words == 0);
                (digit, 2)
            }
            [digit @ b'0'..=b'9', ..] => (digit, line.after(at).span(|byte| byte.is_ascii_digit())),
            [b' ' | b'\t' | b',' | b';' | b'|' | b'\r' | b'\n', ..] => {
                at += 1;
                continue;
            }
            _ => return None,
        };
        // A bit for a step of none, of one, and of any other.
        steps |= u8::from(words > 0) << digit.wrapping_sub(last_digit).min(2);
        (words, at, last_digit) = (words + 1, at + len, digit);
    }
    prefix.filter(|_| words == 9 && !is_label && steps > 2)
}
