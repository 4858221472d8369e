//! Tells whether a 9x9 sudoku board is valid: no digit twice in a row, column or box.
//!
//! As text, a board is 81 bytes, row by row. `1` to `9` are digits; `.` and `0` are empty. The
//! empty board is valid, and a valid board may still have no solution. Nothing in this crate
//! allocates or panics.
//!
//! ```
//! use sudoku_validator_core::{Fault, Unit, check, is_valid};
//!
//! let board = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
//! assert!(is_valid(board));
//!
//! let mistake = board.replacen('5', "8", 1);
//! assert_eq!(check(mistake), Err(Fault::Conflict { unit: Unit::Box, cell: 20, other: 0 }));
//! ```
//!
//! | to | use |
//! | --- | --- |
//! | validate a board that is text | [`is_valid`], [`check`], [`is_complete`], [`validate_many`] |
//! | play, check an answer, solve, grade, explain or generate | [`Board`] |
//! | find the boards in a file | [`read`], or [`Reader`] for a stream |
//! | validate, solve or generate a grid of another size, or with extra rules | [`Grid`] |

#![no_std]
#![deny(unsafe_code)]
#![warn(missing_debug_implementations)]

#[cfg(test)]
extern crate std;

// This runs the README's example as a doctest.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

mod board;
mod generate;
mod grid;
mod invariant;
#[allow(unsafe_code)]
mod kernel;
mod levels;
mod read;
mod rules;
#[allow(unsafe_code)]
mod simd;
mod solve;

// The unit tests use the same sample boards and the same oracle as the integration tests.
#[cfg(test)]
#[allow(dead_code, reason = "shared with the other tests")]
#[path = "../tests/support/boards.rs"]
mod boards;
#[cfg(test)]
#[allow(dead_code, reason = "shared with the other tests")]
#[path = "../tests/support/oracle.rs"]
mod oracle;

pub use board::cell::{Cell, Digit, Unit};
pub use board::sets::{Conflicts, Digits, DigitsIter};
pub use board::{Board, text_from_numbers};
pub use generate::Symmetry;
pub use grid::{
    DEFAULT_EFFORT, Grid, GridError, Group, MAX_GROUPS_LEN, MAX_SIZE, MAX_SOLVE_SIZE,
    default_box_width,
};
pub use levels::{Hint, Level, Step, StepKind};
pub use read::{Boards, Cause, Found, Position, ReadError, Reader, read};
pub use rules::batch::validate_many;
pub use rules::check::{check, is_valid};
pub use rules::fault::Fault;
pub use rules::play::is_complete;
pub use solve::Solutions;
