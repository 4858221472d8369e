//! The export that names the release.

use core::ffi::c_int;

/// Returns the SUDOKU_VERSION_NUMBER of the library that is loaded.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_version() -> c_int {
    const fn number(digits: &str) -> c_int {
        match c_int::from_str_radix(digits, 10) {
            Ok(number) => number,
            Err(_) => panic!("a version is numbers"),
        }
    }
    const {
        number(env!("CARGO_PKG_VERSION_MAJOR")) * 10_000
            + number(env!("CARGO_PKG_VERSION_MINOR")) * 100
            + number(env!("CARGO_PKG_VERSION_PATCH"))
    }
}
