//! Python's many ways to hold many boards.

use num_traits::AsPrimitive;
use numpy::ndarray::Axis;
use numpy::prelude::*;
use numpy::{Element, PyArrayDyn, PyUntypedArray};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyMemoryView, PySequence};
use sudoku_validator_core::{Board, Fault};

use crate::boards::{self, Role, Size};
use crate::findings::value_error;
use crate::integer_arrays::{is_plain_array, numpy, with_integer_type};
use crate::long_work::{Pulse, push, room_for};

/// The boards as a sequence, or else as a numpy array that keeps any mask.
pub fn collection<'py>(grids: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let numpy = numpy(grids.py())?;
    let is_buffer = || boards::text(grids).is_some() || grids.is_instance_of::<PyMemoryView>();
    let masked_array = || grids.py().import("numpy.ma")?.getattr("MaskedArray");
    // First, since asking whether it is a sequence runs Python code: see `Boards::of`.
    let array = if is_plain_array(grids)? {
        grids.clone()
    } else if grids.cast::<PySequence>().is_ok() && !is_buffer() {
        return Ok(grids.clone());
    } else if grids.is_instance(&masked_array()?)? {
        grids.clone()
    } else {
        numpy.call_method1("asarray", (grids,))?
    };
    match *array.cast::<PyUntypedArray>()?.shape() {
        [] => {
            let kind = grids.get_type().name()?;
            Err(PyTypeError::new_err(format!("boards come as an array or a list, not {kind}")))
        }
        // Its rows would pass for flat boards of 2x2 or 3x3.
        [rows @ 2..=9, columns] if rows == columns => Err(value_error(format!(
            "the shape ({rows}, {rows}) is that of one board: add an axis, as in board[None]"
        ))),
        _ => Ok(array),
    }
}

/// What `convert` makes of each item. An error names the item's index.
pub fn convert_each<'py, T>(
    items: &Bound<'py, PyAny>,
    mut convert: impl FnMut(&Bound<'py, PyAny>) -> PyResult<T>,
) -> PyResult<impl Iterator<Item = PyResult<T>>> {
    let py = items.py();
    Ok(items.try_iter()?.enumerate().map(move |(index, item)| {
        py.check_signals()?;
        convert(&item?).map_err(|error| {
            let cause = format!("at index {index}: {}", error.value(py));
            match error {
                _ if error.is_instance_of::<PyTypeError>(py) => PyTypeError::new_err(cause),
                _ if error.is_instance_of::<PyValueError>(py) => value_error(cause),
                other => other,
            }
        })
    }))
}

/// Many 9x9 boards.
pub enum Boards<'py> {
    Parsed(Python<'py>, Vec<Result<Board, Fault>>),
    /// Integers in this machine's byte order, 81 to a board.
    Numbers(Bound<'py, PyUntypedArray>),
}

impl<'py> Boards<'py> {
    pub fn of(grids: &Bound<'py, PyAny>, role: Role, size: Size) -> PyResult<Self> {
        let (py, grids) = (grids.py(), collection(grids)?);
        let Ok(array) = grids.cast::<PyUntypedArray>() else {
            return Self::one_by_one(&grids, role, size);
        };
        let numpy = numpy(py)?;
        // A plain array must run none of numpy's Python code, in which CPython may end a daemon
        // thread by unwinding its stack. That aborts the process at the first frame of Rust.
        let is_plain = is_plain_array(array)?;
        let filled =
            || if is_plain { Ok(grids.clone()) } else { array.call_method1("filled", (0,)) };
        let numbers = match (array.dtype().kind(), array.shape(), role) {
            (b'O' | b'S' | b'U' | b'T', [_, ..], _) | (b'f', [_], Role::Answer) => {
                return Self::one_by_one(array, role, size);
            }
            (b'i' | b'u', [_, 81] | [_, 9, 9], _) => filled()?,
            // One NaN makes floats of all the answers.
            (b'f', [_, 81] | [_, 9, 9], Role::Answer) => {
                let floats = filled()?;
                let is_cell = numpy.call_method1("isin", (&floats, Vec::from_iter(0..=9)))?;
                numpy
                    .call_method1("where", (is_cell, floats, -1))?
                    .call_method1("astype", ("i1",))?
            }
            (b'i' | b'u', shape, _) => {
                let cause =
                    format!("the shape must be (N, 9, 9) or (N, 81), not {shape:?}: {size}");
                return Err(value_error(cause));
            }
            _ => {
                let cause = format!("cells must be integers, not {}", array.dtype());
                return Err(PyTypeError::new_err(cause));
            }
        };
        let numbers = numbers.cast_into::<PyUntypedArray>()?;
        if numbers.is_aligned() && numbers.dtype().is_native_byteorder() != Some(false) {
            return Ok(Self::Numbers(numbers));
        }
        let native = numbers.dtype().call_method1("newbyteorder", ("=",))?;
        Ok(Self::Numbers(numbers.call_method1("astype", (native,))?.cast_into()?))
    }

    fn one_by_one(items: &Bound<'py, PyAny>, role: Role, size: Size) -> PyResult<Self> {
        let mut parsed = room_for(items.len()?)?;
        for board in convert_each(items, |item| boards::parse_as(item, role, size))? {
            push(&mut parsed, board?)?;
        }
        Ok(Self::Parsed(items.py(), parsed))
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Parsed(_, boards) => boards.len(),
            Self::Numbers(array) => array.shape()[0],
        }
    }

    /// What `each` makes of each board in turn, or of what is wrong with its cells.
    pub fn map<T: Send>(
        self,
        mut each: impl FnMut(Result<&Board, Fault>) -> T + Send,
    ) -> PyResult<Vec<T>> {
        let (mut results, mut pulse) = (room_for(self.len())?, Pulse::default());
        let take = |board: &Result<Board, Fault>| {
            results.push(each(board.as_ref().map_err(|&fault| fault)));
            pulse.beat()
        };
        match self {
            Self::Parsed(py, boards) => py.detach(|| boards.iter().try_for_each(take)),
            Self::Numbers(array) => with_integer_type!(array, for_each(&array, take)),
        }?;
        Ok(results)
    }
}

/// One test that all the numbers fit in bytes is quicker than one for each.
fn board_of<N: AsPrimitive<u64> + TryInto<u8>>(numbers: &[N]) -> Result<Board, Fault> {
    let (mut bytes, mut all) = ([0; 81], 0);
    for (byte, number) in bytes.iter_mut().zip(numbers.first_chunk::<81>().ok_or(Fault::Length)?) {
        (*byte, all) = (number.as_() as u8, all | number.as_());
    }
    if all <= u8::MAX.into() { Board::from_numbers(&bytes) } else { Board::from_numbers(numbers) }
}

fn for_each<N: Element + AsPrimitive<u64> + TryInto<u8>>(
    array: &Bound<PyUntypedArray>,
    mut each: impl FnMut(&Result<Board, Fault>) -> PyResult<()> + Send,
) -> PyResult<()> {
    let borrowed = array.cast::<PyArrayDyn<N>>()?.try_readonly()?;
    let view = borrowed.as_array();
    array.py().detach(|| match view.as_slice() {
        Some(packed) => packed.chunks_exact(81).try_for_each(|numbers| each(&board_of(numbers))),
        None => {
            let mut numbers = Vec::with_capacity(81);
            view.axis_iter(Axis(0)).try_for_each(|grid| {
                numbers.clear();
                grid.iter().for_each(|&number| numbers.push(number));
                each(&board_of(&numbers))
            })
        }
    })
}
