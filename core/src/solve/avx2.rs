//! The search, compiled for CPUs with AVX2, BMI and POPCNT. Here a [`Pair`] is one 256-bit vector.
//!
//! There is no build for AVX-512, because it would gain only about 4%.

#[cfg(target_arch = "x86")]
use core::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::*;
use core::mem::transmute;

use super::candidates::Candidates;
use super::pair::Pair;
use super::search::Search;
use crate::board::cell_set::CellSet;
use crate::simd::cpuid::Vectors;
use crate::simd::lanes::operators;

/// Runs the AVX2 build of the search if this CPU supports it, and the baseline build if not.
pub(super) fn run_or_fall_back(search: &mut Search, start: &Candidates) {
    if Vectors::widest() >= Vectors::Avx2 {
        // SAFETY: the line above checked for this level, which includes BMI and POPCNT.
        unsafe { run_with_avx2(search, start) }
    } else {
        super::baseline::run(search, start);
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn run_with_avx2(search: &mut Search, start: &Candidates) {
    search.run::<Avx2>(start);
}

/// A [`Pair`] whose methods run AVX2 instructions without checking for them. That is sound because
/// the type is private to this file, and only `run_with_avx2` uses it.
#[derive(Clone, Copy)]
struct Avx2(__m256i);

macro_rules! avx2 {
    ($intrinsic:expr) => {
        // SAFETY: only `run_with_avx2` uses the type `Avx2`, and its caller checked the CPU.
        unsafe { $intrinsic }
    };
}

operators! { Avx2:
    BitAnd::bitand(a, b: Self) = Self(avx2!(_mm256_and_si256(a.0, b.0)));
    BitOr::bitor(a, b: Self) = Self(avx2!(_mm256_or_si256(a.0, b.0)));
    BitXor::bitxor(a, b: Self) = Self(avx2!(_mm256_xor_si256(a.0, b.0)));
    Add::add(a, b: Self) = Self(avx2!(_mm256_add_epi32(a.0, b.0)));
    Sub::sub(a, b: Self) = Self(avx2!(_mm256_sub_epi32(a.0, b.0)));
    Shl::shl(a, bits: i32) = Self(avx2!(_mm256_sll_epi32(a.0, _mm_cvtsi32_si128(bits))));
    Shr::shr(a, bits: i32) = Self(avx2!(_mm256_srl_epi32(a.0, _mm_cvtsi32_si128(bits))));
}

impl Pair for Avx2 {
    #[inline(always)]
    fn new(sets: [CellSet; 2]) -> Self {
        // SAFETY: the sizes match, and any bits are valid in both.
        Self(unsafe { transmute::<[CellSet; 2], __m256i>(sets) })
    }

    #[inline(always)]
    fn sets(self) -> [CellSet; 2] {
        // SAFETY: the sizes match, and any bits are valid in both.
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        Self(avx2!(_mm256_shuffle_epi32::<0b11_00_10_01>(self.0)))
    }

    #[inline(always)]
    fn swapped(self) -> Self {
        Self(avx2!(_mm256_permute2x128_si256::<1>(self.0, self.0)))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0)) != 0
    }
}
