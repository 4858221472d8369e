//! The classes that report a finding. They hold plain data, so they can be pickled.

use std::collections::{BTreeMap, BTreeSet};

use pyo3::prelude::*;
use pyo3::types::PyType;
use sudoku_validator_core::{self as sudoku, Conflicts, Digit, Digits, ReadError};

/// Returns the name of each rule in `flags`.
pub fn rule_names(flags: Conflicts) -> BTreeSet<&'static str> {
    let names = [
        (Conflicts::ROW, "row"),
        (Conflicts::COLUMN, "column"),
        (Conflicts::BOX, "box"),
        (Conflicts::GROUP, "group"),
        (Conflicts::SUM, "sum"),
    ];
    names.into_iter().filter(|&(rule, _)| flags.contains(rule)).map(|(_, name)| name).collect()
}

/// Defines a frozen class that can be compared, hashed and pickled, and that only the library makes.
/// The closure after `str =` gives its `str`.
///
/// A pickle calls `_restore` with the fields in order, and stored pickles must always open. So a new
/// field goes last, and needs a default.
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
    /// Says what is wrong with a board or an answer.
    struct Fault {
        /// "length", "malformed", "row", "column", "box", "group", "sum", "clue-changed",
        /// "unfinished", "no-solution" or "many-solutions".
        kind: String,
        /// A sentence that explains the fault. It is also the fault's `str`.
        message: String,
        /// The first cell at fault, counted from 0, or None.
        cell: Option<usize>,
        /// The earlier cell that has the same digit in the same row, column or box, or None.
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
    /// A part of a text that looks like a board, but cannot be read as one.
    struct Damage {
        /// The line, counted from 1.
        line: usize,
        /// The column, counted from 1 in bytes of UTF-8.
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
        /// The cell, from 0 to 80.
        cell: usize,
        /// The digit that goes there, from 1 to 9.
        digit: u8,
        /// The level of the steps that prove the digit. An "extreme" hint reveals it without proof.
        level: String,
        /// The cell's "row", "column" or "box", if the digit has one place left there, or None.
        unit: Option<String>,
        /// Text that a game can show, with the reason. It is also the hint's `str`.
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
        /// The candidates that the step's reasoning uses, as a set of digits for each cell.
        pattern: BTreeMap<usize, BTreeSet<u8>>,
        /// The candidates that the step rules out, in the same form.
        struck: BTreeMap<usize, BTreeSet<u8>>,
        /// An explanation for a player. It is also the step's `str`.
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
        Self {
            kind: step.kind.name().into(),
            pattern: by_cell(step.pattern),
            struck: by_cell(step.struck),
            message: step.to_string(),
        }
    }
}

/// The result of a function that returns a `Fault` when it has no answer.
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
