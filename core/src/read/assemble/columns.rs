//! Turns nine rows into a board. The rows must share a format, and nine columns must be left when
//! their labels and margins are dropped.

use super::RowFault;
use crate::board::text::Text;
use crate::read::classify::Row;
use crate::read::error::Cause;
use crate::read::lex::Filler;
use crate::read::lex::alphabet::{Class, class};
use crate::read::scan::fields::{EMPTY, Fields, LABEL};

/// What a column at the edge of a table looks like.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Cells,
    Empty,
    /// It numbers the rows or has a bullet in each, but it could also be cells.
    LikelyLabels,
    /// It cannot be cells.
    Labels,
}

/// Writes the board that `rows` hold to `cells`.
pub(super) fn board(rows: &[Row; 9], cells: &mut Text) -> Result<(), RowFault> {
    check_format(rows)?;
    let mut all = [Fields::default(); 9];
    let mut written = [Fields::default(); 9];
    let mut has_inner_empty_field = false;
    let mut has_marks = false;
    for (index, row) in rows.iter().enumerate() {
        all[index] = row.fields;
        written[index] = row.fields.written();
        has_inner_empty_field |= row.fields.get().trim_ascii().len() > written[index].len.into();
        has_marks |= row.fields.has_marks();
    }

    // Errors come from the reading with all fields, since that shows which row is short.
    if has_inner_empty_field {
        // Empty fields are most likely cells. Failing that, they may be spacers between boxes.
        return table(&all, cells).or_else(|fault| table(&written, cells).map_err(|_| fault));
    }
    // Empty fields at the ends of rows are cells only if the written cells are too few. If empty
    // cells have a mark, then such a field is a cell that was lost.
    match table(&written, cells) {
        Err(_) if !has_marks => table(&all, cells),
        result => result,
    }
}

/// Checks that the rows are sound and written alike.
fn check_format(rows: &[Row; 9]) -> Result<(), RowFault> {
    if let Some((index, row)) = rows.iter().enumerate().find(|(_, row)| row.is_damaged()) {
        return Err((index, row.damage()));
    }
    let words_before = usual(|index| rows[index].format.words_before);
    for (index, Row { format, nesting, .. }) in rows.iter().enumerate() {
        // The first row may have more words before it, and any row may have a remark after it.
        let is_alike = match index {
            0 => format.words_before >= words_before,
            _ => format.words_before == words_before && (format.is_list || !nesting.opens_list),
        };
        if !is_alike {
            return Err((index, Cause::UnlikeRow));
        }
    }
    // Two grids side by side must not pass for two grids one after the other.
    let line_ends = rows.iter().filter(|row| row.nesting.ends_line).count();
    let last = rows[8].nesting;
    if (1..8).contains(&line_ends) && !last.ends_line && last.depth >= 0 {
        return Err((0, Cause::SideBySide));
    }
    Ok(())
}

/// Returns the value that the rows share, assuming that at most one of them differs.
fn usual(of_row: impl Fn(usize) -> u8) -> u8 {
    if of_row(3) == of_row(5) { of_row(3) } else { of_row(4) }
}

/// Copies the nine columns of cells from a table that may be wider.
fn table(rows: &[Fields; 9], cells: &mut Text) -> Result<(), RowFault> {
    let width = usual(|index| rows[index].len);
    if let Some((index, odd)) = rows.iter().enumerate().find(|(_, row)| row.len != width) {
        return Err((index, Cause::RowLength((9 + odd.len).saturating_sub(width).into())));
    }
    let first = first_column(rows, width.into()).map_err(|cause| (0, cause))?;
    for (index, (cells, row)) in cells.as_chunks_mut::<9>().0.iter_mut().zip(rows).enumerate() {
        for (cell, &field) in cells.iter_mut().zip(row.get().iter().skip(first)) {
            if field >= LABEL {
                return Err((index, Cause::RowLength(9)));
            }
            *cell = field;
        }
    }
    if is_list_of_clues(cells) { Err((0, Cause::BoardOrTriples)) } else { Ok(()) }
}

/// Whether the cells are 27 triples of a row, a column and a digit, in reading order, as in
/// `115 123 157`. No board without conflicts looks like that.
fn is_list_of_clues(cells: &Text) -> bool {
    let triples = cells.as_chunks::<3>().0;
    triples.is_sorted_by(|first, second| (first[0], first[1]) < (second[0], second[1]))
        && cells.iter().all(u8::is_ascii_digit)
}

/// Drops columns from the edges until nine are left, and returns the index of the first of those.
fn first_column(rows: &[Fields; 9], width: usize) -> Result<usize, Cause> {
    let has_bars = rows[0].separator == Filler::Bar;
    let mut left = 0;
    let mut right = width;
    let is_border = |edge| has_bars && column(rows, edge) == Column::Empty;
    if is_border(0) && is_border(width.saturating_sub(1)) {
        left = 1;
        right = width.saturating_sub(1);
    }
    while right > left + 9 {
        let is_last_drop = right == left + 10;
        let counts_from_zero = rows[0].bytes.get(left) == Some(&b'0');
        let drops_left = match (column(rows, left), column(rows, right - 1)) {
            (Column::Cells, Column::Cells) => return Err(Cause::RowLength(right - left)),
            (Column::Labels, _) | (_, Column::Cells) => true,
            (_, Column::Labels) | (Column::Cells, _) => false,
            (Column::Empty, Column::Empty) if is_last_drop && !has_bars => {
                // Only a board with no clues is the same in both readings.
                if (left..right).any(|index| column(rows, index) != Column::Empty) {
                    return Err(Cause::MarginOrTrailingSeparator);
                }
                false
            }
            (Column::LikelyLabels, Column::Empty) if counts_from_zero || has_bars => true,
            (Column::Empty, Column::Empty) => return Err(Cause::TwoReadings),
            // In `* 5 3 _ _ 7 _ _ _ _ -> ok`, a label on the right would come after the arrow.
            (Column::LikelyLabels, Column::LikelyLabels)
                if rows.iter().all(|row| row.ends_at_sign) =>
            {
                true
            }
            _ if is_last_drop => return Err(Cause::TwoReadings),
            _ => true,
        };
        if drops_left { left += 1 } else { right -= 1 }
    }
    if right == left + 9 { Ok(left) } else { Err(Cause::RowLength(right.saturating_sub(left))) }
}

fn column(rows: &[Fields; 9], index: usize) -> Column {
    let field = |row: &Fields| row.bytes.get(index).copied().unwrap_or(EMPTY);
    let first = field(&rows[0]);
    let last_digit = |field: u8| (field & !LABEL).wrapping_sub(b'0');
    let mut is_all_labels = true;
    let mut is_constant = true;
    let mut counts_up = true;
    let mut counts_down = true;
    for (row, field) in (0..).zip(rows.iter().map(field)) {
        is_all_labels &= field >= LABEL;
        is_constant &= field == first;
        counts_up &= last_digit(field) == last_digit(first).wrapping_add(row) % 10;
        counts_down &= last_digit(field) == last_digit(first).wrapping_add(10 - row) % 10;
    }
    match class(first) {
        _ if is_all_labels => Column::Labels,
        Class::Space if is_constant => Column::Empty,
        Class::Stroke if is_constant => Column::LikelyLabels,
        _ if counts_up || counts_down => Column::LikelyLabels,
        _ => Column::Cells,
    }
}
