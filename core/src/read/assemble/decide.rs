//! Decides which rows of a run are a grid. A grid is nine adjacent rows, three bands with empty
//! lines between them, or nine rows that each have an empty line below.

use super::RowFault;
use super::damage::Extent;
use super::run::Run;
use crate::board::text::CELLS;
use crate::read::classify::{Role, Row};
use crate::read::error::Cause;
use crate::read::lex::Filler;
use crate::read::limits::{
    MAX_BAND_ROWS_OFF, MAX_CELLS_OFF, MAX_HEADINGS, MIN_PARTIAL_ROW, MIN_RUN_LINES,
};
use crate::read::scan::fields::EMPTY;

/// What the first rows of a run are.
pub(super) enum Decision {
    /// The first nine rows belong together.
    Nine,
    /// The first row is a title, a heading or a margin.
    Decoration,
    /// The rows are not a board. If no fault is given, the rows themselves show the cause.
    Damaged(Extent, Option<RowFault>),
}

const TWO_READINGS: Decision =
    Decision::Damaged(Extent::UntilEmptyLine, Some((0, Cause::TwoReadings)));

pub(super) fn decide(run: &mut Run) -> Decision {
    if starts_with_decoration(run) {
        return Decision::Decoration;
    }
    let is_doubtful = |row: &Row| {
        row.is_damaged() && row.evidence.may_be_title || row.is_short() && !row.format.is_list
    };
    if run.row(0).is_some_and(is_doubtful) && !is_first_row_cut_short(run) {
        // Several lines such as `1 2 3 4` are a damaged grid, but one such as `1465` is a count.
        let has_more = (1..MIN_RUN_LINES).all(|index| run.row(index).is_some_and(Row::is_damaged));
        return if has_more {
            Decision::Damaged(Extent::UntilSoundRow, None)
        } else {
            Decision::Decoration
        };
    }
    let decision = match run.adjacent_rows(0, 9) {
        9 => return choose_nine(run, false),
        1 if run.adjacent_rows(1, 2) == 1 => double_spaced(run),
        _ => banded(run),
    };
    match decision {
        Decision::Damaged(Extent::Rows(_), _) => ignoring_empty_lines(run).unwrap_or(decision),
        _ => decision,
    }
}

/// Decides on a run whose empty lines fit no pattern. If it has just nine rows, below any heading,
/// then they can only be one grid, wherever the empty lines are.
fn ignoring_empty_lines(run: &mut Run) -> Option<Decision> {
    run.row(8)?;
    if run.may_be_decoration(0) {
        return (run.row(9).is_some() && run.row(10).is_none()).then_some(Decision::Decoration);
    }
    let is_first_row_apart = run.adjacent_rows(0, 2) == 1;
    let is_sure = match doubt(run) {
        None | Some(Doubt::Decorated) => true,
        Some(Doubt::FirstRowHasOtherMarks | Doubt::FirstRowIsFull) => !is_first_row_apart,
        Some(Doubt::Dashes) => false,
    };
    // Rows that are written in different ways, or that had to lose a line of strokes to be nine,
    // are more likely the remains of two grids.
    let style = |row: &Row| (row.format.is_compact, row.words.are_groups);
    let are_alike = run.rows.iter().take(9).all(|row| style(row) == style(&run.rows[0]));
    (is_sure && are_alike && run.entries_for(9) == 9 && run.row(9).is_none())
        .then_some(Decision::Nine)
}

/// Whether the first row is clearly a heading or a title, however many rows follow it.
fn starts_with_decoration(run: &mut Run) -> bool {
    let Some(&first) = run.row(0) else { return true };
    let Some(&second) = run.row(1) else { return first.evidence.may_be_title };
    let is_underlined =
        |run: &mut Run| second.above.has_rule && run.row(2).is_some_and(|it| !it.above.has_rule);
    match first.role {
        // `| 1 | 2 | 3 |` above `|---|---|---|`, where the rows below have no rules
        Role::Heading if is_underlined(run) => true,
        // `0,1,2,3,4,5,6,7,8`, as pandas writes it
        Role::Heading if first.fields.separator == Filler::Comma && first.fields.has(b'0') => true,
        // `1 2 3 4 5 6 7 8 9` above `A | 5 3 . . 7 . . . .`, or above `1 5 3 . . 7 . . . .`
        Role::Heading => {
            first.format.words_before < second.format.words_before
                || first.fields.len < second.fields.len && !second.fields.has(EMPTY)
        }
        Role::Damaged => are_titles_above_grid(run),
        _ => first.evidence.may_be_title && is_title_with_number(run),
    }
}

/// Whether a first row such as `Seed: 123456789` is a title. Further titles below it, such as a
/// date, may look like damaged rows, so the next sound row decides. The first row is a title if
/// that row has another format, or starts a whole grid.
fn is_title_with_number(run: &mut Run) -> bool {
    let next = 1 + (1..).take_while(|&index| run.row(index).is_some_and(Row::is_damaged)).count();
    let format = run.rows[0].format;
    run.row(next).is_none_or(|row| row.format != format) || next > 1 && starts_grid(run, next)
}

/// Whether the first lines, such as `ref 555-010-999` and `20260102`, are titles that only look
/// like damaged rows. They are if each could be a title, and a whole grid follows them directly.
fn are_titles_above_grid(run: &mut Run) -> bool {
    let titles = (0..MAX_HEADINGS).take_while(|&index| run.is_title_alone(index)).count();
    let Some(&first_row) = run.row(titles) else { return false };
    // If the rows have labels, then a line with such a label is one of them.
    let has_more_words = run.rows[0].words.others > first_row.words.others;
    titles > 0
        && has_more_words
        && !first_row.is_damaged()
        && first_row.above.empty_lines == 0
        && starts_grid(run, titles)
}

/// Whether a doubtful line such as `53..7.` or `20640000` is a first row that lacks cells. It is if
/// the grid or the band below it lacks just one row.
fn is_first_row_cut_short(run: &mut Run) -> bool {
    usize::from(run.rows[0].size) >= MIN_PARTIAL_ROW
        && run.row(1).is_some_and(|row| !row.is_damaged())
        && starts_grid(run, 0)
}

/// Whether the rows from `first` on are exactly a grid, or exactly its first band.
fn starts_grid(run: &mut Run, first: usize) -> bool {
    // Where an empty line follows every row, a wider gap must end the grid.
    let usual_gap = run.row(first + 1).map_or(0, |row| row.above.empty_lines);
    let ends = |run: &mut Run| run.row(first + 9).is_none_or(|it| it.above.empty_lines > usual_gap);
    match run.adjacent_rows(first, 10) {
        1 => run.adjacent_rows(first + 1, 2) == 1 && run.row(first + 8).is_some() && ends(run),
        rows => rows == 3 || rows == 9,
    }
}

/// Why the first nine rows of a longer run may not be the grid.
#[derive(Clone, Copy, PartialEq)]
enum Doubt {
    /// The first row has a mark that the others do not use, as `1.12.2024` above rows with `0`.
    FirstRowHasOtherMarks,
    /// The first row is full, as `123456789` is, while all the others have empty cells.
    FirstRowIsFull,
    /// `---------` was taken for a rule, among rows that mark empty cells with dashes.
    Dashes,
    /// The rows have a heading, a margin, an array around them, or labels such as `Row 1:`.
    Decorated,
}

fn doubt(run: &mut Run) -> Option<Doubt> {
    let may_have_heading = run.may_be_decoration(0);
    let [first, others @ ..] = &run.rows.first_chunk::<9>()?;
    let any = |test: &dyn Fn(&Row) -> bool| test(first) || others.iter().any(test);
    let is_unused = |mark| !others.iter().any(|row| row.fields.has(mark));
    let is_one_word = first.format.is_compact && first.evidence.is_clear && !first.format.is_list;
    let others_have_marks = others.iter().all(|row| row.fields.has_marks());

    if any(&|row| row.above.has_dashes) && any(&|row| row.fields.has(b'-')) {
        Some(Doubt::Dashes)
    } else if may_have_heading
        || run.in_array
        || any(&|row| !row.evidence.is_clear && !row.is_damaged())
    {
        Some(Doubt::Decorated)
    } else if is_one_word && first.fields.marks().any(is_unused) {
        // If some of the other rows are full, a mark of its own is a weaker sign of a title.
        Some(if others_have_marks { Doubt::FirstRowHasOtherMarks } else { Doubt::FirstRowIsFull })
    } else if is_one_word && !first.fields.has_marks() && others_have_marks {
        Some(Doubt::FirstRowIsFull)
    } else {
        None
    }
}

/// Chooses a grid among nine or more rows, if only one choice makes sense. Unless there is a doubt,
/// the grid is the first nine, and a tenth row starts the next grid.
fn choose_nine(run: &mut Run, is_double_spaced: bool) -> Decision {
    let Some(doubt) = doubt(run) else { return Decision::Nine };
    // Only rows that are spaced like the first nine count here.
    let role_at = |run: &mut Run, index| {
        let row = run.row(index).filter(|row| is_double_spaced == (row.above.empty_lines > 0));
        row.map(|row| row.role)
    };
    let ends_at = |run: &mut Run, index| matches!(role_at(run, index), None | Some(Role::Margin));
    let is_next_grid_whole = |run: &mut Run| (9..18).all(|index| role_at(run, index).is_some());
    // A few lines such as `1 2 3 4 5 6 7 8 9` or `,,,,,,,,` stand above exactly nine rows.
    let has_headings = |run: &mut Run| {
        let headings = (0..MAX_HEADINGS).take_while(|&index| run.may_be_decoration(index)).count();
        (10..10 + headings).any(|end| ends_at(run, end) || role_at(run, end) == Some(Role::Heading))
    };
    match (role_at(run, 9), doubt) {
        // With a margin at each end, either could be the grid's own empty row.
        (Some(Role::Margin), _) if run.may_be_decoration(0) && ends_at(run, 10) => TWO_READINGS,
        // `1 2 3 4 5 6 7 8 9` above eight rows and `---------`
        (None, Doubt::Dashes) if run.may_be_decoration(0) => TWO_READINGS,
        (None | Some(Role::Margin), _) => Decision::Nine,
        (Some(Role::Ordinary), Doubt::FirstRowHasOtherMarks) => TWO_READINGS,
        (Some(Role::Ordinary), Doubt::FirstRowIsFull) if !is_next_grid_whole(run) => TWO_READINGS,
        (_, Doubt::FirstRowHasOtherMarks | Doubt::FirstRowIsFull) => Decision::Nine,
        _ if has_headings(run) => Decision::Decoration,
        (_, Doubt::Decorated) if is_next_grid_whole(run) => Decision::Nine,
        _ => Decision::Damaged(Extent::UntilEmptyLine, None),
    }
}

/// Decides on a run whose first rows each have an empty line below them.
fn double_spaced(run: &mut Run) -> Decision {
    let usual_gap = run.row(1).map_or(0, |row| row.above.empty_lines);
    let has_wider_gap = |row: &Row| row.above.empty_lines > usual_gap;
    let continues_grid = |run: &mut Run, index: usize| {
        // A wider gap starts the next grid, unless it follows a band or this grid clearly ends
        // after its ninth row.
        let starts_grid = !index.is_multiple_of(3)
            && run.row(index).is_some_and(has_wider_gap)
            && !run.row(9).is_none_or(has_wider_gap);
        !starts_grid && run.adjacent_rows(index, 2) == 1
    };
    match (0..9).take_while(|&index| continues_grid(run, index)).count() {
        9 => choose_nine(run, true),
        rows => Decision::Damaged(Extent::Rows(rows), None),
    }
}

/// Decides on a run that has an empty line among its first nine rows, or has fewer than nine.
fn banded(run: &mut Run) -> Decision {
    let bands = band_sizes(run);
    match bands {
        // The first band of the next grid may touch the last band of this one.
        [3, 3, 3 | 6, 0] => Decision::Nine,
        // `1 2 3 4 5 6 7 8 9` above a band, or above a double-spaced grid
        [4, 3, 3, 0] | [2, 1, ..] if run.may_be_decoration(0) => Decision::Decoration,
        // There are nine rows, but an empty line is in the wrong place.
        _ if bands.iter().sum::<usize>() == 9 => {
            Decision::Damaged(Extent::Rows(9), Some((bands[0], Cause::Spacing)))
        }
        // A band with a row too few or too many still belongs to this grid.
        _ => {
            let own = bands.iter().take(3).take_while(|rows| rows.abs_diff(3) <= MAX_BAND_ROWS_OFF);
            Decision::Damaged(Extent::Rows(own.sum::<usize>().max(bands[0])), None)
        }
    }
}

/// Counts the rows between the empty lines of the first grid. There are four counts, so that a grid
/// with one empty line too many still gives a single error. Unused counts are 0.
fn band_sizes(run: &mut Run) -> [usize; 4] {
    let mut sizes = [0; 4];
    let mut total = 0;
    let mut usual_gap = None;
    for band in 0..sizes.len() {
        let Some(gap) = run.row(total).map(|row| row.above.empty_lines) else { break };
        let usual_gap = if band == 0 { gap } else { *usual_gap.get_or_insert(gap) };
        // If the gaps differ and more than a band follows, the wider gap lies between two grids.
        if gap != usual_gap && run.row(total + 3).is_some() {
            return if gap < usual_gap { [sizes[0], 0, 0, 0] } else { sizes };
        }
        sizes[band] = run.adjacent_rows(total, 9);
        total += sizes[band];
        if total >= 9 || sizes[0] == 1 && sizes[1] > 2 {
            break;
        }
    }
    sizes
}

/// Finds the end of a grid whose nine rows gave no board. If another grid touches it from below, it
/// ends after about 81 cells, since a row may have been split or two rows joined.
pub(super) fn extent_of_damage(run: &mut Run) -> Extent {
    if run.adjacent_rows(0, 9) < 9 {
        return Extent::Rows(9);
    }
    let mut rows = 0;
    let mut cells = 0;
    while cells + MAX_CELLS_OFF < CELLS
        && let Some(row) = run.row(rows)
    {
        rows += 1;
        cells += usize::from(row.size);
    }
    let ends_line = run.row(rows.saturating_sub(1)).is_some_and(|row| row.nesting.ends_line);
    if ends_line
        && cells.abs_diff(CELLS) <= MAX_CELLS_OFF
        && run.adjacent_rows(0, rows + 9) == rows + 9
    {
        Extent::Rows(rows)
    } else {
        Extent::UntilEmptyLine
    }
}
