//! Finds out what is wrong with one line that is mostly cells.

use crate::board::text::{self, CELLS};
use crate::read::error::Cause;
use crate::read::lex::alphabet::{self, Class, class};
use crate::read::lex::word::{MAX_WORD_LEN, has_letters_for_digits};
use crate::read::limits::{
    MIN_BLOCK_DIGITS, MIN_BLOCK_SPACES, MIN_BOARD_CELLS, MIN_PENCILLED_CELLS, MIN_ROW_CELLS,
    NEARLY_A_BOARD,
};
use crate::read::scan::LineStats;
use crate::read::source::Bytes;

/// A character that is not a cell, and its offset in the line.
pub(super) type Stray = (char, usize);

/// Returns why a line with enough cells for a board is not one, and the offset of the fault.
pub(super) fn board(stats: &LineStats, line: Bytes) -> (Cause, usize) {
    // `Bo,53..7....6..l95....98....6.`
    if let Some((character, at)) = stray(stats.strays.damaged_board, line) {
        return (Cause::NotACell(character), at);
    }
    let LineStats { largest_word, longest, .. } = *stats;
    let is_one_word = largest_word >= MIN_BOARD_CELLS;
    let is_scattered = stats.contains.scattered_sequence && stats.cells < NEARLY_A_BOARD
        || longest < MIN_ROW_CELLS;
    let cause = match stray(stats.strays.first, line) {
        // A whole board such as `53::7::::6::195::::98::::6:`
        _ if cells_with_separators(line) == Some(CELLS) => Cause::UnknownMarks,
        // `1 78 38 2 49`, and so on for 81 cells, or nine places for each cell in one long word
        _ if stats.may_be_pencil_marks(CELLS) && stats.candidate_words >= MIN_PENCILLED_CELLS
            || stats.may_be_pencil_marks(1)
                && stats.candidate_words > 0
                && largest_word == MAX_WORD_LEN =>
        {
            Cause::PencilMarks
        }
        // In `3,Bo,53..7....6..195....98....6.,2.5`, the other fields are not part of the board.
        _ if is_one_word && (stats.has_fields() || longest < largest_word + 9) => {
            Cause::BoardLength(largest_word)
        }
        // `5 3 . . 7 . . . . 6 . . l 9 5`, but not the name before nearly a board in `3,Bo,5,3,0,0`
        Some((character, at)) if stats.strays.is_one_character || longest < NEARLY_A_BOARD => {
            return (Cause::NotACell(character), at);
        }
        // `53..7....   6..195...   .98....6.`
        _ if stats.contains.gutter && longest.is_multiple_of(9) => Cause::SideBySide,
        // `53  7    6  195    98    6 8   6`
        _ if is_scattered && !stats.contains.marks && !stats.has_fields() => Cause::UnknownMarks,
        // `0,5,3,0,0,7`, as pandas saves a board with its index
        _ if longest == CELLS + 1 && stats.has_fields() && stats.cells == stats.cell_words => {
            Cause::IndexOrExtraCell
        }
        _ => Cause::BoardLength(longest),
    };
    (cause, 0)
}

/// Finds the first character that is not a cell in the word at offset `word`. There may be none,
/// because a date also counts as a word that is not cells.
pub(super) fn stray(word: Option<usize>, line: Bytes) -> Option<Stray> {
    let mut at = word?;
    loop {
        let (byte, width) = alphabet::fold(line.after(at))?;
        match class(byte) {
            Class::Digit | Class::Mark | Class::Stroke => at += width,
            Class::Letter | Class::Sign => break Some((alphabet::decode(line.after(at)).0, at)),
            _ => break None,
        }
    }
}

/// Recognises a board with letters for digits whose cells are in groups, such as
/// `EC..G..../F..AIE.../`, and returns its first letter. The lexer took each group for prose.
pub(super) fn lettered_board(stats: &LineStats, line: Bytes) -> Option<Stray> {
    // A line that is all comment has no words.
    if line.len() < CELLS || stats.other_words == 0 {
        return None;
    }
    let mut cells = [0; CELLS];
    let mut count = 0;
    for byte in line.iter() {
        if text::is_digit(byte) || !byte.is_ascii() {
            return None;
        }
        if class(byte).is_in_word() {
            *cells.get_mut(count)? = byte;
            count += 1;
        }
    }
    let first_letter = line.iter().position(|byte| class(byte) == Class::Letter)?;
    stray(Some(first_letter), line).filter(|_| count == CELLS && has_letters_for_digits(&cells))
}

/// Whether the line is a third of a row of pencil marks in blocks of three by three. Its digits are
/// then all from 1 to 3, from 4 to 6, or from 7 to 9, as in `| 12  | 1 3 |  23 |`.
pub(super) fn is_third_of_pencil_marks(stats: &LineStats, line: Bytes) -> bool {
    let thirds =
        || line.iter().filter(|&byte| text::is_digit(byte)).map(|digit| (digit - b'1') / 3);
    stats.digits >= MIN_BLOCK_DIGITS
        && stats.other_words == 0
        && thirds().min() == thirds().max()
        // Every cell must be a digit from 1 to 9. A line with `0` or `.` is an ordinary row.
        && thirds().count() == stats.cells
        && line.iter().filter(|&byte| byte == b' ').count() >= MIN_BLOCK_SPACES
}

/// Recognises a row whose cells the lexer took for separators or prose, and returns its first
/// stray.
pub(super) fn disguised_row(line: Bytes) -> Option<Stray> {
    if cells_with_separators(line) == Some(9) { Some((':', 0)) } else { prefix_of_cells(line) }
}

/// Counts the cells of a line that has only digits, and colons or slashes for its empty cells, such
/// as `53::7::::` or `53//7////`. Two slashes are not enough, since a date or a comment has those.
pub(super) fn cells_with_separators(line: Bytes) -> Option<usize> {
    let mut digits = 0;
    let mut colons = 0;
    let mut slashes = 0;
    for byte in line.iter().filter(|byte| !byte.is_ascii_whitespace()) {
        match byte {
            b'1'..=b'9' => digits += 1,
            b':' => colons += 1,
            b'/' => slashes += 1,
            _ => return None,
        }
    }
    match (colons, slashes) {
        (1.., 0) => Some(digits + colons),
        (0, 3..) if digits > 0 => Some(digits + slashes),
        _ => None,
    }
}

/// Recognises nine cells of which some have a letter before them, as in `5 3 u4 u6`, and returns
/// the first such letter.
///
/// Two similar lines are not rows. In a heading such as `c1 c2` or `A1 B1`, the digits count up or
/// stay the same. And in a label such as `r1`, only the first word has a letter.
fn prefix_of_cells(line: Bytes) -> Option<Stray> {
    let mut at = 0;
    let mut words = 0;
    let mut first_prefix = None;
    let mut is_label = true;
    let mut last_digit = 0_u8;
    let mut counts_up = true;
    let mut is_constant = true;
    while at < line.len() && words <= 9 {
        let (digit, len) = match line.peek(at) {
            [letter, digit @ b'0'..=b'9', ..=b',' | b';' | b'|']
                if letter.is_ascii_alphabetic() =>
            {
                first_prefix = first_prefix.or(Some((letter.into(), at)));
                is_label = words == 0;
                (digit, 2)
            }
            [digit @ b'0'..=b'9', ..] => (digit, line.after(at).span(|byte| byte.is_ascii_digit())),
            [b' ' | b'\t' | b',' | b';' | b'|' | b'\r' | b'\n', ..] => {
                at += 1;
                continue;
            }
            _ => return None,
        };
        if words > 0 {
            counts_up &= digit == last_digit + 1;
            is_constant &= digit == last_digit;
        }
        words += 1;
        at += len;
        last_digit = digit;
    }
    first_prefix.filter(|_| words == 9 && !is_label && !counts_up && !is_constant)
}
