//! numpy, which is optional, and its arrays of integers.

use numpy::prelude::*;
use numpy::{Element, PyArrayDyn, PyUntypedArray};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyType;

use crate::limits::{OUT_OF_RANGE, TOO_MANY};

/// Imports it. This comes before any use of the `numpy` crate, which would otherwise run Python
/// code at its first use, and panic if Ctrl-C stopped that.
pub fn numpy(py: Python<'_>) -> PyResult<Bound<'_, PyModule>> {
    numpy::get_array_module(py)?;
    py.import("numpy")
}

/// Calls a function that is generic in the type of the array's integers.
macro_rules! with_integer_type {
    ($array:expr, $function:ident $arguments:tt) => {
        match ($array.dtype().kind(), $array.dtype().itemsize()) {
            (b'i', 1) => $function::<i8> $arguments,
            (b'i', 2) => $function::<i16> $arguments,
            (b'i', 4) => $function::<i32> $arguments,
            (b'i', _) => $function::<i64> $arguments,
            (_, 1) => $function::<u8> $arguments,
            (_, 2) => $function::<u16> $arguments,
            (_, 4) => $function::<u32> $arguments,
            _ => $function::<u64> $arguments,
        }
    };
}
pub(crate) use with_integer_type;

/// The numbers of a plain array of integers that is flat or square, row by row. Anything else,
/// such as a masked array, must be listed to be read.
pub fn numbers(object: &Bound<PyAny>) -> PyResult<Option<Vec<u8>>> {
    if !is_plain_array(object)? {
        return Ok(None);
    }
    let array = object.cast::<PyUntypedArray>()?;
    let is_grid = match *array.shape() {
        [_] => true,
        [rows, columns] => rows == columns,
        _ => false,
    };
    if !is_grid || array.len() >= TOO_MANY || !matches!(array.dtype().kind(), b'i' | b'u') {
        return Ok(None);
    }
    Ok(with_integer_type!(array, narrowed(array)))
}

/// Whether its type is exactly `numpy.ndarray`. No other object makes it import numpy.
pub fn is_plain_array(object: &Bound<PyAny>) -> PyResult<bool> {
    static NDARRAY: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let (py, class) = (object.py(), object.get_type());
    if NDARRAY.get(py).is_none() && class.fully_qualified_name()? != "numpy.ndarray" {
        return Ok(false);
    }
    let import = || PyResult::Ok(numpy(py)?.getattr("ndarray")?.cast_into()?.unbind());
    Ok(class.is(NDARRAY.get_or_try_init(py, import)?))
}

/// `None` for the other byte order, and for numbers that are not aligned.
fn narrowed<N: Element + Copy + TryInto<u8>>(array: &Bound<PyUntypedArray>) -> Option<Vec<u8>> {
    let array = array.cast::<PyArrayDyn<N>>().ok().filter(|_| array.is_aligned())?;
    let (array, narrow) =
        (array.try_readonly().ok()?, |&it: &N| it.try_into().unwrap_or(OUT_OF_RANGE));
    Some(match array.as_slice() {
        Ok(packed) if array.is_c_contiguous() => packed.iter().map(narrow).collect(),
        _ => array.as_array().iter().map(narrow).collect(),
    })
}
