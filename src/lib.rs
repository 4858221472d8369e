//! Tells whether a 9x9 sudoku board is valid: no digit twice in a row, column or box.
//!
//! A board is 81 bytes, row by row. `1` to `9` are digits; `.` and `0` are empty. The empty
//! board is valid, and valid does not mean solvable. Nothing here allocates or panics.
//!
//! ```
//! use sudoku_validator::{Fault, Unit, check, is_valid};
//!
//! let board = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
//! assert!(is_valid(board));
//!
//! let mistake = board.replacen('5', "8", 1);
//! assert_eq!(check(mistake), Err(Fault::Conflict { unit: Unit::Box, cell: 20, other: 0 }));
//! ```
//!
//! The C interface is documented in `include/sudoku_validator.h`.

#![no_std]
#![deny(unsafe_code)]
// An object for the C libraries holds only some of the exports.
#![cfg_attr(any(object, portable_only), allow(dead_code))]

// Linked only for its panic handler, which the C libraries bring themselves.
#[cfg(not(object))]
extern crate std;

mod board;
mod check;
#[allow(unsafe_code)]
mod ffi;
#[allow(unsafe_code)]
mod kernel;
mod play;
mod read;
mod solve;
mod triples;

#[cfg(test)]
#[allow(dead_code, reason = "shared with the other tests")]
#[path = "../tests/support/boards.rs"]
mod boards;
#[cfg(test)]
#[allow(dead_code, reason = "shared with the other tests")]
#[path = "../tests/support/oracle.rs"]
mod oracle;

pub use board::Unit;
pub use check::Fault;

/// Whether `cells` is a board of exactly 81 cells with no digit twice in a row, column or box.
#[must_use]
pub fn is_valid(cells: impl AsRef<[u8]>) -> bool {
    cells.as_ref().try_into().is_ok_and(kernel::is_valid)
}

/// The verdict of [`is_valid`] with its reason.
///
/// # Errors
///
/// The first that applies: a wrong length, the first malformed byte, or the first cell in
/// reading order that repeats an earlier one, tried by row, then column, then box.
pub fn check(cells: impl AsRef<[u8]>) -> Result<(), Fault> {
    check::check(cells.as_ref().try_into().map_err(|_| Fault::Length)?)
}
