//! Chooses, at run time, the fastest kernel that this x86 CPU supports.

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
        // SAFETY: the line above checked that the CPU supports AVX-512.
        unsafe { avx512::is_valid(board) }
    } else if Vectors::Avx2.are_known_as_widest() {
        // SAFETY: the line above checked that the CPU supports AVX2.
        unsafe { avx2::is_valid(board) }
    } else {
        first_call_or_old_cpu(board)
    }
}

/// Runs the detection if it has not run yet. On a CPU without AVX2, every call comes here.
#[cold]
fn first_call_or_old_cpu(board: &Text) -> bool {
    if Vectors::widest() == Vectors::Sse2 { portable::is_valid(board) } else { is_valid(board) }
}

/// Checks the boards of `block`, and meanwhile prefetches those of `ahead` for a later call.
/// Returns `None` on a CPU without AVX2.
pub(crate) fn validate_block(block: &Block, ahead: &Block) -> Option<[bool; BLOCK]> {
    match Vectors::widest() {
        // Zen 4 runs a 512-bit instruction as two 256-bit halves. There the AVX2 batch kernel,
        // which checks 32 boards at once, is faster.
        Vectors::Avx512 if !Vectors::are_double_pumped() => {
            // SAFETY: the match checked that the CPU supports AVX-512.
            Some(unsafe { avx512::validate_block(block, ahead) })
        }
        // SAFETY: the match checked the CPU's level, and both of these include AVX2.
        Vectors::Avx512 | Vectors::Avx2 => Some(unsafe { avx2::validate_block(block, ahead) }),
        Vectors::Sse2 => None,
    }
}

/// Finds the conflicts of a board of the numbers 0 to 9. Returns `None` on a CPU without AVX-512.
#[inline]
pub(crate) fn conflicts(numbers: &Text) -> Option<[Conflicts; CELLS]> {
    // SAFETY: the closure runs only if the CPU supports AVX-512.
    (Vectors::widest() == Vectors::Avx512).then(|| unsafe { avx512::conflicts(numbers) })
}

/// Starts to load a board into the cache. The CPU's own prefetcher does not keep up with the
/// kernels: without this, large batches take twice as long.
#[inline]
pub(super) fn prefetch(board: &Text) {
    for cell in [&board[0], &board[CELLS / 2]] {
        // SAFETY: the target has SSE, and the address is that of a cell.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(core::ptr::from_ref(cell).cast()) };
    }
}
