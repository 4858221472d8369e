//! Why a board is not valid.

use core::fmt;

use crate::board::{self, Board, Unit};
use crate::kernel;
use crate::triples::{self, Triples};

/// Why a board is not valid. Cells are numbered 0 to 80, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fault {
    /// There are not exactly 81 bytes.
    Length,
    /// A byte is neither a digit nor empty.
    Malformed {
        /// The first such byte.
        cell: usize,
    },
    /// A digit stands twice in a row, column or box.
    Conflict {
        /// What the two cells share.
        unit: Unit,
        /// The later of the two.
        cell: usize,
        /// The earlier of the two.
        other: usize,
    },
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length => f.write_str("the board is not 81 cells long"),
            Self::Malformed { cell } => write!(f, "cell {cell} is neither a digit nor empty"),
            Self::Conflict { unit, cell, other } => {
                let unit = match unit {
                    Unit::Row => "row",
                    Unit::Column => "column",
                    Unit::Box => "box",
                };
                write!(f, "cells {other} and {cell} repeat a digit in a {unit}")
            }
        }
    }
}

impl core::error::Error for Fault {}

#[inline]
pub(crate) fn check(board: &Board) -> Result<(), Fault> {
    if kernel::is_valid(board) {
        Ok(())
    } else {
        first_fault(board)
    }
}

/// The same result as [`check`], without the kernel's shortcut for a valid board.
#[inline(never)]
pub(crate) fn first_fault(board: &Board) -> Result<(), Fault> {
    well_formed(board)?;
    let Some((cell, unit)) = first_repeat(&triples::of(board)) else {
        return Ok(());
    };
    let other = board::cells_of(unit, cell)
        .find(|&other| board.get(other) == board.get(cell))
        .unwrap_or(cell);
    Err(Fault::Conflict { unit, cell, other })
}

/// The first cell that repeats an earlier one, and the first unit in which it does.
#[inline(never)]
pub(crate) fn first_repeat(bands: &Triples) -> Option<(usize, Unit)> {
    let mut in_columns = [0; 3];
    let mut first_cell = 0;
    for band in bands {
        let mut in_boxes = [0; 3];
        for row in band {
            let mut in_row = 0;
            for (stack, &triple) in row.iter().enumerate() {
                in_row |= triples::to_the_left(triple);
                let repeats = triple & (in_row | in_columns[stack] | in_boxes[stack]);
                if repeats != 0 {
                    let bit = repeats.trailing_zeros();
                    let unit = match [in_row, in_columns[stack]].map(|digits| digits >> bit & 1) {
                        [1, _] => Unit::Row,
                        [_, 1] => Unit::Column,
                        _ => Unit::Box,
                    };
                    return Some((first_cell + (bit / triples::FIELD_BITS) as usize, unit));
                }
                let all_three = triple | triples::mates(triple);
                in_row |= all_three;
                in_boxes[stack] |= all_three;
                in_columns[stack] |= triple;
                first_cell += 3;
            }
        }
    }
    None
}

#[inline(never)]
pub(crate) fn well_formed(board: &Board) -> Result<(), Fault> {
    if board::all(board, board::is_cell) {
        return Ok(());
    }
    let cell = board.iter().take_while(|&&b| board::is_cell(b)).count();
    Err(Fault::Malformed { cell })
}
