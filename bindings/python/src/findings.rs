//! What is found, as Python values. They are plain data, so they pickle.

use std::collections::BTreeSet;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyType;
use sudoku_validator_core::{self as sudoku, Conflicts, ReadError};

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

/// Defines a class that only the library makes: frozen, comparable and picklable, with this `str`.
macro_rules! finding {
    (
        $(#[$doc:meta])* struct $class:ident { $($(#[$field_doc:meta])* $field:ident: $type:ty,)* }
        str = |$this:ident| $text:expr
    ) => {
        $(#[$doc])*
        #[pyclass(frozen, eq, hash, get_all, module = "sudoku_validator")]
        #[derive(PartialEq, Hash)]
        pub struct $class { $($(#[$field_doc])* pub $field: $type,)* }

        #[pymethods]
        impl $class {
            fn __str__(&self) -> String {
                let $this = self;
                $text
            }

            fn __repr__(&self) -> String {
                format!("<{}: {}>", stringify!($class), self.__str__())
            }

            fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, ($($type,)*))> {
                Ok((py.get_type::<Self>().getattr("_restore")?, ($(Clone::clone(&self.$field),)*)))
            }

            #[classmethod]
            fn _restore(_class: &Bound<PyType>, $($field: $type),*) -> Self {
                Self { $($field),* }
            }
        }
    };
}

finding! {
    /// What is wrong with a board or an answer.
    struct Fault {
        /// "length", "malformed", "row", "column", "box", "group", "sum", "clue-changed",
        /// "unfinished", "no-solution" or "many-solutions".
        kind: String,
        /// A sentence, which is also its `str`.
        message: String,
        /// The first cell at fault, from 0.
        cell: Option<usize>,
        /// The earlier cell that it repeats in a row, column or box.
        other: Option<usize>,
    }
    str = |fault| fault.message.clone()
}

impl From<sudoku::Fault> for Fault {
    fn from(fault: sudoku::Fault) -> Self {
        let [cell, other] = fault.cells();
        Self { kind: fault.kind().into(), message: fault.to_string(), cell, other }
    }
}

finding! {
    /// Text that is mostly cells, and yet no board.
    struct Damage {
        /// From 1.
        line: usize,
        /// In bytes, from 1.
        column: usize,
        /// A sentence, such as "this row has 8 cells, not 9".
        cause: String,
    }
    str = |damage| format!("line {}, column {}: {}", damage.line, damage.column, damage.cause)
}

impl From<ReadError> for Damage {
    fn from(ReadError { cause, position, .. }: ReadError) -> Self {
        Self { line: position.line, column: position.column, cause: cause.to_string() }
    }
}

finding! {
    /// A cell to fill next.
    struct Hint {
        /// 0 to 80.
        cell: usize,
        /// 1 to 9.
        digit: u8,
        /// The level whose steps prove it. "extreme" proves nothing.
        level: String,
        /// The cell's "row", "column" or "box", if the digit has one place left there.
        unit: Option<String>,
        /// A sentence that a game can show, which is also its `str`.
        message: String,
    }
    str = |hint| hint.message.clone()
}

impl From<sudoku::Hint> for Hint {
    fn from(hint: sudoku::Hint) -> Self {
        Self {
            cell: hint.cell.index(),
            digit: hint.digit.get(),
            level: hint.level.to_string(),
            unit: hint.unit.map(|unit| unit.to_string()),
            message: hint.to_string(),
        }
    }
}

/// An answer, or the fault that stands in its place.
#[derive(IntoPyObject)]
pub enum OrFault<T> {
    Answer(T),
    Fault(Fault),
}

impl<T> From<Result<T, sudoku::Fault>> for OrFault<T> {
    fn from(result: Result<T, sudoku::Fault>) -> Self {
        result.map_or_else(|fault| Self::Fault(fault.into()), Self::Answer)
    }
}
