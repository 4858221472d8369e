//! Python's many ways to hold one board.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::RangeInclusive;

use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyInt, PySequence, PyString};
use sudoku_validator_core::{Board, Fault, MAX_SIZE};

use crate::findings::value_error;

const OUT_OF_RANGE: u8 = u8::MAX;
/// More cells than any grid has, so that a huge sequence is refused quickly.
pub const TOO_MANY: usize = MAX_SIZE * MAX_SIZE + 1;
const SQUARE: &str = "a grid is a square of up to";

/// The bytes of a `str`, `bytes` or `bytearray`. A character outside ASCII becomes one `?`.
pub fn text<'a>(object: &'a Bound<PyAny>) -> Option<Cow<'a, [u8]>> {
    if let Ok(string) = object.cast::<PyString>() {
        let narrow = |character: char| if character.is_ascii() { character as u8 } else { b'?' };
        Some(match string.to_string_lossy() {
            Cow::Borrowed(ascii) if ascii.is_ascii() => ascii.as_bytes().into(),
            other => other.chars().map(narrow).collect(),
        })
    } else if let Ok(bytes) = object.cast::<PyBytes>() {
        Some(bytes.as_bytes().into())
    } else {
        object.cast::<PyByteArray>().ok().map(|bytes| bytes.to_vec().into())
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// It comes from the program, so a value of the wrong type or shape is misuse.
    Board,
    /// It comes from a player or a model, so a bad one is just wrong.
    Answer,
}

/// A 9x9 board, or what is wrong with its cells.
pub fn parse(object: &Bound<PyAny>) -> PyResult<Result<Board, Fault>> {
    parse_as(object, Role::Board)
}

pub fn parse_as(object: &Bound<PyAny>, role: Role) -> PyResult<Result<Board, Fault>> {
    if let Some(text) = text(object) {
        return Ok(Board::from_text(text));
    }
    match (Board::from_numbers(&numbers(object, role)?), role) {
        (Err(Fault::Length), Role::Board) => {
            Err(value_error("this function takes only 9x9 boards"))
        }
        (board, _) => Ok(board),
    }
}

/// A well-formed 9x9 board.
pub fn board(object: &Bound<PyAny>) -> PyResult<Board> {
    parse(object)?.map_err(value_error)
}

/// An integer argument.
pub fn within<N>(object: &Bound<PyAny>, name: &str, range: RangeInclusive<N>) -> PyResult<N>
where
    N: TryFrom<i128> + PartialOrd + Display,
{
    let number = integer(object)?.and_then(|number| N::try_from(number).ok());
    number
        .filter(|number| range.contains(number))
        .ok_or_else(|| value_error(format!("{name} must be {} to {}", range.start(), range.end())))
}

/// `None` if it is too large.
fn integer(object: &Bound<PyAny>) -> PyResult<Option<i128>> {
    match object.extract::<i64>() {
        Err(error) if error.is_instance_of::<PyOverflowError>(object.py()) => Ok(None),
        number => Ok(Some(number?.into())),
    }
}

/// The numbers of text that has the length of a 4x4, 6x6 or 9x9 board.
pub fn numbers_of_text(text: &[u8]) -> Option<Vec<u8>> {
    matches!(text.len(), 16 | 36 | 81).then(|| row_of_text(text))
}

/// The numbers of a grid of any size, row by row. An answer that is no grid has none.
pub fn numbers(object: &Bound<PyAny>, role: Role) -> PyResult<Vec<u8>> {
    let numbers = match text(object) {
        Some(text) => Ok(numbers_of_text(&text).unwrap_or_default()),
        None => items(object).and_then(|items| numbers_of_items(&items, role)),
    };
    numbers.or_else(|error| forgive(error, role, object.py()).map(|()| Vec::new()))
}

fn numbers_of_items(items: &[Bound<PyAny>], role: Role) -> PyResult<Vec<u8>> {
    let cells = |cells: &[Bound<PyAny>]| cells.iter().map(|it| cell(it, role)).collect();
    let is_row = |item: &Bound<PyAny>| match text(item) {
        Some(text) => text.len() == items.len() && text.len() > 1,
        None => item.len().is_ok(),
    };
    if !items.iter().any(is_row) {
        return cells(items);
    }
    let mut numbers = Vec::new();
    for (index, row) in items.iter().enumerate() {
        let row = match text(row) {
            Some(text) => row_of_text(&text),
            None => cells(&self::items(row)?)?,
        };
        if row.len() != items.len() || numbers.len() >= TOO_MANY {
            return Err(value_error(format!(
                "row {index} has {} cells, but there are {} rows: {SQUARE} {MAX_SIZE}",
                row.len(),
                items.len()
            )));
        }
        numbers.extend(row);
    }
    Ok(numbers)
}

/// Passes an error on, unless it only says that an answer is bad.
fn forgive(error: PyErr, role: Role, py: Python) -> PyResult<()> {
    let is_bad_value =
        error.is_instance_of::<PyTypeError>(py) || error.is_instance_of::<PyValueError>(py);
    if role == Role::Answer && is_bad_value { Ok(()) } else { Err(error) }
}

/// Of a sequence, or of anything with a `tolist`, as an array has.
fn items<'py>(object: &Bound<'py, PyAny>) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let py = object.py();
    let sequence = match object.cast::<PySequence>() {
        Ok(sequence) => Some(sequence.clone()),
        Err(_) => {
            // A broadcast array takes no memory until it is listed.
            let shape = object.getattr_opt(intern!(py, "shape"))?;
            let sides: Vec<usize> = shape.and_then(|it| it.extract().ok()).unwrap_or_default();
            if sides.iter().fold(1_usize, |all, &side| all.saturating_mul(side.max(1))) >= TOO_MANY
            {
                return Err(value_error(format!("the shape is {sides:?}: {SQUARE} {MAX_SIZE}")));
            }
            let list = object.getattr_opt(intern!(py, "tolist"))?.map(|method| method.call0());
            list.transpose()?.and_then(|list| list.cast_into().ok())
        }
    };
    let Some(sequence) = sequence else {
        let kind = object.get_type().name()?;
        return Err(PyTypeError::new_err(format!(
            "a board or a row is text, a sequence or an array, not {kind}"
        )));
    };
    sequence.try_iter()?.take(TOO_MANY).collect()
}

fn row_of_text(text: &[u8]) -> Vec<u8> {
    text.chunks(1).take(TOO_MANY).map(number_of_text).collect()
}

fn number_of_text(text: &[u8]) -> u8 {
    match text {
        b"" | b"." => 0,
        [b'0'..=b'9', ..] => {
            str::from_utf8(text).ok().and_then(|text| text.parse().ok()).unwrap_or(OUT_OF_RANGE)
        }
        _ => OUT_OF_RANGE,
    }
}

fn cell(object: &Bound<PyAny>, role: Role) -> PyResult<u8> {
    if let Some(text) = text(object) {
        return Ok(number_of_text(&text));
    } else if object.is_none() || !object.is_instance_of::<PyInt>() && is_masked(object)? {
        return Ok(0);
    }
    match integer(object) {
        Ok(number) => Ok(number.and_then(|it| it.try_into().ok()).unwrap_or(OUT_OF_RANGE)),
        Err(error) => {
            forgive(error, role, object.py())?;
            // Among answers, one NaN makes floats of all the rest.
            let whole = object.extract::<f64>().ok().filter(|&it| f64::from(it as u8) == it);
            Ok(whole.map_or(OUT_OF_RANGE, |number| number as u8))
        }
    }
}

/// Whether it is one cell of a masked numpy array, and masked.
fn is_masked(cell: &Bound<PyAny>) -> PyResult<bool> {
    let mask = cell.getattr_opt(intern!(cell.py(), "mask"))?;
    Ok(mask.is_some_and(|mask| mask.len().is_err() && mask.eq(true).unwrap_or(false)))
}
