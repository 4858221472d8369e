//! The exports for other sizes and rules.

use core::ffi::{c_int, c_uchar, c_uint};
use core::{ptr, slice};

use crate::grid_arguments::{
    grid_of, grid_to_search, index, smallest, status_of, units, unpack, write_numbers,
};
use crate::levels::{SUDOKU_SYMMETRY_NONE, symmetries_of};
use crate::status::*;
use crate::{Conflicts, MAX_SOLVE_SIZE, pointers};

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
    let grid = unsafe { grid_to_search(values, size, box_width, groups, groups_len) };
    let (mut next, mut found) = (solutions, 0);
    let outcome = grid.and_then(|(grid, groups)| {
        let write = |solution: &[u8]| {
            found += 1;
            if !solutions.is_null() {
                // SAFETY: the caller passes room for `limit` grids, and no more are found.
                next = unsafe { write_numbers(next, solution) };
            }
        };
        grid.for_each_solution(unpack(groups), limit, units(effort), write).map_err(status_of)
    });
    // SAFETY: the caller passes a writable count.
    unsafe { pointers::answer(count, found, outcome.err().unwrap_or(SUDOKU_OK)) }
}

/// Makes a puzzle of any size, with any rules, that has exactly one solution.
/// The first six arguments, their limits and the stack are those of
/// sudoku_grid_solutions. docs/variants.md has recipes.
///
///   values    Numbers that the solution must have; they need not stay as clues.
///             A full grid is that solution, and NULL is the empty grid.
///   symmetry  An OR of SUDOKU_SYMMETRY_... flags, all of which the pattern of
///             clues obeys. So cells go in sets, called orbits.
///   clues     The fewest to leave: size * size gives the full grid, and 0 as few
///             as will do.
///   puzzle    Room for size * size numbers. It may be the same buffer as values.
///
/// It fills the rest of the grid at random, within the effort. Then it empties
/// orbits in random order, skipping any whose loss would make a player guess, or
/// leave fewer than clues. Without sums, singles alone finish the puzzle: a cell
/// with one candidate, or a number's one place in a row, a column, a box or a
/// group of size cells. With sums, it may also need what a cage's sum rules out.
///
/// The effort does not cover the emptying, which makes no guess and always ends.
/// It can take many seconds on a 25x25 with over a thousand overlapping cages.
///
/// On any status but SUDOKU_OK nothing is written:
///
///   SUDOKU_NO_SOLUTION   It is proven that no grid fits the values and rules.
///   SUDOKU_GAVE_UP       The effort is spent. That proves nothing about them:
///                        more effort, or another seed, may find a grid.
///   SUDOKU_ERR_ARGUMENT  An unknown flag, or clues outside 0 to size * size.
///   any other            What sudoku_grid_solutions says of these arguments.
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
    let wishes = Wishes { effort, seed, symmetry, clues };
    // SAFETY: the caller's promises are those of `generate`.
    unsafe { generate(values, size, box_width, groups, groups_len, wishes, puzzle) }
}

/// sudoku_generate_from_grid with NULL for values, an effort of 0 and no symmetry.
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
    let wishes = Wishes { effort: 0, seed, symmetry: SUDOKU_SYMMETRY_NONE, clues };
    // SAFETY: the caller's promises are those of `generate`.
    unsafe { generate(ptr::null(), size, box_width, groups, groups_len, wishes, puzzle) }
}

const MOST_CELLS: usize = MAX_SOLVE_SIZE * MAX_SOLVE_SIZE;

struct Wishes {
    effort: usize,
    seed: c_uint,
    symmetry: c_int,
    clues: c_int,
}

/// # Safety
///
/// As for `grid_of`, and `puzzle` is NULL or has room for a grid.
unsafe fn generate(
    values: *const c_int,
    size: c_int,
    box_width: c_int,
    groups: *const c_int,
    groups_len: usize,
    Wishes { effort, seed, symmetry, clues }: Wishes,
    puzzle: *mut c_int,
) -> c_int {
    static EMPTY: [c_int; MOST_CELLS] = [0; MOST_CELLS];
    if puzzle.is_null() || groups.is_null() && groups_len > 0 {
        return SUDOKU_ERR_NULL;
    }
    let mut room = [0; MOST_CELLS];
    let numbers = room.get_mut(..index(size).saturating_mul(index(size)));
    let numbers = numbers.filter(|numbers| index(clues) <= numbers.len());
    let (Some(numbers), Some(symmetries)) = (numbers, symmetries_of(symmetry)) else {
        return SUDOKU_ERR_ARGUMENT;
    };
    let values = if values.is_null() { EMPTY.as_ptr() } else { values };
    // SAFETY: the caller's promise. A grid of this size fits the room, so `EMPTY` has as many numbers.
    let grid = unsafe { grid_to_search(values, size, box_width, groups, groups_len) };
    let outcome = grid.and_then(|(grid, groups)| {
        grid.generate(seed, unpack(groups), symmetries, index(clues), units(effort), numbers)
            .map_err(status_of)
    });
    if let Err(status) = outcome {
        return status;
    }
    // SAFETY: the caller passes room for a grid, and the inputs are no longer borrowed.
    unsafe { write_numbers(puzzle, numbers) };
    SUDOKU_OK
}
