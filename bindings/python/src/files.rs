//! Reads boards from text and files.

use std::io::Read;
use std::path::PathBuf;

use ::numpy::{IntoPyArray, PyArray1};
use encoding_rs_io::DecodeReaderBytesBuilder;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyList, PyString};
use sudoku_validator_core::{Board, Cause, Found, ReadError, Reader};

use crate::bulk::{self, Grids};
use crate::findings::Damage;
use crate::integer_arrays::numpy;
use crate::long_work::{SignalCheck, list, push, reserve, texts};
use crate::text::utf8;

type List<'py> = Bound<'py, PyList>;

#[derive(FromPyObject)]
pub enum Text<'py> {
    #[pyo3(annotation = "str")]
    Str(Bound<'py, PyString>),
    #[pyo3(annotation = "bytes")]
    Bytes(PyBackedBytes),
}

/// Everything that was found in a text.
#[derive(Default)]
struct Findings {
    boards: Vec<[u8; 81]>,
    /// The line on which each board starts.
    lines: Vec<i64>,
    errors: Vec<ReadError>,
    /// The reader's callback cannot fail, so a lack of memory is kept here until it returns.
    failure: Option<PyErr>,
}

impl Findings {
    fn add(&mut self, item: Result<Found, ReadError>, convert: fn(&Board) -> [u8; 81]) {
        let outcome = match item {
            Ok(found) => push(&mut self.boards, convert(&found.board))
                .and_then(|()| push(&mut self.lines, found.position.line as i64)),
            Err(error) => push(&mut self.errors, error),
        };
        if let Err(failure) = outcome {
            self.failure = Some(failure);
        }
    }
}

/// Reads a whole text, and stores each board as `convert` gives it. The text is fed to the reader in
/// chunks, so that Ctrl-C is noticed even where no board turns up.
fn read_all(mut text: impl Read, convert: fn(&Board) -> [u8; 81]) -> PyResult<Findings> {
    const CHUNK_SIZE: usize = 8 << 10;
    let mut findings = Findings::default();
    let mut reader = Reader::new();
    let mut signal_check = SignalCheck::default();
    // The start of the buffer holds the text that the reader has not used yet.
    let mut buffer = Vec::new();
    let mut filled = 0;
    loop {
        // The reader uses only whole lines. The chunks grow with a long line, so that it is not
        // searched for its end again and again.
        let end = filled + CHUNK_SIZE.max(filled);
        if let Some(more) = end.checked_sub(buffer.len()) {
            reserve(&mut buffer, more)?;
            buffer.resize(end, 0);
        }
        let start = filled;
        while filled < end
            && let count @ 1.. = text.read(&mut buffer[filled..end])?
        {
            filled += count;
        }
        if filled == start {
            break;
        }
        let used = reader.feed(&buffer[..filled], |item| findings.add(item, convert));
        buffer.copy_within(used..filled, 0);
        filled -= used;
        findings.failure.take().map_or_else(|| signal_check.poll(), Err)?;
    }
    reader.finish(&buffer[..filled], |item| findings.add(item, convert));
    findings.failure.take().map_or(Ok(findings), Err)
}

/// Returns three lists: the boards in a text of any layout, the line on which each starts, and a
/// Damage for each part that looks like a board but cannot be read.
#[pyfunction]
pub fn read<'py>(py: Python<'py>, text: Text) -> PyResult<(List<'py>, List<'py>, List<'py>)> {
    let read = |text: &[u8]| py.detach(|| read_all(text, Board::to_text));
    let findings = match &text {
        Text::Str(text) => read(utf8(text)?.as_bytes())?,
        Text::Bytes(bytes) => read(bytes)?,
    };
    let boards = texts(py, findings.boards)?;
    let lines = list(py, findings.lines, |line| line.into_bound_py_any(py))?;
    let damage = list(py, findings.errors, |error| Damage::from(error).into_bound_py_any(py))?;
    Ok((boards, lines, damage))
}

/// Reads a file as `read` does a text. Returns an (N, 9, 9) array of the boards, an array of their
/// line numbers, and a list of the damage.
///
/// The file is UTF-8, or UTF-16 with a byte-order mark.
#[pyfunction]
pub fn read_file<'py>(
    py: Python<'py>,
    path: PathBuf,
) -> PyResult<(Grids<'py>, Bound<'py, PyArray1<i64>>, List<'py>)> {
    numpy(py)?;
    // Python reads the file, because its errors name the file and Rust's do not.
    let bytes: PyBackedBytes = path.into_pyobject(py)?.call_method0("read_bytes")?.extract()?;
    let findings = py.detach(|| {
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(&*bytes);
        read_all(text, Board::to_numbers)
    })?;
    let damage = list(py, findings.errors, |error| damage_in_file(error).into_bound_py_any(py))?;
    Ok((bulk::grids(py, findings.boards)?, findings.lines.into_pyarray(py), damage))
}

/// Adds the advice that only applies to a file. The core's messages are also shown for other text.
fn damage_in_file(error: ReadError) -> Damage {
    let mut damage = Damage::from(error);
    if error.cause == Cause::Nul {
        damage.cause += "; if this is a workbook or another binary file, save it as CSV or text";
    }
    damage
}
