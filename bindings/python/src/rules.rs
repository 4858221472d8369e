//! Other sizes and rules.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use sudoku_validator_core::{self as sudoku, Fault, Grid, GridError, MAX_SIZE, default_box_width};

use crate::boards::{self, Role, within};
use crate::findings::value_error;
use crate::group::Group;

/// Far more than any puzzle has, and few enough to refuse an endless supply quickly.
const MOST_GROUPS: usize = 1 << 20;

pub struct Rules {
    box_width: Option<usize>,
    groups: Vec<sudoku::Group>,
    /// Whether the caller passed any. Only then may text be of another size than 9x9.
    pub are_passed: bool,
}

impl Rules {
    pub fn of(box_width: Option<&Bound<PyAny>>, groups: Option<&Bound<PyAny>>) -> PyResult<Self> {
        let mut rules = Self {
            box_width: box_width.map(|it| within(it, "box_width", 0..=MAX_SIZE)).transpose()?,
            groups: Vec::new(),
            are_passed: box_width.is_some() || groups.is_some(),
        };
        for (index, group) in
            groups.map(|it| it.try_iter()).transpose()?.into_iter().flatten().enumerate()
        {
            let group = group?;
            let Ok(group) = group.cast::<Group>() else {
                let kind = group.get_type().name()?;
                return Err(PyTypeError::new_err(format!("group {index} is {kind}, not a Group")));
            };
            if index == MOST_GROUPS {
                return Err(value_error(format!("there are more than {MOST_GROUPS} groups")));
            }
            rules.groups.push(group.get().0);
        }
        Ok(rules)
    }

    /// The numbers of a board, or `None` for text of a length that these rules are not for.
    pub fn numbers(&self, board: &Bound<PyAny>) -> PyResult<Option<Vec<u8>>> {
        let Some(text) = boards::text(board) else {
            return boards::numbers(board, Role::Board).map(Some);
        };
        let numbers = boards::numbers_of_text(&text);
        let fits = |numbers: &[u8]| self.grid(numbers)?.check_groups(self.groups());
        Ok(numbers.filter(|it| it.len() == 81 || self.are_passed && fits(it).is_ok()))
    }

    /// As `numbers`, where a wrong length is misuse.
    pub fn well_sized(&self, board: &Bound<PyAny>) -> PyResult<Vec<u8>> {
        self.numbers(board)?.ok_or_else(|| match self.are_passed {
            true => {
                value_error("text must be 16, 36 or 81 cells, and of a size that the rules fit")
            }
            false => value_error(Fault::Length),
        })
    }

    pub fn grid<'a>(&self, numbers: &'a [u8]) -> Result<Grid<'a, u8>, GridError> {
        Grid::new(numbers, self.box_width(numbers.len().isqrt()))
    }

    pub fn box_width(&self, size: usize) -> usize {
        self.box_width.unwrap_or_else(|| default_box_width(size))
    }

    /// What `test` says of a board's `numbers`. One with a wrong length or a bad cell fails.
    pub fn judge(
        &self,
        numbers: Option<&[u8]>,
        test: impl Fn(Grid<u8>, &[u8]) -> Result<bool, GridError>,
    ) -> Result<bool, GridError> {
        let Some(numbers) = numbers else { return Ok(false) };
        match self.grid(numbers).and_then(|grid| test(grid, numbers)) {
            Err(GridError::Number { .. }) => Ok(false),
            verdict => verdict,
        }
    }

    pub fn are_kept(&self, grid: Grid<u8>) -> Result<bool, GridError> {
        Ok(grid.conflicts(self.groups(), &mut [])?.is_empty())
    }

    pub fn solves(&self, puzzle: Grid<u8>, answer: &[u8]) -> Result<bool, GridError> {
        Ok(puzzle.check_answer(answer, self.groups())?.is_none())
    }

    pub fn groups(&self) -> impl Iterator<Item = sudoku::Group> + Clone {
        self.groups.iter().copied()
    }
}
