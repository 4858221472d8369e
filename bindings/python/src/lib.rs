//! The Python module. It converts objects, calls the core, and converts the results back. Its types
//! are in `_core.pyi`, and the doc comments of exported items become their docstrings.
//!
//! The functions about one board are here, in `search` and in `variants`. Those about many boards
//! are in `bulk` and `files`. Every board comes in through `contents`, unless it is part of an array
//! of integers, which `arrays` reads in place.

mod arguments;
mod arrays;
mod boards;
mod bulk;
mod cells;
mod contents;
mod files;
mod findings;
mod group;
mod integer_arrays;
mod items;
mod limits;
mod long_work;
mod memo;
mod role;
mod rules;
mod search;
mod slips;
mod text;
mod variants;

use std::collections::{BTreeMap, BTreeSet};

use pyo3::prelude::*;
use sudoku_validator_core as sudoku;

use arguments::{Optional, value_error, within};
use boards::Sizes;
use contents::Contents;
use findings::Fault;
use role::Role;
use rules::Rules;

/// Returns whether no number stands twice in a row, column or box. Valid does not mean solvable.
///
/// Lists and arrays may be any square up to 128x128, with boxes as near to square as they can be,
/// unless `box_width` says otherwise (0 for none). `groups` are further rules. Text must be 81 cells
/// or, if either of those is passed, 16 or 36. White space around it is ignored. A cell out of range
/// makes the board invalid.
#[pyfunction]
#[pyo3(signature = (board, *, box_width = None, groups = None))]
fn is_valid(board: &Bound<PyAny>, box_width: Optional, groups: Optional) -> PyResult<bool> {
    let contents = Contents::of(board, Role::Board)?;
    match (&contents, box_width.or(groups)) {
        (Contents::Text(text), None) => Ok(sudoku::is_valid(&**text)),
        (Contents::Flat(numbers) | Contents::Rows(numbers), None) if numbers.len() == 81 => {
            Ok(sudoku::Board::from_numbers(numbers).is_ok_and(|board| board.is_valid()))
        }
        _ => {
            let rules = Rules::of(box_width, groups)?;
            rules.is_valid(rules.numbers(contents).as_deref()).map_err(value_error)
        }
    }
}

/// Returns the Fault that says why a 9x9 board is not valid, or None if it is valid.
#[pyfunction]
fn check(board: &Bound<PyAny>) -> PyResult<Option<Fault>> {
    let board = boards::board_to_judge(board, Sizes::Only9x9)?;
    Ok(board.and_then(|board| board.check()).err().map(Fault::from))
}

/// Returns whether `answer` solves `puzzle`: it is full, keeps every clue and breaks no rule.
///
/// An answer may be a board in any form, or an integer of its digits. Anything else that a player or
/// a model could give, such as None or prose, is wrong. A malformed puzzle raises ValueError. The
/// boards are 9x9, unless `box_width` or `groups` is passed as to `is_valid`.
#[pyfunction]
#[pyo3(signature = (puzzle, answer, *, box_width = None, groups = None))]
fn is_solution(
    puzzle: &Bound<PyAny>,
    answer: &Bound<PyAny>,
    box_width: Optional,
    groups: Optional,
) -> PyResult<bool> {
    Ok(fault_of_answer(puzzle, answer, &Rules::of(box_width, groups)?)?.is_none())
}

/// Returns the Fault that says why `answer` does not solve `puzzle`, or None if it does.
///
/// The arguments are those of `is_solution`, which is the function to call for a yes or no.
#[pyfunction]
#[pyo3(signature = (puzzle, answer, *, box_width = None, groups = None))]
fn check_answer(
    puzzle: &Bound<PyAny>,
    answer: &Bound<PyAny>,
    box_width: Optional,
    groups: Optional,
) -> PyResult<Option<Fault>> {
    Ok(fault_of_answer(puzzle, answer, &Rules::of(box_width, groups)?)?.map(Fault::from))
}

fn fault_of_answer(
    puzzle: &Bound<PyAny>,
    answer: &Bound<PyAny>,
    rules: &Rules,
) -> PyResult<Option<sudoku::Fault>> {
    if rules.are_passed {
        let puzzle = rules.read_puzzle(puzzle)?;
        let answer = Contents::of(answer, Role::Answer)?.into_numbers();
        return rules.check_answer(&puzzle, &answer).map_err(value_error);
    }
    let puzzle = boards::well_formed(puzzle, Sizes::AnyWithRules)?;
    Ok(boards::answer(answer)?.and_then(|answer| puzzle.check_answer(answer.to_text())).err())
}

/// Returns whether the board is valid and no cell is empty.
///
/// The board is 9x9, unless `box_width` or `groups` is passed as to `is_valid`.
#[pyfunction]
#[pyo3(signature = (board, *, box_width = None, groups = None))]
fn is_complete(board: &Bound<PyAny>, box_width: Optional, groups: Optional) -> PyResult<bool> {
    let rules = Rules::of(box_width, groups)?;
    if !rules.are_passed {
        let board = boards::board_to_judge(board, Sizes::AnyWithRules)?;
        return Ok(board.is_ok_and(|board| board.is_complete()));
    }
    let numbers = rules.numbers(Contents::of(board, Role::Board)?);
    let is_valid = rules.is_valid(numbers.as_deref()).map_err(value_error)?;
    Ok(is_valid && numbers.is_some_and(|numbers| !numbers.contains(&0)))
}

/// Returns the rules that each cell breaks: "row", "column", "box", "group" or "sum". Cells that
/// break none are left out. The arguments are those of `is_valid`.
#[pyfunction]
#[pyo3(signature = (board, *, box_width = None, groups = None))]
fn conflicts(
    board: &Bound<PyAny>,
    box_width: Optional,
    groups: Optional,
) -> PyResult<BTreeMap<usize, BTreeSet<&'static str>>> {
    let rules = Rules::of(box_width, groups)?;
    let numbers = rules.read_puzzle(board)?;
    let mut flags = vec![sudoku::Conflicts::NONE; numbers.len()];
    let verdict = rules.grid(&numbers).and_then(|grid| grid.conflicts(rules.groups(), &mut flags));
    verdict.map_err(value_error)?;
    let broken = flags.into_iter().map(findings::rule_names).enumerate();
    Ok(broken.filter(|(_, rules)| !rules.is_empty()).collect())
}

/// Returns whether `digit` (1 to 9) is in no other cell of the row, column or box of `cell` (0 to 80).
#[pyfunction]
fn can_place(board: &Bound<PyAny>, cell: &Bound<PyAny>, digit: &Bound<PyAny>) -> PyResult<bool> {
    let cell = sudoku::Cell::from_index(within(cell, "cell", 0..=80)?);
    let digit = sudoku::Digit::new(within(digit, "digit", 1..=9)?);
    let board = boards::well_formed(board, Sizes::Only9x9)?;
    Ok(cell.zip(digit).is_some_and(|(cell, digit)| board.can_place(cell, digit)))
}

/// Returns, for each of the 81 cells, filled or not, the digits that `can_place` allows.
#[pyfunction]
fn candidates(board: &Bound<PyAny>) -> PyResult<[BTreeSet<u8>; 81]> {
    Ok(boards::well_formed(board, Sizes::Only9x9)?
        .candidates()
        .map(|digits| digits.iter().map(sudoku::Digit::get).collect()))
}

/// Returns a 9x9 board as 81 characters, with "." for empty.
#[pyfunction]
fn to_text(board: &Bound<PyAny>) -> PyResult<String> {
    Ok(boards::well_formed(board, Sizes::Only9x9)?.to_string())
}

/// Returns a 9x9 board as 81 numbers, with 0 for empty.
#[pyfunction]
fn to_numbers(board: &Bound<PyAny>) -> PyResult<[u32; 81]> {
    Ok(boards::well_formed(board, Sizes::Only9x9)?.to_numbers().map(u32::from))
}

/// Returns a 9x9 board as nine lists of nine numbers, with 0 for empty.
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
        can_place, candidates, check, check_answer, conflicts, is_complete, is_solution, is_valid,
        to_numbers, to_rows, to_text,
    };

    #[pymodule_export]
    #[allow(non_upper_case_globals, reason = "Python's name for it")]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
