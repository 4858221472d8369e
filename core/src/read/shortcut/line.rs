//! A board of 81 cells in one word, among short ASCII remarks.

use super::super::alphabet::{Class, class};
use super::super::limits::{BOARD_WORTH, FEWEST_CLUES, LONGEST_HASH, SHORTEST_HASH};
use super::super::{Position, Source};
use super::{past_comment, past_line_end};
use crate::text::{self, CELLS, Text};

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

fn kind_at(text: &[u8], at: usize) -> u8 {
    text.get(at).copied().map_or(0, kind)
}

#[inline]
pub(in crate::read) fn next<'a>(source: &mut Source<'a>) -> Option<(&'a Text, Position)> {
    let text = source.rest;
    let from_board = if starts_with_board(text) { text } else { past_remarks(text).ok()? };
    let (cells, after) = from_board.split_first_chunk()?;
    let (rest, lines) = match past_line_end(after).ok_or_else(|| past_remarks(after)) {
        Ok(rest) => (rest, 1),
        Err(Ok(_)) => (after, 0),
        Err(Err(stop)) => (past_line_end(past_closing_remark(after, stop)?)?, 1),
    };
    let position = source.position(text.len() - from_board.len());
    source.advance(text.len() - rest.len(), lines, text.len() - rest.len());
    Some((cells, position))
}

/// Skips words and separators that are too few to be a board. Gives the text from a board on, or
/// else from where it stopped.
fn past_remarks(mut text: &[u8]) -> Result<&[u8], &[u8]> {
    // No less than what the full grammar would count.
    let mut worth = 0;
    loop {
        let mut rest = text;
        while let [byte, after @ ..] = rest
            && kind(*byte) & (SPACE | SEPARATOR) != 0
        {
            rest = after;
        }
        worth += (text.len() - rest.len()).saturating_sub(1);
        if worth >= FEWEST_CLUES {
            return Err(text);
        } else if starts_with_board(rest) {
            return Ok(rest);
        }
        let (word, mut kinds) = (rest, 0);
        while let [byte, after @ ..] = rest
            && kind(*byte) & IN_WORD != 0
        {
            (rest, kinds) = (after, kinds | kind(*byte));
        }
        let size = word.len() - rest.len();
        let is_prose = kinds & (DIGIT | MARK) == 0 && word.first() != word.get(1);
        let is_hash =
            kinds == DIGIT | HEXADECIMAL && (SHORTEST_HASH..=LONGEST_HASH).contains(&size);
        worth += if is_prose || is_hash { 1 } else { size };
        if worth >= BOARD_WORTH {
            return Err(text);
        } else if kind_at(rest, 0) & (SPACE | SEPARATOR) == 0 {
            return Err(rest);
        }
        text = rest;
    }
}

/// Skips a comment or the end of a tag, if there is one at `stop`, the end of `text`.
fn past_closing_remark<'a>(text: &[u8], stop: &'a [u8]) -> Option<&'a [u8]> {
    match stop {
        [b'#', ..] if text.iter().nth_back(stop.len()) == Some(&b' ') => past_comment(stop),
        [b'/', b'>', rest @ ..] | rest => Some(rest),
    }
}

#[inline]
fn starts_with_board(text: &[u8]) -> bool {
    kind_at(text, CELLS) >= SPACE && text.first_chunk().is_some_and(is_board)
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
