//! The vector plumbing that the kernels, the solver and the grader share. It has no sudoku logic.

#[cfg(target_feature = "sse2")]
pub(crate) mod cpuid;
pub(crate) mod lanes;
