//! Derives *totals*: sums that follow from the cages, though the caller did not state them. Players
//! call this the rule of 45, because a row of a 9x9 adds up to 45.
//!
//! ```text
//!  a a a b b b c c x     Cages a, b and c have the sums 15, 12 and 17. Cell x is in a cage that
//!  . . . . . . y . .     lies mostly outside the row, and cell y is the rest of cage c.
//! ```
//!
//! The row is the three cages, with x and without y. So 45 = 15 + 12 + 17 + x - y, and x - y = 1.
//!
//! A rule cannot subtract. So y is marked `MIRRORED`, which counts it as 10 - y, and the rule is
//! x + (10 - y) = 11. The same is done for every run of rows or columns, and every rectangle of boxes.

use core::ops::Range;

use super::MAX_CELLS;
use super::rules::{IMPOSSIBLE_SUM, Kind, MIRRORED, Rule, Rules, unmarked};
use crate::invariant::Invariant;

/// A total of more cells than this strikes too few candidates to be worth its time.
const MAX_TOTAL_CELLS: usize = 8;

/// For each cell, the offset of its cage in the list of rules, or 0 if it has none.
type Cages = [u16; MAX_CELLS];

/// Adds the totals of every run of rows, every run of columns, and every rectangle of boxes.
#[inline(never)] // If this were inlined, its locals would stay on the stack during the search.
pub(super) fn add(rules: &mut Rules, box_width: usize) {
    // The method needs cages that do not overlap, so a cage that overlaps an earlier one is ignored.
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
    // This gives every range of rows, or of columns, that starts and ends at a multiple of `step`.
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

/// Subtracts from a rectangle the cages that lie mostly inside it, and adds a rule for the difference.
/// Its cells are those that the cages leave uncovered, and, mirrored, those where the cages stick out.
fn add_total(rules: &mut Rules, cages: &Cages, rows: &Range<usize>, columns: &Range<usize>) {
    let is_inside = |cell: u16| {
        let (row, column) = rules.row_and_column(cell);
        rows.contains(&row) && columns.contains(&column)
    };
    let mirror = rules.size as i32 + 1;
    let mut buffer = [0; MAX_TOTAL_CELLS];
    let mut count = 0;
    // The rectangle is made of whole units, so its average number is half of `mirror`.
    let mut sum = (rows.len() * columns.len()) as i32 * mirror / 2;
    for (cell, &start) in (0..).zip(cages).take(rules.size * rules.size) {
        let subtracted = rules.at(start.into()).filter(|cage| {
            2 * cage.cells.iter().filter(|&&cell| is_inside(cell)).count() > cage.cells.len()
        });
        // Each cage's sum is subtracted once, at its first cell.
        if let Some(cage) = subtracted.filter(|cage| cage.cells.first() == Some(&cell)) {
            sum -= cage.sum as i32;
        }
        if is_inside(cell) != subtracted.is_some() {
            let Some(slot) = buffer.get_mut(count) else { return };
            let sticks_out = subtracted.is_some();
            *slot = if sticks_out { cell | MIRRORED } else { cell };
            sum += if sticks_out { mirror } else { 0 };
            count += 1;
        }
    }
    let Some(cells) = buffer.get_mut(..count).always() else { return };
    // If every cell is mirrored, the same rule can be written with none mirrored. In that form it may
    // qualify as a cage below.
    if cells.iter().all(|cell| cell & MIRRORED != 0) {
        cells.iter_mut().for_each(|cell| *cell = unmarked(*cell));
        sum = mirror * count as i32 - sum;
    }
    let is_known = rules.all().any(|rule| rule.sum as i32 == sum && rule.cells == cells);
    if is_known || count == 0 && sum == 0 {
        return;
    }
    // If one rule already keeps all these cells distinct, the total is a cage, which strikes more.
    let keeps_them_distinct = |rule: Rule| {
        rule.kind == Kind::Distinct && cells.iter().all(|cell| rule.cells.contains(cell))
    };
    let kind = if rules.all().any(keeps_them_distinct) { Kind::Distinct } else { Kind::Total };
    // A sum below 1 means that the cages contradict each other. It cannot be stored, as 0 means no sum.
    rules.add_derived(kind, cells, if sum > 0 { sum as u32 } else { IMPOSSIBLE_SUM });
}
