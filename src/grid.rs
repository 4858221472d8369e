//! The exports for other sizes and rules.

use core::ffi::{c_int, c_uchar, c_uint};
use core::{ptr, slice};

use crate::grid_arguments::{
    effort_range, grid_of, grid_to_search, status_of_conflicts, status_of_error, to_usize,
    unpack_groups, write_numbers,
};
use crate::levels::{SUDOKU_SYMMETRY_NONE, symmetries_of};
use crate::status::*;
use crate::{Conflicts, MAX_SOLVE_SIZE, pointers};

/// Checks a grid of any size, with any extra rules. (The functions above are only
/// for 9x9 boards.) Time is linear in the number of cells and in groups_len.
///
///   values     size * size numbers, row by row: 0 for empty, else 1 to size.
///              Cells are numbered from 0 in this order.
///   size       The length of a side, 1 to SUDOKU_MAX_SIZE.
///   box_width  The width of a box, which must divide size. A box is
///              size / box_width high. With 0 there are no boxes.
///   groups     An array of groups_len ints, which may be NULL if groups_len is 0.
///              It lists the extra rules, one group of cells after another. Each
///              group is a count (1 to size), a sum (0 for none), and then count
///              distinct cells. For example, {2, 7, 0, 1} says that cells 0 and 1
///              differ and add up to 7.
///              No number may repeat in a group. If it has a sum, a full group
///              must add up to that, and an unfinished one to less. Groups may
///              overlap. They can express diagonals, jigsaw regions, windows,
///              killer cages and knight's-move pairs.
///   flags      NULL, or size * size bytes that do not overlap the inputs. Each
///              is set to the OR of the SUDOKU_..._CONFLICT values of the units
///              and groups in which that cell's number repeats. A filled cell of
///              a group that misses its sum also gets SUDOKU_SUM_CONFLICT.
///
/// Returns the first of these that applies:
///
///   SUDOKU_ERR_NULL
///   SUDOKU_ERR_ARGUMENT  The size, the box width or a group is bad, a sum is
///                        negative, or the array ends inside a group. flags is
///                        untouched.
///   SUDOKU_ERR_CELL      Some values are out of range. Their flags are 255, and
///                        all the others are 0.
///   SUDOKU_..._CONFLICT  The grid breaks a rule. If it has several kinds of
///                        conflict, this is the one with the lowest value.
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
    // The groups are checked before the flags are cleared, because a bad group must leave them untouched.
    let flags = if flags.is_null() {
        &mut []
    } else if grid.check_groups(unpack_groups(groups)).is_ok() {
        // SAFETY: the caller passes room for the flags that does not overlap the inputs. They are
        // initialised before they are borrowed, and `Conflicts` has the layout of a byte.
        unsafe {
            flags.write_bytes(0, cells);
            slice::from_raw_parts_mut(flags.cast::<Conflicts>(), cells)
        }
    } else {
        return SUDOKU_ERR_ARGUMENT;
    };
    grid.conflicts(unpack_groups(groups), flags).map_or_else(status_of_error, status_of_conflicts)
}

/// Finds distinct solutions of a grid of any size, with any rules, until there are
/// no more or it has found limit of them. The first five arguments are those of
/// sudoku_check_grid. Use a limit of 1 to solve a puzzle, and 2 to learn whether
/// it has no solution, one or many.
///
///   effort     The most guesses to make, or 0 for the default of 100,000. Without
///              such a bound, a search could take years. With very many groups, a
///              guess that leads to long deductions counts as several, so that
///              effort still bounds the time.
///   solutions  NULL, or room for limit * size * size numbers that does not
///              overlap the inputs. *count grids are written there back to back.
///
/// Returns:
///
///   SUDOKU_OK       *count solutions were found: all that exist, or limit.
///   SUDOKU_GAVE_UP  The effort ran out after *count solutions were found. There
///                   may be more solutions, even if *count is 0.
///   any other       What sudoku_check_grid would return, or SUDOKU_ERR_ARGUMENT
///                   for a size above SUDOKU_MAX_SOLVE_SIZE or a groups_len above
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
    let grid = unsafe { grid_to_search(values, size, box_width, groups, groups_len) };
    let mut next = solutions;
    let mut found = 0;
    let outcome = grid.and_then(|(grid, groups)| {
        let write = |solution: &[u8]| {
            found += 1;
            if !solutions.is_null() {
                // SAFETY: the caller passes room for `limit` grids, and no more are found.
                next = unsafe { write_numbers(next, solution) };
            }
        };
        grid.for_each_solution(unpack_groups(groups), limit, effort_range(effort), write)
            .map_err(status_of_error)
    });
    // SAFETY: the caller passes a writable count.
    unsafe { pointers::write_required(count, found, outcome.err().unwrap_or(SUDOKU_OK)) }
}

/// Makes a puzzle of any size, with any rules, that has exactly one solution. The
/// first six arguments are those of sudoku_grid_solutions, with the same limits,
/// and it needs the same stack. docs/variants.md has recipes.
///
///   values    Numbers that the solution must have; they need not stay as clues.
///             Pass a full grid to choose the solution, or NULL to leave it free.
///   symmetry  An OR of SUDOKU_SYMMETRY_... flags, all of which the pattern of
///             clues obeys. So a cell is emptied together with its mirror images
///             or rotations. Such a set of cells is called an orbit.
///   clues     The fewest clues to leave. size * size gives the full grid, and 0
///             empties as many cells as it can.
///   puzzle    Room for size * size numbers. It may be the same buffer as values.
///
/// It fills the rest of the grid at random, within the effort. Then it empties
/// orbits in random order, but skips any that would leave too few clues or make a
/// player guess. Without sums, singles alone finish the puzzle: a cell with one
/// candidate, or a number's one place in a row, a column, a box or a group of size
/// cells. With sums, a player may also have to rule numbers out by a group's sum.
///
/// The effort does not cover the emptying, which makes no guess and always ends.
/// It can take many seconds on a 25x25 with over a thousand overlapping cages.
///
/// On any status but SUDOKU_OK, nothing is written:
///
///   SUDOKU_NO_SOLUTION   No full grid has these values and obeys these rules.
///   SUDOKU_GAVE_UP       The effort ran out before the grid was filled. More
///                        effort, or another seed, may still succeed.
///   SUDOKU_ERR_ARGUMENT  symmetry has an unknown flag, or clues is outside 0 to
///                        size * size.
///   any other            What sudoku_grid_solutions would return.
///
/// The same arguments give the same puzzle on every platform, but NOT in every
/// release, so that the search can improve. Store the puzzle, not its seed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_generate_from_grid(
    values: *const c_int,
    size: c_int,
    box_width: c_int,
    groups: *const c_int,
    groups_len: usize,
    effort: usize,
    seed: c_uint,
    symmetry: c_int,
    clues: c_int,
    puzzle: *mut c_int,
) -> c_int {
    let options = GenerateOptions { effort, seed, symmetry, clues };
    // SAFETY: the caller's promises are those of `generate`.
    unsafe { generate(values, size, box_width, groups, groups_len, options, puzzle) }
}

/// The short form of sudoku_generate_from_grid. It uses NULL for values, the
/// default effort and SUDOKU_SYMMETRY_NONE.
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
    let options = GenerateOptions { effort: 0, seed, symmetry: SUDOKU_SYMMETRY_NONE, clues };
    // SAFETY: the caller's promises are those of `generate`.
    unsafe { generate(ptr::null(), size, box_width, groups, groups_len, options, puzzle) }
}

const MAX_CELLS: usize = MAX_SOLVE_SIZE * MAX_SOLVE_SIZE;

struct GenerateOptions {
    effort: usize,
    seed: c_uint,
    symmetry: c_int,
    clues: c_int,
}

/// Does the work of both generating exports. One must not call the other, because a host program with
/// a function of the same name would capture the call.
///
/// # Safety
///
/// As for `grid_of`, and `puzzle` is NULL or has room for a grid.
unsafe fn generate(
    values: *const c_int,
    size: c_int,
    box_width: c_int,
    groups: *const c_int,
    groups_len: usize,
    GenerateOptions { effort, seed, symmetry, clues }: GenerateOptions,
    puzzle: *mut c_int,
) -> c_int {
    static EMPTY: [c_int; MAX_CELLS] = [0; MAX_CELLS];
    if puzzle.is_null() || groups.is_null() && groups_len > 0 {
        return SUDOKU_ERR_NULL;
    }
    let mut buffer = [0; MAX_CELLS];
    let numbers = buffer.get_mut(..to_usize(size).saturating_mul(to_usize(size)));
    let numbers = numbers.filter(|numbers| to_usize(clues) <= numbers.len());
    let (Some(numbers), Some(symmetries)) = (numbers, symmetries_of(symmetry)) else {
        return SUDOKU_ERR_ARGUMENT;
    };
    let values = if values.is_null() { EMPTY.as_ptr() } else { values };
    // SAFETY: the caller's promise. A grid of this size fits `buffer`, so `EMPTY` is long enough too.
    let grid = unsafe { grid_to_search(values, size, box_width, groups, groups_len) };
    let outcome = grid.and_then(|(grid, groups)| {
        grid.generate(
            seed,
            unpack_groups(groups),
            symmetries,
            to_usize(clues),
            effort_range(effort),
            numbers,
        )
        .map_err(status_of_error)
    });
    if let Err(status) = outcome {
        return status;
    }
    // SAFETY: the caller passes room for a grid, and the inputs are no longer borrowed.
    unsafe { write_numbers(puzzle, numbers) };
    SUDOKU_OK
}
