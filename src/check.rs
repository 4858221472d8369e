//! Why a board is not valid.

use core::fmt;

use crate::board::{self, Board, PerUnit, Unit};
use crate::kernel;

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
    let mut seen = PerUnit::<u16>::default();
    for (row, cells) in board::rows(board) {
        for (column, &byte) in cells.iter().enumerate() {
            let digit = board::digit_bit(byte);
            let units = seen.at(row, column);
            if (*units[0] | *units[1] | *units[2]) & digit != 0 {
                return conflict_at(board, row * 9 + column);
            }
            units.into_iter().for_each(|seen| *seen |= digit);
        }
    }
    Ok(())
}

pub(crate) fn well_formed(board: &Board) -> Result<(), Fault> {
    if board::all(board, board::is_cell) {
        return Ok(());
    }
    let cell = board.iter().take_while(|&&b| board::is_cell(b)).count();
    Err(Fault::Malformed { cell })
}

fn conflict_at(board: &Board, cell: usize) -> Result<(), Fault> {
    for unit in Unit::ALL {
        let mut earlier = unit.cells(unit.of(cell)).take_while(|&other| other < cell);
        if let Some(other) = earlier.find(|&other| board.get(other) == board.get(cell)) {
            return Err(Fault::Conflict { unit, cell, other });
        }
    }
    Ok(())
}
