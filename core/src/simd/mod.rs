//! The vector plumbing, which has no sudoku logic.
//!
//! `cpuid` tells the kernels and the solver which instructions an x86 CPU can run. `lanes` gives
//! the solver and the grader one set of vector operations that works on every target.

#[cfg(target_feature = "sse2")]
pub(crate) mod cpuid;
pub(crate) mod lanes;
