//! Tests whether boards are valid, and which fault is reported, against the oracle.

mod support;

use sudoku_validator_core::{Board, Fault, Unit, check, is_valid, validate_many};
use support::boards::{self, EMPTY, SOLVED, with};
use support::{as_the_oracle_says, oracle};

#[test]
fn text_and_boards_agree_with_the_oracle() {
    for text in boards::all() {
        let right = oracle::check(&text);
        let shown = text.escape_ascii();
        assert_eq!(as_the_oracle_says(check(text)), right, "{shown}");
        assert_eq!(is_valid(text), right.0 == 0, "{shown}");
        assert_eq!(Board::from_text(text).and_then(|board| board.check()), check(text), "{shown}");
    }
}

#[test]
fn batches_of_any_size() {
    let texts: Vec<[u8; 81]> = boards::random(200).collect();
    let mut boards: Vec<&[u8]> = texts.iter().map(|text| &text[..]).collect();
    boards[40] = &SOLVED[..80];
    for count in 0..boards.len() {
        let right: Vec<bool> = boards[..count]
            .iter()
            .map(|&board| board.try_into().is_ok_and(oracle::is_valid))
            .collect();
        let mut counted = Vec::new();
        validate_many(&boards[..count], |verdict| counted.push(verdict));
        // An iterator that cannot tell its length misses the shortcut for small batches.
        let mut rest = boards[..count].iter().copied();
        let mut uncounted = Vec::new();
        validate_many(std::iter::from_fn(|| rest.next()), |verdict| uncounted.push(verdict));
        assert_eq!([&counted, &uncounted], [&right; 2]);
    }
}

#[test]
fn numbers_never_wrap_around() {
    for number in [-255_i64, -1, 10, 48, 49, 208, 254, 255, 257, 1 << 32 | 1] {
        let mut numbers = [0; 81];
        numbers[80] = number;
        assert_eq!(Board::from_numbers(&numbers), Err(Fault::Malformed { cell: 80 }));
    }
    for board in boards::random(200).flat_map(Board::from_text) {
        assert_eq!(Board::from_numbers(&board.to_numbers()), Ok(board));
        assert_eq!(board.to_string().parse(), Ok(board));
        assert!(
            sudoku_validator_core::read(&format!("{board:#}"))
                .map(|found| found.unwrap().board)
                .eq([board])
        );
    }
}

#[test]
fn rust_callers_need_exactly_81_cells() {
    assert!(is_valid(SOLVED));
    let long = [&SOLVED[..], b"\n"].concat();
    for wrong in [&b""[..], &SOLVED[..80], &long] {
        assert!(!is_valid(wrong));
        assert_eq!(check(wrong), Err(Fault::Length));
    }
}

#[test]
fn a_fault_names_its_cells() {
    let conflict = check(with(EMPTY, &[(4, b'9'), (76, b'9')])).unwrap_err();
    assert_eq!(conflict, Fault::Conflict { unit: Unit::Column, cell: 76, other: 4 });
    assert_eq!(conflict.to_string(), "cells 4 and 76 repeat a digit in a column");

    let malformed = check(with(EMPTY, &[(0, b'1'), (1, b'1'), (7, b'x')])).unwrap_err();
    assert_eq!(malformed, Fault::Malformed { cell: 7 });
    assert_eq!(malformed.to_string(), "cell 7 is neither a digit nor empty");
}
