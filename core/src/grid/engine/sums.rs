//! Strikes the candidates that a sum rules out, without assuming that its numbers are distinct.
//!
//! A cell's *terms* are the values that it can add to the sum. They are its candidates, unless the
//! cell is `MIRRORED`: then each candidate `n` gives the term `size + 1 - n`.

use super::candidates::{Candidates, Contradiction};
use super::numbers::{Numbers, bits, highest, lowest, partners, up_to};
use super::rules::{MIRRORED, Rule, unmarked};

pub(super) fn apply(candidates: &mut Candidates, rule: Rule) -> Result<(), Contradiction> {
    let mut min_sum = 0;
    let mut max_sum = 0;
    // This is the largest gap between one cell's lowest term and its highest.
    let mut widest_range = 0;
    let mut filled_sum = 0;
    let mut empty = [0; 4];
    let mut empty_count = 0;
    for &cell in rule.cells {
        let (low, high) = bounds(candidates, cell);
        min_sum += low;
        max_sum += high;
        widest_range = widest_range.max(high - low);
        // This collects the first three empty cells without a branch. Every cell is stored, but only
        // an empty one moves the index on. The fourth slot takes whatever comes after those three.
        empty[empty_count.min(3)] = cell;
        empty_count += usize::from(low != high);
        filled_sum += if low == high { low } else { 0 };
    }
    let sum = rule.sum as i32;
    // No cell can be further than this above its lowest term, or below its highest.
    let slack_up = sum - min_sum;
    let slack_down = max_sum - sum;
    match empty_count {
        _ if slack_up < 0 || slack_down < 0 => Err(Contradiction),
        2 => keep_pairs(candidates, [empty[0], empty[1]], sum - filled_sum),
        3 => keep_triples(candidates, [empty[0], empty[1], empty[2]], sum - filled_sum),
        // Usually the slack covers every cell's range, so the pass below would strike nothing.
        _ if slack_up.min(slack_down) >= widest_range => Ok(()),
        // Strike the terms that are too large or too small, whatever the other cells hold.
        _ => rule.cells.iter().try_for_each(|&cell| {
            let (low, high) = bounds(candidates, cell);
            keep_terms(candidates, cell, up_to(low + slack_up) & !up_to(high - slack_down - 1))
        }),
    }
}

/// Keeps only the terms of two cells that are part of a pair that adds up to `sum`.
fn keep_pairs(
    candidates: &mut Candidates,
    [a, b]: [u16; 2],
    sum: i32,
) -> Result<(), Contradiction> {
    keep_terms(candidates, a, partners(terms(candidates, b), sum))?;
    keep_terms(candidates, b, partners(terms(candidates, a), sum))
}

/// Keeps only the terms of three cells that are part of a triple that adds up to `sum`.
fn keep_triples(
    candidates: &mut Candidates,
    cells: [u16; 3],
    sum: i32,
) -> Result<(), Contradiction> {
    let [a, b, c] = cells.map(|cell| terms(candidates, cell));
    let mut kept = [0; 3];
    for bit in bits(a) {
        let rest = sum - (bit as i32 + 1);
        let fitting = b & partners(c, rest);
        kept[0] |= Numbers::from(fitting != 0) << bit;
        kept[1] |= fitting;
        kept[2] |= partners(b, rest);
    }
    cells.into_iter().zip(kept).try_for_each(|(cell, kept)| keep_terms(candidates, cell, kept))
}

fn terms(candidates: &Candidates, cell: u16) -> Numbers {
    mirror_if_marked(candidates, cell, candidates.of(unmarked(cell)))
}

fn keep_terms(candidates: &mut Candidates, cell: u16, kept: Numbers) -> Result<(), Contradiction> {
    candidates.keep_only(unmarked(cell), mirror_if_marked(candidates, cell, kept))
}

fn mirror_if_marked(candidates: &Candidates, cell: u16, numbers: Numbers) -> Numbers {
    if cell & MIRRORED == 0 { numbers } else { partners(numbers, candidates.rules.size as i32 + 1) }
}

/// Returns a cell's lowest term and its highest.
fn bounds(candidates: &Candidates, cell: u16) -> (i32, i32) {
    let numbers = candidates.of(unmarked(cell));
    let mirror = candidates.rules.size as i32 + 1;
    let low = lowest(numbers) as i32;
    let high = highest(numbers) as i32;
    if cell & MIRRORED == 0 { (low, high) } else { (mirror - high, mirror - low) }
}
