//! The conversions between the caller's pointers and Rust's values.

use core::ffi::{c_char, c_int};

use super::status::{SUDOKU_ERR_LENGTH, SUDOKU_ERR_NULL};
use crate::board::{Board, CELLS};

/// Borrows a `cells81` argument, or gives the status that says why it cannot be.
///
/// # Safety
///
/// `cells81` is NULL, or readable up to its 81st byte or its first NUL. The board is not used
/// after an output is written, since the two may overlap.
#[inline]
pub(super) unsafe fn board<'a>(cells81: *const c_char) -> Result<&'a Board, c_int> {
    if cells81.is_null() {
        return Err(SUDOKU_ERR_NULL);
    }
    // SAFETY: `strnlen` stops where the caller's bytes do.
    if unsafe { libc::strnlen(cells81, CELLS) } < CELLS {
        return Err(SUDOKU_ERR_LENGTH);
    }
    // SAFETY: no NUL came first, so all 81 bytes are readable.
    Ok(unsafe { &*cells81.cast() })
}

/// Writes an output, unless it is NULL.
///
/// # Safety
///
/// `output` is NULL or writable. It may be uninitialised and unaligned.
#[inline]
pub(super) unsafe fn write<T>(output: *mut T, value: T) {
    if !output.is_null() {
        // SAFETY: not NULL, so writable.
        unsafe { output.write_unaligned(value) }
    }
}

/// Writes a required output and returns `status`, or says that the output is NULL.
///
/// # Safety
///
/// As for [`write()`].
#[inline]
pub(super) unsafe fn answer<T>(output: *mut T, value: T, status: c_int) -> c_int {
    // SAFETY: the caller's promise.
    unsafe { write(output, value) };
    if output.is_null() {
        SUDOKU_ERR_NULL
    } else {
        status
    }
}

/// Copies an input, unless it is NULL.
///
/// # Safety
///
/// `input` is NULL or readable. It may be unaligned.
#[inline]
pub(super) unsafe fn read<T: Copy>(input: *const T) -> Option<T> {
    // SAFETY: not NULL, so readable.
    (!input.is_null()).then(|| unsafe { input.read_unaligned() })
}
