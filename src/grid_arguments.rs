//! Converts C's arrays of ints to the core's grids and groups, and the core's errors to statuses.

use core::ffi::c_int;
use core::ops::Range;
use core::{iter, slice};

use crate::status::*;
use crate::{Conflicts, DEFAULT_EFFORT, Grid, GridError, Group, MAX_GROUPS_LEN};

/// Converts an `effort` argument, in which 0 asks for the default, to the iterator that the core takes.
pub(crate) fn effort_range(effort: usize) -> Range<usize> {
    0..if effort == 0 { DEFAULT_EFFORT } else { effort }
}

/// Does what `grid_of` does, but also refuses a grid that is too large to search or is not valid.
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
    // The core checks these limits too, but later. In C they come before a bad cell or a conflict.
    if size > SUDOKU_MAX_SOLVE_SIZE || groups_len > MAX_GROUPS_LEN {
        return Err(SUDOKU_ERR_ARGUMENT);
    }
    match grid
        .conflicts(unpack_groups(groups), &mut [])
        .map_or_else(status_of_error, status_of_conflicts)
    {
        SUDOKU_OK => Ok((grid, groups)),
        status => Err(status),
    }
}

/// Borrows the caller's grid and its packed list of groups, or returns the status of a bad argument.
///
/// # Safety
///
/// `values` is NULL or has `size * size` numbers, and `groups` is NULL or has `groups_len`. Neither
/// changes while it is borrowed.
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
    let values = unsafe { list_of(values, (size * size) as usize) };
    // SAFETY: the caller's promise.
    let groups = unsafe { list_of(groups, groups_len) };
    Ok((Grid::new(values, to_usize(box_width)).map_err(status_of_error)?, groups))
}

/// # Safety
///
/// `numbers` points to `len` readable ints, or `len` is 0.
unsafe fn list_of<'a>(numbers: *const c_int, len: usize) -> &'a [c_int] {
    // SAFETY: the caller's promise.
    if len == 0 { &[] } else { unsafe { slice::from_raw_parts(numbers, len) } }
}

/// Writes the numbers as ints, and returns the pointer just past the last one.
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

/// Returns the lowest status among the conflicts, or `SUDOKU_OK` if there is none. Each conflict's bit
/// is its status, so this is the lowest set bit.
pub(crate) fn status_of_conflicts(conflicts: Conflicts) -> c_int {
    (conflicts.bits() & conflicts.bits().wrapping_neg()).into()
}

pub(crate) fn status_of_error(error: GridError) -> c_int {
    match error {
        GridError::Number { .. } => SUDOKU_ERR_CELL,
        GridError::NoSolution => SUDOKU_NO_SOLUTION,
        GridError::GaveUp { .. } => SUDOKU_GAVE_UP,
        _ => SUDOKU_ERR_ARGUMENT,
    }
}

/// Converts an int. A negative one becomes `usize::MAX`, which every range check then refuses.
pub(crate) fn to_usize(number: c_int) -> usize {
    number.try_into().unwrap_or(usize::MAX)
}

/// Reads the groups from C's list, in which each is a count, a sum and then its cells. If the list is
/// malformed, the last group returned is empty, so that the core refuses it.
pub(crate) fn unpack_groups(mut list: &[c_int]) -> impl Iterator<Item = Group> + Clone {
    iter::from_fn(move || {
        let group = match core::mem::take(&mut list) {
            [] => return None,
            [count, sum @ (0..), rest @ ..] => {
                rest.split_at_checked(to_usize(*count)).map(|(cells, rest)| {
                    list = rest;
                    Group::new(cells.iter().copied().map(to_usize)).with_sum(sum.unsigned_abs())
                })
            }
            _ => None,
        };
        Some(group.unwrap_or_else(|| Group::new([])))
    })
}
