//! Sums that no caller stated. A row, a column or a box adds up to a known total, and so does a run
//! of lines or of boxes. Taking its cages away leaves a sum for the few cells that they leave over,
//! or that stick out of it. Players call this the rule of 45.

use super::MOST_CELLS;
use super::rules::{MIRRORED, Rule, Rules};

/// The sum of more cells than this rules out too little to pay for itself.
const MOST_IN_A_TOTAL: usize = 8;

#[inline(never)] // Its stack must not be added to that of the search.
pub(super) fn add(rules: &mut Rules, box_width: usize) {
    // Where cages overlap, the first one counts.
    let mut cages = [0_u16; MOST_CELLS];
    for cage in rules.all().filter(|rule| rule.sum != 0) {
        if cage.cells.iter().all(|&cell| cages.get(usize::from(cell)) == Some(&0)) {
            cage.cells
                .iter()
                .for_each(|&cell| cages[usize::from(cell) % MOST_CELLS] = cage.start as u16);
        }
    }
    if cages == [0; MOST_CELLS] {
        return;
    }
    let size = rules.size;
    let runs = |step: usize| {
        let edges = move || (0..=size).step_by(step.max(1));
        edges().flat_map(move |first| {
            edges().filter(move |&end| end > first).map(move |end| first..end)
        })
    };
    let mut add_rectangle = |rows: core::ops::Range<usize>, columns: core::ops::Range<usize>| {
        let place = |cell: usize| cell.checked_div(size).zip(cell.checked_rem(size));
        let has = |cell| {
            place(cell)
                .is_some_and(|(row, column)| rows.contains(&row) && columns.contains(&column))
        };
        add_region(rules, &cages, &has);
    };
    for lines in runs(1) {
        add_rectangle(lines.clone(), 0..size);
        add_rectangle(0..size, lines);
    }
    if let Some(box_height) = size.checked_div(box_width) {
        for rows in runs(box_height).filter(|rows| rows.len() < size) {
            runs(box_width)
                .filter(|it| it.len() < size)
                .for_each(|columns| add_rectangle(rows.clone(), columns));
        }
    }
}

/// Chooses a cage by how many of its cells are inside a region, and how many outside.
type IsTaken = fn(usize, usize) -> bool;

/// Each cage that lies across the region's edge is either added to it whole, or left out.
fn add_region(rules: &mut Rules, cages: &[u16; MOST_CELLS], has: &dyn Fn(usize) -> bool) {
    // The cages that lie wholly inside, those that touch it, and those that lie mostly inside.
    let ways: [IsTaken; 3] =
        [|_, outside| outside == 0, |inside, _| inside > 0, |inside, outside| inside > outside];
    for is_taken in ways {
        let Some((cells, count, sum)) = left_over(rules, cages, has, is_taken) else { continue };
        let cells = cells.get(..count).unwrap_or_default();
        let is_within =
            |rule: Rule| !rule.may_repeat && cells.iter().all(|cell| rule.cells.contains(cell));
        let is_known = rules.all().any(|rule| rule.sum != 0 && rule.cells == cells);
        if !is_known {
            let may_repeat = !rules.all().any(is_within);
            rules.add(cells.iter().copied(), sum, may_repeat);
        }
    }
}

/// The region less the cages that are taken: some cells, their count, and their sum.
fn left_over(
    rules: &Rules,
    cages: &[u16; MOST_CELLS],
    has: &dyn Fn(usize) -> bool,
    is_taken: IsTaken,
) -> Option<([u16; MOST_IN_A_TOTAL], usize, usize)> {
    // Twice the sum, since a cell of the region adds half of `size + 1` on average.
    let (mut cells, mut count, mut double_sum) = ([0; MOST_IN_A_TOTAL], 0, 0);
    let mirror = rules.size as isize + 1;
    for (cell, &start) in cages.iter().enumerate().take(rules.size * rules.size) {
        let cage = rules.at(start.into()).filter(|cage| {
            let inside = cage.cells.iter().filter(|&&cell| has(cell.into())).count();
            is_taken(inside, cage.cells.len() - inside)
        });
        if let Some(cage) = cage.filter(|cage| cage.cells.first() == Some(&(cell as u16))) {
            double_sum -= 2 * cage.sum as isize;
        }
        double_sum += if has(cell) { mirror } else { 0 };
        if has(cell) != cage.is_some() {
            // A cell that sticks out is subtracted, which is to add its mirror image.
            *cells.get_mut(count)? = cell as u16 | if has(cell) { 0 } else { MIRRORED };
            double_sum += if has(cell) { 0 } else { 2 * mirror };
            count += 1;
        }
    }
    let mut sum = double_sum / 2;
    if cells.iter().take(count).all(|cell| cell & MIRRORED != 0) {
        (cells, sum) = (cells.map(|cell| cell & !MIRRORED), mirror * count as isize - sum);
    }
    // Cages that do not add up leave a sum that nothing can reach.
    (count > 0 || sum != 0).then_some((
        cells,
        count,
        if sum > 0 { sum as usize } else { usize::MAX },
    ))
}
