//! The questions that the rules of 9x9 sudoku answer without a search: whether a board is valid and
//! why not, which moves are allowed, and whether an answer solves its puzzle.
//!
//! [`check`] and [`batch`] get their yes or no from [`kernel`](crate::kernel). The code that says
//! where a board is wrong, in [`check`] and [`play`], works on [`triples`].

mod answer;
pub(crate) mod batch;
pub(crate) mod check;
pub(crate) mod fault;
pub(crate) mod play;
mod triples;
