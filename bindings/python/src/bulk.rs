//! The questions about many boards at once. Other threads run meanwhile.

use numpy::prelude::*;
use numpy::{PyArray1, PyArray3};
use pyo3::prelude::*;
use sudoku_validator_core::{GridError, Level, Solutions};

use crate::Optional;
use crate::arrays::{self, Boards};
use crate::boards::{self, Role, Size};
use crate::findings::value_error;
use crate::long_work::{Pulse, push, room_for};
use crate::rules::Rules;

pub type Grids<'py> = Bound<'py, PyArray3<u8>>;

pub fn grids(py: Python<'_>, boards: Vec<[u8; 81]>) -> PyResult<Grids<'_>> {
    let count = boards.len();
    boards.into_flattened().into_pyarray(py).reshape([count, 9, 9])
}

/// Whether each board is valid, as an array of bool.
///
/// `grids` is an (N, 9, 9) or (N, 81) array of any integer type, or a list of boards. A masked cell
/// is empty, and a number out of range makes its board invalid. With `box_width` or `groups`, as
/// for `is_valid`, the boards may be of other sizes.
#[pyfunction]
#[pyo3(signature = (grids, *, box_width = None, groups = None))]
pub fn validate_many<'py>(
    grids: &Bound<'py, PyAny>,
    box_width: Optional,
    groups: Optional,
) -> PyResult<Bound<'py, PyArray1<bool>>> {
    let rules = Rules::of(box_width, groups)?;
    let valid = if rules.are_passed {
        judge_in_turns(
            &arrays::collection(grids)?,
            |board| rules.numbers(board),
            |numbers| rules.judge(numbers.as_deref(), |grid, _| rules.are_kept(grid)),
        )?
    } else {
        Boards::of(grids, Role::Board, Size::UnlessRules)?
            .map(|board| board.is_ok_and(|it| it.is_valid()))?
    };
    Ok(valid.into_pyarray(grids.py()))
}

/// Whether each answer solves its puzzle, as an array of bool.
///
/// The boards and the rules are as for `validate_many`. An answer that is no board at all, such as
/// None, is wrong. So is any answer to a puzzle with a bad cell, or to text of the wrong length.
#[pyfunction]
#[pyo3(signature = (puzzles, answers, *, box_width = None, groups = None))]
pub fn check_answers<'py>(
    puzzles: &Bound<'py, PyAny>,
    answers: &Bound<'py, PyAny>,
    box_width: Optional,
    groups: Optional,
) -> PyResult<Bound<'py, PyArray1<bool>>> {
    let (py, rules) = (puzzles.py(), Rules::of(box_width, groups)?);
    let right = if rules.are_passed {
        let (puzzles, answers) = (arrays::collection(puzzles)?, arrays::collection(answers)?);
        same_count(puzzles.len()?, answers.len()?)?;
        let mut answers = answers.try_iter()?;
        judge_in_turns(
            &puzzles,
            |puzzle| {
                let answer = answers.next().map(|it| boards::numbers(&it?, Role::Answer));
                Ok((rules.numbers(puzzle)?, answer.transpose()?.unwrap_or_default()))
            },
            |(puzzle, answer)| rules.judge(puzzle.as_deref(), |grid, _| rules.solves(grid, answer)),
        )?
    } else {
        let puzzles = Boards::of(puzzles, Role::Board, Size::UnlessRules)?;
        let answers = Boards::of(answers, Role::Answer, Size::UnlessRules)?;
        same_count(puzzles.len(), answers.len())?;
        let mut puzzles = puzzles.map(|puzzle| puzzle.ok().copied())?.into_iter();
        answers.map(|answer| {
            let both = puzzles.next().flatten().zip(answer.ok());
            both.is_some_and(|(puzzle, answer)| puzzle.check_answer(answer.to_text()).is_ok())
        })?
    };
    Ok(right.into_pyarray(py))
}

fn same_count(puzzles: usize, answers: usize) -> PyResult<()> {
    let cause = || value_error(format!("there are {puzzles} puzzles, but {answers} answers"));
    (puzzles == answers).then_some(()).ok_or_else(cause)
}

/// Converts a few thousand boards of any size, judges them while other threads run, and so on.
fn judge_in_turns<'py, T: Sync>(
    boards: &Bound<'py, PyAny>,
    mut convert: impl FnMut(&Bound<'py, PyAny>) -> PyResult<T>,
    judge: impl Fn(&T) -> Result<bool, GridError> + Sync,
) -> PyResult<Vec<bool>> {
    const TURN: usize = 4096;
    let (py, mut verdicts, mut pulse) = (boards.py(), room_for(boards.len()?)?, Pulse::default());
    let mut converted = arrays::convert_each(boards, &mut convert)?;
    loop {
        let turn: Vec<T> = converted.by_ref().take(TURN).collect::<PyResult<_>>()?;
        if turn.is_empty() {
            return Ok(verdicts);
        }
        py.detach(|| {
            turn.iter().try_for_each(|board| {
                let index = verdicts.len();
                let verdict =
                    judge(board).map_err(|cause| value_error(format!("at index {index}: {cause}")));
                push(&mut verdicts, verdict?).and_then(|()| pulse.beat())
            })
        })?;
    }
}

/// A solution of each board as an (N, 9, 9) array, and how many each has: 0, 1, or 2 for several.
///
/// `grids` is as for `validate_many`. A board with no solution gets all zeros.
#[pyfunction]
pub fn solve_many<'py>(
    grids: &Bound<'py, PyAny>,
) -> PyResult<(Grids<'py>, Bound<'py, PyArray1<u8>>)> {
    let (py, boards) = (grids.py(), Boards::of(grids, Role::Board, Size::Only9x9)?);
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
    let mut names = Level::ALL.map(Level::name).to_vec();
    let indices = Boards::of(grids, Role::Board, Size::Only9x9)?.map(|board| {
        let kind = match board.and_then(|board| board.grade()) {
            Ok(level) => return level as u8 - 1,
            Err(fault) => fault.kind(),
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
