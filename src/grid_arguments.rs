//! Between C's lists of ints and the core's grids, groups and errors.

use core::ffi::c_int;
use core::ops::Range;
use core::{iter, slice};

use crate::status::*;
use crate::{Conflicts, DEFAULT_EFFORT, Grid, GridError, Group};

const MOST_GROUPS_LEN: usize = 16_384;

pub(crate) fn units(effort: usize) -> Range<usize> {
    0..if effort == 0 { DEFAULT_EFFORT } else { effort }
}

/// As `grid_of`, for a grid that is within a search's limits and has no conflict.
///
/// # Safety
///
/// As for `grid_of`.
pub(crate) unsafe fn grid_to_search<'a>(
    values: *const c_int,
    size: c_int,
    box_width: c_int,
    groups: *const c_int,
    groups_len: usize,
) -> Result<(Grid<'a, c_int>, &'a [c_int]), c_int> {
    // SAFETY: the caller's promise.
    let (grid, groups) = unsafe { grid_of(values, size, box_width, groups, groups_len) }?;
    if size > SUDOKU_MAX_SOLVE_SIZE || groups_len > MOST_GROUPS_LEN {
        return Err(SUDOKU_ERR_ARGUMENT);
    }
    match grid.conflicts(unpack(groups), &mut []).map_or_else(status_of, smallest) {
        SUDOKU_OK => Ok((grid, groups)),
        status => Err(status),
    }
}

/// # Safety
///
/// Each pointer is NULL or has as many numbers as the sizes say, which stay unchanged.
pub(crate) unsafe fn grid_of<'a>(
    values: *const c_int,
    size: c_int,
    box_width: c_int,
    groups: *const c_int,
    groups_len: usize,
) -> Result<(Grid<'a, c_int>, &'a [c_int]), c_int> {
    if values.is_null() || groups.is_null() && groups_len > 0 {
        return Err(SUDOKU_ERR_NULL);
    }
    if !(1..=SUDOKU_MAX_SIZE).contains(&size)
        || groups_len > isize::MAX as usize / size_of::<c_int>()
    {
        return Err(SUDOKU_ERR_ARGUMENT);
    }
    // SAFETY: the caller's promise.
    let (values, groups) =
        unsafe { (list_of(values, (size * size) as usize), list_of(groups, groups_len)) };
    Ok((Grid::new(values, index(box_width)).map_err(status_of)?, groups))
}

/// # Safety
///
/// `numbers` has `len` of them, or `len` is 0.
unsafe fn list_of<'a>(numbers: *const c_int, len: usize) -> &'a [c_int] {
    // SAFETY: the caller's promise.
    if len == 0 { &[] } else { unsafe { slice::from_raw_parts(numbers, len) } }
}

/// Returns the end of what it wrote.
///
/// # Safety
///
/// `output` has room for the numbers.
pub(crate) unsafe fn write_numbers(output: *mut c_int, numbers: &[u8]) -> *mut c_int {
    // SAFETY: the caller's promise.
    numbers.iter().fold(output, |next, &number| unsafe {
        next.write_unaligned(number.into());
        next.add(1)
    })
}

pub(crate) fn smallest(conflicts: Conflicts) -> c_int {
    (conflicts.bits() & conflicts.bits().wrapping_neg()).into()
}

pub(crate) fn status_of(error: GridError) -> c_int {
    match error {
        GridError::Number { .. } => SUDOKU_ERR_CELL,
        GridError::NoSolution => SUDOKU_NO_SOLUTION,
        GridError::GaveUp { .. } => SUDOKU_GAVE_UP,
        _ => SUDOKU_ERR_ARGUMENT,
    }
}

/// A negative number becomes one that is out of every range.
pub(crate) fn index(number: c_int) -> usize {
    number.try_into().unwrap_or(usize::MAX)
}

/// Where the list is malformed, it ends in an empty group, which no grid takes.
pub(crate) fn unpack(mut list: &[c_int]) -> impl Iterator<Item = Group> + Clone {
    iter::from_fn(move || {
        let group = match core::mem::take(&mut list) {
            [] => return None,
            [count, sum @ (0..), rest @ ..] => {
                rest.split_at_checked(index(*count)).map(|(cells, rest)| {
                    list = rest;
                    Group::new(cells.iter().copied().map(index)).with_sum(sum.unsigned_abs())
                })
            }
            _ => None,
        };
        Some(group.unwrap_or_else(|| Group::new([])))
    })
}
