//! The heart of the library.

use core::ffi::{c_char, c_int};

use crate::{is_valid, pointers};

/// Returns 1 if no digit stands twice in any row, column or box, else 0.
///
/// The empty board is valid, and valid does not mean solvable. NULL, a short
/// string and a malformed cell give 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_is_valid(cells81: *const c_char) -> c_int {
    // SAFETY: the caller passes a `cells81`.
    unsafe { pointers::cells(cells81) }.is_ok_and(is_valid).into()
}
