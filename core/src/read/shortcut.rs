//! A fast path for the layout of large files: a board of 81 cells in one word, with at most some
//! short ASCII remarks around it. It adds nothing to the grammar. It either returns what the stages
//! would, or gives up and leaves the line to them.

use super::Position;
use super::lex::alphabet::{Class, class};
use super::lex::word::ends_in_stop;
use super::limits::{HASH_LENGTHS, MIN_BOARD_CELLS, MIN_CLUES};
use super::source::{Bytes, Source};
use crate::board::text::{self, CELLS, Text};

// Each kind of byte has one bit, so the OR of a word's bytes shows which kinds it contains.
const DIGIT: u8 = 1;
const MARK: u8 = 2;
const HEXADECIMAL: u8 = 4;
const LETTER: u8 = 8;
const IN_WORD: u8 = DIGIT | MARK | HEXADECIMAL | LETTER;
const SPACE: u8 = 16;
const SEPARATOR: u8 = 32;
const LINE_END: u8 = 64;

static KINDS: [u8; 256] = {
    let mut kinds = [0; 256];
    let mut byte = 0_u8;
    while byte.is_ascii() {
        kinds[byte as usize] = match (class(byte), byte) {
            (Class::Digit, _) => DIGIT,
            (Class::Mark | Class::Stroke, _) => MARK,
            (_, b'a'..=b'f') => HEXADECIMAL,
            (Class::Letter, _) => LETTER,
            (_, b' ' | b'=' | b'<') => SPACE,
            (_, b'\t' | b',' | b';' | b'"') => SEPARATOR,
            (Class::LineEnd, _) => LINE_END,
            _ => 0,
        };
        byte += 1;
    }
    kinds
};

fn kind(byte: u8) -> u8 {
    KINDS[usize::from(byte)]
}

/// Returns the board at the start of `source` and consumes it, or returns `None` to give up.
#[inline]
pub(super) fn next<'a>(source: &mut Source<'a>) -> Option<(&'a Text, Position)> {
    let text = source.rest;
    let from_board = if starts_with_board(text) { text } else { past_remarks(text).ok()? };
    let cells = from_board.chunk(0)?;
    let after = from_board.after(CELLS);
    let start = text.len() - from_board.len();
    let next_line = past_line_end(after);
    // Among other words, the last cell may be a full stop. The stages decide that.
    if (start > 0 || next_line.is_none()) && ends_in_stop(cells) {
        return None;
    }
    let (rest, lines) = match next_line {
        Some(rest) => (rest, 1),
        None => match past_remarks(after) {
            Ok(_next_board) => (after, 0),
            Err(stop) => (past_line_end(past_closing_remark(after, stop))?, 1),
        },
    };
    let position = source.position(start);
    source.advance(text.len() - rest.len(), lines, text.len() - rest.len());
    Some((cells, position))
}

/// Skips words and separators, as long as they are too few to be a damaged board. Returns `Ok` with
/// the text from the next board on, or `Err` with the text from where it stopped.
fn past_remarks(mut text: Bytes<'_>) -> Result<Bytes<'_>, Bytes<'_>> {
    // This is never below the `likely_cells` that the scanner would count.
    let mut likely_cells = 0;
    loop {
        let gap = text.span(|byte| kind(byte) & (SPACE | SEPARATOR) != 0);
        let word = text.after(gap);
        likely_cells += gap.saturating_sub(1);
        if likely_cells >= MIN_CLUES {
            return Err(text);
        } else if starts_with_board(word) {
            return Ok(word);
        }
        let in_word = word.iter().map(kind).take_while(|kind| kind & IN_WORD != 0);
        let (size, kinds) = in_word.fold((0, 0), |(size, kinds), kind| (size + 1, kinds | kind));
        let is_prose = kinds & (DIGIT | MARK) == 0 && word.get(0) != word.get(1);
        let is_hash = kinds == DIGIT | HEXADECIMAL && HASH_LENGTHS.contains(&size);
        likely_cells += if is_prose || is_hash { 1 } else { size };
        if likely_cells >= MIN_BOARD_CELLS {
            return Err(text);
        } else if word.get(size).map_or(0, kind) & (SPACE | SEPARATOR) == 0 {
            return Err(word.after(size));
        }
        text = word.after(size);
    }
}

/// Skips a comment such as ` # easy`, or the `/>` of a tag, if `stop` starts with one. `stop` is
/// the end of `text`, which shows the byte before it.
fn past_closing_remark<'a>(text: Bytes, stop: Bytes<'a>) -> Bytes<'a> {
    let follows_space = text.get((text.len() - stop.len()).wrapping_sub(1)) == Some(b' ');
    match stop.peek(0) {
        [b'#', b' ', first] | [b'#', first, _] if follows_space && first.is_ascii_alphabetic() => {
            stop.after(stop.span(|byte| !matches!(byte, b'\n' | b'\r' | 0)))
        }
        [b'/', b'>', _] => stop.after(2),
        _ => stop,
    }
}

/// If `text` starts with a line end, returns what follows that.
#[inline]
fn past_line_end(text: Bytes<'_>) -> Option<Bytes<'_>> {
    text.line_end().map(|len| text.after(len))
}

#[inline]
fn starts_with_board(text: Bytes) -> bool {
    text.get(CELLS).map_or(0, kind) >= SPACE && text.chunk(0).is_some_and(is_board)
}

fn is_board(cells: &Text) -> bool {
    // This test has no branches, so that it compiles to vector code.
    let is_cell = |cell: u8| {
        let is_usual = (b'-'..=b'9').contains(&cell) & (cell != b'/');
        is_usual | (cell == b'_') | (cell == b'*') | (cell | 0x20 == b'x')
    };
    text::all(|cell| text::is_cell(cells[cell]))
        || text::all(|cell| is_cell(cells[cell])) && cells != &[b'-'; CELLS]
}
