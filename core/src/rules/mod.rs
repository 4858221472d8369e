//! The questions that the rules of 9x9 sudoku answer without a search: whether a board is valid and
//! why not, which moves are allowed, and whether an answer solves its puzzle.

mod answer;
pub(crate) mod batch;
pub(crate) mod check;
pub(crate) mod fault;
pub(crate) mod play;
mod triples;
