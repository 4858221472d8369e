//! Is it valid, fast: the best kernel that this CPU can run.
//!
//! `validate_block` and `conflicts` give `None` where the CPU has nothing quicker than plain code.

#[cfg(target_feature = "sse2")]
mod avx2;
#[cfg(target_feature = "sse2")]
mod avx512;
#[allow(dead_code, reason = "some targets have no vector kernel")]
mod planes;
#[allow(dead_code, reason = "some targets always have a vector kernel")]
mod portable;
#[cfg(test)]
mod tests;
// By feature, not by architecture: kernels and firmware may not touch vector registers.
#[cfg_attr(target_feature = "sse2", path = "x86.rs")]
#[cfg_attr(
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    path = "neon.rs"
)]
mod vector;

use crate::board::text::Text;
pub(crate) use vector::{conflicts, is_valid, validate_block};

/// How many boards `validate_block` judges at once.
pub(crate) const BLOCK: usize = 32;

pub(crate) type Block<'a> = [&'a Text; BLOCK];
