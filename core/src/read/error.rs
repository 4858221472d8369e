//! What can be wrong with a text.

use core::fmt;

use super::Position;

/// Describes text that is mostly cells, but is not a board. Reading goes on after it.
///
/// ```
/// # use sudoku_validator_core::read;
/// let error = read("A title\n53..7....\n6..l95...\n.98....6.\n").next().unwrap().unwrap_err();
/// assert_eq!(error.to_string(), "line 3, column 4: `l` is not a cell");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ReadError {
    /// What is wrong.
    pub cause: Cause,
    /// Where the faulty line starts or, for [`Cause::NotACell`], where that character is.
    pub position: Position,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Position { line, column, .. } = self.position;
        write!(f, "line {line}, column {column}: {}", self.cause)
    }
}

impl core::error::Error for ReadError {}

/// Why a text is not a board.
///
/// ```
/// # use sudoku_validator_core::{Cause, read};
/// let error = read("1 2 3 4\n".repeat(4).as_str()).next().unwrap().unwrap_err();
/// assert_eq!(error.cause, Cause::OtherSize(4));
/// assert_eq!(error.cause.to_string(), "this looks like a 4x4 grid");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// This character stands among cells, but is not one.
    NotACell(char),
    /// A board on one line has this many cells. A count above 127 is only a lower bound.
    BoardLength(usize),
    /// A row has this many cells.
    RowLength(usize),
    /// A grid ends after this many rows, fewer than nine.
    MissingRows(usize),
    /// A grid has more than nine rows, and nothing shows which belong to it.
    ExtraRows,
    /// The grid or the board is not 9x9, but has this many rows and columns.
    OtherSize(usize),
    /// A row is not written as the others of its grid are.
    UnlikeRow,
    /// An empty line is misplaced or missing among a grid's rows.
    Spacing,
    /// A row or a column at the edge could be a title, a label, a margin or cells.
    TwoReadings,
    /// Text looks like a board, but its empty cells are spaces or have an unknown mark.
    UnknownMarks,
    /// Several grids share their lines.
    SideBySide,
    /// A board in a sentence has only one empty cell, its last, which may be a full stop instead.
    FullStop,
    /// The text has a NUL byte, as UTF-16 does. Nothing after it is read.
    Nul,
    /// A field such as `4.30E+78` is what a spreadsheet left of a board that it took for a number.
    Rounded,
    /// Cells list their candidates, as in `1 78 38`, or in blocks of three by three.
    PencilMarks,
    /// A line has 82 fields of one cell each. The first may be an index, as pandas writes one.
    IndexOrExtraCell,
    /// Rows have ten fields, and the first and the last are always empty. Either could be a cell.
    MarginOrTrailingSeparator,
    /// 81 digits could be a board, or a list of 27 triples of a row, a column and a digit.
    BoardOrTriples,
    /// A `/*` has no `*/` before the next `/*`, or within 16 KB. The text up to there is skipped.
    UnclosedComment,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = match *self {
            Self::NotACell(stray) if needs_escape(stray) => {
                return write!(f, "`\\u{{{:x}}}` is not a cell", u32::from(stray));
            }
            Self::NotACell(stray) => return write!(f, "`{stray}` is not a cell"),
            Self::BoardLength(81) => "this board's cells are not grouped evenly",
            Self::BoardLength(128..) => "this line has far more than 81 cells",
            Self::BoardLength(cells) => return write!(f, "this board has {cells} cells, not 81"),
            Self::RowLength(9) => "this row is not nine single cells, grouped evenly",
            Self::RowLength(1) => "this row has 1 cell, not 9",
            Self::RowLength(cells) => return write!(f, "this row has {cells} cells, not 9"),
            Self::MissingRows(1) => "this grid has 1 row, not 9",
            Self::MissingRows(rows) => return write!(f, "this grid has {rows} rows, not 9"),
            Self::ExtraRows => "this grid has more than 9 rows",
            Self::OtherSize(size) => return write!(f, "this looks like a {size}x{size} grid"),
            Self::UnlikeRow => "this row is not written as the others are",
            Self::Spacing => "empty lines must follow both rows 3 and 6, every row, or none",
            Self::TwoReadings => {
                "a row or column at this grid's edge could be a title, a label, a margin or cells"
            }
            Self::UnknownMarks => {
                "this looks like a board, but its empty cells need a mark such as `.`"
            }
            Self::SideBySide => "these look like grids side by side: put one below the other",
            Self::FullStop => "this board has 80 cells, if its last character ends the sentence",
            Self::Nul => "the text holds a NUL byte: it is UTF-16 or binary, not UTF-8",
            Self::Rounded => "a spreadsheet rounded this board: keep its column as text",
            Self::PencilMarks => "these look like pencil marks: give each cell one digit or `.`",
            Self::IndexOrExtraCell => {
                "this board has 82 cells, not 81: its first field may be an index"
            }
            Self::MarginOrTrailingSeparator => {
                "these rows could start with an empty margin or end with a trailing separator: \
                 write empty cells as `.`"
            }
            Self::BoardOrTriples => {
                "81 digits here could be a board, or 27 triples of a row, a column and a digit"
            }
            Self::UnclosedComment => {
                "a `/*` on this line has no `*/` before the next `/*`, or within 16 KB"
            }
        };
        f.write_str(words)
    }
}

/// Whether a character is a control, is invisible, or changes how its neighbours are shown.
/// `char::escape_debug` knows more of these, but would bring its tables and a panic into the C
/// library.
fn needs_escape(character: char) -> bool {
    character.is_control()
        || matches!(
            u32::from(character),
            0xAD | 0x300..=0x36F | 0x61C | 0x180E | 0x2000..=0x200F | 0x2028..=0x202F
                | 0x205F..=0x206F | 0xE000..=0xF8FF | 0xFE00..=0xFE0F | 0xFEFF | 0xFFF0..=0xFFFB
                | 0xE0000..
        )
}
