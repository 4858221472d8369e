//! The search, compiled for every CPU of the target. Here a [`Pair`] is two vectors of four lanes.

use super::candidates::Candidates;
use super::pair::Pair;
use super::search::Search;
use crate::board::cell_set::CellSet;
use crate::simd::lanes::*;

// If this were inlined, its caller would reserve its large stack frame even to run the AVX2 build.
#[inline(never)]
pub(super) fn run(search: &mut Search, start: &Candidates) {
    search.run::<Baseline>(start);
}

#[derive(Clone, Copy)]
struct Baseline(Lanes, Lanes);

operators! { Baseline:
    BitAnd::bitand(a, b: Self) = Self(and(a.0, b.0), and(a.1, b.1));
    BitOr::bitor(a, b: Self) = Self(or(a.0, b.0), or(a.1, b.1));
    BitXor::bitxor(a, b: Self) = Self(xor(a.0, b.0), xor(a.1, b.1));
    Add::add(a, b: Self) = Self(add(a.0, b.0), add(a.1, b.1));
    Sub::sub(a, b: Self) = Self(sub(a.0, b.0), sub(a.1, b.1));
    Shl::shl(a, bits: i32) = Self(shl(a.0, bits), shl(a.1, bits));
    Shr::shr(a, bits: i32) = Self(shr(a.0, bits), shr(a.1, bits));
}

impl Pair for Baseline {
    #[inline(always)]
    fn new([first, second]: [CellSet; 2]) -> Self {
        Self(from_set(first), from_set(second))
    }

    #[inline(always)]
    fn sets(self) -> [CellSet; 2] {
        [to_set(self.0), to_set(self.1)]
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self ^ self & other
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        Self(rotate_three(self.0), rotate_three(self.1))
    }

    #[inline(always)]
    fn swapped(self) -> Self {
        Self(self.1, self.0)
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        is_zero(or(self.0, self.1))
    }
}
