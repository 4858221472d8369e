//! Nine rows that have the same separators and nothing else: as lines, or as lists in a list.

use super::super::classify::is_column_numbers;
use super::super::limits::ROW_WORTH;
use super::super::{Position, Source};
use super::row::{self, Form};
use super::{past_comment, past_line_end};
use crate::text::{CELLS, Text};

pub(in crate::read) fn next(source: &mut Source, cells: &mut Text) -> Option<Position> {
    let ahead = &mut Source { ..*source };
    let (mut position, mut form, mut count) = (None, Form::default(), 0);
    // The rows above which there are empty lines, a bit for each.
    let mut parted = 0_u16;
    let in_array = pass_heading(ahead);
    while let Some(row) = cells.as_chunks_mut().0.get_mut(count) {
        let (text, here) = (ahead.rest, ahead.position(0));
        let rest = match if in_array { row::list(text, row) } else { row::line(text, row) } {
            Some((rest, this)) if !is_column_numbers(row) => {
                form = if count == 0 { this } else { form.shared_with(this)? };
                (count, position) = (count + 1, position.or(Some(here)));
                rest
            }
            _ if past_line_end(text).is_some() && parted >> count == 0 => {
                parted |= 1 << count;
                text
            }
            _ => past_rule(text).filter(|_| !in_array)?,
        };
        pass(ahead, rest);
        if in_array {
            pass_spaces(ahead);
        }
    }
    if in_array {
        let [b']' | b'}', rest @ ..] = ahead.rest else { return None };
        let rest = rest.strip_prefix(b",").or(rest.strip_prefix(b";")).unwrap_or(rest);
        past_line_end(rest)?;
        pass(ahead, rest);
    } else if parted > 1 && (parted | 1 != row::EACH_BOX || past_line_end(ahead.rest).is_none()) {
        return None;
    }
    *source = Source { ..*ahead };
    position
}

/// Skips empty lines and comments, a title, and (`true`) the bracket that opens an array.
fn pass_heading(source: &mut Source) -> bool {
    while let rest = past_comment(source.rest).unwrap_or(source.rest)
        && past_line_end(rest).is_some()
    {
        pass(source, rest);
    }
    if let Some(rest) = past_title(source.rest) {
        pass(source, rest);
    }
    let [b'[' | b'{', rest @ ..] = past_spaces(source.rest) else { return false };
    pass(source, rest);
    pass_spaces(source);
    true
}

fn pass_spaces(source: &mut Source) {
    source.advance(source.rest.len() - past_spaces(source.rest).len(), 0, 0);
}

fn past_spaces(mut text: &[u8]) -> &[u8] {
    while let [b' ', rest @ ..] = text {
        text = rest;
    }
    text
}

/// Goes on to `rest`, and past the line end that it may start with.
fn pass(source: &mut Source, rest: &[u8]) {
    let next_line = past_line_end(rest);
    let len = source.rest.len() - next_line.unwrap_or(rest).len();
    source.advance(len, next_line.is_some().into(), len);
}

/// Skips to the end of a line such as `Grid 01`.
fn past_title(text: &[u8]) -> Option<&[u8]> {
    let [b'A'..=b'W', b'a'..=b'w', b'a'..=b'w', ..] = text else { return None };
    let (mut rest, mut worth) = (text, 0);
    loop {
        rest = match rest {
            // An `x` is a cell.
            [b'a'..=b'w' | b'A'..=b'W' | b'y' | b'z', after @ ..] => after,
            [b' ' | b'0'..=b'9', after @ ..] => {
                worth += 1;
                after
            }
            _ => break,
        };
    }
    past_line_end(rest).and(Some(rest)).filter(|_| worth < ROW_WORTH)
}

/// Skips to the end of a line such as `---+---`, `├───┼───┤` or one of more than nine dashes.
fn past_rule(text: &[u8]) -> Option<&[u8]> {
    let (mut rest, mut has_ruling, mut dashes) = (text, false, 0);
    loop {
        rest = match rest {
            [0xE2, 0x94, 0x80, after @ ..]
            | [0xE2, 0x95, 0x90, after @ ..]
            | [b'+', after @ ..] => {
                has_ruling = true;
                after
            }
            [b'-', after @ ..] => {
                dashes += 1;
                after
            }
            [0xE2, 0x94 | 0x95, 0x80..=0xBF, after @ ..] | [b'|' | b' ', after @ ..] => after,
            _ => break,
        };
    }
    let is_rule = dashes < CELLS && (has_ruling || dashes > 9 && dashes == text.len() - rest.len());
    past_line_end(rest).and(Some(rest)).filter(|_| is_rule)
}
