//! The library's main export. It has a file to itself so that it can open the header, ahead of the
//! statuses, which it does not use.

use core::ffi::{c_char, c_int};

use crate::{is_valid, pointers};

/// Returns 1 if no digit stands twice in any row, column or box, else 0.
///
/// The empty board is valid, and valid does not mean solvable. Returns 0 for NULL,
/// for a string shorter than 81 bytes, and for a board with a malformed cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_is_valid(cells81: *const c_char) -> c_int {
    // SAFETY: the caller passes a `cells81`.
    unsafe { pointers::cells(cells81) }.is_ok_and(is_valid).into()
}
