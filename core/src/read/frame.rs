//! Nine rows to a board: they must share a frame, and what is left without it must be nine wide.

use super::alphabet::{Class, class};
use super::classify::Row;
use super::error::Cause;
use super::lex::Filler;
use super::stretch::{ASIDE, EMPTY, Slots};
use crate::text::{CELLS, Text};

/// What a column at the edge of a table that is too wide could be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Cells,
    Empty,
    /// It counts the rows, or is a bullet.
    Label,
    /// It cannot be cells.
    Aside,
}

/// The cells, or the row to blame and why.
pub(super) fn board(rows: &[Row; 9]) -> Result<Text, (usize, Cause)> {
    if let Some(index) = rows.iter().position(|row| row.is_damaged()) {
        return Err((index, super::wreck::cause_of(&rows[index])));
    }
    // The first row may carry more, and any may have a remark.
    let [a, b, c] = [3, 4, 5].map(|index| rows[index].frame.words_before);
    let words = if a == c { a } else { b };
    let is_unlike = |index: usize| match index {
        0 => rows[0].frame.words_before < words,
        _ => {
            rows[index].frame.words_before != words
                || rows[index].opens_list && !rows[index].frame.is_list
        }
    };
    if let Some(index) = (0..9).find(|&index| is_unlike(index)) {
        return Err((index, Cause::UnlikeRow));
    }
    // Two grids side by side must not pass for two grids one after the other.
    let line_ends = rows[..8].iter().filter(|row| row.ends_line).count();
    if (1..8).contains(&line_ends) && !rows[8].ends_line && rows[8].depth >= 0 {
        return Err((8, Cause::ExtraRows));
    }

    let fields = rows.each_ref().map(|row| row.slots);
    if fields.iter().all(|slots| slots.separator == Filler::Space) {
        return table(&fields);
    }
    // Separators at the ends of rows count only where the written cells are too few without them.
    let written = fields.map(|slots| slots.written());
    let has_hole = fields
        .iter()
        .zip(&written)
        .any(|(all, written)| all.get().trim_ascii().len() > written.get().len());
    if has_hole {
        return table(&fields).or_else(|blame| table(&written).map_err(|_| blame));
    }
    // Where empty cells have a mark, an empty field at the end is a cell that was lost.
    let has_marks = written.iter().any(Slots::has_marks);
    table(&written).or_else(|blame| if has_marks { Err(blame) } else { table(&fields) })
}

fn table(rows: &[Slots; 9]) -> Result<Text, (usize, Cause)> {
    let rows_as_wide = |width| rows.iter().filter(|row| row.get().len() == width).count();
    let width = rows[0].get().len();
    if rows_as_wide(width) < 9 {
        let usual = rows
            .iter()
            .map(|row| row.get().len())
            .max_by_key(|&width| rows_as_wide(width))
            .unwrap_or(9);
        let (index, odd) = rows
            .iter()
            .enumerate()
            .find(|(_, row)| row.get().len() != usual)
            .unwrap_or((0, &rows[0]));
        return Err((index, Cause::RowLength((9 + odd.get().len()).saturating_sub(usual))));
    }

    let first = first_column(rows, width).map_err(|cause| (0, cause))?;
    let mut cells = [0; CELLS];
    for (index, (cells, row)) in cells.as_chunks_mut::<9>().0.iter_mut().zip(rows).enumerate() {
        match row.get().get(first..).and_then(<[u8]>::first_chunk) {
            Some(nine) if nine.is_ascii() => *cells = *nine,
            _ => return Err((index, Cause::RowLength(9))),
        }
    }
    Ok(cells)
}

/// Drops columns from the edges until nine are left.
fn first_column(rows: &[Slots; 9], width: usize) -> Result<usize, Cause> {
    let has_bars = rows[0].separator == Filler::Bar;
    let (mut left, mut right) = (0, width);
    if has_bars
        && [0, width.saturating_sub(1)].iter().all(|&edge| column(rows, edge) == Column::Empty)
    {
        (left, right) = (1, width.saturating_sub(1));
    }
    while right > left + 9 {
        let is_last = right == left + 10;
        let counts_from_zero = rows[0].get().get(left) == Some(&b'0');
        let drops_left = match (column(rows, left), column(rows, right - 1)) {
            (Column::Cells, Column::Cells) => return Err(Cause::RowLength(right - left)),
            (Column::Aside, _) | (_, Column::Cells) => true,
            (_, Column::Aside) | (Column::Cells, _) => false,
            (Column::Empty, Column::Empty) if is_last && !has_bars => false,
            (Column::Label, Column::Empty) if counts_from_zero || has_bars => true,
            (Column::Empty, Column::Empty) => return Err(Cause::TwoReadings),
            _ if is_last => return Err(Cause::TwoReadings),
            _ => true,
        };
        if drops_left { left += 1 } else { right -= 1 }
    }
    if right == left + 9 { Ok(left) } else { Err(Cause::RowLength(right.saturating_sub(left))) }
}

fn column(rows: &[Slots; 9], index: usize) -> Column {
    let slots = rows.each_ref().map(|row| row.get().get(index).copied().unwrap_or(EMPTY));
    let counts_by = |step: u8| {
        let digits = slots.map(|slot| (slot & !ASIDE).wrapping_sub(b'0'));
        digits.iter().all(|&digit| digit < 10)
            && (1..9).all(|row| digits[row] == (digits[row - 1] + step) % 10)
    };
    if slots.iter().all(|&slot| slot >= ASIDE) {
        Column::Aside
    } else if slots == [EMPTY; 9] {
        Column::Empty
    } else if counts_by(1)
        || counts_by(9)
        || class(slots[0]) == Class::Stroke && slots == [slots[0]; 9]
    {
        Column::Label
    } else {
        Column::Cells
    }
}
