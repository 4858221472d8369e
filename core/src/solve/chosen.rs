//! Stands in where the target has only one build of the search.

pub(super) use super::baseline::run;
