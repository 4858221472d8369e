//! Keeps work of any size from hanging or aborting the interpreter.

use std::time::{Duration, Instant};

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

/// Lets Ctrl-C through while the interpreter is left to other threads.
#[derive(Default)]
pub struct Pulse {
    steps: u64,
    last: Option<Instant>,
}

impl Pulse {
    /// Is called after each step, which takes a few milliseconds at most.
    #[inline]
    pub fn beat(&mut self) -> PyResult<()> {
        // The clock costs as much as a quick step, and the interpreter's lock may cost far more.
        const STEPS: u64 = 64;
        const PATIENCE: Duration = Duration::from_millis(50);
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS)
            && self.last.get_or_insert_with(Instant::now).elapsed() > PATIENCE
        {
            self.last = None;
            // A daemon thread cannot attach once the interpreter is shutting down.
            Python::try_attach(|py| py.check_signals()).transpose()?;
        }
        Ok(())
    }
}

/// Makes room for `more` items. Rust's own way of failing is to abort.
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

/// A list that Python can interrupt, or refuse to allocate.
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

/// Boards as a list of `str`.
pub fn texts(py: Python<'_>, boards: Vec<[u8; 81]>) -> PyResult<Bound<'_, PyList>> {
    list(py, boards, |cells| Ok(PyString::from_bytes(py, &cells)?.into_any()))
}
