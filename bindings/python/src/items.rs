//! The items of a board or a row, whatever holds them.

use pyo3::exceptions::{PyNotImplementedError, PyTypeError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyMemoryView, PySequence, PyTuple};
use sudoku_validator_core::MAX_SIZE;

use crate::findings::value_error;
use crate::limits::{SQUARE, TOO_MANY};

/// As a tuple: no Python code can change one, so its items are read without counting references.
pub struct Items<'py>(Bound<'py, PyTuple>);

impl<'py> Items<'py> {
    /// Of a sequence, or of anything with a `tolist`, as an array has. It takes at most `TOO_MANY`.
    #[inline]
    pub fn of(object: &Bound<'py, PyAny>) -> PyResult<Self> {
        if let Ok(list) = object.cast_exact::<PyList>()
            && list.len() <= TOO_MANY
        {
            return Ok(Self(list.to_tuple()));
        } else if let Ok(tuple) = object.cast_exact::<PyTuple>()
            && tuple.len() <= TOO_MANY
        {
            return Ok(Self(tuple.clone()));
        }
        // A memoryview is a sequence, but cannot give its rows.
        let sequence = match object.cast::<PySequence>() {
            Ok(sequence) if !object.is_instance_of::<PyMemoryView>() => sequence.clone(),
            _ => listed(object)?,
        };
        let items = sequence.try_iter()?.take(TOO_MANY).collect::<PyResult<Vec<_>>>()?;
        PyTuple::new(object.py(), items).map(Self)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub fn for_each(
        &self,
        mut each: impl FnMut(&Bound<'py, PyAny>) -> PyResult<()>,
    ) -> PyResult<()> {
        self.0.iter_borrowed().try_for_each(|item| each(&item))
    }
}

fn listed<'py>(object: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PySequence>> {
    let py = object.py();
    // A broadcast array takes no memory until it is listed.
    let shape = object.getattr_opt(intern!(py, "shape"))?;
    let sides: Vec<usize> = shape.and_then(|it| it.extract().ok()).unwrap_or_default();
    if sides.iter().fold(1_usize, |all, &side| all.saturating_mul(side.max(1))) >= TOO_MANY {
        return Err(value_error(format!("the shape is {sides:?}: {SQUARE} {MAX_SIZE}")));
    }
    let list = object.getattr_opt(intern!(py, "tolist"))?.map(|method| method.call0());
    // A memoryview lists only the formats that are native to the machine.
    let list = list.transpose().map_err(|error| {
        let is_format = error.is_instance_of::<PyNotImplementedError>(py);
        if is_format { PyTypeError::new_err(error.value(py).to_string()) } else { error }
    })?;
    if let Some(sequence) = list.and_then(|list| list.cast_into().ok()) {
        return Ok(sequence);
    }
    let kind = object.get_type().name()?;
    Err(PyTypeError::new_err(format!(
        "a board or a row is text, a sequence or an array, not {kind}"
    )))
}
