//! What a sum strikes from cells whose numbers may repeat.

use super::candidates::{Candidates, Contradiction};
use super::numbers::{Numbers, bits, highest, lowest, partners, up_to};
use super::rules::{MIRRORED, Rule, unmarked};

pub(super) fn apply(candidates: &mut Candidates, rule: Rule) -> Result<(), Contradiction> {
    // The least and the most that the cells can add up to, and the most that one of them can vary.
    let (mut least, mut most, mut widest) = (0, 0, 0);
    let (mut empty, mut count, mut filled_sum) = ([0; 4], 0, 0);
    for &cell in rule.cells {
        let (low, high) = bounds(candidates, cell);
        (least, most, widest) = (least + low, most + high, widest.max(high - low));
        // Without a branch: a filled cell is written over, and so is any past the third.
        empty[count.min(3)] = cell;
        count += usize::from(low != high);
        filled_sum += if low == high { low } else { 0 };
    }
    let sum = rule.sum as i32;
    let (up, down) = (sum - least, most - sum);
    match count {
        _ if up < 0 || down < 0 => Err(Contradiction),
        2 => keep_pairs(candidates, [empty[0], empty[1]], sum - filled_sum),
        3 => keep_triples(candidates, [empty[0], empty[1], empty[2]], sum - filled_sum),
        // The usual case: the pass below would strike nothing.
        _ if up.min(down) >= widest => Ok(()),
        // Strike what is too large or too small, whatever the other cells are.
        _ => rule.cells.iter().try_for_each(|&cell| {
            let (low, high) = bounds(candidates, cell);
            keep_terms(candidates, cell, up_to(low + up) & !up_to(high - down - 1))
        }),
    }
}

fn keep_pairs(
    candidates: &mut Candidates,
    [a, b]: [u16; 2],
    sum: i32,
) -> Result<(), Contradiction> {
    keep_terms(candidates, a, partners(terms(candidates, b), sum))?;
    keep_terms(candidates, b, partners(terms(candidates, a), sum))
}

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

/// What a cell can add to the sum: its candidates, or their mirror images.
fn terms(candidates: &Candidates, cell: u16) -> Numbers {
    mirror_if_marked(candidates, cell, candidates.of(unmarked(cell)))
}

fn keep_terms(candidates: &mut Candidates, cell: u16, kept: Numbers) -> Result<(), Contradiction> {
    candidates.keep(unmarked(cell), mirror_if_marked(candidates, cell, kept))
}

fn mirror_if_marked(candidates: &Candidates, cell: u16, numbers: Numbers) -> Numbers {
    if cell & MIRRORED == 0 { numbers } else { partners(numbers, candidates.rules.size as i32 + 1) }
}

/// The least and the most of a cell's terms.
fn bounds(candidates: &Candidates, cell: u16) -> (i32, i32) {
    let (numbers, mirror) = (candidates.of(unmarked(cell)), candidates.rules.size as i32 + 1);
    let (low, high) = (lowest(numbers) as i32, highest(numbers) as i32);
    if cell & MIRRORED == 0 { (low, high) } else { (mirror - high, mirror - low) }
}
