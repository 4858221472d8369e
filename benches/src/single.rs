//! One board a call, from the cache.

use std::ptr::null_mut;

use fastrand::Rng;

use crate::boards::{self, Board};
use crate::timer::time;
use crate::{Libraries, Report, half_invalid};

/// Too many for the branch predictor to learn, few enough for the second-level cache.
const BOARDS: usize = 4096;

pub fn puzzles(clues: usize) -> Vec<Board> {
    let mut rng = Rng::with_seed(1);
    (0..BOARDS)
        .map(|_| boards::puzzle(clues, &mut rng))
        .collect()
}

pub fn time_each(name: &str, boards: &[Board], call: impl FnMut(&Board) -> i32 + Copy) -> f64 {
    time(name, boards.len(), || boards.iter().map(call).sum::<i32>())
}

pub fn validate(libraries: &Libraries, report: &mut Report) {
    type Check = unsafe extern "C" fn(*const u8, usize, *mut i32, *mut i32) -> i32;
    // SAFETY: the type is the header's, and a board has 81 bytes.
    let check = unsafe {
        let check: Check = libraries.product.function("sudoku_check");
        move |board: &Board| check(board.as_ptr(), 81, null_mut(), null_mut())
    };
    let is_valid = libraries.product.verdict("sudoku_is_valid");
    let baseline = |name| libraries.baselines.verdict(name);
    let rivals = [
        (
            "portable kernel",
            libraries.portable.verdict("sudoku_is_valid"),
        ),
        ("bitmask loop", baseline("bitmask_loop")),
        ("hash sets", baseline("hash_sets")),
    ];

    for (set, boards) in [
        ("full boards", puzzles(81)),
        ("puzzles of 30 clues", puzzles(30)),
        ("half invalid", half_invalid(BOARDS)),
    ] {
        let floor = time_each(
            &format!("{set} strnlen"),
            &boards,
            baseline("call_and_strnlen"),
        );
        let ours = time_each(&format!("{set} is_valid"), &boards, is_valid);
        let checked = time_each(&format!("{set} check"), &boards, check);
        report.table(set, "ns a board", "sudoku_is_valid");
        report.row("a call and strnlen", floor, ours);
        report.row("sudoku_check", checked, ours);
        report.row("sudoku_is_valid", ours, ours);
        for (name, rival) in rivals {
            assert!(boards.iter().all(|board| rival(board) == is_valid(board)));
            report.row(
                name,
                time_each(&format!("{set} {name}"), &boards, rival),
                ours,
            );
        }
    }
}
