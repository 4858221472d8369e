//! The layout that comes by the million, known at a glance: a board of 81 cells in one word, among
//! short ASCII remarks. This adds nothing to the grammar. It gives what the stages would, or gives up.

use super::Position;
use super::alphabet::{Class, class};
use super::limits::{BOARD_WORTH, FEWEST_CLUES, LONGEST_HASH, SHORTEST_HASH};
use super::source::{Bytes, Source};
use super::word::ends_in_stop;
use crate::board::text::{self, CELLS, Text};

// What a byte is here. A word is the OR of its bytes.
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
            (Class::Blank | Class::Stroke, _) => MARK,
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

#[inline]
pub(super) fn next<'a>(source: &mut Source<'a>) -> Option<(&'a Text, Position)> {
    let text = source.rest;
    let from_board = if starts_with_board(text) { text } else { past_remarks(text).ok()? };
    let (cells, after) = (from_board.chunk(0)?, from_board.after(CELLS));
    let (start, bare_end) = (text.len() - from_board.len(), past_line_end(after));
    if (start > 0 || bare_end.is_none()) && ends_in_stop(cells) {
        return None;
    }
    let (rest, lines) = match bare_end.ok_or_else(|| past_remarks(after)) {
        Ok(rest) => (rest, 1),
        Err(Ok(_next_board)) => (after, 0),
        Err(Err(stop)) => (past_line_end(past_closing_remark(after, stop))?, 1),
    };
    let position = source.position(start);
    source.advance(text.len() - rest.len(), lines, text.len() - rest.len());
    Some((cells, position))
}

/// Skips words and separators that are too few to be a board. Gives the text from a board on, or
/// else from where it stopped.
fn past_remarks(mut text: Bytes<'_>) -> Result<Bytes<'_>, Bytes<'_>> {
    // No less than what the stages would count.
    let mut worth = 0;
    loop {
        let gap = text.span(|byte| kind(byte) & (SPACE | SEPARATOR) != 0);
        let word = text.after(gap);
        worth += gap.saturating_sub(1);
        if worth >= FEWEST_CLUES {
            return Err(text);
        } else if starts_with_board(word) {
            return Ok(word);
        }
        let in_word = word.iter().map(kind).take_while(|kind| kind & IN_WORD != 0);
        let (size, kinds) = in_word.fold((0, 0), |(size, kinds), kind| (size + 1, kinds | kind));
        let is_prose = kinds & (DIGIT | MARK) == 0 && word.get(0) != word.get(1);
        let is_hash =
            kinds == DIGIT | HEXADECIMAL && (SHORTEST_HASH..=LONGEST_HASH).contains(&size);
        worth += if is_prose || is_hash { 1 } else { size };
        if worth >= BOARD_WORTH {
            return Err(text);
        } else if word.get(size).map_or(0, kind) & (SPACE | SEPARATOR) == 0 {
            return Err(word.after(size));
        }
        text = word.after(size);
    }
}

/// Skips a comment such as ` # easy`, or the end of a tag, if one is at `stop`, within `text`.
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

/// What follows the line end that `text` starts with.
#[inline]
fn past_line_end(text: Bytes<'_>) -> Option<Bytes<'_>> {
    text.line_end().map(|len| text.after(len))
}

#[inline]
fn starts_with_board(text: Bytes) -> bool {
    text.get(CELLS).map_or(0, kind) >= SPACE && text.chunk(0).is_some_and(is_board)
}

fn is_board(cells: &Text) -> bool {
    // Without branches, so that it compiles to vector code.
    let is_cell = |cell: u8| {
        let is_usual = (b'-'..=b'9').contains(&cell) & (cell != b'/');
        is_usual | (cell == b'_') | (cell == b'*') | (cell | 0x20 == b'x')
    };
    text::all(|cell| text::is_cell(cells[cell]))
        || text::all(|cell| is_cell(cells[cell])) && cells != &[b'-'; CELLS]
}
