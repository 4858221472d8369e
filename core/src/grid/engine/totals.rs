//! Sums that no caller stated. Players call this the rule of 45, which is what a row adds up to.
//!
//! ```text
//!  a a a b b b c c x     Cages a, b and c have the sums 15, 12 and 17. Cell x is in a cage that
//!  . . . . . . y . .     lies mostly outside the row, and cell y is the rest of cage c.
//! ```
//!
//! The row is the three cages, with x and without y. So 45 = 15 + 12 + 17 + x - y, and x - y = 1.
//!
//! A rule can only add. So y is marked `MIRRORED`, which counts it as 10 - y, and the rule is
//! x + (10 - y) = 11. The same is done for every run of rows or columns, and every rectangle of boxes.

use core::ops::Range;

use super::MOST_CELLS;
use super::rules::{IMPOSSIBLE_SUM, Kind, MIRRORED, Rule, Rules, unmarked};
use crate::invariant::Invariant;

/// The sum of more cells than this rules out too little to pay for itself.
const MOST_IN_A_TOTAL: usize = 8;

/// Where each cell's cage starts among the rules, or 0.
type Cages = [u16; MOST_CELLS];

#[inline(never)] // Its stack must not be added to that of the search.
pub(super) fn add(rules: &mut Rules, box_width: usize) {
    // Where cages overlap, the first one counts.
    let mut cages: Cages = [0; _];
    for cage in rules.groups().filter(|rule| rule.sum != 0) {
        if cage.cells.iter().all(|&cell| cages.get(usize::from(cell)) == Some(&0)) {
            for &cell in cage.cells {
                if let Some(start) = cages.get_mut(usize::from(cell)).always() {
                    *start = cage.start as u16;
                }
            }
        }
    }
    if cages == [0; _] {
        return;
    }
    let size = rules.size;
    // Each run of strips that are `step` lines wide.
    let runs = |step: usize| {
        let edges = move || (0..=size).step_by(step.max(1));
        edges().flat_map(move |first| {
            edges().filter(move |&end| end > first).map(move |end| first..end)
        })
    };
    for lines in runs(1) {
        add_total(rules, &cages, &lines, &(0..size));
        add_total(rules, &cages, &(0..size), &lines);
    }
    if let Some(box_height) = size.checked_div(box_width) {
        for rows in runs(box_height) {
            runs(box_width).for_each(|columns| add_total(rules, &cages, &rows, &columns));
        }
    }
}

/// Takes from a rectangle the cages that lie mostly inside it, and adds a rule for what is left.
fn add_total(rules: &mut Rules, cages: &Cages, rows: &Range<usize>, columns: &Range<usize>) {
    let is_inside = |cell: u16| {
        let (row, column) = rules.row_and_column(cell);
        rows.contains(&row) && columns.contains(&column)
    };
    let mirror = rules.size as i32 + 1;
    let (mut room, mut count) = ([0; MOST_IN_A_TOTAL], 0);
    // The rectangle is whole units, so its average number is half of `mirror`.
    let mut sum = (rows.len() * columns.len()) as i32 * mirror / 2;
    for (cell, &start) in (0..).zip(cages).take(rules.size * rules.size) {
        let taken = rules.at(start.into()).filter(|cage| {
            2 * cage.cells.iter().filter(|&&cell| is_inside(cell)).count() > cage.cells.len()
        });
        if let Some(cage) = taken.filter(|cage| cage.cells.first() == Some(&cell)) {
            sum -= cage.sum as i32;
        }
        if is_inside(cell) != taken.is_some() {
            let Some(free) = room.get_mut(count) else { return };
            let sticks_out = taken.is_some();
            *free = if sticks_out { cell | MIRRORED } else { cell };
            sum += if sticks_out { mirror } else { 0 };
            count += 1;
        }
    }
    let Some(cells) = room.get_mut(..count).always() else { return };
    // With no marks, the cells may turn out to be a cage, which strikes more.
    if cells.iter().all(|cell| cell & MIRRORED != 0) {
        cells.iter_mut().for_each(|cell| *cell = unmarked(*cell));
        sum = mirror * count as i32 - sum;
    }
    let is_known = rules.all().any(|rule| rule.sum as i32 == sum && rule.cells == cells);
    if is_known || (count, sum) == (0, 0) {
        return;
    }
    let has_them = |rule: Rule| {
        rule.kind == Kind::Distinct && cells.iter().all(|cell| rule.cells.contains(cell))
    };
    let kind = if rules.all().any(has_them) { Kind::Distinct } else { Kind::Total };
    // A sum below 1 comes from cages that do not add up.
    rules.add_derived(kind, cells, if sum > 0 { sum as u32 } else { IMPOSSIBLE_SUM });
}
