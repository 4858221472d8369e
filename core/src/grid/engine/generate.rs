//! New puzzles of any size, which the stated rules solve without a guess.

use super::MOST_CELLS;
use super::candidates::Candidates;
use super::deduce::{Using, deduce};
use super::effort::Effort;
use super::numbers::is_single;
use super::room::with_candidates;
use super::search::search;
use crate::generate::Random;
use crate::invariant::Invariant;
use crate::{Grid, GridError, Group};

/// Makes `puzzle`, which has a cell for each of the grid's, a puzzle with one solution.
///
/// It fills a grid at random, then empties its cells in random order until `clues` remain, skipping
/// any whose loss would make a player guess. Without sums, the puzzle can be finished by singles
/// alone: a cell with one candidate, or a number's one place in a row, a column, a box or a group of
/// the grid's size. With sums, it may also need what a cage's sum rules out.
///
/// Filling the grid takes guesses from `effort`, and as much stack as
/// [`for_each_solution`](Grid::for_each_solution). The same arguments give the same puzzle on every
/// platform, but **not in every release**: store the puzzle, not its seed.
///
/// # Errors
///
/// Those of [`Grid::new`] and [`Grid::check_groups`], then [`GridError::TooLarge`]. Rules that admit
/// no grid give [`GridError::NoSolution`] or [`GridError::GaveUp`]. `puzzle` is then untouched.
///
/// ```
/// # use sudoku_validator_core::{DEFAULT_EFFORT, Grid, Group, generate_grid};
/// let (mut puzzle, diagonals) = ([0; 36], Group::diagonals(6));
/// generate_grid(2026, 3, diagonals, 12, 0..DEFAULT_EFFORT, &mut puzzle)?;
/// assert_eq!(Grid::new(&puzzle, 3)?.for_each_solution(diagonals, 2, 0..0, |_| {}), Ok(1));
/// # Ok::<(), sudoku_validator_core::GridError>(())
/// ```
pub fn generate_grid(
    seed: u32,
    box_width: usize,
    groups: impl IntoIterator<Item = Group> + Clone,
    clues: usize,
    effort: impl IntoIterator,
    puzzle: &mut [u8],
) -> Result<(), GridError> {
    let grid = Grid::new(puzzle, box_width)?;
    grid.check_groups(groups.clone())?;
    let (mut effort, mut random) = (effort.into_iter(), Random(seed.into()));
    with_candidates(grid.size, box_width, groups, &mut |candidates| {
        let take_unit = &mut || effort.next().is_some();
        let keep =
            &mut |full: &[u8]| puzzle.iter_mut().zip(full).for_each(|(to, from)| *to = *from);
        if search(candidates, &mut random, 1, &mut Effort::new(take_unit), keep)? == 0 {
            return Err(GridError::NoSolution);
        }
        Ok(empty(candidates, &mut random, clues, puzzle))
    })
    .map(drop)
}

/// Returns how many clues are left.
#[inline(never)] // Its stack must not be added to that of the search.
fn empty(
    candidates: &mut Candidates,
    random: &mut Random,
    clues: usize,
    puzzle: &mut [u8],
) -> usize {
    let mut order: [u16; MOST_CELLS] = core::array::from_fn(|cell| cell as u16);
    let order = &mut order[..puzzle.len().min(MOST_CELLS)];
    for last in (1..order.len()).rev() {
        let other = random.below(last + 1);
        if let Ok([last, other]) = order.get_disjoint_mut([last, other]) {
            core::mem::swap(last, other);
        }
    }
    candidates.clear();
    let mut spare = puzzle.len().saturating_sub(clues);
    empty_each(candidates, order, &mut spare, puzzle);
    clues + spare
}

/// Empties each of these cells, in order, that the other clues settle, while there are any to
/// `spare`. The grid has all the clues but these.
///
/// Each half is tried with the other half given, so the deductions from most clues are shared.
fn empty_each(candidates: &mut Candidates, cells: &[u16], spare: &mut usize, puzzle: &mut [u8]) {
    // The clues are those of a solution, so nothing can contradict them.
    let broken = deduce(candidates, Using::StatedRules, &mut Effort::new(&mut || true));
    debug_assert!(matches!(broken, Ok(None)));
    match cells {
        _ if *spare == 0 => {}
        [] => {}
        &[cell] => {
            if let Some(clue) =
                puzzle.get_mut(usize::from(cell)).filter(|_| is_single(candidates.of(cell)))
            {
                (*clue, *spare) = (0, *spare - 1);
            }
        }
        _ => {
            let ((first, second), struck) = (cells.split_at(cells.len() / 2), candidates.struck);
            for (tried, given) in [(first, second), (second, first)] {
                for &cell in given {
                    let clue = puzzle.get(usize::from(cell)).always().copied().unwrap_or(0);
                    _ = candidates.give(cell, clue).always();
                }
                empty_each(candidates, tried, spare, puzzle);
                candidates.undo_to(struck);
            }
        }
    }
}
