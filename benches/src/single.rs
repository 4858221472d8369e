//! One board a call, from the cache.

use std::ptr::null_mut;

use crate::Libraries;
use crate::boards::Board;
use crate::inputs::{CACHED, half_invalid, puzzles};
use crate::timer::{Contender, contender, race};

fn on_each<'a, T>(
    name: &str,
    boards: &'a [T],
    mut call: impl FnMut(&T) -> i32 + 'a,
) -> Contender<'a> {
    contender(name, boards.len(), move || {
        boards.iter().map(&mut call).sum::<i32>()
    })
}

/// Returns the times on full boards.
pub fn validate(libraries: &Libraries) -> Vec<(String, f64)> {
    let full = validate_set(libraries, "full boards", &puzzles(81));
    validate_set(libraries, "30 clues", &puzzles(30));
    validate_set(libraries, "half invalid", &half_invalid(CACHED));
    full
}

fn validate_set(libraries: &Libraries, title: &str, boards: &[Board]) -> Vec<(String, f64)> {
    let Libraries {
        product,
        portable,
        baselines,
    } = libraries;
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
        on_each(
            "a call and `strnlen`",
            boards,
            baselines.verdict("call_and_strnlen"),
        ),
    ];
    for (name, other) in [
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
    let Libraries {
        product, baselines, ..
    } = libraries;
    let (full, mixed) = (puzzles(81), half_invalid(CACHED));
    let conflicting: Vec<Board> = full
        .iter()
        .map(|board| crate::boards::with(*board, &[(80, board[60])]))
        .collect();
    let bytes: Vec<Board> = mixed
        .iter()
        .map(|board| board.map(|cell| cell.saturating_sub(b'0')))
        .collect();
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
    fn with_output<T>(libraries: &Libraries, name: &str) -> impl FnMut(&[T; 81]) -> i32 + use<T> {
        let mut output = [0_u16; 81];
        // SAFETY: these functions take 81 inputs and write at most 81 shorts.
        unsafe {
            let function: unsafe extern "C" fn(*const T, *mut u16) -> i32 =
                libraries.product.function(name);
            move |input| function(input.as_ptr(), output.as_mut_ptr())
        }
    }
    race(
        "play",
        vec![
            on_each("bitmask loop", &full, baselines.verdict("bitmask_loop")),
            on_each(
                "`sudoku_is_complete`",
                &full,
                product.verdict("sudoku_is_complete"),
            ),
            on_each("`sudoku_can_place`", &full, can_place),
            on_each(
                "`sudoku_cells_from_bytes`",
                &bytes,
                with_output(libraries, "sudoku_cells_from_bytes"),
            ),
            on_each(
                "`sudoku_cells_from_ints`",
                &ints,
                with_output(libraries, "sudoku_cells_from_ints"),
            ),
            on_each(
                "`sudoku_candidates`",
                &mixed,
                with_output(libraries, "sudoku_candidates"),
            ),
            on_each(
                "`sudoku_conflicts`, half invalid",
                &mixed,
                with_output(libraries, "sudoku_conflicts"),
            ),
            on_each(
                "`sudoku_conflicts`, in the last cell",
                &conflicting,
                with_output(libraries, "sudoku_conflicts"),
            ),
        ],
    );
}
