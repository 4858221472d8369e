//! Boards from text and files.

use std::path::PathBuf;

use numpy::{IntoPyArray, PyArray1};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::PyList;
use sudoku_validator_core::{self as sudoku, Board, ReadError};

use crate::bulk::{self, Grids};
use crate::findings::Damage;
use crate::long_work::{Pulse, list, push, texts};

type List<'py> = Bound<'py, PyList>;

#[derive(FromPyObject)]
pub enum Text {
    #[pyo3(annotation = "str")]
    Str(PyBackedStr),
    #[pyo3(annotation = "bytes")]
    Bytes(PyBackedBytes),
}

/// The boards, the line of each, and the damage.
type Findings = (Vec<[u8; 81]>, Vec<i64>, Vec<ReadError>);

fn read_all(text: &[u8], convert: fn(&Board) -> [u8; 81]) -> PyResult<Findings> {
    let ((mut boards, mut lines, mut errors), mut pulse) = (Findings::default(), Pulse::default());
    for item in sudoku::read(text) {
        pulse.beat()?;
        match item {
            Ok(found) => {
                push(&mut boards, convert(&found.board))?;
                push(&mut lines, found.position.line as i64)?;
            }
            Err(error) => push(&mut errors, error)?,
        }
    }
    Ok((boards, lines, errors))
}

fn damage(py: Python<'_>, errors: Vec<ReadError>) -> PyResult<List<'_>> {
    list(py, errors, |error| Damage::from(error).into_bound_py_any(py))
}

/// The boards in a text of any layout, the line on which each starts, and the damage.
#[pyfunction]
pub fn read(py: Python<'_>, text: Text) -> PyResult<(List<'_>, List<'_>, List<'_>)> {
    let text = match &text {
        Text::Str(text) => text.as_bytes(),
        Text::Bytes(bytes) => bytes,
    };
    let (boards, lines, errors) = py.detach(|| read_all(text, Board::to_text))?;
    let lines = list(py, lines, |line| line.into_bound_py_any(py))?;
    Ok((texts(py, boards)?, lines, damage(py, errors)?))
}

/// As `read`, for a whole file: an (N, 9, 9) array, an array of line numbers, and the damage.
#[pyfunction]
pub fn read_file<'py>(
    py: Python<'py>,
    path: PathBuf,
) -> PyResult<(Grids<'py>, Bound<'py, PyArray1<i64>>, List<'py>)> {
    py.import("numpy")?;
    // Python's own errors name the file.
    let text: PyBackedBytes = path.into_pyobject(py)?.call_method0("read_bytes")?.extract()?;
    let (boards, lines, errors) = py.detach(|| read_all(&text, Board::to_numbers))?;
    Ok((bulk::grids(py, boards)?, lines.into_pyarray(py), damage(py, errors)?))
}
