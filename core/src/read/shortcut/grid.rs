//! Nine rows that have the same separators and nothing else: as lines, or as lists in a list.

use super::super::classify::is_column_numbers;
use super::super::limits::ROW_WORTH;
use super::super::{Position, Source};
use super::past_line_end;
use super::row::{self, Form};
use crate::text::{CELLS, Text};

pub(in crate::read) fn next(source: &mut Source, cells: &mut Text) -> Option<Position> {
    let mut ahead = Source { ..*source };
    let (mut position, mut form, mut count) = (None, Form::default(), 0);
    // The rows above which there are empty lines, a bit for each.
    let mut parted = 0_u16;
    let (mut may_be_title, mut in_array) = (true, false);
    while let Some(row) = cells.as_chunks_mut().0.get_mut(count) {
        let (text, here) = (ahead.rest, ahead.position(0));
        let rest = match text {
            [b'\n' | b'\r', ..] if count == 0 || parted >> count == 0 => {
                parted |= 1 << count;
                text
            }
            [b' ', rest @ ..] if in_array => rest,
            [b'[' | b'{', ..] if !in_array && count == 0 => {
                in_array = true;
                ahead.advance(1, 0, 0);
                continue;
            }
            _ => match if in_array { row::list(text, row) } else { row::line(text, row) } {
                Some((rest, this)) if !is_column_numbers(row) => {
                    form = if count == 0 { this } else { form.shared_with(this)? };
                    (count, position) = (count + 1, position.or(Some(here)));
                    rest
                }
                _ if in_array => return None,
                _ => match past_title(text).filter(|_| may_be_title && count == 0) {
                    Some(rest) => {
                        may_be_title = false;
                        rest
                    }
                    None => past_rule(text)?,
                },
            },
        };
        pass(&mut ahead, rest);
    }
    if in_array {
        let [b']' | b'}', rest @ ..] = ahead.rest else { return None };
        let rest = rest.strip_prefix(b",").or(rest.strip_prefix(b";")).unwrap_or(rest);
        past_line_end(rest)?;
        pass(&mut ahead, rest);
    } else if parted > 1 && (parted | 1 != row::EACH_BOX || past_line_end(ahead.rest).is_none()) {
        return None;
    }
    *source = ahead;
    position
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
