//! Is it valid, fast: picks the best kernel that this CPU can run.

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod avx2;
#[cfg(all(
    target_arch = "aarch64",
    target_feature = "neon",
    target_endian = "little"
))]
mod neon;
#[allow(dead_code, reason = "some targets have no vector kernel")]
mod planes;
#[allow(dead_code, reason = "some targets always have a vector kernel")]
mod portable;
#[cfg(test)]
mod tests;

use core::mem::MaybeUninit;

use crate::board::Board;
// The kernel that needs no check at run time.
#[cfg(all(
    target_arch = "aarch64",
    target_feature = "neon",
    target_endian = "little"
))]
use neon as baseline;
#[cfg(not(all(
    target_arch = "aarch64",
    target_feature = "neon",
    target_endian = "little"
)))]
use portable as baseline;

/// 1 for valid, else 0. Not a `bool`, so that `sudoku_is_valid` can end in a jump to the kernel.
pub(crate) type Verdict = core::ffi::c_int;

#[inline]
pub(crate) fn is_valid(board: &Board) -> bool {
    verdict(board) != 0
}

#[inline]
pub(crate) fn verdict(board: &Board) -> Verdict {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if avx2::is_available() {
        // SAFETY: the CPU has AVX2, as just checked.
        return unsafe { avx2::verdict(board) };
    }
    baseline::verdict(board)
}

/// Sets `valid[i]` to the verdict on the board at `i * stride`.
#[inline]
pub(crate) fn validate_many(boards: &[u8], stride: usize, valid: &mut [MaybeUninit<u8>]) {
    match (valid, boards.first_chunk()) {
        // Setting up a loop would make this slower than a single call.
        ([valid], Some(board)) => _ = valid.write(verdict(board) as u8),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        (valid, _) if valid.len() >= avx2::BLOCK && avx2::is_available() => {
            // SAFETY: the CPU has AVX2, as just checked.
            unsafe { avx2::validate_many(boards, stride, valid) }
        }
        (valid, _) => one_by_one(boards, stride, valid, verdict),
    }
}

#[inline(always)]
fn one_by_one(
    mut boards: &[u8],
    stride: usize,
    valid: &mut [MaybeUninit<u8>],
    verdict: impl Fn(&Board) -> Verdict,
) {
    for valid in valid {
        let Some(board) = boards.first_chunk() else {
            break;
        };
        valid.write(verdict(board) as u8);
        let Some(rest) = boards.get(stride..) else {
            break;
        };
        boards = rest;
    }
}
