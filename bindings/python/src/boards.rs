//! Python's many ways to hold one board.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::RangeInclusive;

use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PySequence, PyString};
use sudoku_validator_core::{self as sudoku, Board, Fault, Grid};

use crate::findings::value_error;

const OUT_OF_RANGE: u8 = u8::MAX;
/// More cells than any grid has, so that a huge sequence is refused quickly.
const TOO_MANY: usize = 128 * 128 + 1;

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

/// A 9x9 board, or what is wrong with its cells. A list of another shape is misuse.
pub fn parse(object: &Bound<PyAny>) -> PyResult<Result<Board, Fault>> {
    match text(object) {
        Some(text) => Ok(Board::from_text(text)),
        None => match Board::from_numbers(&Square::of(object)?.0) {
            Err(Fault::Length) => Err(value_error("this function takes only 9x9 boards")),
            board => Ok(board),
        },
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

/// The numbers of a grid of any size, row by row.
pub struct Square(pub Vec<u8>);

impl Square {
    pub fn of(object: &Bound<PyAny>) -> PyResult<Self> {
        if let Some(text) = text(object) {
            return if text.len() == 81 {
                Ok(Self(row_of_text(&text)))
            } else {
                Err(value_error(Fault::Length))
            };
        }
        let items = items(object)?;
        let is_row = |item: &Bound<PyAny>| match text(item) {
            Some(text) => text.len() == items.len() && text.len() > 1,
            None => item.len().is_ok(),
        };
        if !items.iter().any(is_row) {
            return items.iter().map(cell).collect::<PyResult<_>>().map(Self);
        }
        let mut numbers = Vec::new();
        for (index, row) in items.iter().enumerate() {
            let row = match text(row) {
                Some(text) => row_of_text(&text),
                None => self::items(row)?.iter().map(cell).collect::<PyResult<_>>()?,
            };
            if row.len() != items.len() || numbers.len() >= TOO_MANY {
                return Err(value_error(format!(
                    "row {index} has {} cells, but there are {} rows: a grid is a square of up to 128",
                    row.len(),
                    items.len()
                )));
            }
            numbers.extend(row);
        }
        Ok(Self(numbers))
    }

    pub fn grid(&self, box_width: Option<i64>) -> PyResult<Grid<'_, u8>> {
        let size = self.0.len().isqrt();
        let squarest =
            (1..=size).find(|width| size.is_multiple_of(*width) && width * width >= size);
        let box_width = box_width.map_or(squarest, |width| width.try_into().ok());
        Grid::new(&self.0, box_width.unwrap_or(usize::MAX)).map_err(value_error)
    }
}

/// Of a sequence, or of anything with a `tolist`, as an array has.
fn items<'py>(object: &Bound<'py, PyAny>) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let sequence = match object.cast::<PySequence>() {
        Ok(sequence) => Some(sequence.clone()),
        Err(_) => object
            .getattr_opt(intern!(object.py(), "tolist"))?
            .map(|method| method.call0())
            .transpose()?
            .and_then(|list| list.cast_into().ok()),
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
    text.chunks(1).map(number_of_text).collect()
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

fn cell(object: &Bound<PyAny>) -> PyResult<u8> {
    Ok(match text(object) {
        Some(text) => number_of_text(&text),
        None if object.is_none() => 0,
        None => integer(object)?.and_then(|number| number.try_into().ok()).unwrap_or(OUT_OF_RANGE),
    })
}

/// Cells in which no number may repeat, such as a diagonal. With a `sum`, it is a killer cage.
#[pyclass(frozen, from_py_object, module = "sudoku_validator")]
#[derive(Clone)]
pub struct Group(pub sudoku::Group);

#[pymethods]
impl Group {
    #[new]
    #[pyo3(signature = (cells, sum = None))]
    fn new(cells: &Bound<PyAny>, sum: Option<&Bound<PyAny>>) -> PyResult<Self> {
        let cells =
            cells.try_iter()?.take(TOO_MANY).map(|cell| within(&cell?, "a cell", 0..=TOO_MANY - 2));
        let sum = sum.map_or(Ok(0), |sum| within(sum, "sum", 0..=u32::MAX))?;
        Ok(Self(sudoku::Group::new(cells.collect::<PyResult<Vec<_>>>()?).with_sum(sum)))
    }

    /// The two long diagonals of a grid of this size.
    #[staticmethod]
    fn diagonals(size: &Bound<PyAny>) -> PyResult<[Self; 2]> {
        Ok(sudoku::Group::diagonals(within(size, "size", 1..=128)?).map(Self))
    }

    /// A group for each distinct character of `labels`, which has one for each cell.
    #[staticmethod]
    fn regions(labels: &str) -> Vec<Self> {
        sudoku::Group::regions(&labels.chars().take(TOO_MANY).collect::<Vec<_>>())
            .map(Self)
            .collect()
    }

    fn __repr__(&self) -> String {
        format!("{:?}", self.0)
    }
}
