//! Python's many ways to hold one board.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyByteArray, PyBytes, PyInt, PyList, PyString};
use sudoku_validator_core::{Board, Fault, MAX_SIZE};

use crate::findings::value_error;
use crate::integer_arrays;
use crate::items::Items;
use crate::limits::{OUT_OF_RANGE, SQUARE, TOO_MANY};
use crate::memo::Memo;

/// A lone surrogate becomes one replacement character, as in JavaScript.
pub fn utf8<'a>(string: &'a Bound<PyString>) -> PyResult<Cow<'a, str>> {
    string.to_str().map(Cow::from).or_else(|_| {
        let bytes = string.call_method1("encode", ("utf-16-le", "surrogatepass"))?;
        let units = bytes.cast::<PyBytes>()?.as_bytes().as_chunks().0;
        let characters = char::decode_utf16(units.iter().copied().map(u16::from_le_bytes));
        Ok(characters.map(|it| it.unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
    })
}

/// The bytes of a `str`, `bytes` or `bytearray`. A character outside ASCII becomes one `?`.
pub fn text<'a>(object: &'a Bound<PyAny>) -> Option<Cow<'a, [u8]>> {
    if let Ok(string) = object.cast::<PyString>() {
        let narrow = |character: char| if character.is_ascii() { character as u8 } else { b'?' };
        Some(match utf8(string).ok()? {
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

/// Which sizes a function takes. It displays as advice to a caller who passed another.
#[derive(Clone, Copy)]
pub enum Size {
    Only9x9,
    UnlessRules,
}

impl Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Only9x9 => "this function takes only 9x9 boards",
            Self::UnlessRules => "for a board that is not 9x9, pass box_width",
        })
    }
}

/// A 9x9 board, or what is wrong with its cells.
pub fn parse(object: &Bound<PyAny>) -> PyResult<Result<Board, Fault>> {
    parse_as(object, Role::Board, Size::Only9x9)
}

pub fn parse_as(object: &Bound<PyAny>, role: Role, size: Size) -> PyResult<Result<Board, Fault>> {
    if let Some(text) = text(object) {
        return Ok(Board::from_text(text));
    }
    match (Board::from_numbers(&numbers(object, role)?), role) {
        (Err(Fault::Length), Role::Board) => Err(value_error(size)),
        (board, _) => Ok(board),
    }
}

/// A well-formed 9x9 board.
pub fn board(object: &Bound<PyAny>, size: Size) -> PyResult<Board> {
    parse_as(object, Role::Board, size)?.map_err(|fault| match (fault, size) {
        (Fault::Length, Size::UnlessRules) => value_error(format!("{fault}: {size}")),
        _ => value_error(fault),
    })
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
        Err(error) if error.is_instance_of::<PyOverflowError>(object.py()) => {
            Ok(object.extract::<u64>().ok().map(i128::from))
        }
        number => Ok(Some(number?.into())),
    }
}

/// The numbers of text that has the length of a 4x4, 6x6 or 9x9 board.
pub fn numbers_of_text(text: &[u8]) -> Option<Vec<u8>> {
    matches!(text.len(), 16 | 36 | 81).then(|| numbers_of_characters(text).collect())
}

/// The numbers of a grid of any size, row by row. An answer that is no grid has none.
pub fn numbers(object: &Bound<PyAny>, role: Role) -> PyResult<Vec<u8>> {
    let numbers = match text(object) {
        Some(text) => Ok(numbers_of_text(&text).unwrap_or_default()),
        None => numbers_of_collection(object, role),
    };
    numbers.or_else(|error| forgive(error, role, object.py()).map(|()| Vec::new()))
}

fn numbers_of_collection(object: &Bound<PyAny>, role: Role) -> PyResult<Vec<u8>> {
    if !object.is_exact_instance_of::<PyList>()
        && let Some(numbers) = integer_arrays::numbers(object)?
    {
        return Ok(numbers);
    }
    let (items, mut numbers) = (Items::of(object)?, Vec::with_capacity(81));
    let (size, usual, mut has_rows) = (items.len(), usual_cells(object.py())?, false);
    items.for_each(|item| {
        match plain_cell(item, usual) {
            _ if has_rows => {}
            Some(number) => numbers.push(number),
            None if is_row(item, size) => has_rows = true,
            None => numbers.push(cell(item, role)?),
        }
        Ok(())
    })?;
    if !has_rows {
        return Ok(numbers);
    }

    numbers.clear();
    items.for_each(|row| {
        let before = numbers.len();
        add_row(row, role, usual, &mut numbers)?;
        let (index, cells) = (before / size, numbers.len() - before);
        if cells == size && before < TOO_MANY {
            return Ok(());
        }
        Err(value_error(format!(
            "row {index} has {cells} cells, but there are {size} rows: {SQUARE} {MAX_SIZE}"
        )))
    })?;
    Ok(numbers)
}

/// Whether one of `size` items is a row, rather than a cell.
pub fn is_row(item: &Bound<PyAny>, size: usize) -> bool {
    let has_length = || !item.is_instance_of::<PyInt>() && item.len().is_ok();
    text(item).map_or_else(has_length, |text| text.len() == size && size > 1)
}

fn add_row(row: &Bound<PyAny>, role: Role, usual: &Memo, numbers: &mut Vec<u8>) -> PyResult<()> {
    if !row.is_exact_instance_of::<PyList>()
        && let Some(text) = text(row)
    {
        numbers.extend(numbers_of_characters(&text));
        return Ok(());
    }
    Items::of(row)?.for_each(|item| {
        numbers.push(plain_cell(item, usual).map_or_else(|| cell(item, role), Ok)?);
        Ok(())
    })
}

/// Passes an error on, unless it only says that an answer is bad.
fn forgive(error: PyErr, role: Role, py: Python) -> PyResult<()> {
    let is_bad_value =
        error.is_instance_of::<PyTypeError>(py) || error.is_instance_of::<PyValueError>(py);
    if role == Role::Answer && is_bad_value { Ok(()) } else { Err(error) }
}

fn numbers_of_characters(text: &[u8]) -> impl Iterator<Item = u8> {
    text.chunks(1).take(TOO_MANY).map(number_of_text)
}

#[inline]
fn number_of_text(text: &[u8]) -> u8 {
    match text {
        b"" | b"." => 0,
        [digit @ b'0'..=b'9'] => digit - b'0',
        [b'0'..=b'9', ..] => {
            str::from_utf8(text).ok().and_then(|text| text.parse().ok()).unwrap_or(OUT_OF_RANGE)
        }
        _ => OUT_OF_RANGE,
    }
}

/// The number of one of the `usual` objects, or of a `str` too short to be a row.
#[inline(always)] // A call for each cell would double the time.
fn plain_cell(object: &Bound<PyAny>, usual: &Memo) -> Option<u8> {
    usual.get(object).or_else(|| {
        let text = object.cast_exact::<PyString>().ok()?.to_str().ok()?;
        (text.len() <= 1).then(|| number_of_text(text.as_bytes()))
    })
}

/// What `cell` gives for the objects that nearly every board is made of.
fn usual_cells(py: Python<'_>) -> PyResult<&Memo> {
    static MEMO: PyOnceLock<Memo> = PyOnceLock::new();
    MEMO.get_or_try_init(py, || {
        let numbers = (0..=25).map(|number| PyInt::new(py, number).into_any());
        let texts = ".0123456789".split("").map(|text| PyString::new(py, text).into_any());
        Memo::of(numbers.chain(texts).chain([py.None().into_bound(py)]), |object| {
            cell(object, Role::Board)
        })
    })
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
