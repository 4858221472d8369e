//! Times the functions that take one board, on boards that are in the cache.

use std::ptr::null_mut;

use crate::Libraries;
use crate::boards::Board;
use crate::inputs::{CACHED, half_invalid, puzzles};
use crate::timer::{contender, on_each, race};

/// Times each validator on three sets of boards, and returns the times on full boards for the chart.
pub fn validate(libraries: &Libraries) -> Vec<(String, f64)> {
    let full = validate_set(libraries, "full boards", &puzzles(81));
    validate_set(libraries, "30 clues", &puzzles(30));
    validate_set(libraries, "half invalid", &half_invalid(CACHED));
    full
}

fn validate_set(libraries: &Libraries, title: &str, boards: &[Board]) -> Vec<(String, f64)> {
    let Libraries { product, avx2, portable, baselines, .. } = libraries;
    type Check = unsafe extern "C" fn(*const u8, usize, *mut i32, *mut i32) -> i32;
    // SAFETY: the type is the header's, and a board has 81 bytes.
    let check = unsafe {
        let check: Check = product.function("sudoku_check");
        move |board: &Board| check(board.as_ptr(), 81, null_mut(), null_mut())
    };
    let is_valid = product.verdict("sudoku_is_valid");
    let (many, mut valid) = (product.validate_many(), vec![0; boards.len()]);

    let mut contenders = vec![
        on_each("`sudoku_is_valid`", boards, is_valid),
        on_each("`sudoku_check`", boards, check),
        contender("`sudoku_validate_many`", boards.len(), || {
            many(boards.as_flattened(), 81, &mut valid)
        }),
        on_each("a call and `strnlen`", boards, baselines.verdict("call_and_strnlen")),
    ];
    for (name, other) in [
        ("AVX2 kernel", avx2.verdict("sudoku_is_valid")),
        ("portable kernel", portable.verdict("sudoku_is_valid")),
        ("bitmask loop", baselines.verdict("bitmask_loop")),
        ("hash sets", baselines.verdict("hash_sets")),
    ] {
        assert!(boards.iter().all(|board| other(board) == is_valid(board)));
        contenders.push(on_each(name, boards, other));
    }
    race(title, contenders)
}

pub fn play(libraries: &Libraries) {
    let Libraries { product, avx2, baselines, .. } = libraries;
    let (full, mixed) = (puzzles(81), half_invalid(CACHED));
    let conflicting: Vec<Board> =
        full.iter().map(|board| crate::boards::with(*board, &[(80, board[60])])).collect();
    let bytes: Vec<Board> =
        mixed.iter().map(|board| board.map(|cell| cell.saturating_sub(b'0'))).collect();
    let ints: Vec<[i32; 81]> = bytes.iter().map(|board| board.map(i32::from)).collect();

    type Place = unsafe extern "C" fn(*const u8, i32, i32) -> i32;
    // SAFETY: the type is the header's, and a board has 81 bytes.
    let can_place = unsafe {
        let can_place: Place = product.function("sudoku_can_place");
        let mut cell = 0;
        // A cell's own digit is allowed, so every neighbour must be looked at.
        move |board: &Board| {
            cell = (cell + 1) % 81;
            can_place(board.as_ptr(), cell as i32, (board[cell] - b'0').into())
        }
    };
    let graded: Vec<[Board; 2]> = full
        .iter()
        .map(|&answer| {
            [std::array::from_fn(|cell| if cell % 8 < 3 { answer[cell] } else { b'.' }), answer]
        })
        .collect();
    type Answer = unsafe extern "C" fn(*const u8, *const u8, usize, *mut i32, *mut i32) -> i32;
    // SAFETY: the type is the header's, and a board has 81 bytes.
    let check_answer = unsafe {
        let check: Answer = product.function("sudoku_check_answer");
        move |[puzzle, answer]: &[Board; 2]| {
            check(puzzle.as_ptr(), answer.as_ptr(), 81, null_mut(), null_mut())
        }
    };
    assert!(graded.iter().all(|pair| check_answer(pair) == 0));
    let bitmask_loop = baselines.verdict("bitmask_loop");
    let is_complete = product.verdict("sudoku_is_complete");
    let from_bytes = product.filler("sudoku_cells_from_bytes");
    let from_ints = product.filler("sudoku_cells_from_ints");
    let candidates = product.filler("sudoku_candidates");
    let conflicts = product.filler("sudoku_conflicts");
    let contenders = vec![
        on_each("`sudoku_is_valid`", &full, product.verdict("sudoku_is_valid")),
        on_each("bitmask loop", &full, bitmask_loop),
        on_each("`sudoku_check_answer`, right", &graded, check_answer),
        on_each("`sudoku_cells_to_bytes`", &mixed, product.filler("sudoku_cells_to_bytes")),
        on_each("`sudoku_cells_to_ints`", &mixed, product.filler("sudoku_cells_to_ints")),
        on_each("`sudoku_is_complete`", &full, is_complete),
        on_each("`sudoku_can_place`", &full, can_place),
        on_each("`sudoku_cells_from_bytes`", &bytes, from_bytes),
        on_each("`sudoku_cells_from_ints`", &ints, from_ints),
        on_each("`sudoku_candidates`", &mixed, candidates),
        on_each("`sudoku_conflicts`, half invalid", &mixed, conflicts),
        on_each("`sudoku_conflicts`, last cell", &conflicting, conflicts),
        on_each("the same, with AVX2 alone", &conflicting, avx2.filler("sudoku_conflicts")),
    ];
    race("play", contenders);
}
