//! Applies the rules to the candidates, until none can strike more.

use core::hint::select_unpredictable;

use super::candidates::{Candidates, Contradiction};
use super::effort::{Effort, Spent, Work};
use super::numbers::is_single;
use super::rules::{Buckets, Kind, Rule};
use super::{cage, leftovers, sums};

/// Which rules to apply.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Using {
    /// Rows, columns, boxes and the caller's groups: what a player knows.
    StatedRules,
    /// Also the totals and the leftovers.
    AllRules,
}

/// Returns the rule that cannot be kept, if it meets one.
pub(super) fn deduce<'a>(
    candidates: &mut Candidates<'a>,
    using: Using,
    effort: &mut Effort,
) -> Result<Option<Rule<'a>>, Spent> {
    let rules = candidates.rules;
    let end = if using == Using::StatedRules { rules.first_derived } else { usize::MAX };
    let mut bucket = 0;
    while candidates.pending != 0 {
        // In turn, so that a rule hears of many changes at once.
        let ahead = candidates.pending.rotate_right(bucket).trailing_zeros();
        bucket = (bucket + ahead) % Buckets::BITS;
        candidates.pending ^= 1 << bucket;
        for rule in rules.in_bucket(bucket).filter(|rule| rule.start < end) {
            let mut work = rule.cells.len() as Work + 4;
            let outcome = match rule.kind {
                Kind::Distinct => match keep_distinct(candidates, rule.cells) {
                    Ok(Struck::Nothing) if rule.sum != 0 => {
                        cage::apply(candidates, rule, 1 << bucket, &mut work)
                    }
                    // A cage whose cells have changed will have another turn.
                    outcome => outcome.map(drop),
                },
                Kind::Total => sums::apply(candidates, rule),
                Kind::Leftovers => leftovers::apply(candidates, rule),
            };
            effort.pay_for(work)?;
            if outcome.is_err() {
                return Ok(Some(rule));
            }
        }
        bucket += 1;
    }
    Ok(None)
}

enum Struck {
    Nothing,
    Something,
}

/// Strikes the numbers of the filled cells from the others. In a house, which has a cell for each
/// number, it also places each number that has one cell left: a hidden single.
///
/// The CPU cannot guess which cells are filled, so a branch on that would cost a third of the time.
fn keep_distinct(candidates: &mut Candidates, cells: &[u16]) -> Result<Struck, Contradiction> {
    let (mut once, mut twice, mut filled, mut repeated) = (0, 0, 0, 0);
    for &cell in cells {
        let numbers = candidates.of(cell);
        let single = select_unpredictable(is_single(numbers), numbers, 0);
        (repeated, filled) = (repeated | filled & single, filled | single);
        (twice, once) = (twice | once & numbers, once | numbers);
    }
    let size = candidates.rules.size;
    let (all, is_house) = ((1 << size) - 1, cells.len() == size);
    if repeated != 0 || is_house && once != all {
        return Err(Contradiction);
    }
    let hidden_singles = if is_house { once & !twice & !filled } else { 0 };
    if twice & filled == 0 && hidden_singles == 0 {
        return Ok(Struck::Nothing);
    }
    for &cell in cells {
        let numbers = candidates.of(cell);
        let placed = numbers & hidden_singles;
        if !is_single(placed) {
            return Err(Contradiction);
        }
        let kept = select_unpredictable(placed == 0, !filled, placed);
        candidates.keep(cell, select_unpredictable(is_single(numbers), numbers, kept))?;
    }
    Ok(Struck::Something)
}
