//! The class `Group`.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyType};
use sudoku_validator_core::{self as sudoku, MAX_SIZE};

use crate::arguments::{Optional, value_error, within};
use crate::items::Items;
use crate::limits::{TOO_MANY_CELLS, shape_advice};
use crate::text;

/// A set of cells in which no number may repeat, such as a diagonal. With a `sum`, it is a killer
/// cage.
#[pyclass(frozen, eq, hash, module = "sudoku_validator")]
#[derive(PartialEq, Hash)]
pub struct Group(pub sudoku::Group);

#[pymethods]
impl Group {
    #[new]
    #[pyo3(signature = (cells, sum = None))]
    fn new(cells: &Bound<PyAny>, sum: Optional) -> PyResult<Self> {
        const MAX_CELL: usize = MAX_SIZE * MAX_SIZE - 1;
        let cells = cells.try_iter()?.take(TOO_MANY_CELLS);
        let cells = cells.map(|cell| within(&cell?, "a cell", 0..=MAX_CELL));
        let sum = sum.map_or(Ok(0), |sum| within(sum, "sum", 0..=u32::MAX))?;
        Ok(Self(sudoku::Group::new(cells.collect::<PyResult<Vec<_>>>()?).with_sum(sum)))
    }

    /// Returns the two long diagonals of a grid of this size.
    #[staticmethod]
    fn diagonals(size: &Bound<PyAny>) -> PyResult<[Self; 2]> {
        Ok(sudoku::Group::diagonals(within(size, "size", 1..=MAX_SIZE)?).map(Self))
    }

    /// Returns a group for each distinct label. `labels` has a label for each cell: the characters of
    /// a string, or the items of a flat or nested list or array.
    #[staticmethod]
    fn regions(labels: &Bound<PyAny>) -> PyResult<Vec<Self>> {
        let labels = match labels.cast::<PyString>() {
            Ok(text) => number_labels(&without_line_end(text)?)?,
            Err(_) => number_labels(labels)?,
        };
        Ok(sudoku::Group::regions(&labels).map(Self).collect())
    }

    /// The group's cells, in the order in which they were given.
    #[getter]
    fn cells(&self) -> Vec<usize> {
        self.0.cells().collect()
    }

    /// The number that the group's cells must add up to, or None.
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

/// Returns a number for the label of each cell, such that equal labels get the same number.
fn number_labels(labels: &Bound<PyAny>) -> PyResult<Vec<usize>> {
    let items = Items::of(labels)?;
    let size = items.len();
    let known = PyDict::new(labels.py());
    let mut numbers = Vec::new();
    let mut add = |label: &Bound<PyAny>| {
        numbers.push(known.call_method1("setdefault", (label, known.len()))?.extract()?);
        Ok(())
    };
    let not_square =
        || value_error(format!("there must be a label for each cell: {}", shape_advice()));
    items.for_each(|item| match row_of_labels(item, size)? {
        Some(row) if row.len() == size && size <= MAX_SIZE => row.for_each(&mut add),
        Some(_) => Err(not_square()),
        None => add(item),
    })?;
    // The items must have been all rows or all labels.
    let side = numbers.len().isqrt();
    let is_square = side * side == numbers.len() && [side, numbers.len()].contains(&size);
    if is_square && side > 0 { Ok(numbers) } else { Err(not_square()) }
}

/// Returns the labels in one of `size` items, or `None` if that item is itself a label. Text is a row
/// only if it has `size` characters, because a label can be a word.
fn row_of_labels<'py>(item: &Bound<'py, PyAny>, size: usize) -> PyResult<Option<Items<'py>>> {
    let item = item.cast::<PyString>().map_or_else(|_| Ok(item.clone()), without_line_end)?;
    let is_row = match text::characters(&item) {
        Some(text) => text.len() == size && size > 1,
        None => item.len().is_ok(),
    };
    is_row.then(|| Items::of(&item)).transpose()
}

/// Removes the line end from labels that were read from a file. Other white space can be a label.
fn without_line_end<'py>(text: &Bound<'py, PyString>) -> PyResult<Bound<'py, PyAny>> {
    text.call_method1("rstrip", ("\r\n",))
}
