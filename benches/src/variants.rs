//! Times `sudoku_check_grid`, on a 9x9 and on larger grids.

use std::ptr::{null, null_mut};

use crate::Libraries;
use crate::inputs::puzzles;
use crate::timer::{contender, on_each, race};

pub fn check_grid(Libraries { product, baselines, .. }: &Libraries) {
    type Check = unsafe extern "C" fn(*const i32, i32, i32, *const i32, usize, *mut u8) -> i32;
    // SAFETY: the type is the header's, and the size is that of the values.
    let check = unsafe {
        let check: Check = product.function("sudoku_check_grid");
        move |values: &[i32], width| {
            assert_eq!(
                check(values.as_ptr(), values.len().isqrt() as i32, width, null(), 0, null_mut()),
                0
            )
        }
    };
    let boards = puzzles(81);
    let ints: Vec<[i32; 81]> =
        boards.iter().map(|board| board.map(|cell| (cell - b'0').into())).collect();
    let ours = contender("`sudoku_check_grid`", ints.len(), || {
        ints.iter().for_each(|values| check(values, 3))
    });
    race(
        "a full 9x9",
        vec![on_each("bitmask loop", &boards, baselines.verdict("bitmask_loop")), ours],
    );

    let full = |width: i32| {
        let size = width * width;
        let number =
            |cell| (cell / size % width * width + cell / size / width + cell % size) % size + 1;
        let values: Vec<i32> = (0..size * size).map(number).collect();
        contender(&format!("{size}x{size}"), values.len(), move || check(&values, width))
    };
    race("a cell of a full grid", [3, 4, 6, 10].map(full).into());
}
