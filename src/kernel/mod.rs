//! Is it valid, fast: picks the best kernel that this CPU can run.

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod avx2;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod cpuid;
mod planes;
mod portable;
#[cfg(test)]
mod tests;

use crate::board::Board;

#[inline]
pub(crate) fn is_valid(board: &Board) -> bool {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if cpuid::has_avx2() {
        // SAFETY: the CPU has AVX2, as just checked.
        return unsafe { avx2::is_valid(board) };
    }
    portable::is_valid(board)
}
