//! The class `Group`.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyType};
use sudoku_validator_core::{self as sudoku, MAX_SIZE};

use crate::boards::{is_row, within};
use crate::findings::value_error;
use crate::items::Items;
use crate::limits::{SQUARE, TOO_MANY};

/// Cells in which no number may repeat, such as a diagonal. With a `sum`, it is a killer cage.
#[pyclass(frozen, eq, hash, module = "sudoku_validator")]
#[derive(PartialEq, Hash)]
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
        Ok(sudoku::Group::diagonals(within(size, "size", 1..=MAX_SIZE)?).map(Self))
    }

    /// A group for each distinct label. There is a label for each cell: the characters of a string, or
    /// the items of a flat or nested list or array.
    #[staticmethod]
    fn regions(labels: &Bound<PyAny>) -> PyResult<Vec<Self>> {
        let labels = match labels.cast::<PyString>() {
            Ok(text) => text.to_str()?.chars().take(TOO_MANY).map(|it| it as usize).collect(),
            Err(_) => numbered(labels)?,
        };
        Ok(sudoku::Group::regions(&labels).map(Self).collect())
    }

    /// Its cells, in the order in which they were given.
    #[getter]
    fn cells(&self) -> Vec<usize> {
        self.0.cells().collect()
    }

    /// What it must add up to, or None.
    #[getter]
    fn sum(&self) -> Option<u32> {
        Some(self.0.sum()).filter(|&sum| sum != 0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (Vec<usize>, u32)) {
        (py.get_type::<Self>(), (self.cells(), self.0.sum()))
    }

    fn __repr__(&self) -> String {
        format!("{:?}", self.0)
    }
}

/// A number for the label of each cell, which is the same for equal labels.
fn numbered(labels: &Bound<PyAny>) -> PyResult<Vec<usize>> {
    let (items, known, mut numbers) = (Items::of(labels)?, PyDict::new(labels.py()), Vec::new());
    let mut add = |label: &Bound<PyAny>| {
        numbers.push(known.call_method1("setdefault", (label, known.len()))?.extract()?);
        Ok(())
    };
    let size = items.len();
    let no_square =
        || value_error(format!("there must be a label for each cell: {SQUARE} {MAX_SIZE}"));
    items.for_each(|item| match is_row(item, size).then(|| Items::of(item)).transpose()? {
        Some(row) if row.len() == size && size <= MAX_SIZE => row.for_each(&mut add),
        Some(_) => Err(no_square()),
        None => add(item),
    })?;
    let side = numbers.len().isqrt();
    let is_square = side * side == numbers.len() && [side, numbers.len()].contains(&size);
    if is_square && side > 0 { Ok(numbers) } else { Err(no_square()) }
}
