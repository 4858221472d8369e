//! Tests every kind and size of striking step. Each position starts with all nine candidates in
//! every cell, and removes just enough of them to make one pattern.

use std::string::{String, ToString};
use std::vec::Vec;

use super::marks_by_cell::MarksByCell;
use super::step::Step;
use super::techniques;
use crate::{Cell, Digits};

/// Returns marks that have every candidate, except for `digits` in the cells that `is_struck`
/// selects. It receives a row and a column, counted from 1.
fn without(digits: &[u16], is_struck: impl Fn(usize, usize) -> bool) -> MarksByCell {
    let mask = digits.iter().fold(0, |mask, digit| mask | 1 << (digit - 1));
    let mut marks = MarksByCell([Digits(0x1FF); 81]);
    for cell in Cell::all().filter(|cell| is_struck(cell.row() + 1, cell.column() + 1)) {
        marks.0[cell].0 &= !mask;
    }
    marks
}

/// Asserts that the marks allow exactly one step, which has this message and strikes `count`
/// candidates.
#[track_caller]
fn assert_step(marks: MarksByCell, message: &str, count: usize) {
    let mut steps: Vec<(String, usize)> = Vec::new();
    let mut record = |technique| {
        let step = Step::striking(technique, &marks);
        assert_eq!(technique.recheck(&marks), Some(technique));
        assert_eq!(technique.recheck(&without(&[], |_, _| false)), None);
        steps.push((step.to_string(), step.struck.iter().map(|digits| digits.len()).sum()));
        false
    };
    for size in 1..=4 {
        techniques::find(&marks, size, &mut record);
    }
    assert_eq!(steps, [(message.into(), count)]);
    assert!(message.len() < 256);
}

#[test]
fn pointing_and_claiming() {
    assert_step(
        without(&[4], |row, column| column <= 3 && (row > 7 || (row, column) == (7, 2))),
        "Pointing pair: in box 7, the digit 4 can only go in r7c1 or r7c3, \
         so no other cell of row 7 can be 4.",
        6,
    );
    assert_step(
        without(&[4], |row, column| row <= 3 && column <= 2),
        "Pointing triple: in box 1, the digit 4 can only go in r1c3, r2c3 or r3c3, \
         so no other cell of column 3 can be 4.",
        6,
    );
    assert_step(
        without(&[9], |row, column| row == 5 && column < 8),
        "Claiming pair: in row 5, the digit 9 can only go in r5c8 or r5c9, \
         so no other cell of box 6 can be 9.",
        6,
    );
    assert_step(
        without(&[9], |row, column| column == 1 && row > 3),
        "Claiming triple: in column 1, the digit 9 can only go in r1c1, r2c1 or r3c1, \
         so no other cell of box 1 can be 9.",
        6,
    );
}

#[test]
fn naked_and_hidden_subsets() {
    let digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    let columns = [1, 4, 7, 9];
    for (size, name, cells, any, all) in [
        (2, "pair", "r1c1 and r1c4", "1 or 2", "1 and 2"),
        (3, "triple", "r1c1, r1c4 and r1c7", "1, 2 or 3", "1, 2 and 3"),
        (4, "quad", "r1c1, r1c4, r1c7 and r1c9", "1, 2, 3 or 4", "1, 2, 3 and 4"),
    ] {
        let is_chosen = |column| columns[..size].contains(&column);
        assert_step(
            without(&digits[size..], |row, column| row == 1 && is_chosen(column)),
            &std::format!(
                "Naked {name}: {cells} can only take the digits {all}. \
                 They use those up, so no other cell of row 1 can be {any}."
            ),
            size * (9 - size),
        );
        assert_step(
            without(&digits[..size], |row, column| row == 1 && !is_chosen(column)),
            &std::format!(
                "Hidden {name}: in row 1, the digits {all} can only go in {cells}. \
                 They fill those cells, so no other digit can go there."
            ),
            size * (9 - size),
        );
    }
}

#[test]
fn fish() {
    let lines = [1, 4, 7, 9];
    let by_rows = |size: usize| {
        move |row, column| lines[..size].contains(&row) && !lines[..size].contains(&column)
    };
    assert_step(
        without(&[5], by_rows(2)),
        "X-wing: in rows 1 and 4, the digit 5 can only go in r1c1, r1c4, r4c1 or r4c4. \
         That gives columns 1 and 4 their 5s, so their other cells cannot be 5.",
        14,
    );
    assert_step(
        without(&[5], |row, column| by_rows(3)(column, row)),
        "Swordfish: in columns 1, 4 and 7, the digit 5 can only go in r1c1, r1c4, r1c7, r4c1, r4c4, r4c7, \
         r7c1, r7c4 or r7c7. That gives rows 1, 4 and 7 their 5s, so their other cells cannot be 5.",
        18,
    );
    // No step has a longer message than this one.
    assert_step(
        without(&[5], by_rows(4)),
        "Jellyfish: in rows 1, 4, 7 and 9, the digit 5 can only go in r1c1, r1c4, r1c7, r1c9, r4c1, r4c4, \
         r4c7, r4c9, r7c1, r7c4, r7c7, r7c9, r9c1, r9c4, r9c7 or r9c9. \
         That gives columns 1, 4, 7 and 9 their 5s, so their other cells cannot be 5.",
        20,
    );
}
