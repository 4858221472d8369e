//! Many boards at once, as numpy arrays. Other threads run meanwhile.

use num_traits::AsPrimitive;
use numpy::ndarray::Axis;
use numpy::prelude::*;
use numpy::{Element, PyArray1, PyArray3, PyArrayDyn, PyUntypedArray};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};
use sudoku_validator_core::{Board, Solutions};

use crate::boards;
use crate::findings::value_error;

pub type Grids<'py> = Bound<'py, PyArray3<u8>>;

pub fn grids(py: Python<'_>, boards: Vec<[u8; 81]>) -> PyResult<Grids<'_>> {
    let count = boards.len();
    boards.into_flattened().into_pyarray(py).reshape([count, 9, 9])
}

/// Whether each board is valid, as an array of bool.
///
/// `grids` is an (N, 9, 9) or (N, 81) array of any integer type, or a list of boards. A number out
/// of range makes its board invalid.
#[pyfunction]
pub fn validate_many<'py>(grids: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyArray1<bool>>> {
    Ok(map(grids, |board| board.is_some_and(Board::is_valid))?.into_pyarray(grids.py()))
}

/// Whether each answer solves its puzzle, as an array of bool. Both are as for `validate_many`.
#[pyfunction]
pub fn check_answers<'py>(
    py: Python<'py>,
    puzzles: &Bound<PyAny>,
    answers: &Bound<PyAny>,
) -> PyResult<Bound<'py, PyArray1<bool>>> {
    let (puzzles, answers) =
        (map(puzzles, |board| board.copied())?, map(answers, |board| board.copied())?);
    if puzzles.len() != answers.len() {
        return Err(value_error(format!(
            "there are {} puzzles, but {} answers",
            puzzles.len(),
            answers.len()
        )));
    }
    let solves = |(puzzle, answer): (Option<Board>, Option<Board>)| {
        puzzle
            .zip(answer)
            .is_some_and(|(puzzle, answer)| puzzle.check_answer(answer.to_text()).is_ok())
    };
    Ok(py
        .detach(|| puzzles.into_iter().zip(answers).map(solves).collect::<Vec<_>>())
        .into_pyarray(py))
}

/// A solution of each board as an (N, 9, 9) array, and how many each has: 0, 1, or 2 for several.
///
/// `grids` is as for `validate_many`. A board with no solution gets all zeros.
#[pyfunction]
pub fn solve_many<'py>(
    py: Python<'py>,
    grids: &Bound<PyAny>,
) -> PyResult<(Grids<'py>, Bound<'py, PyArray1<u8>>)> {
    let solve = |board: Option<&Board>| match board.map_or(Solutions::None, Board::solve) {
        Solutions::None => ([0; 81], 0),
        Solutions::One(solution) => (solution.to_numbers(), 1),
        Solutions::Many(solution) => (solution.to_numbers(), 2),
    };
    let (solutions, counts): (Vec<_>, Vec<_>) = map(grids, solve)?.into_iter().unzip();
    Ok((self::grids(py, solutions)?, counts.into_pyarray(py)))
}

/// What `each` makes of each board, or of `None` for one that is malformed.
fn map<T: Send>(
    grids: &Bound<PyAny>,
    each: impl Fn(Option<&Board>) -> T + Sync,
) -> PyResult<Vec<T>> {
    let py = grids.py();
    let numpy = py.import("numpy")?;
    let one_by_one = |boards: &Bound<PyAny>| {
        let boards: Vec<_> = boards
            .try_iter()?
            .map(|board| Ok(boards::parse(&board?)?.ok()))
            .collect::<PyResult<_>>()?;
        Ok(py.detach(|| boards.iter().map(|board| each(board.as_ref())).collect()))
    };
    if grids.is_instance_of::<PyList>() || grids.is_instance_of::<PyTuple>() {
        return one_by_one(grids);
    }

    let array = numpy.call_method1("asarray", (grids,))?.cast_into::<PyUntypedArray>()?;
    let dtype = array.dtype();
    match (dtype.kind(), array.shape()) {
        (b'O' | b'S' | b'U', [_, ..]) => return one_by_one(&array),
        (b'i' | b'u', [_, 81] | [_, 9, 9]) => {}
        (b'i' | b'u', shape) => {
            return Err(value_error(format!(
                "the shape must be (N, 9, 9) or (N, 81), not {shape:?}"
            )));
        }
        (_, []) => {
            return Err(PyTypeError::new_err(format!(
                "boards come as an array or a list, not {}",
                grids.get_type().name()?
            )));
        }
        _ => return Err(PyTypeError::new_err(format!("cells must be integers, not {dtype}"))),
    }
    // This copies only an array that is unaligned, or in the other byte order.
    let array = numpy
        .call_method1("require", (&array, dtype.call_method1("newbyteorder", ("=",))?, "A"))?;
    match (dtype.kind(), dtype.itemsize()) {
        (b'i', 1) => map_typed::<i8, T>(&array, each),
        (b'i', 2) => map_typed::<i16, T>(&array, each),
        (b'i', 4) => map_typed::<i32, T>(&array, each),
        (b'i', _) => map_typed::<i64, T>(&array, each),
        (_, 1) => map_typed::<u8, T>(&array, each),
        (_, 2) => map_typed::<u16, T>(&array, each),
        (_, 4) => map_typed::<u32, T>(&array, each),
        _ => map_typed::<u64, T>(&array, each),
    }
}

/// The numbers as bytes, if they all fit. One test for them all is quicker than one for each.
fn narrow<N: AsPrimitive<u64>>(numbers: &[N]) -> Option<[u8; 81]> {
    let (mut bytes, mut all) = ([0; 81], 0);
    for (byte, number) in bytes.iter_mut().zip(numbers.first_chunk::<81>()?) {
        (*byte, all) = (number.as_() as u8, all | number.as_());
    }
    (all <= u8::MAX.into()).then_some(bytes)
}

fn map_typed<N, T>(
    array: &Bound<PyAny>,
    each: impl Fn(Option<&Board>) -> T + Sync,
) -> PyResult<Vec<T>>
where
    N: Element + AsPrimitive<u64>,
    T: Send,
{
    let borrowed = array.cast::<PyArrayDyn<N>>()?.try_readonly()?;
    let view = borrowed.as_array();
    let of = |numbers: &[N]| {
        each(narrow(numbers).and_then(|bytes| Board::from_numbers(&bytes).ok()).as_ref())
    };
    Ok(array.py().detach(|| match view.as_slice() {
        Some(packed) => packed.chunks_exact(81).map(of).collect(),
        None => {
            let mut numbers = Vec::with_capacity(81);
            let gather = |grid: numpy::ndarray::ArrayViewD<N>| {
                numbers.clear();
                grid.iter().for_each(|&number| numbers.push(number));
                of(&numbers)
            };
            view.axis_iter(Axis(0)).map(gather).collect()
        }
    }))
}
