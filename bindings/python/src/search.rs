//! The functions that solve, grade or generate one board. Other threads run while they work.

use std::ops::ControlFlow;

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};
use sudoku_validator_core::{Board, Level, Symmetry};

use crate::arguments::{Optional, value_error, within};
use crate::boards::{self, Sizes};
use crate::findings::{Hint, OrFault};
use crate::long_work::{self, SignalCheck};
use crate::variants::Variant;

/// Returns a solution, or None. `count_solutions` says whether it is the only one.
///
/// With `box_width` or `groups`, as for `is_valid`, the board may be up to 25x25, and a solution is
/// rows of numbers. That search raises GaveUpError after `effort` guesses (100,000 by default). A
/// costly guess counts as several.
#[pyfunction]
#[pyo3(signature = (board, *, box_width = None, groups = None, effort = None))]
pub fn solve<'py>(
    board: &Bound<'py, PyAny>,
    box_width: Optional,
    groups: Optional,
    effort: Optional,
) -> PyResult<Option<Bound<'py, PyAny>>> {
    if let Some(variant) = Variant::of(box_width, groups, effort, false)? {
        return Ok(variant.solutions(board, 1)?.iter().next());
    }
    let py = board.py();
    let board = boards::well_formed(board, Sizes::AnyWithRules)?;
    let mut first = None;
    py.detach(|| board.for_each_solution(1, |solution| first = Some(solution.to_string())));
    Ok(first.map(|text| PyString::new(py, &text).into_any()))
}

/// Returns the number of solutions, up to `limit` (2 by default). The rules are as for `solve`.
#[pyfunction]
#[pyo3(signature = (board, limit = None, *, box_width = None, groups = None, effort = None))]
pub fn count_solutions(
    board: &Bound<PyAny>,
    limit: Optional,
    box_width: Optional,
    groups: Optional,
    effort: Optional,
) -> PyResult<usize> {
    let limit = limit.map_or(Ok(2), |limit| within(limit, "limit", 0..=usize::MAX))?;
    match Variant::of(box_width, groups, effort, false)? {
        Some(variant) => variant.search(board, limit, |_| Ok(())),
        None => search(board, limit, |_| Ok(())),
    }
}

/// Returns distinct solutions, up to `limit`, in no stated order. The rules are as for `solve`.
///
/// A search without rules that has found two million solutions raises MemoryError, unless there is
/// room for `limit` of them.
#[pyfunction]
#[pyo3(signature = (board, limit, *, box_width = None, groups = None, effort = None))]
pub fn solutions<'py>(
    board: &Bound<'py, PyAny>,
    limit: &Bound<PyAny>,
    box_width: Optional,
    groups: Optional,
    effort: Optional,
) -> PyResult<Bound<'py, PyList>> {
    // Room for `limit` solutions is reserved only once this many have been found. So a huge limit is
    // harmless on a proper puzzle, and on an open board it fails before memory is full.
    const RESERVE_AFTER: usize = 2_000_000;
    let limit = within(limit, "limit", 0..=usize::MAX)?;
    if let Some(variant) = Variant::of(box_width, groups, effort, false)? {
        return variant.solutions(board, limit);
    }
    let mut found = Vec::new();
    search(board, limit, |solution| {
        if found.len() == RESERVE_AFTER {
            found.try_reserve_exact(limit - RESERVE_AFTER).map_err(|_| {
                PyMemoryError::new_err(format!("no room for {limit} solutions: lower the limit"))
            })?;
        }
        long_work::push(&mut found, solution.to_text())
    })?;
    long_work::texts(board.py(), found)
}

/// Passes up to `limit` solutions of a 9x9 board to `each`, and returns their number.
fn search(
    board: &Bound<PyAny>,
    limit: usize,
    mut each: impl FnMut(Board) -> PyResult<()> + Send,
) -> PyResult<usize> {
    let py = board.py();
    let board = boards::well_formed(board, Sizes::AnyWithRules)?;
    let mut signal_check = SignalCheck::default();
    let mut outcome = Ok(());
    let count = py.detach(|| {
        board.try_for_each_solution(limit, |solution| {
            outcome = signal_check.poll().and_then(|()| each(solution));
            if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    });
    outcome.map(|()| count)
}

/// Returns how hard a puzzle is: "easy", "medium", "hard", "expert" or "extreme".
///
/// A board without exactly one solution gives the Fault that says why.
#[pyfunction]
pub fn grade(py: Python, board: &Bound<PyAny>) -> PyResult<OrFault<&'static str>> {
    let board = boards::board_to_judge(board, Sizes::Only9x9)?;
    Ok(py.detach(|| board?.grade()).map(Level::name).into())
}

/// Returns a Hint: a cell whose digit can be proven, at the lowest level at which any can be.
///
/// A complete board gives None. One without exactly one solution, as after a wrong move, gives the
/// Fault that says why; `mistakes` finds that move.
#[pyfunction]
pub fn hint(py: Python, board: &Bound<PyAny>) -> PyResult<OrFault<Option<Hint>>> {
    let board = boards::board_to_judge(board, Sizes::Only9x9)?;
    Ok(py.detach(|| board?.hint().map(|hint| hint.map(Hint::from))).into())
}

/// Returns the cells in which `board` has a digit that the solution of `puzzle` does not, in order.
///
/// `board` is read as `is_solution` reads an answer, and an empty cell is never wrong. A `board` that
/// is no 9x9 board, or a puzzle without exactly one solution, gives the Fault that says why.
#[pyfunction]
pub fn mistakes(puzzle: &Bound<PyAny>, board: &Bound<PyAny>) -> PyResult<OrFault<Vec<usize>>> {
    let py = puzzle.py();
    let puzzle = boards::well_formed(puzzle, Sizes::Only9x9)?;
    let board = boards::partial_answer(board, &puzzle)?;
    let flags = py.detach(|| puzzle.mistakes(&board?));
    Ok(flags.map(|is_wrong| (0..81).filter(|&cell| is_wrong[cell]).collect()).into())
}

/// Returns a puzzle with one solution and `clues` digits. If no more cells can be emptied, it has
/// more digits than that. Few clues do not make a puzzle hard.
///
/// With a `level`, as `grade` gives, the puzzle has exactly that level, which comes before `clues`.
/// It may then have a `symmetry`, or a list of them: "none", "half-turn", "quarter-turn", "mirror",
/// "flip" or "diagonal". A `seed` (0 to 2**32 - 1) gives the same puzzle in every release.
///
/// With a `size` (up to 25, and 9 by default), a `box_width`, `groups` or a `solution`, the puzzle is
/// rows of numbers, and a player can finish it without a guess. It may then have a `symmetry` but no
/// level, and a seed may give another puzzle in another release. A `solution` is a full or partly
/// filled grid, whose numbers the puzzle's solution has. `effort` is as for `solve`, but at least
/// 100,000.
#[pyfunction]
#[pyo3(signature = (
    seed = None, clues = None, *, level = None, symmetry = None,
    size = None, box_width = None, groups = None, effort = None, solution = None,
))]
#[allow(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub fn generate<'py>(
    py: Python<'py>,
    seed: Optional,
    clues: Optional,
    level: Option<&str>,
    symmetry: Optional,
    size: Optional,
    box_width: Optional,
    groups: Optional,
    effort: Optional,
    solution: Optional,
) -> PyResult<Bound<'py, PyAny>> {
    let seed = match seed {
        Some(seed) => within(seed, "seed", 0..=u32::MAX)?,
        // The system is asked each time, because a fork would copy any random state that we kept.
        None => u32::from_le_bytes(py.import("os")?.call_method1("urandom", (4,))?.extract()?),
    };
    let symmetries = || symmetry.map_or(Ok(Vec::new()), symmetries);
    let has_size = size.is_some() || solution.is_some();
    if let Some(variant) = Variant::of(box_width, groups, effort, has_size)? {
        if level.is_some() {
            return Err(value_error(
                "a level is only for 9x9 puzzles with no size, rules or solution",
            ));
        }
        return variant.generate(py, seed, size, solution, symmetries()?, clues);
    }
    let clues = clues.map_or(Ok(0), |clues| within(clues, "clues", 0..=81))?;
    let puzzle = match (level, symmetry) {
        (None, None) => py.detach(|| Board::generate(seed, clues)),
        (None, Some(_)) => return Err(value_error("a symmetry needs a level, a size or rules")),
        (Some(level), _) => {
            let level = one_of("level", level, &Level::ALL.map(|level| (level.name(), level)))?;
            let symmetries = symmetries()?;
            py.detach(|| Board::generate_graded(seed, level, symmetries, clues))
        }
    };
    Ok(PyString::new(py, &puzzle.to_string()).into_any())
}

/// Reads the `symmetry` argument, which is one name or several.
fn symmetries(names: &Bound<PyAny>) -> PyResult<Vec<Symmetry>> {
    let named = Symmetry::ALL.iter().map(|&symmetry| (symmetry.name(), Some(symmetry)));
    let choices: Vec<_> = [("none", None)].into_iter().chain(named).collect();
    let is_one = names.is_instance_of::<PyString>();
    let names =
        if is_one { PyList::new(names.py(), [names])?.try_iter() } else { names.try_iter() };
    let mut chosen = Vec::new();
    for name in names? {
        let name = name?;
        name.py().check_signals()?;
        let symmetry = one_of("symmetry", name.extract()?, &choices)?;
        chosen.extend(symmetry.filter(|symmetry| !chosen.contains(symmetry)));
    }
    Ok(chosen)
}

/// Returns the choice that has this `name`, or raises an error that lists the names.
fn one_of<T: Copy>(argument: &str, name: &str, choices: &[(&str, T)]) -> PyResult<T> {
    choices.iter().find(|choice| choice.0 == name).map(|choice| choice.1).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|choice| choice.0).collect();
        value_error(format!("{argument} must be one of {names:?}, not {name:?}"))
    })
}
