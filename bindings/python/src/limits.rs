//! The limits on the size and the spelling of a grid.

use sudoku_validator_core::MAX_SIZE;

/// The largest side of a grid whose rows can be text, since a character holds only one digit.
pub const MAX_TEXT_SIZE: usize = 9;
/// The lengths of the text of a 4x4, a 6x6 and a 9x9 board. No other size can be a single text.
pub const TEXT_LENGTHS: [usize; 3] = [16, 36, 81];
/// The number of characters in the longest cell, which is "128".
pub const MAX_CELL_LENGTH: usize = 3;
/// The number that stands for a bad cell. It is out of range in a grid of any size.
pub const OUT_OF_RANGE: u8 = u8::MAX;
/// One more cell than the largest grid has. Reading stops here, so that a huge sequence is refused
/// quickly.
pub const TOO_MANY_CELLS: usize = MAX_SIZE * MAX_SIZE + 1;

/// Returns the advice that ends an error about a grid's shape.
pub fn shape_advice() -> String {
    format!("a grid is a square of up to {MAX_SIZE}x{MAX_SIZE}")
}
