//! The sections of a SadMan file. Only `[Puzzle]` holds a board; the others hold a game in progress.

use super::line::{self, Kind};
use super::token::{Token, Tokens};

#[derive(PartialEq, Eq)]
pub(super) enum Section {
    Puzzle,
    /// Known by name, since it may come before any `[Puzzle]`.
    Game,
    /// Outside a SadMan file, such as `[Easy]`, just a title.
    Other,
}

/// The section whose heading is the line at `start`.
#[inline(never)]
pub(super) fn at(text: &[u8], start: usize) -> Option<Section> {
    let mut tokens = Tokens::new(text, start);
    if !matches!(tokens.next(), Token::Open) || !tokens.current().starts_with(b"[") {
        return None;
    }
    let Token::Word(name) = tokens.next() else {
        return None;
    };
    let is_heading = name.is_prose
        && matches!(tokens.next(), Token::Close)
        && matches!(tokens.next(), Token::LineEnd | Token::TextEnd);
    is_heading.then_some(match name.bytes {
        b"Puzzle" => Section::Puzzle,
        b"State" | b"PencilMarks" | b"Colours" => Section::Game,
        _ => Section::Other,
    })
}

/// Where the next `[Puzzle]` starts, or the end of the text.
#[inline(never)]
pub(super) fn next_puzzle(text: &[u8], start: usize) -> usize {
    let mut tokens = Tokens::new(text, start);
    while !tokens.rest().is_empty() && at(text, tokens.end) != Some(Section::Puzzle) {
        tokens.skip_line();
    }
    tokens.end
}

/// Skips whatever sections follow a puzzle that ends at `end`, since the next call could not know
/// that it is in a SadMan file.
pub(super) fn past_game(text: &[u8], end: usize) -> usize {
    let mut next = end;
    while next < text.len() && at(text, next).is_none() {
        let line = line::at(text, next);
        if matches!(
            line.kind,
            Kind::Board(_) | Kind::BadBoard | Kind::Row(_) | Kind::Short { .. }
        ) {
            return end;
        }
        next = line.end;
    }
    next_puzzle(text, next)
}
