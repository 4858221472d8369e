//! What is found wrong, as Python values.

use std::collections::BTreeSet;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use sudoku_validator_core::{self as sudoku, Conflicts, Fault::*, ReadError};

pub fn value_error(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn rules(flags: Conflicts) -> BTreeSet<&'static str> {
    let names = [
        (Conflicts::ROW, "row"),
        (Conflicts::COLUMN, "column"),
        (Conflicts::BOX, "box"),
        (Conflicts::GROUP, "group"),
        (Conflicts::SUM, "sum"),
    ];
    names.into_iter().filter(|&(rule, _)| flags.contains(rule)).map(|(_, name)| name).collect()
}

/// What is wrong with a board or an answer. `str` of it is a sentence.
#[pyclass(frozen, eq, hash, module = "sudoku_validator")]
#[derive(PartialEq, Hash)]
pub struct Fault(pub sudoku::Fault);

#[pymethods]
impl Fault {
    /// "length", "malformed", "row", "column", "box", "clue-changed" or "unfinished".
    #[getter]
    fn kind(&self) -> String {
        match self.0 {
            Length => "length".into(),
            Conflict { unit, .. } => unit.to_string(),
            ClueChanged { .. } => "clue-changed".into(),
            Unfinished { .. } => "unfinished".into(),
            _ => "malformed".into(),
        }
    }

    /// The first cell at fault, 0 to 80.
    #[getter]
    fn cell(&self) -> Option<usize> {
        match self.0 {
            Malformed { cell }
            | Conflict { cell, .. }
            | ClueChanged { cell }
            | Unfinished { cell } => Some(cell),
            _ => None,
        }
    }

    /// The earlier cell that it repeats.
    #[getter]
    fn other(&self) -> Option<usize> {
        if let Conflict { other, .. } = self.0 { Some(other) } else { None }
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Fault: {}>", self.0)
    }
}

/// Text that is mostly cells, and yet no board.
#[pyclass(frozen, module = "sudoku_validator")]
pub struct Damage(pub ReadError);

#[pymethods]
impl Damage {
    /// From 1.
    #[getter]
    fn line(&self) -> usize {
        self.0.position.line
    }

    /// In bytes, from 1.
    #[getter]
    fn column(&self) -> usize {
        self.0.position.column
    }

    /// A sentence, such as "this row has 8 cells, not 9".
    #[getter]
    fn cause(&self) -> String {
        self.0.cause.to_string()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Damage: {}>", self.0)
    }
}
