//! Chooses among the kernels of x86.

#[cfg(target_arch = "x86")]
use core::arch::x86::{_MM_HINT_T0, _mm_prefetch};
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

use super::{BLOCK, Block, avx2, avx512, portable};
use crate::Conflicts;
use crate::board::text::{CELLS, Text};
use crate::simd::cpuid::Vectors;

#[inline]
pub(crate) fn is_valid(board: &Text) -> bool {
    if Vectors::Avx512.are_known_as_widest() {
        // SAFETY: the CPU has all that `Avx512` stands for, as just checked.
        unsafe { avx512::is_valid(board) }
    } else if Vectors::Avx2.are_known_as_widest() {
        // SAFETY: likewise.
        unsafe { avx2::is_valid(board) }
    } else {
        first_call_or_old_cpu(board)
    }
}

#[cold]
fn first_call_or_old_cpu(board: &Text) -> bool {
    if Vectors::widest() == Vectors::Sse2 { portable::is_valid(board) } else { is_valid(board) }
}

pub(crate) fn validate_block(block: &Block, ahead: &Block) -> Option<[bool; BLOCK]> {
    match Vectors::widest() {
        // Where 512 bits take two turns, AVX2's 32 boards side by side are quicker.
        Vectors::Avx512 if !Vectors::are_double_pumped() => {
            // SAFETY: the CPU has all that `Avx512` stands for, as just checked.
            Some(unsafe { avx512::validate_block(block, ahead) })
        }
        // SAFETY: either has all that `Avx2` stands for.
        Vectors::Avx512 | Vectors::Avx2 => Some(unsafe { avx2::validate_block(block, ahead) }),
        Vectors::Sse2 => None,
    }
}

#[inline]
pub(crate) fn conflicts(numbers: &Text) -> Option<[Conflicts; CELLS]> {
    // SAFETY: the CPU has all that `Avx512` stands for, as just checked.
    (Vectors::widest() == Vectors::Avx512).then(|| unsafe { avx512::conflicts(numbers) })
}

/// The CPU's own prefetcher does not keep up: without this, large batches take twice as long.
#[inline]
pub(super) fn prefetch(board: &Text) {
    for cell in [&board[0], &board[CELLS / 2]] {
        // SAFETY: the target has SSE, and the address is that of a cell.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(core::ptr::from_ref(cell).cast()) };
    }
}
