//! What a line is: the first case of [`classify`] that fits.

use super::alphabet::{Class, class};
use super::census::Census;
use super::diagnose;
use super::error::Cause;
use super::layout::Slots;
use super::lex::Filler;
use super::limits::{BOARD_WORTH, FEWEST_DIGITS, FRAGMENT, ROW_WORTH};
use super::scan::{Find, Scan};
use super::source::Bytes;
use crate::board::text::CELLS;

// Here and below, the default is all zeros, which makes a window cheap to set up.
#[derive(Clone, Copy, Default)]
#[repr(u8)]
pub(super) enum Line {
    #[default]
    Blank,
    Comment,
    Rule,
    /// With the damaged row that it is if its neighbours say so.
    Title(Row),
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
    /// Its words of cells and their characters, labels and all, and its other words.
    pub(super) words: u8,
    pub(super) characters: u8,
    pub(super) others: u8,
    /// Its cells stand in threes, or in one word.
    pub(super) is_grouped: bool,
    /// It is an error even alone: about a row's worth, with no words before it.
    pub(super) is_plain: bool,
    /// It has something other than rules and empty fields.
    pub(super) has_content: bool,
    /// It shows where cells are empty, by marks or by fields.
    pub(super) shows_empty_cells: bool,
    /// Its gaps are wide enough to stand for empty cells.
    pub(super) has_holes: bool,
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
    pub(super) is_compact: bool,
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
            ':' => Cause::UnknownMarks,
            stray => Cause::NotACell(stray),
        }
    }

    /// How many cells the line has, if it is a row in the frame of its `neighbour` that lacks some.
    /// They are counted against the neighbour's, whatever their words look like.
    pub(super) fn size_beside(&self, neighbour: &Self) -> Option<u8> {
        let words = neighbour.words.checked_sub(self.words)?;
        let characters = neighbour.characters.checked_sub(self.characters)?;
        let size = 9_u8.checked_sub(if neighbour.is_grouped { characters } else { words })?;
        // Where fields may be empty, words count no cells.
        let writes_all = neighbour.slots.separator == Filler::Space || neighbour.slots.has_marks();
        let is_alike = words <= characters && self.others <= neighbour.others && writes_all;
        (is_alike && !neighbour.is_damaged() && (FRAGMENT..9).contains(&size.into()))
            .then_some(size)
    }

    /// Too little for a row: a count, a size, or part of a row.
    pub(super) fn is_short(&self) -> bool {
        usize::from(self.size) < ROW_WORTH
    }
}

/// `text` starts with the line. Also returns where in it the board or the fault is.
pub(super) fn classify(scan: &Scan, text: Bytes) -> (Line, usize) {
    let Scan { piece, census, .. } = scan;
    let (line, below) = (text.first(piece.end), text.after(piece.end));
    let at_start = |line| (line, piece.start);
    let fault = |cause| (Line::Fault(cause), 0);
    let damaged = |stray: Option<diagnose::Stray>| {
        let (stray, at) = stray.unwrap_or(('\0', piece.start));
        (Line::Row(damaged_row(scan, stray)), at)
    };
    let is_board_worth = !piece.is_list && census.is_about_a_board();
    let small_side = census.small_side.filter(|_| piece.find == Find::Nothing);

    match (piece.find, small_side) {
        (Find::Nul, _) => fault(Cause::Nul),
        (Find::Rounded, _) => fault(Cause::Rounded),
        // `The answer is 5346...8617.`
        (Find::Board, _) if piece.may_end_sentence => fault(Cause::FullStop),
        (Find::Board, _) => at_start(Line::Board),
        // `1..4..1..1..4..1;1234341221434321`
        (_, Some(side)) => fault(Cause::OtherSize(side)),
        // `0,1,2,...,80`
        _ if is_board_worth && numbers_the_cells(line) => at_start(Line::Title(Row::default())),
        // `53..7....6..195....98....6.`
        _ if is_board_worth => {
            let (cause, at) = diagnose::board(census, line);
            (Line::Fault(cause), at)
        }
        // 81 dashes, above `53--7----6--195` and so on
        _ if census.has_81_dashes && is_drawn(census) && starts_with_dashed_board(below) => {
            at_start(Line::EmptyBoard)
        }
        // `------+-------+------`
        _ if is_rule(census, piece.find) => at_start(Line::Rule),
        // `53..7....`
        (Find::Row, _) => at_start(Line::Row(sound_row(scan))),
        // `53==7====6==195====98====6=`, and so on
        (Find::Nothing, _) if census.is_scattered(line.len()) => fault(Cause::UnknownMarks),
        // `[5,3,0,0]`, or `53..7.... = 534678912`
        (Find::List | Find::TwoRows, _) => damaged(diagnose::stray(census.stray, line)),
        (Find::Nothing, _) => match diagnose::disguised_row(line) {
            // `5 3 u4 u6 7 u8 u9 u1 u2`, or `53::7::::`
            stray @ Some(_) => damaged(stray),
            // `53..7...`, or `6..l95...`
            None if is_mostly_a_row(census) => damaged(diagnose::stray(census.stray, line)),
            None => at_start(without_cells(scan, line)),
        },
    }
}

fn without_cells(scan: &Scan, line: Bytes) -> Line {
    let Scan { piece, census, .. } = scan;
    if census.words + census.others > 0 || census.has_brackets || census.gaps.has(Filler::Quote) {
        // `[Puzzle]`, `grid = [`, `Grid 01`, or a fence of backticks
        let title = Row {
            role: Role::Damaged,
            is_number: true,
            opens_list: piece.depth > 0,
            ..any_row(scan)
        };
        section(line).map_or(Line::Title(title), Line::Section)
    } else if census.gaps.has(Filler::Comment) {
        Line::Comment
    } else {
        Line::Blank
    }
}

/// It has no digit, word, bracket or comma.
fn is_drawn(census: &Census) -> bool {
    census.digits + census.others == 0 && !census.has_brackets && !census.gaps.has(Filler::Comma)
}

fn is_rule(census: &Census, find: Find) -> bool {
    let has_ruling = census.gaps.has(Filler::Ruling);
    match (find, census.has_strokes, census.words) {
        _ if !is_drawn(census) => false,
        // `---+---+---`, but not `- - - - - - - - -`, which its grid must judge
        (Find::Row, true, _) | (Find::Row, _, 0) => has_ruling,
        // `-----------`
        (_, true, _) => true,
        // `=====`, or `|       |       |`
        (_, _, 0) => has_ruling || census.gaps.has(Filler::Bar),
        // `. . . + . . . + . . .`
        _ => false,
    }
}

fn narrow(count: usize) -> u8 {
    count.try_into().unwrap_or(u8::MAX)
}

/// What sound and damaged rows have in common.
fn any_row(Scan { piece, census, .. }: &Scan) -> Row {
    Row {
        depth: if piece.is_list { piece.depth.signum() as i8 } else { 0 },
        opens_list: piece.is_unclosed || piece.lines > piece.ends_line.into(),
        ends_line: piece.ends_line,
        words: narrow(census.words),
        characters: narrow(piece.counts[0]),
        others: narrow(piece.counts[1]),
        frame: Frame { is_list: piece.is_list, ..Frame::default() },
        shows_empty_cells: census.has_marks || census.has_fields(),
        has_holes: census.gaps.count(Filler::Space) > 1 || census.gaps.has(Filler::Ruling),
        ..Row::default()
    }
}

fn sound_row(scan: &Scan) -> Row {
    let Scan { piece, census, row: (slots, tally), .. } = scan;
    let (role, is_compact) = (role(scan), tally.cells >= tally.words + 8);
    // `ED=1.2/1.2/1.2`, or `Seed: 123456789`
    let is_decimals = tally.decimals > 0 && tally.digits + tally.words == tally.cells;
    let is_integer = tally.digits == tally.cells && (tally.words <= 1 || is_compact);
    let has_words = census.others > 0 || piece.has_remark;
    let is_number = (is_decimals || is_integer) && has_words && !piece.is_quoted;

    let mut row = Row { slots: *slots, size: 9, role, is_number, ..any_row(scan) };
    let words_before = narrow(piece.words_before);
    row.is_grouped = tally.cells >= tally.words + 6;
    row.frame = Frame { words_before, has_remark: piece.has_remark, is_compact, ..row.frame };
    (row.is_plain, row.has_content) = match role {
        Role::Certain => {
            (census.others == 0 || words_before == 0 && !is_number, !(is_number && is_decimals))
        }
        _ => (false, role == Role::Heading && tally.words > 0),
    };
    row
}

fn damaged_row(scan: &Scan, stray: char) -> Row {
    let Scan { piece, census, row: (_, tally), .. } = scan;
    let size = match piece.find {
        Find::TwoRows => census.cells,
        Find::List => tally.words,
        // `53::7::::`, or `5 3 u4 u6 7 u8 u9 u1 u2`
        _ if stray == ':' || stray != '\0' && !is_mostly_a_row(census) => 9,
        // `5 3 . l 7 . . . .`: the parts add up.
        _ if stray != '\0' || census.longest < ROW_WORTH => {
            census.worth.max(census.cells.min(census.longest))
        }
        // `Row 4: 8 . . 6 . . . 3`: the label does not count.
        _ => census.longest,
    };
    let is_bare = census.others == 0 && (piece.is_list || !census.has_brackets);
    Row {
        role: Role::Damaged,
        size: narrow(size),
        stray,
        is_plain: is_bare && size >= ROW_WORTH && census.cells > 0,
        has_content: census.digits > 0 || census.cells >= ROW_WORTH || stray != '\0' && size == 9,
        ..any_row(scan)
    }
}

fn role(scan: &Scan) -> Role {
    let Scan { piece, census, row: (slots, tally), .. } = scan;
    let has_frame = census.others > 0 || piece.is_quoted || census.gaps.has(Filler::Comma);
    let written = slots.written();
    let is_all = |stroke| written.get().iter().all(|&cell| cell == stroke);
    match *written.get() {
        _ if piece.is_list => Role::Certain,
        // `|   |   |   |`
        [] if slots.separator == Filler::Bar => Role::Heading,
        // `,,,,,,,,`
        [] => Role::Margin,
        // `1 2 3 4 5 6 7 8 9`
        _ if tally.words == 9 && [&b"123456789"[..], b"012345678"].contains(&written.get()) => {
            Role::Heading
        }
        // `53..7....`, or `Row 5: ---------`
        [first, ..] if has_frame || class(first) != Class::Stroke || !is_all(first) => {
            Role::Certain
        }
        // `---------`
        [b'-', ..] if tally.words == 1 && written.len == 9 => Role::Dashes,
        // `_ _ _ _ _ _ _ _ _`
        [stroke, ..] => Role::Strokes(stroke),
    }
}

/// Whether 81 of its numbers count up, as a heading of one column for each cell does.
fn numbers_the_cells(line: Bytes) -> bool {
    let (mut number, mut wanted, mut count) = (None, 0_u16, 0);
    line.iter().chain([b'\n']).any(|byte| {
        if byte.is_ascii_digit() {
            number = Some(
                number.unwrap_or(0_u16).saturating_mul(10).saturating_add((byte - b'0').into()),
            );
        } else if let Some(number) = number.take() {
            (count, wanted) =
                (if number == wanted { count + 1 } else { 1 }, number.wrapping_add(1));
        }
        count == CELLS
    })
}

fn starts_with_dashed_board(text: Bytes) -> bool {
    let size = text.first(CELLS + 1).span(|cell| matches!(cell, b'-' | b'1'..=b'9'));
    size == CELLS && (1..CELLS).contains(&text.first(size).iter().filter(|&it| it == b'-').count())
}

/// Whether a line that is no row is mostly cells, rather than a title or statistics.
fn is_mostly_a_row(census: &Census) -> bool {
    let Census { words, cells, digits, worth, empty_fields, longest, gaps, .. } = *census;
    let (has_prose, is_digits) = (census.others + census.prose > 0, digits == cells);
    let has_fields = census.has_fields() || gaps.has(Filler::Bar) && !gaps.has(Filler::Space);
    match (has_prose, words) {
        // `Chapter 1 ........................... 5`
        (true, _) if longest >= BOARD_WORTH && digits < FEWEST_DIGITS => false,
        // `Sudoku 7,,,,,,,`
        (true, 1) if is_digits && worth <= 1 + empty_fields => false,
        // `Row 5 3 . . 7 . .`
        (true, _) => digits > 0 && worth >= ROW_WORTH && census.is_mostly_cells(),
        // `,,,,,,`
        (false, 0) => empty_fields >= ROW_WORTH,
        // `1,24,45,120`, or `2024,,,,,,,,`
        (false, ..ROW_WORTH)
            if has_fields && census.has_integers && (empty_fields == 0 || words == 1) =>
        {
            false
        }
        // `*** 12 ***`
        (false, ..ROW_WORTH) if census.has_strokes && is_digits && cells < ROW_WORTH => false,
        // `53..7`, but not `(12)`
        (false, _) => !census.has_brackets || worth >= ROW_WORTH,
    }
}

fn section(line: Bytes) -> Option<Section> {
    let line = line.after(if line.chunk(0) == Some(b"\xEF\xBB\xBF") { 3 } else { 0 });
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
        (b'[', b']', true) => Some(Section::Other),
        _ => None,
    }
}
