//! Boards from text and files.

use std::path::PathBuf;

use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use sudoku_validator_core::{self as sudoku, Board};

use crate::arrays::{self, Grids};
use crate::findings::Damage;

#[derive(FromPyObject)]
pub enum Text {
    #[pyo3(annotation = "str")]
    Str(PyBackedStr),
    #[pyo3(annotation = "bytes")]
    Bytes(PyBackedBytes),
}

fn read_all<T>(text: &[u8], convert: impl Fn(&Board) -> T) -> (Vec<T>, Vec<i64>, Vec<Damage>) {
    let (mut boards, mut lines, mut errors) = (Vec::new(), Vec::new(), Vec::new());
    for item in sudoku::read(text) {
        match item {
            Ok(found) => {
                boards.push(convert(&found.board));
                lines.push(found.position.line as i64);
            }
            Err(error) => errors.push(Damage(error)),
        }
    }
    (boards, lines, errors)
}

/// The boards in a text of any layout, the line on which each starts, and the damage.
#[pyfunction]
pub fn read(py: Python, text: Text) -> (Vec<String>, Vec<i64>, Vec<Damage>) {
    let text = match &text {
        Text::Str(text) => text.as_bytes(),
        Text::Bytes(bytes) => bytes,
    };
    py.detach(|| read_all(text, Board::to_string))
}

/// As `read`, for a whole file: an (N, 9, 9) array, an array of line numbers, and the damage.
#[pyfunction]
pub fn read_file<'py>(
    py: Python<'py>,
    path: PathBuf,
) -> PyResult<(Grids<'py>, Bound<'py, PyArray1<i64>>, Vec<Damage>)> {
    py.import("numpy")?;
    // Python's own errors name the file.
    let text: PyBackedBytes = path.into_pyobject(py)?.call_method0("read_bytes")?.extract()?;
    let (boards, lines, errors) = py.detach(|| read_all(&text, Board::to_numbers));
    Ok((arrays::grids(py, boards)?, lines.into_pyarray(py), errors))
}
