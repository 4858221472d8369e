//! What no board has.

use sudoku_validator_core::MAX_SIZE;

/// Stands for any cell that is no number of a grid.
pub const OUT_OF_RANGE: u8 = u8::MAX;
/// More cells than any grid has, so that a huge sequence is refused quickly.
pub const TOO_MANY: usize = MAX_SIZE * MAX_SIZE + 1;
pub const SQUARE: &str = "a grid is a square of up to";
