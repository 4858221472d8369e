//! Loads numpy, which is optional, and reads one board straight from an array of integers.

use numpy::prelude::*;
use numpy::{Element, PyArrayDyn, PyUntypedArray};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyType;

use crate::limits::{MAX_TEXT_SIZE, OUT_OF_RANGE, TOO_MANY_CELLS};

/// Imports numpy. Call this before any use of the `numpy` crate. Otherwise that crate imports numpy
/// itself at its first use, and panics if Ctrl-C interrupts the import.
pub fn numpy(py: Python<'_>) -> PyResult<Bound<'_, PyModule>> {
    numpy::get_array_module(py)?;
    py.import("numpy")
}

/// Calls a generic function with the Rust type that matches the array's integers.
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

/// Returns the numbers of a plain array of integers that is flat or square, row by row, and whether
/// it is flat. Any other object, such as a masked array, gives `None` and takes the slower way.
pub fn numbers(object: &Bound<PyAny>) -> PyResult<Option<(Vec<u8>, bool)>> {
    if !is_plain_array(object)? {
        return Ok(None);
    }
    let array = object.cast::<PyUntypedArray>()?;
    // A short array is not read here, because its integers may be whole rows or boards.
    let is_flat = match *array.shape() {
        [cells] if cells > MAX_TEXT_SIZE => true,
        [rows, columns] if rows == columns && rows > 1 => false,
        _ => return Ok(None),
    };
    if array.len() >= TOO_MANY_CELLS || !matches!(array.dtype().kind(), b'i' | b'u') {
        return Ok(None);
    }
    Ok(with_integer_type!(array, to_bytes(array)).map(|numbers| (numbers, is_flat)))
}

/// Returns whether an object's type is exactly `numpy.ndarray`. The type's name is compared first,
/// so that no other object causes numpy to be imported.
pub fn is_plain_array(object: &Bound<PyAny>) -> PyResult<bool> {
    static NDARRAY: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let py = object.py();
    let class = object.get_type();
    if NDARRAY.get(py).is_none() && class.fully_qualified_name()? != "numpy.ndarray" {
        return Ok(false);
    }
    let import = || PyResult::Ok(numpy(py)?.getattr("ndarray")?.cast_into()?.unbind());
    Ok(class.is(NDARRAY.get_or_try_init(py, import)?))
}

/// Narrows each number to a byte. It returns `None` if the array cannot be read in place, because it
/// has the other byte order or is not aligned.
fn to_bytes<N: Element + Copy + TryInto<u8>>(array: &Bound<PyUntypedArray>) -> Option<Vec<u8>> {
    let array = array.cast::<PyArrayDyn<N>>().ok().filter(|_| array.is_aligned())?;
    let array = array.try_readonly().ok()?;
    let narrow = |&number: &N| number.try_into().unwrap_or(OUT_OF_RANGE);
    Some(match array.as_slice() {
        Ok(packed) if array.is_c_contiguous() => packed.iter().map(narrow).collect(),
        _ => array.as_array().iter().map(narrow).collect(),
    })
}
