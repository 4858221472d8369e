//! Nine rows of digits and dots, below short titles, in one block or in three.

use super::super::alphabet::{Class, class};
use super::super::classify::is_column_numbers;
use super::super::limits::ROW_WORTH;
use super::super::stretch::EMPTY;
use super::super::{Position, Source};
use super::past_line_end;
use crate::text::{self, CELLS, Text};

pub(in crate::read) fn next(source: &mut Source, cells: &mut Text) -> Option<Position> {
    let mut lines = Source { ..*source };
    let mut pass = |rest: &[u8]| {
        let position = lines.position(0);
        lines.advance(lines.rest.len() - rest.len(), 1, lines.rest.len() - rest.len());
        position
    };
    let (mut text, mut position) = (source.rest, None);
    // The rows above which there are empty lines, a bit for each, and the rows that are fields.
    let (mut count, mut parted, mut fields) = (0, 0_u16, 0);
    while let Some(row) = cells.as_chunks_mut().0.get_mut(count) {
        if let Some((rest, is_fields)) = plain_row(text, row) {
            (text, count, fields) = (rest, count + 1, fields + usize::from(is_fields));
            position = position.or(Some(pass(text)));
            continue;
        }
        text = match past_line_end(text) {
            Some(rest) if count == 0 || parted >> count == 0 => {
                parted |= 1 << count;
                rest
            }
            _ => past_decoration(text, count == 0)?,
        };
        pass(text);
    }
    let is_banded = parted | 1 == EACH_BOX && past_line_end(text).is_some();
    let is_one_kind = fields == 0
        || fields == 9
            && (text::all(|cell| cells[cell] != EMPTY)
                || text::all(|cell| cells[cell] == EMPTY || cells[cell] > b'0'));
    (is_one_kind && (parted <= 1 || is_banded)).then_some(())?;
    *source = lines;
    position
}

/// Sets of a row's cells or of a grid's rows, with a bit for each.
const EACH: u16 = 0o777;
const EACH_BOX: u16 = 0o111;

/// Reads a compact row, one with spaces and bars, or (`true`) one of fields.
fn plain_row<'a>(text: &'a [u8], row: &mut [u8; 9]) -> Option<(&'a [u8], bool)> {
    if let Some((cells, rest)) = text.split_first_chunk()
        && let Some(rest) = past_line_end(rest)
        && cells.iter().all(|&cell| class(cell) <= Class::Blank)
    {
        *row = *cells;
        return Some((rest, false));
    }
    // Which cells follow a space, a bar and a comma.
    let (mut spaces, mut bars, mut commas) = (1, 0, 0_u16);
    let (mut count, mut rest) = (0, text);
    *row = [EMPTY; 9];
    while let [byte, after @ ..] = rest
        && count <= 9
    {
        match byte {
            b'.' | b'0'..=b'9' => (*row.get_mut(count)?, count) = (*byte, count + 1),
            b' ' => spaces |= 1 << count,
            b'|' => bars |= 1 << count,
            b',' => {
                count += usize::from(count == 0 || commas >> count != 0);
                commas |= 1 << count;
            }
            _ => break,
        }
        rest = after;
    }
    let is_fields = (commas, spaces, bars) == (EACH - 1, 1, 0) && *row != [EMPTY; 9];
    // In threes, `5.0` could be a number.
    let is_even = match (spaces | bars) & EACH {
        EACH_BOX => row.iter().all(|&cell| cell != b'.') || row.iter().all(|&cell| cell != b'0'),
        words => words == EACH,
    };
    let is_spaced =
        (count, commas) == (9, 0) && is_even && (bars == 0 || bars & (EACH - 1) == EACH_BOX - 1);
    ((is_fields || is_spaced) && !is_column_numbers(row))
        .then_some((past_line_end(rest)?, is_fields))
}

/// Skips a rule such as `---+---`, or if it `may_be_title`, a line such as `Grid 01`.
fn past_decoration(text: &[u8], may_be_title: bool) -> Option<&[u8]> {
    let (mut rest, mut worth, mut has_cross) = (text, 0, false);
    let is_title = matches!(text, [b'A'..=b'W', b'a'..=b'w', b'a'..=b'w', ..] if may_be_title);
    while let [byte, after @ ..] = rest
        && worth < ROW_WORTH
    {
        match byte {
            b'a'..=b'w' | b'A'..=b'W' | b'y' | b'z' if is_title => {}
            b' ' | b'0'..=b'9' if is_title => worth += 1,
            b'-' | b'+' | b'|' | b' ' if !is_title => has_cross |= *byte == b'+',
            _ => break,
        }
        rest = after;
    }
    let len = text.len() - rest.len();
    let is_dashes = || len > 9 && len < CELLS && text.iter().take(len).all(|&byte| byte == b'-');
    past_line_end(rest)
        .filter(|_| worth < ROW_WORTH && (is_title || has_cross && len < CELLS || is_dashes()))
}
