//! A set of cells that answers a question about all nine rows, columns or boxes at once.
//!
//! Each unit is three runs of three cells. A stride of one kind leads to the next cell of a run, and
//! a stride of another to the next run. So moving the set by those strides gathers each unit into its
//! first cell, or spreads that cell over the unit.

use crate::board::cell_set::{self, CellSet, in_each_band};
use crate::simd::lanes::{self, Lanes, operators};
use crate::{Cell, Unit};

#[derive(Clone, Copy)]
pub(super) struct Cells(Lanes);

operators! { Cells:
    BitAnd::bitand(a, b: Self) = Self(lanes::and(a.0, b.0));
    BitOr::bitor(a, b: Self) = Self(lanes::or(a.0, b.0));
    Sub::sub(a, b: Self) = Self(lanes::xor(a.0, lanes::and(a.0, b.0)));
}

#[derive(Clone, Copy)]
enum Stride {
    Bits(i32),
    /// It wraps around, so what is gathered this way needs no spreading.
    Band,
}

/// The stride within a run, the stride between runs, and the first cell of each unit in each band.
const fn shape(unit: Unit) -> (Stride, Stride, Cells) {
    match unit {
        Unit::Row => (Stride::Bits(1), Stride::Bits(3), Cells::of(in_each_band(0o001_001_001))),
        Unit::Column => (Stride::Bits(9), Stride::Band, Cells::of(in_each_band(0o777))),
        Unit::Box => (Stride::Bits(1), Stride::Bits(9), Cells::of(in_each_band(0o111))),
    }
}

// What takes a unit or a stride is inlined, so that those are constants.
impl Cells {
    pub(super) const NONE: Self = Self::of(0);
    pub(super) const ALL: Self = Self::of(in_each_band(0o777_777_777));

    pub(super) const fn of(set: CellSet) -> Self {
        Self(lanes::from_set(set))
    }

    pub(super) fn set(self) -> CellSet {
        lanes::to_set(self.0)
    }

    pub(super) fn is_empty(self) -> bool {
        lanes::is_zero(self.0)
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Cell> {
        cell_set::cells(self.set())
    }

    /// Those that are the only one in their unit.
    #[inline(always)]
    pub(super) fn alone_in(self, unit: Unit) -> Self {
        let (to_cell, to_run, firsts) = shape(unit);
        let twice = self.two_of(to_cell).gather(to_run) | self.gather(to_cell).two_of(to_run);
        self - (twice & firsts).spread(to_run).spread(to_cell)
    }

    /// Every cell of each unit that has one of them.
    #[inline(always)]
    pub(super) fn whole(self, unit: Unit) -> Self {
        let (to_cell, to_run, firsts) = shape(unit);
        (self.gather(to_cell).gather(to_run) & firsts).spread(to_run).spread(to_cell)
    }

    /// A crossing is the three cells that a `line` shares with a box. This is the first cell of
    /// each crossing that has one of them.
    #[inline(always)]
    pub(super) fn crossings(self, line: Unit) -> Self {
        let (to_cell, to_run, firsts) = shape(line);
        self.gather(to_cell) & firsts.spread(to_run)
    }

    /// Every cell of the crossings that start at them.
    #[inline(always)]
    pub(super) fn whole_crossings(self, line: Unit) -> Self {
        self.spread(shape(line).0)
    }

    /// Each cell takes the place of the one a stride before it.
    #[inline(always)]
    fn back(self, stride: Stride) -> Self {
        Self(match stride {
            Stride::Bits(bits) => lanes::shr(self.0, bits),
            Stride::Band => lanes::rotate_three(self.0),
        })
    }

    #[inline(always)]
    fn gather(self, stride: Stride) -> Self {
        self | self.back(stride) | self.back(stride).back(stride)
    }

    #[inline(always)]
    fn two_of(self, stride: Stride) -> Self {
        let (second, third) = (self.back(stride), self.back(stride).back(stride));
        self & second | (self | second) & third
    }

    #[inline(always)]
    fn spread(self, stride: Stride) -> Self {
        let Stride::Bits(bits) = stride else { return self };
        self | Self(lanes::shl(self.0, bits)) | Self(lanes::shl(self.0, 2 * bits))
    }
}
