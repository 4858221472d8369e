//! The questions about many boards at once. Other threads run meanwhile.

use numpy::prelude::*;
use numpy::{PyArray1, PyArray3};
use pyo3::prelude::*;
use sudoku_validator_core::{Level, Solutions};

use crate::arrays::Boards;
use crate::boards::Role;
use crate::findings::{Fault, value_error};
use crate::long_work::room_for;

pub type Grids<'py> = Bound<'py, PyArray3<u8>>;

pub fn grids(py: Python<'_>, boards: Vec<[u8; 81]>) -> PyResult<Grids<'_>> {
    let count = boards.len();
    boards.into_flattened().into_pyarray(py).reshape([count, 9, 9])
}

/// Whether each board is valid, as an array of bool.
///
/// `grids` is an (N, 9, 9) or (N, 81) array of any integer type, or a list of boards. A masked cell
/// is empty, and a number out of range makes its board invalid.
#[pyfunction]
pub fn validate_many<'py>(grids: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyArray1<bool>>> {
    let valid = Boards::of(grids, Role::Board)?.map(|board| board.is_ok_and(|it| it.is_valid()))?;
    Ok(valid.into_pyarray(grids.py()))
}

/// Whether each answer solves its puzzle, as an array of bool.
///
/// Both are as for `validate_many`. An answer that is no board at all, such as None, is wrong.
#[pyfunction]
pub fn check_answers<'py>(
    puzzles: &Bound<'py, PyAny>,
    answers: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyArray1<bool>>> {
    let py = puzzles.py();
    let (puzzles, answers) =
        (Boards::of(puzzles, Role::Board)?, Boards::of(answers, Role::Answer)?);
    if puzzles.len() != answers.len() {
        let counts = (puzzles.len(), answers.len());
        return Err(value_error(format!(
            "there are {} puzzles, but {} answers",
            counts.0, counts.1
        )));
    }
    let mut puzzles = puzzles.map(|puzzle| puzzle.ok().copied())?.into_iter();
    let right = answers.map(|answer| {
        let both = puzzles.next().flatten().zip(answer.ok());
        both.is_some_and(|(puzzle, answer)| puzzle.check_answer(answer.to_text()).is_ok())
    })?;
    Ok(right.into_pyarray(py))
}

/// A solution of each board as an (N, 9, 9) array, and how many each has: 0, 1, or 2 for several.
///
/// `grids` is as for `validate_many`. A board with no solution gets all zeros.
#[pyfunction]
pub fn solve_many<'py>(
    grids: &Bound<'py, PyAny>,
) -> PyResult<(Grids<'py>, Bound<'py, PyArray1<u8>>)> {
    let (py, boards) = (grids.py(), Boards::of(grids, Role::Board)?);
    let mut solutions = room_for(boards.len())?;
    let counts = boards.map(|board| {
        let (solution, count) = match board.map_or(Solutions::None, |board| board.solve()) {
            Solutions::None => ([0; 81], 0),
            Solutions::One(solution) => (solution.to_numbers(), 1),
            Solutions::Many(solution) => (solution.to_numbers(), 2),
        };
        solutions.push(solution);
        count
    })?;
    Ok((self::grids(py, solutions)?, counts.into_pyarray(py)))
}

/// The `grade` of each board, as an array of str. In place of a Fault stands its `kind`.
///
/// `grids` is as for `validate_many`.
#[pyfunction]
pub fn grade_many<'py>(grids: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let mut names = Level::ALL.map(|level| level.to_string()).to_vec();
    let indices = Boards::of(grids, Role::Board)?.map(|board| {
        let kind = match board.and_then(|board| board.grade()) {
            Ok(level) => return level as u8 - 1,
            Err(fault) => Fault::from(fault).kind,
        };
        let index = names.iter().position(|name| *name == kind).unwrap_or_else(|| {
            names.push(kind);
            names.len() - 1
        });
        index as u8
    })?;
    let py = grids.py();
    py.import("numpy")?.call_method1("take", (names, indices.into_pyarray(py)))
}
