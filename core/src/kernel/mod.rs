//! Is it valid, fast: the best kernel that this CPU can run.

#[allow(dead_code, reason = "some targets have no vector kernel")]
mod planes;
#[allow(dead_code, reason = "some targets always have a vector kernel")]
mod portable;
#[cfg(test)]
mod tests;
#[cfg_attr(any(target_arch = "x86", target_arch = "x86_64"), path = "avx2/mod.rs")]
#[cfg_attr(
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    path = "neon.rs"
)]
mod vector;

use crate::text::Text;
pub(crate) use vector::{is_valid, validate_block};

/// How many boards `validate_block` judges at once. It gives `None` if this CPU is as quick with
/// one at a time.
pub(crate) const BLOCK: usize = 32;

pub(crate) type Block<'a> = [&'a Text; BLOCK];
