//! What can be wrong with a grid or its rules.

use core::fmt;

use super::{MAX_GROUPS_LEN, MAX_SIZE, MAX_SOLVE_SIZE};
use crate::Conflicts;

/// Why a [`Grid`](crate::Grid) is not valid, or cannot be checked, solved or generated.
///
/// ```
/// # use sudoku_validator_core::Grid;
/// let error = Grid::new(&[0, 3, 0, 0], 0)?.check([]).unwrap_err();
/// assert_eq!(error.to_string(), "the number in cell 1 is out of range");
/// # Ok::<(), sudoku_validator_core::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GridError {
    /// The numbers do not fill a square whose side is 1 to [`MAX_SIZE`], or the buffer for a new
    /// puzzle is not as long as the grid.
    Size,
    /// The width of a box does not divide the size.
    BoxWidth,
    /// A group is empty or too large, or has a cell twice or outside the grid.
    Group {
        /// The first such group, counted from 0.
        index: usize,
    },
    /// A number is negative or above the size.
    Number {
        /// The first such cell.
        cell: usize,
    },
    /// The grid breaks a rule. Only [`Grid::check`](crate::Grid::check) returns this.
    Conflict {
        /// Every kind of rule that it breaks.
        broken: Conflicts,
    },
    /// A grid to solve or generate has a side above [`MAX_SOLVE_SIZE`], or a list of groups longer
    /// than [`MAX_GROUPS_LEN`].
    TooLarge,
    /// No puzzle can be generated, because no full grid obeys the rules and has the given numbers.
    NoSolution,
    /// A search has used up its effort. It is not known whether there are further solutions.
    GaveUp {
        /// How many solutions it had found.
        count: usize,
    },
    /// The caller stopped [`Grid::generate_interruptible`](crate::Grid::generate_interruptible).
    Interrupted,
}

impl fmt::Display for GridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size => write!(f, "the cells do not fill a square whose side is 1 to {MAX_SIZE}"),
            Self::BoxWidth => f.write_str("the width of a box does not divide the size"),
            Self::Group { index } => write!(
                f,
                "group {index} is empty or too large, or has a cell twice or outside the grid"
            ),
            Self::Number { cell } => write!(f, "the number in cell {cell} is out of range"),
            Self::Conflict { broken } => describe_conflicts(*broken, f),
            Self::TooLarge => write!(
                f,
                "a search takes a side of at most {MAX_SOLVE_SIZE}, and groups that take at most {MAX_GROUPS_LEN} numbers"
            ),
            Self::NoSolution => f.write_str("no grid keeps these rules"),
            Self::GaveUp { .. } => f.write_str("the search gave up before it was done"),
            Self::Interrupted => f.write_str("the generator was interrupted"),
        }
    }
}

fn describe_conflicts(broken: Conflicts, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.write_str("the grid is not valid")?;
    let mut separator = ":";
    for (rule, description) in [
        (Conflicts::ROW, "a number repeats in a row"),
        (Conflicts::COLUMN, "a number repeats in a column"),
        (Conflicts::BOX, "a number repeats in a box"),
        (Conflicts::GROUP, "a number repeats in a group"),
        (Conflicts::SUM, "a group misses its sum"),
    ] {
        if broken.contains(rule) {
            write!(f, "{separator} {description}")?;
            separator = ";";
        }
    }
    Ok(())
}

impl core::error::Error for GridError {}
