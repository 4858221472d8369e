//! The kernels: the fast code that says whether 81 bytes are a valid board.
//!
//! The target decides which function [`is_valid`] is:
//!
//! | target | function |
//! | --- | --- |
//! | x86 with SSE2 | `x86::is_valid`, which picks `avx512`, `avx2` or `portable` at run time |
//! | little-endian aarch64 with NEON | `neon::is_valid` |
//! | any other | `portable::is_valid` |
//!
//! The conditions test target features and not only the architecture, because operating systems
//! and firmware are built for targets on which code must not touch vector registers.
//!
//! [`validate_block`] and [`conflicts`] are optional fast paths. They return `None` if this CPU has
//! no kernel for the job, and the caller then uses its own portable code.

#[cfg(target_feature = "sse2")]
mod avx2;
#[cfg(target_feature = "sse2")]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
#[allow(dead_code, reason = "some targets have no vector kernel")]
mod planes;
#[allow(dead_code, reason = "some targets always have a vector kernel")]
mod portable;
#[cfg(test)]
mod tests;
#[cfg(target_feature = "sse2")]
mod x86;

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
pub(crate) use neon::is_valid;
#[cfg(not(any(
    target_feature = "sse2",
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little")
)))]
pub(crate) use portable::is_valid;
#[cfg(target_feature = "sse2")]
pub(crate) use x86::{conflicts, is_valid, validate_block};

use crate::board::text::Text;

/// The number of boards that [`validate_block`] checks in one call.
pub(crate) const BLOCK: usize = 32;

pub(crate) type Block<'a> = [&'a Text; BLOCK];

/// Returns `None`, because only x86 has kernels for a block of boards.
#[cfg(not(target_feature = "sse2"))]
pub(crate) fn validate_block(_block: &Block, _ahead: &Block) -> Option<[bool; BLOCK]> {
    None
}

/// Returns `None`, because only x86 has a kernel that finds conflicts.
#[cfg(not(target_feature = "sse2"))]
pub(crate) fn conflicts(_numbers: &Text) -> Option<[crate::Conflicts; 81]> {
    None
}
