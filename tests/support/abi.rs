//! The exports, declared by hand as a foreign caller would.

use sudoku_validator as _;

unsafe extern "C" {
    pub fn sudoku_is_valid(cells81: *const u8) -> i32;
    pub fn sudoku_check(cells: *const u8, len: usize, cell: *mut i32, other: *mut i32) -> i32;
    pub fn sudoku_is_complete(cells81: *const u8) -> i32;
    pub fn sudoku_can_place(cells81: *const u8, cell: i32, digit: i32) -> i32;
    pub fn sudoku_conflicts(cells81: *const u8, flags81: *mut u8) -> i32;
    pub fn sudoku_candidates(cells81: *const u8, masks81: *mut u16) -> i32;
    pub fn sudoku_solve(cells81: *const u8, solution81: *mut u8) -> i32;
    pub fn sudoku_read(
        text: *const u8,
        len: usize,
        offset: *mut usize,
        cells81: *mut u8,
        start: *mut usize,
    ) -> i32;
}
