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

use super::MOST_CELLS;
use super::candidates::{Candidates, Contradiction};
use super::rules::{Kind, Rule, Rules};
use crate::invariant::Invariant;

/// A rule can have 31 cells.
const MOST_ON_A_SIDE: usize = 15;
/// A region is any of the caller's groups that has a cell for each number. Only so many are looked
/// at, which keeps this quick for any list.
const MOST_REGIONS: usize = 40;

#[inline(never)] // Its stack must not be added to that of the search.
pub(super) fn add(rules: &mut Rules) {
    let size = rules.size;
    let (mut starts, mut count) = ([0; MOST_REGIONS], 0);
    let regions = rules.groups().filter(|group| group.cells.len() == size);
    for (start, region) in starts.iter_mut().zip(regions) {
        (*start, count) = (region.start, count + 1);
    }
    let regions = starts.get(..count).always().unwrap_or_default();
    // A run that ends with the last line has the same leftovers as the lines before it.
    for lines in 1..size.min(count + 1) {
        for run in (0..size - lines).map(|first| first..first + lines) {
            add_leftovers(rules, regions, lines, &|(row, _)| run.contains(&row));
            add_leftovers(rules, regions, lines, &|(_, column)| run.contains(&column));
        }
    }
}

/// Takes a cell's row and column.
type IsInRun<'a> = &'a dyn Fn((usize, usize)) -> bool;

fn add_leftovers(rules: &mut Rules, regions: &[usize], lines: usize, is_in_run: IsInRun) {
    let is_in_run = |cell: u16| is_in_run(rules.row_and_column(cell));
    let Some(covered) = cover(rules, regions, lines, &is_in_run) else { return };
    let cells = (0..).zip(&covered).take(rules.size * rules.size);
    let left_in_run = cells.clone().filter(|&(cell, &is_covered)| !is_covered && is_in_run(cell));
    let sticking_out = cells.filter(|&(cell, &is_covered)| is_covered && !is_in_run(cell));
    // A longer side has nearly every number among its candidates.
    let longest = MOST_ON_A_SIDE.min(rules.size.saturating_sub(2));
    let (mut room, mut count) = ([0; 2 * MOST_ON_A_SIDE], 0);
    for (cell, _) in left_in_run.chain(sticking_out) {
        let Some(free) = room.get_mut(count).filter(|_| count < 2 * longest) else { return };
        (*free, count) = (cell, count + 1);
    }
    if let Some(cells @ [_, ..]) = room.get(..count).always() {
        rules.add_derived(Kind::Leftovers, cells, 0);
    }
}

/// For each cell, whether it is in one of the `wanted` regions that have the most cells in the run.
/// No two of those overlap, so there may be too few.
fn cover(
    rules: &Rules,
    regions: &[usize],
    mut wanted: usize,
    is_in_run: &dyn Fn(u16) -> bool,
) -> Option<[bool; MOST_CELLS]> {
    let mut counts = [0; MOST_REGIONS];
    for (count, &start) in counts.iter_mut().zip(regions) {
        *count = rules.at(start).always()?.cells.iter().filter(|&&cell| is_in_run(cell)).count();
    }
    let mut covered = [false; MOST_CELLS];
    for most in (1..=rules.size).rev() {
        for (&start, _) in regions.iter().zip(&counts).filter(|&(_, &count)| count == most) {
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

/// Each side keeps only the candidates that the other side has.
pub(super) fn apply(candidates: &mut Candidates, rule: Rule) -> Result<(), Contradiction> {
    let union = |side: &[u16]| side.iter().fold(0, |union, &cell| union | candidates.of(cell));
    let (first, second) = rule.cells.split_at(rule.cells.len() / 2);
    match (union(first), union(second)) {
        // The usual case, and quicker so.
        (first, second) if first == second => Ok(()),
        (first, second) => {
            rule.cells.iter().try_for_each(|&cell| candidates.keep(cell, first & second))
        }
    }
}
