//! Tells whether a 9x9 sudoku board is valid: no digit twice in a row, column or box.
//!
//! This crate is the C library, which `include/sudoku_validator.h` documents. It re-exports
//! [`sudoku_validator_core`], which is all that a Rust program needs.
//!
//! ```
//! let board = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
//! assert!(sudoku_validator::is_valid(board));
//! ```

// The exports take pointers and return statuses, and have no sudoku logic. Their doc comments become
// the header. Each file of exports is one section of it, in the order that `build.rs` gives.
//
// The header's preamble, in `cbindgen.toml`, has the pointer rules that callers promise to keep. The
// safety comments here rest on them. There, "a `cells81`" is a pointer that is NULL, or readable up to
// its 81st byte or its first NUL.

#![no_std]

mod check;
mod grid;
mod grid_arguments;
mod hints;
mod is_valid;
mod levels;
mod message;
mod numbers;
mod play;
mod pointers;
mod read;
mod runtime;
mod solve;
mod status;
mod version;

pub use sudoku_validator_core::*;
