//! Solving and generating grids of other sizes, or with other rules. Other threads run meanwhile.

use std::cell::OnceCell;

use pyo3::create_exception;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::PyList;
use sudoku_validator_core::{DEFAULT_EFFORT, GridError, MAX_SOLVE_SIZE, generate_grid};

use crate::Optional;
use crate::boards::within;
use crate::findings::value_error;
use crate::long_work::{self, Pulse};
use crate::rules::Rules;

create_exception!(
    sudoku_validator,
    GaveUpError,
    PyRuntimeError,
    "A search made as many guesses as its `effort` allows, and is not done."
);

pub struct Variant {
    rules: Rules,
    effort: usize,
}

impl Variant {
    /// `None` for a plain 9x9 board, which has a solver of its own.
    pub fn of(
        box_width: Optional,
        groups: Optional,
        effort: Optional,
        has_size: bool,
    ) -> PyResult<Option<Self>> {
        let rules = Rules::of(box_width, groups)?;
        let effort = effort.map(|effort| within(effort, "effort", 1..=usize::MAX)).transpose()?;
        match (rules.are_passed || has_size, effort) {
            (true, effort) => Ok(Some(Self { rules, effort: effort.unwrap_or(DEFAULT_EFFORT) })),
            (false, None) => Ok(None),
            (false, Some(_)) => Err(value_error("an effort needs box_width or groups")),
        }
    }

    /// Counts up to `limit` solutions, and shows each to `each`.
    pub fn search(
        &self,
        board: &Bound<PyAny>,
        limit: usize,
        mut each: impl FnMut(&[u8]) -> PyResult<()> + Send,
    ) -> PyResult<usize> {
        let numbers = self.rules.well_sized(board)?;
        board.py().detach(|| {
            let (grid, stop) = (self.rules.grid(&numbers).map_err(value_error)?, OnceCell::new());
            let guesses = interruptible(self.effort, &stop);
            let outcome = grid.for_each_solution(self.rules.groups(), limit, guesses, |solution| {
                _ = each(solution).map_err(|error| stop.set(error));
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

    /// It works in tries of the default effort, as C and so JavaScript must, each with the next seed.
    pub fn generate<'py>(
        &self,
        py: Python<'py>,
        seed: u32,
        size: Optional,
        clues: Optional,
    ) -> PyResult<Bound<'py, PyAny>> {
        let size = size.map_or(Ok(9), |size| within(size, "size", 1..=MAX_SOLVE_SIZE))?;
        let clues = clues.map_or(Ok(0), |clues| within(clues, "clues", 0..=size * size))?;
        let (mut puzzle, width) = (vec![0; size * size], self.rules.box_width(size));
        py.detach(|| {
            let (stop, mut outcome) = (OnceCell::new(), Err(GridError::GaveUp { count: 0 }));
            for seed in
                (0..self.effort.div_ceil(DEFAULT_EFFORT)).map(|it| seed.wrapping_add(it as u32))
            {
                let guesses = interruptible(DEFAULT_EFFORT, &stop);
                outcome =
                    generate_grid(seed, width, self.rules.groups(), clues, guesses, &mut puzzle);
                if stop.get().is_some() || !matches!(outcome, Err(GridError::GaveUp { .. })) {
                    break;
                }
            }
            stop.into_inner().map_or_else(|| outcome.map_err(|error| self.exception(error)), Err)
        })?;
        rows(py, &puzzle)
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

/// So many guesses, unless there is an error to `stop` for, such as Ctrl-C.
fn interruptible(effort: usize, stop: &OnceCell<PyErr>) -> impl Iterator {
    let mut pulse = Pulse::default();
    (0..effort).take_while(move |_| {
        _ = pulse.beat().map_err(|error| stop.set(error));
        stop.get().is_none()
    })
}

fn rows<'py>(py: Python<'py>, numbers: &[u8]) -> PyResult<Bound<'py, PyAny>> {
    let rows = numbers.chunks(numbers.len().isqrt()).map(|row| PyList::new(py, row));
    Ok(PyList::new(py, rows.collect::<PyResult<Vec<_>>>()?)?.into_any())
}
