//! Keeps work of any size from hanging or aborting the interpreter.

use std::time::{Duration, Instant};

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

/// Checks for signals such as Ctrl-C from time to time, during work that has released the GIL.
#[derive(Default)]
pub struct SignalCheck {
    steps: u64,
    interval_start: Option<Instant>,
}

impl SignalCheck {
    /// Counts one step of work, and returns any exception that a signal handler raises. A step must
    /// take a few milliseconds at most.
    #[inline]
    pub fn poll(&mut self) -> PyResult<()> {
        // Reading the clock costs as much as a quick step, so it is read only every so many steps.
        // Taking the GIL can cost far more, so it is taken only after an interval.
        const STEPS_PER_CLOCK_READ: u64 = 64;
        const INTERVAL: Duration = Duration::from_millis(50);
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS_PER_CLOCK_READ)
            && self.interval_start.get_or_insert_with(Instant::now).elapsed() > INTERVAL
        {
            self.interval_start = None;
            // A daemon thread cannot attach once the interpreter is shutting down.
            Python::try_attach(|py| py.check_signals()).transpose()?;
        }
        Ok(())
    }
}

/// Makes room for `more` items, or raises `MemoryError`. A plain `Vec` would abort the process.
pub fn reserve<T>(items: &mut Vec<T>, more: usize) -> PyResult<()> {
    items.try_reserve(more).map_err(|_| {
        PyMemoryError::new_err(format!("no room for {} results", items.len().saturating_add(more)))
    })
}

pub fn room_for<T>(count: usize) -> PyResult<Vec<T>> {
    let mut items = Vec::new();
    reserve(&mut items, count).map(|()| items)
}

pub fn push<T>(items: &mut Vec<T>, item: T) -> PyResult<()> {
    reserve(items, 1).map(|()| items.push(item))
}

/// Builds a list item by item, so that Ctrl-C or a lack of memory raises an exception.
pub fn list<'py, T>(
    py: Python<'py>,
    items: Vec<T>,
    convert: impl Fn(T) -> PyResult<Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyList>> {
    let list = PyList::empty(py);
    for item in items {
        py.check_signals()?;
        list.append(convert(item)?)?;
    }
    Ok(list)
}

/// Returns the boards as a list of `str`.
pub fn texts(py: Python<'_>, boards: Vec<[u8; 81]>) -> PyResult<Bound<'_, PyList>> {
    list(py, boards, |cells| Ok(PyString::from_bytes(py, &cells)?.into_any()))
}
