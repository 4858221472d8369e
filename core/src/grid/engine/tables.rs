//! Sets up the engine's tables. The engine never allocates, so they are on the stack. They come in
//! three sizes, so that a small grid with few groups needs only a small stack.

use super::candidates::{Candidates, SLOTS};
use super::rules::{Buckets, Rules, rule_len};
use super::{MAX_CELLS, MAX_GROUPS_LEN, MAX_SOLVE_SIZE, leftovers, totals};
use crate::{GridError, Group};

/// The longest list of groups that gets the smallest tables. It is measured as [`MAX_GROUPS_LEN`] is.
const SHORT_GROUPS_LEN: usize = 2048;

/// The part of the list of rules that the units of the largest grid take, with the unused offset 0.
const UNITS_LEN: usize = 3 * MAX_SOLVE_SIZE * rule_len(MAX_SOLVE_SIZE) + 1;

/// The two lengths of the list of rules. Derived rules get whatever the units and the groups leave.
const SHORT_LIST_LEN: usize = UNITS_LEN + 3 * SHORT_GROUPS_LEN;
const LONG_LIST_LEN: usize = UNITS_LEN + MAX_GROUPS_LEN;

/// The most candidates that can be struck in a grid of this size: all but one in each cell.
const fn max_strikes(size: usize) -> usize {
    size * size * (size - 1)
}

type Job<'a> = &'a mut dyn FnMut(&mut Candidates) -> Result<usize, GridError>;

/// Calls `job` with the candidates of an empty grid under these rules. The caller must have checked
/// that the groups fit the grid.
pub(super) fn with_candidates(
    size: usize,
    box_width: usize,
    groups: impl IntoIterator<Item = Group> + Clone,
    job: Job,
) -> Result<usize, GridError> {
    let groups_len = groups.clone().into_iter().map(|group| rule_len(group.cells().count())).sum();
    let run = match (size, groups_len) {
        (..=16, ..=SHORT_GROUPS_LEN) => run::<{ 16 * 16 }, { max_strikes(16) }, SHORT_LIST_LEN>,
        (..=16, ..=MAX_GROUPS_LEN) => run::<{ 16 * 16 }, { max_strikes(16) }, LONG_LIST_LEN>,
        (..=MAX_SOLVE_SIZE, ..=MAX_GROUPS_LEN) => {
            run::<MAX_CELLS, { max_strikes(MAX_SOLVE_SIZE) }, LONG_LIST_LEN>
        }
        _ => return Err(GridError::TooLarge),
    };
    run(size, box_width, &mut groups.into_iter(), job)
}

#[inline(never)] // If this were inlined, every grid would need the stack of the largest tables.
fn run<const CELLS: usize, const TRAIL_LEN: usize, const LIST_LEN: usize>(
    size: usize,
    box_width: usize,
    groups: &mut dyn Iterator<Item = Group>,
    job: Job,
) -> Result<usize, GridError> {
    let list = &mut [0; LIST_LEN];
    let buckets_of_cells: &mut [Buckets] = &mut [0; CELLS];
    let mut rules = Rules::new(size, list, buckets_of_cells);
    rules.add_stated(box_width, groups);
    leftovers::add(&mut rules);
    totals::add(&mut rules, box_width);
    job(&mut Candidates::new(&rules, &mut [0; SLOTS], &mut [0; TRAIL_LEN]))
}
