//! Reads the collection of boards that a bulk call is given.

use std::fmt::Display;

use num_traits::AsPrimitive;
use numpy::ndarray::Axis;
use numpy::prelude::*;
use numpy::{Element, PyArrayDyn, PyUntypedArray};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyMemoryView, PySequence};
use sudoku_validator_core::{Board, Fault};

use crate::arguments::{value_error, wrong_type};
use crate::boards::{self, Parsed, Sizes};
use crate::contents::Contents;
use crate::integer_arrays::{is_plain_array, numpy, with_integer_type};
use crate::long_work::{SignalCheck, push, room_for};
use crate::role::Role;
use crate::{slips, text};

/// Returns the boards as a sequence, or else as a numpy array. A masked array keeps its mask.
pub fn collection<'py>(grids: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let numpy = numpy(grids.py())?;
    let is_buffer = || text::characters(grids).is_some() || grids.is_instance_of::<PyMemoryView>();
    let masked_array = || grids.py().import("numpy.ma")?.getattr("MaskedArray");
    // A plain array is recognised first, because the other tests run Python code, which is slow.
    let array = if is_plain_array(grids)? {
        grids.clone()
    } else if grids.cast::<PySequence>().is_ok() && !is_buffer() {
        return Ok(grids.clone());
    } else if grids.is_instance(&masked_array()?)? {
        grids.clone()
    } else {
        numpy.call_method1("asarray", (grids,))?
    };
    let array = array.cast_into::<PyUntypedArray>()?;
    match *array.shape() {
        [] => Err(wrong_type("boards come as an array or a list", grids, ": put them in a list")),
        // These are numpy's codes for integers, floats, objects and three kinds of text.
        _ if !b"iufOSUT".contains(&array.dtype().kind()) => Err(not_integers(&array)),
        // The rows of one board would pass for flat boards of 2x2 or 3x3.
        [rows @ 2..=9, columns] if rows == columns => Err(value_error(format!(
            "the shape ({rows}, {rows}) is that of one board: add an axis, as in board[None]"
        ))),
        // A table of one column, such as `df[["solution"]]`, stands for that column.
        [_, 1] => array.call_method1("reshape", (-1,)),
        _ if has_numbers_for_cells(&array) => Ok(array.into_any()),
        _ => slips::check_shape_of_boards(array.shape()).map(|()| array.into_any()),
    }
}

fn not_integers(array: &Bound<PyUntypedArray>) -> PyErr {
    PyTypeError::new_err(format!(
        "cells must be integers, not {}: convert them, with 0 for an empty cell",
        array.dtype()
    ))
}

/// Returns whether an array has a number for each cell. The others hold objects or text, or one
/// number for each board.
pub fn has_numbers_for_cells(array: &Bound<PyUntypedArray>) -> bool {
    array.ndim() > 1 && matches!(array.dtype().kind(), b'i' | b'u' | b'f')
}

/// Reads one board of a collection. A flat board of 4 or 9 cells is refused, because it is far more
/// likely to be a row of a single board that was passed in place of the collection.
#[inline(always)]
pub fn board_in_bulk<'a>(item: &'a Bound<PyAny>) -> PyResult<Contents<'a>> {
    match Contents::of(item, Role::Board)? {
        Contents::Flat(numbers) if matches!(numbers.len(), 4 | 9) => Err(value_error(format!(
            "these {} cells look like a row, not a board: pass one board as [board], and a 2x2 or \
             3x3 board as rows",
            numbers.len()
        ))),
        contents => Ok(contents),
    }
}

/// Returns the message of an error about the board at `index`.
pub fn at_index(index: usize, cause: impl Display) -> String {
    format!("at index {index}: {cause}")
}

/// Applies `convert` to each item in turn. A `TypeError` or `ValueError` gets the item's index.
pub fn convert_each<'py, T>(
    items: &Bound<'py, PyAny>,
    mut convert: impl FnMut(&Bound<'py, PyAny>) -> PyResult<T>,
) -> PyResult<impl Iterator<Item = PyResult<T>>> {
    let py = items.py();
    Ok(items.try_iter()?.enumerate().map(move |(index, item)| {
        py.check_signals()?;
        convert(&item?).map_err(|error| {
            if error.is_instance_of::<PyTypeError>(py) {
                PyTypeError::new_err(at_index(index, error.value(py)))
            } else if error.is_instance_of::<PyValueError>(py) {
                value_error(at_index(index, error.value(py)))
            } else {
                error
            }
        })
    }))
}

/// Many 9x9 boards.
pub enum Boards<'py> {
    /// Boards that were converted one by one.
    Parsed(Python<'py>, Vec<Parsed>),
    /// An aligned array of integers in this machine's byte order, 81 to a board. It is read in place.
    Numbers(Bound<'py, PyUntypedArray>),
}

impl<'py> Boards<'py> {
    pub fn of(grids: &Bound<'py, PyAny>, role: Role, sizes: Sizes) -> PyResult<Self> {
        let grids = collection(grids)?;
        let Ok(array) = grids.cast::<PyUntypedArray>() else {
            return Self::one_by_one(&grids, role, sizes);
        };
        let with_masked_cells_empty = || match is_plain_array(array)? {
            true => Ok(grids.clone()),
            false => array.call_method1("filled", (0,)),
        };
        let numbers = match (array.dtype().kind(), array.shape()) {
            _ if !has_numbers_for_cells(array) => return Self::one_by_one(array, role, sizes),
            (b'f', _) if role == Role::Board => return Err(not_integers(array)),
            (_, shape) if !has_9x9_boards(shape) => {
                let cause = format!("the shape must be (N, 9, 9) or (N, 81), not {shape:?}");
                return Err(value_error(format!("{cause}: {sizes}")));
            }
            (b'f', _) => floats_to_integers(&with_masked_cells_empty()?)?,
            _ => with_masked_cells_empty()?,
        };
        let numbers = numbers.cast_into::<PyUntypedArray>()?;
        if numbers.is_aligned() && numbers.dtype().is_native_byteorder() != Some(false) {
            return Ok(Self::Numbers(numbers));
        }
        let native = numbers.dtype().call_method1("newbyteorder", ("=",))?;
        Ok(Self::Numbers(numbers.call_method1("astype", (native,))?.cast_into()?))
    }

    fn one_by_one(items: &Bound<'py, PyAny>, role: Role, sizes: Sizes) -> PyResult<Self> {
        if role == Role::Board {
            slips::check_items_of_boards(items)?;
        }
        let convert = |item: &Bound<PyAny>| match role {
            Role::Board => boards::to_judge(&board_in_bulk(item)?, sizes),
            Role::Answer => boards::answer(item),
        };
        let mut parsed = room_for(items.len()?)?;
        for board in convert_each(items, convert)? {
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

    /// Applies `each` to every board in turn, while other threads run. A malformed board is passed
    /// as its fault.
    pub fn map<T: Send>(
        self,
        mut each: impl FnMut(Result<&Board, Fault>) -> T + Send,
    ) -> PyResult<Vec<T>> {
        self.try_map(|_, board| Ok(each(board)))
    }

    /// Works as `map` does, but raises for a malformed board, as the single calls do for a puzzle.
    pub fn map_well_formed<T: Send>(
        self,
        sizes: Sizes,
        mut each: impl FnMut(&Board) -> T + Send,
    ) -> PyResult<Vec<T>> {
        self.try_map(|index, board| match board {
            Ok(board) => Ok(each(board)),
            Err(fault) => Err(value_error(at_index(index, boards::explain(fault, sizes)))),
        })
    }

    fn try_map<T: Send>(
        self,
        mut each: impl FnMut(usize, Result<&Board, Fault>) -> PyResult<T> + Send,
    ) -> PyResult<Vec<T>> {
        let mut results = room_for(self.len())?;
        let mut signal_check = SignalCheck::default();
        let take = |board: &Parsed| {
            results.push(each(results.len(), board.as_ref().map_err(|&fault| fault))?);
            signal_check.poll()
        };
        match self {
            Self::Parsed(py, boards) => py.detach(|| boards.iter().try_for_each(take)),
            Self::Numbers(array) => with_integer_type!(array, for_each(&array, take)),
        }?;
        Ok(results)
    }
}

/// Returns whether a shape is (N, 9, 9) or (N, 81), apart from axes of length 1 after the first.
fn has_9x9_boards(shape: &[usize]) -> bool {
    let sides = || shape.iter().skip(1).filter(|&&side| side != 1);
    sides().eq(&[9, 9]) || sides().eq(&[81])
}

/// Converts answers that are floats, as all become if one has a NaN. Anything but a whole number
/// from 0 to 9 becomes -1, which is a bad cell.
fn floats_to_integers<'py>(floats: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let numpy = numpy(floats.py())?;
    let is_cell = numpy.call_method1("isin", (floats, Vec::from_iter(0..=9)))?;
    numpy.call_method1("where", (is_cell, floats, -1))?.call_method1("astype", ("i1",))
}

/// Converts 81 integers to a board. It narrows them all to bytes and then tests once that none was
/// too large, which is quicker than testing each.
fn board_of<N: AsPrimitive<u64> + TryInto<u8>>(numbers: &[N]) -> Parsed {
    let mut bytes = [0; 81];
    let mut all_bits = 0;
    for (byte, number) in bytes.iter_mut().zip(numbers.first_chunk::<81>().ok_or(Fault::Length)?) {
        *byte = number.as_() as u8;
        all_bits |= number.as_();
    }
    if all_bits <= u8::MAX.into() {
        Board::from_numbers(&bytes)
    } else {
        Board::from_numbers(numbers)
    }
}

/// Passes every board of an array of `N` to `each`, while other threads run.
fn for_each<N: Element + AsPrimitive<u64> + TryInto<u8>>(
    array: &Bound<PyUntypedArray>,
    mut each: impl FnMut(&Parsed) -> PyResult<()> + Send,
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
