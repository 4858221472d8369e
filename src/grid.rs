//! The exports for other sizes and rules.

use core::ffi::{c_int, c_uchar, c_uint};
use core::{iter, slice};

use crate::status::*;
use crate::{
    Conflicts, DEFAULT_EFFORT, Grid, GridError, Group, MAX_SOLVE_SIZE, generate_grid, pointers,
};

/// Checks a grid of any size, with any extra rules. The functions above are for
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
    // SAFETY: the caller's promises are those of `grid_of`.
    let (grid, groups) = match unsafe { grid_of(values, size, box_width, groups, groups_len) } {
        Ok(both) => both,
        Err(status) => return status,
    };
    let cells = (size * size) as usize;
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
    grid.conflicts(unpack(groups), flags).map_or_else(status_of, smallest)
}

/// Finds distinct solutions of a grid of any size, with any rules, until there
/// are no more or it has limit. The first five arguments are sudoku_check_grid's.
/// A limit of 1 solves, and 2 tells none, one and many apart.
///
///   effort     Such a search can take years, so it makes at most this many
///              guesses, or 100,000 if it is 0. Under very many groups, a costly
///              guess counts as several, so effort bounds the time.
///   solutions  NULL, or room for limit grids of size * size numbers, apart from
///              the inputs. The first *count are written, packed.
///
///   SUDOKU_OK       *count solutions were found: all of them, or limit.
///   SUDOKU_GAVE_UP  The effort is spent. *count solutions were found so far.
///                   That proves nothing about the rules: there may be more
///                   solutions, even if *count is 0.
///   any other       What sudoku_check_grid says, or SUDOKU_ERR_ARGUMENT for a
///                   size above SUDOKU_MAX_SOLVE_SIZE or a groups_len above
///                   16,384. *count is 0.
///
/// The same arguments give the same result on every platform. A later release
/// may need another number of guesses, or find solutions in another order.
///
/// Up to 16x16 it needs at most 48 KB of stack, or 64 KB with a groups_len above
/// 2,048. A larger grid needs 256 KB.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_grid_solutions(
    values: *const c_int,
    size: c_int,
    box_width: c_int,
    groups: *const c_int,
    groups_len: usize,
    effort: usize,
    limit: usize,
    solutions: *mut c_int,
    count: *mut usize,
) -> c_int {
    if count.is_null() {
        return SUDOKU_ERR_NULL;
    }
    // SAFETY: the caller's promises are those of `grid_of`.
    let grid = unsafe { grid_of(values, size, box_width, groups, groups_len) };
    let (mut next, mut found) = (solutions, 0);
    let outcome = grid.and_then(|(grid, groups)| {
        if size > SUDOKU_MAX_SOLVE_SIZE || groups_len > MOST_GROUPS_LEN {
            return Err(SUDOKU_ERR_ARGUMENT);
        }
        let status = grid.check(unpack(groups)).map_or_else(status_of, smallest);
        (status == SUDOKU_OK).then_some(()).ok_or(status)?;
        let effort = 0..if effort == 0 { DEFAULT_EFFORT } else { effort };
        let write = |solution: &[u8]| {
            found += 1;
            if !solutions.is_null() {
                // SAFETY: the caller passes room for `limit` grids, and no more are found.
                next = unsafe { write_numbers(next, solution) };
            }
        };
        grid.for_each_solution(unpack(groups), limit, effort, write).map_err(status_of)
    });
    // SAFETY: the caller passes a writable count.
    unsafe { pointers::answer(count, found, outcome.err().unwrap_or(SUDOKU_OK)) }
}

/// Makes a puzzle of any size, with any rules, that has exactly one solution.
/// The rules and their limits are those of sudoku_grid_solutions, and so is the
/// stack. puzzle has room for size * size numbers.
///
/// It fills a grid at random, then empties its cells in random order until clues
/// remain, skipping any whose loss would make a player guess. So size * size
/// gives the full grid, and 0 as few clues as will do. Without sums, singles
/// alone finish the puzzle: a cell with one candidate, or a number's one place
/// in a row, a column, a box or a group of size cells. With sums, it may also
/// need what a cage's sum rules out.
///
/// SUDOKU_NO_SOLUTION proves that the rules admit no grid. SUDOKU_GAVE_UP proves
/// nothing about them: 100,000 guesses found no grid, but more might. clues
/// outside 0 to size * size is SUDOKU_ERR_ARGUMENT. On any status but SUDOKU_OK
/// nothing is written.
///
/// The same arguments give the same puzzle on every platform, but NOT in every
/// release, so that the search can improve. Store the puzzle, not its seed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_generate_grid(
    seed: c_uint,
    size: c_int,
    box_width: c_int,
    groups: *const c_int,
    groups_len: usize,
    clues: c_int,
    puzzle: *mut c_int,
) -> c_int {
    if puzzle.is_null() || groups.is_null() && groups_len > 0 {
        return SUDOKU_ERR_NULL;
    }
    let mut room = [0; MAX_SOLVE_SIZE * MAX_SOLVE_SIZE];
    let numbers = room.get_mut(..index(size).saturating_mul(index(size)));
    let Some(numbers) =
        numbers.filter(|it| index(clues) <= it.len() && groups_len <= MOST_GROUPS_LEN)
    else {
        return SUDOKU_ERR_ARGUMENT;
    };
    // SAFETY: the caller passes this many.
    let groups = unpack(unsafe { list_of(groups, groups_len) });
    if let Err(error) =
        generate_grid(seed, index(box_width), groups, index(clues), 0..DEFAULT_EFFORT, numbers)
    {
        return status_of(error);
    }
    // SAFETY: the caller passes room for a grid, and the groups have been read.
    unsafe { write_numbers(puzzle, numbers) };
    SUDOKU_OK
}

const MOST_GROUPS_LEN: usize = 16_384;

/// # Safety
///
/// Each pointer is NULL or has as many numbers as the sizes say, which stay unchanged.
unsafe fn grid_of<'a>(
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
unsafe fn write_numbers(output: *mut c_int, numbers: &[u8]) -> *mut c_int {
    // SAFETY: the caller's promise.
    numbers.iter().fold(output, |next, &number| unsafe {
        next.write_unaligned(number.into());
        next.add(1)
    })
}

fn smallest(conflicts: Conflicts) -> c_int {
    (conflicts.bits() & conflicts.bits().wrapping_neg()).into()
}

fn status_of(error: GridError) -> c_int {
    match error {
        GridError::Number { .. } => SUDOKU_ERR_CELL,
        GridError::NoSolution => SUDOKU_NO_SOLUTION,
        GridError::GaveUp { .. } => SUDOKU_GAVE_UP,
        _ => SUDOKU_ERR_ARGUMENT,
    }
}

/// A negative number becomes one that is out of every range.
fn index(number: c_int) -> usize {
    number.try_into().unwrap_or(usize::MAX)
}

/// Where the list is malformed, it ends in an empty group, which no grid takes.
fn unpack(mut list: &[c_int]) -> impl Iterator<Item = Group> + Clone {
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
