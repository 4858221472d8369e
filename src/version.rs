//! The export that names the release.

use core::ffi::c_int;

/// Returns the SUDOKU_VERSION_NUMBER of the library that is loaded.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_version() -> c_int {
    const { version_number(env!("CARGO_PKG_VERSION").as_bytes(), 0, 0) }
}

/// Parses a version at compile time: `1.2.3` gives 10203. `rest` is the text still to read. `whole` is
/// the value of what came before the last dot, and `part` is the value of the digits since that dot.
const fn version_number(rest: &[u8], whole: c_int, part: c_int) -> c_int {
    match rest {
        [b'.', rest @ ..] => version_number(rest, 100 * (whole + part), 0),
        [digit @ b'0'..=b'9', rest @ ..] => {
            version_number(rest, whole, 10 * part + (*digit - b'0') as c_int)
        }
        _ => whole + part,
    }
}
