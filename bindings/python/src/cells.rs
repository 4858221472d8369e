//! Converts one cell to its number: 0 for empty, and `OUT_OF_RANGE` for a bad cell.

use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyInt, PyString};

use crate::arguments::{integer, wrong_type};
use crate::limits::{OUT_OF_RANGE, TOO_MANY_CELLS};
use crate::memo::Memo;
use crate::role::Role;
use crate::text;

/// Returns the numbers of the objects that nearly every board is made of: small integers, strings
/// of at most one character, and `None`.
pub fn usual_cells(py: Python<'_>) -> PyResult<&Memo> {
    static MEMO: PyOnceLock<Memo> = PyOnceLock::new();
    MEMO.get_or_try_init(py, || {
        let numbers = (0..=25).map(|number| PyInt::new(py, number).into_any());
        let texts = ".0123456789".split("").map(|text| PyString::new(py, text).into_any());
        let objects = numbers.chain(texts).chain([py.None().into_bound(py)]);
        Memo::of(objects, |object| number(object, Role::Board))
    })
}

/// Returns the number of one of the `usual` objects, or of a `str` of one digit or dot.
/// Any other object gives `None`, and needs the slower `number`.
#[inline(always)] // A call for each cell would double the time.
pub fn quick_number(object: &Bound<PyAny>, usual: &Memo) -> Option<u8> {
    usual.get(object).or_else(|| {
        match object.cast_exact::<PyString>().ok()?.to_str().ok()?.as_bytes() {
            [character @ b'.'..=b'9'] => Some(number_of_character(*character)),
            _ => None,
        }
    })
}

/// Returns the number of a cell of any type.
pub fn number(object: &Bound<PyAny>, role: Role) -> PyResult<u8> {
    if let Some(text) = text::characters(object) {
        return Ok(number_of_text(&text));
    }
    if object.is_none() || !object.is_instance_of::<PyInt>() && is_masked(object)? {
        return Ok(0);
    }
    match integer(object) {
        Ok(number) => Ok(number.and_then(|it| it.try_into().ok()).unwrap_or(OUT_OF_RANGE)),
        Err(error) if error.is_instance_of::<PyTypeError>(object.py()) => {
            let advice = ": convert the cells to integers, with 0 for an empty one";
            role.forgive(wrong_type("a cell is an integer, text or None", object, advice), object)?;
            Ok(number_of_float(object).unwrap_or(OUT_OF_RANGE))
        }
        Err(error) => Err(error),
    }
}

/// Returns the number of a whole float. An answer may have such cells, because one NaN in an array
/// or a table turns all of its integers into floats.
fn number_of_float(object: &Bound<PyAny>) -> Option<u8> {
    // `bool` and `numpy.bool` would convert to floats too.
    if object.get_type().name().ok()?.to_str().ok()?.starts_with("bool") {
        return None;
    }
    let float = object.extract::<f64>().ok()?;
    (f64::from(float as u8) == float).then_some(float as u8)
}

/// Returns the number of each character of a board or a row.
pub fn numbers_of_characters(text: &[u8]) -> impl Iterator<Item = u8> {
    text.iter().take(TOO_MANY_CELLS).copied().map(number_of_character)
}

#[inline]
fn number_of_character(character: u8) -> u8 {
    match character {
        b'.' => 0,
        b'0'..=b'9' => character - b'0',
        _ => OUT_OF_RANGE,
    }
}

/// Returns the number of a cell such as `"16"`. White space around it is ignored, because
/// `line.split(",")` leaves some. A space alone is no mark for an empty cell.
fn number_of_text(text: &[u8]) -> u8 {
    match text::trim(text) {
        [] if matches!(text, b"" | b"\n" | b"\r\n") => 0,
        [character] => number_of_character(*character),
        digits @ [b'0'..=b'9', ..] => {
            str::from_utf8(digits).ok().and_then(|it| it.parse().ok()).unwrap_or(OUT_OF_RANGE)
        }
        _ => OUT_OF_RANGE,
    }
}

/// Returns whether an object is a single masked cell of a numpy masked array.
fn is_masked(cell: &Bound<PyAny>) -> PyResult<bool> {
    let mask = cell.getattr_opt(intern!(cell.py(), "mask"))?;
    Ok(mask.is_some_and(|mask| mask.len().is_err() && mask.eq(true).unwrap_or(false)))
}
