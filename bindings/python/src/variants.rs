//! Solves and generates grids of other sizes or with other rules, while other threads run.

use std::cell::OnceCell;

use pyo3::create_exception;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::PyList;
use sudoku_validator_core::{DEFAULT_EFFORT, GridError, MAX_SOLVE_SIZE, Symmetry};

use crate::arguments::{Optional, value_error, within};
use crate::long_work::{self, SignalCheck};
use crate::rules::Rules;

create_exception!(
    sudoku_validator,
    GaveUpError,
    PyRuntimeError,
    "A search has spent its `effort`, and is not done. That proves nothing about the rules."
);

/// The rules of a search, and the number of guesses that it may make.
pub struct Variant {
    rules: Rules,
    effort: usize,
}

impl Variant {
    /// Reads the arguments. It returns `None` if they ask for a plain 9x9 board, which has a faster
    /// solver of its own. `has_size` says whether some other argument states a size.
    pub fn of(
        box_width: Optional,
        groups: Optional,
        effort: Optional,
        has_size: bool,
    ) -> PyResult<Option<Self>> {
        let mut rules = Rules::of(box_width, groups)?;
        rules.are_passed |= has_size;
        let effort = effort.map(|effort| within(effort, "effort", 1..=usize::MAX)).transpose()?;
        match (rules.are_passed, effort) {
            (true, effort) => Ok(Some(Self { rules, effort: effort.unwrap_or(DEFAULT_EFFORT) })),
            (false, None) => Ok(None),
            (false, Some(_)) => Err(value_error("an effort needs box_width or groups")),
        }
    }

    /// Counts up to `limit` solutions, and passes each to `each`.
    pub fn search(
        &self,
        board: &Bound<PyAny>,
        limit: usize,
        mut each: impl FnMut(&[u8]) -> PyResult<()> + Send,
    ) -> PyResult<usize> {
        let numbers = self.rules.read_puzzle(board)?;
        board.py().detach(|| {
            let grid = self.rules.grid(&numbers).map_err(value_error)?;
            let stop = OnceCell::new();
            let guesses = interruptible(self.effort, &stop);
            let outcome = grid.for_each_solution(self.rules.groups(), limit, guesses, |solution| {
                if let Err(error) = each(solution) {
                    _ = stop.set(error);
                }
            });
            stop.into_inner().map_or_else(|| outcome.map_err(|error| self.exception(error)), Err)
        })
    }

    pub fn solutions<'py>(
        &self,
        board: &Bound<'py, PyAny>,
        limit: usize,
    ) -> PyResult<Bound<'py, PyList>> {
        let mut found = Vec::new();
        self.search(board, limit, |solution| {
            let mut copy = long_work::room_for(solution.len())?;
            copy.extend_from_slice(solution);
            long_work::push(&mut found, copy)
        })?;
        long_work::list(board.py(), found, |solution| rows(board.py(), &solution))
    }

    pub fn generate<'py>(
        mut self,
        py: Python<'py>,
        seed: u32,
        size: Optional,
        solution: Optional,
        symmetries: Vec<Symmetry>,
        clues: Optional,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.effort = self.effort.max(DEFAULT_EFFORT);
        let start = self.start(size, solution)?;
        let clues = clues.map_or(Ok(0), |clues| within(clues, "clues", 0..=start.len()))?;
        let mut puzzle = start.clone();
        let has_solution = solution.is_some();
        py.detach(|| {
            let grid = self.rules.grid(&start).map_err(value_error)?;
            let mut signal_check = SignalCheck::default();
            let mut signals = Ok(());
            let should_stop = || {
                signals = signal_check.poll();
                signals.is_err()
            };
            let outcome = grid.generate_interruptible(
                seed,
                self.rules.groups(),
                symmetries,
                clues,
                0..self.effort,
                &mut puzzle,
                should_stop,
            );
            // An exception from a signal handler, such as KeyboardInterrupt, comes first.
            signals?;
            outcome.map_err(|error| match error {
                GridError::NoSolution if has_solution => {
                    value_error(format!("{error} and has the solution's numbers"))
                }
                _ => self.exception(error),
            })
        })?;
        rows(py, &puzzle)
    }

    /// Returns the numbers that a new puzzle's solution must have, with 0 where it is free.
    fn start(&self, size: Optional, solution: Optional) -> PyResult<Vec<u8>> {
        let size = size.map(|size| within(size, "size", 1..=MAX_SOLVE_SIZE)).transpose()?;
        let Some(solution) = solution else { return Ok(vec![0; size.unwrap_or(9).pow(2)]) };
        let numbers = self.rules.read_puzzle(solution)?;
        match size {
            Some(size) if size * size != numbers.len() => {
                Err(value_error(format!("the solution is not {size}x{size}")))
            }
            _ => Ok(numbers),
        }
    }

    fn exception(&self, error: GridError) -> PyErr {
        match error {
            GridError::GaveUp { .. } => GaveUpError::new_err(format!(
                "{error}: to try harder, pass an effort above {}",
                self.effort
            )),
            _ => value_error(error),
        }
    }
}

/// Returns an iterator with one item for each guess that the search may make. It ends early once
/// `stop` holds an error, and it puts one there itself when Ctrl-C is pressed.
fn interruptible(effort: usize, stop: &OnceCell<PyErr>) -> impl Iterator {
    let mut signal_check = SignalCheck::default();
    (0..effort).take_while(move |_| {
        if let Err(error) = signal_check.poll() {
            _ = stop.set(error);
        }
        stop.get().is_none()
    })
}

fn rows<'py>(py: Python<'py>, numbers: &[u8]) -> PyResult<Bound<'py, PyAny>> {
    let rows = numbers.chunks(numbers.len().isqrt()).map(|row| PyList::new(py, row));
    Ok(PyList::new(py, rows.collect::<PyResult<Vec<_>>>()?)?.into_any())
}
