//! Sample boards and naive oracles, which the tests share.

#![allow(dead_code, reason = "each test file uses a part")]

pub mod boards;
pub mod grids;
pub mod mix;
pub mod oracle;
pub mod player;
pub mod reader;
pub mod variants;

use sudoku_validator_core::{Fault, Unit};

/// Converts the library's verdict to the form that [`oracle::check`] returns.
pub fn as_the_oracle_says(verdict: Result<(), Fault>) -> (i32, i32, i32) {
    let (status, cell, other) = match verdict {
        Ok(()) => return (0, -1, -1),
        Err(Fault::Malformed { cell }) => (oracle::ERR_CELL, cell, -1),
        Err(Fault::Conflict { unit: Unit::Row, cell, other }) => (oracle::ROW, cell, other as i32),
        Err(Fault::Conflict { unit: Unit::Column, cell, other }) => {
            (oracle::COLUMN, cell, other as i32)
        }
        Err(Fault::Conflict { unit: Unit::Box, cell, other }) => (oracle::BOX, cell, other as i32),
        Err(Fault::ClueChanged { cell }) => (oracle::CLUE_CHANGED, cell, -1),
        Err(Fault::Unfinished { cell }) => (oracle::UNFINISHED, cell, -1),
        Err(fault) => panic!("the oracle never says that {fault}"),
    };
    (status, cell as i32, other)
}
