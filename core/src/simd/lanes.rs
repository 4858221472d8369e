//! Operations on a vector of four 32-bit lanes. It holds a [`CellSet`], with one band in each of
//! the first three lanes.
//!
//! There are three implementations: SSE2, NEON and a plain array. None needs detection at run time,
//! because each is compiled only for targets on which every CPU supports it. The compiler does not
//! vectorise the array well, so the intrinsics are worth their `unsafe`: `docs/performance.md` says
//! how much they gain.
//!
//! Most operations work lane by lane. `rotate_three` turns `[a, b, c, d]` into `[b, c, a, d]`.

#![allow(clippy::useless_transmute, reason = "the plain lanes are an array already")]

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
pub(crate) use neon::*;
#[cfg(not(any(
    all(target_feature = "sse2", not(widest = "none")),
    all(target_arch = "aarch64", target_feature = "neon")
)))]
pub(crate) use plain::*;
#[cfg(all(target_feature = "sse2", not(widest = "none")))]
pub(crate) use sse2::*;

use crate::board::cell_set::CellSet;

#[inline(always)]
pub(crate) const fn from_set(set: CellSet) -> Lanes {
    from_array([set as u32, (set >> 32) as u32, (set >> 64) as u32, (set >> 96) as u32])
}

#[inline(always)]
pub(crate) fn to_set(lanes: Lanes) -> CellSet {
    let [a, b, c, d] = to_array(lanes);
    CellSet::from(a) | CellSet::from(b) << 32 | CellSet::from(c) << 64 | CellSet::from(d) << 96
}

#[inline(always)]
pub(crate) const fn from_array(lanes: [u32; 4]) -> Lanes {
    // SAFETY: the sizes match, and any bits are valid in both.
    unsafe { core::mem::transmute(lanes) }
}

#[inline(always)]
pub(crate) const fn to_array(lanes: Lanes) -> [u32; 4] {
    // SAFETY: the sizes match, and any bits are valid in both.
    unsafe { core::mem::transmute(lanes) }
}

/// Implements binary operators for a type. Each line names the trait, its method and the two
/// operands, and gives the result: `BitOr::bitor(a, b: Self) = Self(or(a.0, b.0));`.
macro_rules! operators {
    ($type:ty: $($operator:ident::$method:ident($a:ident, $b:ident: $right:ty) = $body:expr;)*) => {$(
        impl core::ops::$operator<$right> for $type {
            type Output = Self;
            #[inline(always)]
            fn $method(self, $b: $right) -> Self {
                let $a = self;
                $body
            }
        }
    )*};
}
pub(crate) use operators;

/// Turns each line into an inlined function, whose body may call intrinsics.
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

#[cfg(all(target_feature = "sse2", not(widest = "none")))]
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
        let a = random();
        let b = random();
        let bits = rng.i32(0..32);
        let x = from_array(a);
        let y = from_array(b);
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
