//! The engine never allocates, so its tables are on the stack. This gives a small grid with few groups
//! small tables.

use super::candidates::{Candidates, SLOTS};
use super::rules::{Buckets, Rules, room_for};
use super::{MAX_SOLVE_SIZE, MOST_CELLS, leftovers, totals};
use crate::{GridError, Group};

/// The longest list of groups, as the C library measures it, and the longest that counts as short.
const MOST_GROUPS_LEN: usize = 16_384;
const SHORT_GROUPS_LEN: usize = 2048;

/// Room for the rows, columns and boxes of the largest grid. Derived rules get whatever is left.
const UNITS_LEN: usize = 3 * MAX_SOLVE_SIZE * room_for(MAX_SOLVE_SIZE) + 1;

type Job<'a> = &'a mut dyn FnMut(&mut Candidates) -> Result<usize, GridError>;

/// Gives `job` the candidates of an empty grid under these rules, whose groups have been checked.
pub(super) fn with_candidates(
    size: usize,
    box_width: usize,
    groups: impl IntoIterator<Item = Group> + Clone,
    job: Job,
) -> Result<usize, GridError> {
    let groups_len = groups.clone().into_iter().map(|group| room_for(group.cells().count())).sum();
    // A trail has room for all but one of each cell's candidates.
    let run = match (size, groups_len) {
        (..=16, ..=SHORT_GROUPS_LEN) => {
            run::<256, { 256 * 15 }, { UNITS_LEN + 3 * SHORT_GROUPS_LEN }>
        }
        (..=16, ..=MOST_GROUPS_LEN) => run::<256, { 256 * 15 }, { UNITS_LEN + MOST_GROUPS_LEN }>,
        (..=MAX_SOLVE_SIZE, ..=MOST_GROUPS_LEN) => {
            run::<MOST_CELLS, { MOST_CELLS * 24 }, { UNITS_LEN + MOST_GROUPS_LEN }>
        }
        _ => return Err(GridError::TooLarge),
    };
    run(size, box_width, &mut groups.into_iter(), job)
}

#[inline(never)] // Inlined, the largest frame would be every grid's.
fn run<const CELLS: usize, const TRAIL: usize, const LIST: usize>(
    size: usize,
    box_width: usize,
    groups: &mut dyn Iterator<Item = Group>,
    job: Job,
) -> Result<usize, GridError> {
    let (list, buckets_of_cells): (_, &mut [Buckets]) = (&mut [0; LIST], &mut [0; CELLS]);
    let mut rules = Rules::new(size, list, buckets_of_cells);
    rules.add_stated(box_width, groups);
    leftovers::add(&mut rules);
    totals::add(&mut rules, box_width);
    job(&mut Candidates::new(&rules, &mut [0; SLOTS], &mut [0; TRAIL]))
}
