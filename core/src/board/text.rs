//! A board as text, which is the form that the kernels check, and loops over its 81 cells that
//! compile to vector code.

pub(crate) const CELLS: usize = 81;

/// A board's cells, row by row. The bytes come from the caller, so any of them may be malformed.
pub(crate) type Text = [u8; CELLS];

/// Returns whether `byte` is `1` to `9`. A `0` is an empty cell, and not a digit.
pub(crate) const fn is_digit(byte: u8) -> bool {
    matches!(byte, b'1'..=b'9')
}

/// Returns whether `byte` is a digit or an empty cell, which is `.` or `0`.
pub(crate) const fn is_cell(byte: u8) -> bool {
    (byte == b'.') | byte.is_ascii_digit()
}

/// Returns whether `test` is true for the index of every cell.
///
/// The loop compiles to vector code, because it has no early exit and covers 80 cells, which is a
/// whole number of 16-byte vectors. The 81st cell is tested separately.
#[inline]
pub(crate) fn all(test: impl Fn(usize) -> bool) -> bool {
    (0..CELLS - 1).fold(test(CELLS - 1), |all, cell| all & test(cell))
}

/// Returns the index of the first cell for which `test` is false.
#[inline]
pub(crate) fn first_failing(test: impl Fn(usize) -> bool) -> Option<usize> {
    if all(&test) { None } else { (0..CELLS).find(|&cell| !test(cell)) }
}

/// Does the same as `cells.map(convert)`, in a form that compiles to vector code.
#[inline]
pub(crate) fn each<T: Copy, U: Copy>(cells: &[T; CELLS], convert: impl Fn(T) -> U) -> [U; CELLS] {
    // A local copy cannot overlap the result. Without it, the compiler adds a second version of the
    // loop for the case that they do overlap.
    let cells = *cells;
    // This converts the 81st cell, and leaves the loop a whole number of vectors.
    let mut converted = [convert(cells[CELLS - 1]); CELLS];
    for cell in 0..CELLS - 1 {
        converted[cell] = convert(cells[cell]);
    }
    converted
}
