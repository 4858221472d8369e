//! Stage 3: a [`Segment`] goes in, and a [`Line`] comes out, which says what the segment is when
//! seen alone. The first case of [`classify`] that fits decides.
//!
//! - `line` has the types that come out, and `rows` fills in a [`Row`].
//! - `diagnose` finds the cause of the error for a line that is mostly cells.
//! - `fingerprint` summarises a line that was not understood, for the review stage.
//! - `window` keeps the classified lines until the later stages have used them.

mod diagnose;
mod fingerprint;
mod line;
mod rows;
mod window;

use super::error::Cause;
use super::lex::Filler;
use super::limits::MIN_PENCILLED_CELLS;
use super::scan::{Content, LineStats, Segment};
use super::source::Bytes;
use crate::board::text::CELLS;
use diagnose::Stray;
pub(crate) use fingerprint::{Fingerprint, Letters};
pub(crate) use line::{Line, Role, Row, Section};
pub(crate) use window::{Entry, Window};

/// Classifies the segment that `text` starts with. Also returns the offset in `text` of the board,
/// the row or the fault.
fn classify(segment: &Segment, text: Bytes) -> (Line, usize) {
    let Segment { content, stats, .. } = segment;
    let line = text.first(segment.span.end);
    let below = text.after(segment.span.end);
    let at_start = |line| (line, segment.start);
    let error = |cause| (Line::Error(cause), 0);
    let damaged = |stray: Option<Stray>| {
        let (stray, at) = stray.unwrap_or(('\0', segment.start));
        (Line::Row(rows::damaged(segment, stray)), at)
    };
    let is_board_sized = !segment.brackets.is_list && stats.is_board_sized();
    let small_side = stats.small_side.filter(|_| *content == Content::Nothing);

    match (content, small_side) {
        (Content::Nul, _) => error(Cause::Nul),
        (Content::Rounded, _) => error(Cause::Rounded),
        (Content::BoardAndTriples, _) => error(Cause::BoardOrTriples),
        (Content::UnclosedComment, _) => error(Cause::UnclosedComment),
        // `The answer is 5346...8617.`
        (Content::Board, _) if segment.context.may_end_sentence => error(Cause::FullStop),
        (Content::Board, _) => at_start(Line::Board),
        // `1..4..1..1..4..1;1234341221434321`
        (_, Some(side)) => error(Cause::OtherSize(side)),
        // `0,1,2,...,80`
        _ if is_board_sized && numbers_81_columns(line) => at_start(Line::Title(Row::default())),
        // `124 378 138 289 149 569 147 139 256`
        _ if is_board_sized && stats.may_be_pencil_marks(9) => {
            let mut row = rows::damaged(segment, '\0');
            // So many cells are an error even on their own, whatever words come with them.
            row.evidence.is_clear = true;
            row.evidence.has_content = true;
            at_start(Line::Row(row))
        }
        // `| 12  | 1 3 |  23 |`, and so on
        _ if *content != Content::Row && diagnose::is_third_of_pencil_marks(stats, line) => {
            let mut row = rows::damaged(segment, '\0');
            // The line does not show where its cells end, so they cannot be counted. This count is
            // enough for the grid's error to name pencil marks.
            row.pencilled_cells = MIN_PENCILLED_CELLS as u8;
            row.evidence.is_clear |= is_board_sized;
            at_start(Line::Row(row))
        }
        // `53..7....6..195....98....6.`
        _ if is_board_sized => {
            let (cause, at) = diagnose::board(stats, line);
            (Line::Error(cause), at)
        }
        // 81 dashes, above a board such as `53--7----6--195`
        _ if stats.contains.word_of_81_dashes
            && is_only_drawing(stats)
            && starts_with_dashed_board(below) =>
        {
            at_start(Line::EmptyBoard)
        }
        // `------+-------+------`
        _ if is_rule(stats, *content) => at_start(Line::Rule),
        // `53..7....`
        (Content::Row, _) => at_start(Line::Row(rows::sound(segment))),
        // A whole board such as `53==7====6==195====98====6=`
        (Content::Nothing, _) if stats.is_scattered(line.len()) => error(Cause::UnknownMarks),
        // A whole board such as `53//7////6//195////98////6/`, most of which looks like a comment
        (Content::Nothing, _) if diagnose::cells_with_separators(line) == Some(CELLS) => {
            error(Cause::UnknownMarks)
        }
        // `[5,3,0,0]`, or `53..7.... = 534678912`
        (Content::List | Content::TwoRows, _) => damaged(diagnose::stray(stats.strays.first, line)),
        (Content::Nothing, _) => match diagnose::disguised_row(line) {
            // `5 3 u4 u6 7 u8 u9 u1 u2`, or `53::7::::`
            stray @ Some(_) => damaged(stray),
            // `53..7...`, or `6..l95...`
            None if rows::is_mostly_a_row(stats) => {
                damaged(diagnose::stray(stats.strays.first, line))
            }
            // `EC..G..../F..AIE.../`, and so on
            None => match diagnose::lettered_board(stats, line) {
                Some((letter, at)) => (Line::Error(Cause::NotACell(letter)), at),
                None => at_start(classify_other_text(segment, line)),
            },
        },
    }
}

/// Classifies a line that is not mostly cells.
fn classify_other_text(segment: &Segment, line: Bytes) -> Line {
    let stats = &segment.stats;
    let has_words = stats.cell_words + stats.other_words > 0;
    if has_words || stats.contains.brackets || stats.gaps.has(Filler::Quote) {
        // `[Puzzle]`, `grid = [`, `Grid 01`, or a fence of backticks
        section(line).map_or(Line::Title(rows::title(segment)), Line::Section)
    } else if stats.gaps.has(Filler::Comment) {
        Line::Comment
    } else {
        Line::Empty
    }
}

/// Whether the line has no digit, word, bracket or comma.
fn is_only_drawing(stats: &LineStats) -> bool {
    stats.digits + stats.other_words == 0
        && !stats.contains.brackets
        && !stats.gaps.has(Filler::Comma)
}

fn is_rule(stats: &LineStats, content: Content) -> bool {
    let has_ruling = stats.gaps.has(Filler::Ruling);
    match (content, stats.contains.strokes, stats.cell_words) {
        _ if !is_only_drawing(stats) => false,
        // `---+---+---` is a rule. For `- - - - - - - - -`, only the rows around it can tell.
        (Content::Row, true, _) | (Content::Row, _, 0) => has_ruling,
        // `-----------`
        (_, true, _) => true,
        // `=====`, or `|       |       |`
        (_, _, 0) => has_ruling || stats.gaps.has(Filler::Bar),
        // `. . . + . . . + . . .`
        _ => false,
    }
}

/// Whether the line has 81 numbers that count up, as the heading above one column per cell does.
fn numbers_81_columns(line: Bytes) -> bool {
    let mut current: Option<u16> = None;
    let mut expected = 0;
    let mut count = 0;
    line.iter().chain([b'\n']).any(|byte| {
        if byte.is_ascii_digit() {
            let tens = current.unwrap_or(0).saturating_mul(10);
            current = Some(tens.saturating_add((byte - b'0').into()));
        } else if let Some(number) = current.take() {
            count = if number == expected { count + 1 } else { 1 };
            expected = number.wrapping_add(1);
        }
        count == CELLS
    })
}

/// Whether `text` starts with a board that has both digits and dashes, and nothing else.
fn starts_with_dashed_board(text: Bytes) -> bool {
    let size = text.first(CELLS + 1).span(|cell| matches!(cell, b'-' | b'1'..=b'9'));
    size == CELLS && (1..CELLS).contains(&text.first(size).iter().filter(|&it| it == b'-').count())
}

/// Recognises a line that is one name in square brackets.
fn section(line: Bytes) -> Option<Section> {
    const BYTE_ORDER_MARK: &[u8; 3] = b"\xEF\xBB\xBF";
    let line = line.after(if line.chunk(0) == Some(BYTE_ORDER_MARK) { 3 } else { 0 });
    let opening = line.after(line.span(|byte| byte.is_ascii_whitespace()));
    let name = opening.after(1).first(opening.after(1).span(|byte| byte.is_ascii_alphabetic()));
    let closing = opening.after(1 + name.len());
    let ends_line = closing.after(1).iter().all(|byte| byte.is_ascii_whitespace());
    let is = |known: &str| name.iter().map(|byte| byte.to_ascii_lowercase()).eq(known.bytes());
    match (opening.get(0)?, closing.get(0)?, ends_line) {
        (b'[', b']', true) if is("puzzle") => Some(Section::Puzzle),
        (b'[', b']', true) if ["state", "pencilmarks", "colours"].into_iter().any(is) => {
            Some(Section::Game)
        }
        (b'[', b']', true) if is_nearly_puzzle(name) => Some(Section::MisspeltPuzzle),
        (b'[', b']', true) => Some(Section::Other),
        _ => None,
    }
}

/// Whether `name` has about six letters, and at least four of the five different ones in `puzzle`.
fn is_nearly_puzzle(name: Bytes) -> bool {
    let has = |letter: &u8| name.iter().any(|byte| byte.to_ascii_lowercase() == *letter);
    name.len().abs_diff(6) <= 1 && b"puzle".iter().filter(|letter| has(letter)).count() >= 4
}
