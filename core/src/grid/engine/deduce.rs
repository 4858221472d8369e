//! Applies the rules to the candidates, until none can strike more.

use core::hint::select_unpredictable;

use super::candidates::{Candidates, Contradiction};
use super::effort::{Effort, OutOfEffort, Work};
use super::numbers::is_single;
use super::rules::{Buckets, Kind, Rule};
use super::{cage, leftovers, sums};

/// Which rules to apply.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RuleSet {
    /// The rows, columns, boxes and the caller's groups. These are the rules that a player is told.
    Stated,
    /// The stated rules, and those that `totals` and `leftovers` derive from them.
    All,
}

/// Applies the pending rules until none is left. If it finds that a rule is broken, it stops and
/// returns that rule.
pub(super) fn deduce<'a>(
    candidates: &mut Candidates<'a>,
    rule_set: RuleSet,
    effort: &mut Effort,
) -> Result<Option<Rule<'a>>, OutOfEffort> {
    let rules = candidates.rules;
    let end = if rule_set == RuleSet::Stated { rules.first_derived } else { usize::MAX };
    let mut bucket = 0;
    while candidates.pending != 0 {
        // The buckets take turns in a circle. That lets changes pile up between a rule's turns, so
        // that it is applied less often.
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
                    // If a cage has just lost candidates, it is pending again, so its sum can wait.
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

/// Strikes the numbers of the filled cells from the other cells. If there are as many cells as
/// numbers, as in a unit, every number must appear. Then it also places each number that has one cell
/// left, which is a hidden single.
///
/// The CPU cannot predict which cells are filled, so this selects values instead of branching.
/// Branches would cost a third of the time.
fn keep_distinct(candidates: &mut Candidates, cells: &[u16]) -> Result<Struck, Contradiction> {
    // These are the numbers that are candidates in at least one cell, and in at least two.
    let mut once = 0;
    let mut twice = 0;
    // These are the numbers that fill at least one cell, and at least two.
    let mut filled = 0;
    let mut repeated = 0;
    for &cell in cells {
        let numbers = candidates.of(cell);
        let single = select_unpredictable(is_single(numbers), numbers, 0);
        repeated |= filled & single;
        filled |= single;
        twice |= once & numbers;
        once |= numbers;
    }
    let size = candidates.rules.size;
    let all_numbers = (1 << size) - 1;
    let needs_every_number = cells.len() == size;
    if repeated != 0 || needs_every_number && once != all_numbers {
        return Err(Contradiction);
    }
    let hidden_singles = if needs_every_number { once & !twice & !filled } else { 0 };
    if twice & filled == 0 && hidden_singles == 0 {
        return Ok(Struck::Nothing);
    }
    for &cell in cells {
        let numbers = candidates.of(cell);
        let placed = numbers & hidden_singles;
        if !is_single(placed) {
            // Two numbers both have this cell as their only place.
            return Err(Contradiction);
        }
        let kept = select_unpredictable(placed == 0, !filled, placed);
        candidates.keep_only(cell, select_unpredictable(is_single(numbers), numbers, kept))?;
    }
    Ok(Struck::Something)
}
