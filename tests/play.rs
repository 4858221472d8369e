//! The calls of a game against the oracle. `tests/c/play.c` has their pointer rules.

mod support;

use support::{abi, boards, oracle};

/// The OR of the kinds of unit in which another cell holds `digit`.
fn clashes(board: &[u8; 81], cell: usize, digit: u8) -> i32 {
    let holders = (0..81).filter(|&other| board[other] == digit && !oracle::is_empty(digit));
    holders.fold(0, |units, other| units | oracle::shared_units(cell, other))
}

#[test]
fn conflicts_and_completeness() {
    for board in boards::random(5000).chain(boards::pairs()) {
        let (status, ..) = oracle::check(&board);
        let right: [u8; 81] = std::array::from_fn(|cell| match status {
            ..0 => 0,
            _ => clashes(&board, cell, board[cell]) as u8,
        });
        let is_complete = status == 0 && !board.into_iter().any(oracle::is_empty);

        let mut flags = [99; 81];
        // SAFETY: both buffers have 81 elements.
        let found = unsafe {
            (
                abi::sudoku_conflicts(board.as_ptr(), flags.as_mut_ptr()),
                abi::sudoku_is_complete(board.as_ptr()),
            )
        };
        // A NUL ends a `cells81` early.
        let status = if board.contains(&0) { -2 } else { status };
        assert_eq!(
            (found, flags),
            ((status, is_complete.into()), right),
            "{}",
            board.escape_ascii()
        );
    }
}

#[test]
fn candidates_and_moves() {
    for board in boards::random(600).filter(|board| !board.contains(&0)) {
        let text = board.escape_ascii();
        let status = oracle::check(&board).0.min(0);
        let mut masks = [u16::MAX; 81];
        // SAFETY: both buffers have 81 elements.
        let found = unsafe { abi::sudoku_candidates(board.as_ptr(), masks.as_mut_ptr()) };
        assert_eq!(found, status, "{text}");

        for (cell, mask) in masks.into_iter().enumerate() {
            let mut right = 0;
            for digit in 1..=9 {
                let is_free = status == 0 && clashes(&board, cell, b'0' + digit) == 0;
                right |= u16::from(is_free) << (digit - 1);
                // SAFETY: the board has 81 bytes.
                let found =
                    unsafe { abi::sudoku_can_place(board.as_ptr(), cell as i32, digit.into()) };
                assert_eq!(found, is_free.into(), "{digit} in cell {cell} of {text}");
            }
            assert_eq!(mask, right, "cell {cell} of {text}");
        }
    }
}
