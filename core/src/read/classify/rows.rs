//! Describes a segment as a [`Row`]: a sound one, a damaged one, or a title that may prove to be
//! one.

use super::line::{EmptyCells, Evidence, Format, Nesting, Role, Row, Words};
use crate::read::lex::Filler;
use crate::read::lex::alphabet::{Class, class};
use crate::read::limits::{MIN_BOARD_CELLS, MIN_DIGITS_AMONG_WORDS, MIN_ROW_CELLS};
use crate::read::scan::{Content, LineStats, Segment};

pub(super) fn sound(segment: &Segment) -> Row {
    let Segment { stats, row_stats, context, .. } = segment;
    let is_compact = row_stats.cells >= row_stats.words + 8;
    // `ED=1.2/1.2/1.2`
    let is_decimals =
        row_stats.decimals > 0 && row_stats.digits + row_stats.words == row_stats.cells;
    // `Seed: 123456789`
    let is_integer = row_stats.digits == row_stats.cells && (row_stats.words <= 1 || is_compact);
    let has_words = stats.other_words > 0 || context.has_remark;
    let may_be_title = (is_decimals || is_integer) && has_words && !context.is_quoted;

    let mut row = Row { fields: segment.row, size: 9, role: role(segment), ..common(segment) };
    row.words.are_groups = row_stats.cells >= row_stats.words + 6;
    row.format.words_before = saturate(context.words_before);
    row.format.has_remark = context.has_remark;
    row.format.is_compact = is_compact;
    row.evidence.may_be_title = may_be_title;
    if row.role == Role::Ordinary {
        row.evidence.is_clear =
            stats.other_words == 0 || context.words_before == 0 && !may_be_title;
        row.evidence.has_content = !(may_be_title && is_decimals);
    } else {
        row.evidence.has_content = row.role == Role::Heading && row_stats.words > 0;
    }
    row
}

/// `stray` is the row's first character that is not a cell, or NUL.
pub(super) fn damaged(segment: &Segment, stray: char) -> Row {
    let Segment { stats, brackets, .. } = segment;
    let has_stray = stray != '\0';
    let size = match segment.content {
        // With pencil marks in blocks of three by three, a grid is 27 lines of `12. ... ..3`.
        _ if stats.may_be_pencil_marks(9) && stats.contains.marks && stats.cells == 27 => 27,
        Content::TwoRows => stats.cells,
        Content::List => segment.row_stats.words,
        // `53::7::::`, or `5 3 u4 u6 7 u8 u9 u1 u2`
        _ if stray == ':' || has_stray && !is_mostly_a_row(stats) => 9,
        // In `5 3 . l 7 . . . .`, the cells on both sides of the stray add up.
        _ if has_stray || stats.longest < MIN_ROW_CELLS => {
            stats.likely_cells.max(stats.cells.min(stats.longest))
        }
        // In `Row 4: 8 . . 6 . . . 3`, the label does not count.
        _ => stats.longest,
    };
    let is_only_cells = stats.other_words == 0 && (brackets.is_list || !stats.contains.brackets);
    let evidence = Evidence {
        is_clear: is_only_cells && size >= MIN_ROW_CELLS && stats.cells > 0,
        has_content: stats.digits > 0 || stats.cells >= MIN_ROW_CELLS || has_stray && size == 9,
        may_be_title: false,
    };
    let pencilled_cells = if stats.may_be_pencil_marks(9) { stats.candidate_words } else { 0 };
    Row {
        role: Role::Damaged,
        size: saturate(size),
        stray,
        pencilled_cells: saturate(pencilled_cells),
        evidence,
        ..common(segment)
    }
}

pub(super) fn title(segment: &Segment) -> Row {
    let mut row = Row { role: Role::Damaged, ..common(segment) };
    row.evidence.may_be_title = true;
    row.nesting.opens_list = segment.brackets.depth > 0;
    row
}

/// Fills in what all kinds of row have in common.
fn common(Segment { span, stats, brackets, context, .. }: &Segment) -> Row {
    Row {
        format: Format { is_list: brackets.is_list, ..Format::default() },
        words: Words {
            of_cells: saturate(stats.cell_words),
            cell_characters: saturate(context.cell_characters),
            others: saturate(context.other_words),
            are_groups: false,
        },
        empty_cells: EmptyCells {
            are_visible: stats.contains.marks || stats.has_fields(),
            may_be_gaps: stats.gaps.count(Filler::Space) > 1 || stats.gaps.has(Filler::Ruling),
        },
        nesting: Nesting {
            depth: if brackets.is_list { brackets.depth.signum() as i8 } else { 0 },
            opens_list: brackets.is_unclosed || span.lines > span.ends_line.into(),
            ends_line: span.ends_line,
        },
        ..Row::default()
    }
}

fn saturate(count: usize) -> u8 {
    count.try_into().unwrap_or(u8::MAX)
}

fn role(Segment { stats, row, row_stats, brackets, context, .. }: &Segment) -> Role {
    let is_decorated = stats.other_words > 0 || context.is_quoted || stats.gaps.has(Filler::Comma);
    let written = row.written();
    let is_all = |stroke| written.get().iter().all(|&cell| cell == stroke);
    let counts_up = || [&b"123456789"[..], b"012345678"].contains(&written.get());
    match *written.get() {
        _ if brackets.is_list => Role::Ordinary,
        // `|   |   |   |`
        [] if row.separator == Filler::Bar => Role::Heading,
        // `,,,,,,,,`
        [] => Role::Margin,
        // `1 2 3 4 5 6 7 8 9`
        _ if row_stats.words == 9 && counts_up() => Role::Heading,
        // `53..7....`, or `Row 5: ---------`
        [first, ..] if is_decorated || class(first) != Class::Stroke || !is_all(first) => {
            Role::Ordinary
        }
        // `---------`
        [b'-', ..] if row_stats.words == 1 && written.len == 9 => Role::Dashes,
        // `_ _ _ _ _ _ _ _ _`
        [stroke, ..] => Role::Strokes(stroke),
    }
}

/// Whether a line that is not a sound row is a damaged one, rather than a title or statistics.
pub(super) fn is_mostly_a_row(stats: &LineStats) -> bool {
    let LineStats { cell_words, cells, digits, likely_cells, empty_fields, longest, gaps, .. } =
        *stats;
    let has_prose = stats.other_words + stats.prose > 0;
    let is_all_digits = digits == cells;
    let has_fields = stats.has_fields() || gaps.has(Filler::Bar) && !gaps.has(Filler::Space);
    match (has_prose, cell_words) {
        // `Chapter 1 ........................... 5`
        (true, _) if longest >= MIN_BOARD_CELLS && digits < MIN_DIGITS_AMONG_WORDS => false,
        // `Sudoku 7,,,,,,,`
        (true, 1) if is_all_digits && likely_cells <= 1 + empty_fields => false,
        // `Row 5 3 . . 7 . .`
        (true, _) => digits > 0 && likely_cells >= MIN_ROW_CELLS && stats.is_mostly_cells(),
        // `,,,,,,`
        (false, 0) => empty_fields >= MIN_ROW_CELLS,
        // `1,24,45,120`, or `2024,,,,,,,,`
        (false, ..MIN_ROW_CELLS)
            if has_fields && stats.contains.integers && (empty_fields == 0 || cell_words == 1) =>
        {
            false
        }
        // `*** 12 ***`
        (false, ..MIN_ROW_CELLS)
            if stats.contains.strokes && is_all_digits && cells < MIN_ROW_CELLS =>
        {
            false
        }
        // `53..7`, but not `(12)`
        (false, _) => !stats.contains.brackets || likely_cells >= MIN_ROW_CELLS,
    }
}
