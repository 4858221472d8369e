//! The commonest line, read quickly: a board among short ASCII remarks.
//!
//! This adds nothing to the grammar. It gives what the rest of the reader would, or gives up.

use super::word::{self, HALF_A_BOARD};
use crate::board::{self, Board, CELLS};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    InWord,
    BetweenWords,
    /// Line ends, and all that needs the full grammar.
    Special,
}

static CLASSES: [Class; 256] = {
    let mut classes = [Class::Special; 256];
    let mut byte = 0_u8;
    while byte.is_ascii() {
        classes[byte as usize] = match byte {
            _ if word::is_cell(byte) || word::is_letter(byte) => Class::InWord,
            b' ' | b'\t' | b',' | b';' | b'|' | b':' | b'=' | b'"' | b'<' | b'>' => {
                Class::BetweenWords
            }
            _ => Class::Special,
        };
        byte += 1;
    }
    classes
};

fn class(byte: u8) -> Class {
    CLASSES[usize::from(byte)]
}

/// The board of the line at `offset`, where it starts, and where reading goes on.
pub(super) fn board_line(text: &[u8], offset: usize) -> Option<(&Board, usize, usize)> {
    let (from_board, true) = past_remarks(text.get(offset..)?) else {
        return None;
    };
    let (board, after) = from_board.split_first_chunk()?;
    let rest = match past_remarks(after) {
        (next_board, true) => next_board,
        ([b' ', b'#', comment @ ..], _) => {
            past_line_end(comment.get(comment.iter().position(u8::is_ascii_control)?..)?)?
        }
        ([b'/', b'>', rest @ ..] | rest, _) => past_line_end(rest)?,
    };
    Some((
        board,
        text.len() - from_board.len(),
        text.len() - rest.len(),
    ))
}

/// Skips to a comment, a special byte, a word too long for a remark, or (`true`) a board.
#[inline(never)]
fn past_remarks(mut text: &[u8]) -> (&[u8], bool) {
    loop {
        let size = match *text {
            [] | [b' ', b'#', ..] => 0,
            [byte, ..] if class(byte) != Class::InWord => {
                usize::from(class(byte) == Class::BetweenWords)
            }
            _ if starts_with_board(text) => return (text, true),
            _ => text
                .iter()
                .take_while(|&&byte| class(byte) == Class::InWord)
                .count(),
        };
        match text.get(size..) {
            Some(rest) if (1..=HALF_A_BOARD).contains(&size) => text = rest,
            _ => return (text, false),
        }
    }
}

fn starts_with_board(text: &[u8]) -> bool {
    let Some((cells, &[next, ..])) = text.split_first_chunk::<CELLS>() else {
        return false;
    };
    let ends_word = class(next) == Class::BetweenWords || matches!(next, b'\r' | b'\n');
    ends_word && board::all(cells, word::is_cell)
}

fn past_line_end(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b'\r', b'\n', rest @ ..] | [b'\r' | b'\n', rest @ ..] => Some(rest),
        _ => None,
    }
}
