//! The exports, declared by hand as a foreign caller would.

use sudoku_validator as _;

unsafe extern "C" {
    pub fn sudoku_is_valid(cells81: *const u8) -> i32;
    pub fn sudoku_check(cells: *const u8, len: usize, cell: *mut i32, other: *mut i32) -> i32;
}
