//! Gets the items of a board or a row out of whatever collection holds them.

use pyo3::exceptions::PyNotImplementedError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt, PyIterator, PyList, PyMemoryView, PySequence, PyTuple};

use crate::arguments::{value_error, wrong_type};
use crate::integer_arrays::numpy;
use crate::limits::{TOO_MANY_CELLS, shape_advice};

/// The items are held in a tuple. No Python code can change a tuple, so they can be read without
/// counting references.
pub struct Items<'py>(Bound<'py, PyTuple>);

impl<'py> Items<'py> {
    /// Takes at most `TOO_MANY_CELLS` items from a sequence or an array.
    #[inline]
    pub fn of(object: &Bound<'py, PyAny>) -> PyResult<Self> {
        if let Ok(list) = object.cast_exact::<PyList>()
            && list.len() <= TOO_MANY_CELLS
        {
            return Ok(Self(list.to_tuple()));
        } else if let Ok(tuple) = object.cast_exact::<PyTuple>()
            && tuple.len() <= TOO_MANY_CELLS
        {
            return Ok(Self(tuple.clone()));
        }
        Self::of_other(object)
    }

    fn of_other(object: &Bound<'py, PyAny>) -> PyResult<Self> {
        let collection = if is_array(object)? { array_to_list(object)? } else { object.clone() };
        // A ctypes array is not registered as a sequence, but it is a buffer with items.
        let is_buffer = || PyMemoryView::from(&collection).is_ok() && collection.len().is_ok();
        if collection.cast::<PySequence>().is_err() && !is_buffer() {
            return Err(not_a_collection(&collection));
        }
        let items = collection.try_iter()?.take(TOO_MANY_CELLS).collect::<PyResult<Vec<_>>>()?;
        PyTuple::new(object.py(), items).map(Self)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = Borrowed<'_, 'py, PyAny>> {
        self.0.iter_borrowed()
    }

    #[inline]
    pub fn for_each(
        &self,
        mut each: impl FnMut(&Bound<'py, PyAny>) -> PyResult<()>,
    ) -> PyResult<()> {
        self.iter().try_for_each(|item| each(&item))
    }
}

#[inline]
pub fn is_list_or_tuple(object: &Bound<PyAny>) -> bool {
    object.is_exact_instance_of::<PyList>() || object.is_exact_instance_of::<PyTuple>()
}

/// Returns the `TypeError` for an object that is neither text nor a collection.
pub fn not_a_collection(object: &Bound<PyAny>) -> PyErr {
    let advice = if object.is_exact_instance_of::<PyInt>() || object.is_instance_of::<PyFloat>() {
        ": if pandas made a number of its digits, read the file with dtype=str"
    } else if object.is_instance_of::<PyIterator>() {
        ": pass list(...) of it"
    } else {
        ""
    };
    wrong_type("a board or a row is text, a sequence or an array", object, advice)
}

/// Returns whether an object is an array, a tensor, a table or a column of some library.
pub fn is_array(object: &Bound<PyAny>) -> PyResult<bool> {
    let py = object.py();
    Ok(object.hasattr(intern!(py, "tolist"))? || object.hasattr(intern!(py, "__array__"))?)
}

/// Returns the length of each axis of an array. It is empty for a scalar, and for an object that
/// states no shape.
pub fn shape(array: &Bound<PyAny>) -> PyResult<Vec<usize>> {
    let shape = array.getattr_opt(intern!(array.py(), "shape"))?;
    Ok(shape.and_then(|shape| shape.extract().ok()).unwrap_or_default())
}

/// Converts an array to nested lists of Python's own values, or a scalar to one such value.
pub fn array_to_list<'py>(array: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let py = array.py();
    // The size is checked first, because a broadcast array takes no memory until it is converted.
    let shape = shape(array)?;
    if shape.iter().fold(1_usize, |size, &side| size.saturating_mul(side.max(1))) >= TOO_MANY_CELLS
    {
        return Err(value_error(format!("the shape is {shape:?}: {}", shape_advice())));
    }
    // numpy converts what cannot convert itself. A DataFrame has no `tolist`, and that of a
    // memoryview handles only the machine's native formats.
    let through_numpy = || numpy(py)?.call_method1("asarray", (array,))?.call_method0("tolist");
    match array.getattr_opt(intern!(py, "tolist"))?.map(|tolist| tolist.call0()) {
        None => through_numpy(),
        Some(Err(error)) if error.is_instance_of::<PyNotImplementedError>(py) => through_numpy(),
        Some(list) => list,
    }
}
