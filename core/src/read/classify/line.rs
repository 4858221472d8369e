//! What the classifier hands on: the kinds of line, and all that later stages know of a row.
//!
//! The default of each of these types is all zeros, which makes a window of lines cheap to set up.

use crate::read::error::Cause;
use crate::read::lex::Filler;
use crate::read::limits::{MIN_PARTIAL_ROW, MIN_ROW_CELLS};
use crate::read::scan::fields::Fields;

#[derive(Clone, Copy, Default)]
#[repr(u8)]
pub(crate) enum Line {
    #[default]
    Empty,
    Comment,
    /// A horizontal rule, such as `------+-------+------`.
    Rule,
    /// A line of prose. It carries a `Row`, in case the lines around it show that it is a damaged
    /// row of a grid.
    Title(Row),
    Section(Section),
    Row(Row),
    Board,
    /// A line of 81 dashes above a board that also has dashes for its empty cells.
    EmptyBoard,
    /// A line that is an error, whatever stands around it.
    Error(Cause),
}

/// A heading in a file of SadMan Software's Sudoku. Only the `[Puzzle]` section holds a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Section {
    Puzzle,
    /// A section of a game in progress, such as `[State]`. These are known by name, because they
    /// may come before any `[Puzzle]` has shown that this is a SadMan file.
    Game,
    /// A name such as `[Puzle]`. It ends the skipping of sections, so that no board is lost.
    MisspeltPuzzle,
    /// Any other name, such as `[Easy]`. Outside a SadMan file this is just a title.
    Other,
}

/// A row, or a line of cells that fails to be one.
#[derive(Clone, Copy, Default)]
pub(crate) struct Row {
    pub(crate) fields: Fields,
    pub(crate) role: Role,
    /// The number of cells, which is 9 unless the row is damaged.
    pub(crate) size: u8,
    /// The first character that is not a cell, or NUL if there is none.
    pub(crate) stray: char,
    /// If the row is damaged because it has pencil marks, the number of cells that have them.
    pub(crate) pencilled_cells: u8,
    pub(crate) format: Format,
    pub(crate) words: Words,
    pub(crate) evidence: Evidence,
    pub(crate) empty_cells: EmptyCells,
    pub(crate) nesting: Nesting,
    pub(crate) above: Above,
}

/// What else a row could be.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Role {
    /// It is an ordinary, sound row.
    #[default]
    Ordinary,
    /// It could be a heading: `1 2 3 4 5 6 7 8 9`, or a table's `|   |   |   |`.
    Heading,
    /// It could be a spreadsheet's margin: `,,,,,,,,`.
    Margin,
    /// It is nine of this stroke, and so could be a rule: `_ _ _ _ _ _ _ _ _`.
    Strokes(u8),
    /// It is `---------`, which is usually a rule.
    Dashes,
    /// It is not nine cells.
    Damaged,
}

/// How a row is written, apart from its cells. The rows of one grid share a format.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Format {
    pub(crate) words_before: u8,
    /// Whether a word follows the cells.
    pub(crate) has_remark: bool,
    /// Whether the cells are written as one word.
    pub(crate) is_compact: bool,
    pub(crate) is_list: bool,
}

/// The words on a row's line, labels included. They let a damaged row be measured against a sound
/// one.
#[derive(Clone, Copy, Default)]
pub(crate) struct Words {
    /// The number of words that are cells.
    pub(crate) of_cells: u8,
    /// The number of characters in words that could be cells.
    pub(crate) cell_characters: u8,
    pub(crate) others: u8,
    /// Whether the cells stand in threes or in one word, rather than one by one.
    pub(crate) are_groups: bool,
}

/// How sure it is that a line was meant as a row.
#[derive(Clone, Copy, Default)]
pub(crate) struct Evidence {
    /// The line has about nine cells, with no words before them. It is an error even if no other
    /// row is near.
    pub(crate) is_clear: bool,
    /// The line has something besides rules and empty fields.
    pub(crate) has_content: bool,
    /// The line could just as well be a title with a number in it, such as `Seed: 123456789`.
    pub(crate) may_be_title: bool,
}

/// How a row shows its empty cells.
#[derive(Clone, Copy, Default)]
pub(crate) struct EmptyCells {
    /// The row has marks, or separators between which a field can be empty.
    pub(crate) are_visible: bool,
    /// The row has gaps that are wide enough to stand for empty cells.
    pub(crate) may_be_gaps: bool,
}

/// How a row sits in an array and on its line.
#[derive(Clone, Copy, Default)]
pub(crate) struct Nesting {
    /// Is 1 if the row opens an array around its own list, -1 if it closes one, and otherwise 0.
    pub(crate) depth: i8,
    /// Whether a list is still open where the row's first line ends.
    pub(crate) opens_list: bool,
    pub(crate) ends_line: bool,
}

/// What stands between a row and the row or title before it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Above {
    pub(crate) empty_lines: u8,
    pub(crate) has_rule: bool,
    /// Whether one of the rules is `---------`, which could have been an empty row.
    pub(crate) has_dashes: bool,
    pub(crate) has_comment: bool,
    /// Whether the line before is a title that leaves a bracket open, such as `grid = [`.
    pub(crate) opens_array: bool,
}

impl Row {
    pub(crate) fn is_damaged(&self) -> bool {
        self.role == Role::Damaged
    }

    /// Returns what is wrong with a damaged row.
    pub(crate) fn damage(&self) -> Cause {
        match self.stray {
            '\0' => Cause::RowLength(self.size.into()),
            ':' => Cause::UnknownMarks,
            stray => Cause::NotACell(stray),
        }
    }

    /// If this line is written like its sound `neighbour` but lacks some cells, returns how many it
    /// has. The two are compared by length alone, so it does not matter if a word looks like a
    /// date.
    pub(crate) fn size_beside(&self, neighbour: &Self) -> Option<u8> {
        let missing_words = neighbour.words.of_cells.checked_sub(self.words.of_cells)?;
        let missing_characters =
            neighbour.words.cell_characters.checked_sub(self.words.cell_characters)?;
        let missing = if neighbour.words.are_groups { missing_characters } else { missing_words };
        let size = 9_u8.checked_sub(missing)?;
        // Where fields may be empty, the number of words says nothing about the number of cells.
        let writes_all_cells =
            neighbour.fields.separator == Filler::Space || neighbour.fields.has_marks();
        let is_alike = missing_words <= missing_characters
            && self.words.others <= neighbour.words.others
            && writes_all_cells;
        (is_alike && !neighbour.is_damaged() && (MIN_PARTIAL_ROW..9).contains(&size.into()))
            .then_some(size)
    }

    /// Whether the line has so few cells that it may be a count or a size, such as `9 9`.
    pub(crate) fn is_short(&self) -> bool {
        usize::from(self.size) < MIN_ROW_CELLS
    }
}
