//! The export for other sizes and rules.

use core::ffi::{c_int, c_uchar};
use core::{iter, slice};

use crate::status::*;
use crate::{Conflicts, Grid, GridError, Group};

/// Checks a grid of any size, with any extra rules. Every other function is for
/// 9x9 boards alone. Time is linear in the cells and in groups_len.
///
///   values     size * size numbers, row by row: 0 for empty, else 1 to size.
///   size       1 to SUDOKU_MAX_SIZE.
///   box_width  A box is this wide and size / box_width high, so it divides
///              size. With 0 there are no boxes.
///   groups     groups_len ints; may be NULL if that is 0. Each group is a count
///              (1 to size), a sum, and count distinct cells. No number may
///              repeat in it. A sum above 0 is missed by a full group that adds
///              up to anything else, and by an unfinished one that has reached
///              it. Groups may overlap. They express diagonals, jigsaw regions,
///              windows, killer cages and knight's-move pairs.
///   flags      May be NULL, and may not overlap the inputs. Each of its
///              size * size bytes becomes the OR of the SUDOKU_..._CONFLICT values
///              of the units and groups in which that cell's number repeats, and
///              SUDOKU_SUM_CONFLICT for a filled cell of a group that misses its
///              sum.
///
/// Returns the first of these that applies:
///
///   SUDOKU_ERR_NULL
///   SUDOKU_ERR_ARGUMENT  A bad size, width or group, a negative sum, or a list
///                        that ends inside a group. flags is untouched.
///   SUDOKU_ERR_CELL      Values are out of range. Their flags are 255, and all
///                        others 0.
///   a conflict           The smallest that any cell has.
///   SUDOKU_OK
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_check_grid(
    values: *const c_int,
    size: c_int,
    box_width: c_int,
    groups: *const c_int,
    groups_len: usize,
    flags: *mut c_uchar,
) -> c_int {
    if values.is_null() || groups.is_null() && groups_len > 0 {
        return SUDOKU_ERR_NULL;
    }
    if !(1..=SUDOKU_MAX_SIZE).contains(&size)
        || groups_len > isize::MAX as usize / size_of::<c_int>()
    {
        return SUDOKU_ERR_ARGUMENT;
    }
    let cells = (size * size) as usize;
    // SAFETY: the caller passes this many of each, and `groups` is NULL only if there are none.
    let (values, groups) = unsafe {
        (
            slice::from_raw_parts(values, cells),
            if groups_len == 0 { &[] } else { slice::from_raw_parts(groups, groups_len) },
        )
    };
    let Ok(grid) = Grid::new(values, index(box_width)) else {
        return SUDOKU_ERR_ARGUMENT;
    };

    let flags = if flags.is_null() {
        &mut []
    } else if grid.check_groups(unpack(groups)).is_ok() {
        // SAFETY: the caller passes room for the flags, apart from the inputs. They are initialised
        // before they are borrowed, and `Conflicts` has the layout of a byte.
        unsafe {
            flags.write_bytes(0, cells);
            slice::from_raw_parts_mut(flags.cast::<Conflicts>(), cells)
        }
    } else {
        return SUDOKU_ERR_ARGUMENT;
    };
    match grid.conflicts(unpack(groups), flags).map(Conflicts::bits) {
        Ok(all) => (all & all.wrapping_neg()).into(),
        Err(GridError::Number { .. }) => SUDOKU_ERR_CELL,
        Err(_) => SUDOKU_ERR_ARGUMENT,
    }
}

/// A negative number becomes one that is out of every range.
fn index(number: c_int) -> usize {
    number.try_into().unwrap_or(usize::MAX)
}

/// Where the list is malformed, it ends in an empty group, which no grid takes.
fn unpack(mut list: &[c_int]) -> impl Iterator<Item = Group> {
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
