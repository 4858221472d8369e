//! A board of 81 cells in one word, among short ASCII remarks.

use super::super::alphabet::{Class, class};
use super::super::limits::{BOARD_WORTH, FEWEST_CLUES, LONGEST_HASH, SHORTEST_HASH};
use super::super::{Position, Source};
use super::past_line_end;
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

fn kind_at(text: &[u8], at: usize) -> u8 {
    text.get(at).map_or(0, |&byte| KINDS[usize::from(byte)])
}

#[inline]
pub(in crate::read) fn next<'a>(source: &mut Source<'a>) -> Option<(&'a Text, Position)> {
    let text = source.rest;
    let start = if starts_with_board(text) { 0 } else { past_remarks(text).ok()? };
    let (cells, after) = text.get(start..)?.split_first_chunk()?;
    let (rest, lines) = match past_line_end(after).ok_or_else(|| past_remarks(after)) {
        Ok(rest) => (rest, 1),
        Err(Ok(_)) => (after, 0),
        Err(Err(stop)) => (past_line_end(past_closing_remark(after, stop)?)?, 1),
    };
    let position = source.position(start);
    source.advance(text.len() - rest.len(), lines, text.len() - rest.len());
    Some((cells, position))
}

/// Skips words and separators that are too few to be a board. Gives where a board starts, or else
/// where it stopped.
fn past_remarks(text: &[u8]) -> Result<usize, usize> {
    // No less than what the full grammar would count.
    let (mut at, mut worth) = (0, 0);
    while worth < FEWEST_CLUES {
        let start = at;
        while kind_at(text, at) & (SPACE | SEPARATOR) != 0 {
            at += 1;
        }
        worth += (at - start).saturating_sub(1);
        let rest = text.get(at..).unwrap_or_default();
        if worth < FEWEST_CLUES && starts_with_board(rest) {
            return Ok(at);
        }
        let (mut size, mut word) = (0, 0);
        while kind_at(rest, size) & IN_WORD != 0 {
            (size, word) = (size + 1, word | kind_at(rest, size));
        }
        let is_prose = word & (DIGIT | MARK) == 0 && rest.first() != rest.get(1);
        let is_hash = word == DIGIT | HEXADECIMAL && (SHORTEST_HASH..=LONGEST_HASH).contains(&size);
        worth += if is_prose || is_hash { 1 } else { size };
        if size == 0 || worth >= BOARD_WORTH || kind_at(rest, size) < SPACE {
            return Err(if worth < BOARD_WORTH { at } else { start });
        }
        at += size;
    }
    Err(at)
}

/// Skips a comment or the end of a tag at `stop`, if there is one.
fn past_closing_remark(text: &[u8], stop: usize) -> Option<&[u8]> {
    match (text.get(stop.wrapping_sub(1)), text.get(stop..)?) {
        (Some(b' '), [b'#', b' ', first, comment @ ..] | [b'#', first, comment @ ..])
            if kind_at(&[*first], 0) & (LETTER | HEXADECIMAL) != 0 =>
        {
            comment.get(comment.iter().position(|&byte| byte < b' ')?..)
        }
        (_, [b'/', b'>', rest @ ..] | rest) => Some(rest),
    }
}

#[inline]
fn starts_with_board(text: &[u8]) -> bool {
    kind_at(text, CELLS) >= SPACE && text.first_chunk().is_some_and(is_board)
}

#[inline(never)] // For size.
fn is_board(cells: &Text) -> bool {
    let is_mark =
        |cell: u8| (cell == b'-') | (cell == b'_') | (cell == b'*') | (cell | 0x20 == b'x');
    let is_rule = cells[0] == b'-' && cells == &[b'-'; CELLS];
    text::all(|cell| text::is_cell(cells[cell]) | is_mark(cells[cell])) && !is_rule
}
