//! Strikes the candidates that a cage's sum rules out, in the cage and in the units that cross it.

use super::candidates::{Candidates, Contradiction};
use super::effort::Work;
use super::numbers::{Numbers, is_single, lowest};
use super::rules::{Buckets, Rule};
use super::{MAX_SOLVE_SIZE, combinations, sums};
use crate::invariant::Invariant;

/// Applies the sum of `cage`, which is in `cage_bucket`, and adds the cost to `work`. The numbers of
/// its filled cells must have been struck from its other cells already.
pub(super) fn apply(
    candidates: &mut Candidates,
    cage: Rule,
    cage_bucket: Buckets,
    work: &mut Work,
) -> Result<(), Contradiction> {
    // Collect the empty cells and their candidates, and find what they must add up to.
    let mut empty_cells = [0; MAX_SOLVE_SIZE];
    let mut choices = [0; MAX_SOLVE_SIZE];
    let mut count = 0;
    let mut sum = cage.sum;
    for &cell in cage.cells {
        let numbers = candidates.of(cell);
        if is_single(numbers) {
            sum = sum.checked_sub(lowest(numbers)).ok_or(Contradiction)?;
        } else {
            // A cage has at most `MAX_SOLVE_SIZE` cells.
            debug_assert!(count < MAX_SOLVE_SIZE);
            if count < MAX_SOLVE_SIZE {
                empty_cells[count] = cell;
                choices[count] = numbers;
                count += 1;
            }
        }
    }
    if count == 0 {
        return if sum == 0 { Ok(()) } else { Err(Contradiction) };
    }
    let empty_cells = empty_cells.get(..count).always().unwrap_or_default();
    let choices = choices.get(..count).always().unwrap_or_default();
    let Some((possible, required)) = combinations::possible(choices, sum, work) else {
        // There are too many combinations to try, so use only the bounds of the sum.
        return sums::apply(candidates, cage);
    };
    for (&cell, kept) in empty_cells.iter().zip(possible) {
        candidates.keep_only(cell, kept)?;
    }
    if required == 0 {
        return Ok(());
    }
    strike_by_pointing(candidates, empty_cells, required, cage_bucket, work)
}

/// Each of the `required` numbers must go in one of a cage's empty `cells`. If all its places there
/// lie in one unit, this strikes it from the rest of that unit. Players call that pointing.
fn strike_by_pointing(
    candidates: &mut Candidates,
    cells: &[u16],
    required: Numbers,
    cage_bucket: Buckets,
    work: &mut Work,
) -> Result<(), Contradiction> {
    let rules = candidates.rules;
    let is_in = |cell: u16, bucket: Buckets| rules.buckets_of(cell) & bucket != 0;
    // Find the buckets that have at least one of the cells, and those that have at least two.
    let mut once = 0;
    let mut twice = 0;
    for buckets in cells.iter().map(|&cell| rules.buckets_of(cell)) {
        twice |= once & buckets;
        once |= buckets;
    }
    let mut shared_units = twice & rules.unit_buckets();
    while shared_units != 0 {
        let bucket_index = shared_units.trailing_zeros();
        let unit_bucket = shared_units & shared_units.wrapping_neg();
        shared_units ^= unit_bucket;
        *work += (cells.len() + rules.size) as Work;
        // A required number is confined to the unit if none of the cage's other cells can take it.
        let outside = cells.iter().filter(|&&cell| !is_in(cell, unit_bucket));
        let confined = outside.fold(required, |confined, &cell| confined & !candidates.of(cell));
        if confined != 0
            && let Some(unit) = rules.in_bucket(bucket_index).next().always()
        {
            for &cell in unit.cells.iter().filter(|&&cell| !is_in(cell, cage_bucket)) {
                candidates.keep_only(cell, !confined)?;
            }
        }
    }
    Ok(())
}
