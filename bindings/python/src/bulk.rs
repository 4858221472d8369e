//! The functions that take many boards at once. Other threads run while they work.

use numpy::prelude::*;
use numpy::{PyArray1, PyArray3};
use pyo3::prelude::*;
use sudoku_validator_core::{GridError, Level, Solutions};

use crate::arguments::{Optional, value_error};
use crate::arrays::{self, Boards, at_index, board_in_bulk};
use crate::boards::Sizes;
use crate::contents::Contents;
use crate::long_work::{SignalCheck, push, room_for};
use crate::role::Role;
use crate::rules::Rules;
use crate::slips;

pub type Grids<'py> = Bound<'py, PyArray3<u8>>;

/// Returns the boards as an (N, 9, 9) array.
pub fn grids(py: Python<'_>, boards: Vec<[u8; 81]>) -> PyResult<Grids<'_>> {
    let count = boards.len();
    boards.into_flattened().into_pyarray(py).reshape([count, 9, 9])
}

/// Returns whether each board is valid, as an array of bool.
///
/// `grids` is a list or a column of boards, or an (N, 9, 9) or (N, 81) array of any integer type. A
/// masked cell is empty, and a number out of range makes its board invalid. With `box_width` or
/// `groups`, as for `is_valid`, the boards may be of other sizes.
#[pyfunction]
#[pyo3(signature = (grids, *, box_width = None, groups = None))]
pub fn validate_many<'py>(
    grids: &Bound<'py, PyAny>,
    box_width: Optional,
    groups: Optional,
) -> PyResult<Bound<'py, PyArray1<bool>>> {
    let rules = Rules::of(box_width, groups)?;
    let valid = if rules.are_passed {
        let grids = arrays::collection(grids)?;
        slips::check_items_of_boards(&grids)?;
        judge_in_batches(
            &grids,
            |board| Ok(rules.numbers(board_in_bulk(board)?)),
            |numbers| rules.is_valid(numbers.as_deref()),
        )?
    } else {
        Boards::of(grids, Role::Board, Sizes::AnyWithRules)?
            .map(|board| board.is_ok_and(|it| it.is_valid()))?
    };
    Ok(valid.into_pyarray(grids.py()))
}

/// Returns `is_solution` of each puzzle and the answer at the same position, as an array of bool.
///
/// The boards and the rules are as for `validate_many`. An answer that is no board at all, such as
/// None, is wrong. A malformed puzzle raises ValueError, with its index.
#[pyfunction]
#[pyo3(signature = (puzzles, answers, *, box_width = None, groups = None))]
pub fn check_answers<'py>(
    puzzles: &Bound<'py, PyAny>,
    answers: &Bound<'py, PyAny>,
    box_width: Optional,
    groups: Optional,
) -> PyResult<Bound<'py, PyArray1<bool>>> {
    let rules = Rules::of(box_width, groups)?;
    let mut order = ArgumentOrder::Unknown;
    let right = if rules.are_passed {
        check_with_rules(puzzles, answers, &rules, &mut order)?
    } else {
        check_9x9(puzzles, answers, &mut order)?
    };
    if order == ArgumentOrder::Swapped {
        return Err(value_error(
            "every puzzle is full and every answer has empty cells: pass the puzzles first",
        ));
    }
    Ok(right.into_pyarray(puzzles.py()))
}

fn check_9x9(
    puzzles: &Bound<PyAny>,
    answers: &Bound<PyAny>,
    order: &mut ArgumentOrder,
) -> PyResult<Vec<bool>> {
    let sizes = Sizes::AnyWithRules;
    let puzzles = Boards::of(puzzles, Role::Board, sizes)?;
    let answers = Boards::of(answers, Role::Answer, sizes)?;
    require_same_count(puzzles.len(), answers.len())?;
    let mut puzzles = puzzles.map_well_formed(sizes, |puzzle| *puzzle)?.into_iter();
    answers.map(|answer| {
        let (Some(puzzle), Ok(answer)) = (puzzles.next(), answer) else {
            *order = ArgumentOrder::Right;
            return false;
        };
        if *order != ArgumentOrder::Right {
            order.observe(&puzzle.to_numbers(), &answer.to_numbers());
        }
        puzzle.check_answer(answer.to_text()).is_ok()
    })
}

fn check_with_rules(
    puzzles: &Bound<PyAny>,
    answers: &Bound<PyAny>,
    rules: &Rules,
    order: &mut ArgumentOrder,
) -> PyResult<Vec<bool>> {
    let puzzles = arrays::collection(puzzles)?;
    let answers = arrays::collection(answers)?;
    require_same_count(puzzles.len()?, answers.len()?)?;
    // In an array of numbers, it is the program that chose the size of every answer.
    let has_fixed_size = answers.cast().is_ok_and(arrays::has_numbers_for_cells);
    let mut answers = answers.try_iter()?;
    let read_pair = |puzzle: &Bound<PyAny>| {
        let puzzle = rules.puzzle_numbers(board_in_bulk(puzzle)?)?;
        let answer = match answers.next() {
            Some(answer) => Contents::of(&answer?, Role::Answer)?.into_numbers(),
            None => Vec::new(),
        };
        if has_fixed_size && answer.len() != puzzle.len() {
            let cells = puzzle.len();
            return Err(value_error(format!(
                "the shape of the answers does not fit a puzzle of {cells} cells"
            )));
        }
        order.observe(&puzzle, &answer);
        Ok((puzzle, answer))
    };
    judge_in_batches(&puzzles, read_pair, |(puzzle, answer)| {
        Ok(rules.check_answer(puzzle, answer)?.is_none())
    })
}

/// What the pairs seen so far say about the order of the arguments of `check_answers`. Swapped
/// arguments would score every answer as wrong.
#[derive(PartialEq)]
enum ArgumentOrder {
    /// No pair has been seen.
    Unknown,
    /// In every pair, the puzzle is full and the answer has an empty cell.
    Swapped,
    Right,
}

impl ArgumentOrder {
    fn observe(&mut self, puzzle: &[u8], answer: &[u8]) {
        let is_swapped = *self != Self::Right && !puzzle.contains(&0) && answer.contains(&0);
        *self = if is_swapped { Self::Swapped } else { Self::Right };
    }
}

fn require_same_count(puzzles: usize, answers: usize) -> PyResult<()> {
    if puzzles == answers {
        return Ok(());
    }
    Err(value_error(format!("there are {puzzles} puzzles, but {answers} answers")))
}

/// Judges boards of any size, a few thousand at a time. `convert` needs the interpreter, and `judge`
/// runs without it. Working in batches keeps memory flat and lets other threads run.
fn judge_in_batches<'py, T: Sync>(
    boards: &Bound<'py, PyAny>,
    convert: impl FnMut(&Bound<'py, PyAny>) -> PyResult<T>,
    judge: impl Fn(&T) -> Result<bool, GridError> + Sync,
) -> PyResult<Vec<bool>> {
    const BATCH_SIZE: usize = 4096;
    let mut verdicts = room_for(boards.len()?)?;
    let mut signal_check = SignalCheck::default();
    let mut converted = arrays::convert_each(boards, convert)?;
    loop {
        let batch: Vec<T> = converted.by_ref().take(BATCH_SIZE).collect::<PyResult<_>>()?;
        if batch.is_empty() {
            return Ok(verdicts);
        }
        boards.py().detach(|| {
            batch.iter().try_for_each(|board| {
                let index = verdicts.len();
                let verdict = judge(board).map_err(|cause| value_error(at_index(index, cause)))?;
                push(&mut verdicts, verdict)?;
                signal_check.poll()
            })
        })?;
    }
}

/// Returns a solution of each board as an (N, 9, 9) array, and an array of how many solutions each
/// has: 0, 1, or 2 for several.
///
/// `grids` is as for `validate_many`. A board with no solution gets all zeros. A malformed board
/// raises ValueError, with its index.
#[pyfunction]
pub fn solve_many<'py>(
    grids: &Bound<'py, PyAny>,
) -> PyResult<(Grids<'py>, Bound<'py, PyArray1<u8>>)> {
    let py = grids.py();
    let boards = Boards::of(grids, Role::Board, Sizes::Only9x9)?;
    let mut solutions = room_for(boards.len())?;
    let counts = boards.map_well_formed(Sizes::Only9x9, |board| {
        let (solution, count) = match board.solve() {
            Solutions::None => ([0; 81], 0),
            Solutions::One(solution) => (solution.to_numbers(), 1),
            Solutions::Many(solution) => (solution.to_numbers(), 2),
        };
        solutions.push(solution);
        count
    })?;
    Ok((self::grids(py, solutions)?, counts.into_pyarray(py)))
}

/// Returns the `grade` of each board, as an array of str. Where `grade` would give a Fault, the array
/// has that fault's `kind`.
///
/// `grids` is as for `validate_many`.
#[pyfunction]
pub fn grade_many<'py>(grids: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    // Each board gets the index of its word in `names`, and numpy then looks them all up at once.
    let mut names = Level::ALL.map(Level::name).to_vec();
    let indices = Boards::of(grids, Role::Board, Sizes::Only9x9)?.map(|board| {
        let name = board.and_then(|board| board.grade()).map_or_else(|it| it.kind(), Level::name);
        let index = names.iter().position(|known| *known == name).unwrap_or_else(|| {
            names.push(name);
            names.len() - 1
        });
        index as u8
    })?;
    let py = grids.py();
    py.import("numpy")?.call_method1("take", (names, indices.into_pyarray(py)))
}
