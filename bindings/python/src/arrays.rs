//! Python's many ways to hold many boards.

use num_traits::AsPrimitive;
use numpy::ndarray::Axis;
use numpy::prelude::*;
use numpy::{Element, PyArrayDyn, PyUntypedArray};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyMemoryView, PySequence};
use sudoku_validator_core::{Board, Fault};

use crate::boards::{self, Role};
use crate::findings::value_error;
use crate::long_work::{Pulse, push, room_for};

pub enum Boards<'py> {
    Parsed(Python<'py>, Vec<Result<Board, Fault>>),
    /// Integers in this machine's byte order, 81 to a board.
    Numbers(Bound<'py, PyUntypedArray>),
}

impl<'py> Boards<'py> {
    pub fn of(grids: &Bound<'py, PyAny>, role: Role) -> PyResult<Self> {
        let numpy = grids.py().import("numpy")?;
        let is_buffer = boards::text(grids).is_some() || grids.is_instance_of::<PyMemoryView>();
        if grids.cast::<PySequence>().is_ok() && !is_buffer {
            return Self::one_by_one(grids, role);
        }

        let array = numpy.call_method1("asarray", (grids,))?.cast_into::<PyUntypedArray>()?;
        let masked = grids.py().import("numpy.ma")?;
        let is_masked = masked.call_method1("isMaskedArray", (grids,))?.is_truthy()?;
        let with_mask = if is_masked { grids } else { array.as_any() };
        let filled = || masked.call_method1("filled", (with_mask, 0));
        let numbers = match (array.dtype().kind(), array.shape(), role) {
            (b'O' | b'S' | b'U' | b'T', [_, ..], _) | (b'f', [_], Role::Answer) => {
                return Self::one_by_one(with_mask, role);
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
                let cause = format!("the shape must be (N, 9, 9) or (N, 81), not {shape:?}");
                return Err(value_error(cause));
            }
            (_, [], _) => {
                let kind = grids.get_type().name()?;
                let cause = format!("boards come as an array or a list, not {kind}");
                return Err(PyTypeError::new_err(cause));
            }
            _ => {
                let cause = format!("cells must be integers, not {}", array.dtype());
                return Err(PyTypeError::new_err(cause));
            }
        };
        // This copies only an array that is unaligned, or in the other byte order.
        let native = numbers.getattr("dtype")?.call_method1("newbyteorder", ("=",))?;
        Ok(Self::Numbers(numpy.call_method1("require", (numbers, native, "A"))?.cast_into()?))
    }

    fn one_by_one(items: &Bound<'py, PyAny>, role: Role) -> PyResult<Self> {
        let (py, mut parsed) = (items.py(), room_for(items.len()?)?);
        for (index, item) in items.try_iter()?.enumerate() {
            py.check_signals()?;
            let board = boards::parse_as(&item?, role).map_err(|error| {
                let cause = format!("at index {index}: {}", error.value(py));
                match error {
                    _ if error.is_instance_of::<PyTypeError>(py) => PyTypeError::new_err(cause),
                    _ if error.is_instance_of::<PyValueError>(py) => value_error(cause),
                    other => other,
                }
            })?;
            push(&mut parsed, board)?;
        }
        Ok(Self::Parsed(py, parsed))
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
            Self::Numbers(array) => match (array.dtype().kind(), array.dtype().itemsize()) {
                (b'i', 1) => for_each::<i8>(&array, take),
                (b'i', 2) => for_each::<i16>(&array, take),
                (b'i', 4) => for_each::<i32>(&array, take),
                (b'i', _) => for_each::<i64>(&array, take),
                (_, 1) => for_each::<u8>(&array, take),
                (_, 2) => for_each::<u16>(&array, take),
                (_, 4) => for_each::<u32>(&array, take),
                _ => for_each::<u64>(&array, take),
            },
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
