//! Decides whether bad input raises an exception or is only a wrong answer.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyComplex, PyDict, PyFloat, PyInt, PySequence, PySet};

use crate::arguments::is_about_input;

/// Says who made an argument.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// The program made it, so a value of the wrong type or shape raises.
    Board,
    /// A player or a model made it, so whatever they could have written is just wrong. An object
    /// that they could not have written, such as a generator, still raises.
    Answer,
}

impl Role {
    /// Drops an `error` that only says that `object` is a bad answer or a bad part of one. Any other
    /// error is returned.
    pub fn forgive(self, error: PyErr, object: &Bound<PyAny>) -> PyResult<()> {
        if self == Self::Answer && is_about_input(&error, object.py()) && is_data(object)? {
            Ok(())
        } else {
            Err(error)
        }
    }
}

/// Returns whether an object can come from parsing an answer, with `json.loads` or
/// `ast.literal_eval`, or from keeping answers in an array or a table.
fn is_data(object: &Bound<PyAny>) -> PyResult<bool> {
    let py = object.py();
    Ok(object.is_none()
        || object.is(py.Ellipsis())
        || object.is_instance_of::<PyInt>()
        || object.is_instance_of::<PyFloat>()
        || object.is_instance_of::<PyComplex>()
        || object.is_instance_of::<PyDict>()
        || object.is_instance_of::<PySet>()
        || object.cast::<PySequence>().is_ok()
        || object.hasattr(intern!(py, "dtype"))?
        // These are pandas' missing values. Comparing names avoids importing pandas.
        || matches!(object.get_type().name()?.to_str()?, "NAType" | "NaTType"))
}
