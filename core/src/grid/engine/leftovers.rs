//! The law of leftovers, which jigsaws obey. Two rows hold each number twice, and so do two regions:
//!
//! ```text
//! a a a b     The top two rows are regions a and b, with one cell of c, and without the b in the
//! a c b b     third row. So those two cells hold the same number.
//! c c b d
//! c d d d
//! ```
//!
//! In general, take a run of k rows or columns, and the k regions that cover most of it. The cells of
//! the run outside those regions hold the same numbers as the cells of those regions outside the run.
//! These two sets of cells are the *sides* of the rule.

use super::MAX_CELLS;
use super::candidates::{Candidates, Contradiction};
use super::rules::{Kind, Rule, Rules};
use crate::invariant::Invariant;

/// A rule has at most 31 cells, and its two sides are equally long.
const MAX_SIDE_CELLS: usize = 15;
/// A region is any of the caller's groups that has as many cells as a row. Only the first
/// `MAX_REGIONS` are used, so that [`add`] is quick however many groups there are.
const MAX_REGIONS: usize = 40;

/// Adds the leftovers of every run of rows and every run of columns.
#[inline(never)] // If this were inlined, its locals would stay on the stack during the search.
pub(super) fn add(rules: &mut Rules) {
    let size = rules.size;
    let mut starts = [0; MAX_REGIONS];
    let mut count = 0;
    let regions = rules.groups().filter(|group| group.cells.len() == size);
    for (start, region) in starts.iter_mut().zip(regions) {
        *start = region.start;
        count += 1;
    }
    let regions = starts.get(..count).always().unwrap_or_default();
    // A line is a row or a column. Runs that end with the last line are skipped, because such a run
    // has the same leftovers as the run of all the lines before it.
    for lines in 1..size.min(count + 1) {
        for run in (0..size - lines).map(|first| first..first + lines) {
            add_leftovers(rules, regions, lines, &|(row, _)| run.contains(&row));
            add_leftovers(rules, regions, lines, &|(_, column)| run.contains(&column));
        }
    }
}

/// Says whether the cell at this row and column is in the run.
type IsInRun<'a> = &'a dyn Fn((usize, usize)) -> bool;

/// Adds the rule for one run of `lines` rows or columns, if it has a useful one. `regions` holds their
/// offsets in the list of rules.
fn add_leftovers(rules: &mut Rules, regions: &[usize], lines: usize, is_in_run: IsInRun) {
    let is_in_run = |cell: u16| is_in_run(rules.row_and_column(cell));
    let Some(covered) = cover(rules, regions, lines, &is_in_run) else { return };
    let cells = (0..).zip(&covered).take(rules.size * rules.size);
    let left_in_run = cells.clone().filter(|&(cell, &is_covered)| !is_covered && is_in_run(cell));
    let sticking_out = cells.filter(|&(cell, &is_covered)| is_covered && !is_in_run(cell));
    // A side longer than this would have nearly every number as a candidate, and so strike nothing.
    let longest = MAX_SIDE_CELLS.min(rules.size.saturating_sub(2));
    let mut buffer = [0; 2 * MAX_SIDE_CELLS];
    let mut count = 0;
    for (cell, _) in left_in_run.chain(sticking_out) {
        let Some(slot) = buffer.get_mut(count).filter(|_| count < 2 * longest) else { return };
        *slot = cell;
        count += 1;
    }
    if let Some(cells @ [_, ..]) = buffer.get(..count).always() {
        rules.add_derived(Kind::Leftovers, cells, 0);
    }
}

/// Picks the `wanted` regions that have the most cells in the run, skipping any that overlaps one
/// already picked. Returns which cells they cover, or `None` if there are too few such regions.
fn cover(
    rules: &Rules,
    regions: &[usize],
    mut wanted: usize,
    is_in_run: &dyn Fn(u16) -> bool,
) -> Option<[bool; MAX_CELLS]> {
    let mut counts = [0; MAX_REGIONS];
    for (count, &start) in counts.iter_mut().zip(regions) {
        *count = rules.at(start).always()?.cells.iter().filter(|&&cell| is_in_run(cell)).count();
    }
    let mut covered = [false; MAX_CELLS];
    for cells_in_run in (1..=rules.size).rev() {
        for (&start, _) in regions.iter().zip(&counts).filter(|&(_, &count)| count == cells_in_run)
        {
            let cells = rules.at(start).always()?.cells.iter().map(|&cell| usize::from(cell));
            if cells.clone().all(|cell| covered.get(cell) == Some(&false)) {
                for cell in cells {
                    *covered.get_mut(cell).always()? = true;
                }
                wanted -= 1;
                if wanted == 0 {
                    return Some(covered);
                }
            }
        }
    }
    None
}

/// Strikes from each side of the rule the candidates that the other side lacks.
pub(super) fn apply(candidates: &mut Candidates, rule: Rule) -> Result<(), Contradiction> {
    let union = |side: &[u16]| side.iter().fold(0, |union, &cell| union | candidates.of(cell));
    let (first, second) = rule.cells.split_at(rule.cells.len() / 2);
    match (union(first), union(second)) {
        // Usually the sides agree, and then there is no need to visit their cells again.
        (first, second) if first == second => Ok(()),
        (first, second) => {
            rule.cells.iter().try_for_each(|&cell| candidates.keep_only(cell, first & second))
        }
    }
}
