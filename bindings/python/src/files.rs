//! Boards from text and files.

use std::mem;
use std::path::PathBuf;

use ::numpy::{IntoPyArray, PyArray1};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyList, PyString};
use sudoku_validator_core::{Board, Found, ReadError, Reader};

use crate::boards::utf8;
use crate::bulk::{self, Grids};
use crate::findings::Damage;
use crate::integer_arrays::numpy;
use crate::long_work::{Pulse, list, push, texts};

type List<'py> = Bound<'py, PyList>;

#[derive(FromPyObject)]
pub enum Text<'py> {
    #[pyo3(annotation = "str")]
    Str(Bound<'py, PyString>),
    #[pyo3(annotation = "bytes")]
    Bytes(PyBackedBytes),
}

/// The boards, the line of each, and the damage.
type Findings = (Vec<[u8; 81]>, Vec<i64>, Vec<ReadError>);

/// Feeds the reader a few lines at a time, so that Ctrl-C is heard even where no board turns up.
fn read_all(text: &[u8], convert: fn(&Board) -> [u8; 81]) -> PyResult<Findings> {
    const CHUNK: usize = 8 << 10;
    let ((mut boards, mut lines, mut errors), mut pulse) = (Findings::default(), Pulse::default());
    let mut keep = |item: Result<Found, ReadError>| match item {
        Ok(found) => {
            push(&mut boards, convert(&found.board))?;
            push(&mut lines, found.position.line as i64)
        }
        Err(error) => push(&mut errors, error),
    };
    let (mut reader, mut start, mut end, mut outcome) = (Reader::new(), 0, 0, Ok(()));
    while let Some(ahead) = text.get(end + CHUNK..)
        && let Some(rest_of_line) = ahead.iter().position(|byte| matches!(byte, b'\n' | b'\r'))
    {
        end += CHUNK + rest_of_line + 1;
        start +=
            reader.feed(&text[start..end], |item| _ = keep(item).map_err(|it| outcome = Err(it)));
        mem::replace(&mut outcome, Ok(())).and_then(|()| pulse.beat())?;
    }
    reader.finish(&text[start..], |item| _ = keep(item).map_err(|it| outcome = Err(it)));
    outcome.map(|()| (boards, lines, errors))
}

fn damage(py: Python<'_>, errors: Vec<ReadError>) -> PyResult<List<'_>> {
    list(py, errors, |error| Damage::from(error).into_bound_py_any(py))
}

/// The boards in a text of any layout, the line on which each starts, and the damage.
#[pyfunction]
pub fn read<'py>(py: Python<'py>, text: Text) -> PyResult<(List<'py>, List<'py>, List<'py>)> {
    let read = |text: &[u8]| py.detach(|| read_all(text, Board::to_text));
    let (boards, lines, errors) = match &text {
        Text::Str(text) => read(utf8(text)?.as_bytes())?,
        Text::Bytes(bytes) => read(bytes)?,
    };
    let lines = list(py, lines, |line| line.into_bound_py_any(py))?;
    Ok((texts(py, boards)?, lines, damage(py, errors)?))
}

/// As `read`, for a whole file: an (N, 9, 9) array, an array of line numbers, and the damage.
#[pyfunction]
pub fn read_file<'py>(
    py: Python<'py>,
    path: PathBuf,
) -> PyResult<(Grids<'py>, Bound<'py, PyArray1<i64>>, List<'py>)> {
    numpy(py)?;
    // Python's own errors name the file.
    let text: PyBackedBytes = path.into_pyobject(py)?.call_method0("read_bytes")?.extract()?;
    let (boards, lines, errors) = py.detach(|| read_all(&text, Board::to_numbers))?;
    Ok((bulk::grids(py, boards)?, lines.into_pyarray(py), damage(py, errors)?))
}
