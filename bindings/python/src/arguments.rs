//! Integer arguments, and the errors that bad arguments raise.

use std::fmt::Display;
use std::ops::RangeInclusive;

use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyBool;

/// An argument whose default is `None`.
pub type Optional<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

pub fn value_error(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// Returns whether an error says that the input is bad, as opposed to Ctrl-C or a lack of memory.
pub fn is_about_input(error: &PyErr, py: Python) -> bool {
    error.is_instance_of::<PyTypeError>(py) || error.is_instance_of::<PyValueError>(py)
}

/// Returns a `TypeError` that reads "`expected`, not TYPE`advice`".
pub fn wrong_type(expected: &str, object: &Bound<PyAny>, advice: &str) -> PyErr {
    match object.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("{expected}, not {name}{advice}")),
        Err(error) => error,
    }
}

/// Returns the integer argument called `name`, or raises if it is outside `range`.
pub fn within<N>(object: &Bound<PyAny>, name: &str, range: RangeInclusive<N>) -> PyResult<N>
where
    N: TryFrom<i128> + PartialOrd + Display,
{
    let number = match integer(object) {
        Err(error) if error.is_instance_of::<PyTypeError>(object.py()) => {
            return Err(wrong_type(&format!("{name} must be an integer"), object, ""));
        }
        number => number?,
    };
    number
        .and_then(|number| N::try_from(number).ok())
        .filter(|number| range.contains(number))
        .ok_or_else(|| value_error(format!("{name} must be {} to {}", range.start(), range.end())))
}

/// Returns the value of an integer of any type, or `None` if it does not fit in 64 bits.
///
/// A `bool` is refused, although Python counts it as an integer. Otherwise `box_width=True` would
/// mean boxes one cell wide, and a mask such as `board > 0` would pass for a board of ones.
pub fn integer(object: &Bound<PyAny>) -> PyResult<Option<i128>> {
    if object.is_exact_instance_of::<PyBool>() {
        return Err(wrong_type("expected an integer", object, ""));
    }
    match object.extract::<i64>() {
        Err(error) if error.is_instance_of::<PyOverflowError>(object.py()) => {
            Ok(object.extract::<u64>().ok().map(i128::from))
        }
        number => Ok(Some(number?.into())),
    }
}
