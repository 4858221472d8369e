//! The verdict and its reason, through the C exports and the Rust interface.

mod support;

use sudoku_validator::{Fault, Unit, check, is_valid};
use support::boards::{self, EMPTY, SOLVED, with};
use support::{abi, oracle};

#[test]
fn the_exports_agree_with_the_oracle() {
    for board in boards::all() {
        let (mut cell, mut other) = (99, 99);
        // SAFETY: the board has 81 bytes.
        let (valid, status) = unsafe {
            (
                abi::sudoku_is_valid(board.as_ptr()),
                abi::sudoku_check(board.as_ptr(), 81, &mut cell, &mut other),
            )
        };
        let (right, text) = (oracle::check(&board), board.escape_ascii());
        assert_eq!((status, cell, other), right, "{text}");
        assert_eq!(valid, i32::from(right.0 == 0), "{text}");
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
    let (unit, cell, other) = (Unit::Column, 76, 4);
    assert_eq!(conflict, Fault::Conflict { unit, cell, other });
    assert_eq!(
        conflict.to_string(),
        "cells 4 and 76 repeat a digit in a column"
    );

    let malformed = check(with(EMPTY, &[(0, b'1'), (1, b'1'), (7, b'x')])).unwrap_err();
    assert_eq!(malformed, Fault::Malformed { cell: 7 });
    assert_eq!(malformed.to_string(), "cell 7 is neither a digit nor empty");
}
