//! Nine rows to a board: one block of nine, three blocks of three, or nine blocks of one.

use super::cells::BLANK;
use super::line::Role;
use super::rows::{Placed, Rows};
use super::{Error, Found};
use crate::board::{self, Board};

/// Which rows a grid takes up.
enum Extent {
    /// Nine rows, after this many that head them.
    Nine { after: usize },
    /// Not a grid, though this many rows belong together.
    Faulty(usize),
    /// Not a grid, and there is no telling where in this block the next would start.
    Lost,
}

/// The grid whose first row is at `start`. `Err` has where to go on if it was only decoration.
#[inline(never)]
pub(super) fn at(
    text: &[u8],
    start: usize,
    in_array: bool,
    board: &mut Board,
) -> Result<Found, usize> {
    let rows = &mut Rows::at(text, start, in_array);
    if let Some(end) = underlined_heading(rows) {
        return Err(end);
    }
    let extent = match rows.block(0, 9) {
        9 => tight(rows),
        2..=4 => banded(rows),
        1 => double_spaced(rows),
        count => Extent::Faulty(count),
    };
    let (first, count, end) = match extent {
        Extent::Nine { after } => (after, 9, rows.end_of(after + 9)),
        Extent::Faulty(count) => (0, count, rows.end_of(count)),
        Extent::Lost => (0, rows.block(0, 18), rows.end_of_block()),
    };
    let error = |error, row: Placed| {
        Ok(Found {
            result: Err(error),
            start: row.start,
            end,
        })
    };
    let top = rows.get(first).ok_or(end)?;
    if let Some(damaged) = find(rows, first, count, &is_damaged) {
        return error(Error::Syntax, damaged);
    }
    if !matches!(extent, Extent::Nine { .. }) {
        let has_content =
            |row: &Placed| row.row.role != Role::Strokes && row.row.cells != [BLANK; 9];
        return match rows.get(9).filter(|_| count > 9) {
            Some(tenth) => error(Error::Syntax, tenth),
            None if count < 9 && find(rows, 0, count, &has_content).is_none() => Err(end),
            None => error(Error::Incomplete, top),
        };
    }

    let mut fields = [0; 9];
    for (i, cells) in board.as_chunks_mut().0.iter_mut().enumerate() {
        let row = rows.get(first + i).ok_or(end)?.row;
        (*cells, fields[i]) = (row.cells, row.fields);
    }
    // Among empty fields, only the other rows show that one has a separator too few or too many.
    let is_odd = |row: &Placed| fields.iter().filter(|&&n| n == row.row.fields).count() < 5;
    match find(rows, first, 9, &is_odd) {
        Some(odd) if !board::all(board, |cell| cell != BLANK) => error(Error::Syntax, odd),
        _ => Ok(Found {
            result: Ok(()),
            start: top.start,
            end,
        }),
    }
}

/// Where a heading ends that has a rule under it, unlike the next row: a Markdown table's.
fn underlined_heading(rows: &mut Rows) -> Option<usize> {
    let (heading, first, second) = (rows.get(0)?, rows.get(1)?, rows.get(2)?);
    (heading.row.role == Role::Heading && first.follows_rule && !second.follows_rule)
        .then_some(heading.end)
}

fn is_damaged(row: &Placed) -> bool {
    matches!(row.row.role, Role::Damaged | Role::Garbled)
}

fn is_optional(row: &Placed) -> bool {
    matches!(row.row.role, Role::Heading | Role::Margin | Role::Strokes)
}

#[inline(never)]
fn find(
    rows: &mut Rows,
    first: usize,
    count: usize,
    test: &dyn Fn(&Placed) -> bool,
) -> Option<Placed> {
    (first..first + count).map_while(|i| rows.get(i)).find(test)
}

fn tight(rows: &mut Rows) -> Extent {
    if find(rows, 0, 9, &|row| row.row.role == Role::Garbled).is_some() {
        return Extent::Lost;
    }
    if find(rows, 0, 9, &is_damaged).is_some() {
        return match rows.block(0, 18) {
            18 => Extent::Faulty(9),
            count => Extent::Faulty(count),
        };
    }
    settle(rows, |row| row.gap == 0).unwrap_or(Extent::Lost)
}

fn double_spaced(rows: &mut Rows) -> Extent {
    let lone_rows =
        |rows: &mut Rows, most| (0..most).take_while(|&i| rows.block(i, 2) == 1).count();
    match lone_rows(rows, 9) {
        9 => settle(rows, |row| row.gap > 0).unwrap_or_else(|| Extent::Faulty(lone_rows(rows, 18))),
        count => Extent::Faulty(count),
    }
}

fn banded(rows: &mut Rows) -> Extent {
    let mut sizes = [0; 3];
    let mut count = 0;
    for size in &mut sizes {
        // A band with a row too few or too many still belongs to this grid.
        *size = rows.block(count, 5);
        if !(2..=4).contains(size) {
            return Extent::Faulty(count);
        }
        count += *size;
    }
    let after = match sizes {
        [3, 3, 3] => 0,
        [4, 3, 3] if rows.get(0).is_some_and(|row| is_optional(&row)) => 1,
        _ => return Extent::Faulty(count),
    };
    let [second, third] = [3, 6].map(|i| rows.get(after + i).map_or(0, |row| row.gap));
    // With more rows to come, the wider gap is the one between two grids.
    match rows.get(count) {
        Some(_) if second > third => Extent::Faulty(after + 3),
        Some(_) if second < third => Extent::Faulty(after + 6),
        Some(_) if rows.may_lack_one() => Extent::Faulty(count),
        _ => Extent::Nine { after },
    }
}

/// Chooses nine of nine or more rows, if only one choice makes sense. Where every row is certain,
/// that is the first nine, and a tenth starts the next grid.
#[inline(never)]
fn settle(rows: &mut Rows, follows: fn(&Placed) -> bool) -> Option<Extent> {
    let may_lack_a_row = rows.may_lack_one();
    if !rows.in_array && !may_lack_a_row && find(rows, 0, 9, &is_optional).is_none() {
        return Some(Extent::Nine { after: 0 });
    }
    let ends_before = |rows: &mut Rows, index: usize| {
        rows.get(index)
            .filter(follows)
            .is_none_or(|row| row.row.role == Role::Margin)
    };
    for after in 0..4 {
        let may_be_heading = rows.get(after).is_some_and(|row| is_optional(&row));
        if ends_before(rows, after + 9) {
            // With a margin at each end, either could be the grid's own empty row.
            let has_margin = rows.get(after + 9).is_some_and(|row| follows(&row));
            let is_ambiguous = may_be_heading && has_margin && ends_before(rows, after + 10);
            return (!is_ambiguous).then_some(Extent::Nine { after });
        }
        if !may_be_heading {
            break;
        }
    }
    let another_grid_follows = (9..18).all(|i| rows.get(i).is_some_and(|row| follows(&row)));
    (another_grid_follows && !may_lack_a_row).then_some(Extent::Nine { after: 0 })
}
