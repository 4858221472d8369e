//! Nine cells of one byte each, with separators and nothing else.

use super::super::alphabet::{Class, class};
use super::super::stretch::EMPTY;
use super::past_line_end;
use crate::text;

/// Sets of a row's cells or of a grid's rows, with a bit for each.
const EACH: u16 = 0o777;
pub(super) const EACH_BOX: u16 = 0o111;
/// With the place after the last cell.
const BORDERS: u16 = 0o1001;

/// How one row or several are written.
#[derive(Clone, Copy, Default)]
pub(super) struct Form {
    /// What parts fields, which may be empty, or NUL.
    separator: u8,
    has_empty_field: bool,
    has_mark: bool,
}

impl Form {
    /// Among marks for empty cells, an empty field may be a cell that was lost.
    pub(super) fn shared_with(self, other: Self) -> Option<Self> {
        let has_empty_field = self.has_empty_field | other.has_empty_field;
        let has_mark = self.has_mark | other.has_mark;
        (self.separator == other.separator && !(has_empty_field && has_mark)).then_some(Self {
            has_empty_field,
            has_mark,
            ..self
        })
    }
}

/// A row that ends its line. Gives the text from the line end on.
pub(super) fn line<'a>(text: &'a [u8], row: &mut [u8; 9]) -> Option<(&'a [u8], Form)> {
    if let Some((cells, rest)) = text.split_first_chunk()
        && past_line_end(rest).is_some()
        && cells.iter().all(|&cell| class(cell) <= Class::Blank)
    {
        *row = *cells;
        return Some((rest, Form::default()));
    }
    parted(text, row).filter(|(rest, _)| past_line_end(rest).is_some())
}

/// A row in brackets, with the comma after it.
pub(super) fn list<'a>(text: &'a [u8], row: &mut [u8; 9]) -> Option<(&'a [u8], Form)> {
    let [b'[' | b'{', inside @ ..] = text else { return None };
    match parted(inside, row)? {
        ([b']' | b'}', b',', rest @ ..] | [b']' | b'}', rest @ ..], form) => Some((rest, form)),
        _ => None,
    }
}

fn parted<'a>(text: &'a [u8], row: &mut [u8; 9]) -> Option<(&'a [u8], Form)> {
    // Which cells start a word, and which follow a separator.
    let (mut words, mut fields, mut separator) = (1, 0_u16, 0);
    let (mut count, mut rest, mut last) = (0, text, 0);
    let (mut written, mut marks, mut zeros) = (0_u8, 0, 0);
    *row = [EMPTY; 9];
    while count <= 9 {
        let (byte, after) = match rest {
            [b'"', cell @ (b'.' | b'0'..=b'9'), b'"', after @ ..] => {
                words |= 0b11 << count;
                (*cell, after)
            }
            [0xE2, 0x94, 0x82, after @ ..] | [0xE2, 0x95, 0x91, after @ ..] => (b'|', after),
            [byte, after @ ..] => (*byte, after),
            [] => break,
        };
        if class(byte) <= Class::Stroke {
            (*row.get_mut(count)?, count) = (byte, count + 1);
            written += 1;
            marks += u8::from(!text::is_digit(byte));
            zeros += u8::from(byte == b'0');
        } else if byte == b' ' {
            words |= 1 << count;
        } else if matches!(byte, b',' | b';' | b'\t' | b'|') && [0, byte].contains(&separator) {
            // `||` may be one bar, and a first bar is a border.
            if [last, byte] == *b"||" {
                return None;
            }
            count += usize::from(fields >> count != 0 || count == 0 && byte != b'|');
            (fields, separator) = (fields | 1 << count, byte);
        } else {
            break;
        }
        (rest, last) = (after, byte);
    }
    let mut form = Form { separator, has_empty_field: written < 9, has_mark: marks > 0 };
    if fields != if separator == b'|' { EACH | BORDERS } else { EACH - 1 } {
        // In threes, `5.0` could be a number.
        let is_even = match (words | fields) & EACH {
            EACH_BOX => zeros == 0 || zeros == marks,
            words => words == EACH || words == 1,
        };
        let is_boxed = separator == b'|' && fields | BORDERS == EACH_BOX | BORDERS;
        (count == 9 && is_even && (fields == 0 || is_boxed)).then_some(())?;
        form.separator = 0;
    }
    let is_margin_or_rule = class(row[0]) >= Class::Stroke && *row == [row[0]; 9];
    (!is_margin_or_rule).then_some((rest, form))
}
