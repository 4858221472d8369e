//! Converts a Python object to the core's 9x9 `Board`.

use std::fmt::{self, Display};

use pyo3::prelude::*;
use sudoku_validator_core::{Board, Fault};

use crate::arguments::value_error;
use crate::contents::Contents;
use crate::role::Role;

/// A 9x9 board, or the finding that it has a bad cell or the wrong length.
pub type Parsed = Result<Board, Fault>;

/// Says which sizes a function takes. It displays as advice to a caller who passed another size.
#[derive(Clone, Copy)]
pub enum Sizes {
    Only9x9,
    AnyWithRules,
}

impl Display for Sizes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Only9x9 => "this function takes only 9x9 boards",
            Self::AnyWithRules => "for a board that is not 9x9, pass box_width",
        })
    }
}

/// Converts a board for a function that judges it. A bad cell, or text of the wrong length, is a
/// finding. A collection of the wrong length raises, because the program chose its shape.
#[inline(always)]
pub fn to_judge(contents: &Contents, sizes: Sizes) -> PyResult<Parsed> {
    match contents {
        Contents::Flat(numbers) | Contents::Rows(numbers) if numbers.len() != 81 => {
            Err(value_error(explain(Fault::Length, sizes)))
        }
        _ => Ok(parse(contents)),
    }
}

/// Reads a board for a function that judges it, as `to_judge` does.
#[inline]
pub fn board_to_judge(object: &Bound<PyAny>, sizes: Sizes) -> PyResult<Parsed> {
    to_judge(&Contents::of(object, Role::Board)?, sizes)
}

/// Reads a board for a function that needs a well-formed one, and raises for any other.
pub fn well_formed(object: &Bound<PyAny>, sizes: Sizes) -> PyResult<Board> {
    board_to_judge(object, sizes)?.map_err(|fault| value_error(explain(fault, sizes)))
}

/// Returns the message of the error that a malformed puzzle raises, which names the cure.
pub fn explain(fault: Fault, sizes: Sizes) -> String {
    match fault {
        Fault::Length => format!("{fault}: {sizes}"),
        _ => format!("{fault}: digits are 1 to 9, and an empty cell is 0 or \".\""),
    }
}

/// Reads an answer. Any wrong length is a finding.
pub fn answer(object: &Bound<PyAny>) -> PyResult<Parsed> {
    Ok(parse(&Contents::of(object, Role::Answer)?))
}

/// Reads an answer to `puzzle` that may have empty cells.
///
/// If such an answer starts with empty cells and was made an integer, it has lost its leading
/// zeros. They are put back if that brings every clue to its cell, which shows that the answer is
/// not simply too short.
pub fn partial_answer(object: &Bound<PyAny>, puzzle: &Board) -> PyResult<Parsed> {
    let contents = Contents::of(object, Role::Answer)?;
    if let Contents::Integer(digits) = &contents
        && digits.len() < 81
    {
        let mut padded = [b'0'; 81];
        padded[81 - digits.len()..].copy_from_slice(digits);
        if !matches!(puzzle.check_answer(padded), Err(Fault::ClueChanged { .. })) {
            return Ok(Board::from_text(padded).or(Err(Fault::Length)));
        }
    }
    Ok(parse(&contents))
}

#[inline(always)]
fn parse(contents: &Contents) -> Parsed {
    match contents {
        Contents::Text(text) => Board::from_text(text),
        Contents::Integer(digits) => Board::from_text(digits),
        Contents::Flat(numbers) | Contents::Rows(numbers) => Board::from_numbers(numbers),
    }
}
