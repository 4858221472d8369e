//! What a line is. [`classify`] mirrors the table of lines in `docs/layouts.md`.

use super::alphabet::{self, Class, class};
use super::census::Census;
use super::error::Cause;
use super::lex::Filler;
use super::limits::{BOARD_WORTH, FEWEST_DIGITS, ROW_WORTH};
use super::scan::{Find, Scan};
use super::stretch::Slots;
use crate::text::CELLS;

// Here and below, the default is all zeros, which makes a window cheap to set up.
#[derive(Clone, Copy, Default)]
#[repr(u8)]
pub(super) enum Line {
    #[default]
    Blank,
    Comment,
    Rule,
    Title {
        opens_array: bool,
    },
    Section(Section),
    Row(Row),
    Board,
    /// 81 dashes above a board that writes its empty cells so.
    EmptyBoard,
    Fault(Cause),
}

/// A heading of a SadMan file. Only `[Puzzle]` holds a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Section {
    Puzzle,
    /// A game in progress. Known by name, since it may come before any `[Puzzle]`.
    Game,
    /// Outside a SadMan file, such as `[Easy]`, just a title.
    Other,
}

/// A row, or a line of cells that fails to be one.
#[derive(Clone, Copy, Default)]
pub(super) struct Row {
    pub(super) slots: Slots,
    pub(super) role: Role,
    /// How many cells it has, if it is damaged.
    pub(super) size: u8,
    pub(super) frame: Frame,
    /// It is an error even alone: about a row's worth, with no words before it.
    pub(super) is_plain: bool,
    /// It has something other than rules and empty fields.
    pub(super) has_content: bool,
    /// It could as well be a title with a number in it.
    pub(super) is_number: bool,
    /// It opens or closes an array, besides its own list.
    pub(super) depth: i8,
    /// Its first line leaves a list open.
    pub(super) opens_list: bool,
    pub(super) ends_line: bool,
    /// The character that is no cell, or NUL.
    pub(super) stray: char,
    pub(super) above: Above,
}

/// What parts a row from the one before it.
#[derive(Clone, Copy, Default)]
pub(super) struct Above {
    pub(super) blanks: u8,
    pub(super) has_rule: bool,
    /// A rule of nine dashes, which could have been an empty row.
    pub(super) has_dashes: bool,
    pub(super) has_comment: bool,
    /// A title that leaves a bracket open.
    pub(super) opens_array: bool,
}

/// What stands around a row's cells.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Frame {
    pub(super) words_before: u8,
    pub(super) has_remark: bool,
    /// Its cells are one word.
    is_compact: bool,
    pub(super) is_list: bool,
}

/// What else a row could be.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Role {
    #[default]
    Certain,
    /// Column numbers or empty boxes.
    Heading,
    /// Bare separators.
    Margin,
    /// Nine of this stroke, which may be a rule.
    Strokes(u8),
    /// Nine dashes in one word, which are taken for a rule.
    Dashes,
    Damaged,
}

impl Row {
    pub(super) fn is_damaged(&self) -> bool {
        self.role == Role::Damaged
    }

    /// What is wrong with it, if it is damaged.
    pub(super) fn damage(&self) -> Cause {
        match self.stray {
            '\0' => Cause::RowLength(self.size.into()),
            stray => Cause::NotACell(stray),
        }
    }

    /// Too little for a row: a count, a size, or part of a row.
    pub(super) fn is_short(&self) -> bool {
        usize::from(self.size) < ROW_WORTH
    }
}

/// `text` starts with the line. Also returns where in it the board or the fault is.
pub(super) fn classify(scan: &Scan, text: &[u8]) -> (Line, usize) {
    let Scan { piece, census, .. } = scan;
    let (line, rest) = text.split_at_checked(piece.end).unwrap_or_default();
    let is_drawn = census.digits + census.others == 0
        && !census.has_brackets
        && !census.gaps.has(Filler::Comma);
    let has_ruling = census.gaps.has(Filler::Ruling);
    let stray = || census.stray.and_then(|word| first_stray(line, word));

    let line = match piece.find {
        Find::Nul => return (Line::Fault(Cause::Nul), 0),
        Find::Board => Line::Board,
        _ if !piece.is_list && census.is_about_a_board() => {
            return match stray() {
                Some((stray, at)) => (Line::Fault(Cause::NotACell(stray)), at),
                None => (Line::Fault(Cause::BoardLength(census.longest)), 0),
            };
        }
        _ if is_drawn && census.has_81_dashes && starts_with_dashed_board(rest) => Line::EmptyBoard,
        Find::Row if !(is_drawn && has_ruling && (census.has_strokes || census.words == 0)) => {
            Line::Row(row(scan, '\0'))
        }
        _ if is_drawn
            && (census.has_strokes
                || census.words == 0 && (has_ruling || census.gaps.has(Filler::Bar))) =>
        {
            Line::Rule
        }
        Find::Nothing if census.is_scattered(line.len()) => Line::Fault(Cause::UnknownMarks),
        _ if piece.is_list || piece.find == Find::TwoRows || is_mostly_a_row(census) => {
            let stray = stray();
            return (
                Line::Row(row(scan, stray.map_or('\0', |(stray, _)| stray))),
                stray.map_or(piece.start, |(_, at)| at),
            );
        }
        _ if census.has_brackets => {
            section(line).map_or(Line::Title { opens_array: piece.depth > 0 }, Line::Section)
        }
        _ if census.words + census.others > 0 || census.gaps.has(Filler::Quote) => {
            Line::Title { opens_array: false }
        }
        _ if census.gaps.has(Filler::Comment) => Line::Comment,
        _ => Line::Blank,
    };
    (line, piece.start)
}

fn row(scan: &Scan, stray: char) -> Row {
    let Scan { piece, census, row: (slots, tally), .. } = scan;
    let small = |count: usize| count.try_into().unwrap_or(u8::MAX);
    let mut row = Row {
        depth: if piece.is_list { piece.depth.signum() as i8 } else { 0 },
        opens_list: piece.is_unclosed || piece.lines > piece.ends_line.into(),
        ends_line: piece.ends_line,
        frame: Frame { is_list: piece.is_list, ..Frame::default() },
        ..Row::default()
    };
    if piece.find == Find::Row {
        (row.slots, row.size, row.role) = (*slots, 9, role(scan));
        (row.frame.words_before, row.frame.has_remark) =
            (small(piece.words_before), piece.has_remark);
        let is_decimals = tally.decimals > 0 && tally.digits + tally.words == tally.cells;
        row.frame.is_compact = tally.cells >= tally.words + 8;
        let is_integer = tally.digits == tally.cells && (tally.words <= 1 || row.frame.is_compact);
        let has_words = census.others > 0 || piece.has_remark;
        row.is_number = (is_decimals || is_integer) && has_words && !piece.is_quoted;
        row.is_plain = row.role == Role::Certain
            && (census.others == 0 || piece.words_before == 0 && !row.is_number);
        row.has_content = match row.role {
            Role::Certain => !(row.is_number && is_decimals),
            role => role == Role::Heading && tally.words > 0,
        };
    } else {
        let size = match piece.find {
            Find::TwoRows => census.cells,
            Find::List => tally.words,
            _ if stray != '\0' || census.longest < ROW_WORTH => {
                census.worth.max(census.cells.min(census.longest))
            }
            _ => census.longest,
        };
        (row.role, row.size, row.stray) = (Role::Damaged, small(size), stray);
        row.is_plain = census.others == 0
            && size >= ROW_WORTH
            && census.cells > 0
            && (piece.is_list || !census.has_brackets);
        row.has_content = census.digits > 0 || census.cells >= ROW_WORTH;
    }
    row
}

fn role(scan: &Scan) -> Role {
    let Scan { piece, census, row: (slots, tally), .. } = scan;
    let has_frame = census.others > 0 || piece.is_quoted || census.gaps.has(Filler::Comma);
    let written = slots.written();
    match *written.get() {
        _ if piece.is_list => Role::Certain,
        [] if slots.separator == Filler::Bar => Role::Heading,
        [] => Role::Margin,
        _ if tally.words == 9 && is_column_numbers(written.get()) => Role::Heading,
        [first, ..]
            if has_frame
                || class(first) != Class::Stroke
                || written.get().iter().any(|&cell| cell != first) =>
        {
            Role::Certain
        }
        [b'-', ..] if tally.words == 1 && written.len == 9 => Role::Dashes,
        [stroke, ..] => Role::Strokes(stroke),
    }
}

pub(super) fn is_column_numbers(slots: &[u8]) -> bool {
    matches!(slots.try_into(), Ok(nine) if [*b"123456789", *b"012345678"].contains(nine))
}

fn starts_with_dashed_board(text: &[u8]) -> bool {
    let (mut size, mut has_dash, mut has_digit) = (0, false, false);
    while let Some(&cell @ (b'-' | b'1'..=b'9')) = text.get(size) {
        (size, has_dash, has_digit) =
            (size + 1, has_dash || cell == b'-', has_digit || cell != b'-');
    }
    size == CELLS && has_dash && has_digit
}

/// Whether a line that is no row is mostly cells, rather than a title or statistics.
fn is_mostly_a_row(census: &Census) -> bool {
    if census.others + census.prose > 0 {
        let is_dotted_line = census.longest >= BOARD_WORTH && census.digits < FEWEST_DIGITS;
        let is_one_number = census.words == 1
            && census.digits == census.cells
            && census.worth <= 1 + census.empty_fields;
        return census.digits > 0
            && !is_dotted_line
            && census.worth >= ROW_WORTH
            && census.is_mostly_cells()
            && !is_one_number;
    }
    let gaps = census.gaps;
    let has_fields = gaps.has(Filler::Comma)
        || gaps.has(Filler::Tab)
        || gaps.has(Filler::Bar) && !gaps.has(Filler::Space);
    let is_statistics = has_fields
        && census.has_integers
        && census.words < ROW_WORTH
        && (census.empty_fields == 0 || census.words == 1);
    let is_banner = census.has_strokes
        && census.digits == census.cells
        && census.cells.max(census.words) < ROW_WORTH;
    if census.words == 0 {
        census.empty_fields >= ROW_WORTH
    } else {
        !is_statistics && !is_banner && (!census.has_brackets || census.worth >= ROW_WORTH)
    }
}

/// The first character that is no cell in the word at `at`, and where it is. A date has none.
fn first_stray(text: &[u8], mut at: usize) -> Option<(char, usize)> {
    loop {
        let rest = text.get(at..).filter(|rest| !rest.is_empty())?;
        let (byte, width) = alphabet::fold(rest);
        match class(byte) {
            Class::Digit | Class::Blank | Class::Stroke => at += width,
            Class::Letter | Class::Sign => break Some((alphabet::decode(rest).0, at)),
            _ => break None,
        }
    }
}

fn section(line: &[u8]) -> Option<Section> {
    let line = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(line);
    let name = line.trim_ascii().strip_prefix(b"[")?.strip_suffix(b"]")?;
    let is = |known: &str| alphabet::spells(name, known.as_bytes());
    if is("Puzzle") {
        Some(Section::Puzzle)
    } else if is("State") || is("PencilMarks") || is("Colours") {
        Some(Section::Game)
    } else {
        name.iter().all(u8::is_ascii_alphabetic).then_some(Section::Other)
    }
}
