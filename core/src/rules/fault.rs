//! The faults that a board or an answer can have, with the name, status and message that every
//! front end reports for each.

use core::fmt;

use crate::Unit;

/// What is wrong with a board or an answer. Cells are numbered from 0, row by row.
///
/// ```
/// # use sudoku_validator_core::check;
/// let fault = check(format!("{:.<81}", "7..7")).unwrap_err();
/// assert_eq!(fault.to_string(), "cells 0 and 3 repeat a digit in a row");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fault {
    /// There are not exactly 81 cells.
    Length,
    /// A cell is neither a digit nor empty.
    Malformed {
        /// The first such cell.
        cell: usize,
    },
    /// A digit appears twice in a row, column or box.
    Conflict {
        /// The kind of unit that the two cells share.
        unit: Unit,
        /// The later of the two cells, in reading order.
        cell: usize,
        /// The earlier of the two cells.
        other: usize,
    },
    /// An answer lacks one of its puzzle's clues.
    ClueChanged {
        /// The first such clue.
        cell: usize,
    },
    /// An answer keeps its clues and has no conflict, but has an empty cell.
    Unfinished {
        /// The first such cell.
        cell: usize,
    },
    /// The board has no conflict, yet it cannot be completed.
    NoSolution,
    /// The board can be completed in more than one way.
    ManySolutions,
    /// An answer is not the size of its [`Grid`](crate::Grid).
    AnswerSize,
    /// A number appears twice in a [`Group`](crate::Group).
    GroupConflict {
        /// The first cell that has such a number.
        cell: usize,
    },
    /// The numbers of a [`Group`](crate::Group) do not fit its [sum](crate::Group::with_sum).
    SumMissed {
        /// The first filled cell of such a group.
        cell: usize,
    },
}

impl Fault {
    /// Returns a name for programs to match on: `length`, `malformed`, `row`, `column`, `box`,
    /// `clue-changed`, `unfinished`, `no-solution`, `many-solutions`, `group` or `sum`.
    ///
    /// ```
    /// # use sudoku_validator_core::check;
    /// assert_eq!(check([b'7'; 81]).unwrap_err().kind(), "row");
    /// ```
    #[must_use]
    pub const fn kind(self) -> &'static str {
        match self {
            Self::Length | Self::AnswerSize => "length",
            Self::Malformed { .. } => "malformed",
            Self::Conflict { unit, .. } => unit.name(),
            Self::ClueChanged { .. } => "clue-changed",
            Self::Unfinished { .. } => "unfinished",
            Self::NoSolution => "no-solution",
            Self::ManySolutions => "many-solutions",
            Self::GroupConflict { .. } => "group",
            Self::SumMissed { .. } => "sum",
        }
    }

    /// Returns the cell at fault, and the earlier cell that it repeats. Either is `None` if this
    /// kind of fault names no such cell.
    ///
    /// ```
    /// # use sudoku_validator_core::check;
    /// assert_eq!(check([b'7'; 81]).unwrap_err().cells(), [Some(1), Some(0)]);
    /// ```
    #[inline]
    #[must_use]
    pub const fn cells(self) -> [Option<usize>; 2] {
        match self {
            Self::Conflict { cell, other, .. } => [Some(cell), Some(other)],
            Self::Malformed { cell }
            | Self::ClueChanged { cell }
            | Self::Unfinished { cell }
            | Self::GroupConflict { cell }
            | Self::SumMissed { cell } => [Some(cell), None],
            Self::Length | Self::AnswerSize | Self::NoSolution | Self::ManySolutions => [None; 2],
        }
    }

    /// Returns the fault's status in the C interface. It is negative for bad input, and positive
    /// for a finding about well-formed input.
    ///
    /// ```
    /// assert_eq!(sudoku_validator_core::Fault::NoSolution.status(), 8);
    /// ```
    #[inline]
    #[must_use]
    pub const fn status(self) -> i32 {
        match self {
            Self::Length | Self::AnswerSize => -2,
            Self::Malformed { .. } => -3,
            Self::Conflict { unit, .. } => 1 << unit as i32,
            Self::NoSolution => 8,
            Self::ManySolutions => 16,
            Self::GroupConflict { .. } => 64,
            Self::SumMissed { .. } => 128,
            Self::ClueChanged { .. } => 256,
            Self::Unfinished { .. } => 512,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length => f.write_str("the board is not 81 cells long"),
            Self::Malformed { cell } => write!(f, "cell {cell} is neither a digit nor empty"),
            Self::Conflict { unit, cell, other } => {
                write!(f, "cells {other} and {cell} repeat a digit in a {unit}")
            }
            Self::ClueChanged { cell } => write!(f, "the answer lacks the clue in cell {cell}"),
            Self::Unfinished { cell } => write!(f, "the answer leaves cell {cell} empty"),
            Self::NoSolution => f.write_str("the board has no solution"),
            Self::ManySolutions => f.write_str("the board has more than one solution"),
            Self::AnswerSize => f.write_str("the answer is not the size of its puzzle"),
            Self::GroupConflict { cell } => write!(f, "cell {cell} repeats a number in a group"),
            Self::SumMissed { cell } => write!(f, "a group with cell {cell} misses its sum"),
        }
    }
}

impl core::error::Error for Fault {}
