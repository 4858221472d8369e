//! Nine rows to a board: they must share a frame, and what is left without it must be nine wide.

use super::alphabet::{Class, class};
use super::classify::Row;
use super::error::Cause;
use super::layout::{ASIDE, EMPTY, Slots};
use super::lex::Filler;
use crate::board::text::Text;

/// The row to blame, and why.
pub(super) type Blame = (usize, Cause);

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

pub(super) fn board(rows: &[Row; 9], cells: &mut Text) -> Result<(), Blame> {
    let words = usual(|index| rows[index].frame.words_before);
    let (mut fields, mut written) = ([Slots::default(); 9], [Slots::default(); 9]);
    let (mut has_hole, mut has_marks, mut line_ends, mut unlike) = (false, false, 0, None);
    for (index, row) in rows.iter().enumerate() {
        if row.is_damaged() {
            return Err((index, row.damage()));
        }
        // The first row may carry more, and any may have a remark.
        let is_alike = match index {
            0 => row.frame.words_before >= words,
            _ => row.frame.words_before == words && (row.frame.is_list || !row.opens_list),
        };
        unlike = unlike.or((!is_alike).then_some((index, Cause::UnlikeRow)));
        (fields[index], written[index]) = (row.slots, row.slots.written());
        has_hole |= row.slots.get().trim_ascii().len() > written[index].len.into();
        has_marks |= row.slots.has_marks();
        line_ends += usize::from(row.ends_line);
    }
    unlike.map_or(Ok(()), Err)?;
    // Two grids side by side must not pass for two grids one after the other.
    if (1..8).contains(&line_ends) && !rows[8].ends_line && rows[8].depth >= 0 {
        return Err((0, Cause::SideBySide));
    }

    // Separators at the ends of rows count only where the written cells are too few without them.
    // Where empty cells have a mark, an empty field at the end is a cell that was lost.
    let (likely, other) = if has_hole { (&fields, &written) } else { (&written, &fields) };
    let may_be_other = has_hole || !has_marks;
    match table(likely, cells) {
        // Where no cell has a mark, the fields tell which row is short.
        Err(blame) if may_be_other => {
            table(other, cells).map_err(|it| if has_hole { blame } else { it })
        }
        outcome => outcome,
    }
}

/// What the rows have, if at most one is odd.
fn usual(of_row: impl Fn(usize) -> u8) -> u8 {
    if of_row(3) == of_row(5) { of_row(3) } else { of_row(4) }
}

fn table(rows: &[Slots; 9], cells: &mut Text) -> Result<(), Blame> {
    let width = usual(|index| rows[index].len);
    if let Some((index, odd)) = rows.iter().enumerate().find(|(_, row)| row.len != width) {
        return Err((index, Cause::RowLength((9 + odd.len).saturating_sub(width).into())));
    }
    let first = first_column(rows, width.into()).map_err(|cause| (0, cause))?;
    for (index, (cells, row)) in cells.as_chunks_mut::<9>().0.iter_mut().zip(rows).enumerate() {
        for (cell, &slot) in cells.iter_mut().zip(row.get().iter().skip(first)) {
            if slot >= ASIDE {
                return Err((index, Cause::RowLength(9)));
            }
            *cell = slot;
        }
    }
    Ok(())
}

/// Drops columns from the edges until nine are left.
fn first_column(rows: &[Slots; 9], width: usize) -> Result<usize, Cause> {
    let has_bars = rows[0].separator == Filler::Bar;
    let (mut left, mut right) = (0, width);
    let is_border = |edge| has_bars && column(rows, edge) == Column::Empty;
    if is_border(0) && is_border(width.saturating_sub(1)) {
        (left, right) = (1, width.saturating_sub(1));
    }
    while right > left + 9 {
        let is_last = right == left + 10;
        let counts_from_zero = rows[0].bytes.get(left) == Some(&b'0');
        let drops_left = match (column(rows, left), column(rows, right - 1)) {
            (Column::Cells, Column::Cells) => return Err(Cause::RowLength(right - left)),
            (Column::Aside, _) | (_, Column::Cells) => true,
            (_, Column::Aside) | (Column::Cells, _) => false,
            (Column::Empty, Column::Empty) if is_last && !has_bars => false,
            (Column::Label, Column::Empty) if counts_from_zero || has_bars => true,
            (Column::Empty, Column::Empty) => return Err(Cause::TwoReadings),
            // `* 5 3 _ _ 7 _ _ _ _ -> ok`: a label would follow the arrow.
            (Column::Label, Column::Label) if rows.iter().all(|row| row.ends_at_sign) => true,
            _ if is_last => return Err(Cause::TwoReadings),
            _ => true,
        };
        if drops_left { left += 1 } else { right -= 1 }
    }
    if right == left + 9 { Ok(left) } else { Err(Cause::RowLength(right.saturating_sub(left))) }
}

fn column(rows: &[Slots; 9], index: usize) -> Column {
    let slot = |row: &Slots| row.bytes.get(index).copied().unwrap_or(EMPTY);
    let first = slot(&rows[0]);
    let digit = |slot: u8| (slot & !ASIDE).wrapping_sub(b'0');
    let (mut is_aside, mut is_constant, mut counts_up, mut counts_down) = (true, true, true, true);
    for (row, slot) in (0..).zip(rows.iter().map(slot)) {
        is_aside &= slot >= ASIDE;
        is_constant &= slot == first;
        counts_up &= digit(slot) == digit(first).wrapping_add(row) % 10;
        counts_down &= digit(slot) == digit(first).wrapping_add(10 - row) % 10;
    }
    match class(first) {
        _ if is_aside => Column::Aside,
        Class::Space if is_constant => Column::Empty,
        Class::Stroke if is_constant => Column::Label,
        _ if counts_up || counts_down => Column::Label,
        _ => Column::Cells,
    }
}
