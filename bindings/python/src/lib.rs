//! The Python module: objects in, objects out. `_core.pyi` has its types.

mod arrays;
mod boards;
mod bulk;
mod files;
mod findings;
mod group;
mod integer_arrays;
mod items;
mod limits;
mod long_work;
mod memo;
mod rules;
mod search;
mod variants;

use std::collections::{BTreeMap, BTreeSet};

use pyo3::prelude::*;
use sudoku_validator_core as sudoku;

use boards::{Role, Size, within};
use findings::{Fault, value_error};
use rules::Rules;

type Optional<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// Whether no number stands twice in a row, column or box. Valid does not mean solvable.
///
/// Lists and arrays may be any square up to 128x128, with boxes as near to square as they can be,
/// unless `box_width` says otherwise (0 for none). `groups` are further rules. Text must be exactly
/// 81 cells or, if either of those is passed, 16 or 36. A cell out of range makes the board invalid.
#[pyfunction]
#[pyo3(signature = (board, *, box_width = None, groups = None))]
fn is_valid(board: &Bound<PyAny>, box_width: Optional, groups: Optional) -> PyResult<bool> {
    if let (None, None, Some(text)) = (box_width, groups, boards::text(board)) {
        return Ok(sudoku::is_valid(&*text));
    }
    let rules = Rules::of(box_width, groups)?;
    match rules.numbers(board)?.as_deref() {
        Some(numbers) if numbers.len() == 81 && !rules.are_passed => {
            Ok(sudoku::Board::from_numbers(numbers).is_ok_and(|board| board.is_valid()))
        }
        numbers => rules.judge(numbers, |grid, _| rules.are_kept(grid)).map_err(value_error),
    }
}

/// Why a 9x9 board is not valid, or None if it is.
#[pyfunction]
fn check(board: &Bound<PyAny>) -> PyResult<Option<Fault>> {
    Ok(boards::parse(board)?.and_then(|board| board.check()).err().map(Fault::from))
}

/// Why `answer` is no solution of `puzzle`, or None if it is one. Any bad answer gives a Fault.
///
/// The boards are 9x9, unless `box_width` or `groups` is passed as to `is_valid`.
#[pyfunction]
#[pyo3(signature = (puzzle, answer, *, box_width = None, groups = None))]
fn check_answer(
    puzzle: &Bound<PyAny>,
    answer: &Bound<PyAny>,
    box_width: Optional,
    groups: Optional,
) -> PyResult<Option<Fault>> {
    let rules = Rules::of(box_width, groups)?;
    let fault = if rules.are_passed {
        let (puzzle, answer) = (rules.well_sized(puzzle)?, boards::numbers(answer, Role::Answer)?);
        let verdict =
            rules.grid(&puzzle).and_then(|grid| grid.check_answer(&answer, rules.groups()));
        verdict.map_err(value_error)?
    } else {
        let puzzle = boards::board(puzzle, Size::UnlessRules)?;
        let answer = boards::parse_as(answer, Role::Answer, Size::UnlessRules)?;
        answer.and_then(|answer| puzzle.check_answer(answer.to_text())).err()
    };
    Ok(fault.map(Fault::from))
}

/// Whether the board is valid and no cell is empty.
///
/// It is 9x9, unless `box_width` or `groups` is passed as to `is_valid`.
#[pyfunction]
#[pyo3(signature = (board, *, box_width = None, groups = None))]
fn is_complete(board: &Bound<PyAny>, box_width: Optional, groups: Optional) -> PyResult<bool> {
    let rules = Rules::of(box_width, groups)?;
    if !rules.are_passed {
        let board = boards::parse_as(board, Role::Board, Size::UnlessRules)?;
        return Ok(board.is_ok_and(|board| board.is_complete()));
    }
    let numbers = rules.numbers(board)?;
    rules
        .judge(numbers.as_deref(), |grid, numbers| rules.solves(grid, numbers))
        .map_err(value_error)
}

/// The rules that each cell breaks: "row", "column", "box", "group" or "sum". Cells that break
/// none are left out. The arguments are those of `is_valid`.
#[pyfunction]
#[pyo3(signature = (board, *, box_width = None, groups = None))]
fn conflicts(
    board: &Bound<PyAny>,
    box_width: Optional,
    groups: Optional,
) -> PyResult<BTreeMap<usize, BTreeSet<&'static str>>> {
    let rules = Rules::of(box_width, groups)?;
    let numbers = rules.well_sized(board)?;
    let mut flags = vec![sudoku::Conflicts::NONE; numbers.len()];
    let verdict = rules.grid(&numbers).and_then(|grid| grid.conflicts(rules.groups(), &mut flags));
    verdict.map_err(value_error)?;
    let broken = flags.into_iter().map(findings::rules).enumerate();
    Ok(broken.filter(|(_, rules)| !rules.is_empty()).collect())
}

/// Whether no other cell in the row, column or box of `cell` (0 to 80) holds `digit` (1 to 9).
#[pyfunction]
fn can_place(board: &Bound<PyAny>, cell: &Bound<PyAny>, digit: &Bound<PyAny>) -> PyResult<bool> {
    let cell = sudoku::Cell::from_index(within(cell, "cell", 0..=80)?);
    let digit = sudoku::Digit::new(within(digit, "digit", 1..=9)?);
    let board = boards::board(board, Size::Only9x9)?;
    Ok(cell.zip(digit).is_some_and(|(cell, digit)| board.can_place(cell, digit)))
}

/// For each of the 81 cells, filled or not, the digits that `can_place` allows.
#[pyfunction]
fn candidates(board: &Bound<PyAny>) -> PyResult<[BTreeSet<u8>; 81]> {
    Ok(boards::board(board, Size::Only9x9)?
        .candidates()
        .map(|digits| digits.iter().map(sudoku::Digit::get).collect()))
}

/// A 9x9 board as 81 characters, with "." for empty.
#[pyfunction]
fn to_text(board: &Bound<PyAny>) -> PyResult<String> {
    Ok(boards::board(board, Size::Only9x9)?.to_string())
}

/// Another name for `to_text`.
#[pyfunction]
fn to_string(board: &Bound<PyAny>) -> PyResult<String> {
    to_text(board)
}

/// A 9x9 board as 81 numbers, with 0 for empty.
#[pyfunction]
fn to_numbers(board: &Bound<PyAny>) -> PyResult<[u32; 81]> {
    Ok(boards::board(board, Size::Only9x9)?.to_numbers().map(u32::from))
}

/// A 9x9 board as nine lists of nine numbers, with 0 for empty.
#[pyfunction]
fn to_rows(board: &Bound<PyAny>) -> PyResult<Vec<[u32; 9]>> {
    Ok(to_numbers(board)?.as_chunks().0.to_vec())
}

#[pymodule]
mod _core {
    #[pymodule_export]
    use super::bulk::{check_answers, grade_many, solve_many, validate_many};
    #[pymodule_export]
    use super::files::{read, read_file};
    #[pymodule_export]
    use super::findings::{Damage, Fault, Hint, Step};
    #[pymodule_export]
    use super::group::Group;
    #[pymodule_export]
    use super::search::{count_solutions, generate, grade, hint, mistakes, solutions, solve};
    #[pymodule_export]
    use super::variants::GaveUpError;
    #[pymodule_export]
    use super::{
        can_place, candidates, check, check_answer, conflicts, is_complete, is_valid, to_numbers,
        to_rows, to_string, to_text,
    };

    #[pymodule_export]
    #[allow(non_upper_case_globals, reason = "Python's name for it")]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
