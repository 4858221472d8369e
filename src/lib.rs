//! Tells whether a 9x9 sudoku board is valid: no digit twice in a row, column or box.
//!
//! This crate is the C library, which `include/sudoku_validator.h` documents. It re-exports
//! [`sudoku_validator_core`], which is all that a Rust program needs.
//!
//! ```
//! let board = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
//! assert!(sudoku_validator::is_valid(board));
//! ```

// The exports take pointers in and give statuses out, with no sudoku logic. Their doc comments
// become the header, in the order that `build.rs` gives. Its preamble, in `cbindgen.toml`, has the
// pointer rules that callers promise to keep; the safety comments here rest on them.

#![no_std]

mod grid;
mod grid_arguments;
mod hints;
mod levels;
mod message;
mod numbers;
mod play;
mod pointers;
mod read;
mod runtime;
mod solve;
mod status;
mod valid;
mod validate;
mod version;

pub use sudoku_validator_core::*;
