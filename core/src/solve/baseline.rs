//! The search as any CPU of the target runs it: a [`Pair`] is two vectors of four lanes.
//!
//! The compiler does not vectorise the plain lanes well: they take twice as long.

#![allow(clippy::useless_transmute, reason = "the plain lanes are an array already")]

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
use neon as lanes;
#[cfg(not(any(
    target_feature = "sse2",
    all(target_arch = "aarch64", target_feature = "neon")
)))]
use plain as lanes;
#[cfg(target_feature = "sse2")]
use sse2 as lanes;

use super::candidates::Candidates;
use super::cell_set::CellSet;
use super::pair::{Pair, operators};
use super::search::Search;
use lanes::*;

#[inline(never)] // Its stack must not be added to that of another build.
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
        let lanes = |set: CellSet| {
            from_array([set as u32, (set >> 32) as u32, (set >> 64) as u32, (set >> 96) as u32])
        };
        Self(lanes(first), lanes(second))
    }

    #[inline(always)]
    fn sets(self) -> [CellSet; 2] {
        let set = |[a, b, c, d]: [u32; 4]| {
            CellSet::from(a)
                | CellSet::from(b) << 32
                | CellSet::from(c) << 64
                | CellSet::from(d) << 96
        };
        [set(to_array(self.0)), set(to_array(self.1))]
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

#[inline(always)]
const fn from_array(lanes: [u32; 4]) -> Lanes {
    // SAFETY: the sizes match, and any bits are valid in both.
    unsafe { core::mem::transmute(lanes) }
}

#[inline(always)]
const fn to_array(lanes: Lanes) -> [u32; 4] {
    // SAFETY: as above.
    unsafe { core::mem::transmute(lanes) }
}

/// Defines the operations from an expression for each.
macro_rules! operations {
    ($($name:ident($($argument:ident: $type:ty),*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe)]
        pub fn $name($($argument: $type),*) -> $result {
            // SAFETY: each module is compiled only where its instructions are always present.
            unsafe { $body }
        }
    )*};
}

#[cfg(target_feature = "sse2")]
mod sse2 {
    #[cfg(target_arch = "x86")]
    use core::arch::x86::*;
    #[cfg(target_arch = "x86_64")]
    use core::arch::x86_64::*;

    pub type Lanes = __m128i;

    operations! {
        and(a: Lanes, b: Lanes) -> Lanes = _mm_and_si128(a, b);
        or(a: Lanes, b: Lanes) -> Lanes = _mm_or_si128(a, b);
        xor(a: Lanes, b: Lanes) -> Lanes = _mm_xor_si128(a, b);
        add(a: Lanes, b: Lanes) -> Lanes = _mm_add_epi32(a, b);
        sub(a: Lanes, b: Lanes) -> Lanes = _mm_sub_epi32(a, b);
        shl(a: Lanes, bits: i32) -> Lanes = _mm_sll_epi32(a, _mm_cvtsi32_si128(bits));
        shr(a: Lanes, bits: i32) -> Lanes = _mm_srl_epi32(a, _mm_cvtsi32_si128(bits));
        rotate_three(a: Lanes) -> Lanes = _mm_shuffle_epi32::<0b11_00_10_01>(a);
        is_zero(a: Lanes) -> bool = _mm_movemask_epi8(_mm_cmpeq_epi8(a, _mm_setzero_si128())) == 0xFFFF;
    }
}

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon {
    use core::arch::aarch64::*;

    pub type Lanes = uint32x4_t;

    operations! {
        and(a: Lanes, b: Lanes) -> Lanes = vandq_u32(a, b);
        or(a: Lanes, b: Lanes) -> Lanes = vorrq_u32(a, b);
        xor(a: Lanes, b: Lanes) -> Lanes = veorq_u32(a, b);
        add(a: Lanes, b: Lanes) -> Lanes = vaddq_u32(a, b);
        sub(a: Lanes, b: Lanes) -> Lanes = vsubq_u32(a, b);
        shl(a: Lanes, bits: i32) -> Lanes = vshlq_u32(a, vdupq_n_s32(bits));
        shr(a: Lanes, bits: i32) -> Lanes = vshlq_u32(a, vdupq_n_s32(-bits));
        rotate_three(a: Lanes) -> Lanes = super::from_array(super::plain::rotate_three(super::to_array(a)));
        is_zero(a: Lanes) -> bool = vmaxvq_u32(a) == 0;
    }
}

#[allow(dead_code, reason = "most targets have vector registers")]
mod plain {
    use core::array::from_fn;

    pub type Lanes = [u32; 4];

    operations! {
        and(a: Lanes, b: Lanes) -> Lanes = from_fn(|i| a[i] & b[i]);
        or(a: Lanes, b: Lanes) -> Lanes = from_fn(|i| a[i] | b[i]);
        xor(a: Lanes, b: Lanes) -> Lanes = from_fn(|i| a[i] ^ b[i]);
        add(a: Lanes, b: Lanes) -> Lanes = from_fn(|i| a[i].wrapping_add(b[i]));
        sub(a: Lanes, b: Lanes) -> Lanes = from_fn(|i| a[i].wrapping_sub(b[i]));
        shl(a: Lanes, bits: i32) -> Lanes = a.map(|lane| lane << bits);
        shr(a: Lanes, bits: i32) -> Lanes = a.map(|lane| lane >> bits);
        rotate_three(a: Lanes) -> Lanes = [a[1], a[2], a[0], a[3]];
        is_zero(a: Lanes) -> bool = a == [0; 4];
    }
}

#[test]
fn the_plain_version_agrees_with_the_vector_one() {
    let mut rng = fastrand::Rng::with_seed(4);
    for _ in 0..1000 {
        let mut random = || [(); 4].map(|()| rng.u32(..) * rng.u32(..2));
        let (a, b, bits) = (random(), random(), rng.i32(0..32));
        let (x, y) = (from_array(a), from_array(b));
        let plain = [plain::and, plain::or, plain::xor, plain::add, plain::sub].map(|f| f(a, b));
        assert_eq!([and, or, xor, add, sub].map(|f| to_array(f(x, y))), plain);
        assert_eq!(
            [shl, shr].map(|f| to_array(f(x, bits))),
            [plain::shl, plain::shr].map(|f| f(a, bits))
        );
        assert_eq!(to_array(rotate_three(x)), plain::rotate_three(a));
        assert_eq!(is_zero(x), plain::is_zero(a));
    }
}
