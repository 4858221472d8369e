//! The places of two digits, side by side in eight 32-bit lanes:
//!
//! ```text
//! first digit              second digit
//! top middle bottom -      top middle bottom -
//! ```

use core::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr, Sub};

use crate::board::cell_set::{self, CellSet};

/// A vector that holds two sets of cells, called its sides. The operators work lane by lane.
pub(super) trait Pair:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Shl<i32, Output = Self>
    + Shr<i32, Output = Self>
{
    fn new(sets: [CellSet; 2]) -> Self;
    fn sets(self) -> [CellSet; 2];
    /// Returns the cells that are in `self` but not in `other`.
    fn without(self, other: Self) -> Self;
    /// Moves each band up by one. The top band wraps around to the bottom.
    fn next_band(self) -> Self;
    /// Exchanges the two sides.
    fn swapped(self) -> Self;
    fn is_empty(self) -> bool;

    /// Repeats the `cells` of one band in all three bands of both sides.
    #[inline(always)]
    fn in_each_band(cells: u32) -> Self {
        Self::new([cell_set::in_each_band(cells); 2])
    }
}
