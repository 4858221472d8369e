//! The AVX2 kernel. Read [`planes`](super::planes) first.

mod batch;
mod single;

#[cfg(target_arch = "x86")]
use core::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::*;

use super::planes::{BITS, WEIGHT_KEYS};
use super::{BLOCK, Block};
use crate::board::text::Text;
pub(super) use batch::validate_block;
pub(super) use single::is_valid;

/// Both planes of 32 cells, or of 32 sums of cells.
#[derive(Clone, Copy)]
struct Planes {
    bits: __m256i,
    weights: __m256i,
}

impl Planes {
    #[inline]
    #[target_feature(enable = "avx2")]
    fn of(cells: __m256i) -> Self {
        Self {
            bits: look_up(BITS, cells),
            weights: _mm256_xor_si256(cells, look_up(WEIGHT_KEYS, cells)),
        }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn plus(self, other: Self) -> Self {
        Self {
            bits: _mm256_add_epi8(self.bits, other.bits),
            weights: _mm256_adds_epu8(self.weights, other.weights),
        }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn excess(self) -> __m256i {
        const TWICE_POPCOUNT: [u8; 16] = [0, 2, 2, 4, 2, 4, 4, 6, 2, 4, 4, 6, 4, 6, 6, 8];
        let [low, high] = [self.bits, _mm256_srli_epi16::<4>(self.bits)]
            .map(|bits| look_up(TWICE_POPCOUNT, _mm256_and_si256(bits, vector([0xF; 32]))));
        _mm256_sub_epi8(_mm256_sub_epi8(self.weights, low), high)
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn look_up(table: [u8; 16], indices: __m256i) -> __m256i {
    _mm256_shuffle_epi8(halves(&table, &table), indices)
}

#[inline]
#[target_feature(enable = "avx2")]
fn halves(low: &[u8; 16], high: &[u8; 16]) -> __m256i {
    // SAFETY: the load reads 16 bytes from each, and needs no alignment.
    unsafe { _mm256_loadu2_m128i(high.as_ptr().cast(), low.as_ptr().cast()) }
}

#[inline]
const fn vector(lanes: [u8; 32]) -> __m256i {
    // SAFETY: the sizes match, and any bytes are a valid vector.
    unsafe { core::mem::transmute(lanes) }
}
