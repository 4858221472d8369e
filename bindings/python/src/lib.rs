//! The Python module: objects in, objects out. `_core.pyi` has its types.

mod arrays;
mod boards;
mod files;
mod findings;

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, RandomState};

use pyo3::prelude::*;
use sudoku_validator_core as sudoku;

use boards::{Group, Square, board, within};
use findings::{Fault, value_error};

/// Whether no number stands twice in a row, column or box. Valid does not mean solvable.
///
/// Text must be exactly 81 cells. Lists and arrays may be any square up to 128x128, with boxes as
/// near to square as they can be, unless `box_width` says otherwise (0 for none). A cell that is
/// out of range makes the board invalid.
#[pyfunction]
#[pyo3(signature = (board, *, box_width = None, groups = Vec::new()))]
fn is_valid(board: &Bound<PyAny>, box_width: Option<i64>, groups: Vec<Group>) -> PyResult<bool> {
    let square = match boards::text(board) {
        Some(text) if box_width.is_none() && groups.is_empty() => {
            return Ok(sudoku::is_valid(&*text));
        }
        Some(text) if text.len() != 81 => return Ok(false),
        _ => Square::of(board)?,
    };
    match square.grid(box_width)?.check(groups.iter().map(|group| group.0)) {
        Err(sudoku::GridError::Number { .. }) => Ok(false),
        found => Ok(found.map_err(value_error)?.is_empty()),
    }
}

/// Why a 9x9 board is not valid, or None if it is.
#[pyfunction]
fn check(board: &Bound<PyAny>) -> PyResult<Option<Fault>> {
    Ok(boards::parse(board)?.and_then(|board| board.check()).err().map(Fault))
}

/// Why `answer` is no solution of `puzzle`, or None if it is one.
#[pyfunction]
fn check_answer(puzzle: &Bound<PyAny>, answer: &Bound<PyAny>) -> PyResult<Option<Fault>> {
    let puzzle = board(puzzle)?;
    Ok(boards::parse(answer)?
        .and_then(|answer| puzzle.check_answer(answer.to_text()))
        .err()
        .map(Fault))
}

/// Whether a 9x9 board is valid and no cell is empty.
#[pyfunction]
fn is_complete(board: &Bound<PyAny>) -> PyResult<bool> {
    Ok(boards::parse(board)?.is_ok_and(|board| board.is_complete()))
}

/// The rules that each cell breaks: "row", "column", "box", "group" or "sum". Cells that break
/// none are left out. The arguments are those of `is_valid`.
#[pyfunction]
#[pyo3(signature = (board, *, box_width = None, groups = Vec::new()))]
fn conflicts(
    board: &Bound<PyAny>,
    box_width: Option<i64>,
    groups: Vec<Group>,
) -> PyResult<BTreeMap<usize, BTreeSet<&'static str>>> {
    let square = Square::of(board)?;
    let mut flags = vec![sudoku::Conflicts::NONE; square.0.len()];
    square
        .grid(box_width)?
        .conflicts(groups.iter().map(|group| group.0), &mut flags)
        .map_err(value_error)?;
    Ok(flags
        .into_iter()
        .map(findings::rules)
        .enumerate()
        .filter(|(_, rules)| !rules.is_empty())
        .collect())
}

/// Whether no other cell in the row, column or box of `cell` (0 to 80) holds `digit` (1 to 9).
#[pyfunction]
fn can_place(board: &Bound<PyAny>, cell: &Bound<PyAny>, digit: &Bound<PyAny>) -> PyResult<bool> {
    let cell = sudoku::Cell::from_index(within(cell, "cell", 0..=80)?);
    let digit = sudoku::Digit::new(within(digit, "digit", 1..=9)?);
    let board = boards::board(board)?;
    Ok(cell.zip(digit).is_some_and(|(cell, digit)| board.can_place(cell, digit)))
}

/// For each of the 81 cells, filled or not, the digits that `can_place` allows.
#[pyfunction]
fn candidates(board: &Bound<PyAny>) -> PyResult<[BTreeSet<u8>; 81]> {
    Ok(boards::board(board)?
        .candidates()
        .map(|digits| digits.iter().map(sudoku::Digit::get).collect()))
}

/// A solution, or None. `count_solutions` says whether it is the only one.
#[pyfunction]
fn solve(py: Python, board: &Bound<PyAny>) -> PyResult<Option<String>> {
    let (board, mut first) = (boards::board(board)?, None);
    py.detach(|| board.for_each_solution(1, |solution| first = Some(solution.to_string())));
    Ok(first)
}

/// How many solutions there are, up to `limit` (2 by default).
#[pyfunction]
#[pyo3(signature = (board, limit = None))]
fn count_solutions(
    py: Python,
    board: &Bound<PyAny>,
    limit: Option<&Bound<PyAny>>,
) -> PyResult<usize> {
    let (board, limit) = (
        boards::board(board)?,
        limit.map_or(Ok(2), |limit| within(limit, "limit", 0..=usize::MAX))?,
    );
    Ok(py.detach(|| board.count_solutions(limit)))
}

/// Distinct solutions, up to `limit`, in no stated order.
#[pyfunction]
fn solutions(py: Python, board: &Bound<PyAny>, limit: &Bound<PyAny>) -> PyResult<Vec<String>> {
    let (board, limit) = (boards::board(board)?, within(limit, "limit", 0..=usize::MAX)?);
    let mut found = Vec::new();
    py.detach(|| board.for_each_solution(limit, |solution| found.push(solution.to_string())));
    Ok(found)
}

/// A puzzle with one solution and `clues` digits, or as few as will do.
///
/// A `seed` (0 to 2**32 - 1) gives the same puzzle in every release. Few clues does not mean hard.
#[pyfunction]
#[pyo3(signature = (seed = None, clues = None))]
fn generate(
    py: Python,
    seed: Option<&Bound<PyAny>>,
    clues: Option<&Bound<PyAny>>,
) -> PyResult<String> {
    let seed = seed.map_or_else(
        || Ok(RandomState::new().hash_one(()) as u32),
        |seed| within(seed, "seed", 0..=u32::MAX),
    )?;
    let clues = clues.map_or(Ok(0), |clues| within(clues, "clues", 0..=81))?;
    Ok(py.detach(|| sudoku::Board::generate(seed, clues).to_string()))
}

/// A 9x9 board as 81 characters, with "." for empty.
#[pyfunction]
fn to_string(board: &Bound<PyAny>) -> PyResult<String> {
    Ok(boards::board(board)?.to_string())
}

/// A 9x9 board as nine lists of nine numbers, with 0 for empty.
#[pyfunction]
fn to_rows(board: &Bound<PyAny>) -> PyResult<Vec<[u32; 9]>> {
    Ok(boards::board(board)?.to_numbers().map(u32::from).as_chunks().0.to_vec())
}

#[pymodule]
mod _core {
    #[pymodule_export]
    use super::arrays::{check_answers, solve_many, validate_many};
    #[pymodule_export]
    use super::files::{read, read_file};
    #[pymodule_export]
    use super::findings::Damage;
    #[pymodule_export]
    use super::{
        Fault, Group, can_place, candidates, check, check_answer, conflicts, count_solutions,
        generate, is_complete, is_valid, solutions, solve, to_rows, to_string,
    };

    #[pymodule_export]
    #[allow(non_upper_case_globals, reason = "Python's name for it")]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
