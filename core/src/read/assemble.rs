//! Which rows make a grid: one block of nine, three blocks of three, or nine blocks of one.
//!
//! Nothing here changes the window. A decision that saw the end of the text can therefore be
//! dropped, and made again when there is more.

use super::classify::{Role, Row};
use super::error::Cause;
use super::frame::Blame;
use super::layout::EMPTY;
use super::lex::Filler;
use super::limits::{BAND_SLACK, FRAGMENT, MOST_HEADINGS, RUN_LINES, SLACK};
use super::run::Run;
use crate::board::text::CELLS;

/// What the first rows of a run are.
pub(super) enum Decision {
    /// The first nine belong together.
    Nine,
    /// The first is a title, a heading or a margin.
    Decoration,
    /// They are no board. The blame has a row and what is wrong with it, unless the rows tell.
    Wreck(Extent, Option<Blame>),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Extent {
    Rows(usize),
    /// Up to an empty line, since nothing shows where in this block the next grid starts.
    #[default]
    Block,
    /// Up to a sound row.
    Scraps,
}

const TWO_READINGS: Decision = Decision::Wreck(Extent::Block, Some((0, Cause::TwoReadings)));

pub(super) fn decide(run: &mut Run) -> Decision {
    if is_decoration(run) {
        return Decision::Decoration;
    }
    let is_doubtful =
        |row: &Row| row.is_damaged() && row.is_number || row.is_short() && !row.frame.is_list;
    if run.row(0).is_some_and(is_doubtful) && !is_cut_first_row(run) {
        // `1 2 3 4` above more of its kind, or else a count such as `1465`
        let is_run = (1..RUN_LINES).all(|index| run.row(index).is_some_and(|row| row.is_damaged()));
        return if is_run { Decision::Wreck(Extent::Scraps, None) } else { Decision::Decoration };
    }
    match run.block(0, 9) {
        9 => settle(run, false),
        1 if run.block(1, 2) == 1 => double_spaced(run),
        _ => banded(run),
    }
}

/// Whether the first row is plainly none.
fn is_decoration(run: &mut Run) -> bool {
    let Some(&first) = run.row(0) else { return true };
    let Some(&second) = run.row(1) else { return first.is_number };
    let is_underlined =
        |run: &mut Run| second.above.has_rule && run.row(2).is_some_and(|it| !it.above.has_rule);
    match first.role {
        // `| 1 | 2 | 3 |` above `|---|---|---|`, where the rows below have no rules
        Role::Heading if is_underlined(run) => true,
        // `0,1,2,3,4,5,6,7,8`, as pandas writes it
        Role::Heading if first.slots.separator == Filler::Comma && first.slots.has(b'0') => true,
        // `1 2 3 4 5 6 7 8 9` above `A | 5 3 . . 7 . . . .`, or above `1 5 3 . . 7 . . . .`
        Role::Heading => {
            first.frame.words_before < second.frame.words_before
                || first.slots.len < second.slots.len && !second.slots.has(EMPTY)
        }
        Role::Damaged => false,
        _ => first.is_number && is_lone_number(run),
    }
}

/// `Seed: 123456789` above `530070000`. Titles between them, such as a date, may pass for damaged
/// rows, so the next sound row decides: it has another frame, or a whole grid starts with it.
fn is_lone_number(run: &mut Run) -> bool {
    let next = 1 + (1..).take_while(|&index| run.row(index).is_some_and(Row::is_damaged)).count();
    let frame = run.rows[0].frame;
    run.row(next).is_none_or(|row| row.frame != frame) || next > 1 && starts_grid(run, next)
}

/// `53..7.` or `20640000` above just eight rows, or at the top of a band.
fn is_cut_first_row(run: &mut Run) -> bool {
    usize::from(run.rows[0].size) >= FRAGMENT
        && run.row(1).is_some_and(|row| !row.is_damaged())
        && starts_grid(run, 0)
}

/// Whether the rows from `first` on are just a grid, or its first band.
fn starts_grid(run: &mut Run, first: usize) -> bool {
    // Where an empty line follows every row, a wider gap must end the grid.
    let usual = run.row(first + 1).map_or(0, |row| row.above.blanks);
    let ends = |run: &mut Run| run.row(first + 9).is_none_or(|row| row.above.blanks > usual);
    match run.block(first, 10) {
        1 => run.block(first + 1, 2) == 1 && run.row(first + 8).is_some() && ends(run),
        rows => rows == 3 || rows == 9,
    }
}

/// Why the first nine of more rows may not be the grid.
#[derive(Clone, Copy, PartialEq)]
enum Doubt {
    /// `1.12.2024` above nine rows that mark empty cells otherwise
    ForeignFirstRow,
    /// `123456789` above nine rows that all have empty cells
    FullFirstRow,
    /// `---------` was taken for a rule, among rows that mark empty cells with dashes.
    Dashes,
    /// A heading, a margin, an array or words before the rows, such as `Row 1:`
    Frame,
}

fn doubt(run: &mut Run) -> Option<Doubt> {
    let may_be_heading = run.is_optional(0);
    let [first, others @ ..] = &run.rows.first_chunk::<9>()?;
    let any = |test: &dyn Fn(&Row) -> bool| test(first) || others.iter().any(test);
    let is_foreign = |mark| !others.iter().any(|row| row.slots.has(mark));
    let is_one_word = first.frame.is_compact && first.is_plain && !first.frame.is_list;
    let marked = others.iter().filter(|row| row.slots.has_marks()).count();

    if any(&|row| row.above.has_dashes) && any(&|row| row.slots.has(b'-')) {
        Some(Doubt::Dashes)
    } else if may_be_heading || run.in_array || any(&|row| !row.is_plain && !row.is_damaged()) {
        Some(Doubt::Frame)
    } else if is_one_word && first.slots.marks().any(is_foreign) {
        Some(if marked == 8 { Doubt::ForeignFirstRow } else { Doubt::FullFirstRow })
    } else {
        (is_one_word && !first.slots.has_marks() && marked == 8).then_some(Doubt::FullFirstRow)
    }
}

/// Chooses nine of nine or more rows, if only one choice makes sense. Without a doubt that is the
/// first nine, and a tenth starts the next grid.
fn settle(run: &mut Run, is_spaced: bool) -> Decision {
    let Some(doubt) = doubt(run) else { return Decision::Nine };
    let role_at = |run: &mut Run, index| {
        run.row(index).filter(|row| is_spaced == (row.above.blanks > 0)).map(|row| row.role)
    };
    let ends_at = |run: &mut Run, index| matches!(role_at(run, index), None | Some(Role::Margin));
    let is_next_grid_whole = |run: &mut Run| (9..18).all(|index| role_at(run, index).is_some());
    // `1 2 3 4 5 6 7 8 9` or `,,,,,,,,`, up to a few times, above just nine rows
    let has_headings = |run: &mut Run| {
        let headings = (0..MOST_HEADINGS).take_while(|&index| run.is_optional(index)).count();
        (10..10 + headings).any(|end| ends_at(run, end) || role_at(run, end) == Some(Role::Heading))
    };
    match (role_at(run, 9), doubt) {
        // With a margin at each end, either could be the grid's own empty row.
        (Some(Role::Margin), _) if run.is_optional(0) && ends_at(run, 10) => TWO_READINGS,
        // `1 2 3 4 5 6 7 8 9` above eight rows and `---------`
        (None, Doubt::Dashes) if run.is_optional(0) => TWO_READINGS,
        (None | Some(Role::Margin), _) => Decision::Nine,
        (Some(Role::Certain), Doubt::ForeignFirstRow) => TWO_READINGS,
        (Some(Role::Certain), Doubt::FullFirstRow) if !is_next_grid_whole(run) => TWO_READINGS,
        (_, Doubt::ForeignFirstRow | Doubt::FullFirstRow) => Decision::Nine,
        _ if has_headings(run) => Decision::Decoration,
        (_, Doubt::Frame) if is_next_grid_whole(run) => Decision::Nine,
        _ => Decision::Wreck(Extent::Block, None),
    }
}

fn double_spaced(run: &mut Run) -> Decision {
    let usual = run.row(1).map_or(0, |row| row.above.blanks);
    let is_wider = |row: &Row| row.above.blanks > usual;
    let is_lone_row = |run: &mut Run, index: usize| {
        // A wider gap parts two grids, unless it parts bands or this grid is seen to end later.
        let starts_grid = !index.is_multiple_of(3)
            && run.row(index).is_some_and(is_wider)
            && !run.row(9).is_none_or(is_wider);
        !starts_grid && run.block(index, 2) == 1
    };
    match (0..9).take_while(|&index| is_lone_row(run, index)).count() {
        9 => settle(run, true),
        count => Decision::Wreck(Extent::Rows(count), None),
    }
}

/// Also takes a grid that has an empty line too many or too few as one wreck.
fn banded(run: &mut Run) -> Decision {
    let (mut sizes, mut total, mut usual) = ([0; 4], 0, None);
    for block in 0..sizes.len() {
        let Some(&row) = run.row(total) else {
            break;
        };
        // With more rows to come, the wider gap is the one between two grids.
        let usual =
            if block == 0 { row.above.blanks } else { *usual.get_or_insert(row.above.blanks) };
        if row.above.blanks != usual && run.row(total + 3).is_some() {
            if row.above.blanks < usual {
                (sizes, total) = ([sizes[0], 0, 0, 0], sizes[0]);
            }
            break;
        }
        sizes[block] = run.block(total, 9);
        total += sizes[block];
        if total >= 9 || sizes[0] == 1 && sizes[1] > 2 {
            break;
        }
    }
    match sizes {
        // The next grid's first band may touch the last.
        [3, 3, 3 | 6, 0] => Decision::Nine,
        // `1 2 3 4 5 6 7 8 9` above a band, or above a double-spaced grid
        [4, 3, 3, 0] | [2, 1, ..] if run.is_optional(0) => Decision::Decoration,
        // Nine rows, with an empty line in the wrong place
        _ if total == 9 => Decision::Wreck(Extent::Rows(9), Some((sizes[0], Cause::Spacing))),
        // A band with a row too few or too many still belongs to this grid.
        _ => {
            let bands = sizes.iter().take(3).take_while(|size| size.abs_diff(3) <= BAND_SLACK);
            Decision::Wreck(Extent::Rows(bands.sum::<usize>().max(sizes[0])), None)
        }
    }
}

/// Where a damaged grid ends within its block: after about 81 cells, if another grid fits there.
pub(super) fn extent_of_damage(run: &mut Run) -> Extent {
    if run.block(0, 9) < 9 {
        return Extent::Rows(9);
    }
    let (mut rows, mut cells) = (0, 0);
    while cells + SLACK < CELLS
        && let Some(row) = run.row(rows)
    {
        (rows, cells) = (rows + 1, cells + usize::from(row.size));
    }
    let ends_line = run.row(rows.saturating_sub(1)).is_some_and(|row| row.ends_line);
    if ends_line && cells.abs_diff(CELLS) <= SLACK && run.block(0, rows + 9) == rows + 9 {
        Extent::Rows(rows)
    } else {
        Extent::Block
    }
}
