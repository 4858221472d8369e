//! What a cage's sum strikes, in the cage and around it.

use super::candidates::{Candidates, Contradiction};
use super::effort::Work;
use super::numbers::{Numbers, is_single, lowest};
use super::rules::{Buckets, Rule};
use super::{MAX_SOLVE_SIZE, combinations, sums};
use crate::invariant::Invariant;

/// No filled cell of the `cage` has another cell's candidate.
pub(super) fn apply(
    candidates: &mut Candidates,
    cage: Rule,
    bucket: Buckets,
    work: &mut Work,
) -> Result<(), Contradiction> {
    // The empty cells, their candidates, and what they must add up to.
    let (mut cells, mut open) = ([0; MAX_SOLVE_SIZE], [0; MAX_SOLVE_SIZE]);
    let (mut count, mut sum) = (0, cage.sum);
    for &cell in cage.cells {
        let numbers = candidates.of(cell);
        if is_single(numbers) {
            sum = sum.checked_sub(lowest(numbers)).ok_or(Contradiction)?;
        } else if let Some(free) = cells.get_mut(count).zip(open.get_mut(count)).always() {
            (*free.0, *free.1, count) = (cell, numbers, count + 1);
        }
    }
    if count == 0 {
        return if sum == 0 { Ok(()) } else { Err(Contradiction) };
    }
    let (cells, open) = cells.get(..count).zip(open.get(..count)).always().unwrap_or_default();
    let Some((possible, required)) = combinations::possible(open, sum, work) else {
        return sums::apply(candidates, cage);
    };
    cells.iter().zip(possible).try_for_each(|(&cell, kept)| candidates.keep(cell, kept))?;
    if required == 0 { Ok(()) } else { point(candidates, cells, required, bucket, work) }
}

/// A cage's empty `cells` must have the `required` numbers. Where one can only go in a single row,
/// column or box, it is in no other cell of that unit.
fn point(
    candidates: &mut Candidates,
    cells: &[u16],
    required: Numbers,
    cage: Buckets,
    work: &mut Work,
) -> Result<(), Contradiction> {
    let rules = candidates.rules;
    let is_in = |cell: u16, bucket: Buckets| rules.buckets_of(cell) & bucket != 0;
    let (mut once, mut twice) = (0, 0);
    for buckets in cells.iter().map(|&cell| rules.buckets_of(cell)) {
        (once, twice) = (once | buckets, twice | once & buckets);
    }
    // Those that have two or more of the cells.
    let mut units = twice & rules.units();
    while units != 0 {
        let (unit, bucket) = (units & units.wrapping_neg(), units.trailing_zeros());
        units ^= unit;
        *work += (cells.len() + rules.size) as Work;
        let outside = cells.iter().filter(|&&cell| !is_in(cell, unit));
        let confined = outside.fold(required, |confined, &cell| confined & !candidates.of(cell));
        if confined != 0
            && let Some(unit) = rules.in_bucket(bucket).next().always()
        {
            for &cell in unit.cells.iter().filter(|&&cell| !is_in(cell, cage)) {
                candidates.keep(cell, !confined)?;
            }
        }
    }
    Ok(())
}
