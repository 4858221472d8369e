//! What is found, as Python values. They are plain data, so they pickle.

use std::collections::{BTreeMap, BTreeSet};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyType;
use sudoku_validator_core::{self as sudoku, Conflicts, Digit, Digits, ReadError};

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
/// A field has a default if older pickles lack it.
macro_rules! finding {
    (
        $(#[$doc:meta])* struct $class:ident { $($(#[$field_doc:meta])* $field:ident: $type:ty $(= $default:expr)?,)* }
        str = |$this:ident| $text:expr
    ) => {
        $(#[$doc])*
        #[pyclass(frozen, eq, hash, get_all, from_py_object, module = "sudoku_validator")]
        #[derive(Clone, PartialEq, Hash)]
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
            #[pyo3(signature = ($($field $(= $default)?),*))]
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
        /// Text that a game can show, with the reason. It is also its `str`.
        message: String,
        /// The proof: any steps that strike candidates, and then the one that fills the cell.
        steps: Vec<Step> = Vec::new(),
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
            steps: hint.steps().map(Step::from).collect(),
        }
    }
}

finding! {
    /// One step of a hint.
    struct Step {
        /// "pointing", "claiming", "naked-subset", "hidden-subset" or "fish". The last step is a
        /// "hidden-single", a "naked-single" or a "reveal".
        kind: String,
        /// The candidates that it rests on: the digits of each cell that has any.
        pattern: BTreeMap<usize, BTreeSet<u8>>,
        /// The candidates that it rules out, likewise.
        struck: BTreeMap<usize, BTreeSet<u8>>,
        /// An explanation for a player, which is also its `str`.
        message: String,
    }
    str = |step| step.message.clone()
}

impl From<sudoku::Step> for Step {
    fn from(step: sudoku::Step) -> Self {
        let by_cell = |masks: [Digits; 81]| {
            let cells = masks.into_iter().enumerate().filter(|(_, digits)| !digits.is_empty());
            cells.map(|(cell, digits)| (cell, digits.iter().map(Digit::get).collect())).collect()
        };
        let (pattern, struck) = (by_cell(step.pattern), by_cell(step.struck));
        Self { kind: step.kind.name().into(), pattern, struck, message: step.to_string() }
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
