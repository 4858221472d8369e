//! A set of cells in one vector.
//!
//! Each band of three rows has a lane, in which column `c` of row `r` is bit `9 * r + c`. In an
//! octal constant, then, each figure is a triple: the three cells that a row and a box share. The
//! fourth lane is empty.

use core::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use super::lanes::{self, Lanes};
use crate::Cell;
use crate::text::CELLS;

#[derive(Clone, Copy)]
pub(super) struct CellSet(Lanes);

macro_rules! operators {
    ($($operator:ident $method:ident $operation:ident;)*) => {$(
        impl $operator for CellSet {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(lanes::$operation(self.0, other.0))
            }
        }
    )*};
}

operators! {
    BitAnd bitand and;
    BitOr bitor or;
    BitXor bitxor xor;
    Add add add;
    Sub sub sub;
}

impl Shl<i32> for CellSet {
    type Output = Self;
    fn shl(self, bits: i32) -> Self {
        Self(lanes::shl(self.0, bits))
    }
}

impl Shr<i32> for CellSet {
    type Output = Self;
    fn shr(self, bits: i32) -> Self {
        Self(lanes::shr(self.0, bits))
    }
}

impl Not for CellSet {
    type Output = Self;
    fn not(self) -> Self {
        self ^ Self(lanes::from_array([!0; 4]))
    }
}

/// Numbered as by [`Cell::units`].
pub(super) static UNITS: [CellSet; 27] = {
    let mut units = [CellSet::NONE; 27];
    let mut i = 0;
    while i < 3 * CELLS {
        let (cell, unit) = (i / 3, Cell::from_index(i / 3).unwrap().units()[i % 3]);
        let mut bands = units[unit].bands();
        bands[cell / 27] |= 1 << (cell % 27);
        units[unit] = CellSet::of_bands(bands);
        i += 1;
    }
    units
};

impl CellSet {
    pub(super) const NONE: Self = Self::in_each_band(0);
    pub(super) const ALL: Self = Self::in_each_band(0o777_777_777);

    pub(super) const fn in_each_band(bits: u32) -> Self {
        Self::of_bands([bits; 3])
    }

    pub(super) const fn of_bands([top, middle, bottom]: [u32; 3]) -> Self {
        Self(lanes::from_array([top, middle, bottom, 0]))
    }

    pub(super) const fn bands(self) -> [u32; 3] {
        let [top, middle, bottom, _] = lanes::to_array(self.0);
        [top, middle, bottom]
    }

    /// Each band takes the cells of the one below it, and the last those of the first.
    pub(super) fn next_band(self) -> Self {
        Self(lanes::rotate_three(self.0))
    }

    pub(super) fn is_empty(self) -> bool {
        lanes::is_zero(self.0)
    }

    /// The instruction that counts bits is not on every x86 CPU.
    pub(super) fn len(self) -> u32 {
        let each = Self::in_each_band;
        let pairs = self - (self >> 1 & each(0x5555_5555));
        let nibbles = (pairs & each(0x3333_3333)) + (pairs >> 2 & each(0x3333_3333));
        let bytes = (nibbles + (nibbles >> 4)) & each(0x0F0F_0F0F);
        let [bytes, ..] = (bytes + bytes.next_band() + bytes.next_band().next_band()).bands();
        bytes.wrapping_mul(0x0101_0101) >> 24
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        let [top, middle, bottom] = self.bands().map(u128::from);
        let mut bits = top | middle << 27 | bottom << 54;
        core::iter::from_fn(move || {
            let cell = bits.trailing_zeros() as usize;
            bits &= bits.wrapping_sub(1);
            Cell::from_index(cell)
        })
    }
}

impl Cell {
    /// Its row, column and box.
    pub(super) fn unit_sets(self) -> [CellSet; 3] {
        self.units().map(|unit| UNITS[unit])
    }

    pub(super) fn as_set(self) -> CellSet {
        let [row, column, _] = self.unit_sets();
        row & column
    }
}
