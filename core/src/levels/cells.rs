//! A set of cells that answers a question about all nine rows, columns or boxes at once.
//!
//! Every unit consists of three runs of three cells. In the bits of a [`CellSet`], one fixed stride
//! leads from a cell to the next in its run, and another leads from a run to the next:
//!
//! | unit | to the next cell | to the next run |
//! | --- | --- | --- |
//! | row | 1 bit | 3 bits |
//! | column | 9 bits | one band |
//! | box | 1 bit | 9 bits |
//!
//! Shifting the set back by those strides and ORing the results *gathers* each unit into its first
//! cell. Shifting it forward *spreads* that cell over the whole unit.

use crate::board::cell_set::{self, CellSet, in_each_band};
use crate::simd::lanes::{self, Lanes, operators};
use crate::{Cell, Unit};

/// A [`CellSet`] in a vector. `a - b` is the cells of `a` that are not in `b`.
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
    /// A step of one band. It wraps around, so gathering leaves its result in all three bands, and
    /// spreading has nothing left to do.
    Band,
}

/// The layout of the units of one kind in the bits of a set.
struct Shape {
    to_cell: Stride,
    to_run: Stride,
    /// The first cell of each unit. A column has one in each band.
    firsts: Cells,
}

const fn shape(kind: Unit) -> Shape {
    match kind {
        Unit::Row => Shape {
            to_cell: Stride::Bits(1),
            to_run: Stride::Bits(3),
            firsts: Cells::of(in_each_band(0o001_001_001)),
        },
        Unit::Column => Shape {
            to_cell: Stride::Bits(9),
            to_run: Stride::Band,
            firsts: Cells::of(in_each_band(0o777)),
        },
        Unit::Box => Shape {
            to_cell: Stride::Bits(1),
            to_run: Stride::Bits(9),
            firsts: Cells::of(in_each_band(0o111)),
        },
    }
}

// The methods that take a `Unit` or a `Stride` are always inlined, so that it becomes a constant.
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

    /// Returns the cells that are the set's only member in their unit of this `kind`.
    #[inline(always)]
    pub(super) fn alone_in(self, kind: Unit) -> Self {
        let Shape { to_cell, to_run, firsts } = shape(kind);
        // A unit has two members if one of its runs has two, or if two of its runs have any.
        let twice =
            self.gather_two(to_cell).gather(to_run) | self.gather(to_cell).gather_two(to_run);
        self - (twice & firsts).spread(to_run).spread(to_cell)
    }

    /// Returns all the cells of each unit of this `kind` that contains a member of the set.
    #[inline(always)]
    pub(super) fn whole(self, kind: Unit) -> Self {
        let Shape { to_cell, to_run, firsts } = shape(kind);
        (self.gather(to_cell).gather(to_run) & firsts).spread(to_run).spread(to_cell)
    }

    /// Returns the first cell of each crossing that contains a member of the set. A crossing is the
    /// three cells that a box shares with a row or with a column, and `line` says which.
    #[inline(always)]
    pub(super) fn crossings(self, line: Unit) -> Self {
        let Shape { to_cell, to_run, firsts } = shape(line);
        self.gather(to_cell) & firsts.spread(to_run)
    }

    /// Returns all three cells of each crossing whose first cell is in the set.
    #[inline(always)]
    pub(super) fn whole_crossings(self, line: Unit) -> Self {
        self.spread(shape(line).to_cell)
    }

    /// Moves every member back by one stride.
    #[inline(always)]
    fn back(self, stride: Stride) -> Self {
        Self(match stride {
            Stride::Bits(bits) => lanes::shr(self.0, bits),
            Stride::Band => lanes::rotate_three(self.0),
        })
    }

    /// Sets each bit for which the set has any of three bits: that one, and those one and two
    /// strides after it.
    #[inline(always)]
    fn gather(self, stride: Stride) -> Self {
        self | self.back(stride) | self.back(stride).back(stride)
    }

    /// Works like [`gather`](Self::gather), but the set must have at least two of the three bits.
    #[inline(always)]
    fn gather_two(self, stride: Stride) -> Self {
        let second = self.back(stride);
        let third = second.back(stride);
        self & second | (self | second) & third
    }

    /// Adds the bits that are one and two strides after each member.
    #[inline(always)]
    fn spread(self, stride: Stride) -> Self {
        let Stride::Bits(bits) = stride else { return self };
        self | Self(lanes::shl(self.0, bits)) | Self(lanes::shl(self.0, 2 * bits))
    }
}
