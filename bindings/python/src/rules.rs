//! The `box_width` and `groups` arguments, which state other sizes and rules.

use pyo3::prelude::*;
use sudoku_validator_core::{self as sudoku, Fault, Grid, GridError, MAX_SIZE, default_box_width};

use crate::arguments::{Optional, value_error, within, wrong_type};
use crate::boards::{self, Sizes};
use crate::contents::Contents;
use crate::group::Group;
use crate::role::Role;

/// This is far more than any puzzle has, and few enough to refuse an endless iterator quickly.
const MAX_GROUPS: usize = 1 << 20;

pub struct Rules {
    box_width: Option<usize>,
    groups: Vec<sudoku::Group>,
    /// Whether the caller passed either argument. Only then may text be of another size than 9x9.
    pub are_passed: bool,
}

impl Rules {
    #[inline]
    pub fn of(box_width: Optional, groups: Optional) -> PyResult<Self> {
        Ok(Self {
            box_width: box_width.map(|it| within(it, "box_width", 0..=MAX_SIZE)).transpose()?,
            groups: groups.map_or(Ok(Vec::new()), read_groups)?,
            are_passed: box_width.is_some() || groups.is_some(),
        })
    }

    /// Returns the numbers of a board, or `None` for text of a length that these rules do not fit.
    #[inline]
    pub fn numbers(&self, contents: Contents) -> Option<Vec<u8>> {
        if let Contents::Flat(numbers) | Contents::Rows(numbers) = contents {
            return Some(numbers);
        }
        let fits = |numbers: &[u8]| self.grid(numbers)?.check_groups(self.groups());
        Some(contents.into_numbers())
            .filter(|numbers| numbers.len() == 81 || self.are_passed && fits(numbers).is_ok())
    }

    /// Returns the numbers of a puzzle, and raises for text of a length that these rules do not fit.
    pub fn puzzle_numbers(&self, contents: Contents) -> PyResult<Vec<u8>> {
        self.numbers(contents).ok_or_else(|| match self.are_passed {
            true => {
                value_error("text must be 16, 36 or 81 cells, and of a size that the rules fit")
            }
            false => value_error(boards::explain(Fault::Length, Sizes::AnyWithRules)),
        })
    }

    /// Reads a puzzle, and returns its numbers as `puzzle_numbers` does.
    pub fn read_puzzle(&self, puzzle: &Bound<PyAny>) -> PyResult<Vec<u8>> {
        self.puzzle_numbers(Contents::of(puzzle, Role::Board)?)
    }

    pub fn grid<'a>(&self, numbers: &'a [u8]) -> Result<Grid<'a, u8>, GridError> {
        let box_width = self.box_width.unwrap_or_else(|| default_box_width(numbers.len().isqrt()));
        Grid::new(numbers, box_width)
    }

    /// Returns whether a board breaks no rule. One with a bad cell is not valid, and nor is `None`,
    /// which `numbers` gives for text of the wrong length.
    pub fn is_valid(&self, numbers: Option<&[u8]>) -> Result<bool, GridError> {
        let Some(numbers) = numbers else { return Ok(false) };
        match self.grid(numbers)?.conflicts(self.groups(), &mut []) {
            Ok(conflicts) => Ok(conflicts.is_empty()),
            Err(GridError::Number { .. }) => Ok(false),
            Err(error) => Err(error),
        }
    }

    /// Returns why `answer` does not solve `puzzle`, or `None` if it does.
    pub fn check_answer(&self, puzzle: &[u8], answer: &[u8]) -> Result<Option<Fault>, GridError> {
        self.grid(puzzle)?.check_answer(answer, self.groups())
    }

    pub fn groups(&self) -> impl Iterator<Item = sudoku::Group> + Clone {
        self.groups.iter().copied()
    }
}

fn read_groups(argument: &Bound<PyAny>) -> PyResult<Vec<sudoku::Group>> {
    let iterator = argument.try_iter()?;
    let is_single_use = iterator.is(argument);
    let mut groups = Vec::new();
    for (index, group) in iterator.enumerate() {
        let group = group?;
        let Ok(group) = group.cast::<Group>() else {
            let expected = format!("group {index} must be a Group");
            return Err(wrong_type(&expected, &group, ": pass a list of Group(cells)"));
        };
        if index == MAX_GROUPS {
            return Err(value_error(format!("there are more than {MAX_GROUPS} groups")));
        }
        groups.push(group.get().0);
    }
    // A generator that is passed to a second call would otherwise drop its rules in silence.
    if is_single_use && groups.is_empty() {
        return Err(value_error("groups is an iterator that is empty or used up: pass a list"));
    }
    Ok(groups)
}
